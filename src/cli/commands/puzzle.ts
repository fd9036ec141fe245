import { type Command, Option } from "commander";
import { dealInto, drawBoard, drawBoards, type IntoOptions, markBoard } from "../../annotate/board.js";
import { noteText } from "../../basics/notes.js";
import { counted, listed } from "../../basics/words.js";
import { isWorkbook, openFile } from "../../formats/open.js";
import { checkBoard, hintFor } from "../../jobs/boards/coach.js";
import { type BoardOptions, generateBoards, MOST_BOARDS } from "../../jobs/boards/generate-boards.js";
import { describeAnswer, solveBoard, strayMarks } from "../../jobs/boards/solve-board.js";
import { bandOf } from "../../jobs/generate/ages.js";
import { addressesOn } from "../../map/drawn-board.js";
import type { KindId } from "../../puzzles/board.js";
import { KINDS } from "../../puzzles/index.js";
import type { PuzzleKind } from "../../puzzles/kind.js";
import { findBoard } from "../../read/find-board.js";
import type { Edits } from "../../sheet/edits.js";
import { BOARD_FORMATS, presentBoards } from "../board-output.js";
import { openInput } from "../input.js";
import {
  type AnimationFlags,
  addAnimationOptions,
  addExamples,
  addOutputOptions,
  addPlaceOptions,
  choice,
  numberFrom,
  type OutputFlags,
  type PlaceFlags,
  refuseUnused,
} from "../options.js";
import { addWorksheetOptions, printWorksheets, type WorksheetFlags, wantsWorksheets } from "../printing.js";
import { report } from "../report.js";
import { progress, startProgress } from "../terminal/progress.js";
import { placeOf } from "../trip-command.js";
import { isWorkbookName, needWorkbook } from "../workbook-file.js";

interface SolveFlags extends PlaceFlags, OutputFlags, AnimationFlags {
  readonly stars?: number;
  readonly explain?: boolean;
  readonly hint?: boolean;
  readonly check?: boolean;
  readonly force?: boolean;
}

interface GenerateFlags extends Partial<BoardOptions>, IntoOptions, WorksheetFlags {
  readonly into?: string;
}

const MANY_CELLS = 500_000;
const HELP: Record<KindId, { about: string; file: string; examples: readonly string[] }> = {
  x: {
    about: "Puzzle X: one X in each row and column, on white cells",
    file: "a workbook, a picture, or text with # for black and . for white",
    examples: ["x generate --size 12", "x generate --size 16 --difficulty hard --count 20 -o puzzles.xlsx"],
  },
  stars: {
    about: "Queens and Star Battle: stars in each row, column and region, that never touch",
    file: "a workbook, a screenshot, text with a letter for each cell's region, or a puzz.link address",
    examples: [
      "stars generate --size 9",
      "stars generate --size 10 --stars 2 --difficulty hard --count 20 -o puzzles.xlsx",
    ],
  },
};

export function register(program: Command, id: KindId): void {
  const [kind, help] = [KINDS[id], HELP[id]];
  const { sizes, usual, mark } = kind;
  const parent = program.command(id).description(`solve or generate ${help.about}`);
  const solve = addPlaceOptions(
    parent.command("solve").description("fill in a board, or say why it cannot be done"),
    "board",
  )
    .argument("<file>", `${help.file}; - for standard input`)
    .option("--explain", "give the reason for each step")
    .addOption(
      new Option("--hint", "give only the next step from the marks that are made").conflicts([
        "explain",
        "check",
        "output",
        "animate",
      ]),
    )
    .addOption(
      new Option("--check", "say only whether the marks so far are right").conflicts(["explain", "output", "animate"]),
    )
    .option("--force", "write the marks over text and formulas")
    .action((file: string, flags: SolveFlags) => runSolve(kind, file, flags));
  const generate = parent
    .command("generate")
    .description("deal boards that have exactly one answer")
    .option("--size <n>", `rows, and columns (default: ${usual.size})`, numberFrom("--size", sizes.least, sizes.most))
    .addOption(choice("--difficulty <grade>", `how hard it is (default: ${usual.difficulty})`, kind.difficulties))
    .option("--count <n>", "how many different boards", numberFrom("--count", 1, MOST_BOARDS))
    .option("--seed <text>", "the same seed gives the same boards (default: a new one)")
    .addOption(new Option("--into <file>", "draw one board in this workbook, at --range").conflicts("count"))
    .option("--range <B2>", "with --into: its top left cell, or the square to fill (default: the saved selection)")
    .option("--sheet <name>", "with --into: the sheet (default: the active one)")
    .option("--force", "with --into: draw over values, fills and borders")
    .action((flags: GenerateFlags) => runGenerate(kind, flags));
  const most = kind.mostStars(sizes.most);
  if (most > 1) {
    const about = `${mark.noun}s in each row, column and region`;
    solve.option("--stars <n>", `${about} (default: the fewest that give one answer)`, numberFrom("--stars", 1, 25));
    generate.option("--stars <n>", `${about} (default: it rises with the size)`, numberFrom("--stars", 1, most));
  }
  addExamples(
    addOutputOptions(addAnimationOptions(solve), BOARD_FORMATS),
    ["--explain", "--hint", "-o solved.xlsx"].map((flag) => `${id} solve puzzle.xlsx ${flag}`),
  );
  addExamples(
    addWorksheetOptions(addOutputOptions(generate, [...BOARD_FORMATS.filter((format) => format !== ".gif"), ".pdf"])),
    [
      ...help.examples,
      `${id} generate --into mine.xlsx --range B2 -o mine.xlsx`,
      `${id} generate --age 9 --count 30 -o class.pdf`,
    ],
  );
}

async function runSolve(kind: PuzzleKind, file: string, flags: SolveFlags): Promise<void> {
  // An address is no file's name, and is short enough to type.
  const source = /^https?:\/\/\S+\?/.test(file) ? await openFile(Buffer.from(file)) : await openInput(file, flags);
  const drawn = await findBoard(source, { ...flags, kind: kind.id });
  const { sheet, range, board } = drawn;
  const place = { sheet, range, ...(board.regions && { stars: board.quota }) };
  const heading = `${placeOf(drawn, source)}${board.regions ? `, with ${counted(board.quota, kind.mark.noun)} to a row` : ""}`;
  if (flags.hint || flags.check) {
    const advice = flags.hint ? { hint: hintFor(drawn) } : { check: checkBoard(drawn) };
    await presentBoards({ boards: [drawn], edits: () => [] }, flags);
    const { warnings } = drawn;
    const lines = [`${heading}: ${(advice.hint ?? advice.check).text}`];
    return report(flags, {
      json: { ...place, ...advice, warnings },
      lines,
      warnings,
      isNo: advice.check?.status === "wrong",
    });
  }
  const answer = solveBoard(drawn);
  const book = isWorkbook(source) ? source : undefined;
  const edits = (): Edits => (book ? markBoard(drawn, answer, flags.force) : drawBoard(drawn, answer));
  const replay = await presentBoards({ boards: [drawn], answer, book, edits }, flags);
  const { status, explanation, ...rest } = answer;
  const strays = status === "solved" ? addressesOn(drawn, strayMarks(drawn, answer.squares)) : [];
  const warnings = [
    ...[...drawn.notes, ...(replay?.notes ?? [])].map(noteText),
    ...(strays.length > 0
      ? [`The answer has no ${kind.mark.noun} at ${listed(strays, "or")}, though the board does.`]
      : []),
  ];
  report(flags, {
    replay,
    json: { status, ...place, ...rest, ...(flags.explain ? { explanation } : {}), warnings },
    lines: [...(flags.explain ? explanation : []), `${heading}: ${describeAnswer(answer)}`],
    warnings,
    isNo: status === "no-solution",
  });
}

async function runGenerate(kind: PuzzleKind, given: GenerateFlags): Promise<void> {
  const band = given.age === undefined ? undefined : bandOf(given.age);
  const flags = {
    ...kind.usual,
    ...(band && { size: kind.ageSizes[band.index], difficulty: band.difficulty }),
    ...given,
    kind: kind.id,
  };
  if (flags.into === undefined)
    refuseUnused(flags, ["range", "sheet", "force"], "goes with --into FILE. For a new board, give --size.");
  if (wantsWorksheets(flags)) return printWorksheets(flags, { ...flags, count: flags.count ?? 1 });
  if (flags.size ** 2 * (flags.count ?? 1) > MANY_CELLS || (flags.stars ?? flags.count ?? 1) > 1) await startProgress();
  progress("Dealing", 0.1);
  const book = flags.into === undefined ? undefined : needWorkbook(await openInput(flags.into), flags.into);
  const into = book && (await dealInto(book, { ...(band ? flags : given), kind: kind.id }));
  const dealt = into?.dealt ?? generateBoards(flags);
  const { seed, difficulty, boards } = dealt;
  await presentBoards({ boards, book, edits: () => into?.edits ?? drawBoards(dealt) }, flags);
  const { sheet, range, size, board, warnings } = boards[0];
  const extras = board.regions && { stars: board.quota, grade: difficulty };
  const listing = flags.json ? boards.map((drawn) => ({ sheet: drawn.sheet, rows: drawn.rows, ...extras })) : [];
  const changes = isWorkbookName(flags.output) ? into?.changes : undefined;
  const stars = extras ? `, with ${counted(board.quota, kind.mark.noun)} to a row,` : "";
  report(flags, {
    json: { seed, size, difficulty, sheet, range, boards: listing, changes, ...(into && { warnings }) },
    lines: [
      `Dealt ${counted(boards.length, `${difficulty} board`)} of ${size} x ${size}${stars} from seed ${seed}.`,
      ...(changes ?? []),
    ],
    warnings,
  });
}
