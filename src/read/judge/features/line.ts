// Is a kind of border a wall, or is it a door, a table's ruling or an outline?

import { heightOf, widthOf } from "../../../sheet/address.js";
import { isHeavy, type LineKind, partsFloor } from "../../tiles/lines.js";
import { wallByCustom } from "../custom.js";
import type { Evidence } from "../evidence.js";
import { Model, ramp, sum } from "../model.js";

export interface LineInPlace {
  readonly line: LineKind;
  readonly evidence: Evidence;
}

const shareOfInner = (line: LineKind, count: number): number => count / (line.inner || 1);

/** Nearly every edge has this line or a heavier one. */
function ruling({ line, evidence }: LineInPlace): number {
  const lined = sum(evidence.lines.map(({ stroke, inner }) => (stroke >= line.stroke ? inner : 0)));
  return ramp(lined / evidence.edges, 0.55, 0.9);
}

/** It only ever lies beside cells that are plainly wall. */
function outlinesBlocks({ line, evidence: { kinds, kindIds } }: LineInPlace): boolean {
  const arePlainWalls = kinds.map((kind) => wallByCustom(kind) > 0.4);
  return line.inner > 0 && !partsFloor(line, (id) => arePlainWalls[kindIds[id]]);
}

export const LINE_MODEL = new Model<LineInPlace>("line", {
  for: {
    heavy: ({ line }) => isHeavy(line),
    looseEnds: ({ line }) => ramp(shareOfInner(line, line.looseEnds), 0, 0.08),
    goesRoundIt: ({ line, evidence: { area } }) => line.outer / (2 * (heightOf(area) + widthOf(area))),
  },
  against: {
    always: () => 1,
    ruling,
    outlinesFills: ({ line }) => ramp(shareOfInner(line, line.betweenFills), 0.3, 1),
    outlinesBlocks,
    lighterThanMost: ({ line, evidence }) =>
      evidence.lines.some(({ stroke, inner }) => stroke > line.stroke && inner > line.inner),
    blocksAreTheWalls: ({ evidence }) =>
      Math.max(0, ...evidence.kinds.map((kind) => wallByCustom(kind) * ramp(kind.share, 0, 0.2))),
  },
});
