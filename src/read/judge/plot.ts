// A rectangle that may be a map, and what can be seen of it at a glance.

import type { Area, Spot } from "../../sheet/address.js";
import { withoutNamed } from "../../sheet/looks.js";
import type { Look, View } from "../../sheet/view.js";
import { boxedShare, type EdgeCell, edgeCellsOf, isInk } from "../areas/edges.js";
import { EDGES, isRulerAt, type Margin, marginAt } from "../areas/margins.js";
import { nearby } from "../areas/views.js";
import { idsPresent } from "../tiles/traits.js";
import type { Told } from "../told.js";
import { ramp, sum } from "./model.js";

export interface Plot {
  /** Of the area and what lies around it. Lists by look are indexed by its ids. */
  readonly view: View;
  readonly area: Area;
  readonly told: Told;
  /** For each name that the user gave, the cells of the sheet that hold it. */
  readonly places: readonly (readonly Spot[])[];
  /** By look id. */
  readonly counts: Uint32Array;
  /** The ids of the looks that it has, the commonest first. */
  readonly ids: readonly number[];
  /** The view's looks, without what a rule accounts for. */
  readonly plain: readonly Look[];
  /** For each of `EDGES`: its cells. */
  readonly rim: readonly (readonly EdgeCell[])[];
  /** From 0 to 1: how surely a line goes all round it. */
  readonly boxed: number;
  /** How many of the cells around it, within reach, have one of its common looks. */
  readonly likeCellsNearby: number;
  /** For each of `EDGES`: what the outermost line is. */
  readonly margins: readonly (Margin | undefined)[];
  /** For each of `EDGES`: whether a ruler lies just beyond it. */
  readonly rulersBeside: readonly boolean[];
}

export function plotOf(whole: View, area: Area, told: Told, places: Plot["places"] = []): Plot {
  const view = whole.part(nearby(whole, area));
  const counts = view.census(area);
  const ids = idsPresent(counts);
  const present = ids.map((id) => view.looks[id]);
  const rim = edgeCellsOf(view, area);
  const around = view.census(nearby(view, area), area);
  return {
    view,
    area,
    told,
    places,
    counts,
    ids,
    plain: withoutNamed(view.looks, told.ruled, present),
    rim,
    boxed: ramp(boxedShare(view, rim), 0.7, 1),
    likeCellsNearby: sum(ids.map((id) => (counts[id] > 2 && isInk(view.looks[id]) ? around[id] : 0))),
    margins: EDGES.map((edge) => marginAt(view, area, edge)),
    rulersBeside: EDGES.map((edge) => isRulerAt(view, area, edge, -1)),
  };
}
