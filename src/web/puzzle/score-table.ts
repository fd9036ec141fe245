import { pickSeed, Random } from "../../basics/random.js";
import { KINDS } from "../../puzzles/index.js";
import { type Ranking, rankedRows, SCORES_LISTED, type Score } from "../../puzzles/ranked.js";
import { shared } from "../kept.js";
import { Setback } from "../setback.js";

export interface Deal {
  readonly id: string;
  readonly rows: readonly string[];
}

export interface Saved extends Score {
  readonly rank: number;
}

/** Finishing and saving can be asked for again, when their reply was lost. */
export interface ScoreTable {
  readonly isShared: boolean;
  deal(table: Ranking): Promise<Deal>;
  /** Stops the clock, and gives the time that counts. `seen` is the time by this browser's clock. */
  finish(deal: Deal, columns: readonly number[], seen: number): Promise<number>;
  save(table: Ranking, deal: Deal, score: Score): Promise<Saved>;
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
  finish: async ({ id }, columns) => (await ask<Score>(`games/${id}/finish`, { columns })).milliseconds,
  async save(_table, { id }, score) {
    const route = `games/${id}/score`;
    return { ...score, ...(await ask<{ rank: number }>(route, { nickname: score.nickname }, () => ask(route))) };
  },
  best: async ({ kind, size }) => (await ask<{ scores: Score[] }>(`scores?size=${size}&kind=${kind}`)).scores,
};

/** The key carries the version of the stored list. */
const keyOf = ({ kind, size }: Ranking): string => `${KINDS[kind].storagePrefix}scores.v1.${size}`;

const inBrowser: ScoreTable = {
  isShared: false,
  deal: async (table) => ({ id: pickSeed(), rows: rankedRows(table, new Random(pickSeed())) }),
  finish: async (_deal, _columns, seen) => seen,
  async save(table, _deal, score) {
    const others = (await inBrowser.best(table)).filter((other) => !isSameScore(other, score));
    const scores = [...others, score].sort((a, b) => a.milliseconds - b.milliseconds);
    if (!shared.write(keyOf(table), JSON.stringify(scores.slice(0, SCORES_LISTED))))
      throw new Error("This browser will not store the time.");
    return { ...score, rank: scores.indexOf(score) + 1 };
  },
  best: async (table) => JSON.parse(shared.read(keyOf(table)) ?? "[]"),
};

export function isSameScore(a: Score, b: Score): boolean {
  return a.milliseconds === b.milliseconds && a.nickname === b.nickname;
}

export function scoreTable(): ScoreTable {
  return document.body.hasAttribute("data-score-table") ? onServer : inBrowser;
}
