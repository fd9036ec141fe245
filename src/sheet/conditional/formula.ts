import { type AstExpression, parse, parseA1Ref, type RangeA1, tokenize } from "@borgar/fx";
import { areaAt, SHEET_COLUMNS, SHEET_ROWS, type Spot } from "../address.js";
import type { Sheet } from "../sheet.js";
import type { CellValue } from "../style.js";
import { type Argument, type Call, FUNCTIONS, LONGEST_TEXT, POSITIONAL, tooFew } from "./functions.js";
import {
  COMPARISONS,
  compare,
  FORMULA_ERROR,
  FormulaError,
  isCells,
  NOT_AVAILABLE,
  single,
  toBoolean,
  toNumber,
  toText,
  Unsupported,
  type Value,
} from "./values.js";

/** What a formula can see beyond its own sheet. */
export interface Surroundings {
  sheetNamed(name: string): Promise<Sheet | undefined>;
  /** The formula behind a defined name. */
  definitionOf(name: string): string | undefined;
}

export type CellTest = (row: number, column: number) => boolean;

/** Steps that the rules of one sheet may take between them: a step is a part of a formula, or a cell of a range. */
export interface Budget {
  steps: number;
}

/** The steps of calculation that all the formulas of one sheet may take, beyond the free ones. */
export const SHEET_STEPS = 20_000_000;
/** These are free, for each cell that a rule is tried on, so that plain rules work on a sheet of any size. */
const STEPS_A_CELL = 24;
/** A formula with more parts than this, or nested deeper than the next, is left out. */
const MOST_PARTS = 5000;
const DEEPEST = 100;

/** The functions that never take a range as a whole. */
const OF_ONE_VALUE = /^(IF|NOT|IS[A-Z]+|LEN|TRIM|UPPER|LOWER|EXACT|MOD|ABS)$/;

const ARITHMETIC: Record<string, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "^": (a, b) => a ** b,
};

/** Turns a formula into closures that read the cell being tried from this object. */
export class Formula {
  private readonly sheet: Sheet;
  private readonly surroundings: Surroundings;
  private readonly at = { row: 0, column: 0 };
  private readonly call: Call;
  private free = 0;
  private parts = 0;
  /** False while the result follows from the value of the cell being tried alone. */
  private isPositional = false;

  constructor(sheet: Sheet, surroundings: Surroundings, budget: Budget) {
    this.sheet = sheet;
    this.surroundings = surroundings;
    const spend = (steps: number): void => {
      this.free -= steps;
      if (this.free >= 0) return;
      budget.steps += this.free;
      this.free = 0;
      if (budget.steps < 0) throw new Unsupported("more cells than we have time to read");
    };
    this.call = { here: () => ({ sheet, area: areaAt(this.at) }), spend };
  }

  /** `anchor` is the cell that the formula's relative references are written for. An error counts as false. */
  async test(text: string, anchor: Spot): Promise<CellTest> {
    const evaluate = await this.compile(text, anchor, 0);
    const tryAt: CellTest = (row, column) => {
      Object.assign(this.at, { row, column });
      this.free += STEPS_A_CELL;
      try {
        return toBoolean(evaluate());
      } catch (error) {
        if (error instanceof FormulaError) return false;
        throw error instanceof TypeError ? tooFew() : error;
      }
    };
    if (this.isPositional) return tryAt;
    const byValue: boolean[] = [];
    return (row, column) => (byValue[this.sheet.valueIdAt(row, column)] ??= tryAt(row, column));
  }

  /** What a formula that is filled over cells gives in each. */
  async value(text: string, anchor: Spot): Promise<(row: number, column: number) => CellValue> {
    const evaluate = await this.compile(text, anchor, 0);
    return (row, column) => {
      Object.assign(this.at, { row, column });
      return single(evaluate());
    };
  }

  /** The value of a formula that does not depend on the cell being tried. */
  async number(text: string): Promise<number> {
    return toNumber((await this.compile(text, { row: 0, column: 0 }, 0))());
  }

  private compile(text: string, anchor: Spot, depth: number): Promise<Argument> {
    try {
      return this.node(parse(tokenize(text)), anchor, depth);
    } catch {
      throw new Unsupported("a formula that we cannot parse");
    }
  }

  /** With `isOne`, one value is wanted of it. */
  private async node(node: AstExpression | null, anchor: Spot, depth: number, isOne = depth === 0): Promise<Argument> {
    if (depth > DEEPEST || ++this.parts > MOST_PARTS) throw new Unsupported("a formula that is too long or too deep");
    const evaluate = await this.closure(node, anchor, depth, isOne);
    return () => {
      this.call.spend(1);
      const value = evaluate();
      if (typeof value === "string") this.call.spend(value.length >> 4);
      return isOne ? this.ownCellOf(value) : value;
    };
  }

  /** People write the whole range, as in B2:K11=1. It moves with the cell being tried, which is then its first cell. */
  private ownCellOf(value: Value): Value {
    const isOwn = isCells(value) && value.area.top === this.at.row && value.area.left === this.at.column;
    return isOwn ? { sheet: value.sheet, area: areaAt(this.at) } : value;
  }

  private async closure(node: AstExpression | null, anchor: Spot, depth: number, isOne: boolean): Promise<Argument> {
    if (node === null) return () => null;
    const operands = (nodes: readonly (AstExpression | null)[], areOne = isOne): Promise<Argument[]> =>
      Promise.all(nodes.map((operand) => this.node(operand, anchor, depth + 1, areOne)));
    switch (node.type) {
      case "Literal":
        return () => node.value;
      case "ErrorLiteral":
        return () => {
          throw node.value.toUpperCase() === "#N/A" ? NOT_AVAILABLE : FORMULA_ERROR;
        };
      case "ArrayExpression": {
        const elements = await operands(node.elements.flat());
        return () => elements.map((element) => single(element()));
      }
      case "ReferenceIdentifier":
        return this.reference(node.value, anchor, depth);
      case "UnaryExpression": {
        const [operand] = await operands(node.arguments);
        const factor = { "-": -1, "%": 0.01 }[node.operator as string];
        return factor === undefined ? operand : () => factor * toNumber(operand());
      }
      case "BinaryExpression":
        return binary(node.operator, await operands(node.arguments));
      case "CallExpression": {
        const name = "name" in node.callee ? node.callee.name.toUpperCase().replace("_XLFN.", "") : "LAMBDA";
        if (!Object.hasOwn(FUNCTIONS, name)) throw new Unsupported(`the function ${name}`);
        this.isPositional ||= POSITIONAL.includes(name);
        const args = await operands(node.arguments, isOne && OF_ONE_VALUE.test(name));
        return () => FUNCTIONS[name](args, this.call);
      }
      default:
        throw new Unsupported("LET or LAMBDA");
    }
  }

  private async reference(text: string, anchor: Spot, depth: number): Promise<Argument> {
    const reference = parseA1Ref(text);
    if (!reference || !("range" in reference)) {
      const definition = reference && this.surroundings.definitionOf(reference.name);
      if (!definition) throw new Unsupported(`the name ${text}`);
      return this.compile(definition, { row: 0, column: 0 }, depth + 1);
    }
    const [name, ...others] = reference.context ?? [];
    const sheet =
      name === undefined || name === this.sheet.name ? this.sheet : await this.surroundings.sheetNamed(name);
    if (!sheet || others.length > 0) throw new Unsupported(`the reference ${text}`);
    const [top, bottom, left, right] = this.bounds(reference.range, anchor, sheet);
    return (): Value => ({ sheet, area: { top: top(), left: left(), bottom: bottom(), right: right() } });
  }

  private bounds(range: RangeA1, anchor: Spot, sheet: Sheet): (() => number)[] {
    const { at } = this;
    const sides = ["top", "bottom", "left", "right"] as const;
    const isMoving = sides.map((side) => range[side] !== null && !range[`$${side}`]);
    const isHere = sides.every(
      (side, index) => isMoving[index] && range[side] === (index < 2 ? anchor.row : anchor.column),
    );
    this.isPositional ||= isMoving.includes(true) && !(isHere && sheet === this.sheet);
    return sides.map((side, index) => {
      const [axis, size] = index < 2 ? (["row", SHEET_ROWS] as const) : (["column", SHEET_COLUMNS] as const);
      const written = range[side] ?? (index % 2) * (size - 1);
      // A relative reference wraps round the edge of the sheet.
      return isMoving[index] ? () => (written + at[axis] - anchor[axis] + size) % size : () => written;
    });
  }
}

function binary(operator: string, [left, right]: readonly Argument[]): Argument {
  if (operator === "&") return () => (toText(left()) + toText(right())).slice(0, LONGEST_TEXT);
  if (operator in COMPARISONS) {
    const holds = (a: Value, b: Value): Value =>
      Array.isArray(a) && !Array.isArray(b)
        ? a.map((item) => holds(item, b) as boolean)
        : Array.isArray(b)
          ? b.map((item) => holds(a, item) as boolean)
          : COMPARISONS[operator](compare(single(a), single(b)));
    return () => holds(left(), right());
  }
  if (!(operator in ARITHMETIC)) throw new Unsupported(`the operator "${operator}"`);
  return () => toNumber(ARITHMETIC[operator](toNumber(left()), toNumber(right())));
}
