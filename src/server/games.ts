import { unlessRefused } from "../basics/errors.js";
import { Random } from "../basics/random.js";
import { isAnswer } from "../puzzles/board.js";
import { type Ranking, rankedBoard, rankedRows } from "../puzzles/ranked.js";
import type { ScoreStore, StoredGame } from "./score-store.js";

/** A game that is not finished by then is forgotten. */
export const GAME_HOURS = 2;
const GAME_MILLISECONDS = GAME_HOURS * 3_600_000;
/** Open games are kept in memory, so their number is bounded. */
const MOST_GAMES = 50_000;

/** The games being played, oldest first. They are copied to the store, so that they outlast a restart. */
export class Games {
  private readonly games: Map<string, StoredGame>;
  /** Play goes on while the file cannot be written, and these are copied with the next change. */
  private readonly uncopied = new Set<StoredGame>();
  private readonly store: ScoreStore;
  private readonly now: () => number;

  constructor(store: ScoreStore, now: () => number) {
    this.games = new Map(store.games().map((game) => [game.id, game]));
    this.store = store;
    this.now = now;
  }

  deal(table: Ranking): StoredGame {
    this.expire();
    const rows = rankedRows(table, new Random(crypto.randomUUID()));
    const game = { id: crypto.randomUUID(), kind: table.kind, rows, startedAt: this.now() };
    this.games.set(game.id, game);
    this.copy(game);
    return game;
  }

  get(id: string): StoredGame | undefined {
    this.expire();
    return this.games.get(id);
  }

  /** Stops the clock if the answer is right. */
  finish(game: StoredGame, columns: readonly number[]): boolean {
    const board = rankedBoard(game.kind, game.rows);
    const isRight = isAnswer(
      board,
      columns.map((column, at) => ({ row: Math.floor(at / board.quota), column })),
    );
    if (isRight && game.milliseconds === undefined) {
      game.milliseconds = Math.max(1, Math.round(this.now() - game.startedAt));
      this.copy(game);
    }
    return isRight;
  }

  private copy(game: StoredGame): void {
    const [oldest] = this.games.values();
    this.uncopied.add(game);
    unlessRefused(() => {
      this.store.keepGames(this.uncopied, oldest.startedAt);
      this.uncopied.clear();
    });
  }

  private expire(): void {
    for (const game of this.games.values()) {
      if (this.games.size < MOST_GAMES && this.now() - game.startedAt < GAME_MILLISECONDS) return;
      this.games.delete(game.id);
      this.uncopied.delete(game);
    }
  }
}
