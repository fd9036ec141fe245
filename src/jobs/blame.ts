import { addressAt, cellOnFloor, type DrawnMaze } from "../document/drawn-maze.js";
import { unlessRefused } from "../errors.js";
import { NO_CELL } from "../maze/grid.js";
import { type Rules, spaceOf } from "../maze/moves/index.js";
import type { Place } from "../maze/moves/space.js";
import { Solver } from "../maze/solvers/index.js";
import { PASSED, RESTED } from "../maze/solvers/reach.js";

/** The rules that can bar the way, from the likeliest culprit, and then all at once. */
const BARRING: readonly (readonly (keyof Rules)[])[] = [["locks"], ["arrows"], ["ice"], ["locks", "arrows", "ice"]];

/** Finds a route with some rules lifted, and blames the last step by which it leaves what can be reached. */
export function blame(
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
