// Where on a sheet the places are that a user names by their labels.

import { beginningsOf, labelKey } from "../../map/labels.js";
import { type Area, contains, type Spot } from "../../sheet/address.js";
import { OTHER_VALUE, type View } from "../../sheet/view.js";
import type { Named } from "../find-options.js";

/** A-01-03 may be on the plan as A-01. A beginning with no digit could be any word of the sheet. */
function keysFor(name: string): string[] {
  return [name, ...beginningsOf(name).filter((beginning) => /\d/.test(beginning))].map(labelKey);
}

/** For each name that is found outside the lists, the cells that hold it. */
export function placesNamed(views: readonly { view: View; area: Area }[], named: Named | undefined): Spot[][] {
  const places = new Map(named?.names.flatMap(keysFor).map((key) => [key, [] as Spot[]]));
  for (const { view, area } of places.size > 0 ? views : []) {
    const { sheet } = view;
    const lists = named?.lists?.filter((list) => labelKey(list.sheet ?? sheet.name) === labelKey(sheet.name)) ?? [];
    for (const spot of view.find(
      area,
      ({ value }) => value === OTHER_VALUE || (value !== null && places.has(labelKey(value))),
    )) {
      const { row, column } = spot;
      if (!lists.some((list) => contains(list.area, row, column)))
        places.get(labelKey(sheet.valueAt(row, column)))?.push(spot);
    }
  }
  return [...places.values()].filter((spots) => spots.length > 0);
}
