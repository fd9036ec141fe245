import { boardFill, WALL_COLOR } from "../annotate/colors.js";
import { BLACK, type Rgb, WHITE } from "../basics/colors.js";
import { SquareGrid } from "../maze/grids/square.js";
import { disc, polyline, rectangle, star } from "../maze/paths.js";
import { type Board, edgesOf, type Square, squareOf } from "../puzzles/board.js";
import { kindOf } from "../puzzles/index.js";
import { areaAt } from "../sheet/address.js";
import { fillPaths } from "./maze-paths.js";
import { PALE_COLOR } from "./maze-scene.js";
import type { Item, Scene } from "./scene.js";

export interface BoardLook {
  readonly marks?: readonly Square[];
  /** Cells that are ruled out. */
  readonly crosses?: readonly Square[];
  /** Of the grid, in cells. */
  readonly lineWidth?: number;
  /** Black alone, so that only borders show the regions. */
  readonly isForPrint?: boolean;
  /** Black cells in grey, to spare ink. */
  readonly isPale?: boolean;
}

const GRID_COLOR = 0x808080;
const MARK_COLOR = 0x1a73e8;

/** A board at one unit to a cell. */
export function boardScene(
  board: Board,
  { marks, crosses = [], lineWidth = 1 / 32, isForPrint, isPale }: BoardLook = {},
): Scene {
  const { size, white, regions, given } = board;
  const ink: Rgb = isForPrint ? BLACK : WALL_COLOR;
  const fillAt = (cell: number): Rgb | undefined => {
    const fill = !white[cell] ? (isPale ? PALE_COLOR : ink) : isForPrint ? WHITE : boardFill(board, cell);
    return fill === WHITE ? undefined : fill;
  };
  const fills = fillPaths(new SquareGrid(size, size), areaAt({ row: 0, column: 0 }, size, size), fillAt);
  const lines = Array.from({ length: size - 1 }, (_, index) => `M${index + 1} 0v${size}M0 ${index + 1}h${size}`).join(
    "",
  );
  const edgeWidth = regions ? Math.max(0.09, 2.5 * lineWidth) : 2 * lineWidth;
  const exes = (squares: readonly Square[], stroke: Rgb): Item => ({
    path: squares.map(crossAt).join(""),
    stroke,
    width: Math.max(0.12, lineWidth),
  });
  const marking =
    kindOf(board).mark.shape === "star"
      ? [
          {
            path: (marks ?? given).map(({ row, column }) => star([column + 0.5, row + 0.53], 0.36)).join(""),
            fill: ink,
          },
        ]
      : [exes(marks ?? [], isForPrint ? ink : MARK_COLOR), exes(given, ink)];
  return {
    width: size,
    height: size,
    items: [
      ...Array.from(fills, ([fill, path]) => ({ path, fill })),
      { path: lines, stroke: GRID_COLOR, width: regions && !isForPrint ? lineWidth / 2 : lineWidth },
      {
        path: (regions ? edgePath(board) : "") + rectangle(0, 0, size, size),
        stroke: ink,
        width: edgeWidth,
        isSharp: true,
      },
      ...(crosses.length > 0
        ? [{ path: crosses.map(({ row, column }) => disc([column + 0.5, row + 0.5], 0.07)).join(""), fill: ink }]
        : []),
      ...marking,
    ],
  };
}

function crossAt({ row: y, column: x }: Square): string {
  return polyline([x + 0.28, y + 0.28], [x + 0.72, y + 0.72]) + polyline([x + 0.72, y + 0.28], [x + 0.28, y + 0.72]);
}

function edgePath(board: Board): string {
  return Array.from(board.white, (_, cell) => {
    const { row, column } = squareOf(board, cell);
    const [top, , , left] = edgesOf(board, { row, column });
    return (top && row > 0 ? `M${column} ${row}h1` : "") + (left && column > 0 ? `M${column} ${row}v1` : "");
  }).join("");
}
