import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { BLACK, brightness, hexOf, type Rgb, WHITE } from "../../basics/colors.js";
import type { Point } from "../../maze/grid.js";
import { SquareGrid } from "../../maze/grids/square.js";
import { disc } from "../../maze/paths.js";
import type { Item } from "../../render/scene.js";
import {
  type Area,
  addressOf,
  areaAt,
  grown,
  heightOf,
  overlap,
  type Spot,
  spotsIn,
  topLeft,
  widthOf,
} from "../../sheet/address.js";
import { fillName, valueName } from "../../sheet/looks.js";
import { PEN_WEIGHTS } from "../../sheet/style.js";
import { type Look, penOf } from "../../sheet/view.js";
import type { ShownCells } from "../worker/cells.js";
import { seenBy } from "./camera.js";
import { Bitmap, LEAST_DETAIL_SCALE, pixelOf } from "./paint-paper.js";
import { type Showing, Viewport } from "./viewport.js";

/** Pixels to a cell, below which its text could not be read. */
const LEAST_TEXT_SCALE = 9;
/** Cells round the maze that are in view at first. */
const SURROUNDINGS = 6;
/** Where values are too small to read, they are told apart by these. */
const VALUE_TINTS = [0x8794a6, 0xdfe4eb, 0x526071, 0xb4bdca];

function idAt({ area, ids }: ShownCells, row: number, column: number): number {
  return ids[(row + 1) * (widthOf(area) + 2) + column + 1];
}

export interface Ring {
  readonly spot: Spot;
  readonly color: Rgb;
}

/** In cells: wide enough to be seen when all of an area is in view. */
export function lineWidthFor(area: Area): number {
  return Math.max(0.14, Math.max(widthOf(area), heightOf(area)) / 150);
}

/** Marks that leave the user's cells in sight. `inView` is the part of `shown` that is seen at first. */
export function ringsOn(shown: Area, rings: readonly Ring[], inView = shown): Item[] {
  const width = lineWidthFor(inView);
  return rings.map(({ spot: { row, column }, color }) => ({
    path: disc([column - shown.left + 0.5, row - shown.top + 0.5], 0.5 + width),
    stroke: color,
    width,
  }));
}

/** The nearest of the cells that are shown. */
export function spotUnder({ top, left, bottom, right }: Area, [x, y]: Point): Spot {
  return {
    row: Math.max(top, Math.min(bottom, top + Math.floor(y))),
    column: Math.max(left, Math.min(right, left + Math.floor(x))),
  };
}

/** The user's own cells, in their colours. Points count from the corner of `cells.area`. */
export function CellsCanvas({ cells, near, ...showing }: Showing & { cells: ShownCells; near?: Area }): JSX.Element {
  const { area, looks } = cells;
  const grid = useMemo(() => new SquareGrid(heightOf(area), widthOf(area)), [area]);
  const colors = useMemo(() => colorsOf(looks), [looks]);
  const bitmap = useMemo(() => bitmapOf(cells, colors), [cells, colors]);
  const first = useMemo(() => (near && overlap(grown(near, SURROUNDINGS), area)) || area, [showing.view]);
  const describe = (cell: number): string => {
    const row = grid.rowOf(cell);
    const column = grid.columnOf(cell);
    const { fill, value } = looks[idAt(cells, row, column)];
    return `${addressOf({ row: area.top + row, column: area.left + column })}, ${fillName(fill)}, ${valueName(value)}`;
  };
  return (
    <Viewport
      {...showing}
      grid={grid}
      origin={topLeft(area)}
      focus={{
        left: first.left - area.left,
        top: first.top - area.top,
        width: widthOf(first),
        height: heightOf(first),
      }}
      firstCursor={grid.cellAt(first.top - area.top, first.left - area.left)}
      describe={describe}
      paint={(context, camera, size) => {
        const part = overlap(seenBy(camera, size), areaAt({ row: 0, column: 0 }, grid.rows, grid.columns));
        if (camera.scale < LEAST_DETAIL_SCALE) bitmap.paint(context, grid);
        else if (part) paintCells(context, cells, part, camera.scale, colors);
        return true;
      }}
    />
  );
}

function colorsOf(looks: readonly Look[]): Rgb[] {
  const values = new Map(looks.map(({ value }, id) => [value, id]));
  const ranks = new Map([...values.keys()].filter((value) => value !== null).map((value, rank) => [value, rank]));
  return looks.map(({ fill, value, strokes }) => {
    const tint = value === null ? undefined : VALUE_TINTS[Number(ranks.get(value)) % VALUE_TINTS.length];
    return fill ?? tint ?? (strokes.some(Boolean) ? VALUE_TINTS[1] : WHITE);
  });
}

function bitmapOf({ area, ids }: ShownCells, colors: readonly Rgb[]): Bitmap {
  const image = new ImageData(widthOf(area), heightOf(area));
  const pixels = new Uint32Array(image.data.buffer);
  const byId = colors.map(pixelOf);
  for (let row = 0, at = 0; row < image.height; row++) {
    for (let from = (row + 1) * (image.width + 2) + 1, stop = at + image.width; at < stop; )
      pixels[at++] = byId[ids[from++]];
  }
  return new Bitmap(image);
}

function paintCells(
  context: CanvasRenderingContext2D,
  cells: ShownCells,
  part: Area,
  scale: number,
  tints: readonly Rgb[],
): void {
  const hasText = scale >= LEAST_TEXT_SCALE;
  const shown = Array.from(spotsIn(part), ({ row, column }) => ({ row, column, id: idAt(cells, row, column) }));
  const box = (color: Rgb, ...[x, y, width, height]: number[]): void =>
    Object.assign(context, { fillStyle: hexOf(color) }).fillRect(x, y, width, height);
  for (const { row, column, id } of shown) {
    const { fill, value } = cells.looks[id];
    const color = hasText || value === null ? fill : tints[id];
    // A little over, so that no hairline shows between two cells.
    if (color !== null) box(color, column, row, 1 + 0.5 / scale, 1 + 0.5 / scale);
  }
  for (const { row, column, id } of shown) {
    for (const [side, stroke] of cells.looks[id].strokes.entries()) {
      if (stroke === 0) continue;
      const { weight, color } = penOf(stroke);
      const thick = Math.min(0.3, Math.max(1, PEN_WEIGHTS.indexOf(weight) / 2) / scale);
      const x = column + Number(side === 1) - thick / 2;
      const y = row + Number(side === 2) - thick / 2;
      box(color, x, y, side % 2 ? thick : 1 + thick, side % 2 ? 1 + thick : thick);
    }
  }
  if (!hasText) return;
  context.scale(1 / scale, 1 / scale);
  Object.assign(context, {
    font: `${Math.min(15, 0.7 * scale)}px system-ui, sans-serif`,
    textAlign: "left",
    textBaseline: "middle",
  });
  for (const { row, column, id } of shown) {
    const { fill, value } = cells.looks[id];
    if (value === null) continue;
    // As in a spreadsheet, text runs on over blank paper.
    let room = 1;
    while (room < 8 && column + room <= part.right && !cells.looks[idAt(cells, row, column + room)].isDrawn) room++;
    const text = String(value).slice(0, Math.ceil((room * scale) / 5));
    const spare = Math.max(1, (scale - context.measureText(text).width) / 2);
    context.fillStyle = hexOf(brightness(fill ?? WHITE) < 0.45 ? WHITE : BLACK);
    context.fillText(text, column * scale + spare, (row + 0.55) * scale, room * scale - 2);
  }
  context.scale(scale, scale);
}
