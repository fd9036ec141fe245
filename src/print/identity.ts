import type { Point } from "../maze/grid.js";
import type { Maze } from "../maze/maze.js";
import { firstSide } from "../maze/sides.js";
import { type Board, edgesOf, squareOf } from "../puzzles/board.js";

// Two puzzles have one identity when one is the other turned or mirrored.

export function mazeIdentity({ grid, open }: Maze): string {
  const passages: Point[] = [];
  for (let cell = 0; cell < grid.size; cell++) {
    for (let sides = open[cell]; sides !== 0; sides &= sides - 1) {
      const next = grid.across(cell, firstSide(sides));
      if (next < cell) continue;
      const from = grid.centre(cell);
      const to = grid.centre(next);
      passages.push([(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]);
    }
  }
  return `${grid.shape} ${patternOf(passages, ["square", "weave"].includes(grid.shape) ? 4 : 6)}`;
}

/** By its white cells, and the edges of its regions. */
export function boardIdentity(board: Board): string {
  const points = Array.from(board.white, (isWhite, cell): Point[] => {
    const { row, column } = squareOf(board, cell);
    const [top, , , left] = board.regions ? edgesOf(board, { row, column }) : [];
    const places: Point[] = [
      [column, row],
      [column, row - 0.5],
      [column - 0.5, row],
    ];
    return places.filter((_, at) => [isWhite, top && row > 0, left && column > 0][at]);
  });
  return `${board.kind} ${board.size} ${board.quota} ${patternOf(points.flat(), 4)}`;
}

/** The least hash of some points, about their middle, over every turn and its mirror image. */
function patternOf(points: readonly Point[], turns: number): string {
  const [middleX, middleY] = [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
  // The odd offset keeps the points of a regular grid away from where rounding tips over.
  const snap = (length: number): number => Math.floor(length * 16 + 0.3819);
  const hashes = Array.from({ length: 2 * turns }, (_, index) => {
    const [cos, sin] = [Math.cos, Math.sin].map((ratio) => ratio((2 * Math.PI * index) / turns));
    const mirror = index < turns ? 1 : -1;
    let first = 0;
    let second = 0;
    for (const point of points) {
      const x = mirror * (point[0] - middleX);
      const y = point[1] - middleY;
      const mixed = stir(stir(snap(x * cos - y * sin)) + snap(x * sin + y * cos));
      first = (first + mixed) | 0;
      second = (second + stir(mixed)) | 0;
    }
    return `${first} ${second}`;
  });
  return hashes.sort()[0];
}

function stir(number: number): number {
  const once = Math.imul(number ^ (number >>> 15), 0x2c1b3c6d) + 1;
  const twice = Math.imul(once ^ (once >>> 12), 0x297a2d39);
  return twice ^ (twice >>> 15);
}
