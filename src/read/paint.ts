import { brightness, WHITE } from "../basics/colors.js";
import { BLOCK, FLOOR } from "../maze/maze.js";
import { isPaper, valueKey } from "../sheet/looks.js";
import { type Look, OTHER_VALUE } from "../sheet/view.js";
import type { Evidence } from "./evidence.js";
import { isProse } from "./labels.js";
import type { Trait } from "./traits.js";

const WALL_VALUES =
  /^([1#wx×@%█▓▒■⬛▇▉|+\u2500-\u257f]|-1|255|(\w+_)?walls?(_\w+)?|block(ed)?|obstacle|closed|no|true|mur|wand|pared|壁)$/u;
const FLOOR_VALUES = /^([0.o_p ·□⬜]|path|floor|free|open|empty|yes|false)$/u;

/** What custom says of a look. `count` is how many cells hold its value. */
export const QUALITIES = {
  black: ({ fill }) => fill !== null && brightness(fill) < 0.17,
  dark: ({ fill }) => fill !== null && brightness(fill) < 0.52,
  colored: ({ fill }) => !isPaper(fill),
  darkness: ({ fill }) => 1 - brightness(fill ?? WHITE),
  bare: ({ fill, value }) => isPaper(fill) && value === null,
  wallValue: ({ value }) => WALL_VALUES.test(valueKey(value)),
  /** Unlike a number, which may be a price, a distance or a tile. */
  wallSign: ({ value }) => Number.isNaN(Number(value)) && WALL_VALUES.test(valueKey(value)),
  floorValue: ({ value }) => FLOOR_VALUES.test(valueKey(value)),
  symbol: ({ value }) => /^[#*%@█▓+=$&]$/.test(valueKey(value)),
  words: ({ value }) => isProse(value) && !WALL_VALUES.test(valueKey(value)) && !FLOOR_VALUES.test(valueKey(value)),
  figures: ({ value }) => typeof value === "number" && (!Number.isInteger(value) || Math.abs(value) > 9999),
  letters: ({ value }) => /^[a-z]$/.test(valueKey(value)) && !FLOOR_VALUES.test(valueKey(value)),
  varied: ({ value }, count) => value !== null && (count < 4 || value === OTHER_VALUE),
} satisfies Record<string, (look: Look, count: number) => number | boolean>;

/** The mean of each quality over the walls or over the floor, and how many common fills and values they have. */
export type PaintQualities = Record<keyof typeof QUALITIES | "cells" | "fills" | "values", number>;

export function painter(evidence: Evidence): (blocks: Uint8Array) => Record<"floor" | "wall", PaintQualities> {
  const { plain, counts, fills, values } = evidence;
  const qualities = Object.entries(QUALITIES) as [keyof PaintQualities, (look: Look, count: number) => unknown][];
  const totals = qualities.map(([, of]) => {
    const shares = new Float64Array(counts.length);
    for (const { ids, count } of values) for (const id of ids) shares[id] = counts[id] * Number(of(plain[id], count));
    return shares;
  });
  const paintOf = (blocks: Uint8Array, role: number): PaintQualities => {
    const isShown = ({ ids, count }: Trait): boolean =>
      count > 2 && ids.some((id) => blocks[id] === role && (counts[id] > 1 || ids.length > 4));
    const sumOf = (byLook: ArrayLike<number>): number => {
      let sum = 0;
      for (let id = 0; id < blocks.length; id++) if (blocks[id] === role) sum += byLook[id];
      return sum;
    };
    const shown = (traits: readonly Trait[]): number => traits.slice(0, 8).filter(isShown).length;
    const paint = { cells: sumOf(counts), fills: shown(fills), values: shown(values) } as PaintQualities;
    for (const [at, [name]] of qualities.entries()) paint[name] = sumOf(totals[at]) / (paint.cells || 1);
    return paint;
  };
  return (blocks) => ({ floor: paintOf(blocks, FLOOR), wall: paintOf(blocks, BLOCK) });
}
