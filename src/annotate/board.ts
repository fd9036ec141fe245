import { BLACK, inkOn } from "../basics/colors.js";
import { MazesheetError } from "../basics/errors.js";
import { byGiving } from "../basics/notes.js";
import type { Options } from "../basics/options.js";
import { listed } from "../basics/words.js";
import { type BoardOptions, type GeneratedBoards, generateBoards } from "../jobs/boards/generate-boards.js";
import type { BoardAnswer } from "../jobs/boards/solve-board.js";
import { type Book, sheetsToSearch } from "../map/book.js";
import { addressesOn, type DrawnBoard, drawnBoard } from "../map/drawn-board.js";
import { type Board, cellOf, cellSetOf, edgesOf, type Square } from "../puzzles/board.js";
import { KINDS, kindOf } from "../puzzles/index.js";
import {
  areaAt,
  checkFitsSheet,
  heightOf,
  parseRange,
  rangeOf,
  type Spot,
  topLeft,
  widthOf,
} from "../sheet/address.js";
import { type CellChange, type CellsEdit, type Edit, type Edits, type Format, textEdit } from "../sheet/edits.js";
import { sealEdit } from "../sheet/seal.js";
import type { Pen } from "../sheet/style.js";
import { checkEdits } from "./board-checks.js";
import { boardFill } from "./colors.js";
import { checkIsFree } from "./free-cells.js";
import type { INTO_OPTIONS } from "./into-options.js";
import { squarePaper } from "./maze.js";
import { squareCells } from "./square-cells.js";

/** The side of a cell, which is large enough to type in. */
export const BOARD_PIXELS = 28;
const GRID_PEN: Pen = { weight: "thin", color: 0x808080 };
const EDGE_PEN: Pen = { weight: "thick", color: BLACK };
const MARK_FORMAT: Format = { font: { bold: true }, align: "center" };
const TITLE: Format = { font: { bold: true, size: 14 } };

/**
 * Writes an answer's marks into the board. Those already there stay as they are, and so do the labels of regions.
 * Unless forced, it refuses to write over anything else.
 */
export function markBoard(drawn: DrawnBoard, answer: BoardAnswer, force = false): Edits {
  const { sheet, area, board } = drawn;
  if (answer.squares.length === 0) return [];
  const cells = force ? [] : writingUnder(drawn, answer);
  if (cells.length > 0) {
    const text = `The answer's marks would replace the text or formulas in ${listed(cells)}. Clear those cells first.`;
    const remedies = [{ action: "or write over them", options: { force: true } }];
    throw new MazesheetError("would-overwrite", text, { cells, remedies });
  }
  const marks = cellSetOf(board, answer.squares);
  const given = cellSetOf(board, board.given);
  const { symbol } = kindOf(board).mark;
  const changeAt = (row: number, column: number): CellChange | undefined => {
    const cell = cellOf(board, { row: row - area.top, column: column - area.left });
    const label = board.labels?.[cell] ?? "";
    return marks.has(cell) && !given.has(cell) ? { value: label + symbol, format: MARK_FORMAT } : undefined;
  };
  return [{ op: "cells", sheet, area, changeAt }];
}

/** @internal The addresses where a mark of the answer would replace something that the user wrote. */
export function writingUnder(drawn: DrawnBoard, answer: BoardAnswer): string[] {
  const { board } = drawn;
  const written = cellSetOf(board, board.written ?? []);
  return addressesOn(
    drawn,
    answer.squares.filter((square) => written.has(cellOf(board, square))),
  );
}

/** Draws a board over whatever is there, with some marks or else its given ones. */
export function boardEdit(sheet: string, origin: Spot, board: Board, marks = board.given): CellsEdit {
  const { size, white, regions } = board;
  const marked = cellSetOf(board, marks);
  const { symbol } = kindOf(board).mark;
  const formats = new Map<number, Format>();
  const formatAt = (square: Square, cell: number): Format => {
    const fill = boardFill(board, cell);
    const edges = regions ? edgesOf(board, square) : undefined;
    const key = fill * 16 + (edges?.reduce((sum, isEdge) => 2 * sum + Number(isEdge), 0) ?? 0);
    if (!formats.has(key)) {
      const borders = [0, 1, 2, 3].map((side) => (edges?.[side] ? EDGE_PEN : GRID_PEN));
      const font = { bold: true, size: 14, ...(regions && { color: inkOn(fill) }) };
      formats.set(key, white[cell] ? { borders, fill, font, align: "center" } : { borders, fill });
    }
    return formats.get(key) as Format;
  };
  const changeAt = (sheetRow: number, sheetColumn: number): CellChange => {
    const square = { row: sheetRow - origin.row, column: sheetColumn - origin.column };
    const cell = cellOf(board, square);
    return { value: white[cell] && marked.has(cell) ? symbol : null, format: formatAt(square, cell) };
  };
  return { op: "cells", sheet, area: areaAt(origin, size, size), changeAt };
}

/** @internal A board on a new sheet, with its answer if it has one. */
export function drawBoard({ sheet, area, board }: DrawnBoard, { squares }: BoardAnswer): Edits {
  const marks = squares.length > 0 ? squares : board.given;
  return [
    { op: "add-sheet", sheet },
    boardEdit(sheet, topLeft(area), board, marks),
    ...squarePaper(sheet, area, BOARD_PIXELS),
  ];
}

function answerTo({ board, area }: DrawnBoard): readonly Square[] {
  const solution = kindOf(board).answer(board, topLeft(area));
  if (solution.status === "solved") return solution.marks;
  throw new MazesheetError("bad-board", "A board that is drawn for playing must have exactly one answer.");
}

/** A sheet for each board, which checks the marks as they are typed, and a last sheet of answers. */
export function drawBoards({ boards, seed, difficulty }: GeneratedBoards): Edits {
  const answers = boards.map(answerTo);
  const puzzles = boards.flatMap(({ sheet, area, board, size }, index): Edit[] => {
    const kind = kindOf(board);
    const typing = kind.howToType ? [`${kind.howToType} A ${kind.mark.noun} that clashes turns red.`] : [];
    const lines = [...kind.rules(board.quota).split(/(?<=\.) /), ...typing];
    const lineAt = (row: number, text: string, format: Format): Edit =>
      textEdit(sheet, { row, column: area.left }, text, format);
    return [
      { op: "add-sheet", sheet },
      lineAt(0, `${boards.length > 1 ? sheet : kind.titleOf(board)}: ${size} x ${size}, ${difficulty}`, TITLE),
      // One line fits above the board, and the rest go under the seed.
      ...lines.map((text, line) => lineAt(line === 0 ? 1 : area.bottom + 3 + line, text, { font: { size: 10 } })),
      boardEdit(sheet, topLeft(area), board),
      ...checkEdits(sheet, area, board, answers[index], { row: area.bottom + 2, column: area.left }),
      lineAt(area.bottom + 3, `Seed ${seed}`, { font: { size: 9, color: 0x767676 } }),
      ...squarePaper(
        sheet,
        { top: 0, left: 0, bottom: area.bottom + 2, right: Math.max(area.right + 1, 17) },
        BOARD_PIXELS,
      ),
    ];
  });
  return [...puzzles, ...answerSheet(boards, answers)];
}

function answerSheet(boards: readonly DrawnBoard[], answers: readonly (readonly Square[])[]): Edit[] {
  const sheet = "Answers";
  const { size } = boards[0];
  const across = Math.min(Math.ceil(Math.sqrt(boards.length)), Math.floor(16_000 / (size + 2)));
  const down = Math.ceil(boards.length / across);
  const drawings = boards.flatMap((drawn, index) => {
    const title = { row: Math.floor(index / across) * (size + 3), column: 1 + (index % across) * (size + 2) };
    return [
      textEdit(sheet, title, drawn.sheet, TITLE),
      boardEdit(sheet, { ...title, row: title.row + 1 }, drawn.board, answers[index]),
    ];
  });
  const paper = areaAt({ row: 0, column: 0 }, down * (size + 3), across * (size + 2));
  return [{ op: "add-sheet", sheet, role: "answers" }, ...drawings, ...squarePaper(sheet, paper, BOARD_PIXELS)];
}

export interface IntoOptions extends Omit<BoardOptions, "count">, Options<typeof INTO_OPTIONS> {}

/** @internal Deals a board onto a sheet of the user's, at a range or else at the cells that were selected. */
export async function dealInto(
  book: Book,
  options: IntoOptions,
): Promise<{ dealt: GeneratedBoards; edits: Edits; changes: readonly string[] }> {
  const sheet = await book.readSheet(sheetsToSearch(book, options.sheet)[0]);
  const range = options.range === undefined ? sheet.selection[0] : parseRange(options.range);
  if (!range)
    throw new MazesheetError("bad-option", `${sheet.title} was saved with no cell selected.`, {
      remedies: [byGiving("say where the board goes", "range")],
    });
  const isCorner = heightOf(range) === 1 && widthOf(range) === 1;
  const size = options.size ?? (isCorner ? KINDS[options.kind ?? "x"].usual.size : heightOf(range));
  if (!isCorner && (heightOf(range) !== size || widthOf(range) !== size))
    throw new MazesheetError(
      "bad-option",
      `A board of ${size} x ${size} does not fit ${rangeOf(range)} exactly. Give a square range, or only its top left cell.`,
    );
  const generated = generateBoards({ ...options, size });
  const area = areaAt(topLeft(range), size, size);
  checkFitsSheet(area);
  checkIsFree(sheet, area, options.force ?? false);
  const resizing = squareCells(sheet, area, "board", BOARD_PIXELS);
  const drawn = drawnBoard(generated.boards[0].board, sheet.name, topLeft(area), resizing.notes);
  const cells = boardEdit(sheet.name, topLeft(area), drawn.board);
  const edits: Edits = [
    { op: "clear-trail", sheet: sheet.name, area },
    cells,
    sealEdit(cells),
    ...checkEdits(sheet.name, area, drawn.board, answerTo(drawn)),
    ...resizing.edits,
  ];
  return { dealt: { ...generated, boards: [drawn] }, edits, changes: resizing.changes };
}
