import { boardReplay } from "../annotate/replay.js";
import type { Replay } from "../annotate/replay-sheet.js";
import { MazesheetError } from "../basics/errors.js";
import { boardText } from "../formats/text/write-text.js";
import type { Workbook } from "../formats/xlsx/workbook.js";
import type { BoardAnswer } from "../jobs/boards/solve-board.js";
import type { DrawnBoard } from "../map/drawn-board.js";
import type { Square } from "../puzzles/board.js";
import { boardGif } from "../render/gif.js";
import { boardPicture as boardImage } from "../render/pictures.js";
import type { Edits } from "../sheet/edits.js";
import { outputFormat, writeOutput } from "./files.js";
import { type AnimationFlags, checkAnimation, type OutputFlags } from "./options.js";
import { writePicture } from "./picture-file.js";
import { animate } from "./terminal/animate.js";
import { boardPicture } from "./terminal/board-picture.js";
import { printPicture } from "./terminal/picture.js";
import { stopProgress } from "./terminal/progress.js";
import { writeText } from "./text-file.js";
import { saveWorkbook, WORKBOOK_FORMATS } from "./workbook-file.js";

export const BOARD_FORMATS = [".xlsx", ".svg", ".png", ".gif", ".txt", ".csv"] as const;

export interface BoardResult {
  readonly boards: readonly DrawnBoard[];
  /** Of the only board. */
  readonly answer?: BoardAnswer;
  /** The workbook that holds the board already. */
  readonly book?: Workbook;
  /** What makes the workbook. */
  edits(): Edits;
}

/** Writes the file that -o names, or else draws in the terminal. Returns the replay sheet, if it wrote one. */
export async function presentBoards(
  result: BoardResult,
  flags: OutputFlags & AnimationFlags,
): Promise<Replay | undefined> {
  const replay = flags.output === undefined ? undefined : await writeBoards(flags.output, result, flags);
  stopProgress();
  if (flags.output === undefined && !flags.json) await drawInTerminal(result, flags);
  return replay;
}

async function drawInTerminal(result: BoardResult, flags: AnimationFlags): Promise<void> {
  const { boards, answer } = result;
  if (answer && flags.animate) {
    const at = (position: number) => ({
      picture: boardPicture(boards[0], answer, position),
      caption: answer.explanation[position - 1] ?? "Looking for the first step.",
    });
    await animate({ length: answer.steps.length, leastSpeed: 1.5, at }, flags.speed);
  }
  for (const drawn of boards) {
    if (boards.length > 1) console.log(drawn.sheet);
    printPicture(boardPicture(drawn, answer));
  }
}

async function writeBoards(
  path: string,
  { boards, answer, book, edits }: BoardResult,
  flags: AnimationFlags,
): Promise<Replay | undefined> {
  const format = outputFormat(path, BOARD_FORMATS, WORKBOOK_FORMATS);
  checkAnimation(format, flags);
  const marks = answer?.squares.length ? answer.squares : undefined;
  if (format === ".svg" || format === ".png") {
    if (boards.length > 1)
      throw new MazesheetError("bad-option", `A ${format} file holds one board. For several, write .xlsx or .pdf.`);
    await writePicture(path, format, boardImage(boards[0], answer));
  } else if (format === ".txt" || format === ".csv") {
    const text = (shown?: readonly Square[]): string =>
      boards.map(({ board }) => boardText(board, shown, format === ".csv" ? "," : "")).join("\n");
    await writeText(path, text(marks), text);
  } else if (!answer || !flags.animate) {
    await saveWorkbook(path, book, edits());
  } else if (format === ".gif") {
    await writeOutput(
      path,
      await boardGif(boards[0], answer, flags.speed, await (await import("./canvas.js")).loadCanvases()),
    );
  } else {
    const replay = await boardReplay(boards[0], answer, book);
    await saveWorkbook(path, book, [...replay.edits, ...(book ? [] : edits())]);
    return replay;
  }
  return undefined;
}
