// Is one of an area's main kinds of tile wall or floor?

import { colorDistance, WHITE } from "../../../basics/colors.js";
import { isWithin, neighboursOf, type Spot } from "../../../sheet/address.js";
import { haveSameValue, isBare, numberIn, sharesFill, wallByCustom } from "../custom.js";
import type { Evidence, SeenKind } from "../evidence.js";
import { Model, ramp, sum } from "../model.js";

export interface MainKindInPlace {
  readonly kind: SeenKind;
  /** The other main kinds, the commonest first. */
  readonly others: readonly SeenKind[];
  readonly evidence: Evidence;
  /** How surely the area has lines that are walls, from 0 to 1. */
  readonly linedWalls: number;
}

// Its look.

function lighterThanTheRest({ kind, others }: MainKindInPlace): number {
  const cells = sum(others.map(({ count }) => count));
  const darkness = sum(others.map((other) => other.darkness * other.count)) / (cells || 1);
  return ramp(darkness - kind.darkness, 0, 0.4);
}

/** A commoner kind that is plainly wall has nearly its colour, as where a black was picked twice from the palette. */
function likeAPlainWall({ kind, others }: MainKindInPlace): number {
  const walls = others.filter((other) => other.count > kind.count && other.darkness > 0.6);
  return Math.max(
    0,
    ...walls.map(({ sample }) => ramp(colorDistance(sample.fill ?? WHITE, kind.sample.fill ?? WHITE), 150, 50)),
  );
}

function oneAmongZeros({ kind, others }: MainKindInPlace): boolean {
  return numberIn(kind) === 1 && others.some((other) => numberIn(other) === 0 || isBare(other));
}

/** Below 0, or far above the rest. */
function extremeNumber({ kind, others }: MainKindInPlace): boolean {
  const number = numberIn(kind);
  return (
    ["large numbers", "negative numbers"].includes(kind.content) ||
    number < 0 ||
    (number >= 10 && !others.some((other) => numberIn(other) > number))
  );
}

/** A legend's word counts double. */
function floorSign({ kind }: MainKindInPlace): number {
  return kind.namedAs === "floor"
    ? 2
    : Number(kind.meaning === "floor" || kind.content === "arrows" || numberIn(kind) === 0);
}

// Its shape.

const shareOfCells = ({ shape }: SeenKind, count: number): number => count / (shape.cells || 1);

/** By how much more of the area's rim it has than of the rest. It is below 0 for a kind that lies within a frame. */
function frame({ kind: { shape, share }, evidence: { kinds } }: MainKindInPlace): number {
  const rim = sum(kinds.map((kind) => kind.shape.onRim));
  const inner = sum(kinds.map((kind) => kind.shape.cells)) - rim;
  const lead = shape.onRim / rim - (inner > 0 ? (shape.cells - shape.onRim) / inner : share);
  return Math.max(-0.4, Math.min(0.6, lead)) / 0.6;
}

/** Whether its cells make one line with no branches. */
function isOneLine({ shape: { byDegree, cells } }: SeenKind): boolean {
  return cells > 2 && byDegree[0] === 0 && byDegree[1] === 2 && byDegree[3] + byDegree[4] <= cells / 10;
}

// How it stands to the ends. The ground is the commonest other kind that a given end stands on.

/** Of all the edges that the ground shares with other kinds, the share that it has with one. */
function shareOfTheGround({ others, evidence }: MainKindInPlace, kind: SeenKind): number {
  const touches = others.find(({ isUnderEnd }) => isUnderEnd)?.shape.touches;
  return touches ? touches[evidence.kinds.indexOf(kind)] / (sum(touches) || 1) : 0;
}

/** The share of the ends, given or marked, that it lies under or beside. */
function endsTouched({ kind, evidence: { told, marks, view, area, kinds, kindIds } }: MainKindInPlace): number {
  const ends = told.ends.length > 1 ? told.ends : [...told.ends, ...marks.map(({ spot }) => spot)];
  const isOfKind = (spot: Spot): boolean => isWithin(area, spot) && kinds[kindIds[view.idAt(spot)]] === kind;
  return Math.min(1, ends.slice(0, 4).filter((end) => [end, ...neighboursOf(end)].some(isOfKind)).length / 2);
}

/** An end stands on its fill, where fills tell cells apart, or on its value. */
function likeTheGround({ kind, others, evidence }: MainKindInPlace): boolean {
  const doFillsDiffer = others.some(({ shade }) => shade !== kind.shade);
  const isAlike = (other: SeenKind): boolean =>
    (doFillsDiffer && sharesFill(kind, other)) || (other.isMain && haveSameValue(kind, other));
  return evidence.kinds.some((other) => other !== kind && (other.isUnderEnd || other.mark?.label) && isAlike(other));
}

/** Someone who names places by their labels has a plan of racks or desks, with aisles between. */
const isPlan = ({ evidence: { told, kinds } }: MainKindInPlace): boolean =>
  told.named !== undefined && kinds.some(({ isLabelled, isMain }) => isLabelled && isMain);

export const MAIN_KIND_MODEL = new Model<MainKindInPlace>("mainKind", {
  for: {
    dark: ({ kind }) => (kind.darkness + ramp(kind.darkness, 0.7, 0.9)) / 2,
    likeAPlainWall,
    wallSign: ({ kind }) => kind.meaning === "wall",
    obstacleWord: ({ kind }) => kind.meaning === "obstacle" || kind.namedAs === "obstacle",
    legendSaysWall: ({ kind }) => kind.namedAs === "wall",
    oneAmongZeros,
    extremeNumber,
    racks: (seen) => Number(seen.kind.isLabelled) * (isPlan(seen) ? 1 : 0.3),
    numberedRacks: ({ kind }) => kind.isNumbered,
    common: ({ kind }) => ramp(Math.log2(kind.share), -7, -2),
    frame,
    solid: ({ kind }) => shareOfCells(kind, kind.shape.solid),
    looseEnds: ({ kind }) => ramp(shareOfCells(kind, kind.shape.byDegree[1]), 0, 0.2),
    bordersTheGround: (seen) => shareOfTheGround(seen, seen.kind),
  },
  against: {
    always: () => 1,
    lighterThanTheRest,
    floorSign,
    aisles: (seen) => isBare(seen.kind) && isPlan(seen),
    mostOfTheArea: ({ kind }) => ramp(kind.share, 0.5, 0.9),
    underAnEnd: ({ kind }) => kind.isUnderEnd,
    likeTheGround,
    besideTheEnds: endsTouched,
    drawnRoute: (seen) => isOneLine(seen.kind) && endsTouched(seen) === 1,
    anotherIsPlainer: ({ kind, others }) =>
      Math.max(0, ...others.map((other) => wallByCustom(other) - wallByCustom(kind))),
    anotherBordersTheGround: (seen) => Math.max(0, ...seen.others.map((other) => shareOfTheGround(seen, other))),
    linesAreTheWalls: ({ kind, linedWalls }) => (kind.isLabelled ? 0 : linedWalls),
  },
});
