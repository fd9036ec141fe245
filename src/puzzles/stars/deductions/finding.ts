import type { CellSet } from "../cells.js";
import type { StarsPosition } from "../position.js";
import type { Wording } from "../wording.js";

/** Something that must be so. */
export interface Inference {
  readonly stars?: CellSet;
  readonly crosses?: CellSet;
  /** The units that its reason is about. */
  readonly units: readonly number[];
  /** It was found by trying a star in the cell that it rules out. */
  readonly isSupposition?: boolean;
  /** How hard it is to see, where a last place is 1. */
  readonly effort: number;
  /** Its reason, as sentences. They are made only when they are wanted. */
  why(words: Wording): string;
}

/** One way of reasoning. It gives the first thing that it finds. */
export type Technique = (position: StarsPosition) => Inference | undefined;

/** Regions come first, since people look at those first. */
export function unitsToFill({ size, needs }: StarsPosition): number[] {
  const units: number[] = [];
  for (let at = 0; at < 3 * size; at++) {
    const unit = (at + 2 * size) % (3 * size);
    if (needs[unit] > 0) units.push(unit);
  }
  return units;
}
