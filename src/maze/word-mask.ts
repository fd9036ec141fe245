import { MazesheetError } from "../basics/errors.js";
import type { Mask } from "./mask.js";

// Our own font, so that a word gives the same shape on every machine. A letter is strokes of a broad round pen
// through points, each two digits: across from 0 to 6, and down from 0 to 8.
const FONT = `A 08 30 68/15 55;B 00 40 51 53 44 04/44 65 67 58 08 00;C 61 50 10 01 07 18 58 67;D 00 40 62 66 48 08 00
  E 60 00 08 68/04 44;F 60 00 08/04 44;G 61 50 10 01 07 18 58 67 65 45;H 00 08/60 68/04 64;I 00 08;J 60 67 58 18 07 06
  K 00 08/60 05/24 68;L 00 08 58;M 08 00 35 60 68;N 08 00 68 60;O 10 50 61 67 58 18 07 01 10;P 08 00 50 61 64 55 05
  Q 10 50 61 66 48 18 07 01 10/35 68;R 08 00 50 61 63 54 04/34 68;S 61 50 10 01 03 14 54 65 67 58 18 07;T 00 60/30 38
  U 00 07 18 58 67 60;V 00 38 60;W 00 18 33 58 60;X 00 68/60 08;Y 00 34 60/34 38;Z 00 60 08 68
  0 10 40 51 57 48 18 07 01 10;1 02 20 28;2 01 10 50 61 63 08 68;3 01 10 50 61 63 54 34/54 65 67 58 18 07
  4 58 50 06 66;5 60 00 04 54 65 67 58 08;6 50 10 01 07 18 58 67 65 54 04;7 00 60 28
  8 10 50 61 63 54 14 03 01 10/14 05 07 18 58 67 65 54;9 18 58 67 61 50 10 01 03 14 64;- 04 34;+ 04 64/31 37
  ! 00 04/08 08;? 01 10 50 61 62 34/38 38;. 08 08;' 00 02;♥ 38 04 01 10 20 32 40 50 61 64 38/12 36 52/13 53`;
/** Half the width of a stroke, in the units of the letters' shapes. */
const PEN_RADIUS = 1.15;
/** Between two letters, in the same units. */
const LETTER_GAP = 0.9;
const HEIGHT = 8 + 2 * PEN_RADIUS;
/** A word's natural height, at which a stroke is wide enough to hold corridors. */
const ROOMS_TALL = 22;
/** In letters. */
const LONGEST_WORD = 40;

type Segment = readonly [x: number, y: number, toX: number, toY: number];

function isOnStroke([x, y, toX, toY]: Segment, atX: number, atY: number): boolean {
  const runX = toX - x;
  const runY = toY - y;
  const share = Math.max(0, Math.min(1, ((atX - x) * runX + (atY - y) * runY) / (runX * runX + runY * runY || 1)));
  const offX = x + share * runX - atX;
  const offY = y + share * runY - atY;
  return offX * offX + offY * offY <= PEN_RADIUS * PEN_RADIUS;
}

/** The shape of a word in capitals, without accents. */
export function wordMask(word: string): Mask {
  const strokes = new Map(FONT.split(/;|\n\s*/).map((entry) => [entry[0], entry.slice(2).split("/")]));
  const text = word.normalize("NFD").replace(/\p{M}/gu, "").toUpperCase().replace("❤", "♥").trim();
  const unknown = [...text].find((letter) => letter !== " " && !strokes.has(letter));
  if (unknown !== undefined || text === "" || text.length > LONGEST_WORD) {
    const problem = unknown === undefined ? `must have 1 to ${LONGEST_WORD} letters` : `cannot have "${unknown}"`;
    throw new MazesheetError(
      "bad-option",
      `A word for a mask ${problem}. Use A to Z, 0 to 9 and - + ! ? . ' ♥, or give a picture.`,
    );
  }
  let width = -LETTER_GAP;
  const letters = [...text].map((letter) => {
    const left = width + LETTER_GAP + PEN_RADIUS;
    const segments = (strokes.get(letter) ?? []).flatMap((stroke) => {
      const points = stroke.split(" ").map(([x, y]) => [left + Number(x), PEN_RADIUS + Number(y)] as const);
      return points.slice(1).map((point, index): Segment => [...points[index], ...point]);
    });
    width = Math.max(left, ...segments.flatMap(([x, , toX]) => [x, toX])) + PEN_RADIUS;
    return { right: width, segments };
  });
  return {
    rows: ROOMS_TALL,
    columns: Math.round((ROOMS_TALL * width) / HEIGHT),
    covers: (across, down) =>
      letters
        .find(({ right }) => across * width <= right)
        ?.segments.some((segment) => isOnStroke(segment, across * width, down * HEIGHT)) ?? false,
  };
}
