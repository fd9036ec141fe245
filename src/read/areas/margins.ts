import { EAST, SOUTH } from "../../maze/sides.js";
import { type Area, cellCount, heightOf, tryArea, widthOf } from "../../sheet/address.js";
import { isPaper } from "../../sheet/looks.js";
import type { CellValue } from "../../sheet/style.js";
import type { Look, View } from "../../sheet/view.js";
import { isProse } from "../ends/labels.js";
import type { Ink } from "./ink.js";

export const EDGES = ["top", "left", "bottom", "right"] as const;
export type Edge = (typeof EDGES)[number];

/** What an outermost row or column is, when it seems to be no part of the drawing. */
export type Margin = "ruler" | "caption" | "heading" | "stray" | "bare";

/** Rows and columns that may be taken off a drawing's edges, as titles and rulers. */
const MOST_LINES_PEELED = 8;
/** A long line shows what it is well before its end. */
const MOST_CELLS_READ = 150;

/** The row or column along an edge of an area, or that many further in. */
export function lineAt(area: Area, edge: Edge, inset = 0): Area {
  const { top, left, bottom, right } = area;
  const isRow = edge === "top" || edge === "bottom";
  const at = area[edge] + (edge === "top" || edge === "left" ? inset : -inset);
  return isRow ? { top: at, left, bottom: at, right } : { top, left: at, bottom, right: at };
}

export function withoutLine(area: Area, edge: Edge): Area {
  return { ...area, [edge]: lineAt(area, edge, 1)[edge] };
}

export function indexesIn(view: View, line: Area): number[] {
  const first = view.indexOf(line.top, line.left);
  const step = heightOf(line) > 1 ? view.stride : 1;
  const indexes: number[] = [];
  for (let cell = 0, cells = Math.min(cellCount(line), MOST_CELLS_READ); cell < cells; cell++)
    indexes.push(first + cell * step);
  return indexes;
}

export function looksIn(view: View, line: Area): Look[] {
  return indexesIn(view, line).map((index) => view.looks[view.ids[index]]);
}

/** A ruler's mark as a number: 7, "C7" or the column letters "AB". */
function markNumber(value: CellValue): number | undefined {
  if (typeof value !== "string") return typeof value === "number" ? value : undefined;
  const digits = /^\p{L}{0,6}[ .]?(-?\d+)$/u.exec(value)?.[1];
  return digits ? Number(digits) : value.length < 3 ? tryArea(`${value}1`)?.left : undefined;
}

/** Whether most of a line counts up or down by one. Narrow columns often show the last digit alone. */
function isRuler(looks: readonly Look[]): boolean {
  if (new Set(looks).size < 3) return false;
  const numbers = looks.map(({ value }) => markNumber(value) ?? Number.NaN);
  const steps = numbers.slice(1).map((number, index) => number - numbers[index]);
  const counting = (way: number): number => steps.filter((step) => step === way || step === -9 * way).length;
  const least = Math.max(2, 0.55 * steps.length);
  const isVaried = new Set(numbers.filter(Number.isFinite)).size > Math.min(least, 8);
  return isVaried && Math.max(counting(1), counting(-1)) >= least;
}

/** Where the two lines within it count on too, it is a row of numbered cells. Two rulers side by side are still rulers. */
export function isRulerAt(view: View, area: Area, edge: Edge, inset: number): boolean {
  const counts = (step: number): boolean => isRuler(looksIn(view, lineAt(area, edge, inset + step)));
  const depth = edge === "top" || edge === "bottom" ? heightOf(area) : widthOf(area);
  return counts(0) && !(depth > inset + 2 && counts(1) && counts(2));
}

/** Whether the ruler beside an edge runs the whole length of it, and counts on at neither end. */
export function isRulerFlush(view: View, area: Area, edge: Edge): boolean {
  const { top, left, bottom, right } = lineAt(area, edge, -1);
  const step = edge === "top" || edge === "bottom" ? 1 : view.stride;
  const markAt = (index: number): number => markNumber(view.looks[view.ids[index]].value) ?? Number.NaN;
  const stopsAt = (index: number, way: number): boolean =>
    Number.isFinite(markAt(index)) && Math.abs(markAt(index + way) - markAt(index)) !== 1;
  return stopsAt(view.indexOf(top, left), -step) && stopsAt(view.indexOf(bottom, right), step);
}

/** Judges the line along an edge of an area by the few lines inside it. */
export function marginAt(view: View, area: Area, edge: Edge): Margin | undefined {
  const depth = edge === "top" || edge === "bottom" ? heightOf(area) : widthOf(area);
  if (depth < 3) return undefined;
  const line = lineAt(area, edge);
  const looks = looksIn(view, line);
  if (isRulerAt(view, area, edge, 0)) return "ruler";
  const across = heightOf(line) === 1 ? EAST : SOUTH;
  const isRuled = indexesIn(view, line).filter((index) => view.strokeAt(index, across)).length > looks.length / 3;
  const inked = looks.filter(({ fill, value, isDrawn }) => isDrawn && (value !== null || !isPaper(fill)));
  const innerIds = new Set<number>();
  for (let inset = 1; inked.length > 0 && inset < Math.min(depth, 5); inset++)
    for (const index of indexesIn(view, lineAt(area, edge, inset))) innerIds.add(view.ids[index]);
  const fills = new Set(Array.from(innerIds, (id) => view.looks[id].fill));
  const values = new Set(Array.from(innerIds, (id) => view.looks[id].value));
  const native = inked.filter(({ fill, value }) => (isPaper(fill) ? values.has(value) : fills.has(fill)));
  if (native.length > inked.length / 2) return undefined;
  const words = new Set([...new Set(inked.map(({ value }) => value))].filter(isProse));
  if (words.size > 0) return isRuled || words.size > looks.length / 2 ? "heading" : "caption";
  if (isRuled) return undefined;
  const isSizeLine = edge === "top" && inked.length === 2 && looks.slice(0, 2).every(({ value }) => Number(value) > 2);
  if (isSizeLine) return "caption";
  if (inked.length > 0) return inked.length < 0.7 * looks.length ? "stray" : undefined;
  return looks.some(({ isDrawn, strokes }) => isDrawn || strokes.some(Boolean)) ? undefined : "bare";
}

/** An area, and then what is left of it as each margin of these kinds comes off, the likeliest kind first. */
export function peelings(view: View, whole: Area, kinds: readonly Margin[]): Area[] {
  const areas = [whole];
  const rulers = new Set<Edge>();
  for (let area = whole; areas.length <= MOST_LINES_PEELED && cellCount(area) > 4; ) {
    // Numbered cells count on too, but nobody draws two rulers along one edge.
    const margins = EDGES.map((edge) => (rulers.has(edge) ? undefined : marginAt(view, area, edge)));
    const kind = kinds.find((wanted) => margins.includes(wanted));
    if (!kind) break;
    const edge = EDGES[margins.indexOf(kind)];
    if (kind === "ruler") rulers.add(edge);
    area = withoutLine(area, edge);
    areas.push(area);
  }
  return areas;
}

/** Cuts and peels by turns, since a title or a ruler may be all that joins two drawings. */
export function piecesWithoutMargins(view: View, ink: Ink, whole: Area, gap: number): Area[] {
  return ink.cut(whole, gap).flatMap((area) => {
    const peeled = peelings(view, area, ["caption", "ruler"]).at(-1) as Area;
    return peeled === area ? area : piecesWithoutMargins(view, ink, peeled, gap);
  });
}
