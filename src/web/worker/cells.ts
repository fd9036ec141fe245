import { WALL_COLOR } from "../../annotate/colors.js";
import { colorsOf } from "../../annotate/levels.js";
import type { Level, Levels } from "../../jobs/levels/export.js";
import type { DrawnMaze } from "../../map/drawn-maze.js";
import { FLOOR } from "../../maze/maze.js";
import { ALL_SIDES, EAST, hasSide, NORTH, SOUTH, WEST } from "../../maze/sides.js";
import { type Area, areaAt, cellCount, grown, overlap, union, WHOLE_SHEET } from "../../sheet/address.js";
import type { Sheet } from "../../sheet/sheet.js";
import { type Look, strokeOf, View } from "../../sheet/view.js";

/** Part of a sheet as the user sees it. `ids` has a look for each cell of `area` and of the ring round it, by rows. */
export interface ShownCells {
  readonly area: Area;
  readonly ids: Uint16Array | Uint32Array;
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

/** A level as its numbers: tiles in a colour for each code, and anything else between the walls that were read. */
export function numberedCells(
  { placed, walls }: DrawnMaze,
  { rows, legend }: Level,
  content: Levels["content"],
): ShownCells {
  const { maze } = placed;
  const colors = colorsOf(legend);
  const wall = strokeOf({ weight: "medium", color: WALL_COLOR }, null);
  const looks: Look[] = [{ fill: null, value: null, strokes: [], isDrawn: false }];
  const known = new Map<string, number>();
  const idOf = (value: number, cell: number): number => {
    const isFloor = maze.kinds[cell] === FLOOR;
    const shut = content === "tiles" || walls === "blocks" ? 0 : ~maze.open[cell] & ALL_SIDES;
    const key = `${value} ${shut} ${isFloor}`;
    if (!known.has(key)) {
      const fill = content === "tiles" ? colors.get(value) : isFloor ? undefined : WALL_COLOR;
      const strokes = [NORTH, EAST, SOUTH, WEST].map((side) => (hasSide(shut, side) ? wall : 0));
      known.set(key, looks.push({ fill: fill ?? null, value, strokes, isDrawn: true }) - 1);
    }
    return known.get(key) as number;
  };
  const width = rows[0].length;
  const ids = new Uint32Array((rows.length + 2) * (width + 2));
  for (const [row, numbers] of rows.entries())
    ids.set(
      numbers.map((value, column) => idOf(value, row * width + column)),
      (row + 1) * (width + 2) + 1,
    );
  return { area: areaAt(placed.origin, rows.length, width), ids, looks };
}
