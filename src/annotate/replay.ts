import { BLACK, inkOn, type Rgb, WHITE } from "../basics/colors.js";
import { MazesheetError } from "../basics/errors.js";
import { counted } from "../basics/words.js";
import { type BoardAnswer, cellStates } from "../jobs/boards/solve-board.js";
import { nameOf } from "../jobs/routes/algorithms.js";
import { type Recording, Run } from "../jobs/routes/run.js";
import type { Trip } from "../jobs/routes/trip.js";
import type { Book } from "../map/book.js";
import type { DrawnBoard } from "../map/drawn-board.js";
import { checkIsSquare, type DrawnMaze } from "../map/drawn-maze.js";
import { decorationAt } from "../map/rules/decoration.js";
import { NO_CELL } from "../maze/grid.js";
import { BLOCK, FLOOR, OUTSIDE } from "../maze/maze.js";
import { EAST, hasSide, SOUTH } from "../maze/sides.js";
import { cellSetOf } from "../puzzles/board.js";
import { kindOf } from "../puzzles/index.js";
import type { CellChange, Format } from "../sheet/edits.js";
import type { Pen } from "../sheet/style.js";
import { BOARD_PIXELS, boardEdit } from "./board.js";
import { boardFill, closedFill, HEAD_COLOR } from "./colors.js";
import { cellColors, filmOf } from "./film.js";
import { CELL_PIXELS, endMarks, markFormat, WALL_PEN } from "./maze.js";
import { frameLimit, NO_ANIMATION, type Replay, replaySheet } from "./replay-sheet.js";

/** The only line that a conditional format can draw in Excel. */
const FALLING_PEN: Pen = { weight: "thin", color: BLACK };
/** Down and across to the cell beyond each side, clockwise from the north. */
const STEPS = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

/** Undefined for a cell that looks as it does in the still picture. */
type LookAt = (cell: number) => number | undefined;

export function checkIsWhole({ recording: { trace } }: Run): void {
  if (trace.isCutShort)
    throw new MazesheetError("too-large", "That run is too long to replay.", { remedies: [NO_ANIMATION] });
}

/** For a trip that was recorded. */
export function tripReplay(
  drawn: DrawnMaze,
  trip: Trip,
  options: { trail?: Rgb | null; book?: Book },
): Promise<Replay> {
  const recording = trip.course.recording as Recording;
  const where = drawn.floors ? "" : ` on sheet "${drawn.sheet}"`;
  const work = `${counted(trip.explored, "cell")} ${trip.course.isSearch ? "looked at" : "entered"}`;
  const title = `${nameOf(recording.algorithm)} from ${trip.start} to ${trip.end}${where}: ${work}`;
  return mazeReplay(drawn, new Run(recording), { ...options, title });
}

/** A sheet that replays a walk, a search or a carving. */
export async function mazeReplay(
  drawn: DrawnMaze,
  run: Run,
  options: { title: string; trail?: Rgb | null; book?: Book },
): Promise<Replay> {
  checkIsSquare(drawn, "a workbook");
  const { grid, kinds, open } = drawn.placed.maze;
  const { rows, columns } = grid;
  const film = filmOf(run, frameLimit(rows, columns));
  checkIsWhole(run);
  const isBorders = drawn.walls === "borders";
  const wallsChange = isBorders && run.recording.before.open !== open;
  const marks = endMarks(drawn.placed);
  const colorOf = cellColors(drawn, options.trail);
  const isInside = (cell: number): boolean => cell !== NO_CELL && kinds[cell] !== OUTSIDE;

  const stillAt = (row: number, column: number): CellChange | undefined => {
    const cell = grid.cellAt(row, column);
    const borders = STEPS.map(([down, across], side) => {
      const other = grid.cellAt(row + down, column + across);
      const isWall =
        isInside(cell) && isInside(other)
          ? !wallsChange && !hasSide(open[cell], side)
          : isInside(cell) !== isInside(other);
      return isBorders && isWall ? WALL_PEN : undefined;
    });
    const mark = marks.get(cell);
    const decoration = isInside(cell) ? decorationAt(drawn.placed, cell) : undefined;
    const fill = isInside(cell) ? (kinds[cell] === BLOCK ? BLACK : (decoration?.fill ?? WHITE)) : undefined;
    const floor = drawn.placed.floors?.find(({ left }) => row === -1 && column === left);
    const value = mark?.text ?? floor?.sheet ?? decoration?.symbol;
    return fill === undefined && value === undefined && !borders.some(Boolean)
      ? undefined
      : { value, format: { fill, borders, ...(mark ? markFormat(mark) : value && !floor && { align: "center" }) } };
  };
  // A look is a fill, with a bit each for a wall to the east and to the south.
  const looksAt = (index: number): LookAt => {
    const frame = film.frameAt(index);
    const wall = (cell: number, side: number): number =>
      Number(
        wallsChange &&
          hasSide(grid.innerSides(cell), side) &&
          isInside(grid.across(cell, side)) &&
          !hasSide(frame.openAt(cell), side),
      );
    return (cell: number): number | undefined => {
      const fill = (cell !== frame.head && marks.get(cell)?.color) || colorOf(frame, cell);
      if (fill === undefined) return undefined;
      const look = fill * 4 + wall(cell, EAST) * 2 + wall(cell, SOUTH);
      return look === (marks.get(cell)?.color ?? (kinds[cell] === FLOOR ? WHITE : BLACK)) * 4 ? undefined : look;
    };
  };
  const formatOf = (look: number): Format => {
    const borders = [undefined, look & 2 ? FALLING_PEN : undefined, look & 1 ? FALLING_PEN : undefined, undefined];
    return { fill: look >> 2, borders: look & 3 ? borders : undefined };
  };
  return replaySheet(
    { ...film, title: options.title, rows, columns, pixels: CELL_PIXELS, stillAt, looksAt, formatOf },
    options.book,
  );
}

/** A sheet that replays the steps of a solution. A cell turns grey once it is ruled out. */
export async function boardReplay({ board, size }: DrawnBoard, answer: BoardAnswer, book?: Book): Promise<Replay> {
  frameLimit(size, size);
  // Marks that were there to begin with take no step.
  const first = answer.steps.filter(({ isGiven }) => isGiven).length;
  const lastFrame = answer.steps.length - first;
  const drawing = boardEdit("", { row: 0, column: 0 }, board, answer.squares.length > 0 ? answer.squares : board.given);
  const stillAt = (row: number, column: number): CellChange | undefined =>
    Math.min(row, column) >= 0 && Math.max(row, column) < size ? drawing.changeAt(row, column) : undefined;
  const starred = cellSetOf(board, answer.squares);
  // A look is a fill, with a bit for a mark that shows. Every mark is there all along, in the colour of its cell.
  const looksAt = (frame: number): LookAt => {
    const stateAt = cellStates(board, answer, first + frame);
    return (cell: number): number | undefined => {
      const state = stateAt(cell);
      const fill = boardFill(board, cell);
      if (state === "black" || state === "marked" || frame === lastFrame) return undefined;
      if (state === "newest") return frame > 0 ? HEAD_COLOR * 2 + 1 : undefined;
      if (state === "closed" && frame > 0) return closedFill(board.regions ? WHITE : fill) * 2;
      return starred.has(cell) ? fill * 2 : undefined;
    };
  };
  const formatOf = (look: number): Format => ({
    fill: look >> 1,
    font: { color: look & 1 ? inkOn(look >> 1) : look >> 1 },
  });
  const picture = {
    title: `${kindOf(board).titleOf(board)}, one step at a time`,
    rows: size,
    columns: size,
    pixels: BOARD_PIXELS,
  };
  return replaySheet({ ...picture, lastFrame, fold: 1, stillAt, looksAt, formatOf }, book);
}
