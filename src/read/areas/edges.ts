// What lies along the four edges of an area, and just beyond them.

import { EAST, NORTH, SOUTH, WEST } from "../../maze/sides.js";
import type { Area } from "../../sheet/address.js";
import { isPaper } from "../../sheet/looks.js";
import type { Look, View } from "../../sheet/view.js";
import { EDGES, type Edge, indexesIn, lineAt } from "./margins.js";

/** A cell on an edge, by its index in the view. */
export interface EdgeCell {
  readonly index: number;
  /** The look ids of the cell and of the one beyond it. */
  readonly inner: number;
  readonly outer: number;
  /** The side of the cell that faces out. */
  readonly side: number;
}

const OUTER_SIDES: Record<Edge, number> = { top: NORTH, left: WEST, bottom: SOUTH, right: EAST };

/** For each of `EDGES`. Of a long edge, only the beginning. */
export function edgeCellsOf(view: View, area: Area): EdgeCell[][] {
  return EDGES.map((edge) => {
    const outwards = { top: -view.stride, left: -1, bottom: view.stride, right: 1 }[edge];
    return indexesIn(view, lineAt(area, edge)).map((index) => ({
      index,
      inner: view.ids[index],
      outer: view.ids[index + outwards],
      side: OUTER_SIDES[edge],
    }));
  });
}

/** For each edge, the share of its cells that pass a test. */
export function sharesAlong(edges: readonly (readonly EdgeCell[])[], test: (cell: EdgeCell) => boolean): number[] {
  return edges.map((cells) => cells.filter(test).length / cells.length);
}

/** Whether the same colour, value or line goes on across the edge. */
export function isCut({ looks }: View, cell: EdgeCell): boolean {
  const inner = looks[cell.inner];
  const outer = looks[cell.outer];
  const isPainted =
    isInk(inner) && isInk(outer) && inner.fill === outer.fill && (!isPaper(inner.fill) || inner.value === outer.value);
  const across = cell.side % 2 === 0 ? EAST : SOUTH;
  return (
    isPainted ||
    (inner.strokes[across] !== 0 && inner.strokes[across] === outer.strokes[across] && !outer.strokes.every(Boolean))
  );
}

export function isInk({ isDrawn, fill, value }: Look): boolean {
  return isDrawn && (value !== null || !isPaper(fill));
}

/** From 0 to 1: whether a line goes all round, heavier than any that the cells beyond have there. */
export function boxedShare(view: View, edges: readonly (readonly EdgeCell[])[]): number {
  return Math.min(
    ...sharesAlong(edges, ({ index, outer, side }) => view.strokeAt(index, side) > view.looks[outer].strokes[side]),
  );
}
