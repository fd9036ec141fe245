// Puzzles on their pages: one large, or several small.
import type { Item } from "../render/scene.js";
import { MESSAGE_ROOM } from "./maze-maker.js";
import { bodyOf, cellsOf, heading, placed, quietText, rule, stars, text } from "./page-parts.js";
import { type Box, inset } from "./paper.js";
import type { Puzzle } from "./puzzle.js";
import type { Typeface } from "./typeface.js";

/** Between two puzzles, in points, as are the sizes below. */
const GAP = 16;
const CAPTION_ROOM = 30;
const REMARK_ROOM = 14;

export interface Numbered {
  readonly puzzle: Puzzle;
  readonly label: string;
}

/** The places of a page's puzzles, each with its caption. */
function placesOn(box: Box, perPage: number): Box[] {
  const body = bodyOf(box);
  const [fewer, more] = perPage === 2 ? [1, 2] : [2, perPage / 2];
  return body.width > body.height ? cellsOf(body, more, fewer, GAP) : cellsOf(body, fewer, more, GAP);
}

/** The room that one puzzle has. */
export function roomOn(box: Box, perPage: number): Box {
  return perPage === 1 ? bodyOf(box) : inset(placesOn(box, perPage)[0], CAPTION_ROOM, 0);
}

/** With its pictures, and a blank for each letter of its message. */
export function puzzleItems(puzzle: Puzzle, box: Box, drop: number): Item[] {
  const { message, dressed = puzzle } = puzzle;
  if (!message) return [placed(dressed, box, false, drop)];
  const blanks = message.map((word) => "_".repeat(word.length)).join(" ");
  const linesAt = (pitch: number): string[] => {
    const most = Math.floor(box.width / pitch);
    return blanks.match(new RegExp(`_.{0,${most - 1}}(?= |$)|_{1,${most}}`, "g")) ?? [];
  };
  const pitch =
    [22, 18, 14, 11, 8].find((candidate) => linesAt(candidate).length * 1.3 * candidate <= MESSAGE_ROOM) ?? 5;
  const lines = linesAt(pitch).flatMap((line, row) => {
    const left = box.x + (box.width - line.length * pitch) / 2;
    const y = box.y + box.height - MESSAGE_ROOM + (row + 1) * 1.3 * pitch;
    return [...line].flatMap((sign, at) => (sign === " " ? [] : rule(left + (at + 0.06) * pitch, y, 0.88 * pitch)));
  });
  return [placed(dressed, inset(box, 0, MESSAGE_ROOM), false, drop), ...lines];
}

/** `section` is its chapter's title. */
export function puzzlePage(
  typeface: Typeface,
  numbered: readonly Numbered[],
  section: string,
  box: Box,
  perPage: number,
): Item[] {
  const remarkOn = ({ remark }: Puzzle, { x, y, width }: Box, largest: number): Item[] => {
    const size = Math.max(7, Math.min(largest, (width - 2) / typeface.widthOf(remark ?? "", 1)));
    return remark ? [text(typeface.clip(remark, width, size), [x + 1, y + size], size)] : [];
  };
  if (perPage > 1)
    return [
      ...heading(typeface.clip(section, box.width - 2, 20, true), box),
      ...numbered.flatMap(({ puzzle, label }, at) => {
        const place = placesOn(box, perPage)[at];
        return [
          text(label, [place.x + 1, place.y + 10], 11, { isBold: true }),
          ...stars(puzzle.grade, [place.x + place.width, place.y + 6], 4.5),
          ...remarkOn(puzzle, inset(place, 15, 0), 9),
          ...puzzleItems(puzzle, inset(place, CAPTION_ROOM, 0), 0),
        ];
      }),
    ];
  const [{ puzzle, label }] = numbered;
  const right = box.x + box.width;
  const free = box.width - typeface.widthOf(label, 20, true) - 90;
  return [
    ...heading(label, box),
    ...(free > 50 ? [quietText(typeface.clip(section, free, 10), [right - 72, box.y + 19], 10, "right")] : []),
    ...stars(puzzle.grade, [right, box.y + 15], 6.5),
    ...remarkOn(puzzle, inset(box, 37, 0), puzzle.dressed ? 14 : 11),
    ...puzzleItems(puzzle, inset(bodyOf(box), puzzle.remark ? REMARK_ROOM : 0, 0), 0.4),
  ];
}
