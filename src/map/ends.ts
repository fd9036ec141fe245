import type { Note } from "../basics/notes.js";
import type { Place } from "../maze/rules/space.js";
import { type DrawnMaze, drawnMaze, type Position } from "./drawn-maze.js";

/** An address, a label, a colour or a position. */
export type PlaceName = string | Position;

/** @internal Turns what a user calls a place into the floor cells from which it is reached. */
export interface PlaceFinder {
  /** `role` is what a message calls it. */
  find(name: PlaceName, role: string): Place;
  /** What there is to say of the names found so far. */
  readonly notes: readonly Note[];
}

export interface EndOptions {
  /** In place of the maze's own. */
  readonly start?: PlaceName;
  /** In place of the maze's own. Of several, the nearest wins. */
  readonly end?: PlaceName | readonly PlaceName[];
}

/** @internal The same maze with other ends. One that is not given stays. */
export function withEndsBy(places: PlaceFinder, drawn: DrawnMaze, { start, end }: EndOptions): DrawnMaze {
  const starts = start === undefined ? undefined : places.find(start, "start");
  const ends = typeof end === "string" || typeof end?.[0] === "number" ? [end] : end;
  const endPlaces = ends?.map((name) => places.find(name as PlaceName, "end"));
  return drawnMaze(
    {
      ...drawn.placed,
      ...(starts && { start: starts[0], starts }),
      ...(endPlaces && { goals: endPlaces.flat(), endPlaces }),
    },
    { ...drawn, notes: [...drawn.notes, ...places.notes] },
  );
}
