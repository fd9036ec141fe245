import { BLACK, brightness, colorDistance, mixed, type Rgb, WHITE } from "../basics/colors.js";
import type { Board } from "../puzzles/board.js";

// One set of colours for every medium.

export const WALL_COLOR = 0x262626;
/** The walker, or wherever an algorithm is at work. */
export const HEAD_COLOR = 0x6a1b9a;
/** The first that stands out from a maze's own colours is its default trail. */
export const TRAIL_COLORS = [0x66c2ff, 0xffcc00, 0xff99cc, 0xcc99ff];
/** The same for cells that a check finds fault with. */
export const FAULT_COLORS = [0xff1744, 0xff6d00, 0xd500f9, 0x00e5ff];
/** A room that a generator has not reached. */
export const UNCARVED_COLOR = 0xc9ced6;
/** A row or column of Puzzle X that has its X. */
const CLOSED_COLOR = 0xd9d9d9;
const HELD_COLOR = 0xffd966;
/** Where a jump leaves and lands, where a key is taken, and where a stop is made. */
export const JUMP_COLOR = 0xe040fb;
export const KEY_COLOR = 0xff9100;
export const STOP_COLOR = 0xffd400;

/** The distance from which a trail's colour stands out from a fill. */
const DISTINCT = 90;
/** Two colours that are both less bright than this look alike, whatever their hues. */
const DARK = 0.25;

/** The eye does not tell two dark colours apart, however far apart their hues. */
function contrast(a: Rgb, b: Rgb): number {
  return brightness(a) < DARK && brightness(b) < DARK ? 0 : colorDistance(a, b);
}

function leastContrast(color: Rgb, fills: readonly Rgb[]): number {
  return fills.reduce(
    (least, fill) => Math.min(least, contrast(color, fill)),
    Math.min(contrast(color, WHITE), contrast(color, WALL_COLOR)),
  );
}

/** Whether a trail in this colour shows among these fills, and on paper, and is not taken for a wall. */
export function standsOut(color: Rgb, fills: readonly Rgb[]): boolean {
  return leastContrast(color, fills) > DISTINCT;
}

/** The first of `colors` that stands out, or else the one that comes nearest to it. */
export function clearestOf(colors: readonly Rgb[], fills: readonly Rgb[]): Rgb {
  return (
    colors.find((color) => standsOut(color, fills)) ??
    colors.reduce((best, color) => (leastContrast(color, fills) > leastContrast(best, fills) ? color : best))
  );
}

/** The floor's colour for each tone of a `Frame`. */
export function toneColors(trail?: Rgb | null): Rgb[] {
  const color = trail ?? TRAIL_COLORS[0];
  return [WHITE, color, mixed(color, WHITE, 0.68), HELD_COLOR, JUMP_COLOR, KEY_COLOR];
}

/** Pale enough for a black star, and no two alike. Borders tell regions apart too. */
export const REGION_COLORS = [
  0xbba3e2, 0xffc992, 0x96beff, 0xb3dfa0, 0xdfdfdf, 0xff9b85, 0xe6f388, 0xdfa0bf, 0xa3e2dc, 0xb9b29e, 0xffe9b8,
  0x7fd1a8, 0xf7cdf0, 0xc9e4ff, 0xe0b969, 0x9fa8da, 0xd2f5d0, 0xf2b8b5, 0x80cbe0, 0xc5cf7a, 0xe3d3fa, 0xd9a77f,
  0xaebfc7, 0xfff176, 0xf48fb1,
];

/** The fill of a board's cell: in its user's own colours, where it has those. */
export function boardFill({ white, regions, fills = REGION_COLORS }: Board, cell: number): Rgb {
  return !white[cell] ? BLACK : regions ? fills[regions[cell]] : WHITE;
}

/** The same for a cell that is ruled out. */
export function closedFill(fill: Rgb): Rgb {
  return fill === WHITE ? CLOSED_COLOR : mixed(fill, 0x808080, 0.55);
}
