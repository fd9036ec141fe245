import { objectThat, taken } from "../basics/kinds.js";
import type { Options } from "../basics/options.js";
import { checkOptions } from "../basics/options.js";
import { type DistanceField, FIELD_VERSION, fieldOf, routeIn } from "../jobs/routes/field.js";
import type { DrawnMaze, Position } from "../map/drawn-maze.js";
import { END_OPTIONS, POSITION } from "../map/ends.js";
import { PLACE_OPTIONS } from "../map/places.js";
import { RULE_OPTIONS, withRules } from "../map/rules/index.js";
import { changedBy, mazeIn } from "./mazes.js";
import { CHANGE_OPTIONS } from "./options.js";

const FIELD_OPTIONS = {
  to: { ...END_OPTIONS.end, help: "where to go; of several, the nearest wins (default: the maze's ends)" },
  ...PLACE_OPTIONS,
  wall: CHANGE_OPTIONS.wall,
  ...RULE_OPTIONS,
};

export type FieldOptions = Options<typeof FIELD_OPTIONS>;

const FIELD = objectThat<DistanceField>(
  "a field from distanceField",
  ({ version, columns, distances, next }) =>
    version === FIELD_VERSION && Number.isInteger(columns) && Array.isArray(distances) && Array.isArray(next),
);

/** Every cell's distance to one place, or to the nearest of several. */
export function distanceField(maze: DrawnMaze, options?: FieldOptions): DistanceField {
  const { to, ...asked } = checkOptions(FIELD_OPTIONS, options);
  return fieldOf(withRules(changedBy(mazeIn(maze), { ...asked, end: to }), asked));
}

/** The positions from a cell to the field's goal, both included. Null for a wall, or where there is no route. */
export function routeFrom(field: DistanceField, position: Position): Position[] | null {
  return routeIn(taken("The first argument", field, FIELD), taken("The position", position, POSITION));
}
