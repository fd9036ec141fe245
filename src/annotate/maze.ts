import { BLACK, inkOn, WHITE } from "../basics/colors.js";
import { areaOf, checkIsSquare, type DrawnMaze, type Placed } from "../map/drawn-maze.js";
import { END_COLOR, START_COLOR } from "../map/end-marks.js";
import { NO_CELL } from "../maze/grid.js";
import { BLOCK, OUTSIDE } from "../maze/maze.js";
import { hasSide } from "../maze/sides.js";
import { type Area, checkFitsSheet, grown, heightOf, overlap, WHOLE_SHEET, widthOf } from "../sheet/address.js";
import type { CellChange, CellsEdit, Edit, Edits, Format } from "../sheet/edits.js";
import { sealEdit } from "../sheet/seal.js";
import { type Borders, NO_BORDERS, type Pen } from "../sheet/style.js";

/** The height of Excel's usual row, so that a cell is square. */
export const CELL_PIXELS = 20;
/** Larger, for a cell that has a letter to be read. */
const LETTER_CELL_PIXELS = 34;
export const WALL_PEN: Pen = { weight: "medium", color: BLACK };

/** The borders of a room: a wall on each side that is not in `open`. */
export function wallBorders(open: number): Borders {
  return NO_BORDERS.map((_, side) => (hasSide(open, side) ? null : WALL_PEN));
}

export interface EndMark {
  readonly text: string;
  readonly color: number;
}

/** @internal How each end is marked, by cell. */
export function endMarks({ start, goals }: Pick<Placed, "start" | "goals">): Map<number, EndMark> {
  const marks = new Map(goals.map((goal): [number, EndMark] => [goal, { text: "E", color: END_COLOR }]));
  return start === NO_CELL ? marks : marks.set(start, { text: marks.has(start) ? "S/E" : "S", color: START_COLOR });
}

export function markFormat({ text, color }: EndMark): Format {
  return { fill: color, font: { bold: true, color: inkOn(color), size: text.length > 1 ? 7 : 11 }, align: "center" };
}

/** Square cells over an area, and one page with no grid lines. */
export function squarePaper(sheet: string, area: Area, pixels = CELL_PIXELS): Edit[] {
  return [
    { op: "size", sheet, area: overlap(area, WHOLE_SHEET) as Area, width: pixels, height: pixels },
    { op: "present", sheet, landscape: widthOf(area) > 1.15 * heightOf(area) },
  ];
}

/** The edit that draws a maze where it is placed. `erases` is for cells that may hold something already. */
export function mazeCells(drawn: DrawnMaze, erases: boolean): CellsEdit {
  checkIsSquare(drawn, "a workbook");
  const area = areaOf(drawn.placed);
  checkFitsSheet(area);
  const { grid, open, kinds } = drawn.placed.maze;
  const blank = (format: Format): CellChange => ({ format, value: erases ? null : undefined });
  const plain = erases ? { borders: NO_BORDERS } : {};
  const block = blank({ ...plain, fill: BLACK });
  const outside = erases ? blank({ ...plain, fill: null }) : undefined;
  const floors = Array.from({ length: 16 }, (_, sides) =>
    drawn.walls === "blocks" ? blank({ ...plain, fill: WHITE }) : blank({ fill: null, borders: wallBorders(sides) }),
  );
  const written = new Map<number, CellChange>();
  const { letters } = drawn.placed;
  for (const [cell, letter] of letters?.entries() ?? [])
    if (letter)
      written.set(cell, {
        value: letter,
        format: { ...floors[open[cell]].format, font: { size: 14 }, align: "center" },
      });
  for (const [cell, endMark] of endMarks(drawn.placed)) {
    // In a maze with a message, a lone S or E would be taken for a letter of it.
    const mark = letters ? { ...endMark, text: endMark.text === "E" ? "End" : "Start" } : endMark;
    written.set(cell, { value: mark.text, format: { ...floors[open[cell]].format, ...markFormat(mark) } });
  }
  const hasWriting = new Uint8Array(grid.rows);
  for (const cell of written.keys()) hasWriting[grid.rowOf(cell)] = 1;
  const changeAt = (row: number, column: number): CellChange | undefined => {
    const cell = (row - area.top) * grid.columns + column - area.left;
    if (kinds[cell] === BLOCK) return block;
    if (kinds[cell] === OUTSIDE) return outside;
    return (hasWriting[row - area.top] && written.get(cell)) || floors[open[cell]];
  };
  return { op: "cells", sheet: drawn.sheet, area, changeAt };
}

/** The edits that draw a maze on a new sheet. */
export function drawMaze(drawn: DrawnMaze): Edits {
  const { sheet, placed } = drawn;
  const cells = mazeCells(drawn, false);
  return [
    { op: "add-sheet", sheet },
    cells,
    sealEdit(cells),
    ...squarePaper(sheet, grown(areaOf(placed), 1), placed.letters && LETTER_CELL_PIXELS),
  ];
}
