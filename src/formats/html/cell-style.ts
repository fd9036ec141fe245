// The browser's own CSS parser would drop Excel's borders, whose style may be "hairline".
import { BLACK, fromChannels, type Rgb, tryColor } from "../../basics/colors.js";
import type { Format } from "../../sheet/edits.js";
import type { Pen } from "../../sheet/style.js";

/** One side's border, in the words of CSS. */
type Border = Partial<Record<"width" | "style" | "color", string>>;

const SIDES = ["top", "right", "bottom", "left"];
const BORDER_PROPERTY = /^border(?:-(top|right|bottom|left))?(?:-(width|style|color))?$/;
const DRAWN_STYLE = /^(solid|dashed|dotted|double|groove|ridge|inset|outset|hairline|dot-(dot-)?dash(-slanted)?)$/;
const NAMED_WIDTHS = new Map([
  ["thin", 1],
  ["medium", 2],
  ["thick", 3],
]);
const IMPORTANT = /!\s*important/;
/** Google Sheets sends its own grid lines as borders of this grey. */
const GRID_LINE = 0xcccccc;

/** The fill and borders that CSS declarations give a cell. The later of two wins, unless the earlier is important. */
export function formatOf(style: string): Format {
  let fill: Rgb | undefined;
  const borders: Border[] = SIDES.map(() => ({}));
  const declarations = Array.from(style.toLowerCase().matchAll(/([\w-]+)\s*:([^;]*)/g), ([, name, value]) => ({
    name,
    // The spaces in rgb(1, 2, 3) do not end a word.
    words: value.replace(IMPORTANT, "").match(/[^\s(]+(\([^)]*\))?/g) ?? [],
    rank: Number(IMPORTANT.test(value)),
  }));
  for (const { name, words } of declarations.sort((a, b) => a.rank - b.rank)) {
    if (name === "background" || name === "background-color") {
      const known = words.map(colorOf).filter((color) => color !== undefined);
      if (known.length > 0) fill = known.find((color) => color !== null);
    }
    const property = BORDER_PROPERTY.exec(name);
    if (!property || words.length === 0) continue;
    const [, only, part] = property;
    const [top, right = top, bottom = top, left = right] = words;
    for (const [side, word] of [top, right, bottom, left].entries()) {
      if (only && only !== SIDES[side]) continue;
      // A shorthand also resets the parts that it leaves out.
      borders[side] = part
        ? { ...borders[side], [part]: word }
        : Object.fromEntries(words.map((one) => [partOf(one), one]));
    }
  }
  return { fill, borders: borders.map(penOf) };
}

function partOf(word: string): keyof Border {
  if (pixelsOf(word) !== undefined) return "width";
  return DRAWN_STYLE.test(word) || word === "none" || word === "hidden" ? "style" : "color";
}

/** Null for a colour that does not show, and undefined for a word that is no colour we know. */
function colorOf(word: string): Rgb | null | undefined {
  if (word === "transparent" || word === "none") return null;
  if (!/^rgba?\(/.test(word)) return word === "aqua" ? 0x00ffff : word === "fuchsia" ? 0xff00ff : tryColor(word);
  const numbers = Array.from(word.matchAll(/([\d.]+)(%?)/g), ([, size, percent]) =>
    Math.min(255, Number(size) * (percent ? 2.55 : 1)),
  );
  return numbers.length < 3 ? undefined : numbers[3] === 0 ? null : fromChannels(numbers.slice(0, 3));
}

/** Excel's thin, medium and thick come as .5pt, 1pt and 1.5pt. */
function pixelsOf(word: string): number | undefined {
  const length = /^([\d.]+)([a-z]*)$/.exec(word);
  return length ? Number(length[1]) * (length[2] === "pt" ? 2 : 1) : NAMED_WIDTHS.get(word);
}

function penOf({ width = "", style = "", color: word = "" }: Border): Pen | null {
  const pixels = pixelsOf(width) ?? 1;
  const color = colorOf(word);
  if (!DRAWN_STYLE.test(style) || pixels === 0 || color === null || color === GRID_LINE) return null;
  return { color: color ?? BLACK, weight: pixels >= 3 ? "thick" : pixels >= 2 ? "medium" : "thin" };
}
