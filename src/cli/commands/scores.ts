import type { Command } from "commander";
import { MazesheetError } from "../../errors.js";
import { RANKED_SIZES } from "../../puzzles/x/ranked.js";
import { clockTime, counted } from "../../words.js";
import { readInput } from "../files.js";
import { addExamples, choice, JSON_OPTION, SCORE_FILE_OPTION } from "../options.js";
import { report } from "../report.js";

interface ScoresFlags {
  readonly data: string;
  readonly size?: string;
  readonly remove?: string;
  readonly json?: boolean;
}

export function register(program: Command): void {
  const command = program
    .command("scores")
    .description("list the score table, or remove a player's scores")
    .option(...SCORE_FILE_OPTION)
    .addOption(choice("--size <n>", "only this board size", RANKED_SIZES.map(String)))
    .option("--remove <nickname>", "remove the scores under this nickname")
    .option(...JSON_OPTION)
    .action(run);
  addExamples(command, ["scores", "scores --remove Robot --size 10"]);
}

async function run(flags: ScoresFlags): Promise<void> {
  // Opening a file that is not there would make one.
  await readInput(flags.data);
  const { NO_SCORES_HERE, ScoreStore } = await import("../../server/score-store.js");
  const store = await ScoreStore.open(flags.data, flags.remove === undefined ? "read" : "write");
  if (!store) throw new MazesheetError("cannot-read", NO_SCORES_HERE);
  const sizes = flags.size ? [Number(flags.size)] : RANKED_SIZES;
  const removed = flags.remove === undefined ? undefined : store.remove(flags.remove.normalize(), sizes);
  const scores = sizes.flatMap((size) => store.best(size).map((score, index) => ({ size, rank: index + 1, ...score })));
  const table = scores.map(
    ({ size, rank, nickname, milliseconds }) =>
      `${size}X ${String(rank).padStart(3)}. ${clockTime(milliseconds).padStart(8)}  ${nickname}`,
  );
  report(flags, {
    json: { removed, scores },
    lines:
      removed === undefined
        ? [...table, `${counted(scores.length, "score")}.`]
        : [`Removed ${counted(removed, "score")}.`],
  });
}
