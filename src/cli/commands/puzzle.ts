import type { Command } from "commander";
import { dealInto, drawBoard, drawBoards, type IntoOptions, markBoard } from "../../annotate/board.js";
import { MazesheetError } from "../../basics/errors.js";
import { choiceOf, SWITCH } from "../../basics/kinds.js";
import type { Note } from "../../basics/notes.js";
import type { Options, OptionTable } from "../../basics/options.js";
import { counted, listed } from "../../basics/words.js";
import { isWorkbook, openFile } from "../../formats/open.js";
import { checkBoard, hintFor } from "../../jobs/boards/coach.js";
import { type BoardOptions, boardOptionsFor, generateBoards } from "../../jobs/boards/generate-boards.js";
import { describeAnswer, solveBoard, strayMarks } from "../../jobs/boards/solve-board.js";
import { bandOf } from "../../jobs/generate/ages.js";
import { AGE_OPTION, SEED_OPTION } from "../../jobs/generate/options.js";
import { pictureIn } from "../../jobs/routes/solve-picture.js";
import { addressesOn } from "../../map/drawn-board.js";
import type { KindId } from "../../puzzles/board.js";
import { KINDS } from "../../puzzles/index.js";
import { HINT_PARTS, type PuzzleKind } from "../../puzzles/kind.js";
import { FIND_BOARD_OPTIONS, findBoard } from "../../read/find-board.js";
import { AREA_OPTIONS } from "../../read/find-options.js";
import type { OverlaidMarks } from "../../render/board-overlay.js";
import type { Edits } from "../../sheet/edits.js";
import { BOARD_FORMATS, presentBoards } from "../board-output.js";
import { warningsOf } from "../flags.js";
import { openInput } from "../input.js";
import { addIntoOptions } from "../into-options.js";
import {
  type AnimationFlags,
  addAnimationOptions,
  addExamples,
  addOptions,
  addOutputOptions,
  ENCODING_OPTION,
  type OutputFlags,
  type PlaceFlags,
  wantsOverlay,
} from "../options.js";
import { addWorksheetOptions, printWorksheets, type WorksheetFlags, wantsWorksheets } from "../printing.js";
import { report } from "../report.js";
import { progress, startProgress } from "../terminal/progress.js";
import { placeOf } from "../trip-command.js";
import { isWorkbookName, needWorkbook } from "../workbook-file.js";

interface SolveFlags extends PlaceFlags, OutputFlags, AnimationFlags, Options<typeof ANSWER_OPTIONS> {
  readonly stars?: number;
}

interface GenerateFlags extends BoardOptions, IntoOptions, WorksheetFlags {
  readonly seed?: string;
  readonly into?: string;
}

const ANSWER_OPTIONS = {
  explain: { kind: SWITCH, help: "give the reason for each step" },
  hint: {
    kind: SWITCH,
    conflicts: ["explain", "check", "animate"],
    help: "give only the next step from the marks that are made",
  },
  stage: {
    kind: choiceOf(HINT_PARTS),
    placeholder: "part",
    needs: "hint",
    conflicts: ["overlay"],
    help: "give the hint only as far as this: where to look, why, or the move (default: move)",
  },
  check: {
    kind: SWITCH,
    conflicts: ["explain", "output", "animate"],
    help: "say only whether the marks so far are right",
  },
  overlay: {
    kind: SWITCH,
    conflicts: ["check", "animate"],
    help: "draw the answer or the hint on the picture that was read, with -o as .png, .jpg or .svg",
  },
  force: { kind: SWITCH, help: "write the marks over text and formulas" },
} as const satisfies OptionTable;

/** From this size, dealing takes long enough for a progress bar. */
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
  const kind = KINDS[id];
  const help = HELP[id];
  const parent = program.command(id).description(`solve or generate ${help.about}`);
  const dealing = boardOptionsFor(kind);
  const solve = parent
    .command("solve")
    .description("fill in a board, or say why it cannot be done")
    .argument("<file>", `${help.file}; - for standard input`)
    .action((file: string, flags: SolveFlags) => runSolve(kind, file, flags));
  const stars = { ...FIND_BOARD_OPTIONS.stars, isLibraryOnly: dealing.stars.isLibraryOnly };
  addOptions(solve, { ...AREA_OPTIONS, stars, ...ANSWER_OPTIONS }).option(...ENCODING_OPTION);
  const generate = parent
    .command("generate")
    .description("deal boards that have exactly one answer")
    .action((flags: GenerateFlags) => runGenerate(kind, flags));
  addOptions(generate, { ...dealing, ...SEED_OPTION, ...AGE_OPTION });
  addIntoOptions(generate, "draw one board in this workbook; --range may be its top left cell");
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
  const isOverlay = wantsOverlay(flags);
  if (flags.hint && flags.output !== undefined && !isOverlay)
    throw new MazesheetError(
      "bad-option",
      "A hint goes in a file only over a picture of the board. Add --overlay, or leave out -o.",
    );
  // An address is no file's name, and is short enough to type.
  const source = /^https?:\/\/\S+\?/.test(file) ? await openFile(Buffer.from(file)) : await openInput(file, flags);
  const drawn = await findBoard(source, { ...flags, kind: kind.id });
  const { sheet, range, board } = drawn;
  const place = { sheet, range, ...(kind.statesQuota && { stars: board.quota }) };
  const heading = `${placeOf(drawn, source)}${kind.statesQuota ? `, with ${counted(board.quota, kind.mark.noun)} to a row` : ""}`;
  const overlay = async (marks: OverlaidMarks): Promise<undefined> =>
    void (await (await import("../overlay.js")).writeMarks(flags.output as string, pictureIn(source), board, marks));
  if (flags.hint || flags.check) {
    const advice = flags.hint ? { hint: hintFor(drawn) } : { check: checkBoard(drawn) };
    const last = HINT_PARTS.indexOf(flags.stage ?? "move");
    const stages =
      advice.hint?.step.stages.filter(({ part }, at) => at === 0 || HINT_PARTS.indexOf(part) <= last) ?? [];
    const isMoveGiven = stages.at(-1)?.part === "move";
    if (isOverlay && advice.hint) await overlay({ ...advice.hint.step, mistakes: advice.hint.mistakes });
    else await presentBoards({ boards: [drawn], edits: () => [] }, flags);
    const warnings = warningsOf(drawn.notes);
    const more = advice.hint && !isMoveGiven ? [`For more, give --stage ${HINT_PARTS[last + 1]}.`] : [];
    const [first, ...rest] = advice.check ? [advice.check.text] : stages.map((stage) => stage.text);
    const lines = [`${heading}: ${first}`, ...rest, ...more];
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
  const replay = await (isOverlay
    ? overlay({ marks: answer.squares })
    : presentBoards({ boards: [drawn], answer, book, edits }, flags));
  const { status, explanation, ...rest } = answer;
  const strays = status === "solved" ? addressesOn(drawn, strayMarks(drawn, answer.squares)) : [];
  const text = `The answer has no ${kind.mark.noun} at ${listed(strays, "or")}, though the board does.`;
  const aboutStrays: Note[] = strays.length > 0 ? [{ code: "stray-marks", cells: strays, text }] : [];
  const warnings = warningsOf([...drawn.notes, ...(replay?.notes ?? []), ...aboutStrays]);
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
  if (wantsWorksheets(flags)) return printWorksheets(flags, { ...flags, count: flags.count ?? 1 });
  if (flags.size ** 2 * (flags.count ?? 1) > MANY_CELLS || (flags.stars ?? flags.count ?? 1) > 1) await startProgress();
  progress("Dealing", 0.1);
  const book = flags.into === undefined ? undefined : needWorkbook(await openInput(flags.into), flags.into);
  const into = book && (await dealInto(book, { ...(band ? flags : given), kind: kind.id }));
  const dealt = into?.dealt ?? generateBoards(flags);
  const { seed, difficulty, boards } = dealt;
  await presentBoards({ boards, book, edits: () => into?.edits ?? drawBoards(dealt) }, flags);
  const { sheet, range, size, board, notes } = boards[0];
  const warnings = warningsOf(notes);
  const extras = kind.statesQuota && { stars: board.quota, grade: difficulty };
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
