import type { Command } from "commander";
import { MazesheetError } from "../../errors.js";
import { GRADES } from "../../maze/difficulty.js";
import { END_PLACINGS } from "../../maze/end-placing.js";
import { GENERATOR_NAMES } from "../../maze/generators/index.js";
import { SHAPES } from "../../maze/grid.js";
import { areaAt } from "../../sheet/address.js";
import { checkFitsSheet } from "../../sheet/draw/maze.js";
import { WALL_STYLES } from "../../sheet/drawn-maze.js";
import { type CarveOptions, carveInto } from "../../sheet/jobs/carve-into.js";
import { type GeneratedMaze, generate } from "../../sheet/jobs/generate.js";
import { maskInput, openInput } from "../input.js";
import { checkMazeOutput, MAZE_FORMATS, type MazeResult, presentMaze } from "../maze-output.js";
import {
  type AnimationFlags,
  addAnimationOptions,
  addExamples,
  addOutputOptions,
  choice,
  numberFrom,
  type OutputFlags,
} from "../options.js";
import { report } from "../report.js";
import { progress, startProgress } from "../terminal/progress.js";
import { needWorkbook } from "../workbook-file.js";

interface GenerateFlags extends Partial<CarveOptions>, OutputFlags, AnimationFlags {
  readonly size?: { rows: number; columns: number };
  readonly into?: string;
}

const MANY_ROOMS = 500_000;

export function register(program: Command): void {
  const command = program
    .command("generate")
    .description("carve a maze")
    .option("--size <ROWSxCOLUMNS>", "in rooms; for a circle, the number of rings (default: 10x18)", parseSize)
    .option("--into <file>", "carve into this workbook, at --range")
    .option("--range <B2:AE21>", "the cells to fill, with --into")
    .option("--sheet <name>", "the sheet to carve, with --into (default: the active one)")
    .option("--force", "carve over cells that hold values")
    .addOption(choice("--style <style>", "how walls are drawn", WALL_STYLES).default("borders"))
    .addOption(choice("--algorithm <name>", "how to carve", GENERATOR_NAMES).default("backtracker"))
    .addOption(choice("--shape <shape>", "of the cells", SHAPES).default("square"))
    .option("--mask <word or file>", "a word, picture or drawn sheet for the maze to fill")
    .addOption(
      choice("--ends <where>", "at opposite sides, or on the edge cells farthest apart", END_PLACINGS).default(
        "opposite",
      ),
    )
    .option("--start <cell>", "put the start here")
    .option("--end <cell>", "put the end here")
    .addOption(choice("--difficulty <grade>", "aim for this grade; without --size it sets the size", GRADES))
    .option("--seed <text>", "the same seed gives the same maze (default: a new one)")
    .option("--braid <0..1>", "open this share of the dead ends, which makes loops", numberFrom("--braid", 0, 1, "any"))
    .action(run);
  addExamples(addOutputOptions(addAnimationOptions(command), MAZE_FORMATS), [
    "generate --animate",
    "generate --size 20x30 --style blocks --seed monday -o maze.xlsx",
    "generate --shape circle --size 12 -o round.svg",
    "generate --mask ANNA --shape hex -o anna.png",
    "generate --into book.xlsx --range B2:AE21 -o book.xlsx",
  ]);
}

export function parseSize(text: string): { rows: number; columns: number } {
  const [, rows, columns = rows] = /^\s*(\d+)\s*(?:[x×*,]\s*(\d+)\s*)?$/i.exec(text) ?? [];
  if (rows !== undefined) return { rows: Number(rows), columns: Number(columns) };
  throw new MazesheetError("bad-option", `--size takes rows and columns, like 15x25, not "${text}".`);
}

async function run(given: GenerateFlags & { mask?: string }): Promise<void> {
  checkMazeOutput(given);
  const flags = { ...given, mask: given.mask === undefined ? undefined : await maskInput(given.mask) };
  const result = await (flags.into === undefined ? fresh(flags) : carved(flags.into, flags));
  const { seed, algorithm, sheet, range, walls, start, ends, reading } = result.drawn;
  const written = await presentMaze({ ...result, run: result.drawn.run }, flags);
  const warnings = [...result.drawn.warnings, ...written.warnings];
  report(flags, {
    replay: written.replay,
    json: { seed, algorithm, shape: flags.shape, sheet, range, walls, start, end: ends[0], warnings },
    lines: [`${reading} It ${flags.shape === "square" ? `fills ${range}, and ` : ""}runs from ${start} to ${ends[0]}.`],
    warnings,
  });
}

async function fresh(flags: GenerateFlags): Promise<MazeResult & { drawn: GeneratedMaze }> {
  if (flags.range !== undefined || flags.sheet !== undefined) {
    throw new MazesheetError("bad-option", "--range and --sheet go with --into FILE. For a new maze, give --size.");
  }
  const { rows = 0, columns = 0 } = flags.size ?? {};
  const [height, width] = [rows, columns].map((rooms) => (flags.style === "blocks" ? 2 * rooms + 1 : rooms));
  if (/\.xl..$/i.test(flags.output ?? "") && rows * columns > 0)
    checkFitsSheet(areaAt({ row: 1, column: 1 }, height, width));
  if (height * width > MANY_ROOMS) await startProgress();
  progress("Carving", 0.1);
  return { drawn: generate({ ...flags, ...flags.size, record: flags.animate }) };
}

async function carved(file: string, flags: GenerateFlags): Promise<MazeResult & { drawn: GeneratedMaze }> {
  if (flags.range === undefined || flags.size) {
    throw new MazesheetError(
      "bad-option",
      "--into takes its size from the cells to fill. Give --range, like B2:AE21, and no --size.",
    );
  }
  const book = needWorkbook(await openInput(file), file);
  const { maze, edits } = await carveInto(book, { ...flags, range: flags.range, record: flags.animate });
  return { drawn: maze, book, edits };
}
