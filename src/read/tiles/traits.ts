import { colorDistance, type Rgb } from "../../basics/colors.js";
import { isPaper, isSameFill, type Paint, valueKey } from "../../sheet/looks.js";

/** The looks of an area that share a fill, a value or the like. */
export interface Trait<Shown extends Paint = Paint> {
  /** The commonest of them. */
  readonly sample: Shown;
  readonly ids: number[];
  count: number;
}

/** With more fills than this, some of them are steps of a colour scale or of a fade. */
const MANY_FILLS = 12;
/** The largest step from one such shade to the next. */
const FADE_STEP = 32;
/** Past this many, a new fill joins the nearest that is known. */
const MOST_SHADES = 200;

/** The ids of the looks that an area has, the commonest first. `counts` are by look id. */
export function idsPresent(counts: Uint32Array): number[] {
  const ids: number[] = [];
  for (let id = 0; id < counts.length; id++) if (counts[id] > 0) ids.push(id);
  return ids.sort((a, b) => counts[b] - counts[a]);
}

/** The commonest first. */
export function traitsOf<Shown extends Paint>(
  looks: readonly Shown[],
  counts: Uint32Array,
  keyOf: (look: Shown, id: number) => unknown,
): Trait<Shown>[] {
  const traits = new Map<unknown, Trait<Shown>>();
  for (const id of idsPresent(counts)) {
    const key = keyOf(looks[id], id);
    const trait = traits.get(key) ?? { sample: looks[id], ids: [], count: 0 };
    trait.ids.push(id);
    trait.count += counts[id];
    traits.set(key, trait);
  }
  return [...traits.values()].sort((a, b) => b.count - a.count);
}

/** Fills, with shades that look alike as one, and values. */
export function fillsAndValues(looks: readonly Paint[], counts: Uint32Array): Record<"fills" | "values", Trait[]> {
  const shades = shadesOf(traitsOf(looks, counts, ({ fill }) => fill).map(({ sample }) => sample.fill));
  return {
    fills: traitsOf(looks, counts, ({ fill }) => shades.get(fill)),
    values: traitsOf(looks, counts, ({ value }) => valueKey(value)),
  };
}

/** For each of some fills, which are the commonest first, the fill that it is a shade of. */
function shadesOf(fills: readonly (Rgb | null)[]): Map<Rgb | null, Rgb | null> {
  const shades = new Map<Rgb | null, Rgb | null>();
  const compared = fills.slice(0, MOST_SHADES);
  const isFade = (a: Rgb | null, b: Rgb | null): boolean =>
    fills.length > MANY_FILLS && !isPaper(a) && !isPaper(b) && colorDistance(a as Rgb, b as Rgb) < FADE_STEP;
  for (const first of compared) {
    if (shades.has(first)) continue;
    shades.set(first, first);
    // A fade is followed from shade to shade, so the list grows as it is read.
    const group = [first];
    for (const member of group) {
      const joining = compared.filter((fill) => !shades.has(fill) && (isSameFill(first, fill) || isFade(member, fill)));
      for (const fill of joining) shades.set(fill, first);
      group.push(...joining);
    }
  }
  const colors = compared.filter((fill) => fill !== null);
  for (const fill of fills.slice(MOST_SHADES)) {
    const away = (color: Rgb): number => colorDistance(color, fill ?? 0);
    const nearest = colors.reduce((best, color) => (away(color) < away(best) ? color : best));
    shades.set(fill, fill === null ? null : (shades.get(nearest) as Rgb));
  }
  return shades;
}
