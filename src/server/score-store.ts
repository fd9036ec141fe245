import type { KindId } from "../puzzles/board.js";
import { type Ranking, SCORES_LISTED, type Score, type Standing, streakOf } from "../puzzles/ranked.js";
import { type Access, type Connection, ScoreFile } from "./score-file.js";

/** Each step takes a file from the version that is its index to the next. Add steps, and never change one. */
const MIGRATIONS = [
  `CREATE TABLE scores (
     id INTEGER PRIMARY KEY, game TEXT NOT NULL UNIQUE, size INTEGER NOT NULL,
     nickname TEXT NOT NULL, milliseconds INTEGER NOT NULL, saved_at TEXT NOT NULL);
   CREATE INDEX scores_by_time ON scores (size, milliseconds, id);`,
  `CREATE TABLE games (id TEXT PRIMARY KEY, board TEXT NOT NULL, started_at REAL NOT NULL, milliseconds INTEGER);
   CREATE INDEX games_by_age ON games (started_at);`,
  `ALTER TABLE scores ADD COLUMN kind TEXT NOT NULL DEFAULT 'x';
   ALTER TABLE games ADD COLUMN kind TEXT NOT NULL DEFAULT 'x';
   DROP INDEX scores_by_time;
   CREATE INDEX scores_by_time ON scores (kind, size, milliseconds, id);`,
  `ALTER TABLE scores ADD COLUMN day TEXT NOT NULL DEFAULT '';
   ALTER TABLE games ADD COLUMN day TEXT NOT NULL DEFAULT '';
   DROP INDEX scores_by_time;
   CREATE INDEX scores_by_time ON scores (kind, size, day, milliseconds, id);
   CREATE UNIQUE INDEX one_score_a_day ON scores (kind, nickname, day) WHERE day <> '';`,
];

/** The first version of the database that has other puzzles than Puzzle X. */
const FIRST_WITH_KINDS = 3;
/** The first that has daily boards. The day of any other score or game is ''. */
const FIRST_WITH_DAYS = 4;

/** Waiting for a lock holds up every player's clock, and a game can as well be copied later. */
const GAME_PATIENCE_MILLISECONDS = 50;

export interface StoredGame {
  readonly id: string;
  readonly kind: KindId;
  readonly day?: string;
  readonly rows: readonly string[];
  readonly startedAt: number;
  /** Set once it is finished. */
  milliseconds?: number;
}

export const NO_SCORES_HERE =
  'Scores need the optional package libsql, which is not installed or has no build for this computer. Try "npm install libsql".';

/** The score table, in an SQLite file that is made on first use. */
export class ScoreStore {
  private readonly file: ScoreFile;

  private constructor(file: ScoreFile) {
    this.file = file;
  }

  /** To read, it takes no write lock and changes nothing. Undefined where scores cannot be kept at all. */
  static async open(path: string, access: Access = "write"): Promise<ScoreStore | undefined> {
    const file = await ScoreFile.at(path);
    file?.transaction(access, access === "write" ? migrate : versionOf);
    return file && new ScoreStore(file);
  }

  /** The score that was saved for a game, and how it stands now. */
  saved(game: string): (Score & Standing) | undefined {
    return this.file.transaction("read", (connection) => savedIn(connection, game));
  }

  /** It is on disk when this returns. Undefined, with nothing saved, where the nickname has a score on that day's board. */
  add(
    game: string,
    { kind, size, day = "" }: Ranking,
    { nickname, milliseconds }: Score,
  ): (Score & Standing) | undefined {
    const insert = `INSERT INTO scores (game, kind, size, day, nickname, milliseconds, saved_at) VALUES (?, ?, ?, ?, ?, ?, ?)
      ON CONFLICT (kind, nickname, day) WHERE day <> '' DO NOTHING`;
    return this.file.transaction("write", (connection) => {
      connection.prepare(insert).run([game, kind, size, day, nickname, milliseconds, new Date().toISOString()]);
      return savedIn(connection, game);
    });
  }

  best({ kind, size, day = "" }: Ranking): Score[] {
    return this.file.transaction("read", (connection) => {
      // A file that is only read is not migrated.
      const version = versionOf(connection);
      const kindColumn = version < FIRST_WITH_KINDS ? "'x'" : "kind";
      const dayColumn = version < FIRST_WITH_DAYS ? "''" : "day";
      const query = `SELECT nickname, milliseconds FROM scores WHERE ${kindColumn} = ? AND size = ? AND ${dayColumn} = ?
        ORDER BY milliseconds, id LIMIT ?`;
      return version === 0 ? [] : (connection.prepare(query).all([kind, size, day, SCORES_LISTED]) as Score[]);
    });
  }

  /** Oldest first. */
  games(): StoredGame[] {
    const query = "SELECT id, board, started_at, milliseconds, kind, day FROM games ORDER BY started_at";
    const rows = this.file.transaction("read", (connection) => connection.prepare(query).raw().all([]));
    return (rows as [string, string, number, number | null, KindId, string][]).map(
      ([id, board, startedAt, milliseconds, kind, day]) => ({
        id,
        kind,
        day: day || undefined,
        rows: board.split("/"),
        startedAt,
        milliseconds: milliseconds ?? undefined,
      }),
    );
  }

  /** Writes these games, and drops those that started before `since`. */
  keepGames(games: Iterable<StoredGame>, since: Record<"ranked" | "daily", number>): void {
    const write = (connection: Connection): void => {
      connection.prepare("DELETE FROM games WHERE started_at < ? AND day = ''").run([since.ranked]);
      connection.prepare("DELETE FROM games WHERE started_at < ? AND day <> ''").run([since.daily]);
      const statement = connection.prepare("REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?)");
      for (const { id, kind, day = "", rows, startedAt, milliseconds = null } of games)
        statement.run([id, rows.join("/"), startedAt, milliseconds, kind, day]);
    };
    this.file.transaction("write", write, GAME_PATIENCE_MILLISECONDS);
  }

  /** From every table of that kind and size, daily ones too. Returns how many went. */
  remove(nickname: string, { kind, size }: Partial<Ranking>): number {
    const query = "DELETE FROM scores WHERE nickname = ? AND kind = coalesce(?, kind) AND size = coalesce(?, size)";
    return this.file.transaction(
      "write",
      (connection) => connection.prepare(query).run([nickname, kind ?? null, size ?? null]).changes,
    );
  }
}

function savedIn(connection: Connection, game: string): (Score & Standing) | undefined {
  const query = "SELECT id, kind, size, day, nickname, milliseconds FROM scores WHERE game = ?";
  const [row] = connection.prepare(query).all([game]) as (Required<Ranking> & Score & { id: number })[];
  if (!row) return undefined;
  const { id, kind, size, day, nickname, milliseconds } = row;
  const inTable = "SELECT count(*) FROM scores WHERE kind = ? AND size = ? AND day = ?";
  const rank = numberFrom(connection, `${inTable} AND (milliseconds, id) <= (?, ?)`, [
    kind,
    size,
    day,
    milliseconds,
    id,
  ]);
  if (day === "") return { nickname, milliseconds, rank };
  const ownDays = connection.prepare("SELECT day FROM scores WHERE kind = ? AND nickname = ? AND day <> ''");
  const days = new Set(ownDays.raw().all([kind, nickname]).flat());
  const streak = streakOf((each) => days.has(each), day);
  return { nickname, milliseconds, rank, players: numberFrom(connection, inTable, [kind, size, day]), streak };
}

function versionOf(connection: Connection): number {
  const version = numberFrom(connection, "PRAGMA user_version");
  if (version > MIGRATIONS.length) throw new Error("it was made by a newer Mazesheet");
  if (version === 0 && numberFrom(connection, "SELECT count(*) FROM sqlite_master") > 0)
    throw new Error("it is another program's database");
  return version;
}

/** Setting the version is a write even when nothing else is, so a read-only file is found out now. */
function migrate(connection: Connection): void {
  connection.exec(`${MIGRATIONS.slice(versionOf(connection)).join("")} PRAGMA user_version = ${MIGRATIONS.length}`);
}

/** Reads to the last row, since a statement that is left part way keeps its lock. */
function numberFrom(connection: Connection, query: string, values: unknown[] = []): number {
  return (connection.prepare(query).raw().all(values) as number[][])[0][0];
}
