import { CommanderError } from "commander";
import { MazesheetError } from "../basics/errors.js";
import { capitalised } from "../basics/words.js";
import { commandText } from "./flags.js";
import { programFor } from "./program.js";
import { printable, printJson } from "./report.js";
import { stopProgress } from "./terminal/progress.js";

declare const MAZESHEET_VERSION: string;

function fail(code: string, message: string): void {
  stopProgress();
  process.exitCode = 2;
  if (process.argv.includes("--json")) printJson({ error: { code, message } });
  console.error(printable(`mazesheet: ${message}`));
}

async function main(): Promise<void> {
  const program = await programFor(process.argv[2], MAZESHEET_VERSION);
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
