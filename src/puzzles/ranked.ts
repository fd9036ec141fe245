// What the score table and its players agree on.
import type { Random } from "../basics/random.js";
import type { Board, KindId } from "./board.js";
import { KINDS } from "./index.js";

export const LONGEST_NICKNAME = 24;
/** In one table. */
export const SCORES_LISTED = 100;

/** One list of best times. */
export interface Ranking {
  readonly kind: KindId;
  readonly size: number;
}

export function tableName({ kind, size }: Ranking): string {
  return KINDS[kind].ranked.nameOf(size);
}

export function rankedRows({ kind, size }: Ranking, random: Random): string[] {
  const puzzle = KINDS[kind];
  return puzzle.encode(puzzle.deal({ ...puzzle.ranked, size }, 1, random)[0]);
}

export function rankedBoard(kind: KindId, rows: readonly string[]): Board {
  return KINDS[kind].decode(rows, KINDS[kind].ranked.stars);
}

export interface Score {
  readonly nickname: string;
  readonly milliseconds: number;
}

/** Hangul fillers are letters that draw nothing, and the blank Braille pattern and the null notehead are symbols. */
const VISIBLE = /[^\s\p{Cf}\p{M}\p{Default_Ignorable_Code_Point}\u2800\u{1d159}]/u;

/** Characters as a reader counts them, in any script. Controls, and marks that reorder the text around them, are out. */
export function isNickname(text: string): boolean {
  if (text.length > 16 * LONGEST_NICKNAME || /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/u.test(text)) return false;
  return VISIBLE.test(text) && [...new Intl.Segmenter().segment(text)].length <= LONGEST_NICKNAME;
}
