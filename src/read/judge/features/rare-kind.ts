// Is a kind of tile that only a few cells have a piece of wall, or something that lies on the floor? It is judged by
// how it stands to the main kinds.

import { colorDistance, WHITE } from "../../../basics/colors.js";
import { haveSameValue } from "../custom.js";
import type { Evidence, SeenKind } from "../evidence.js";
import { Model, ramp, sum } from "../model.js";

export interface RareKindInPlace {
  readonly kind: SeenKind;
  readonly evidence: Evidence;
  /** The main kinds that are more likely wall, and those that are more likely floor. */
  readonly walls: readonly SeenKind[];
  readonly floors: readonly SeenKind[];
}

/** From 1 for the same fill as one of some kinds, to 0 for a fill that is unlike them all. */
function likenessTo(kinds: readonly SeenKind[], { sample }: SeenKind): number {
  return Math.max(
    0,
    ...kinds.map((other) => ramp(colorDistance(other.sample.fill ?? WHITE, sample.fill ?? WHITE), 200, 0)),
  );
}

const colouredLikeTheWalls = ({ kind, walls, floors }: RareKindInPlace): number =>
  likenessTo(walls, kind) - likenessTo(floors, kind);

/** The share of its cells that are corners of a thin wall. */
function turnsCorners({ kind: { shape }, walls, evidence }: RareKindInPlace): number {
  return Math.min(1, sum(walls.map((wall) => shape.corners[evidence.kinds.indexOf(wall)])) / (shape.cells || 1));
}

/** It stands in a line of wall, and is unlike it. A patch in another shade is no door. */
function likeADoor(seen: RareKindInPlace): number {
  const { inGap, cells } = seen.kind.shape;
  return (inGap / (cells || 1)) * ramp(Math.max(colouredLikeTheWalls(seen), wallSign(seen)), 0.4, 0);
}

function wallSign({ kind, walls }: RareKindInPlace): number {
  const meanings = [kind.meaning, kind.namedAs];
  return meanings.includes("wall") || walls.some((wall) => haveSameValue(wall, kind))
    ? 1
    : Number(meanings.includes("obstacle")) / 2;
}

export const RARE_KIND_MODEL = new Model<RareKindInPlace>("rareKind", {
  for: {
    black: ({ kind }) => ramp(kind.darkness, 0.6, 0.9),
    colouredLikeTheWalls,
    wallSign,
    inTheFrame: ({ kind: { shape }, floors }) =>
      floors.every((floor) => floor.shape.onRim < 3) && shape.onRim / (shape.cells || 1),
    turnsCorners,
    numberedRack: ({ kind }) => kind.isNumbered,
  },
  against: {
    always: () => 1,
    underAnEnd: ({ kind }) => kind.isUnderEnd,
    mayBeAnEnd: ({ kind }) => kind.mark !== undefined && kind.meaning !== "wall",
    floorSign: ({ kind }) => kind.meaning === "floor" || kind.namedAs === "floor" || kind.content === "arrows",
    likeADoor,
  },
});
