// The cells of a copy of a plan: its own walls, colours and labels, under an overlay.

import { BLACK, inkOn, type Rgb, WHITE } from "../basics/colors.js";
import { remembering } from "../basics/remembering.js";
import { cellOnFloor, type DrawnMaze, floorAt, spotAt } from "../map/drawn-maze.js";
import { tileOf } from "../map/map-cells.js";
import { asPlan, type Plan, type Thing } from "../map/plan.js";
import { BLOCK, FLOOR, OUTSIDE } from "../maze/maze.js";
import { hasSide } from "../maze/sides.js";
import { cellCount } from "../sheet/address.js";
import type { CellChange, Format } from "../sheet/edits.js";
import { type CellValue, NO_BORDERS } from "../sheet/style.js";
import { penOf, strokeOf } from "../sheet/view.js";
import { WALL_PEN } from "./maze.js";

import type { Overlay, Shown } from "./overlay.js";

/** Excel has room for about 200 number formats in a workbook. */
const MOST_NUMBER_FORMATS = 100;
const LONGEST_FORMAT_TEXT = 40;

const WALL_STROKE = strokeOf(WALL_PEN, null);
const MOST_STROKES = 32;

export class PlanCells {
  /** The labels that fill a rectangle of several cells. */
  readonly merged: Thing[] = [];
  /** In characters for each cell of its width. */
  longestLabel = 0;
  private readonly drawn: DrawnMaze;
  private readonly overlay: Overlay;
  private readonly plan: Plan;
  /** For each cell of a merged label, what the whole of it shows. */
  private readonly shownOnMerged = new Map<number, Shown | undefined>();
  /** The kinds of line. Any that there is no room for is drawn as the second, a plain wall. */
  private readonly strokes = [0, WALL_STROKE];
  private readonly numberFormats = new Set<string>();
  private readonly formats = new Map<string | number, Format>();
  private readonly changes = remembering((format: Format) =>
    remembering((value: CellValue | undefined): CellChange => ({ value, format })),
  );

  constructor(drawn: DrawnMaze, overlay: Overlay) {
    this.drawn = drawn;
    this.overlay = overlay;
    this.plan = asPlan(drawn);
    for (const label of this.plan.things) {
      const { cells, name, box } = label;
      this.longestLabel = Math.max(this.longestLabel, name.length / (box.right - box.left + 1));
      const shown = cells.flatMap((cell) => overlay.shownAt(cell) ?? []);
      // A mark must stay in its own cell.
      if (cells.length === 1 || cellCount(box) > cells.length || shown.filter(({ isMark }) => isMark).length > 1)
        continue;
      this.merged.push(label);
      const heaviest = shown.reduce((most, next) => (next.weight > most.weight ? next : most), shown[0]);
      for (const cell of cells) this.shownOnMerged.set(cell, heaviest);
    }
  }

  changeAt(cell: number): CellChange | undefined {
    const { placed } = this.drawn;
    const kind = placed.maze.kinds[cell];
    if (kind === OUTSIDE) return undefined;
    const tile = tileOf(placed, cell);
    const label = tile?.value === null ? undefined : this.plan.thingAt(cell);
    const isRack = label?.isRack === true;
    const isMerged = this.shownOnMerged.has(cell);
    const own = kind === FLOOR && !isRack ? this.overlay.shownAt(cell) : undefined;
    const shown = isMerged && !isRack ? this.shownOnMerged.get(cell) : own;
    const fill = shown?.fill ?? this.ownFill(cell);
    const isFirst = label?.cells[0] === cell;
    // The signs that walls are drawn with are left out, and a label of several cells is written once.
    const text = label ? (isFirst ? label.name : undefined) : kind === FLOOR ? (tile?.value ?? undefined) : undefined;
    const value = (isFirst && shown?.isMark ? shown : own)?.value;
    // A number stays in its cell, for the user's formulas, and its format shows the label in its place.
    const isLabelled = isFirst && typeof value === "number" && !shown?.isMark;
    const numberFormat = isLabelled ? this.numberFormatFor(label.name) : undefined;
    return this.changes(this.formatOf(fill, this.linesOf(cell), shown?.isMark === true, numberFormat))(value ?? text);
  }

  private ownFill(cell: number): Rgb {
    const fill = this.plan.fillAt(cell);
    if (fill !== undefined) return this.overlay.toned?.(fill) ?? fill;
    return this.drawn.placed.maze.kinds[cell] === BLOCK ? BLACK : WHITE;
  }

  /** The line on each side, as four digits that are places in `strokes`. */
  private linesOf(cell: number): number {
    const { placed, walls } = this.drawn;
    const floor = floorAt(placed, cell);
    const site = floor?.placed ?? placed;
    const view = site.source?.cells?.view;
    const { row, column } = spotAt(site, floor ? cellOnFloor(placed, floor, cell) : cell);
    const hasWallLines = walls === "borders" && placed.maze.kinds[cell] === FLOOR;
    let lines = 0;
    for (let side = 0; side < NO_BORDERS.length; side++) {
      const isShut = hasWallLines && !hasSide(placed.maze.open[cell], side);
      // Where the sheet is at hand, its outlines and its doors are kept too.
      const stroke = view ? view.strokeAt(view.indexOf(row, column), side) : isShut ? WALL_STROKE : 0;
      if (stroke === 0) continue;
      if (!this.strokes.includes(stroke) && this.strokes.length < MOST_STROKES) this.strokes.push(stroke);
      lines += Math.abs(this.strokes.indexOf(stroke)) * MOST_STROKES ** side;
    }
    return lines;
  }

  private numberFormatFor(name: string): string | undefined {
    const code = `"${name.slice(0, LONGEST_FORMAT_TEXT).replace(/["\p{C}]/gu, " ")}"`;
    if (this.numberFormats.size < MOST_NUMBER_FORMATS) this.numberFormats.add(code);
    return this.numberFormats.has(code) ? code : undefined;
  }

  private formatOf(fill: Rgb, lines: number, isMark: boolean, numberFormat: string | undefined): Format {
    const number = (lines * 2 + Number(isMark)) * 2 ** 24 + fill;
    const key = numberFormat === undefined ? number : number + numberFormat;
    let format = this.formats.get(key);
    if (!format) {
      const borders = NO_BORDERS.map((_, side) => {
        const stroke = this.strokes[Math.floor(lines / MOST_STROKES ** side) % MOST_STROKES];
        return stroke === 0 ? null : penOf(stroke);
      });
      const font = { bold: isMark, size: isMark ? 10 : 8, color: inkOn(fill) };
      format = { fill, borders, font, align: "center", isShrunk: true, numberFormat };
      this.formats.set(key, format);
    }
    return format;
  }
}
