import type { Command } from "commander";
import { clearTrail } from "../../annotate/trail.js";
import { listSheets } from "../../map/book.js";
import { openInput } from "../input.js";
import { presentMaze } from "../maze-output.js";
import { addExamples, JSON_OPTION, type OutputFlags, type PlaceFlags } from "../options.js";
import { report } from "../report.js";
import { needWorkbook, saveWorkbook } from "../workbook-file.js";

export function register(program: Command): void {
  const command = program
    .command("clear")
    .description("take our trail off, giving each cell back the fill that it had")
    .argument("<file>", "a workbook")
    .option("--sheet <name>", "only this sheet (default: all)")
    .requiredOption("-o, --output <file>", "where to write; it may be the same file")
    .option(...JSON_OPTION)
    .action(async (file: string, flags: OutputFlags & PlaceFlags & { output: string }) => {
      const cleared = await clear(file, flags);
      report(flags, {
        json: { cleared },
        lines: [cleared.length > 0 ? `Took the trail off ${listSheets(cleared)}.` : "There was no trail to take off."],
      });
    });
  addExamples(command, ["clear walked.xlsx -o clean.xlsx"]);
}

/** Returns the sheets that it changed. */
async function clear(file: string, flags: PlaceFlags & { output: string }): Promise<string[]> {
  const book = await openInput(file);
  if (book.maze) {
    await presentMaze({ drawn: book.maze }, flags);
    return [book.maze.sheet];
  }
  const edits = await clearTrail(book, flags);
  await saveWorkbook(flags.output, needWorkbook(book, file), edits);
  return edits.map(({ sheet }) => sheet);
}
