import { colorName, goesBy } from "../../basics/color-names.js";
import type { Rgb } from "../../basics/colors.js";
import { brightness, hexOf } from "../../basics/colors.js";
import { MazesheetError } from "../../basics/errors.js";
import { listed } from "../../basics/words.js";
import type { GridShape } from "../../maze/grid.js";
import type { Maze } from "../../maze/maze.js";
import { FLOOR } from "../../maze/maze.js";
import type { LookTest, Paint } from "../../sheet/looks.js";
import { fillName, isPaper, LIST_LOOKS, NO_VALUE, NOT, tryLook, valueKey } from "../../sheet/looks.js";
import type { CellValue } from "../../sheet/style.js";
import type { DrawnMaze } from "../drawn-maze.js";
import { addressAt, floorsOf } from "../drawn-maze.js";
import { cellsWhere, eachCell, isArrayMap, looksOf } from "../map-cells.js";

/** A fill that is less bright than this looks like a wall. */
const DARK = 0.35;

/** In an array, letter case counts, and a look may fit nothing, as when the last key has been picked up. */
function entryTest(look: string, present: readonly Paint[]): LookTest {
  const isEntry: LookTest = ({ value }) => String(value ?? "") === look;
  const isOtherCase = ({ value }: Paint): boolean => valueKey(value) === look.toLowerCase();
  return (present.some(isOtherCase) ? undefined : tryLook(look, present)) ?? isEntry;
}

/** A map as the rules of one question see it. It finds the cells that they name. */
export class RuleMap {
  readonly drawn: DrawnMaze;
  readonly maze: Maze;
  private readonly named: readonly string[];
  private knownLooks?: readonly Paint[];

  /** `named` are the looks that all of the question's rules name. */
  constructor(drawn: DrawnMaze, named: readonly string[]) {
    this.drawn = drawn;
    this.maze = drawn.placed.maze;
    this.named = named.map((look) => look.trim());
  }

  get looks(): readonly Paint[] {
    this.knownLooks ??= looksOf(this.drawn);
    return this.knownLooks;
  }

  addressOf(cell: number): string {
    return addressAt(this.drawn.placed, cell);
  }

  /** Refuses a maze whose cells are not square. `subject` is the rule, in the plural. */
  needSquares(subject: string, ...alsoShapes: readonly GridShape[]): void {
    const { shape } = this.maze.grid;
    if (shape === "square" || alsoShapes.includes(shape)) return;
    throw new MazesheetError(
      "bad-option",
      `${subject} need square cells, and this is a ${shape} maze. Leave them out.`,
    );
  }

  /** A test for the cells of a look. It refuses a look that no cell of a sheet has. `role` is what they are to be: "a door". */
  testFor(look: string, role: string, maySpanShades = false): LookTest {
    if (isArrayMap(this.drawn)) return entryTest(look.trim(), this.looks);
    if (this.looks.length === 0)
      throw new MazesheetError("bad-option", `This maze has no colours or values, so no cell can be ${role}.`);
    const test = tryLook(look, this.looks);
    const name = look.trim();
    // Letter case counts only where the rules tell two looks apart by it, as with a door A and its key a.
    const hasTwin = this.named.some((other) => other !== name && other.toLowerCase() === name.toLowerCase());
    if (test && !hasTwin) return this.ofOneShade(test, name, role, maySpanShades);
    const isExact: LookTest = ({ value }) => value === name;
    if (this.looks.some(isExact)) return isExact;
    const { range, floors } = this.drawn;
    const text = `No cell of the maze${floors ? "" : ` at ${range}`} looks like "${look}".`;
    throw new MazesheetError("bad-option", text, { cells: [range], remedies: [LIST_LOOKS] });
  }

  /** The cells of a look, all of which must be floor. */
  cellsOf(look: string, role: string): number[] {
    const cells = cellsWhere(this.drawn, this.testFor(look, role));
    for (const cell of cells) this.checkIsFloor(cell, role);
    return cells;
  }

  /**
   * Calls back with each floor cell of a class of looks, such as all arrows. A wall of that class is passed over if
   * the reader knew of the rule, since the user then made it wall on purpose.
   */
  eachOfClass(look: string, role: string, use: (cell: number, value: CellValue) => void): void {
    const wasKnown = floorsOf(this.drawn).every(({ placed }) => placed.source?.flags.includes(NOT + look));
    eachCell(this.drawn, this.testFor(look, role), (cell, value) => {
      if (!wasKnown) this.checkIsFloor(cell, role);
      if (this.maze.kinds[cell] === FLOOR) use(cell, value);
    });
  }

  /**
   * Refuses the name of a colour that fits several shades, as "blue" fits both ice and navy walls. Where shades may be
   * taken together, it still refuses when a dark one would be the only wall that the map had.
   */
  private ofOneShade(test: LookTest, look: string, role: string, maySpanShades: boolean): LookTest {
    const fits = (fill: Rgb): boolean => goesBy(fill, look.toLowerCase()) && test({ fill, value: NO_VALUE });
    const fills = [...new Set(this.looks.flatMap(({ fill }) => fill ?? []))].filter(fits);
    if (new Set(fills.map(colorName)).size < 2) return test;
    const painted = cellsWhere(this.drawn, ({ fill }) => !isPaper(fill));
    const hasWalls = painted.some((cell) => this.maze.kinds[cell] !== FLOOR);
    if (maySpanShades && (hasWalls || fills.every((fill) => brightness(fill) >= DARK))) return test;
    const [palest] = fills.toSorted((a, b) => brightness(b) - brightness(a));
    const text = `As ${role}, "${look}" could be ${listed(fills.map(fillName), "or")}. Name the one that you mean, like "${hexOf(palest)}".`;
    throw new MazesheetError("bad-option", text);
  }

  private checkIsFloor(cell: number, role: string): void {
    if (this.maze.kinds[cell] === FLOOR) return;
    const address = this.addressOf(cell);
    const text = `${address} was read as a wall, so it cannot be ${role}. Give the same rules when the maze is read.`;
    throw new MazesheetError("bad-option", text, { cells: [address] });
  }
}
