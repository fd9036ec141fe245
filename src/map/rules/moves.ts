import { MazesheetError } from "../../basics/errors.js";
import { choiceOf } from "../../basics/kinds.js";
import type { OptionTable } from "../../basics/options.js";
import { knight } from "../../maze/space/knight.js";
import type { Space } from "../../maze/space/space.js";
import type { MapRule } from "./rule.js";

const OPTIONS = {
  moves: {
    kind: choiceOf(["steps", "knight"]),
    placeholder: "kind",
    label: "Moves",
    help: "knight: a chess knight's jumps, over walls",
  },
} as const satisfies OptionTable;

export const MOVES: MapRule<typeof OPTIONS> = {
  options: OPTIONS,
  apply(options, map) {
    if (options.moves !== "knight") return undefined;
    map.needSquares("A knight's jumps");
    const wrap = (inner: Space): Space => {
      if (!inner.allowsDiagonal) return knight(map.maze);
      throw new MazesheetError("bad-option", "A knight has no diagonal moves.", {
        remedies: [{ action: "let it jump", options: { diagonal: false } }],
      });
    };
    return { words: "a knight's jumps", wrap, isAllJumps: true };
  },
};
