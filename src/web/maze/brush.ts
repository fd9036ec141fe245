import type { WallStyle } from "../../map/drawn-maze.js";
import { NO_CELL, type Point } from "../../maze/grid.js";
import { SquareGrid } from "../../maze/grids/square.js";
import { BLOCK, closeSide, FLOOR, floorSides, type Maze, openSide } from "../../maze/maze.js";
import { EAST, hasSide, SOUTH } from "../../maze/sides.js";
import type { MazeData } from "../worker/maze-data.js";
import { cellUnder, sideTowards } from "./pointing.js";

/** A block, or with a side the thin wall there. */
export interface WallPiece {
  readonly cell: number;
  readonly side?: number;
}

export function blankMaze(rows: number, columns: number, walls: WallStyle): MazeData {
  const grid = new SquareGrid(rows, columns);
  const rim = Number(walls === "blocks");
  const kinds = Uint8Array.from({ length: grid.size }, (_, cell) =>
    rim && grid.innerSides(cell) !== 15 ? BLOCK : FLOOR,
  );
  const ends = { start: grid.cellAt(rim, rim), goals: [grid.cellAt(rows - 1 - rim, columns - 1 - rim)] };
  return {
    shape: "square",
    rows,
    columns,
    kinds,
    open: floorSides(grid, kinds),
    origin: { row: 0, column: 0 },
    ...ends,
    sheet: "Maze",
    walls,
    reading: "",
    notes: [],
  };
}

/** A pointer must be this far past a cell's middle, or a corner, before a drag goes on to the next. */
const STEP_AT = 0.6;
/** A quick drag is followed in steps this fine, so that it skips no cell. */
const SAMPLES_PER_CELL = 8;

/** One drag. On squares it goes from corner to corner, or cell to cell, so that a hand that drifts draws no rungs. */
export class Drag {
  private readonly maze: Maze;
  private readonly walls: WallStyle;
  /** How far a place of the walk lies from a corner: 0 along the lines, and 0.5 through the cells. */
  private readonly inset: number;
  private readonly node: number[];
  /** For each axis, where the pointer was when the walk last moved that way. */
  private readonly anchor: number[];
  private axis?: number;
  private last: Point;

  constructor(maze: Maze, walls: WallStyle, makesWall: boolean, from: Point) {
    // An eraser that sets out from the middle of a cell digs a passage.
    const digs = !makesWall && from.every((along) => Math.abs(along - Math.floor(along) - 0.5) < 0.28);
    this.maze = maze;
    this.walls = walls;
    this.last = from;
    this.anchor = [...from];
    this.inset = walls === "blocks" || digs ? 0.5 : 0;
    this.node = from.map((along) => Math.round(along - this.inset));
  }

  /** What is touched on the way to a point. A turn must be longer than `slack`. */
  to(point: Point, slack: number): WallPiece[] {
    const { last, maze, walls } = this;
    this.last = point;
    // The pointer reports only now and then, so the line between two reports is filled in.
    const count = Math.ceil(Math.hypot(point[0] - last[0], point[1] - last[1]) * SAMPLES_PER_CELL) + 1;
    return Array.from({ length: count + 1 }, (_, step): WallPiece[] => {
      const at: Point = [
        last[0] + ((point[0] - last[0]) * step) / count,
        last[1] + ((point[1] - last[1]) * step) / count,
      ];
      if (maze.grid.shape !== "square") return strokeAt(maze, walls, at);
      return [
        ...(walls === "blocks" ? this.strokeOf(0, 0) : []),
        ...this.advance(at, 0, slack),
        ...this.advance(at, 1, slack),
      ];
    }).flat();
  }

  private advance(at: Point, axis: number, slack: number): WallPiece[] {
    const strokes: WallPiece[] = [];
    const lead = (): number => at[axis] - this.node[axis] - this.inset;
    if (Math.abs(at[axis] - this.anchor[axis]) < Math.max(0.4, axis === this.axis ? 0 : slack)) return strokes;
    while (Math.abs(lead()) > STEP_AT) {
      const way = Math.sign(lead());
      this.node[axis] += way;
      this.axis = axis;
      this.anchor[axis] = at[axis];
      strokes.push(...this.strokeOf(axis, way));
    }
    return strokes;
  }

  /** The block that the walk has just reached, or the wall that it has just gone along or through. */
  private strokeOf(axis: number, way: number): WallPiece[] {
    const { grid } = this.maze;
    const [x, y] = this.node;
    const cellAt = (column: number, row: number): number => grid.cellAt(row, column);
    if (this.walls === "blocks") return cellAt(x, y) === NO_CELL ? [] : [{ cell: cellAt(x, y) }];
    // The step is stored at the lower-numbered of the two places that it joins.
    const left = x - Number(axis === 0 && way > 0);
    const top = y - Number(axis === 1 && way > 0);
    const [cell, side] =
      this.inset > 0
        ? [cellAt(left, top), axis === 0 ? EAST : SOUTH]
        : axis === 0
          ? [cellAt(left, top - 1), SOUTH]
          : [cellAt(left - 1, top), EAST];
    return cell !== NO_CELL && hasSide(grid.innerSides(cell), side) ? [{ cell, side }] : [];
  }
}

/** What the pointer touches at a point. */
export function strokeAt({ grid }: Maze, walls: WallStyle, point: Point): WallPiece[] {
  const cell = cellUnder(grid, point);
  if (cell === NO_CELL || walls === "blocks") return cell === NO_CELL ? [] : [{ cell }];
  const offset = [point[0] - grid.centre(cell)[0], point[1] - grid.centre(cell)[1]] as const;
  const side = sideTowards(grid, cell, grid.innerSides(cell), offset);
  return side !== undefined && Math.hypot(...offset) > 0.25 ? [{ cell, side }] : [];
}

export function isWall({ kinds, open }: Maze, { cell, side }: WallPiece): boolean {
  return side === undefined ? kinds[cell] !== FLOOR : !hasSide(open[cell], side);
}

/** The maze with these walls built or taken out. The ends are never built over, and with no change it is the same maze. */
export function painted(data: MazeData, maze: Maze, strokes: readonly WallPiece[], makesWall: boolean): MazeData {
  const { grid } = maze;
  const isEnd = (cell: number): boolean => cell === data.start || data.goals.includes(cell);
  const canChange = ({ cell, side }: WallPiece): boolean =>
    side === undefined ? !isEnd(cell) : [cell, grid.across(cell, side)].every((room) => data.kinds[room] === FLOOR);
  const wanted = strokes.filter((stroke) => canChange(stroke) && isWall({ grid, ...data }, stroke) !== makesWall);
  if (wanted.length === 0) return data;
  const kinds = data.kinds.slice();
  const open = data.open.slice();
  for (const { cell, side } of wanted) {
    if (side === undefined) kinds[cell] = makesWall ? BLOCK : FLOOR;
    else if (makesWall) closeSide(grid, open, cell, side);
    else openSide(grid, open, cell, side);
  }
  // A drawing has no colours or values for a rule to name.
  const { rules: _rules, source: _source, starts: _starts, ...plain } = data;
  return { ...plain, kinds, open: data.walls === "blocks" ? floorSides(grid, kinds) : open, reading: "", notes: [] };
}
