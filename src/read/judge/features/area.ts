// Is a rectangle a map at all, and does it stop where the map stops? This is judged before any cell has a role.

import { isEndMark } from "../../../map/end-marks.js";
import { cellCount, distance, grown, heightOf, isWithin, overlap, widthOf } from "../../../sheet/address.js";
import { isPaper } from "../../../sheet/looks.js";
import type { CellValue } from "../../../sheet/style.js";
import type { Look } from "../../../sheet/view.js";
import { isCut } from "../../areas/edges.js";
import { EDGES, type Edge, isRulerAt, isRulerFlush, lineAt, looksIn, type Margin } from "../../areas/margins.js";
import { isProse, labelOf } from "../../ends/labels.js";
import { colorRoleOf } from "../../ends/marks.js";
import { legendsOn } from "../../tiles/sheet-legend.js";
import { Model, ramp, sum } from "../model.js";
import type { Plot } from "../plot.js";

/** The share of the area's cells whose look passes a test. */
function shareOf({ plain, counts, ids, area }: Plot, test: (look: Look, count: number) => boolean): number {
  let cells = 0;
  for (const id of ids) if (test(plain[id], counts[id])) cells += counts[id];
  return cells / cellCount(area);
}

function rulersFit({ view, area, rulersBeside }: Plot): boolean {
  const measured = EDGES.filter((_, at) => rulersBeside[at]);
  return measured.length > 0 && measured.every((edge) => isRulerFlush(view, area, edge));
}

function givenEndsFarApart({ told: { ends }, area }: Plot): number {
  const areWithin = ends.length === 2 && ends.every((end) => isWithin(grown(area, 1), end));
  return areWithin ? Math.sqrt(distance(ends[0], ends[1]) / (heightOf(area) + widthOf(area))) : 0;
}

/** A strip, or a list that is much taller than it is wide. */
function narrow({ area }: Plot): number {
  const strip = ramp(Math.min(heightOf(area), widthOf(area)), 6, 2);
  return Math.max(strip, ramp(Math.log2(heightOf(area) / widthOf(area)), 1, 3));
}

/** Wider than a spreadsheet's cells are to begin with, as for text. A file without sizes has no say. */
function wideCells({ view: { sheet }, area: { top, left } }: Plot): number {
  const { sizes } = sheet;
  if (!sizes) return 0;
  const width = sizes.widthOf(left + 1) + sizes.widthOf(left + 2);
  return ramp(width / (sizes.heightOf(top + 1) + sizes.heightOf(top + 2) || 1), 3.3, 5);
}

/** The share of different words in the fullest of the lines where a table has its headings. */
function headings({ view, area }: Plot): number {
  const shareAt = (edge: Edge, inset: number): number => {
    const values = looksIn(view, lineAt(area, edge, inset)).map(({ value }) => value);
    return isRulerAt(view, area, edge, inset) ? 0 : new Set(values.filter(isProse)).size / values.length;
  };
  return ramp(Math.max(shareAt("top", -1), shareAt("top", 0), shareAt("left", -1), shareAt("left", 0)), 0.2, 0.7);
}

function isFigure({ value }: Look): boolean {
  return typeof value === "number" && (!Number.isInteger(value) || Math.abs(value) > 9999);
}

/** One colour along all of an edge is only a thick frame or a canvas, and no cut. */
function cutsADrawing({ view, rim }: Plot): number {
  const cuts = rim.map((cells) => cells.filter((cell) => isCut(view, cell)).length);
  return ramp(sum(cuts.filter((count, at) => count < 0.9 * rim[at].length)), 0, 3);
}

/** How many of the outermost lines are margins of these kinds. An end in one excuses it. */
function marginsHeld({ view, area, margins, told, places, rulersBeside }: Plot, ...kinds: Margin[]): number {
  const held = EDGES.filter((edge, at) => {
    const line = lineAt(area, edge);
    const isMarked =
      margins[at] === "stray" && looksIn(view, line).some((look) => labelOf(look.value) ?? colorRoleOf(look));
    const hasEnd = isMarked || [told.ends, ...places].some((spots) => spots.some((spot) => isWithin(line, spot)));
    const isNumbered = margins[at] === "bare" && rulersBeside[(at + 1) % 2];
    return kinds.some((kind) => kind === margins[at]) && !hasEnd && !isNumbered;
  });
  return held.length;
}

/** Rulers, titles, stray cells, notes and legends. Each counts for a third. */
function holdsClutter(plot: Plot): number {
  // On a plan of labelled places, only a text of several words is a note.
  const isNote = (value: CellValue): boolean =>
    isProse(value) && (!plot.told.named || String(value).split(" ").length > 3);
  const hasNote = shareOf(plot, ({ value, fill }, count) => count < 3 && isPaper(fill) && isNote(value)) > 0;
  const hasLegend = legendsOn(plot.view.sheet).some(({ isPlain, area }) => isPlain && overlap(area, plot.area));
  return (marginsHeld(plot, "ruler", "caption", "heading", "stray") + Number(hasNote) + Number(hasLegend)) / 3;
}

/** The share of the given ends that lie outside, and that of the named places. Just outside may mean a door. */
function placesOutside({ told, places, area }: Plot): number {
  const around = grown(area, 1);
  const ends = told.ends.map((end) => (isWithin(area, end) ? 0 : isWithin(around, end) ? 0.5 : 1));
  const named = places.filter((spots) => !spots.some((spot) => isWithin(around, spot)));
  return sum(ends) / 2 + Math.sqrt(named.length / (places.length || 1));
}

export const AREA_MODEL = new Model<Plot>("area", {
  for: {
    large: ({ area }) => ramp(Math.log2(cellCount(area)), 3, 9),
    boxed: ({ boxed }) => boxed,
    rulersFit,
    ourOwnEnds: (plot) => shareOf(plot, ({ value, fill }) => isEndMark(value, fill)) > 0,
    givenEndsFarApart,
  },
  against: {
    always: () => 1,
    narrow,
    wideCells,
    headings,
    figures: (plot) => Math.sqrt(shareOf(plot, isFigure)),
    cutsADrawing,
    holdsClutter,
    holdsABareLine: (plot) => marginsHeld(plot, "bare") > 0,
    placesOutside,
  },
});
