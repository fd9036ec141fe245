import type { Command } from "commander";
import { type CarveOptions, carve } from "../../annotate/carve-into.js";
import { batchesOf } from "../../basics/batches.js";
import { MazesheetError } from "../../basics/errors.js";
import { wholeFrom } from "../../basics/kinds.js";
import { pickSeed } from "../../basics/random.js";
import { bandOf } from "../../jobs/generate/ages.js";
import { suitsFitting } from "../../jobs/generate/fit/fit.js";
import type { GeneratedMaze } from "../../jobs/generate/generate.js";
import { generate } from "../../jobs/generate/generate.js";
import type { GenerateOptions } from "../../jobs/generate/options.js";
import { GENERATE_OPTIONS, sizeIn } from "../../jobs/generate/options.js";
import type { Theme } from "../../render/theme.js";
import { areaAt, checkFitsSheet } from "../../sheet/address.js";
import { addCarvingOptions } from "../carving-options.js";
import { warningsOf } from "../flags.js";
import { maskInput, openInput } from "../input.js";
import { addIntoOptions } from "../into-options.js";
import { addLiveOption, type LiveFlag } from "../live-option.js";
import { checkMazeOutput, MAZE_FORMATS, presentMaze } from "../maze-output.js";
import type { MazeResult } from "../maze-result.js";
import type { EncodingFlag } from "../options.js";
import { addAnimationOptions, addExamples, addOptions, addOutputOptions, refuseUnused } from "../options.js";
import { addWorksheetOptions, printWorksheets, type WorksheetFlags, wantsWorksheets } from "../printing.js";
import { report } from "../report.js";
import { progress, startProgress } from "../terminal/progress.js";
import { isWorkbookName, needWorkbook } from "../workbook-file.js";

interface GenerateFlags extends GenerateOptions, CarveOptions, EncodingFlag, LiveFlag, Omit<WorksheetFlags, "seed"> {
  readonly seed?: string;
  readonly into?: string;
  readonly count?: number;
}

type Carved = MazeResult & { drawn: GeneratedMaze; changes?: readonly string[] };

/** From this size, carving takes long enough for a progress bar. */
const MANY_CELLS = 500_000;
const MOST_WORKSHEETS = 1000;
/** It gives rooms enough for a silhouette to show well. */
const THEME_AGE = 12;

export function register(program: Command): void {
  const command = addCarvingOptions(program.command("generate").description("carve a maze"), GENERATE_OPTIONS);
  addIntoOptions(command, "carve into this workbook, at --range").action(run);
  addOptions(command, {
    count: {
      kind: wholeFrom(1, MOST_WORKSHEETS),
      placeholder: "n",
      help: "with -o FILE.pdf, a different maze for each of so many pupils",
    },
  });
  addExamples(
    addWorksheetOptions(addOutputOptions(addLiveOption(addAnimationOptions(command)), [...MAZE_FORMATS, ".pdf"])),
    [
      "generate --animate",
      "generate --size 20x30 --style blocks --seed monday -o maze.xlsx",
      "generate --shape circle --size 12 -o round.svg",
      "generate --mask ANNA --shape hex -o anna.png",
      "generate --into maze.xlsx --range BO2:CR21 -o maze.xlsx",
      "generate --age 7 --count 30 --theme sea -o class.pdf",
      'generate --message "Happy birthday" -o card.png',
      "generate --size 10x15 --live -o live.xlsx",
      "generate --weave -o weave.svg",
    ],
  );
}

async function run(given: GenerateFlags & { mask?: string }, command: Command): Promise<void> {
  // A theme chooses the shape, unless the user has.
  const shape = given.theme && command.getOptionValueSource("shape") === "default" ? undefined : given.shape;
  const flags = { ...given, shape, mask: given.mask === undefined ? undefined : await maskInput(given.mask, given) };
  const theme =
    flags.theme === undefined ? undefined : await (await import("../theme-input.js")).themeInput(flags.theme);
  if (wantsWorksheets(flags)) {
    refuseUnused(flags, ["live"], "adds a sheet to a workbook, and worksheets are a PDF. Leave it out.");
    return printWorksheets(flags, { ...flags, ...sizeIn(flags.size), kind: "mazes", count: flags.count ?? 1 }, theme);
  }
  refuseUnused(flags, ["count"], "is for worksheets. Add -o FILE.pdf.");
  if (!theme && (flags.size ?? flags.into ?? flags.difficulty) !== undefined)
    refuseUnused(flags, ["age"], "only sets the size here, and another option has set that. Leave one out.");
  checkMazeOutput(flags);
  if (
    flags.message !== undefined &&
    !(flags.output === undefined ? flags.json : /\.(xl..|o[dt]s|svg|png)$/i.test(flags.output))
  )
    throw new MazesheetError(
      "bad-option",
      "A message shows in a workbook, in a picture or on paper. End the name after -o with .xlsx, .png, .svg or .pdf.",
    );
  const { errand, ...themed } = theme ? await turnIn(theme, flags) : {};
  const themedFlags = { ...flags, ...themed };
  const result = {
    errand,
    ...(await (flags.into === undefined ? fresh(themedFlags) : carved(flags.into, themedFlags))),
  };
  const { seed, algorithm, sheet, range, walls, start, ends, reading } = result.drawn;
  const { letters, maze } = result.drawn.placed;
  const written = await presentMaze({ ...result, recording: result.drawn.recording }, flags);
  const changes = isWorkbookName(flags.output) ? result.changes : undefined;
  const warnings = warningsOf([...result.drawn.notes, ...written.notes]);
  report(flags, {
    json: {
      seed,
      algorithm,
      shape: themedFlags.shape,
      sheet,
      range,
      walls,
      start,
      end: ends[0],
      letters: letters && maze.grid.shape !== "circle" ? batchesOf(letters, maze.grid.columns) : undefined,
      changes,
      warnings,
    },
    lines: [
      `${reading} It ${themedFlags.shape === "square" ? `fills ${range}, and ` : ""}runs from ${start} to ${ends[0]}.`,
      ...(changes ?? []),
    ],
    warnings,
    replay: written.replay,
    live: written.live,
  });
}

/** The seed picks one of a theme's scenes. */
async function turnIn(
  theme: Theme,
  flags: GenerateFlags,
): Promise<Partial<GenerateFlags> & Pick<MazeResult, "errand">> {
  const { seed = pickSeed(), age = flags.difficulty ? undefined : THEME_AGE } = flags;
  const [{ shape: picture, errand } = {}] = (await import("../../render/theme.js")).scenesInOrder(theme, seed);
  // Cells of a sheet, and letters in a terminal, are square.
  const isFitted = picture && /\.(svg|png|gif|json)$/i.test(flags.output ?? "") && !flags.into && suitsFitting(flags);
  const { shape = isFitted ? "fitted" : "square" } = flags;
  const isShaped =
    shape === "fitted" || (shape !== "circle" && flags.message === undefined && bandOf(age ?? THEME_AGE).index > 0);
  const mask = flags.mask ?? (isShaped ? picture : undefined);
  return {
    seed,
    age,
    shape,
    mask,
    errand: errand && { ...errand, shape: typeof mask === "string" ? undefined : mask },
    isTopToBottom: true,
  };
}

async function fresh(flags: GenerateFlags): Promise<Carved> {
  const { rows = 1, columns = 1 } = sizeIn(flags.size) ?? {};
  const [height, width] = [rows, columns].map((rooms) => (flags.style === "blocks" ? 2 * rooms + 1 : rooms));
  if (isWorkbookName(flags.output)) checkFitsSheet(areaAt({ row: 1, column: 1 }, height, width));
  if (height * width > MANY_CELLS) await startProgress();
  progress("Carving", 0.1);
  return { drawn: generate({ ...flags, record: flags.animate }) };
}

async function carved(file: string, flags: GenerateFlags): Promise<Carved> {
  refuseUnused(
    flags,
    ["size"],
    "does not go with --into, which takes its size from the cells to fill. Give --range, like B2:AE21.",
  );
  const book = needWorkbook(await openInput(file), file);
  const { maze, edits, changes } = await carve(book, { ...flags, record: flags.animate });
  return { drawn: maze, book, edits, changes };
}
