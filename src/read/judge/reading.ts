// One whole way to read one drawing: its area, its walls, where it stops, and its ends.

import type { Rgb } from "../../basics/colors.js";
import { BLOCK, OUTSIDE } from "../../maze/maze.js";
import type { Area, Spot } from "../../sheet/address.js";
import { isSameFill } from "../../sheet/looks.js";
import { EndFinder, type MarkedEnds } from "../ends/find-ends.js";
import type { Boundary } from "../find-options.js";
import { isColoured } from "../tiles/kinds.js";
import { isWholeList } from "../tiles/walls.js";
import { hasBothEnds } from "../told.js";
import { bitmapOf, insideOf, kindAt, lacksCorners, mayHaveFrame, pointAt, type WallBitmap } from "./bitmap.js";
import type { Choice } from "./choices.js";
import { markOutside, type Outline } from "./outline.js";
import { floorPieces, type Texture, textureOf } from "./texture.js";

export interface Reading extends Choice {
  readonly boundary: Boundary;
  readonly bitmap: WallBitmap;
  readonly outline: Outline;
  /** The map's range: the one that the user gave, or else the box round all that is not outside. */
  readonly inside: Area;
  /** The sizes of the floor's pieces, the largest first. */
  readonly pieces: readonly number[];
  readonly texture: Texture;
  readonly finder: EndFinder;
  /** The ends that the sheet itself marks, unless both were given. */
  readonly marked: MarkedEnds;
}

/** The score is the logarithm of the odds against there being no map here. */
export interface Scored extends Reading {
  readonly score: number;
}

/** A frame may leave this many times more cells outside than it has floor. */
const MOST_OUTSIDE = 20;

/** The map with each boundary that it may have. */
export function readingsOf(choice: Choice): Reading[] {
  const { evidence, walls } = choice;
  const { told } = evidence;
  const bitmap = bitmapOf(evidence, walls);
  const needsCorners = !walls.hasCorners && !isWholeList(told.walls) && lacksCorners(bitmap);
  const readings = needsCorners ? readingsOf({ ...choice, walls: { ...walls, hasCorners: true } }) : [];
  if (told.boundary === "frame" || (!told.boundary && mayHaveFrame(bitmap)))
    readings.push(...bounded(choice, { ...bitmap, points: bitmap.points.slice() }, "frame"));
  if (told.boundary !== "frame") readings.unshift(...bounded(choice, bitmap, "area"));
  return readings;
}

/** None for a frame that leaves no floor, or that leaves nothing outside and so is the same as the area. */
function bounded(choice: Choice, bitmap: WallBitmap, boundary: Boundary): Reading[] {
  const { evidence } = choice;
  const { told, area } = evidence;
  const outline = markOutside(bitmap, boundary, boundary === "frame" ? drawnFloorOf(choice, bitmap) : []);
  if (boundary === "frame" && outline.swept === 0 && !told.boundary) return [];
  const pieces = floorPieces(bitmap);
  if (!(pieces[0] > (told.boundary ? 0 : outline.swept / MOST_OUTSIDE))) return [];
  const box = insideOf(bitmap);
  const finder = new EndFinder(evidence, bitmap, outline, box);
  const inside = told.range ? area : box;
  return [
    {
      ...choice,
      boundary,
      bitmap,
      outline,
      inside,
      pieces,
      finder,
      texture: textureOf(bitmap),
      marked: hasBothEnds(told) ? {} : finder.find(),
    },
  ];
}

/** The points of the floor that has a colour of its own, as a corridor between two rooms may. A ruler lies on the rim. */
function drawnFloorOf({ evidence: { kinds, kindIds, view, area }, roles }: Choice, bitmap: WallBitmap): number[] {
  const rimShades = kinds.flatMap(({ shade, shape }) => (shape.onRim > 3 ? shade : []));
  const isDrawn = kinds.map(
    (kind, at) => !roles[at] && kind.isMain && isColoured(kind) && !rimShades.includes(kind.shade),
  );
  const hasOtherFloor = kinds.some(({ shade }, at) => !roles[at] && rimShades.includes(shade));
  return bitmap.scale === 1 && hasOtherFloor && isDrawn.includes(true)
    ? view.find(area, (_, id) => isDrawn[kindIds[id]]).map((spot) => pointAt(bitmap, spot))
    : [];
}

/** The ends that the user gave which are on a wall. */
export function endsOnWalls({ evidence, bitmap }: Reading): Spot[] {
  return evidence.told.ends.filter((spot) => kindAt(bitmap, spot) === BLOCK);
}

/** Those that are outside, and not just outside a gap. */
export function endsOutside({ evidence, bitmap, finder }: Reading): Spot[] {
  return evidence.told.ends.filter(
    (spot) => kindAt(bitmap, spot) === OUTSIDE && finder.spotsMeant([spot], 1).length === 0,
  );
}

/** Whether the cells of a fill are wall, whatever they hold. */
export function isWallFill({ evidence: { kinds }, roles }: Choice, fill: Rgb | null): boolean {
  const ofFill = [...kinds.keys()].filter((at) => isSameFill(kinds[at].sample.fill, fill) && !kinds[at].mark);
  return ofFill.length > 0 && ofFill.every((at) => roles[at]);
}
