import type { Random } from "../basics/random.js";

// The sides of a square cell.
export const NORTH = 0;
export const EAST = 1;
export const SOUTH = 2;
export const WEST = 3;
/** The set of all four. */
export const ALL_SIDES = 0b1111;

// A set of sides is a byte, with bit n for side n.

const COUNTS = new Uint8Array(256);
const MEMBERS = new Uint8Array(256 * 8);
for (let sides = 0; sides < 256; sides++) {
  for (let side = 0; side < 8; side++) {
    if (hasSide(sides, side)) MEMBERS[sides * 8 + COUNTS[sides]++] = side;
  }
}

export function hasSide(sides: number, side: number): boolean {
  return (sides & (1 << side)) !== 0;
}

/** The set of the sides whose flag is true. */
export function sideSet(flags: readonly boolean[]): number {
  return flags.reduce((sides, isIn, side) => sides | (Number(isIn) << side), 0);
}

export function countSides(sides: number): number {
  return COUNTS[sides];
}

/** With `sides &= sides - 1`, which drops this side, it steps through a set. */
export function firstSide(sides: number): number {
  return 31 - Math.clz32(sides & -sides);
}

export function randomSide(sides: number, random: Random): number {
  return MEMBERS[sides * 8 + (Math.imul(random.next() >>> 8, COUNTS[sides]) >>> 24)];
}
