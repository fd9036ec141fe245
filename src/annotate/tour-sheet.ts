import { BLACK, inkOn, type Rgb, WHITE } from "../basics/colors.js";
import { counted } from "../basics/words.js";
import { amountText } from "../jobs/routes/scale.js";
import { finalFrame, type Trip } from "../jobs/routes/trip.js";
import type { DrawnMaze } from "../map/drawn-maze.js";
import { tileOf } from "../map/map-cells.js";
import { BLOCK, OUTSIDE } from "../maze/maze.js";
import { ALL_SIDES } from "../maze/sides.js";
import { stopLabels } from "../maze/story.js";
import { PLAIN } from "../maze/trace.js";
import { areaAt, grown } from "../sheet/address.js";
import { type CellChange, type Edits, type Format, type SheetSlot, textEdit } from "../sheet/edits.js";
import { STOP_COLOR, toneColors } from "./colors.js";
import { endMarks, squarePaper, wallBorders } from "./maze.js";

const ORIGIN = { row: 3, column: 1 };
/** The side of a cell, wide enough for a short label. */
const PIXELS = 30;

function formatOf(fill: Rgb, sides: number, size: number): Format {
  return { fill, borders: wallBorders(sides), font: { bold: size === 10, size, color: inkOn(fill) }, align: "center" };
}

/** A copy of the plan with the route on it and each stop numbered, so that the plan itself stays as it was drawn. */
export function drawTour(drawn: DrawnMaze, trip: Trip, { sheet, replaces }: SheetSlot, trail?: Rgb | null): Edits {
  const { placed } = drawn;
  const { grid, kinds, open } = placed.maze;
  const frame = finalFrame(drawn, trip);
  const tones = toneColors(trail);
  const ends = endMarks(placed);
  const stops = trip.course.story ? stopLabels(trip.course.story) : new Map<number, string>();
  // Most cells are alike, and the writer makes the text of one change only once.
  const changes = new Map<number, { format: Format; byValue: Map<unknown, CellChange> }>();
  const changeAt = (row: number, column: number): CellChange | undefined => {
    const cell = grid.cellAt(row - ORIGIN.row, column - ORIGIN.column);
    if (kinds[cell] === OUTSIDE) return undefined;
    const stop = stops.get(cell);
    const end = ends.get(cell);
    const tone = frame.toneAt(cell);
    const tile = tileOf(placed, cell);
    const paper = tile?.fill ?? (kinds[cell] === BLOCK ? BLACK : WHITE);
    const fill = stop ? STOP_COLOR : (end?.color ?? (tone === PLAIN ? paper : tones[tone]));
    const value = stop ? Number(stop) || stop : (end?.text ?? tile?.value ?? undefined);
    const sides = drawn.walls === "borders" && kinds[cell] !== BLOCK ? open[cell] : ALL_SIDES;
    const size = String(value ?? "").length > 3 ? 6 : stop || end ? 10 : 8;
    const key = (fill * 16 + sides) * 16 + size;
    const alike = changes.get(key) ?? { format: formatOf(fill, sides, size), byValue: new Map() };
    const change = alike.byValue.get(value) ?? { value, format: alike.format };
    changes.set(key, alike);
    alike.byValue.set(value, change);
    return change;
  };
  const area = areaAt(ORIGIN, grid.rows, grid.columns);
  const length = trip.distance === undefined ? counted(trip.steps ?? 0, "step") : amountText(trip.distance, trip.unit);
  const title = `Tour of ${counted(trip.via?.length ?? 0, "stop")} on "${drawn.sheet}": ${length}`;
  return [
    { op: "add-sheet", sheet, replaces, role: "tour" },
    textEdit(sheet, { row: 1, column: ORIGIN.column }, title, { font: { bold: true, size: 14 } }),
    ...(placed.floors ?? []).map((floor) =>
      textEdit(sheet, { row: ORIGIN.row - 1, column: ORIGIN.column + floor.left }, floor.sheet),
    ),
    { op: "cells", sheet, area, changeAt },
    ...squarePaper(sheet, { ...grown(area, 1), top: 0 }, PIXELS),
  ];
}
