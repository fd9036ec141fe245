import type { KindId } from "../puzzles/board.js";
import { type Ranking, SCORES_LISTED, type Score } from "../puzzles/ranked.js";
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
];

/** The first version of the database that has other puzzles than Puzzle X. */
const FIRST_WITH_KINDS = 3;

/** Waiting for a lock holds up every player's clock, and a game can as well be copied later. */
const GAME_PATIENCE_MILLISECONDS = 50;

export interface StoredGame {
  readonly id: string;
  readonly kind: KindId;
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

  /** The score that was saved for a game, with its rank now. */
  saved(game: string): (Score & { readonly rank: number }) | undefined {
    const query = `SELECT nickname, milliseconds, (
        SELECT count(*) FROM scores WHERE kind = own.kind AND size = own.size AND (milliseconds, id) <= (own.milliseconds, own.id)
      ) AS rank FROM scores AS own WHERE game = ?`;
    return this.file.transaction("read", (connection) => connection.prepare(query).all([game])[0] as never);
  }

  /** Returns the score's rank. It is on disk by then. */
  add(game: string, { kind, size }: Ranking, { nickname, milliseconds }: Score): number {
    return this.file.transaction("write", (connection) => {
      connection
        .prepare("INSERT INTO scores (game, kind, size, nickname, milliseconds, saved_at) VALUES (?, ?, ?, ?, ?, ?)")
        .run([game, kind, size, nickname, milliseconds, new Date().toISOString()]);
      const query = "SELECT count(*) FROM scores WHERE kind = ? AND size = ? AND milliseconds <= ?";
      return numberFrom(connection, query, [kind, size, milliseconds]);
    });
  }

  best({ kind, size }: Ranking): Score[] {
    return this.file.transaction("read", (connection) => {
      // A file that is only read is not migrated.
      const version = versionOf(connection);
      const query = `SELECT nickname, milliseconds FROM scores WHERE ${version < FIRST_WITH_KINDS ? "'x'" : "kind"} = ? AND size = ?
        ORDER BY milliseconds, id LIMIT ?`;
      return version === 0 ? [] : (connection.prepare(query).all([kind, size, SCORES_LISTED]) as Score[]);
    });
  }

  /** Oldest first. */
  games(): StoredGame[] {
    const query = "SELECT id, board, started_at, milliseconds, kind FROM games ORDER BY started_at";
    const rows = this.file.transaction("read", (connection) => connection.prepare(query).raw().all([]));
    return (rows as [string, string, number, number | null, KindId][]).map(
      ([id, board, startedAt, milliseconds, kind]) => ({
        id,
        kind,
        rows: board.split("/"),
        startedAt,
        milliseconds: milliseconds ?? undefined,
      }),
    );
  }

  /** Writes these games, and drops those that started before `since`. */
  keepGames(games: Iterable<StoredGame>, since: number): void {
    const write = (connection: Connection): void => {
      connection.prepare("DELETE FROM games WHERE started_at < ?").run([since]);
      const statement = connection.prepare("REPLACE INTO games VALUES (?, ?, ?, ?, ?)");
      for (const { id, kind, rows, startedAt, milliseconds = null } of games)
        statement.run([id, rows.join("/"), startedAt, milliseconds, kind]);
    };
    this.file.transaction("write", write, GAME_PATIENCE_MILLISECONDS);
  }

  /** Returns how many went. */
  remove(nickname: string, tables: readonly Ranking[]): number {
    return this.file.transaction("write", (connection) => {
      const statement = connection.prepare("DELETE FROM scores WHERE nickname = ? AND kind = ? AND size = ?");
      return tables.reduce((count, { kind, size }) => count + statement.run([nickname, kind, size]).changes, 0);
    });
  }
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
