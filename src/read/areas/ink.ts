import { type Area, heightOf, widthOf } from "../../sheet/address.js";
import type { Look, Stroke, View } from "../../sheet/view.js";

// A line between two rows shows which columns a drawing takes up, but belongs to neither row. So the ink in a
// cell holds its row, its column or both, and it does not matter which neighbour stores an edge.
const HOLDS_ROW = 1;
const HOLDS_COLUMN = 2;
const HOLDS_BOTH = 3;
const isAnyInk = (look: Look): boolean => look.isDrawn;

/** Where something is drawn in a view. */
export class Ink {
  private readonly view: View;
  private readonly bitsAt: (index: number) => number;

  constructor(view: View, isDrawn = isAnyInk, isLine: (stroke: Stroke) => boolean = Boolean) {
    const { ids, looks, stride } = view;
    const [north, east, south, west] = [0, 1, 2, 3].map((side) =>
      looks.map(({ strokes }) => (isLine(strokes[side]) ? (side % 2 ? HOLDS_ROW : HOLDS_COLUMN) : 0)),
    );
    const bitsByLook = looks.map((look, id) =>
      isDrawn(look) ? HOLDS_BOTH : north[id] | east[id] | south[id] | west[id],
    );
    this.view = view;
    this.bitsAt = (at) =>
      bitsByLook[ids[at]] | south[ids[at - stride]] | north[ids[at + stride]] | east[ids[at - 1]] | west[ids[at + 1]];
  }

  /** Whether every cell of an area is inked, so that the drawing shows its own extent. */
  isSolid(area: Area): boolean {
    return this.lines(area, true, HOLDS_BOTH, false).length === 0;
  }

  /** The rectangles left after cutting wherever `gap` rows or columns side by side are bare, in reading order. */
  cut(whole: Area, gap = 1): Area[] {
    const pieces: Area[] = [];
    const waiting = [whole];
    for (let area = waiting.pop(); area; area = waiting.pop()) {
      const piece = area;
      const along = (bit: number): number[][] => stretches(this.lines(piece, bit === HOLDS_ROW, bit, true), gap);
      const rows = along(HOLDS_ROW).map(([top, bottom]) => ({ ...piece, top, bottom }));
      const isOneBand = rows.length === 1 && heightOf(rows[0]) === heightOf(piece);
      const parts = isOneBand ? along(HOLDS_COLUMN).map(([left, right]) => ({ ...piece, left, right })) : rows;
      if (isOneBand && parts.length === 1 && widthOf(parts[0]) === widthOf(piece)) pieces.push(piece);
      else for (const part of parts.reverse()) waiting.push(part);
    }
    return pieces;
  }

  /** The rows, or columns, in which some cell has these bits, or lacks them. One cell settles it, so most are never looked at. */
  private lines(area: Area, areRows: boolean, bits: number, has: boolean): number[] {
    const { view, bitsAt } = this;
    const [first, last, cells, step] = areRows
      ? [area.top, area.bottom, widthOf(area), 1]
      : [area.left, area.right, heightOf(area), view.stride];
    const found: number[] = [];
    for (let line = first; line <= last; line++) {
      let index = areRows ? view.indexOf(line, area.left) : view.indexOf(area.top, line);
      let left = cells;
      for (; left > 0 && ((bitsAt(index) & bits) === bits) !== has; left--) index += step;
      if (left > 0) found.push(line);
    }
    return found;
  }
}

function stretches(lines: readonly number[], gap: number): [first: number, last: number][] {
  const lasts = lines.filter((line, at) => !(lines[at + 1] - line <= gap));
  return lines.filter((line, at) => !(line - lines[at - 1] <= gap)).map((first, at) => [first, lasts[at]]);
}
