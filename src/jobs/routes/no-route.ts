import { addressAt, type DrawnMaze } from "../../map/drawn-maze.js";
import { rulesOn } from "../../map/rules/index.js";
import { breach } from "../../maze/solvers/breach.js";
import type { Place } from "../../maze/space/space.js";
import { barrierOf } from "./barrier.js";

/** Why there is no route. */
export interface Blocked {
  /** The stop or end that cannot be reached. */
  readonly target: string;
  /** How many cells the start can reach, itself included. */
  readonly reachable: number;
  /** The fewest walls whose removal opens a route: "C3" is a block, "C3:D3" the line between two cells. */
  readonly wallsToRemove: readonly string[] | null;
  /** The stop from which it cannot be reached, when the start can reach it. `reachable` then counts from there. */
  readonly from?: string;
  /** The rule that is in the way, as a sentence. */
  readonly reason?: string;
}

/** @internal */
export interface Blockage {
  readonly blocked: Blocked;
  readonly reachable: Int32Array;
}

/** @internal `from` is the last stop that was made, or the start. */
export function blockage(drawn: DrawnMaze, from: Place, targets: Place): Blockage {
  const { placed } = drawn;
  const nameOf = (cells: number[]): string =>
    cells
      .toSorted((a, b) => a - b)
      .map((cell) => addressAt(placed, cell))
      .join(":");
  const target = addressAt(placed, targets[0]);
  const isAboutWalls = rulesOn(placed).every((rule) => rule.keepsReach);
  if (isAboutWalls && (placed.starts?.length ?? 1) === 1 && !placed.floors) {
    const { reachable, walls } = breach(placed.maze, { start: placed.start, goals: targets });
    return { reachable, blocked: { target, reachable: reachable.length, wallsToRemove: walls?.map(nameOf) ?? null } };
  }
  const { reachable, ...why } = barrierOf(drawn, from, targets);
  return { reachable, blocked: { target, reachable: reachable.length, wallsToRemove: null, ...why } };
}
