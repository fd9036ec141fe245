import { BLOCK, FLOOR } from "../../maze/maze.js";
import type { Outline } from "./outline.js";
import { piecesOf } from "./pieces.js";
import type { Plan } from "./plan.js";

/** How much a plan looks like a maze. Each measure runs from 0 to 1. */
export interface Measures {
  /** The floor is mostly one piece, or two when there is no way through. */
  readonly connected: number;
  readonly fewFloorPieces: number;
  readonly fewWallPieces: number;
  /** A line across the floor meets walls. It is soft, because an empty room is a maze too. */
  readonly obstructed: number;
  /** The floor is corridors, not halls. */
  readonly narrow: number;
  /** The floor is a fair share of the drawing, and not just a route through it. */
  readonly spread: number;
  readonly framed: number;
  /** Rooms and wall corners alternate exactly, as a generator leaves them. */
  readonly regular: number;
}

const WEIGHTS: Measures = {
  connected: 3,
  fewFloorPieces: 1.2,
  fewWallPieces: 0.6,
  obstructed: 2.4,
  narrow: 1.2,
  spread: 2,
  framed: 2,
  regular: 0.9,
};

/** No plan's measures can add up to more. */
export const TOP_SCORE = Object.values(WEIGHTS).reduce((sum, weight) => sum + weight);

export function scoreOf(measures: Measures): number {
  return Object.entries(WEIGHTS).reduce((sum, [name, weight]) => sum + weight * measures[name as keyof Measures], 0);
}

/** `isSurroundPainted`: the cells all round are wall by their fill, and not just by being blank. */
export function measure(plan: Plan, outline: Outline, isSurroundPainted: boolean): Measures {
  const [floor, wall] = [piecesOf(plan, FLOOR), piecesOf(plan, BLOCK)];
  const few = (count: number): number => 1 / (1 + 0.5 * Math.log(Math.max(1, count)));
  const points = Math.max(1, floor.points);
  const crossings = (floor.laterRuns + crossingsDown(plan)) / (plan.width + plan.height - 4);
  // An unbroken ring of "floor" in blank surroundings is a frame read inside out.
  const isRing = outline.openings.length <= 2 && !isSurroundPainted;
  return {
    connected: (floor.largest[0] + floor.largest[1] / 2) / points,
    fewFloorPieces: few(floor.count),
    fewWallPieces: few(wall.count),
    obstructed: (crossings * plan.scale) / (crossings * plan.scale + 1),
    narrow: 1 - floor.squares / points,
    spread: Math.min(1, points / (points + wall.points) / 0.33),
    framed: outline.walled + (isRing ? 0 : 0.7 * outline.surrounded),
    regular: Number(isRegular(plan)),
  };
}

/** Runs of floor that follow another in the same column. */
function crossingsDown({ points, width, height }: Plan): number {
  const hasFloor = new Uint8Array(width);
  let crossings = 0;
  for (let row = 1; row < height - 1; row++) {
    for (let column = 1, point = row * width + 1; column < width - 1; column++, point++) {
      const isFloor = (points[point] - 1) >>> 31;
      crossings += isFloor & points[point - width] & hasFloor[column];
      hasFloor[column] |= isFloor;
    }
  }
  return crossings;
}

function isRegular({ points, width, height }: Plan): boolean {
  const lacks = (kind: number, top: number, left: number): boolean => {
    // The frame is left out, since a gap may be anywhere in it.
    for (let row = top; row < height - 2; row += 2) {
      for (let column = left; column < width - 2; column += 2) if (points[row * width + column] === kind) return false;
    }
    return true;
  };
  const fits = (top: number, left: number): boolean => lacks(BLOCK, top, left) && lacks(FLOOR, 5 - top, 5 - left);
  return Math.min(width, height) >= 7 && (fits(2, 2) || fits(2, 3) || fits(3, 2) || fits(3, 3));
}
