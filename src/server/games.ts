import { unlessRefused } from "../basics/errors.js";
import { Random } from "../basics/random.js";
import { remembering } from "../basics/remembering.js";
import { dailyBoard } from "../jobs/boards/daily.js";
import { type Board, isAnswer, type KindId } from "../puzzles/board.js";
import { KINDS } from "../puzzles/index.js";
import { lifetimeOf, type Ranking, rankedBoard, rankedRows } from "../puzzles/ranked.js";
import type { ScoreStore, StoredGame } from "./score-store.js";

/** Open games are kept in memory, so their number is bounded. */
const MOST_GAMES = 50_000;

/** The games being played. They are copied to the store, so that they outlast a restart. */
export class Games {
  /** The ranked ones and the daily ones, each oldest first. */
  private readonly lists = [new Map<string, StoredGame>(), new Map<string, StoredGame>()];
  /** Play goes on while the file cannot be written, and these are copied with the next change. */
  private readonly uncopied = new Set<StoredGame>();
  /** Dealing one may take a second, and all of a day's players get the same. */
  private readonly dailyBoards = remembering((kind: KindId) => remembering((day: string) => dailyBoard(kind, day)));
  private readonly store: ScoreStore;
  private readonly now: () => number;
  private readonly upSince: number;

  constructor(store: ScoreStore, now: () => number) {
    for (const game of store.games()) this.listFor(game).set(game.id, game);
    this.store = store;
    this.now = now;
    this.upSince = now();
  }

  deal(table: Ranking): StoredGame {
    this.expire();
    const { kind, day } = table;
    const rows = day
      ? KINDS[kind].encode(this.dailyBoards(kind)(day))
      : rankedRows(table, new Random(crypto.randomUUID()));
    const game = { id: crypto.randomUUID(), kind, day, rows, startedAt: this.now() };
    this.listFor(game).set(game.id, game);
    this.copy(game);
    return game;
  }

  get(id: string): StoredGame | undefined {
    this.expire();
    return this.lists.find((list) => list.has(id))?.get(id);
  }

  /**
   * Stops the clock if the answer is right. `waited` is how long ago the player says that they finished. That is believed
   * only of a time before this server came up, so it cannot shorten a game that the server has watched throughout.
   */
  finish(game: StoredGame, columns: readonly number[], waited = 0): boolean {
    const board = this.boardOf(game);
    const isRight = isAnswer(
      board,
      columns.map((column, at) => ({ row: Math.floor(at / board.quota), column })),
    );
    if (isRight && game.milliseconds === undefined) {
      const claimed = this.now() - waited;
      const finishedAt = claimed > game.startedAt && claimed < this.upSince ? claimed : this.now();
      game.milliseconds = Math.max(1, Math.round(finishedAt - game.startedAt));
      this.copy(game);
    }
    return isRight;
  }

  private boardOf({ kind, day, rows }: StoredGame): Board {
    return day ? this.dailyBoards(kind)(day) : rankedBoard(kind, rows);
  }

  private listFor({ day }: StoredGame): Map<string, StoredGame> {
    return this.lists[Number(day !== undefined)];
  }

  private copy(game: StoredGame): void {
    const [ranked, daily] = this.lists.map((list) => list.values().next().value?.startedAt ?? this.now());
    this.uncopied.add(game);
    unlessRefused(() => {
      this.store.keepGames(this.uncopied, { ranked, daily });
      this.uncopied.clear();
    });
  }

  private expire(): void {
    for (const list of this.lists)
      for (const game of list.values()) {
        if (list.size < MOST_GAMES && this.now() - game.startedAt < lifetimeOf(game)) break;
        list.delete(game.id);
        this.uncopied.delete(game);
      }
  }
}
