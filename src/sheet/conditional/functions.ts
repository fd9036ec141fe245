import { areaAt, cellCount, heightOf, overlap, WHOLE_SHEET, widthOf } from "../address.js";
import type { CellValue } from "../style.js";
import {
  type CellRange,
  COMPARISONS,
  checked,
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
  wildcardFinder,
} from "./values.js";

/** An argument is worked out only when asked for, so that IF and IFERROR can skip or catch it. */
export type Argument = () => Value;

export interface Call {
  /** The cell that the rule is being tried on. */
  readonly here: Argument;
  /** Counts work, and throws when there has been too much. */
  spend(steps: number): void;
}

/** The most characters that Excel keeps in a cell. */
export const LONGEST_TEXT = 32_767;

type SheetFunction = (args: readonly Argument[], call: Call) => Value;

function fail(error = FORMULA_ERROR): never {
  throw error;
}

export function tooFew(): never {
  throw new Unsupported("a function with too few arguments");
}

function bitsOf(number: number): bigint {
  return Number.isInteger(number) && number >= 0 && number < 2 ** 48 ? BigInt(number) : fail();
}

function cellsOf(value: Value): CellRange {
  return isCells(value) ? value : fail();
}

/** The values of an argument. Whole rows and columns stop where the sheet's cells do. */
function valuesOf(value: Value, call: Call): CellValue[] {
  if (!isCells(value)) return [value].flat();
  const { sheet, area } = value;
  const isVast = cellCount(area) > 10_000;
  const part = isVast ? overlap(area, { ...sheet.extent, top: 0, left: 0 }) : area;
  if (!part) return [];
  call.spend(cellCount(part));
  const values: CellValue[] = [];
  for (let row = part.top; row <= part.bottom; row++)
    for (let column = part.left; column <= part.right; column++) values.push(sheet.valueAt(row, column));
  return values;
}

function attempt(argument: Argument): CellValue | FormulaError {
  try {
    return single(argument());
  } catch (error) {
    if (error instanceof FormulaError) return error;
    throw error;
  }
}

const ofNumbers =
  (work: (...numbers: number[]) => Value): SheetFunction =>
  (args) =>
    args.length < work.length ? tooFew() : work(...args.map((arg) => toNumber(arg())));
const ofText =
  (work: (text: string, ...numbers: number[]) => Value): SheetFunction =>
  ([text, ...rest]) =>
    rest.length + 1 < work.length ? tooFew() : work(toText(text()), ...rest.map((arg) => toNumber(arg())));
const ofAll =
  (work: (values: CellValue[]) => Value): SheetFunction =>
  (args, call) =>
    work(([] as CellValue[]).concat(...args.map((arg) => valuesOf(arg(), call))));
const ofAllNumbers = (work: (numbers: number[]) => Value): SheetFunction =>
  ofAll((values) => work(values.map(checked).filter((value) => typeof value === "number")));
const ofTruths = (work: (truths: boolean[]) => boolean): SheetFunction =>
  ofAll((values) => {
    const truths = values.map(checked).filter((value) => value !== null && typeof value !== "string");
    return truths.length === 0 ? fail() : work(truths.map(Boolean));
  });
const is =
  (test: (value: CellValue | FormulaError) => boolean): SheetFunction =>
  ([arg]) =>
    test(attempt(arg));
const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

/** A number of characters. `slice` would count a negative one from the end, where Excel gives an error. */
function lengthOf(count: number): number {
  return count < 0 ? fail() : Math.trunc(count);
}

function position(indexOf: (text: string, wanted: string) => number): SheetFunction {
  return ([wanted, text, from], call) => {
    const skipped = from ? toNumber(from()) - 1 : 0;
    const within = toText(text()).slice(skipped);
    const sought = toText(wanted());
    call.spend((within.length * sought.length) / 8);
    const index = skipped < 0 ? -1 : indexOf(within, sought);
    return index < 0 ? fail() : skipped + index + 1;
  };
}

function criterion(given: CellValue, call: Call): (value: CellValue) => boolean {
  const [, operator = "=", text] = /^(<>|<=|>=|<|>|=)?(.*)$/s.exec(toText(given ?? 0)) as RegExpExecArray;
  const wanted = text.trim() !== "" && Number.isFinite(Number(text)) ? Number(text) : text;
  if (operator !== "=" && operator !== "<>") {
    return (value) => typeof value === typeof wanted && COMPARISONS[operator](compare(value, wanted));
  }
  const find = /[*?~]/.test(text) ? wildcardFinder(text, true) : undefined;
  const plain = String(wanted).toLowerCase();
  const matches = (value: CellValue): boolean => {
    if (!find) return value === wanted || (typeof value !== "number" && toText(value).toLowerCase() === plain);
    if (typeof value === "string") call.spend((value.length * text.length) / 8);
    return typeof value === "string" && find(value) >= 0;
  };
  return (value) => matches(value) === (operator === "=");
}

function shifted({ sheet, area }: CellRange, rows: number, columns: number): CellRange {
  const moved = areaAt({ row: area.top + Math.trunc(rows), column: area.left + Math.trunc(columns) });
  return overlap(moved, WHOLE_SHEET) ? { sheet, area: moved } : fail();
}

/** Where a value first is in a list, counted from 0. */
function exactIndex(wanted: Value, list: Value, mode: Argument | undefined, call: Call): number {
  if (!mode || toNumber(mode()) !== 0) throw new Unsupported("a look-up without an exact match");
  const target = single(wanted) ?? fail(NOT_AVAILABLE);
  const index = valuesOf(list, call).findIndex(
    (value) => typeof value === typeof target && compare(value, target) === 0,
  );
  return index < 0 ? fail(NOT_AVAILABLE) : index;
}

/** The result that follows the first of `args`, taken in pairs, to pass the test. One left over is the default. */
function firstCase(args: readonly Argument[], test: (value: Value) => boolean): Value {
  for (let at = 0; at < args.length; at += 2) {
    if (at + 1 === args.length) return args[at]();
    if (test(args[at]())) return args[at + 1]();
  }
  return fail(NOT_AVAILABLE);
}

const catching =
  (isCaught: (error: FormulaError) => boolean): SheetFunction =>
  ([arg, otherwise]) => {
    const value = attempt(arg);
    return value instanceof FormulaError ? (isCaught(value) ? otherwise() : fail(value)) : value;
  };

export const FUNCTIONS: Readonly<Record<string, SheetFunction>> = {
  TRUE: () => true,
  FALSE: () => false,
  AND: ofTruths((truths) => truths.every(Boolean)),
  OR: ofTruths((truths) => truths.some(Boolean)),
  XOR: ofTruths((truths) => truths.filter(Boolean).length % 2 === 1),
  NOT: ([arg]) => !toBoolean(arg()),
  IF: ([test, yes, no]) => (toBoolean(test()) ? yes() : (no?.() ?? false)),
  IFS: (args) => firstCase(args, toBoolean),
  SWITCH: ([arg, ...cases]) => firstCase(cases, (value) => compare(single(arg()), single(value)) === 0),
  IFERROR: catching(() => true),
  IFNA: catching((error) => error === NOT_AVAILABLE),
  CHOOSE: ([index, ...choices]) => (choices[Math.trunc(toNumber(index())) - 1] ?? (() => fail()))(),
  ISBLANK: is((value) => value === null),
  ISNUMBER: is((value) => typeof value === "number"),
  ISTEXT: is((value) => typeof value === "string"),
  ISNONTEXT: is((value) => typeof value !== "string"),
  ISLOGICAL: is((value) => typeof value === "boolean"),
  ISERROR: is((value) => value instanceof FormulaError),
  ISERR: is((value) => value === FORMULA_ERROR),
  ISNA: is((value) => value === NOT_AVAILABLE),
  ISEVEN: ofNumbers((number) => Math.trunc(number) % 2 === 0),
  ISODD: ofNumbers((number) => Math.trunc(number) % 2 !== 0),
  ABS: ofNumbers(Math.abs),
  SIGN: ofNumbers(Math.sign),
  INT: ofNumbers(Math.floor),
  TRUNC: ofNumbers((number, digits = 0) => Math.trunc(number * 10 ** digits) / 10 ** digits),
  ROUND: ofNumbers(
    (number, digits) => (Math.sign(number) * Math.round(Math.abs(number) * 10 ** digits)) / 10 ** digits,
  ),
  MOD: ofNumbers((number, divisor) => (divisor === 0 ? fail() : number - divisor * Math.floor(number / divisor))),
  QUOTIENT: ofNumbers((number, divisor) => (divisor === 0 ? fail() : Math.trunc(number / divisor))),
  BITAND: ofNumbers((a, b) => Number(bitsOf(a) & bitsOf(b))),
  BITOR: ofNumbers((a, b) => Number(bitsOf(a) | bitsOf(b))),
  VALUE: ofNumbers((number) => number),
  N: ([arg]) => (typeof single(arg()) === "string" ? 0 : toNumber(arg())),
  LEN: ofText((text) => text.length),
  TRIM: ofText((text) => text.replace(/ +/g, " ").replace(/^ | $/g, "")),
  UPPER: ofText((text) => text.toUpperCase()),
  LOWER: ofText((text) => text.toLowerCase()),
  LEFT: ofText((text, count = 1) => text.slice(0, lengthOf(count))),
  RIGHT: ofText((text, count = 1) => text.slice(Math.max(0, text.length - lengthOf(count)))),
  MID: ofText((text, from, count) => (from < 1 ? fail() : text.slice(from - 1, from - 1 + lengthOf(count)))),
  CONCATENATE: (args) =>
    args
      .map((arg) => toText(arg()))
      .join("")
      .slice(0, LONGEST_TEXT),
  EXACT: ([a, b]) => toText(a()) === toText(b()),
  FIND: position((text, wanted) => text.indexOf(wanted)),
  SEARCH: position((text, wanted) => wildcardFinder(wanted)(text)),
  SUM: ofAllNumbers(sum),
  COUNT: ofAll((values) => values.filter((value) => typeof value === "number").length),
  AVERAGE: ofAllNumbers((numbers) => (numbers.length === 0 ? fail() : sum(numbers) / numbers.length)),
  MIN: ofAllNumbers((numbers) => numbers.reduce((a, b) => Math.min(a, b), numbers[0] ?? 0)),
  MAX: ofAllNumbers((numbers) => numbers.reduce((a, b) => Math.max(a, b), numbers[0] ?? 0)),
  COUNTA: ofAll((values) => values.filter((value) => value !== null).length),
  COUNTBLANK: ofAll((values) => values.filter((value) => value === null || value === "").length),
  COUNTIF: ([range, test], call) => valuesOf(range(), call).filter(criterion(single(test()), call)).length,
  MATCH: ([wanted, range, mode], call) => exactIndex(wanted(), range(), mode, call) + 1,
  VLOOKUP: ([wanted, range, column, mode], call) => {
    const { sheet, area } = cellsOf(range());
    const row = exactIndex(wanted(), { sheet, area: { ...area, right: area.left } }, mode, call);
    const across = Math.trunc(toNumber(column())) - 1;
    return across < 0 || across >= widthOf(area) ? fail() : shifted({ sheet, area }, row, across);
  },
  ROW: ([cell], { here }) => cellsOf((cell ?? here)()).area.top + 1,
  COLUMN: ([cell], { here }) => cellsOf((cell ?? here)()).area.left + 1,
  ROWS: ([range]) => heightOf(cellsOf(range()).area),
  COLUMNS: ([range]) => widthOf(cellsOf(range()).area),
  OFFSET: ([cell, rows, columns, ...size]) => {
    const from = cellsOf(cell());
    if (size.some((arg) => toNumber(arg()) > 1) || cellCount(from.area) > 1)
      throw new Unsupported("OFFSET with a size");
    return shifted(from, toNumber(rows()), toNumber(columns()));
  },
  INDEX: ([range, first, second]) => {
    const cells = cellsOf(range());
    const indexes = [toNumber(first()), second ? toNumber(second()) : 1];
    const [row, column] = !second && heightOf(cells.area) === 1 ? indexes.reverse() : indexes;
    if (row < 1 || column < 1) throw new Unsupported("INDEX of a whole row or column");
    return row > heightOf(cells.area) || column > widthOf(cells.area) ? fail() : shifted(cells, row - 1, column - 1);
  },
};

/** These look at where a cell is, so their result cannot be remembered by its value. */
export const POSITIONAL = ["ROW", "COLUMN", "OFFSET"];
