import { MazesheetError, oneOf } from "../../basics/errors.js";
import type { DrawnMaze } from "../../map/drawn-maze.js";
import type { RuleOptions } from "../../map/rule-options.js";
import type { Rules } from "../../maze/rules/index.js";

export const MOVES = ["steps", "knight"] as const;
const LONGEST_DIAGONAL = 1000;

export interface MoveOptions extends RuleOptions {
  /** Also move corner to corner, at a cost of √2. */
  readonly diagonal?: boolean;
  /** With `diagonal`: its length, in place of √2. */
  readonly diagonalCost?: number;
  /** With `diagonal`: the two cells beside the move need not be open. */
  readonly cutCorners?: boolean;
  /** "knight" for a chess knight's jumps, over any walls. */
  readonly moves?: (typeof MOVES)[number];
}

/** @internal The rules that name no cells. */
export function gaitOf({ placed }: DrawnMaze, options: MoveOptions): Pick<Rules, "diagonal" | "knight"> {
  const { diagonal, diagonalCost: length = Math.SQRT2, cutCorners = false } = options;
  const isKnight = oneOf("kind of move", options.moves ?? "steps", MOVES) === "knight";
  const { shape } = placed.maze.grid;
  const refuse = (text: string): never => {
    throw new MazesheetError("bad-option", text);
  };
  if (!diagonal && (cutCorners || options.diagonalCost !== undefined))
    refuse(`${cutCorners ? "--cut-corners" : "--diagonal-cost"} is about diagonal moves. Add --diagonal.`);
  if (diagonal && isKnight) refuse("A knight has no diagonal moves. Leave out --diagonal, or --moves.");
  if ((diagonal || isKnight) && shape !== "square")
    refuse(
      `${diagonal ? "--diagonal" : "--moves knight"} needs square cells, and this is a ${shape} maze. Leave it out.`,
    );
  if (!(length > 0 && length <= LONGEST_DIAGONAL))
    refuse(`--diagonal-cost takes a number above 0 and up to ${LONGEST_DIAGONAL}, not ${length}.`);
  return { diagonal: diagonal ? { length, cutsCorners: cutCorners } : undefined, knight: isKnight || undefined };
}
