// How the cells of each kind of tile lie, and what they lie beside.

import { type Area, cellCount } from "../../sheet/address.js";
import type { View } from "../../sheet/view.js";
import { sampledRows } from "../areas/sample.js";

/** Counts of cells. In a large area they are of a sample of its rows. */
export interface KindShape {
  cells: number;
  /** By how many of their four neighbours are of their own kind. */
  readonly byDegree: number[];
  /** Those that are the corner of a solid square of four. */
  solid: number;
  /** Those in the area's outermost rows and columns. */
  onRim: number;
  /** Those that fill a gap in a line of one other kind, as a door does. */
  inGap: number;
  /** By kind: how many of its cells turn a corner in a thin line of that kind. */
  readonly corners: number[];
  /** By kind: how many edges they share with it. */
  readonly touches: number[];
}

/** `kindIds` has the kind of each look. */
export function shapesOf(view: View, area: Area, kindIds: Uint16Array, kindCount: number): KindShape[] {
  const shapes = Array.from({ length: kindCount }, () => ({
    cells: 0,
    byDegree: [0, 0, 0, 0, 0],
    solid: 0,
    onRim: 0,
    inGap: 0,
    corners: new Array<number>(kindCount).fill(0),
    touches: new Array<number>(kindCount).fill(0),
  }));
  const { ids, stride } = view;
  const beyond = -1;
  /** Two arms of one kind meet at a cell. In the corner of a room, the cell between them is of that kind too. */
  const countCorner = (shape: KindShape, kind: number, arm: number, otherArm: number, between: number): void => {
    if (arm === otherArm && arm !== kind && arm !== beyond && kindIds[ids[between]] !== arm) shape.corners[arm]++;
  };
  for (const row of sampledRows(area.top, area.bottom, cellCount(area))) {
    const first = view.indexOf(row, area.left);
    const last = view.indexOf(row, area.right);
    for (let index = first; index <= last; index++) {
      const kind = kindIds[ids[index]];
      const above = row > area.top ? kindIds[ids[index - stride]] : beyond;
      const below = row < area.bottom ? kindIds[ids[index + stride]] : beyond;
      const left = index > first ? kindIds[ids[index - 1]] : beyond;
      const right = index < last ? kindIds[ids[index + 1]] : beyond;
      const shape = shapes[kind];
      shape.cells++;
      shape.byDegree[
        Number(above === kind) + Number(below === kind) + Number(left === kind) + Number(right === kind)
      ]++;
      if (above === kind && left === kind && kindIds[ids[index - stride - 1]] === kind) shape.solid++;
      if (above === beyond || below === beyond || left === beyond || right === beyond) shape.onRim++;
      else if (above === below && left === right && above !== left && above !== kind && left !== kind) shape.inGap++;
      if (above !== below && left !== right) {
        countCorner(shape, kind, above, left, index - stride - 1);
        countCorner(shape, kind, above, right, index - stride + 1);
        countCorner(shape, kind, below, left, index + stride - 1);
        countCorner(shape, kind, below, right, index + stride + 1);
      }
      if (right !== beyond && right !== kind) {
        shape.touches[right]++;
        shapes[right].touches[kind]++;
      }
      if (below !== beyond && below !== kind) {
        shape.touches[below]++;
        shapes[below].touches[kind]++;
      }
    }
  }
  return shapes;
}
