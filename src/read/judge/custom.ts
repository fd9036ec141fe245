// What custom says of a kind of tile by its look alone.

import { priceIn, valueKey } from "../../sheet/looks.js";
import type { TileKind } from "../tiles/kinds.js";
import { isColoured } from "../tiles/kinds.js";
import type { SeenKind } from "./evidence.js";
import { ramp } from "./model.js";

/** The number that all its cells hold, or NaN. */
export const numberIn = ({ content, sample }: TileKind): number =>
  content === "value" ? (priceIn(sample.value) ?? Number.NaN) : Number.NaN;
export const isBare = (kind: TileKind): boolean => kind.content === "blank" && !isColoured(kind);
export const haveSameValue = (a: TileKind, b: TileKind): boolean =>
  a.content === "value" && b.content === "value" && valueKey(a.sample.value) === valueKey(b.sample.value);

/** Having no fill is something in common too, unless a wall's sign or a rack's box sets the first kind apart. */
export function sharesFill(kind: SeenKind, other: SeenKind): boolean {
  return kind.shade === other.shade && (isColoured(kind) || !(kind.meaning === "wall" || kind.isLabelled));
}

/** How plainly it is a wall, from 0 to 1. */
export function wallByCustom(kind: SeenKind): number {
  const isSaid = kind.meaning === "wall" || kind.namedAs === "wall";
  return Math.max(Number(isSaid), ramp(kind.darkness, 0.3, 1), Number(Math.abs(numberIn(kind)) === 1) / 2);
}
