import type { Rgb } from "../basics/colors.js";
import { isSameFill, valueKey } from "../sheet/looks.js";
import type { Look } from "../sheet/view.js";

/** The looks of an area that share a fill, a value or the like. */
export interface Trait {
  readonly sample: Look;
  readonly ids: number[];
  count: number;
}

/** Past this many, a new fill is no longer compared with the others for being a near shade. */
const MOST_SHADES = 60;

/** The commonest first. `counts` are by look id. */
export function traitsOf(looks: readonly Look[], counts: Uint32Array, keyOf: (look: Look) => unknown): Trait[] {
  const traits = new Map<unknown, Trait>();
  for (const id of [...looks.keys()].filter((lookId) => counts[lookId] > 0).sort((a, b) => counts[b] - counts[a])) {
    const key = keyOf(looks[id]);
    const trait = traits.get(key) ?? { sample: looks[id], ids: [], count: 0 };
    trait.ids.push(id);
    trait.count += counts[id];
    traits.set(key, trait);
  }
  return [...traits.values()].sort((a, b) => b.count - a.count);
}

/** Fills, with shades that look alike as one, and values. */
export function fillsAndValues(looks: readonly Look[], counts: Uint32Array): Record<"fills" | "values", Trait[]> {
  const shades: (Rgb | null)[] = [];
  const shadeOf = ({ fill }: Look): number => {
    const known = shades.findIndex((shade) => isSameFill(shade, fill));
    return known >= 0 ? known : shades.length < MOST_SHADES ? shades.push(fill) - 1 : -1 - Number(fill);
  };
  return { fills: traitsOf(looks, counts, shadeOf), values: traitsOf(looks, counts, ({ value }) => valueKey(value)) };
}
