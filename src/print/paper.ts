import { MazesheetError } from "../basics/errors.js";

// Lengths are in points.
export const INCH = 72;
const MILLIMETRE = INCH / 25.4;

export const TRIMS = ["8.5x11", "8x10", "6x9", "A4", "A5"] as const;

const NAMED_TRIMS = new Map([
  ["a4", "210x297mm"],
  ["a5", "148x210mm"],
  ["letter", "8.5x11"],
]);
const SHORTEST_SIDE = 4 * INCH;
const LONGEST_SIDE = 17 * INCH;
/** The least that a binder needs, in inches, for books of up to so many pages. */
const GUTTERS = [
  [150, 0.375],
  [300, 0.5],
  [500, 0.625],
  [700, 0.75],
];
/** In inches, for the thickest book. */
const WIDEST_GUTTER = 0.875;
/** Printers ask for 0.375 in. The rest is for the eye, and for a thumb. */
const OUTER_MARGIN = 0.5 * INCH;
const GUTTER_EASE = 0.2 * INCH;

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Paper {
  readonly trim: string;
  readonly width: number;
  readonly height: number;
  /** The margin at the spine. */
  readonly gutter: number;
}

/** `pages` sets the gutter. Loose sheets have none. */
export function paperFor(trim: string, pages?: number): Paper {
  const [, across, down, unit] =
    /^([\d.]+)\s*[x×]\s*([\d.]+)\s*(in|mm|cm)?$/.exec(NAMED_TRIMS.get(trim.toLowerCase()) ?? trim.toLowerCase()) ?? [];
  const [width, height] = [across, down].map(
    (side) => Number(side) * ({ mm: MILLIMETRE, cm: 10 * MILLIMETRE }[unit] ?? INCH),
  );
  if (![width, height].every((side) => side >= SHORTEST_SIDE && side <= LONGEST_SIDE)) {
    const choices = `Give ${TRIMS.join(", ")}, or a width and height from 4 to 17 inches, like 7x10 or 170x240mm.`;
    throw new MazesheetError("bad-option", `"${trim}" is not a trim size that we can print. ${choices}`);
  }
  const gutter =
    pages === undefined
      ? OUTER_MARGIN
      : GUTTER_EASE + INCH * (GUTTERS.find(([most]) => pages <= most)?.[1] ?? WIDEST_GUTTER);
  return { trim, width, height, gutter };
}

/** Where ink may go. Page 1 is a right-hand page, with the spine on its left. */
export function boxOf({ width, height, gutter }: Paper, page: number): Box {
  return {
    x: page % 2 === 1 ? gutter : OUTER_MARGIN,
    y: OUTER_MARGIN,
    width: width - gutter - OUTER_MARGIN,
    height: height - 2 * OUTER_MARGIN,
  };
}

export function inset({ x, y, width, height }: Box, top: number, bottom: number): Box {
  return { x, y: y + top, width, height: height - top - bottom };
}

export function millimetres(points: number): string {
  return `${(points / MILLIMETRE).toFixed(1)} mm`;
}

export function within({ x, y, width, height }: Box, margin: number): Box {
  return { x: x + margin, y: y + margin, width: width - 2 * margin, height: height - 2 * margin };
}
