import { type Area, cellCount, contains, grown, type Spot } from "../sheet/address.js";
import { withoutNamed } from "../sheet/looks.js";
import type { Look, Stroke, View } from "../sheet/view.js";
import { type Kinds, kindsIn } from "./kinds.js";
import { EDGES, isRuler, isRulerFlush, lineAt, looksIn, type Margin, marginAt } from "./margins.js";
import { type Mark, marksOf, wallSampleIn } from "./marks.js";
import { fillsAndValues, type Trait } from "./traits.js";
import { nearby, strokesIn } from "./views.js";

/** All that is known of one area before anything is taken for wall. Lists by look are indexed by the view's ids. */
export interface Evidence extends Kinds {
  readonly view: View;
  readonly area: Area;
  readonly counts: Uint32Array;
  /** The same of what lies around it, within reach. */
  readonly countsNear: Uint32Array;
  readonly present: readonly Look[];
  /** The view's looks, without what a rule accounts for. */
  readonly plain: readonly Look[];
  readonly fills: readonly Trait[];
  readonly values: readonly Trait[];
  readonly marks: readonly Mark[];
  readonly strokes: readonly Stroke[];
  /** For each of `EDGES`: what the outermost line is, and whether a ruler lies just beyond it. */
  readonly margins: readonly (Margin | undefined)[];
  readonly rulersBeside: readonly boolean[];
  /** It has a ruler above or to the left, and each such ruler stops where it does. */
  readonly isMeasured: boolean;
  /** The words of a legend, such as "Wall". */
  readonly keys: readonly Spot[];
  readonly wallSample?: Look;
  /** The fills and values that make one unbranched line, as a drawn route does. */
  readonly lines: readonly { readonly id: number; readonly tips: readonly Spot[] }[];
}

const LONGEST_LINE = 5000;

export function gather(whole: View, area: Area, ruled: readonly string[] = []): Evidence {
  const view = whole.part(nearby(whole, area));
  const counts = view.census(area);
  const present = view.looks.filter((_, id) => counts[id] > 0);
  const plain = withoutNamed(view.looks, ruled, present);
  const { fills, values } = fillsAndValues(plain, counts);
  const rulersBeside = EDGES.map((edge) => isRuler(looksIn(view, lineAt(area, edge, -1))));
  const { marks, keys } = marksOf(view, area, { fills, values }, plain);
  const measured = EDGES.slice(0, 2).filter((_, at) => rulersBeside[at]);
  return {
    ...{ view, area, counts, present, plain, fills, values, rulersBeside, marks, keys },
    ...kindsIn(view, area, counts, values),
    wallSample: wallSampleIn(view, keys),
    countsNear: view.census(nearby(view, area), area),
    strokes: strokesIn(view, area),
    margins: EDGES.map((edge) => marginAt(view, area, edge)),
    isMeasured: measured.length > 0 && measured.every((edge) => isRulerFlush(view, area, edge)),
    lines: [...fills.slice(0, 6), ...values.slice(0, 6)].flatMap((trait) => lineOf(view, area, trait) ?? []),
  };
}

/** A line may brush against itself, but it has two tips and mostly stays off the frame. */
function lineOf(view: View, area: Area, { ids, count }: Trait): Evidence["lines"][number] | undefined {
  if (count < 3 || count > Math.min(LONGEST_LINE, 0.45 * cellCount(area))) return undefined;
  const traitIds = new Set(ids);
  const spots = view.find(area, (_, id) => traitIds.has(id));
  const degrees = spots.map(
    ({ row, column }) =>
      [-view.stride, -1, 1, view.stride].filter((step) => traitIds.has(view.ids[view.indexOf(row, column) + step]))
        .length,
  );
  const tips = spots.filter((_, at) => degrees[at] < 2);
  const isInner = spots.filter(({ row, column }) => contains(grown(area, -1), row, column)).length > count / 4;
  const isUnbranched = degrees.filter((degree) => degree > 2).length <= count / 10;
  return isInner && tips.length === 2 && isUnbranched ? { id: ids[0], tips } : undefined;
}
