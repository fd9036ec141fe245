import { dirname, resolve } from "node:path";
import type { Command } from "commander";
import { MazesheetError } from "../../basics/errors.js";
import { choiceOf, listOf, wholeFrom } from "../../basics/kinds.js";
import type { Options } from "../../basics/options.js";
import { decodeText } from "../../formats/text/decode.js";
import { boardOptionsFor } from "../../jobs/boards/generate-boards.js";
import { AGE_OPTION, CARVING_OPTIONS, SEED_OPTION, sizeIn } from "../../jobs/generate/options.js";
import type { Book } from "../../map/book.js";
import { CARVED_SHAPES, type CarvedShape, SHAPES } from "../../maze/grid.js";
import { parseBookFile } from "../../print/book-file.js";
import { COVER_OPTIONS, MOST_PUZZLES, PAGE_OPTIONS } from "../../print/options.js";
import { planBook } from "../../print/plan.js";
import {
  type BookFile,
  type FilesSection,
  type MazeSection,
  type OwnSection,
  type Section,
  type TextPage,
  textPageOf,
} from "../../print/spec.js";
import { KIND_IDS } from "../../puzzles/board.js";
import { KINDS } from "../../puzzles/index.js";
import { findBoard } from "../../read/find-board.js";
import { findMazes } from "../../read/find-maze.js";
import { addCarvingOptions, type CarvingFlags } from "../carving-options.js";
import { outputFormat } from "../files.js";
import { isFileName, maskInput, opened, openInput } from "../input.js";
import { addExamples, addOptions, addOutputOptions, type EncodingFlag, gather, refuseUnused } from "../options.js";
import { addPrintOptions, type PrintFlags, print } from "../printing.js";
import { themeInput } from "../theme-input.js";

interface BookFlags extends PrintFlags, CarvingFlags, Options<typeof PAGE_OPTIONS & typeof COVER_OPTIONS> {
  readonly front?: readonly string[];
  readonly back?: readonly string[];
  readonly mazes?: number;
  readonly x?: number;
  readonly xSize?: number;
  readonly stars?: number;
  readonly starsSize?: number;
  readonly shape?: readonly (CarvedShape | "all")[];
  readonly addMaze?: readonly string[];
  readonly addX?: readonly string[];
  readonly addStars?: readonly string[];
  readonly dryRun?: boolean;
}

const USUAL_MAZES = 40;
const COUNT = wholeFrom(0, MOST_PUZZLES);

export function register(program: Command): void {
  const command = program
    .command("book")
    .description("make a print-ready puzzle book")
    .argument("[book.json]", "a file that describes the book's sections")
    .action(run);
  addOptions(command, {
    mazes: {
      kind: COUNT,
      placeholder: "n",
      help: `how many mazes (default: ${USUAL_MAZES}, if nothing else is asked for)`,
    },
    shape: {
      kind: listOf(choiceOf([...CARVED_SHAPES, "all"])),
      placeholder: "shape",
      repeats: true,
      help: `${CARVED_SHAPES.join(", ")}, or all for the first four; several take turns`,
    },
  }).option("--add-maze <file>", "add the mazes of a file of your own; may repeat", gather);
  for (const kind of Object.values(KINDS)) {
    const { id, noun, bookSizes } = kind;
    const help = `their size (default: it rises from ${bookSizes.easy} to ${bookSizes.expert})`;
    addOptions(command, {
      [id]: { kind: COUNT, placeholder: "n", help: `how many ${noun}s` },
      [`${id}Size`]: { ...boardOptionsFor(kind).size, help },
    }).option(`--add-${id} <file>`, `add a ${noun} of your own; may repeat`, gather);
  }
  addCarvingOptions(command, {
    ...CARVING_OPTIONS,
    size: { ...CARVING_OPTIONS.size, help: "of the mazes, in rooms (default: it rises with the grade)" },
    difficulty: { ...CARVING_OPTIONS.difficulty, help: "this grade alone (default: all four)" },
    ...SEED_OPTION,
    ...AGE_OPTION,
  });
  addOptions(addPrintOptions(command).optionsGroup("Pages:"), PAGE_OPTIONS)
    .option("--no-certificate", "leave the certificate out")
    .option(
      "--front <file>",
      'a text file to set before the puzzles, whose first line may be "# Title"; may repeat',
      gather,
    )
    .option("--back <file>", "the same, after the answers", gather)
    .optionsGroup("Cover:")
    .option("--cover <file.pdf>", "also write the wrap-around cover");
  addOptions(command, COVER_OPTIONS)
    .optionsGroup("Options:")
    .option("--dry-run", "give the page count, and write nothing");
  addExamples(addOutputOptions(command, [".pdf"]), [
    'book --mazes 100 --x 100 --trim 8.5x11 --title "Rainy Day Puzzles" -o book.pdf',
    "book --theme space --age 7 --pages 100 --copyright --cover cover.pdf -o book.pdf",
    "book --mazes 60 --shape all --trim 6x9 --dry-run",
    "book --theme sea,space --mazes 48 --pictures art --picture-format png",
    "book book.json -o book.pdf",
  ]);
}

async function run(path: string | undefined, flags: BookFlags, command: Command): Promise<void> {
  if ((flags.output ?? flags.pictures) === undefined && !flags.dryRun)
    throw new MazesheetError(
      "bad-option",
      "Give -o FILE.pdf, --pictures FOLDER, or --dry-run for the page count alone.",
    );
  for (const name of [flags.output, flags.cover]) if (name !== undefined) outputFormat(name, [".pdf"]);
  if (flags.blurb !== undefined && flags.cover === undefined)
    throw new MazesheetError("bad-option", "A blurb goes on the cover. Add --cover FILE.pdf.");
  const file =
    path === undefined
      ? undefined
      : await opened(path, flags, async (bytes) => parseBookFile(decodeText(bytes, flags.encoding)));
  const besideFile = (name: string): string => resolve(dirname(path ?? ""), name);
  const typed = Object.entries(flags).filter(([name]) => command.getOptionValueSource(name) === "cli");
  const asked = sectionsOf(flags, file === undefined);
  checkAreUsed(Object.fromEntries(typed), asked);
  const sections = [
    ...(await resolved(file?.sections ?? [], besideFile, flags)),
    ...(await resolved(asked, String, flags)),
  ];
  const font = flags.font ?? (file?.font && besideFile(file.font));
  const [front, back] = await Promise.all(
    (["front", "back"] as const).map(async (end) => [
      ...(file?.[end] ?? []),
      ...(await Promise.all((flags[end] ?? []).map((name) => textPageIn(name, flags)))),
    ]),
  );
  const theme =
    flags.theme === undefined
      ? file?.theme && (await themeInput(file.theme, besideFile))
      : await themeInput(flags.theme);
  const options = { ...file, ...flags, front, back, theme: theme || undefined, sections };
  await print(
    {
      ...flags,
      font,
      ...(flags.dryRun && { output: undefined, cover: undefined, pictures: undefined, pictureFormat: undefined }),
    },
    options.theme,
    (typeface, onProgress) => planBook(options, typeface, onProgress),
  );
}

function textPageIn(path: string, flags: EncodingFlag): Promise<TextPage> {
  return opened(path, flags, async (bytes) => textPageOf(decodeText(bytes, flags.encoding)));
}

/** The options that describe puzzles apply only to those that a flag asks for, and not to a book file's. */
function checkAreUsed(typed: BookFlags, sections: BookFile["sections"]): void {
  const kinds = sections.flatMap((section) => ("count" in section && section.count > 0 ? section.kind : []));
  const ofMazes = ["size", "shape", "mask", "style", "algorithm", "braid", "ends", "weave", "message"] as const;
  if (!kinds.includes("mazes")) refuseUnused(typed, ofMazes, "is for the mazes that --mazes asks for. Add --mazes N.");
  for (const kind of KIND_IDS.filter((id) => !kinds.includes(id)))
    refuseUnused(typed, [`${kind}Size`], `is for the boards that --${kind} asks for. Add --${kind} N.`);
  if (kinds.length === 0)
    refuseUnused(typed, ["difficulty"], "is for the puzzles that --mazes, --x and --stars ask for. Add one of those.");
}

function sectionsOf(flags: BookFlags, needsSome: boolean): BookFile["sections"] {
  const { x, stars, addMaze, addX, addStars, size, shape, mask, style, algorithm, braid, ends, difficulty } = flags;
  const count =
    flags.mazes ?? (needsSome && (x ?? stars ?? addMaze ?? addX ?? addStars) === undefined ? USUAL_MAZES : 0);
  const mazes = {
    kind: "mazes",
    count,
    ...sizeIn(size),
    shape: shape?.flatMap((name) => (name === "all" ? SHAPES : name)),
    mask,
    style,
    algorithm,
    braid,
    ends,
    difficulty,
    weave: flags.weave,
    message: flags.message,
  } satisfies MazeSection;
  return [
    mazes,
    ...KIND_IDS.map((kind) => ({ kind, count: flags[kind] ?? 0, size: flags[`${kind}Size`], difficulty })),
    {
      kind: "own",
      title: count || x || stars ? "More puzzles" : undefined,
      mazes: addMaze,
      boards: addX,
      stars: addStars,
    },
  ];
}

/** Reads the files that sections name. */
async function resolved(
  sections: BookFile["sections"],
  pathOf: (name: string) => string,
  flags: EncodingFlag,
): Promise<Section[]> {
  const all: Section[] = [];
  for (const section of sections) {
    if (section.kind === "own") all.push(await ownSection(section, (name) => openInput(pathOf(name), flags)));
    else if (section.kind !== "mazes" || section.mask === undefined) all.push(section);
    else
      all.push({
        ...section,
        mask: await maskInput(isFileName(section.mask) ? pathOf(section.mask) : section.mask, flags),
      });
  }
  return all;
}

async function ownSection(
  { title, mazes = [], boards = [], stars = [] }: FilesSection,
  open: (name: string) => Promise<Book>,
): Promise<OwnSection> {
  const puzzles: OwnSection["puzzles"][number][] = [];
  for (const name of mazes) {
    for (const puzzle of await findMazes(await open(name)))
      puzzles.push({ name: `${name}, ${puzzle.sheet}!${puzzle.range}`, puzzle });
  }
  for (const kind of KIND_IDS)
    for (const name of { x: boards, stars }[kind])
      puzzles.push({ name, puzzle: await findBoard(await open(name), { kind }) });
  return { kind: "own", title, puzzles };
}
