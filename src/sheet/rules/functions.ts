import { areaAt, heightOf, overlap, spotsIn, WHOLE_SHEET, widthOf } from "../address.js";
import type { CellValue } from "../style.js";
import {
  type Cells,
  COMPARISONS,
  compare,
  FORMULA_ERROR,
  isCells,
  single,
  toBoolean,
  toNumber,
  toText,
  Unsupported,
  type Value,
  wildcardIndex,
} from "./values.js";

/** An argument is worked out only when asked for, so that IF and IFERROR can skip or catch it. */
export type Argument = () => Value;

export interface Call {
  /** The cell that the rule is being tried on. */
  readonly here: Argument;
  /** Counts work, and throws when there has been too much. */
  spend(steps: number): void;
}

type SheetFunction = (args: readonly Argument[], call: Call) => Value;

function fail(): never {
  throw FORMULA_ERROR;
}

function cellsOf(value: Value): Cells {
  return isCells(value) ? value : fail();
}

/** The values of an argument. Whole rows and columns stop where the sheet's cells do. */
function valuesOf(value: Value, call: Call): CellValue[] {
  if (!isCells(value)) return [value].flat();
  const { sheet, area } = value;
  const isVast = heightOf(area) * widthOf(area) > 10_000;
  const part = isVast ? overlap(area, { ...sheet.extent, top: 0, left: 0 }) : area;
  call.spend(part ? heightOf(part) * widthOf(part) : 0);
  return part ? Array.from(spotsIn(part), ({ row, column }) => sheet.valueAt(row, column)) : [];
}

function attempt(argument: Argument): CellValue | undefined {
  try {
    return single(argument());
  } catch (error) {
    if (error === FORMULA_ERROR) return undefined;
    throw error;
  }
}

const ofNumbers =
  (work: (...numbers: number[]) => Value): SheetFunction =>
  (args) =>
    work(...args.map((arg) => toNumber(arg())));
const ofText =
  (work: (text: string, ...numbers: number[]) => Value): SheetFunction =>
  ([text, ...rest]) =>
    work(toText(text()), ...rest.map((arg) => toNumber(arg())));
const ofAll =
  (work: (values: CellValue[]) => Value): SheetFunction =>
  (args, call) =>
    work(args.flatMap((arg) => valuesOf(arg(), call)));
const ofAllNumbers = (work: (numbers: number[]) => Value): SheetFunction =>
  ofAll((values) => work(values.filter((value) => typeof value === "number")));
const ofTruths = (work: (truths: boolean[]) => boolean): SheetFunction =>
  ofAll((values) => work(values.filter((value) => value !== null && typeof value !== "string").map(Boolean)));
const is =
  (test: (value: CellValue | undefined) => boolean): SheetFunction =>
  ([arg]) =>
    test(attempt(arg));
const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

function position(indexOf: (text: string, wanted: string) => number): SheetFunction {
  return ([wanted, text, from]) => {
    const skipped = from ? toNumber(from()) - 1 : 0;
    const index = indexOf(toText(text()).slice(skipped), toText(wanted()));
    return index < 0 ? fail() : skipped + index + 1;
  };
}

function criterion(given: CellValue): (value: CellValue) => boolean {
  const [, operator = "=", text] = /^(<>|<=|>=|<|>|=)?(.*)$/s.exec(toText(given)) as RegExpExecArray;
  const wanted = text.trim() !== "" && Number.isFinite(Number(text)) ? Number(text) : text;
  if (operator !== "=" && operator !== "<>") {
    return (value) => typeof value === typeof wanted && COMPARISONS[operator](compare(value, wanted));
  }
  const hasWildcards = /[*?~]/.test(text);
  const matches = (value: CellValue): boolean =>
    hasWildcards
      ? typeof value === "string" && wildcardIndex(value, text, true) >= 0
      : compare(toText(value), String(wanted)) === 0;
  return (value) => matches(value) === (operator === "=");
}

function shifted({ sheet, area }: Cells, rows: number, columns: number): Cells {
  const moved = areaAt({ row: area.top + Math.trunc(rows), column: area.left + Math.trunc(columns) });
  return overlap(moved, WHOLE_SHEET) ? { sheet, area: moved } : fail();
}

export const FUNCTIONS: Readonly<Record<string, SheetFunction>> = {
  TRUE: () => true,
  FALSE: () => false,
  AND: ofTruths((truths) => truths.every(Boolean)),
  OR: ofTruths((truths) => truths.some(Boolean)),
  XOR: ofTruths((truths) => truths.filter(Boolean).length % 2 === 1),
  NOT: ([arg]) => !toBoolean(arg()),
  IF: ([test, yes, no]) => (toBoolean(test()) ? yes() : (no?.() ?? false)),
  IFERROR: ([arg, otherwise]) => {
    const value = attempt(arg);
    return value === undefined ? otherwise() : value;
  },
  CHOOSE: ([index, ...choices]) => (choices[Math.trunc(toNumber(index())) - 1] ?? fail)(),
  ISBLANK: is((value) => value === null),
  ISNUMBER: is((value) => typeof value === "number"),
  ISTEXT: is((value) => typeof value === "string"),
  ISNONTEXT: is((value) => typeof value !== "string"),
  ISLOGICAL: is((value) => typeof value === "boolean"),
  ISERROR: is((value) => value === undefined),
  ISERR: is((value) => value === undefined),
  ISNA: is((value) => value === undefined),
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
  BITAND: ofNumbers((a, b) => a & b),
  BITOR: ofNumbers((a, b) => a | b),
  VALUE: ofNumbers((number) => number),
  N: ([arg]) => (typeof single(arg()) === "string" ? 0 : toNumber(arg())),
  LEN: ofText((text) => text.length),
  TRIM: ofText((text) => text.replace(/ +/g, " ").replace(/^ | $/g, "")),
  UPPER: ofText((text) => text.toUpperCase()),
  LOWER: ofText((text) => text.toLowerCase()),
  LEFT: ofText((text, count = 1) => text.slice(0, count)),
  RIGHT: ofText((text, count = 1) => text.slice(Math.max(0, text.length - count))),
  MID: ofText((text, from, count) => (from < 1 ? fail() : text.slice(from - 1, from - 1 + count))),
  CONCATENATE: (args) => args.map((arg) => toText(arg())).join(""),
  EXACT: ([a, b]) => toText(a()) === toText(b()),
  FIND: position((text, wanted) => text.indexOf(wanted)),
  SEARCH: position((text, wanted) => wildcardIndex(text, wanted)),
  SUM: ofAllNumbers(sum),
  COUNT: ofAllNumbers((numbers) => numbers.length),
  AVERAGE: ofAllNumbers((numbers) => (numbers.length === 0 ? fail() : sum(numbers) / numbers.length)),
  MIN: ofAllNumbers((numbers) => numbers.reduce((a, b) => Math.min(a, b), numbers[0] ?? 0)),
  MAX: ofAllNumbers((numbers) => numbers.reduce((a, b) => Math.max(a, b), numbers[0] ?? 0)),
  COUNTA: ofAll((values) => values.filter((value) => value !== null).length),
  COUNTIF: ([range, test], call) => valuesOf(range(), call).filter(criterion(single(test()))).length,
  MATCH: ([wanted, range, mode], call) => {
    if (!mode || toNumber(mode()) !== 0) throw new Unsupported("MATCH without an exact match");
    const target = single(wanted());
    return valuesOf(range(), call).findIndex((value) => value !== null && compare(value, target) === 0) + 1 || fail();
  },
  ROW: ([cell], { here }) => cellsOf((cell ?? here)()).area.top + 1,
  COLUMN: ([cell], { here }) => cellsOf((cell ?? here)()).area.left + 1,
  OFFSET: ([cell, rows, columns, ...size]) => {
    if (size.some((arg) => toNumber(arg()) > 1)) throw new Unsupported("OFFSET with a size");
    return shifted(cellsOf(cell()), toNumber(rows()), toNumber(columns()));
  },
  INDEX: ([range, first, second]) => {
    const cells = cellsOf(range());
    const indexes = [toNumber(first()), second ? toNumber(second()) : 1];
    const [row, column] = !second && heightOf(cells.area) === 1 ? indexes.reverse() : indexes;
    return row > heightOf(cells.area) || column > widthOf(cells.area) ? fail() : shifted(cells, row - 1, column - 1);
  },
};

/** These look at where a cell is, so their result cannot be remembered by its value. */
export const POSITIONAL = ["ROW", "COLUMN", "OFFSET"];
