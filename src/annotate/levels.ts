// Levels as sheets to edit: a colour for each code, and a legend that gives the codes back.

import { inkOn, type Rgb, tryColor } from "../basics/colors.js";
import { remembering } from "../basics/remembering.js";
import type { TileCode } from "../jobs/levels/codes.js";
import type { Level } from "../jobs/levels/export.js";
import { freeName } from "../map/book.js";
import { END_COLOR, START_COLOR } from "../map/end-marks.js";
import { isName } from "../read/tiles/sheet-legend.js";
import { meaningOf } from "../read/tiles/words.js";
import { areaAt, checkFitsSheet, union } from "../sheet/address.js";
import { type CellChange, type Edit, type Edits, type Format, LEVEL_NAME, OUR_RULE, textEdit } from "../sheet/edits.js";
import { isPaper, isSameFill } from "../sheet/looks.js";
import { CELL_PIXELS } from "./maze.js";

/** Unlike a bare cell, it shows where the level stops. */
const FLOOR_COLOR = 0xf1e7cf;
const WALL_COLORS = [0x262626, 0x1f4e79, 0x7b3f00, 0x375623, 0x5b2c6f, 0x6b6b6b, 0x7f1d1d, 0x0f6b6b];
const THING_COLORS = [
  0xffd400, 0x4fa3ff, 0xff8ad8, 0xff9933, 0xa070f0, 0x3fe0d0, 0xb5e655, 0xc08a50, 0xb0b0b0, 0xffb3a0, 0xa8d8ff,
  0xd9c2ff, 0x9a9a30, 0xd04090, 0x5c9090, 0xfff59d,
];
const USUAL_COLORS = new Map([
  ["Floor", FLOOR_COLOR],
  ["Start", START_COLOR],
  ["End", END_COLOR],
]);
/** In columns, from the level to its legend. */
const GAP = 2;
const NAME_PIXELS = 220;
/** A legend lists no more codes than this. */
const MOST_NAMED = 40;

/** A colour for each code: its own if it has one, and no two alike for as long as there are others. */
export function colorsOf(legend: readonly TileCode[]): Map<number, Rgb> {
  const colors = new Map<number, Rgb>();
  const isFree = (color: Rgb): boolean =>
    !isPaper(color) && ![...colors.values()].some((taken) => isSameFill(taken, color));
  for (const { code, color = "", name = "" } of legend.slice(0, MOST_NAMED)) {
    const usual = USUAL_COLORS.get(name) ?? (code === 0 && meaningOf(name) === "floor" ? FLOOR_COLOR : undefined);
    const own = [tryColor(color), usual].find((each) => each !== undefined && isFree(each));
    if (own !== undefined) colors.set(code, own);
  }
  for (const [at, { code, isWall }] of legend.entries()) {
    const choices = isWall ? WALL_COLORS : THING_COLORS;
    if (!colors.has(code))
      colors.set(code, (at < MOST_NAMED ? choices.find(isFree) : undefined) ?? choices[at % choices.length]);
  }
  return colors;
}

/** Edits that draw each level on a new sheet, at A1, with its legend beside it. */
export function drawLevels({
  levels,
}: {
  readonly levels: readonly Pick<Level, "sheet" | "rows" | "legend">[];
}): Edits {
  const sheets: string[] = [];
  return levels.flatMap((level, at) => {
    const wanted =
      level.sheet
        .replace(/[[\]:*?/\\'\p{Cc}\p{Cs}]|^history$/giu, " ")
        .trim()
        .slice(0, 26) || "Level";
    sheets.push(freeName(wanted, sheets, " "));
    return drawLevel(level, sheets[at], at + 1);
  });
}

function drawLevel({ rows, legend }: Pick<Level, "rows" | "legend">, sheet: string, number: number): Edit[] {
  const area = areaAt({ row: 0, column: 0 }, rows.length, rows[0].length);
  const key = areaAt({ row: 1, column: area.right + 1 + GAP }, Math.min(legend.length, MOST_NAMED), 2);
  checkFitsSheet(union(area, key));
  const colors = colorsOf(legend);
  const formatOf = remembering(
    (fill: Rgb): Format => ({ fill, font: { size: 9, color: inkOn(fill) }, align: "center" }),
  );
  // Where colours cannot tell all the codes apart, each cell holds its code too.
  const isNumbered = legend.length < 2 || new Set(colors.values()).size < legend.length;
  const swatchOf = remembering(
    (code: number): CellChange => ({ value: code, format: formatOf(colors.get(code) ?? FLOOR_COLOR) }),
  );
  const tileOf = remembering(
    (code: number): CellChange =>
      isNumbered || !colors.has(code) ? swatchOf(code) : { format: swatchOf(code).format },
  );
  const nameOf = ({ code, name, isWall }: TileCode): string =>
    isName(name ?? null) ? (name as string) : `${isWall ? "Wall" : "Tile"} ${code}`;
  const rules = legend.slice(0, MOST_NAMED).map(({ code }) => {
    const fill = colors.get(code) as Rgb;
    return {
      areas: [area],
      formula: `AND(ISNUMBER(A1),A1=${code},${OUR_RULE})`,
      format: { fill, font: { color: inkOn(fill) } },
    };
  });
  const digits = Math.max(...[legend[0], legend[legend.length - 1]].map(({ code }) => String(code).length));
  const side = Math.max(CELL_PIXELS, 8 + 7 * digits);
  const hint = isNumbered ? "To change a tile, type its code." : "To change a tile, paint it or type its code.";
  return [
    { op: "add-sheet", sheet },
    { op: "cells", sheet, area, changeAt: (row, column) => tileOf(rows[row][column]) },
    {
      op: "cells",
      sheet,
      area: key,
      changeAt: (row, column) =>
        column === key.left ? swatchOf(legend[row - key.top].code) : { value: nameOf(legend[row - key.top]) },
    },
    textEdit(sheet, { row: 0, column: key.left }, "Legend", { font: { bold: true } }),
    textEdit(sheet, { row: key.bottom + 2, column: key.left }, hint, { font: { size: 9, color: 0x595959 } }),
    { op: "rules", sheet, rules },
    { op: "name", sheet, name: LEVEL_NAME + number, area },
    { op: "size", sheet, area: { ...union(area, key), right: key.left }, width: side, height: side },
    { op: "size", sheet, area: { ...key, left: key.right }, width: NAME_PIXELS },
    { op: "present", sheet, landscape: key.right + 8 > area.bottom },
  ];
}
