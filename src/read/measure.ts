import type { Area, Spot } from "../sheet/address.js";
import { EndFinder, type MarkedEnds } from "./ends.js";
import type { Evidence } from "./evidence.js";
import { type Boundary, markOutside, type Outline } from "./outline.js";
import type { PaintQualities } from "./paint.js";
import { insideOf, type WallBitmap } from "./plan.js";
import { floorPieces, type Texture, textureOf } from "./shape.js";
import { type SideShares, sidesOf } from "./surroundings.js";
import type { WallReader, Walls } from "./walls.js";

/** The places that a user names by their labels. */
export interface Named {
  /** With none, the question is about every labelled place. */
  readonly names: readonly string[];
  /** Where the names are listed, which is no part of the plan. */
  readonly lists?: readonly { readonly sheet?: string; readonly area: Area }[];
}

/** What the user has said. `walls` are values of --wall. */
export interface Told {
  readonly range?: Area;
  readonly walls: readonly string[];
  readonly boundary?: Boundary;
  readonly ends: readonly Spot[];
  /** The looks that rules name, which say nothing of walls or ends. */
  readonly ruled?: readonly string[];
  readonly named?: Named;
}

/** An area with its walls, before they are laid out. */
export interface Painted extends Readonly<Record<"wall" | "floor", PaintQualities>> {
  readonly evidence: Evidence;
  readonly walls: Walls;
  readonly reader: WallReader;
}

/** One whole way to read one drawing. "There is no maze here" has no record, and scores 0. */
export interface Hypothesis extends Painted {
  readonly corrections: Told;
  readonly boundary: Boundary;
  readonly plan: WallBitmap;
  readonly outline: Outline;
  /** The box round all that is not outside. */
  readonly inside: Area;
  readonly pieces: readonly number[];
  readonly texture: Texture;
  readonly sides: readonly SideShares[];
  readonly finder: EndFinder;
  /** What the sheet itself marks. */
  readonly marked: MarkedEnds;
  score: number;
}

/** Nothing for a frame that leaves no floor, or that leaves nothing outside and so is the same as the area. */
export function measured(painted: Painted, plan: WallBitmap, boundary: Boundary, said: Told): Hypothesis | undefined {
  const { evidence, walls, reader, wall, floor } = painted;
  const outline = markOutside(plan, boundary);
  const { swept } = outline;
  const pieces = boundary === "frame" && swept.length === 0 && !said.boundary ? [] : floorPieces(plan);
  if (!(pieces[0] > (said.boundary ? 0 : swept.length / 20))) return undefined;
  const inside = insideOf(plan);
  const finder = new EndFinder(evidence, plan, outline, inside);
  const texture = textureOf(plan);
  const sides = sidesOf(evidence, walls, plan, inside);
  const marked = finder.find();
  const measures = { plan, outline, inside, pieces, texture, sides };
  return { evidence, walls, reader, wall, floor, corrections: said, boundary, finder, marked, score: 0, ...measures };
}
