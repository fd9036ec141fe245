import { IntList } from "../../basics/int-list.js";
import { type Ends, goalTest, type Maze } from "../maze.js";
import { hasSide } from "../sides.js";
import { type Trace, TURN, VISIT } from "../trace.js";

/** Someone in a maze who sees only the sides of the cell that they stand in. */
export class Walker {
  readonly maze: Maze;
  readonly path = new IntList();
  cell: number;
  /** The side ahead. */
  heading: number;
  /** The side by which it entered this cell. */
  behind = 0;
  /** The step at which the round that it is now making began. */
  roundFrom = 0;
  private readonly isGoal: (cell: number) => boolean;
  private readonly trace?: Trace;

  constructor(maze: Maze, ends: Ends, heading: number, trace?: Trace) {
    this.maze = maze;
    this.cell = ends.start;
    this.heading = heading;
    this.isGoal = goalTest(ends);
    this.trace = trace;
    this.path.push(this.cell);
    trace?.add(VISIT, this.cell, heading);
  }

  get hasArrived(): boolean {
    return this.isGoal(this.cell);
  }

  get steps(): number {
    return this.path.length - 1;
  }

  canGo(side: number): boolean {
    return hasSide(this.maze.open[this.cell], side);
  }

  /** The side of this cell that lies `turns` sides clockwise from `side`. */
  turned(side: number, turns: number): number {
    const count = this.maze.grid.sideCount(this.cell);
    return (side + turns + count) % count;
  }

  face(side: number): void {
    if (side === this.heading) return;
    this.heading = side;
    this.trace?.add(TURN, this.cell, side);
  }

  /** With a hand on the wall: goes through `side` if it is open, or else turns from it. Returns the side to try next. */
  feelOn(side: number, hand: number): number {
    if (!this.canGo(side)) {
      this.face(this.turned(side, hand));
      return this.heading;
    }
    this.go(side);
    return this.turned(this.behind, hand);
  }

  go(side: number): void {
    const { grid } = this.maze;
    this.behind = grid.back(this.cell, side);
    this.cell = grid.across(this.cell, side);
    this.heading = this.turned(this.behind, grid.sideCount(this.cell) >> 1);
    this.path.push(this.cell);
    this.trace?.add(VISIT, this.cell, this.heading);
  }
}
