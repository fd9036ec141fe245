import type Database from "libsql";
import { MazesheetError } from "../basics/errors.js";
import { byGiving } from "../basics/notes.js";

export type Connection = Database.Database;
export type Access = "read" | "write";

/** How long to wait for a database that another process has locked. */
const PATIENCE_MILLISECONDS = 3000;

/** By SQLite's primary result code. */
const CAUSES: Record<number, string> = {
  5: "another program has it locked",
  8: "it is read-only, or it was moved",
  10: "the disk would not read or write it",
  11: "it is damaged",
  13: "the disk is full",
  14: "it cannot be opened or made there",
  26: "it is damaged, or is not a score file",
};

/** An SQLite file that is used one whole transaction at a time. */
export class ScoreFile {
  private readonly path: string;
  private readonly driver: typeof Database;
  private connection?: Connection;

  private constructor(path: string, driver: typeof Database) {
    this.path = path;
    this.driver = driver;
  }

  /** Undefined where the SQLite driver has no build, as on Windows on ARM. */
  static async at(path: string): Promise<ScoreFile | undefined> {
    const driver = await import("libsql").catch(() => undefined);
    return driver && new ScoreFile(path, driver.default);
  }

  /** When this returns, what `work` wrote is on disk. When it throws, nothing is, and no lock is held. */
  transaction<Result>(
    access: Access,
    work: (connection: Connection) => Result,
    patience = PATIENCE_MILLISECONDS,
  ): Result {
    try {
      this.connection ??= new this.driver(this.path);
      const { connection } = this;
      connection.exec(`PRAGMA busy_timeout = ${patience}; PRAGMA synchronous = FULL`);
      // The driver leaves a prepared statement running when it meets a lock, and no later write is then committed.
      // So `exec`, which cleans up after itself, takes every lock before `work` prepares anything.
      connection.exec(access === "write" ? "BEGIN IMMEDIATE" : "BEGIN; SELECT count(*) FROM sqlite_master");
      const result = work(connection);
      connection.exec("COMMIT");
      return result;
    } catch (error) {
      this.disconnect();
      throw this.refusal(access, error as Error & { rawCode?: number });
    }
  }

  /** A connection that found the file read-only stays so, and the next transaction must not inherit that. */
  private disconnect(): void {
    const { connection } = this;
    this.connection = undefined;
    try {
      if (connection?.inTransaction) connection.exec("ROLLBACK");
    } finally {
      connection?.close();
    }
  }

  private refusal(access: Access, { rawCode, message }: Error & { rawCode?: number }): MazesheetError {
    const cause = CAUSES[(rawCode ?? 0) & 0xff] ?? (message.startsWith("ConnectionFailed") ? CAUSES[14] : message);
    return new MazesheetError(
      `cannot-${access}`,
      `Cannot ${access === "write" ? "keep scores in" : "read the scores in"} ${this.path}: ${cause}.`,
      { remedies: [byGiving("name another file", "data")] },
    );
  }
}
