import { unlessRefused } from "../../basics/errors.js";
import { addressAt, cellOnFloor, type DrawnMaze } from "../../map/drawn-maze.js";
import { NO_CELL } from "../../maze/grid.js";
import { type Rules, spaceOf } from "../../maze/rules/index.js";
import { type Place, type Space, WAYS } from "../../maze/rules/space.js";
import { Solver } from "../../maze/solvers/index.js";
import { inWaves } from "../../maze/solvers/search.js";

/** The rules that can bar the way, from the likeliest culprit, and then all at once. */
const BARRING: readonly (readonly (keyof Rules)[])[] = [["locks"], ["arrows"], ["ice"], ["locks", "arrows", "ice"]];

const [PASSED, RESTED] = [1, 2];

/** How far one gets under some rules, and which of them is in the way. */
export interface Barrier {
  readonly from?: string;
  readonly reason?: string;
  readonly reachable: Int32Array;
}

/** `from` is the last stop that was made, or the start. */
export function barrierOf(drawn: DrawnMaze, rules: Rules, from: Place, targets: Place): Barrier {
  const { placed } = drawn;
  const starts = placed.starts ?? [placed.start];
  // What a move costs makes no odds to where it leads.
  const space = spaceOf(placed.maze, { ...rules, prices: undefined });
  const fromStart = reachOf(space, starts);
  const isLater = from !== starts && targets.some((cell) => fromStart[cell] === RESTED);
  const reach = isLater ? reachOf(space, from) : fromStart;
  const reachable = Int32Array.from(reach.keys()).filter((cell) => reach[cell] !== 0);
  const reason = reasonFor(drawn, rules, isLater ? from : starts, targets, reach);
  return { reachable, ...(isLater && { from: addressAt(placed, from[0]) }), ...(reason && { reason }) };
}

function reachOf(space: Space, starts: Place): Uint8Array {
  const reach = new Uint8Array(space.cells);
  inWaves(space, starts, (state) => {
    const isNew = reach[state % space.cells] !== RESTED;
    reach[state % space.cells] = RESTED;
    for (let way = 0; isNew && space.stepsOf && way < WAYS; way++)
      for (const cell of space.stepsOf(state, way)) reach[cell] ||= PASSED;
    return false;
  });
  return reach;
}

/** Finds a route with some rules lifted, and blames the last step by which it leaves what can be reached. */
function reasonFor(
  drawn: DrawnMaze,
  rules: Rules,
  starts: Place,
  targets: Place,
  reach: Uint8Array,
): string | undefined {
  const { placed } = drawn;
  const at = (cell: number): string => addressAt(placed, cell);
  if (targets.some((cell) => reach[cell] === RESTED)) return "It can be reached, but not after the stops before it.";
  for (const lifted of BARRING.filter((names) => names.some((name) => rules[name]))) {
    const eased = { ...rules, ...Object.fromEntries(lifted.map((name) => [name, undefined])) };
    const cells = unlessRefused(() => new Solver(spaceOf, placed.maze, eased).leg(starts, targets))?.cells;
    if (!cells) continue;
    const step = cells.findLastIndex((cell) => reach[cell] !== 0);
    const [last, next] = [cells[step], cells[step + 1]];
    const lock = rules.locks?.find(({ doors, keys }) => doors.includes(next) && !keys.some((key) => reach[key]));
    if (lock)
      return `The door "${lock.door}" at ${at(next)} is shut, and its key "${lock.key}" at ${at(lock.keys[0])} is out of reach.`;
    if (reach[last] === PASSED) return `One can slide over ${at(last)}, but nothing stops the slide there.`;
    if (rules.locks?.some(({ doors }) => doors.includes(next)))
      return `The door at ${at(next)} is shut, and there is no way back to it with its key.`;
    if (rules.arrows?.[last]) return `The way on is past ${at(last)}, whose arrow only leads away.`;
  }
  const floor = placed.floors?.find((own) => cellOnFloor(placed, own, targets[0]) !== NO_CELL);
  const isCutOff = floor && !reach.some((own, cell) => own && cellOnFloor(placed, floor, cell) !== NO_CELL);
  return isCutOff ? `No stairs that can be reached lead to "${floor.sheet}".` : undefined;
}
