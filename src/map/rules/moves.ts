import { MazesheetError } from "../../basics/errors.js";
import { only, TEXTS } from "../../basics/kinds.js";
import type { OptionTable } from "../../basics/options.js";
import { listed } from "../../basics/words.js";
import { knight } from "../../maze/space/knight.js";
import type { Space } from "../../maze/space/space.js";
import { filtered } from "../../maze/space/space.js";
import type { AppliedRule } from "./applied.js";
import type { MapRule } from "./rule.js";
import type { RuleMap } from "./rule-map.js";

/** In the order of a square's sides. */
const WAY_NAMES = ["up", "right", "down", "left"] as const;
type WayName = (typeof WAY_NAMES)[number];

function namesIn(moves: string | readonly string[]): string[] {
  return String(moves)
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
}

function isWayName(name: string): name is WayName {
  return WAY_NAMES.some((known) => known === name);
}

const OPTIONS = {
  moves: {
    kind: only(TEXTS, "steps, knight, or some of up, down, left and right, like right,down", (moves) => {
      const names = namesIn(moves);
      return ["steps", "knight"].includes(String(names)) || (names.length > 0 && names.every(isWayName));
    }),
    placeholder: "kind",
    label: "Moves",
    offered: ["steps", "knight", "right,down", "right,up", "left,right,down", "up,down,right"],
    help: "knight for a chess knight's jumps, over walls; or the only ways to go, like right,down",
  },
} as const satisfies OptionTable;

export const MOVES: MapRule<typeof OPTIONS> = {
  options: OPTIONS,
  apply({ moves = "steps" }, map) {
    const names = namesIn(moves);
    if (names.includes("steps")) return undefined;
    return names.includes("knight") ? knightsJumps(map) : onlyWays(map, names.filter(isWayName));
  },
};

function knightsJumps(map: RuleMap): AppliedRule {
  map.needSquares("A knight's jumps");
  const wrap = (inner: Space): Space => {
    if (!inner.allowsDiagonal) return knight(map.maze);
    throw new MazesheetError("bad-option", "A knight has no diagonal moves.", {
      remedies: [{ action: "let it jump", options: { diagonal: false } }],
    });
  };
  return { words: "a knight's jumps", wrap, isAllJumps: true };
}

/** A diagonal is allowed if both of its parts are. Portals and stairs are added later, and go no way at all. */
function onlyWays(map: RuleMap, names: readonly WayName[]): AppliedRule {
  map.needSquares("Moves such as up and down", "weave");
  const bySide = WAY_NAMES.map((name) => names.includes(name));
  const isAllowed = [...bySide, ...bySide.map((isOpen, side) => isOpen && bySide[(side + 1) % 4])];
  const { grid } = map.maze;
  return {
    words: `moving only ${listed(names)}`,
    isOneWay: true,
    wrap: (inner) => ({
      ...inner,
      moves: filtered(inner, (_cell, next, cost, way, emit) => isAllowed[way] && emit(next, cost, way)),
    }),
    blame({ last, next }) {
      if (grid.fewestSteps(last, next) > 2) return undefined;
      const down = grid.rowOf(next) - grid.rowOf(last);
      const across = grid.columnOf(next) - grid.columnOf(last);
      const isGone = [down < 0, across > 0, down > 0, across < 0];
      const barred = WAY_NAMES.find((_, side) => isGone[side] && !bySide[side]);
      return barred && `The way on from ${map.addressOf(last)} goes ${barred}, which is not allowed.`;
    },
  };
}
