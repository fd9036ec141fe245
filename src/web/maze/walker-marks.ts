// What a walker's run shows beyond its trail.

import type { Method } from "../../jobs/routes/algorithms.js";
import type { Grid, Point } from "../../maze/grid.js";
import { polyline } from "../../maze/paths.js";
import { routePath } from "../../render/maze-paths.js";
import type { Item } from "../../render/scene.js";
import type { PlayedTrip } from "./mode.js";

const HANDS: Partial<Record<Method, number>> = { "right-hand": 1, "left-hand": -1 };
/** A longer walk is in a maze too fine for any of this to be seen. */
const LONGEST_MARKED = 20_000;
const LOOP_COLOR = 0xff6d00;
const MARK_COLOR = 0x4a148c;

export function hasLooped({ loopAt, run }: PlayedTrip): boolean {
  return loopAt !== null && run.playback.steps >= loopAt;
}

export function handOf(journey: PlayedTrip): number | undefined {
  return hasLooped(journey) ? undefined : HANDS[journey.method];
}

/** The loop once it is closed, and Trémaux's marks so far. */
export function marksOf(grid: Grid, journey: PlayedTrip): { items: Item[]; hasLoop: boolean } {
  const { cells, loopAt, loopFrom, method, run } = journey;
  if (!cells || cells.length > LONGEST_MARKED) return { items: [], hasLoop: false };
  const hasLoop = hasLooped(journey);
  const marksFrom = method === "tremaux" ? 0 : (loopAt ?? cells.length);
  const loop = hasLoop ? routePath(grid, cells.subarray(loopFrom, marksFrom + 1)) : "";
  const items = [
    // A dark edge shows it on a trail of any colour.
    { path: loop, stroke: MARK_COLOR, width: 0.24 },
    { path: loop, stroke: LOOP_COLOR, width: 0.14 },
    { path: passageMarks(grid, cells.subarray(marksFrom, run.playback.steps + 1)), stroke: MARK_COLOR, width: 0.06 },
  ];
  return { items, hasLoop };
}

/** A stroke across each passage that was walked once, and a cross on each that was walked twice. */
function passageMarks(grid: Grid, cells: Int32Array): string {
  const passages = new Map<number, { from: Point; to: Point; isTwice: boolean }>();
  for (let step = 1; step < cells.length; step++) {
    const a = cells[step - 1];
    const b = cells[step];
    const key = Math.min(a, b) * grid.size + Math.max(a, b);
    passages.set(key, { from: grid.centre(a), to: grid.centre(b), isTwice: passages.has(key) });
  }
  return Array.from(passages.values(), ({ from, to, isTwice }) => {
    const across = to[0] - from[0];
    const down = to[1] - from[1];
    const at = (along: number, aside: number): Point => [
      from[0] + along * across - aside * down,
      from[1] + along * down + aside * across,
    ];
    const leans = isTwice ? [-0.14, 0.14] : [0];
    return leans.map((lean) => polyline(at(0.5 - lean, -0.16), at(0.5 + lean, 0.16))).join("");
  }).join("");
}
