// Every cell's distance from the start, as for a fire plan.

import { unlessRefused } from "../../basics/errors.js";
import { counted, listed } from "../../basics/words.js";
import { addressAt, type DrawnMaze } from "../../map/drawn-maze.js";
import { Places } from "../../map/places.js";
import { FLOOR } from "../../maze/maze.js";
import { lengthText } from "./scale.js";
import { distancesOf, type RouteOptions } from "./solve.js";

/** What lies farther than some distance, or has no route at all. */
export interface Beyond {
  readonly distance: number;
  /** How many cells of floor. */
  readonly cells: number;
  /** The labelled places, in reading order. */
  readonly places: readonly string[];
}

export interface DistanceMap {
  /** Each cell's, row by row, and infinity where there is no route. */
  readonly distances: Float64Array;
  readonly farthest: { readonly cell: string; readonly distance: number };
  readonly beyond?: Beyond;
}

/** @internal */
export function distanceMap(drawn: DrawnMaze, options: RouteOptions & { beyond?: number }): DistanceMap {
  const distances = distancesOf(drawn, options);
  const distance = distances.reduce((most, next) => (Number.isFinite(next) ? Math.max(most, next) : most), 0);
  const farthest = { cell: addressAt(drawn.placed, distances.indexOf(distance)), distance };
  return {
    distances,
    farthest,
    ...(options.beyond !== undefined && { beyond: beyondOf(drawn, distances, options.beyond, options) }),
  };
}

function beyondOf(drawn: DrawnMaze, distances: Float64Array, distance: number, options: RouteOptions): Beyond {
  const finder = new Places(drawn, options);
  const isFar = (cell: number): boolean => distances[cell] > distance;
  const places = finder
    .labels()
    .filter(({ cells }) => unlessRefused(() => finder.reachedFrom(cells, ""))?.every(isFar));
  // The inside of a rack that is drawn as a box is no floor to be caught on.
  const isFloor = (cell: number): boolean =>
    drawn.placed.maze.kinds[cell] === FLOOR && !finder.isRack(finder.labelAt(cell));
  const cells = distances.reduce((count, _, cell) => count + Number(isFar(cell) && isFloor(cell)), 0);
  return { distance, cells, places: places.map(({ name }) => name) };
}

/** @internal */
export function describeBeyond({ distance, cells, places }: Beyond, unit: string | undefined): string {
  if (cells === 0) return `Nothing lies beyond ${lengthText(distance, unit)}.`;
  const named = places.length > 0 ? `, with ${listed(places)}` : "";
  return `${counted(cells, "cell lies", "cells lie")} beyond ${lengthText(distance, unit)}${named}.`;
}
