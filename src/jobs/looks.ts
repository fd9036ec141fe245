import { addressAt, type DrawnMaze } from "../document/drawn-maze.js";
import { cellsWhere, looksOf } from "../document/map-cells.js";
import { MazesheetError } from "../errors.js";
import { FLOOR } from "../maze/maze.js";
import { LIST_LOOKS, type LookTest, type Paint, tryLook } from "../sheet/looks.js";

/** Finds the cells that the rules of one question name. */
export class NamedLooks {
  readonly drawn: DrawnMaze;
  private readonly named: readonly string[];
  private present?: readonly Paint[];

  constructor(drawn: DrawnMaze, named: readonly string[]) {
    [this.drawn, this.named] = [drawn, named.map((look) => look.trim())];
  }

  /** It refuses a look that no cell has. `flag` is the option that names it. */
  testFor(look: string, flag: string): LookTest {
    this.present ??= looksOf(this.drawn);
    if (this.present.length === 0)
      throw new MazesheetError("bad-option", `This maze has no colours or values for ${flag} to name.`);
    const [test, own] = [tryLook(look, this.present), look.trim()];
    // Letter case counts only where the rules tell two apart by it, as with a door A and its key a.
    const hasTwin = this.named.some((other) => other !== own && other.toLowerCase() === own.toLowerCase());
    const isExact: LookTest = ({ value }) => value === own;
    if (!hasTwin && test) return test;
    if (this.present.some(isExact)) return isExact;
    const { range, floors } = this.drawn;
    const text = `No cell of the maze${floors ? "" : ` at ${range}`} looks like "${look}".`;
    throw new MazesheetError("bad-option", text, { cells: [range], remedies: [LIST_LOOKS] });
  }

  cellsOf(look: string, flag: string): number[] {
    const cells = cellsWhere(this.drawn, this.testFor(look, flag));
    for (const cell of cells) this.checkIsFloor(cell, flag);
    return cells;
  }

  checkIsFloor(cell: number, flag: string): void {
    const { placed } = this.drawn;
    if (placed.maze.kinds[cell] === FLOOR) return;
    const address = addressAt(placed, cell);
    const text = `${address} was read as a wall, though ${flag} names it. Give findMaze the same rules as solve.`;
    throw new MazesheetError("bad-option", text, { cells: [address] });
  }
}
