import type { Rgb } from "../../basics/colors.js";
import { WHITE } from "../../basics/colors.js";
import { MazesheetError } from "../../basics/errors.js";
import { TEXTS } from "../../basics/kinds.js";
import { byGiving } from "../../basics/notes.js";
import type { OptionTable } from "../../basics/options.js";
import { grouped } from "../../basics/words.js";
import { disc } from "../../maze/paths.js";
import { withJumps } from "../../maze/space/jumps.js";
import type { Decoration, Glyph } from "./applied.js";
import { says } from "./applied.js";
import type { MapRule } from "./rule.js";
import type { RuleMap } from "./rule-map.js";

const OPTIONS = {
  portal: {
    kind: TEXTS,
    placeholder: "look",
    repeats: true,
    help: "from a cell of this look one may step to any other",
  },
} as const satisfies OptionTable;

/** Each cell of a portal has a move to every other, so the work grows as the square of this. */
const MOST_CELLS = 1000;
const COLORS = [0x8e24aa, 0xef6c00, 0x00897b, 0xc2185b, 0x3949ab, 0x6d4c41];

export const PORTALS: MapRule<typeof OPTIONS> = {
  options: OPTIONS,
  looksNamed: ({ portal = [] }) => [portal].flat(),
  sign: { words: "Portals", remedy: byGiving("jump between them", "portal"), is: says(/^(portal|teleport|warp|🌀)/iu) },
  apply({ portal = [] }, map) {
    const groups = [portal].flat().map((look) => cellsOfPortal(map, look));
    if (groups.length === 0) return undefined;
    const decorations = new Map<number, Decoration>();
    for (const [index, cells] of groups.entries()) {
      const ring = ringIn(COLORS[index % COLORS.length]);
      for (const cell of cells) decorations.set(cell, ring);
    }
    return {
      words: "portals",
      jumpWords: "jumps",
      wrap: (inner) => withJumps(inner, groups),
      decorationAt: (cell) => decorations.get(cell),
    };
  },
};

function cellsOfPortal(map: RuleMap, look: string): number[] {
  const cells = map.cellsOf(look, "a portal");
  if (cells.length <= MOST_CELLS) return cells;
  const text = `${grouped(cells.length)} cells look like "${look}", and one portal may have at most ${grouped(MOST_CELLS)}. Give it a look of its own.`;
  throw new MazesheetError("too-large", text);
}

function ringIn(color: Rgb): Decoration {
  const glyphs: Glyph[] = [
    { pathAt: (centre) => disc(centre, 0.36), fill: WHITE, stroke: color, width: 0.12 },
    { pathAt: (centre) => disc(centre, 0.14), fill: color },
  ];
  return { isFixture: true, symbol: "O", glyphs };
}
