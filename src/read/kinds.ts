import { type Area, cellCount } from "../sheet/address.js";
import { valueKey } from "../sheet/looks.js";
import type { Look, View } from "../sheet/view.js";
import { type Trait, traitsOf } from "./traits.js";

/** Cells are of one kind when they share a fill and a value. Rare values, such as distances, need only share a type. */
export interface Kinds {
  /** By look id: whether the area has plenty of its kind, and it is not bare paper. */
  readonly isUsual: readonly boolean[];
  /** The commonest first, each with how often it lies beside each of the others. */
  readonly kinds: readonly (Trait & { readonly touches: Uint32Array })[];
}

/** Only the commonest kinds of cell are measured against each other. */
const MOST_KINDS = 8;
/** In a larger area, only some of the rows are read. */
const MOST_CELLS_READ = 10_000;

export function kindsIn(view: View, area: Area, counts: Uint32Array, values: readonly Trait[]): Kinds {
  const { looks, ids, stride } = view;
  const least = Math.max(2, cellCount(area) / 25);
  const common = new Set(values.filter(({ count }) => count >= 2 * least).map(({ sample }) => valueKey(sample.value)));
  const nameOf = ({ fill, value }: Look): string =>
    `${fill} ${value === null || common.has(valueKey(value)) ? value : typeof value}`;
  const all = traitsOf(looks, counts, nameOf);
  const usual = new Set(all.filter(({ count }) => count >= least).map(({ sample }) => nameOf(sample)));
  const kinds = all
    .slice(0, MOST_KINDS)
    .flatMap((kind) => (kind.count > 2 ? { ...kind, touches: new Uint32Array(MOST_KINDS) } : []));
  const ranks = new Int8Array(looks.length).fill(-1);
  for (const [rank, kind] of kinds.entries()) for (const id of kind.ids) ranks[id] = rank;
  const meet = (index: number, next: number): void => {
    const rankHere = ranks[ids[index]];
    const other = ranks[ids[next]];
    if (rankHere === other || rankHere < 0 || other < 0) return;
    kinds[rankHere].touches[other]++;
    kinds[other].touches[rankHere]++;
  };
  for (let row = area.top; row <= area.bottom; row += Math.ceil(cellCount(area) / MOST_CELLS_READ) | 1) {
    for (let index = view.indexOf(row, area.left), last = view.indexOf(row, area.right); index <= last; index++) {
      if (index < last) meet(index, index + 1);
      if (row < area.bottom) meet(index, index + stride);
    }
  }
  return {
    kinds,
    isUsual: looks.map((look) => (look.isDrawn || look.strokes.every(Boolean)) && usual.has(nameOf(look))),
  };
}
