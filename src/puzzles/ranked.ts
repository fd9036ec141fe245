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
  /** For the daily board, as YYYY-MM-DD. */
  readonly day?: string;
}

/** A game that is not saved by then is forgotten. A daily one may be finished on the next day. */
export const GAME_HOURS = { ranked: 2, daily: 48 };

export function lifetimeOf({ day }: Pick<Ranking, "day">): number {
  return GAME_HOURS[day === undefined ? "ranked" : "daily"] * 3_600_000;
}

const DAY_MILLISECONDS = 86_400_000;

/** In UTC, so that it is the same all over the world. */
export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** How many days in a row, up to and including `last`, have a score. */
export function streakOf(hasScoreOn: (day: string) => boolean, last: string): number {
  let count = 0;
  while (hasScoreOn(dayOf(Date.parse(last) - count * DAY_MILLISECONDS))) count++;
  return count;
}

export function tableName({ kind, size, day }: Ranking): string {
  if (!day) return KINDS[kind].ranked.nameOf(size);
  return `the board of ${new Date(day).toLocaleDateString("en-GB", { dateStyle: "full", timeZone: "UTC" })}`;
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

export interface Standing {
  readonly rank: number;
  /** For the daily board: how many have solved it, and on how many days in a row this nickname has. */
  readonly players?: number;
  readonly streak?: number;
}

/** Hangul fillers are letters that draw nothing, and the blank Braille pattern and the null notehead are symbols. */
const VISIBLE = /[^\s\p{Cf}\p{M}\p{Default_Ignorable_Code_Point}\u2800\u{1d159}]/u;

/** Characters as a reader counts them, in any script. Controls, and marks that reorder the text around them, are out. */
export function isNickname(text: string): boolean {
  if (text.length > 16 * LONGEST_NICKNAME || /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/u.test(text)) return false;
  return VISIBLE.test(text) && [...new Intl.Segmenter().segment(text)].length <= LONGEST_NICKNAME;
}
