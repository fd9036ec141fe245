import { brightness, colorDistance, mixed, type Rgb, WHITE } from "../colors.js";

// One set of colours for every medium.

export const WALL_COLOR = 0x262626;
/** The walker, or wherever an algorithm is at work. */
export const HEAD_COLOR = 0x6a1b9a;
/** The first that stands out from a maze's own colours is its default trail. */
export const TRAIL_COLORS = [0x66c2ff, 0xffcc00, 0xff99cc, 0xcc99ff];
/** A room that a generator has not reached. */
export const UNCARVED_COLOR = 0xc9ced6;
/** A row or column of Puzzle X that has its X. */
export const CLOSED_COLOR = 0xd9d9d9;
const HELD_COLOR = 0xffd966;
/** Where a jump leaves and lands, where a key is taken, and where a stop is made. */
export const [JUMP_COLOR, KEY_COLOR, STOP_COLOR] = [0xe040fb, 0xff9100, 0xffd400];

const [DISTINCT, DARK] = [90, 0.25];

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
