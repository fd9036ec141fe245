import { MazesheetError } from "../../basics/errors.js";
import { SWITCH } from "../../basics/kinds.js";
import type { OptionTable } from "../../basics/options.js";
import { remembering } from "../../basics/remembering.js";
import type { Point } from "../../maze/grid.js";
import { polyline } from "../../maze/paths.js";
import { hasSide } from "../../maze/sides.js";
import type { Space } from "../../maze/space/space.js";
import { DIAGONAL, filtered, JUMP, KNIGHT } from "../../maze/space/space.js";
import { waysOf } from "../../sheet/arrows.js";
import { ARROWS } from "../../sheet/looks.js";
import type { Decoration } from "./applied.js";
import type { MapRule } from "./rule.js";
import type { RuleMap } from "./rule-map.js";

const OPTIONS = {
  arrows: { kind: SWITCH, help: "a cell that holds an arrow can be left only that way" },
} as const satisfies OptionTable;

const COLOR = 0x3c4043;
/** By the set of ways that a cell points. */
const SYMBOLS = new Map([..."↑→↓←↗↘↙↖"].map((arrow, way) => [1 << way, arrow])).set(0b0101, "↕").set(0b1010, "↔");

export const ONE_WAY_ARROWS: MapRule<typeof OPTIONS> = {
  options: OPTIONS,
  looksNamed: ({ arrows }) => (arrows ? [ARROWS] : []),
  sign: {
    words: "Arrows",
    remedy: { action: "make them one-way", options: { arrows: true } },
    is: (value) => waysOf(value) !== 0,
  },
  apply({ arrows }, map) {
    if (!arrows) return undefined;
    /** For each cell, the set of ways in which it may be left, or 0 for any. */
    const ways = new Uint8Array(map.maze.grid.size);
    const waysIn = remembering(waysOf);
    map.eachOfClass(ARROWS, "an arrow", (cell, value) => {
      ways[cell] = waysIn(value);
    });
    const decorationOf = remembering(arrowsPointing);
    return {
      words: "one-way arrows",
      isOneWay: true,
      wrap(inner) {
        if (!inner.allowsDiagonal) checkNoneIsDiagonal(map, ways);
        return oneWay(inner, ways);
      },
      decorationAt: (cell) => (ways[cell] ? decorationOf(ways[cell]) : undefined),
      blame: ({ last }) =>
        ways[last] ? `The way on is past ${map.addressOf(last)}, whose arrow only leads away.` : undefined,
    };
  },
};

function checkNoneIsDiagonal(map: RuleMap, ways: Uint8Array): void {
  const cell = ways.findIndex((set) => set >= 1 << DIAGONAL);
  if (cell < 0) return;
  const address = map.addressOf(cell);
  const remedies = [{ action: "allow such moves", options: { diagonal: true } }];
  throw new MazesheetError("bad-cell", `The arrow at ${address} points to a corner.`, { cells: [address], remedies });
}

function oneWay(inner: Space, ways: Uint8Array): Space {
  const moves = filtered(inner, (cell, next, cost, way, emit) => {
    // A knight goes by its long leg.
    const heading = way < KNIGHT ? way : (way - KNIGHT) >> 1;
    if (ways[cell] === 0 || (way !== JUMP && hasSide(ways[cell], heading))) emit(next, cost, way);
  });
  return { ...inner, moves };
}

function arrowsPointing(ways: number): Decoration {
  const pathAt = ([x, y]: Point): string => {
    let path = "";
    for (let way = 0; ways >> way !== 0; way++) {
      if (!hasSide(ways, way)) continue;
      const angle = ((way % 4) + (way >> 2) / 2) * (Math.PI / 2);
      const across = Math.sin(angle);
      const down = -Math.cos(angle);
      const at = (along: number, aside: number): Point => [
        x + along * across - aside * down,
        y + along * down + aside * across,
      ];
      // Several arrows share the centre, and one alone runs through it.
      const tail = ways === 1 << way ? -0.24 : 0;
      path += polyline(at(tail, 0), at(0.26, 0)) + polyline(at(0.1, -0.14), at(0.26, 0), at(0.1, 0.14));
    }
    return path;
  };
  return { symbol: SYMBOLS.get(ways) ?? "+", glyphs: [{ pathAt, stroke: COLOR, width: 0.07 }] };
}
