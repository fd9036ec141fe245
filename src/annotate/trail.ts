import { isBlack, PALETTE, parseColor, type Rgb, WHITE } from "../basics/colors.js";
import { MazesheetError } from "../basics/errors.js";
import type { Kind } from "../basics/kinds.js";
import { TEXT } from "../basics/kinds.js";
import type { OptionTable } from "../basics/options.js";
import type { Trip } from "../jobs/routes/trip.js";
import { type Book, sheetsToSearch } from "../map/book.js";
import { areaOf, cellOfWhole, type DrawnMaze, type Floor, floorsOf, spotAt } from "../map/drawn-maze.js";
import { isArrayMap, tileOf } from "../map/map-cells.js";
import { tileAt } from "../map/tiles.js";
import { accentsOf } from "../maze/story.js";
import { LEAPT, PLAIN, TAKEN, TRAIL } from "../maze/trace.js";
import { colorRoleOf } from "../read/ends/marks.js";
import { type Area, areaAt, widthOf } from "../sheet/address.js";
import { type CellChange, type Edit, type Edits, TRAIL_FORMULA } from "../sheet/edits.js";
import { fillName } from "../sheet/looks.js";
import { clearestOf, FAULT_COLORS, TRAIL_COLORS, toneColors } from "./colors.js";

export const COLOR_OPTION = {
  color: {
    kind: TEXT as Kind<string | number>,
    placeholder: "colour",
    help: "the trail: ColorIndex 2 to 56, #RRGGBB or a name; 0 clears the fill",
  },
} as const satisfies OptionTable;

function fillsOf(drawn: DrawnMaze): Rgb[] {
  const tiles = floorsOf(drawn).flatMap(({ placed }) => placed.source?.tiles().legend ?? []);
  return [...new Set(tiles.flatMap(({ fill }) => fill ?? []))];
}

/** @internal The colour that a user asked for, or one that suits the maze. Null takes the fill off. */
export function trailColor(drawn: DrawnMaze, asked?: string | number): Rgb | null {
  const sources = floorsOf(drawn).flatMap(({ placed }) => placed.source ?? []);
  if (asked === undefined) return clearestOf([...TRAIL_COLORS, ...PALETTE], fillsOf(drawn));
  const color = parseColor(asked);
  if (color === null || !(isBlack(color) || sources.some(({ cells }) => cells?.isWallFill(color)))) return color;
  throw new MazesheetError(
    "bad-color",
    `A trail in ${fillName(color)} would look like a wall. Choose another colour, such as 33 or gold.`,
  );
}

/** Paints the cells of a trip in place of any earlier trail in that maze. With no route, it paints what the start can reach. */
export function paintTrail(drawn: DrawnMaze, trip: Trip, color?: string | number): Edits {
  const { placed } = drawn;
  const trail = trailColor(drawn, color);
  const { cells, reachable, story } = trip.course;
  const tones = new Uint8Array(placed.maze.grid.size);
  for (const cell of cells ?? reachable?.() ?? []) tones[cell] = TRAIL;
  // With no colour, the fill comes off every cell alike.
  for (const [cell, tone] of story && trail !== null ? accentsOf(story) : []) tones[cell] = tone;
  const colors = toneColors(trail).map((toneColor, tone) => (tone === TRAIL ? trail : toneColor));
  for (const end of [placed.start, ...placed.goals]) {
    const look = tileOf(placed, end);
    if (!look || colorRoleOf(look) || isArrayMap(drawn)) tones[end] = PLAIN;
  }
  return paintTones(drawn, tones, colors);
}

/** @internal A colour for cells that are at fault, which stands out from the maze's own. */
export function faultColor(drawn: DrawnMaze): Rgb {
  return clearestOf(FAULT_COLORS, fillsOf(drawn));
}

/** @internal Marks cells as a trail does, so that they keep their own looks under it. */
export function markCells(drawn: DrawnMaze, cells: readonly number[]): Edits {
  const tones = new Uint8Array(drawn.placed.maze.grid.size);
  for (const cell of cells) tones[cell] = TRAIL;
  return paintTones(drawn, tones, toneColors(faultColor(drawn)));
}

function paintTones(drawn: DrawnMaze, tones: Uint8Array, colors: readonly (Rgb | null)[]): Edits {
  const { placed } = drawn;
  const changes = colors.map((toneColor, tone): CellChange | undefined =>
    tone === PLAIN ? undefined : { format: { trail: toneColor } },
  );
  return floorsOf(drawn).flatMap((floor): Edits => {
    const { sheet } = floor;
    const area = areaOf(floor.placed);
    const floorTones = placed.floors
      ? floor.placed.maze.kinds.map((_, cell) => tones[cellOfWhole(placed, floor, cell)])
      : tones;
    const width = widthOf(area);
    return [
      { op: "clear-trail", sheet, area },
      {
        op: "cells",
        sheet,
        area,
        changeAt: (row, column) => changes[floorTones[(row - area.top) * width + column - area.left]],
      },
      ...overRules(floor, floorTones, colors),
    ];
  });
}

/** A conditional format hides a cell's own fill, so there the trail needs a rule of its own on top. */
function overRules({ placed, sheet: name }: Floor, tones: Uint8Array, colors: readonly (Rgb | null)[]): Edit[] {
  const tiles = placed.source?.tiles();
  if (!tiles?.legend.some((tile) => tile.isCovered)) return [];
  const rules = [TRAIL, LEAPT, TAKEN].flatMap((tone) => {
    const areas: Area[] = [];
    for (let cell = tones.indexOf(tone); cell >= 0; cell = tones.indexOf(tone, cell + 1)) {
      const spot = spotAt(placed, cell);
      if (!tileAt(tiles, spot).isCovered) continue;
      const last = areas.at(-1);
      if (last?.top === spot.row && last.right === spot.column - 1)
        areas[areas.length - 1] = { ...last, right: spot.column };
      else areas.push(areaAt(spot));
    }
    return areas.length > 0 ? { areas, formula: TRAIL_FORMULA, format: { fill: colors[tone] ?? WHITE } } : [];
  });
  return rules.length === 0 ? [] : [{ op: "rules", sheet: name, rules }];
}

/** Takes our trail off every sheet that has one, or off the one named. Each cell gets back the fill that it had. */
export async function clearTrail(book: Book, options: { readonly sheet?: string } = {}): Promise<Edits> {
  const edits: Edit[] = [];
  for (const name of sheetsToSearch(book, options.sheet)) {
    if ((await book.readSheet(name)).hasTrail()) edits.push({ op: "clear-trail", sheet: name });
  }
  return edits;
}
