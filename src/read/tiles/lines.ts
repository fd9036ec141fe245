// The kinds of border in an area, one for each weight and colour, and how their lines lie.

import { EAST, NORTH, SOUTH, WEST } from "../../maze/sides.js";
import { type Area, cellCount } from "../../sheet/address.js";
import { isPaper } from "../../sheet/looks.js";
import { PEN_WEIGHTS } from "../../sheet/style.js";
import { penOf, type Stroke, type View } from "../../sheet/view.js";
import { isSampled, sampledRows } from "../areas/sample.js";
import { strokesIn } from "../areas/views.js";

/** Counts of edges. In a large area they are of a sample of its rows. */
export interface LineKind {
  readonly stroke: Stroke;
  /** Those between two cells of the area. */
  inner: number;
  /** Those round the area. */
  outer: number;
  /** Inner ones that lie between two fills, and so may only outline a colour. */
  betweenFills: number;
  /** Inner ones at which the line stops, with no other line there. */
  looseEnds: number;
  /** The pairs of looks that it lies between, each as one id times `ID_RANGE` plus the other. */
  readonly pairs: Set<number>;
}

const ID_RANGE = 2 ** 16;

export const isHeavy = ({ stroke }: LineKind): boolean =>
  PEN_WEIGHTS.indexOf(penOf(stroke).weight) >= PEN_WEIGHTS.indexOf("medium");

/** Whether it ever lies between two looks that are no blocks. */
export function partsFloor({ pairs }: LineKind, isBlock: (id: number) => unknown): boolean {
  for (const pair of pairs) if (!isBlock(Math.floor(pair / ID_RANGE)) && !isBlock(pair % ID_RANGE)) return true;
  return false;
}

/** From light to heavy. `edges` is how many inner edges were looked at. */
export function lineKindsOf(view: View, area: Area): { lines: LineKind[]; edges: number } {
  const newKind = (stroke: Stroke): LineKind => ({
    stroke,
    inner: 0,
    outer: 0,
    betweenFills: 0,
    looseEnds: 0,
    pairs: new Set(),
  });
  const kinds = new Map(strokesIn(view, area).map((stroke) => [stroke, newKind(stroke)]));
  if (kinds.size === 0) return { lines: [], edges: 1 };
  const { ids, looks, stride } = view;
  let edges = 0;

  const countOuter = (index: number, side: number): void => {
    const kind = kinds.get(view.strokeAt(index, side));
    if (kind) kind.outer++;
  };
  /** The edge on the east or the south of a cell. It is followed southwards or eastwards to see whether it stops. */
  const countInner = (index: number, side: number, isLast: boolean): void => {
    edges++;
    const stroke = view.strokeAt(index, side);
    const kind = kinds.get(stroke);
    if (!kind) return;
    const across = index + (side === EAST ? 1 : stride);
    const onward = index + (side === EAST ? stride : 1);
    const turn = side === EAST ? SOUTH : EAST;
    const { fill } = looks[ids[index]];
    const { fill: otherFill } = looks[ids[across]];
    kind.inner++;
    kind.pairs.add(ids[index] * ID_RANGE + ids[across]);
    if (fill !== otherFill && !(isPaper(fill) && isPaper(otherFill))) kind.betweenFills++;
    if (
      !isLast &&
      Math.max(view.strokeAt(onward, side), view.strokeAt(index, turn), view.strokeAt(across, turn)) < stroke
    )
      kind.looseEnds++;
  };

  for (const row of sampledRows(area.top, area.bottom, cellCount(area))) {
    const last = view.indexOf(row, area.right);
    for (let index = view.indexOf(row, area.left); index <= last; index++) {
      if (index < last) countInner(index, EAST, row === area.bottom);
      if (row < area.bottom) countInner(index, SOUTH, index === last);
    }
  }
  for (let row = area.top; row <= area.bottom; row++) {
    countOuter(view.indexOf(row, area.left), WEST);
    countOuter(view.indexOf(row, area.right), EAST);
  }
  for (let column = area.left; column <= area.right; column++) {
    countOuter(view.indexOf(area.top, column), NORTH);
    countOuter(view.indexOf(area.bottom, column), SOUTH);
  }
  // A line that a sample missed is there all the same.
  const lines = [...kinds.values()].filter(({ inner, outer }) => inner + outer > 0 || isSampled(area));
  return { lines, edges: edges || 1 };
}
