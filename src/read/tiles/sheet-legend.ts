// The legend that a sheet's author drew: samples of tiles, each with a name.

import type { KeyEntry } from "../../map/tiles.js";
import { type Area, areaAt, cellCount, type Spot, union } from "../../sheet/address.js";
import { isPaper, isSameFill, type Paint, priceIn, valueKey, wholeIn } from "../../sheet/looks.js";
import type { Sheet } from "../../sheet/sheet.js";
import type { CellValue } from "../../sheet/style.js";
import { labelOf } from "../ends/labels.js";
import { type PlacedEntry, paintOn, withCodes } from "./legend-codes.js";
import { meaningOf } from "./words.js";

/** Entries that stand one under another, or side by side. */
export interface SheetLegend {
  readonly entries: readonly PlacedEntry[];
  readonly area: Area;
  /** It cannot be the labels of a map: it names a wall, or has samples beside the names of the floor or the ends. */
  readonly isPlain: boolean;
}

/** A sheet with more names than this is full of text. Only the columns that have a word such as Wall are read. */
const MOST_NAMES = 300;
/** A longer list is a table. */
const MOST_ENTRIES = 40;
/** A longer text is no sample. */
const LONGEST_SIGN = 4;
/** In cells, from one entry to the next. */
const WIDEST_STEP = { row: 2, column: 8 };
/** What may stand between a sample and its name. */
const JOINT = /^[=:→–-]>?$/;
/** A sample and its name in one cell: "1 = wall". */
const DEFINITION = /^(\S{1,4}) *(?:=|:|->|→| [-–] ) *(\p{L}.*)$/u;

/** The same the other way round: "Wall = 1". */
const CODED_NAME = /^(\p{L}.*?) *= *(-?\d{1,4})$/u;

const LEGENDS = new WeakMap<Sheet, SheetLegend[]>();

export const isName = (value: CellValue): value is string =>
  typeof value === "string" && value.length <= 60 && /\p{L}{3}|\p{Lo}/u.test(value);
const isSign = (value: CellValue): boolean =>
  typeof value === "string" && value.length <= LONGEST_SIGN && !isName(value);
/** Whether a name says what part its tile plays. */
const isTelling = (name: string): boolean => meaningOf(name) !== undefined || labelOf(name) !== undefined;

/** Everything on a sheet that looks like a legend. Labelled rooms may too, so pass over those within the map. */
export function legendsOn(sheet: Sheet): SheetLegend[] {
  const legends = LEGENDS.get(sheet) ?? findLegends(sheet);
  LEGENDS.set(sheet, legends);
  return legends;
}

/** The entry for a look. A coloured sample stands for its colour, unless another has the same colour. */
export function entryFor(entries: readonly KeyEntry[], { fill, value }: Paint): KeyEntry | undefined {
  const ofFill = entries.filter((entry) => isSameFill(entry.fill, fill) || (isPaper(entry.fill) && isPaper(fill)));
  const hasValue = (entry: KeyEntry): boolean => valueKey(entry.value) === valueKey(value);
  const byValue = value === null ? undefined : entries.find(hasValue);
  return (
    ofFill.find(hasValue) ??
    byValue ??
    (isPaper(fill) ? undefined : ofFill.find((entry) => entry.value === null || ofFill.length === 1)) ??
    entries.find(({ code }) => code !== undefined && code === wholeIn(value))
  );
}

/** Whether a legend is about some looks: it has most of its entries among them, or says what part one plays. */
export function isKeyTo(entries: readonly KeyEntry[], looks: readonly Paint[]): boolean {
  const used = new Set(looks.flatMap((look) => entryFor(entries, look) ?? []));
  return [...used].some(({ name = "" }) => isTelling(name)) || used.size > Math.max(1, entries.length / 2);
}

function findLegends(sheet: Sheet): SheetLegend[] {
  const columns = runsOf(namesOn(sheet), "row");
  const alone = columns.flatMap((run) => (run.length === 1 ? run : []));
  return [
    ...columns.filter((run) => run.length > 1),
    ...runsOf(alone, "column").filter((run) => run.length > 2 || run.some((spot) => namesAWall(sheet, spot))),
  ].flatMap((run) => legendOf(sheet, run) ?? []);
}

const namesAWall = (sheet: Sheet, { row, column }: Spot): boolean => meaningOf(sheet.valueAt(row, column)) === "wall";

function namesOn(sheet: Sheet): Spot[] {
  const spots = sheet.spotsHolding(isName);
  if (spots.length <= MOST_NAMES) return spots;
  const isWall = (value: CellValue): boolean => isName(value) && meaningOf(value) === "wall";
  const columns = new Set(sheet.spotsHolding(isWall).map(({ column }) => column));
  return spots.filter(({ column }) => columns.has(column)).slice(0, MOST_NAMES);
}

/** Cells that follow each other closely along one axis. */
function runsOf(spots: readonly Spot[], along: keyof Spot): Spot[][] {
  const across = along === "row" ? "column" : "row";
  const runs: Spot[][] = [];
  for (const spot of spots.toSorted((a, b) => a[across] - b[across] || a[along] - b[along])) {
    const last = runs.at(-1)?.at(-1);
    if (last?.[across] === spot[across] && spot[along] - last[along] <= WIDEST_STEP[along]) runs.at(-1)?.push(spot);
    else runs.push([spot]);
  }
  return runs;
}

/** The samples are wherever most of the names have one of their own: before them, under them or after them. */
function legendOf(sheet: Sheet, names: readonly Spot[]): SheetLegend | undefined {
  if (names.length > MOST_ENTRIES) return undefined;
  const keyOf = ({ fill, value }: Paint): string => `${fill} ${valueKey(value)}`;
  const choices = [-1, 0, 1].map((side) => {
    const entries = names.flatMap((spot) => entryAt(sheet, spot, side) ?? []);
    return entries.filter((entry) =>
      entries.every((other) => other === entry || (keyOf(other) !== keyOf(entry) && other.name !== entry.name)),
    );
  });
  const entries = withCodes(sheet, choices.sort((a, b) => b.length - a.length)[0]);
  const isLegend =
    entries.length > 1 ? 2 * entries.length > names.length : names.length < 3 && meaningOf(entries[0]?.name) === "wall";
  if (!isLegend) return undefined;
  const namesEnds =
    entries.some(({ name }) => labelOf(name)) &&
    entries.every(({ fill, area }) => fill !== null && cellCount(area) > 1);
  const isPlain =
    namesEnds ||
    entries.some(({ name, area }) => meaningOf(name) === "wall" || (meaningOf(name) && cellCount(area) > 1));
  return { entries, area: entries.map(({ area }) => area).reduce(union), isPlain };
}

/** `side` is -1 for a sample before the name, 0 for one in its own cell, and 1 for one after it. */
function entryAt(sheet: Sheet, spot: Spot, side: number): PlacedEntry | undefined {
  const paintAt = (step: number, down = 0): Paint => paintOn(sheet, spot.row + down, spot.column + step);
  const own = paintAt(0);
  const text = String(own.value);
  const name = text.replace(/^[=:–-]\s*|\s*[=:]$/g, "");
  if (side === 0) {
    const [, sign, defined] = DEFINITION.exec(text) ?? [];
    if (defined) return { fill: own.fill, value: priceIn(sign) ?? sign, name: defined, area: areaAt(spot) };
    const [, called, code] = CODED_NAME.exec(text) ?? [];
    if (called) return { fill: own.fill, value: Number(code), name: called, area: areaAt(spot) };
    const standsOut = !isPaper(own.fill) && paintAt(-1).fill !== own.fill;
    return standsOut ? { fill: own.fill, value: null, name, area: areaAt(spot) } : undefined;
  }

  const next = paintAt(side);
  const isBare = ({ fill, value }: Paint): boolean => value === null && (isPaper(fill) || fill === own.fill);
  const step = JOINT.test(String(next.value)) || isBare(next) ? 2 * side : side;
  const sample = paintAt(step);
  const area = union(areaAt(spot), areaAt({ row: spot.row, column: spot.column + step }));
  // A blank sample is seen only among others, and it stands for the bare floor.
  if (isBare(sample))
    return meaningOf(name) === "floor" ? { fill: null, value: null, name, area: areaAt(spot) } : undefined;
  const isColored = !isPaper(sample.fill) && sample.fill !== own.fill;
  // A sample is on its own, unlike a cell at the edge of a map or a table. A code may have its sign beside it.
  const beyond = paintAt(step + side).value;
  const isAlone = isColored
    ? [-1, 1].some((down) => paintAt(step, down).fill !== sample.fill) && paintAt(step + side).fill !== sample.fill
    : beyond === null ||
      (wholeIn(sample.value) !== undefined && isSign(beyond) && paintAt(step + 2 * side).value === null);
  const isSample =
    (String(sample.value ?? "").length <= LONGEST_SIGN && !isName(sample.value)) ||
    (isColored && wholeIn(sample.value) !== undefined);
  return isAlone && isSample ? { fill: isColored ? sample.fill : null, value: sample.value, name, area } : undefined;
}
