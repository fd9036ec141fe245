import { type Area, areaAt, cellCount, grown, overlap, union, WHOLE_SHEET } from "../../sheet/address.js";
import type { Sheet } from "../../sheet/sheet.js";
import { type Look, View } from "../../sheet/view.js";

/** Part of a sheet as the user sees it. `ids` has a look for each cell of `area` and of the ring round it, by rows. */
export interface ShownCells {
  readonly area: Area;
  readonly ids: Uint16Array;
  readonly looks: readonly Look[];
}

/** Of a larger sheet, only the part round the maze is sent to the page. */
const MOST_SHOWN = 1_500_000;
/** Bare cells round the drawing, for an area or an end that lies out there. */
const MARGIN = 2;
const SURROUNDINGS = 30;

/** All that is drawn on a sheet, or where that is too much, what lies round `near`. */
export function cellsOf(sheet: Sheet, near: Area | undefined): ShownCells {
  const used = sheet.usedAreas();
  const middle = near ?? used[0] ?? areaAt({ row: 0, column: 0 }, 8, 8);
  const whole = used.reduce(union, middle);
  const wanted = cellCount(whole) <= MOST_SHOWN ? whole : (overlap(grown(middle, SURROUNDINGS), whole) as Area);
  const inked = inkedIn(new View(sheet, wanted), middle);
  const area = overlap(grown(union(inked, near ?? inked), MARGIN), WHOLE_SHEET) as Area;
  const { ids, looks } = new View(sheet, area);
  return { area, ids, looks };
}

/** The box round all that shows, or `least` if nothing does. */
function inkedIn(view: View, least: Area): Area {
  const isInk = view.looks.map(({ isDrawn, strokes }) => isDrawn || strokes.some(Boolean));
  let inked: Area | undefined;
  for (let row = view.area.top; row <= view.area.bottom; row++) {
    const ids = view.ids.subarray(view.indexOf(row, view.area.left), view.indexOf(row, view.area.right) + 1);
    const first = ids.findIndex((id) => isInk[id]);
    const last = ids.findLastIndex((id) => isInk[id]);
    const line = { top: row, bottom: row, left: view.area.left + first, right: view.area.left + last };
    if (first >= 0) inked = union(inked ?? line, line);
  }
  return inked ?? least;
}
