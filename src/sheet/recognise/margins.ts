import { EAST, SOUTH } from "../../maze/grids/square.js";
import { type Area, cellCount, heightOf, spotsIn, tryArea, widthOf } from "../address.js";
import type { CellValue } from "../style.js";
import type { Look, View } from "../view.js";
import type { Ink } from "./ink.js";
import { isProse, labelOf } from "./labels.js";
import { isPaper } from "./looks.js";

/** One outermost row or column of a region. */
interface Margin {
  readonly line: Area;
  /** The line next to it, further in. */
  readonly next: Area;
  readonly rest: Area;
}

const MOST_LINES_TRIMMED = 24;

function marginsOf(area: Area): Margin[] {
  const { top, left, bottom, right } = area;
  const row = (at: number): Area => ({ ...area, top: at, bottom: at });
  const column = (at: number): Area => ({ ...area, left: at, right: at });
  const rows = [
    { line: row(top), next: row(top + 1), rest: { ...area, top: top + 1 } },
    { line: row(bottom), next: row(bottom - 1), rest: { ...area, bottom: bottom - 1 } },
  ];
  const columns = [
    { line: column(left), next: column(left + 1), rest: { ...area, left: left + 1 } },
    { line: column(right), next: column(right - 1), rest: { ...area, right: right - 1 } },
  ];
  return [...(heightOf(area) > 2 ? rows : []), ...(widthOf(area) > 2 ? columns : [])];
}

/** Cuts and trims by turns, since a title or a ruler may be all that joins two drawings. */
export function piecesWithoutMargins(view: View, ink: Ink, whole: Area, gap: number): Area[] {
  return ink.cut(whole, gap).flatMap((area) => {
    const trimmed = withoutMargins(view, ink, area);
    return trimmed === area ? area : piecesWithoutMargins(view, ink, trimmed, gap);
  });
}

/** A region without the rulers, titles and labels that touch it. */
export function withoutMargins(view: View, ink: Ink, region: Area): Area {
  let area = region;
  for (let trimmed = 0; trimmed < MOST_LINES_TRIMMED; trimmed++) {
    const margin = marginsOf(area).find((candidate) => {
      const looks = looksIn(view, candidate.line);
      if (looks.every(({ value }) => value === null)) return false;
      return isRuler(view, candidate, looks) || isCaption(view, ink, candidate, looks);
    });
    if (!margin) break;
    area = margin.rest;
  }
  return area;
}

function looksIn(view: View, line: Area): Look[] {
  return Array.from(spotsIn(line), (spot) => view.lookAt(spot));
}

/** A ruler's mark as a number: 7, "C7" or the column letters "AB". */
function markNumber(value: CellValue): number | undefined {
  if (typeof value !== "string") return typeof value === "number" ? value : undefined;
  const digits = /^\p{L}{0,6}[ .]?(-?\d+)$/u.exec(value)?.[1];
  return digits ? Number(digits) : tryArea(`${value}1`)?.left;
}

function isRuler(view: View, { next, rest }: Margin, looks: readonly Look[]): boolean {
  const numbers = looks.map(({ value }) => markNumber(value));
  const marks = numbers.filter((number) => number !== undefined);
  const steps = marks.slice(1).map((mark, index) => mark - marks[index]);
  const countsOn = (step: number): boolean => {
    // Narrow columns often show the last digit alone.
    const regular = steps.filter((other) => other === step || other === -9 * step).length;
    return step !== 0 && regular >= Math.max(2, steps.length * 0.9 - 2, steps.length * 0.6);
  };
  if (marks.length < Math.max(3, looks.length * 0.4) || (!countsOn(steps[steps.length >> 1]) && !countsOn(steps[1])))
    return false;

  // Numbered walls, and distances written along a corridor, count on as well.
  const counts = view.census(rest);
  const [fill] = looks
    .map((look) => look.fill)
    .sort((a, b) => (a ?? -1) - (b ?? -1))
    .slice(looks.length >> 1);
  const sameFill = view.looks.reduce((sum, look, id) => sum + (look.fill === fill ? counts[id] : 0), 0);
  const rulerCells = 2 * (heightOf(rest) + widthOf(rest));
  const isAlsoInside =
    looksIn(view, next).filter((look) => look.fill === fill).length > 2 || sameFill > 1.2 * rulerCells;
  if (!isPaper(fill) && isAlsoInside) return false;
  const inner = looksIn(view, next).map(({ value }) => value);
  const goesOn = numbers.slice(1, -1).some((number, index) => {
    const value = inner[index + 1];
    return number !== undefined && typeof value === "number" && value > 2 && Math.abs(value - number) === 1;
  });
  const isAllNumbered = inner.filter((value) => typeof value === "number" && value > 9).length > 0.9 * inner.length;
  const numbersInside = new Set(
    view.looks.filter((look, id) => counts[id] > 0 && typeof look.value === "number").map(({ value }) => value),
  );
  return !isAllNumbered && !(goesOn && numbersInside.size > 10);
}

/** A line of titles or notes, or of labels beside a drawing whose own extent is plain to see. */
function isCaption(view: View, ink: Ink, { line, rest }: Margin, looks: readonly Look[]): boolean {
  const hasProse = looks.some(({ value }) => isProse(value));
  const drawn = looks.filter((look) => look.isDrawn);
  if (!hasProse && !(drawn.length < looks.length && drawn.every(({ value }) => labelOf(value)))) return false;
  const across = heightOf(line) === 1 ? EAST : SOUTH;
  const ruled = [...spotsIn(line)].filter(({ row, column }) => view.strokeAt(view.indexOf(row, column), across) !== 0);
  if (ruled.length > Math.max(1, cellCount(line) / 3)) return false;
  if (!hasProse) return ink.isSolid(rest);

  const counts = view.census(rest);
  const inside = view.looks.filter((_, id) => counts[id] > 0);
  const isPartOfDrawing = ({ fill, value }: Look): boolean =>
    (!isPaper(fill) && inside.some((look) => look.fill === fill)) ||
    (value !== null && !labelOf(value) && view.looks.some((look, id) => look.value === value && counts[id] > 3));
  return ![...new Set(drawn)].some(isPartOfDrawing);
}
