import type { Command } from "commander";
import { MazesheetError } from "../../basics/errors.js";
import { choiceOf, only, TEXT } from "../../basics/kinds.js";
import { clockTime, counted } from "../../basics/words.js";
import { dailyOrder } from "../../jobs/boards/daily.js";
import { KIND_IDS, type KindId } from "../../puzzles/board.js";
import { KINDS } from "../../puzzles/index.js";
import { type Ranking, tableName } from "../../puzzles/ranked.js";
import { readInput } from "../files.js";
import { addExamples, addOptions, JSON_OPTION, SCORE_FILE_OPTION } from "../options.js";
import { report } from "../report.js";

interface ScoresFlags {
  readonly data: string;
  readonly kind?: KindId;
  readonly size?: string;
  readonly day?: string;
  readonly remove?: string;
  readonly json?: boolean;
}

const TABLES = Object.values(KINDS).flatMap(({ id, ranked }) => ranked.sizes.map((size) => ({ kind: id, size })));

export function register(program: Command): void {
  const command = program
    .command("scores")
    .description("list the score table, or remove a player's scores")
    .option(...SCORE_FILE_OPTION)
    .option("--remove <nickname>", "remove the scores under this nickname")
    .option(...JSON_OPTION)
    .action(run);
  const sizes = [...new Set(TABLES.map(({ size }) => size))].sort((a, b) => a - b);
  addOptions(command, {
    kind: { kind: choiceOf(KIND_IDS), placeholder: "kind", help: "only this puzzle" },
    size: { kind: choiceOf(sizes), placeholder: "n", help: "only this board size" },
    day: {
      kind: only(TEXT, "a date such as 2027-01-31", (text) => /^\d{4}-\d\d-\d\d$/.test(text) && Date.parse(text) > 0),
      placeholder: "date",
      conflicts: ["remove"],
      help: "list the times on that day's board",
    },
  });
  addExamples(command, ["scores", "scores --remove Robot --size 10"]);
}

async function run(flags: ScoresFlags): Promise<void> {
  // Opening a file that is not there would make one.
  await readInput(flags.data);
  const { NO_SCORES_HERE, ScoreStore } = await import("../../server/score-store.js");
  const store = await ScoreStore.open(flags.data, flags.remove === undefined ? "read" : "write");
  if (!store) throw new MazesheetError("cannot-read", NO_SCORES_HERE);
  const wanted = { kind: flags.kind, size: flags.size === undefined ? undefined : Number(flags.size) };
  const { day } = flags;
  const all: Ranking[] = day ? KIND_IDS.map((kind) => ({ kind, size: dailyOrder(kind, day).size, day })) : TABLES;
  const tables = all.filter(({ kind, size }) => kind === (wanted.kind ?? kind) && size === (wanted.size ?? size));
  const removed = flags.remove === undefined ? undefined : store.remove(flags.remove.normalize(), wanted);
  const scores = tables.flatMap((table) =>
    store.best(table).map((score, index) => ({ ...table, rank: index + 1, ...score })),
  );
  const table = scores.map(
    ({ kind, size, rank, nickname, milliseconds }) =>
      `${KINDS[kind].ranked.prefix}${tableName({ kind, size })} ${String(rank).padStart(3)}. ${clockTime(milliseconds).padStart(8)}  ${nickname}`,
  );
  report(flags, {
    json: { removed, scores },
    lines:
      removed === undefined
        ? [...table, `${counted(scores.length, "score")}.`]
        : [`Removed ${counted(removed, "score")}.`],
  });
}
