import { MazesheetError } from "./errors.js";

/** 0xRRGGBB. */
export type Rgb = number;

export const BLACK = 0x000000;
export const WHITE = 0xffffff;

/** Excel's default palette. ColorIndex 1 is the first entry. */
export const PALETTE: readonly Rgb[] = `
  000000 FFFFFF FF0000 00FF00 0000FF FFFF00 FF00FF 00FFFF 800000 008000 000080 808000 800080 008080
  C0C0C0 808080 9999FF 993366 FFFFCC CCFFFF 660066 FF8080 0066CC CCCCFF 000080 FF00FF FFFF00 00FFFF
  800080 800000 008080 0000FF 00CCFF CCFFFF CCFFCC FFFF99 99CCFF FF99CC CC99FF FFCC99 3366FF 33CCCC
  99CC00 FFCC00 FF9900 FF6600 666699 969696 003366 339966 003300 333300 993300 993366 333399 333333`
  .trim()
  .split(/\s+/)
  .map((digits) => Number.parseInt(digits, 16));

const NAMED = new Map<string, Rgb>(
  Object.entries({
    black: BLACK,
    white: WHITE,
    grey: 0x808080,
    silver: 0xc0c0c0,
    red: 0xff0000,
    maroon: 0x800000,
    pink: 0xff99cc,
    orange: 0xff9900,
    brown: 0x993300,
    gold: 0xffcc00,
    yellow: 0xffff00,
    olive: 0x808000,
    lime: 0x00ff00,
    green: 0x008000,
    teal: 0x008080,
    turquoise: 0x33cccc,
    cyan: 0x00ffff,
    blue: 0x0000ff,
    navy: 0x000080,
    indigo: 0x333399,
    purple: 0x800080,
    violet: 0xcc99ff,
    magenta: 0xff00ff,
    lightblue: 0x99ccff,
    lightgreen: 0xccffcc,
    lightyellow: 0xffff99,
    lightgrey: 0xd9d9d9,
    darkblue: 0x003366,
    darkgreen: 0x003300,
    darkred: 0x800000,
    darkgrey: 0x333333,
  }),
);

export function channels(color: Rgb): [number, number, number] {
  return [color >> 16, (color >> 8) & 255, color & 255];
}

export function fromChannels(values: readonly number[]): Rgb {
  return values.reduce((color, value) => (color << 8) | Math.round(value), 0);
}

export function hexOf(color: Rgb): string {
  return `#${color.toString(16).toUpperCase().padStart(6, "0")}`;
}

export function mixed(from: Rgb, to: Rgb, share: number): Rgb {
  const target = channels(to);
  return fromChannels(channels(from).map((value, index) => value + (target[index] - value) * share));
}

export function colorDistance(a: Rgb, b: Rgb): number {
  const squared = (shift: number): number => (((a >> shift) & 255) - ((b >> shift) & 255)) ** 2;
  return Math.sqrt(squared(16) + squared(8) + squared(0));
}

/** From 0 for black to 1 for white, as the eye sees it. */
export function brightness(color: Rgb): number {
  const [red, green, blue] = channels(color);
  return (0.299 * red + 0.587 * green + 0.114 * blue) / 255;
}

/** Black or white, whichever reads better on this fill. */
export function inkOn(fill: Rgb): Rgb {
  return brightness(fill) > 0.55 ? BLACK : WHITE;
}

/** True when the nearest ColorIndex is 1, which is how a macro tells a wall. */
export function isBlack(color: Rgb): boolean {
  const distance = colorDistance(color, BLACK);
  return distance < 128 && PALETTE.every((entry) => colorDistance(color, entry) >= distance);
}

export function isWhite(color: Rgb): boolean {
  return colorDistance(color, WHITE) < 12;
}

export function toHsl(color: Rgb): { hue: number; saturation: number; lightness: number } {
  const [red, green, blue] = channels(color).map((value) => value / 255);
  const low = Math.min(red, green, blue);
  const high = Math.max(red, green, blue);
  const chroma = high - low;
  const lightness = (high + low) / 2;
  if (chroma === 0) return { hue: 0, saturation: 0, lightness };
  const sixth =
    high === red ? (green - blue) / chroma : high === green ? (blue - red) / chroma + 2 : (red - green) / chroma + 4;
  return { hue: (sixth * 60 + 360) % 360, saturation: chroma / (1 - Math.abs(2 * lightness - 1)), lightness };
}

/** Excel's tint: from -1 (black) to 1 (white), it moves the lightness and keeps the hue. */
export function tinted(color: Rgb, tint: number): Rgb {
  const { hue, saturation, lightness: before } = toHsl(color);
  const lightness = tint < 0 ? before * (1 + tint) : before * (1 - tint) + tint;
  const reach = saturation * Math.min(lightness, 1 - lightness);
  return fromChannels(
    [0, 8, 4].map((offset) => {
      const position = (offset + hue / 30) % 12;
      return 255 * (lightness - reach * Math.max(-1, Math.min(position - 3, 9 - position, 1)));
    }),
  );
}

/** Reads a colour name, or `#RRGGBB` with or without its `#`. */
export function tryColor(text: string): Rgb | undefined {
  const plain = text
    .toLowerCase()
    .replace(/[\s_-]/g, "")
    .replace("gray", "grey");
  if (/^#?[0-9a-f]{6}$/.test(plain)) return Number.parseInt(plain.slice(-6), 16);
  if (/^#[0-9a-f]{3}$/.test(plain)) return Number.parseInt(plain.slice(1).replace(/./g, "$&$&"), 16);
  return NAMED.get(plain);
}

/** Reads a ColorIndex, `#RRGGBB` or a name. ColorIndex 0 means no fill, and gives null. */
export function parseColor(given: string | number): Rgb | null {
  const text = String(given).trim();
  if (/^-?\d{1,5}$/.test(text)) {
    const index = Number(text);
    if (index >= 0 && index <= PALETTE.length) return index === 0 ? null : PALETTE[index - 1];
    throw new MazesheetError(
      "bad-color",
      `There is no ColorIndex ${text}: Excel's palette ends at 56. Choose 2 to 56.`,
      { remedies: [{ action: "see them", command: "palette" }] },
    );
  }
  const color = tryColor(text);
  if (color !== undefined) return color;
  throw new MazesheetError(
    "bad-color",
    `"${text}" is not a colour. Give a ColorIndex from 2 to 56, #RRGGBB, or one of: ${[...NAMED.keys()].join(", ")}.`,
  );
}
