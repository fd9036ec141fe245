import type { Command } from "commander";
import { faultColor, markCells } from "../../annotate/trail.js";
import { MazesheetError } from "../../basics/errors.js";
import { isWorkbook } from "../../formats/open.js";
import { describeReach, REACH_OPTIONS, type ReachOptions, reachIn } from "../../jobs/levels/reach.js";
import { MAP_OPTIONS } from "../../read/find-options.js";
import { outputFormat } from "../files.js";
import { warningsOf } from "../flags.js";
import { addMazeOptions, openInput } from "../input.js";
import { presentMaze } from "../maze-output.js";
import {
  addExamples,
  addOptionGroup,
  addOptions,
  addOutputOptions,
  type EncodingFlag,
  type OutputFlags,
} from "../options.js";
import { report } from "../report.js";
import { placeOf } from "../trip-command.js";
import { isWorkbookName, WORKBOOK_FORMATS } from "../workbook-file.js";

const FORMATS = [".xlsx", ".png", ".svg"];

export function register(program: Command): void {
  const command = addMazeOptions(
    program.command("check").description("find the pellets, keys and exits that cannot be reached"),
  ).action(run);
  addOutputOptions(addOptions(command, REACH_OPTIONS), FORMATS);
  addOptionGroup(command, "Map rules:", MAP_OPTIONS);
  addExamples(command, [
    "check levels.xlsx --all",
    "check level.xlsx --reach Pellet -o marked.xlsx",
    "check level.txt --reach '*' --door A=a --door B=b",
  ]);
}

async function run(file: string, flags: ReachOptions & OutputFlags & EncodingFlag): Promise<void> {
  if (flags.output !== undefined) outputFormat(flags.output, FORMATS, WORKBOOK_FORMATS);
  const book = await openInput(file, flags);
  const { levels, unreachable, notes } = await reachIn(book, flags);
  if (levels.length > 1 && flags.output !== undefined && !(isWorkbook(book) && isWorkbookName(flags.output)))
    throw new MazesheetError(
      "bad-option",
      "Several levels can be marked only in their own workbook. Leave out --all or -o.",
    );
  const [{ maze: drawn, cells }] = levels;
  const lost = new Set(cells);
  const color = faultColor(drawn);
  const result = {
    drawn,
    heat: (cell: number) => (lost.has(cell) ? color : undefined),
    book: isWorkbook(book) ? book : undefined,
    edits: levels.flatMap((level) => markCells(level.maze, level.cells)),
  };
  const written = flags.all && flags.output === undefined ? { notes: [] } : await presentMaze(result, flags);
  const warnings = warningsOf([...notes, ...written.notes]);
  const shown = levels.map(({ sheet, range, start, sought, unreachable: own }) => ({
    sheet,
    range,
    start,
    sought,
    unreachable: own,
  }));
  report(flags, {
    json: { ...(flags.all ? { levels: shown } : shown[0]), unreachable, warnings },
    lines: levels.flatMap((level) => [`${placeOf(level.maze, book)}: ${level.maze.reading}`, ...describeReach(level)]),
    warnings,
    isNo: unreachable.length > 0,
  });
}
