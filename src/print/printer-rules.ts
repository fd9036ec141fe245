// Amazon KDP's rules, as third-party guides give them. No file of ours has been through it.
import { grouped } from "../basics/words.js";
import { INCH, type Paper } from "./paper.js";

export const STOCKS = ["white", "cream"] as const;
export type Stock = (typeof STOCKS)[number];

const FEWEST_PAGES = 24;
/** By width and height in inches, on white paper and on cream. */
const MOST_PAGES: Record<string, readonly number[]> = {
  "8.5x11": [590, 550],
  "8.5x8.5": [590, 550],
  "8.27x11.69": [780, 730],
  "8.25x6": [800, 750],
  "8.25x8.25": [800, 750],
};
const USUALLY_MOST = [828, 776];
const INCHES_A_PAGE = { white: 0.002252, cream: 0.0025 };

export const BLEED = 0.125 * INCH;
export const FEWEST_FOR_SPINE_TEXT = 80;
export const FOLD_ROOM = 0.0625 * INCH;
/** How far words, and the barcode, keep from any edge. */
export const SAFE = 0.25 * INCH;
export const BARCODE = { width: 2 * INCH, height: 1.2 * INCH };

export function spineOf(pages: number, stock: Stock): number {
  return pages * INCHES_A_PAGE[stock] * INCH;
}

export function warningsFor({ trim, width, height }: Paper, pages: number, stock: Stock): string[] {
  const [across, down] = [width, height].map((side) => Number((side / INCH).toFixed(2)));
  const most = (MOST_PAGES[`${across}x${down}`] ?? USUALLY_MOST)[STOCKS.indexOf(stock)];
  return [
    ...(across <= 8.5 && down >= 6 && down <= 11.69
      ? []
      : [`KDP does not print a trim of ${trim}. It takes 4 to 8.5 inches wide, and 6 to 11.69 high.`]),
    ...(pages >= FEWEST_PAGES && pages <= most
      ? []
      : [
          `The book has ${grouped(pages)} pages, and at ${trim} on ${stock} paper KDP takes ${FEWEST_PAGES} to ${most}.`,
        ]),
  ];
}
