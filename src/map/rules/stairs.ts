import { MazesheetError } from "../../basics/errors.js";
import { TEXTS } from "../../basics/kinds.js";
import { byGiving } from "../../basics/notes.js";
import type { OptionTable } from "../../basics/options.js";
import { isGiven } from "../../basics/options.js";
import type { Point } from "../../maze/grid.js";
import { NO_CELL } from "../../maze/grid.js";
import { withJumps } from "../../maze/space/jumps.js";
import { cellAt, cellOfWhole, cellOnFloor, floorsOf, spotAt } from "../drawn-maze.js";
import type { Decoration } from "./applied.js";
import { lineAround, says } from "./applied.js";
import type { MapRule } from "./rule.js";
import type { RuleMap } from "./rule-map.js";

const OPTIONS = {
  stairs: {
    kind: TEXTS,
    placeholder: "look",
    repeats: true,
    help: "joins the same address on the next floor, where both cells have this look",
  },
} as const satisfies OptionTable;

const OUTLINE: readonly Point[] = [
  [-0.33, 0.33],
  [-0.33, 0.11],
  [-0.11, 0.11],
  [-0.11, -0.11],
  [0.11, -0.11],
  [0.11, -0.33],
  [0.33, -0.33],
  [0.33, 0.33],
];
const DECORATION: Decoration = {
  isFixture: true,
  symbol: "≡",
  glyphs: [{ pathAt: (centre) => `${lineAround(centre, ...OUTLINE)}Z`, fill: 0x5f6368 }],
};

export const STAIRS: MapRule<typeof OPTIONS> = {
  options: OPTIONS,
  looksNamed: ({ stairs = [] }) => [stairs].flat(),
  sign: {
    words: "Stairs",
    remedy: byGiving("join the floors", "floors", "stairs"),
    is: says(/^(stairs?|lift|elevator|ladder)\b|🪜|🛗/iu),
  },
  apply({ stairs }, map) {
    if (!isGiven(stairs)) return undefined;
    const flights = [stairs ?? []].flat().flatMap((look) => flightsOf(map, look));
    const cells = new Set(flights.flat());
    return {
      words: "stairs",
      jumpWords: "takes the stairs",
      wrap: (inner) => withJumps(inner, flights),
      decorationAt: (cell) => (cells.has(cell) ? DECORATION : undefined),
    };
  },
};

/** Each flight is its foot and its top. */
function flightsOf(map: RuleMap, look: string): number[][] {
  const { placed } = map.drawn;
  const floors = floorsOf(map.drawn);
  if (floors.length < 2)
    throw new MazesheetError("bad-option", "Stairs need two floors or more.", {
      remedies: [byGiving("name each floor's sheet", "floors")],
    });
  const cells = new Set(map.cellsOf(look, "stairs"));
  return floors.slice(1).flatMap((upper, below) =>
    [...cells].flatMap((foot) => {
      const onLower = cellOnFloor(placed, floors[below], foot);
      const onUpper = onLower === NO_CELL ? NO_CELL : cellAt(upper.placed, spotAt(floors[below].placed, onLower));
      const top = onUpper === NO_CELL ? NO_CELL : cellOfWhole(placed, upper, onUpper);
      return cells.has(top) ? [[foot, top]] : [];
    }),
  );
}
