import { pickSeed, Random } from "../../basics/random.js";
import { KINDS } from "../../puzzles/index.js";
import { type Ranking, rankedRows, SCORES_LISTED, type Score, type Standing, streakOf } from "../../puzzles/ranked.js";
import { shared } from "../kept.js";
import { Setback } from "../setback.js";

export interface Deal {
  readonly id: string;
  readonly rows: readonly string[];
}

export type Saved = Score & Standing;

/** Finishing and saving can be asked for again, when their reply was lost. */
export interface ScoreTable {
  readonly isShared: boolean;
  deal(table: Ranking): Promise<Deal>;
  /** Stops the clock, and gives the time that counts. By this browser's clock, it took `seen` and ended `waited` ago. */
  finish(id: string, columns: readonly number[], seen: number, waited: number): Promise<number>;
  save(table: Ranking, id: string, score: Score): Promise<Saved>;
  best(table: Ranking): Promise<Score[]>;
}

const PATIENCE_MILLISECONDS = 8000;

/** `ifDone` gives the reply in place of a 409. */
async function ask<Reply>(route: string, body?: object, ifDone?: () => Promise<Reply>): Promise<Reply> {
  const post = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const [status, reply] = await fetch(`api/${route}`, { ...post, signal: AbortSignal.timeout(PATIENCE_MILLISECONDS) })
    .then(async (response) => [response.status, await response.json()])
    .catch(() => []);
  if (status === 200) return reply;
  if (status === 409 && ifDone) return ifDone();
  const message = reply?.error?.message ?? "The score table does not answer. Check the connection.";
  throw status < 500 && status !== 429 ? new Error(message) : new Setback(message);
}

const onServer: ScoreTable = {
  isShared: true,
  deal: (table) => ask("games", table),
  finish: async (id, columns, _seen, waited) =>
    (await ask<Score>(`games/${id}/finish`, { columns, waited })).milliseconds,
  async save(_table, id, score) {
    const route = `games/${id}/score`;
    return { ...score, ...(await ask<Standing>(route, { nickname: score.nickname }, () => ask(route))) };
  },
  best: async ({ kind, size, day }) =>
    (await ask<{ scores: Score[] }>(`scores?size=${size}&kind=${kind}${day ? `&day=${day}` : ""}`)).scores,
};

/** The key carries the version of the stored list. */
const keyOf = ({ kind, size, day }: Ranking): string => `${KINDS[kind].storagePrefix}scores.v1.${day ?? size}`;

/** The days on which a nickname has solved the daily board in this browser, from the last one back. */
function streakInBrowser(table: Ranking, nickname: string): number {
  const hasScoreOn = (day: string): boolean =>
    storedScores({ ...table, day }).some((score) => score.nickname === nickname);
  return streakOf(hasScoreOn, table.day as string);
}

function storedScores(table: Ranking): Score[] {
  return JSON.parse(shared.read(keyOf(table)) ?? "[]");
}

const inBrowser: ScoreTable = {
  isShared: false,
  deal: async (table) => ({ id: pickSeed(), rows: table.day ? [] : rankedRows(table, new Random(pickSeed())) }),
  finish: async (_id, _columns, seen) => seen,
  async save(table, _id, score) {
    const others = storedScores(table).filter((other) => !isSameScore(other, score));
    const scores = [...others, score].sort((a, b) => a.milliseconds - b.milliseconds);
    if (!shared.write(keyOf(table), JSON.stringify(scores.slice(0, SCORES_LISTED))))
      throw new Error("This browser will not store the time.");
    const ofDay = table.day && { players: scores.length, streak: streakInBrowser(table, score.nickname) };
    return { ...score, rank: scores.indexOf(score) + 1, ...ofDay };
  },
  best: async (table) => storedScores(table),
};

export function isSameScore(a: Score, b: Score): boolean {
  return a.milliseconds === b.milliseconds && a.nickname === b.nickname;
}

export function scoreTable(): ScoreTable {
  return document.body.hasAttribute("data-score-table") ? onServer : inBrowser;
}
