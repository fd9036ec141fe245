import { Command, CommanderError } from "commander";
import { MazesheetError } from "../basics/errors.js";
import { capitalised } from "../basics/words.js";
import { KIND_IDS, type KindId } from "../puzzles/board.js";
import { commandText } from "./flags.js";
import { addExamples, refuseRepeats } from "./options.js";
import { printable, printJson } from "./report.js";
import { stopProgress } from "./terminal/progress.js";

declare const MAZESHEET_VERSION: string;

async function puzzleCommand(id: KindId): Promise<{ register(program: Command): void }> {
  const { register } = await import("./commands/puzzle.js");
  return { register: (program) => register(program, id) };
}

/** Only the command that runs is loaded, which keeps the start quick. */
const COMMANDS: Record<string, () => Promise<{ register(program: Command): void }>> = {
  walk: () => import("./commands/walk.js"),
  solve: () => import("./commands/solve.js"),
  generate: () => import("./commands/generate.js"),
  inspect: () => import("./commands/inspect.js"),
  convert: () => import("./commands/convert.js"),
  clear: () => import("./commands/clear.js"),
  ...Object.fromEntries(KIND_IDS.map((id) => [id, () => puzzleCommand(id)])),
  book: () => import("./commands/book.js"),
  themes: () => import("./commands/themes.js"),
  serve: () => import("./commands/serve.js"),
  scores: () => import("./commands/scores.js"),
  addin: () => import("./commands/addin.js"),
  palette: () => import("./commands/palette.js"),
};

function fail(code: string, message: string): void {
  stopProgress();
  process.exitCode = 2;
  if (process.argv.includes("--json")) printJson({ error: { code, message } });
  console.error(printable(`mazesheet: ${message}`));
}

async function main(): Promise<void> {
  const program = new Command("mazesheet")
    .description("Read, walk, solve and generate mazes and grid puzzles that live in spreadsheets.")
    .version(MAZESHEET_VERSION)
    .exitOverride()
    .configureOutput({ outputError: () => undefined });
  addExamples(program, [
    "walk maze.xlsx --animate",
    "solve maze.xlsx --color gold -o solved.xlsx",
    "generate --size 15x25 -o maze.xlsx",
    "x generate --size 10 -o puzzle.xlsx",
    "stars solve screenshot.png --hint",
    "book --mazes 40 --x 20 -o book.pdf",
  ]);
  const name = process.argv[2];
  for (const load of Object.hasOwn(COMMANDS, name) ? [COMMANDS[name]] : Object.values(COMMANDS)) {
    (await load()).register(program);
  }
  refuseRepeats(program);
  await program.parseAsync();
}

// A reader such as `head` may close the pipe early, and that is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? undefined : 2));

main().catch((error: unknown) => {
  if (error instanceof MazesheetError) fail(error.code, commandText(error.note));
  else if ((error as NodeJS.ErrnoException).code === "ERR_REQUIRE_ESM")
    fail("internal", `That needs Node 22.12 or later, or else 20.19, and this is ${process.version}. Update Node.`);
  else if (!(error instanceof CommanderError)) fail("internal", `Something went wrong in Mazesheet itself: ${error}`);
  else if (error.code === "commander.help") process.exitCode = error.exitCode === 0 ? 0 : 2;
  else if (error.exitCode !== 0) {
    const problem = capitalised(error.message.replace(/^error: /, "")).replace(/\.?(\n|$)/, ". ");
    fail("bad-option", `${problem.trim()} Add --help to see the usage.`);
  }
});
