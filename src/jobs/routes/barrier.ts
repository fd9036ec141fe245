import { unlessRefused } from "../../basics/errors.js";
import type { Placed } from "../../map/drawn-maze.js";
import { addressAt, cellOnFloor, type DrawnMaze } from "../../map/drawn-maze.js";
import { rulesOn } from "../../map/rules/index.js";
import { NO_CELL } from "../../maze/grid.js";
import { Solver } from "../../maze/solvers/index.js";
import { RESTED, reachOf } from "../../maze/solvers/reach.js";
import type { Place } from "../../maze/space/space.js";

/** How far one gets under some rules, and which of them is in the way. */
export interface Barrier {
  readonly from?: string;
  readonly reason?: string;
  readonly reachable: Int32Array;
}

/** `from` is the last stop that was made, or the start. */
export function barrierOf(drawn: DrawnMaze, from: Place, targets: Place): Barrier {
  const { placed } = drawn;
  const starts = placed.starts ?? [placed.start];
  const fromStart = reachOf(placed.maze, rulesOn(placed), starts);
  const isLater = from !== starts && targets.some((cell) => fromStart[cell] === RESTED);
  const reach = isLater ? reachOf(placed.maze, rulesOn(placed), from) : fromStart;
  const reachable = Int32Array.from(reach.keys()).filter((cell) => reach[cell] !== 0);
  const reason = reasonFor(placed, isLater ? from : starts, targets, reach);
  return { reachable, ...(isLater && { from: addressAt(placed, from[0]) }), ...(reason && { reason }) };
}

/** Finds a route with some rules lifted, and blames the last step by which it leaves what can be reached. */
function reasonFor(placed: Placed, starts: Place, targets: Place, reach: Uint8Array): string | undefined {
  const canReach = (cell: number): boolean => reach[cell] !== 0;
  const canStopAt = (cell: number): boolean => reach[cell] === RESTED;
  if (targets.some(canStopAt)) return "It can be reached, but not after the stops before it.";
  const rules = rulesOn(placed);
  // A rule with memory is the likeliest culprit, since a door is made to bar the way.
  const suspects = rules.filter((rule) => rule.blame).sort((a, b) => Number(!a.hasMemory) - Number(!b.hasMemory));
  for (const lifted of [...suspects.map((rule) => [rule]), ...(suspects.length > 1 ? [suspects] : [])]) {
    const eased = rules.filter((rule) => !lifted.includes(rule));
    const cells = unlessRefused(() => new Solver(placed.maze, eased).leg(starts, targets))?.cells;
    if (!cells) continue;
    const step = cells.findLastIndex(canReach);
    const frontier = { last: cells[step], next: cells[step + 1], canReach, canStopAt };
    const reason = [...lifted, ...suspects].map((rule) => rule.blame?.(frontier)).find(Boolean);
    if (reason) return reason;
  }
  const floor = placed.floors?.find((candidate) => cellOnFloor(placed, candidate, targets[0]) !== NO_CELL);
  const isCutOff = floor && !reach.some((reached, cell) => reached && cellOnFloor(placed, floor, cell) !== NO_CELL);
  return isCutOff ? `No stairs that can be reached lead to "${floor.sheet}".` : undefined;
}
