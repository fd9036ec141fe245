import { channels, type Rgb } from "../../basics/colors.js";

/** Some characters in one colour. Without colour, `plain` stands in for `text` where it is given. */
export interface Characters {
  readonly text: string;
  readonly plain?: string;
  readonly ink?: Rgb;
  readonly fill?: Rgb;
}

const RESET = "\x1b[0m";

/** Bits of colour: 0 for a pipe or under NO_COLOR, else 8 or 24. */
function colorDepth(): number {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  if (NO_COLOR || FORCE_COLOR === "0") return 0;
  if (!process.stdout.isTTY) return FORCE_COLOR ? 24 : 0;
  const depth = process.stdout.getColorDepth();
  return depth === 1 ? 0 : Math.max(depth, 8);
}

function colorCode(color: Rgb, depth: number): string {
  if (depth === 24) return `2;${channels(color).join(";")}`;
  const [red, green, blue] = channels(color);
  if (red === green && green === blue && red > 4 && red < 243) return `5;${232 + Math.round((red - 8) / 10.2)}`;
  const level = (value: number): number => (value < 60 ? 0 : Math.max(1, Math.round((value - 55) / 40)));
  return `5;${16 + 36 * level(red) + 6 * level(green) + level(blue)}`;
}

export function lineOf(glyphs: readonly Characters[], depth = colorDepth()): string {
  if (depth === 0)
    return glyphs
      .map(({ text, plain }) => plain ?? text)
      .join("")
      .trimEnd();
  let line = "";
  let current = RESET;
  for (const { text, ink, fill } of glyphs) {
    const codes = [
      ink === undefined ? [] : `38;${colorCode(ink, depth)}`,
      fill === undefined ? [] : `48;${colorCode(fill, depth)}`,
    ];
    const style = `\x1b[${["0", ...codes.flat()].join(";")}m`;
    line += style === current ? text : style + text;
    current = style;
  }
  return line + RESET;
}
