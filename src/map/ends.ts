import { extended } from "../basics/fields.js";
import { either, objectThat, oneOrMore, TEXT } from "../basics/kinds.js";
import type { Options, OptionTable } from "../basics/options.js";
import type { DrawnMaze, PlaceName, Position } from "./drawn-maze.js";
import { drawnMaze } from "./drawn-maze.js";
import { PLACE_OPTIONS, Places } from "./places.js";

export const POSITION = objectThat<Position>(
  "a position like [0, 1]",
  (given) => Array.isArray(given) && given.length === 2 && given.every(Number.isInteger),
);
export const PLACE_NAME = either(TEXT, POSITION);

export const END_OPTIONS = {
  start: {
    kind: PLACE_NAME,
    placeholder: "place",
    help: 'where to start: a cell, label or colour, X,Y in a picture, or "active" for the selected cell',
  },
  end: {
    kind: oneOrMore(PLACE_NAME),
    placeholder: "place",
    repeats: true,
    help: "where to finish; of several, the nearest wins",
  },
  ...PLACE_OPTIONS,
} as const satisfies OptionTable;

export type EndOptions = Options<typeof END_OPTIONS>;

/** @internal The same maze with other ends. One that is not given stays. */
export function withEnds(drawn: DrawnMaze, options: EndOptions): DrawnMaze {
  const { start, end } = options;
  if (start === undefined && end === undefined) return drawn;
  const places = new Places(drawn, options);
  const starts = start === undefined ? undefined : places.find(start, "start");
  const isOneEnd = typeof end === "string" || typeof end?.[0] === "number";
  const endPlaces = (isOneEnd ? [end] : end)?.map((name) => places.find(name as PlaceName, "end"));
  const before = drawn.placed;
  const placed = extended(before, {
    start: starts?.[0] ?? before.start,
    starts: starts ?? before.starts,
    goals: endPlaces ? ([] as number[]).concat(...endPlaces) : before.goals,
    endPlaces: endPlaces ?? before.endPlaces,
  });
  const { notes } = places;
  return drawnMaze(placed, notes.length > 0 ? { ...drawn, notes: [...drawn.notes, ...notes] } : drawn);
}
