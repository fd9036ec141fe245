import { colorName, goesBy } from "../../basics/color-names.js";
import { brightness, hexOf } from "../../basics/colors.js";
import { MazesheetError } from "../../basics/errors.js";
import { listed } from "../../basics/words.js";
import { addressAt, type DrawnMaze, floorsOf } from "../../map/drawn-maze.js";
import { cellsWhere, looksOf } from "../../map/map-cells.js";
import { FLOOR } from "../../maze/maze.js";
import { NOT } from "../../read/walls.js";
import { fillName, isPaper, LIST_LOOKS, type LookTest, NO_VALUE, type Paint, tryLook } from "../../sheet/looks.js";

const DARK = 0.35;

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
    if (!hasTwin && test) return this.ofOneShade(test, own, flag);
    if (this.present.some(isExact)) return isExact;
    const { range, floors } = this.drawn;
    const text = `No cell of the maze${floors ? "" : ` at ${range}`} looks like "${look}".`;
    throw new MazesheetError("bad-option", text, { cells: [range], remedies: [LIST_LOOKS] });
  }

  /** A colour's name may also fit the walls, as "blue" does navy. A price may span shades, unless one is all the wall there was. */
  private ofOneShade(test: LookTest, look: string, flag: string): LookTest {
    const fills = [
      ...new Set(
        this.present?.flatMap(({ fill }) =>
          fill !== null && goesBy(fill, look.toLowerCase()) && test({ fill, value: NO_VALUE }) ? fill : [],
        ),
      ),
    ];
    if (new Set(fills.map(colorName)).size < 2) return test;
    const { kinds } = this.drawn.placed.maze;
    const hasWalls = cellsWhere(this.drawn, ({ fill }) => !isPaper(fill)).some((cell) => kinds[cell] !== FLOOR);
    if (flag === "--cost" && (hasWalls || !fills.some((fill) => brightness(fill) < DARK))) return test;
    const text = `For ${flag}, "${look}" could be ${listed(fills.map(fillName), "or")}. Name the one that you mean, like "${hexOf(fills.toSorted((a, b) => brightness(b) - brightness(a))[0])}".`;
    throw new MazesheetError("bad-option", text);
  }

  cellsOf(look: string, flag: string): number[] {
    const cells = cellsWhere(this.drawn, this.testFor(look, flag));
    for (const cell of cells) this.checkIsFloor(cell, flag);
    return cells;
  }

  /** For a rule about all numbers or all arrows: whether a cell is wall though the reader knew of that rule. */
  isExempt(cell: number, look: string, flag: string): boolean {
    const { placed } = this.drawn;
    if (placed.maze.kinds[cell] === FLOOR) return false;
    const wasKnown = floorsOf(this.drawn).every((floor) => floor.placed.source?.flags.includes(NOT + look));
    if (!wasKnown) this.checkIsFloor(cell, flag);
    return true;
  }

  private checkIsFloor(cell: number, flag: string): void {
    const { placed } = this.drawn;
    if (placed.maze.kinds[cell] === FLOOR) return;
    const address = addressAt(placed, cell);
    const text = `${address} was read as a wall, though ${flag} names it. Give findMaze the same rules as solve.`;
    throw new MazesheetError("bad-option", text, { cells: [address] });
  }
}
