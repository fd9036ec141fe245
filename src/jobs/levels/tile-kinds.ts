// The kinds of tile in some levels, each with a name. Nothing that a game could tell apart is lumped together.

import { colorName } from "../../basics/color-names.js";
import { hexOf, type Rgb } from "../../basics/colors.js";
import { remembering } from "../../basics/remembering.js";
import { capitalised } from "../../basics/words.js";
import type { DrawnMaze } from "../../map/drawn-maze.js";
import { BLANK_TILE, indexIn, type KeyEntry } from "../../map/tiles.js";
import { BLOCK } from "../../maze/maze.js";
import { sum } from "../../read/judge/model.js";
import { entryFor, isName } from "../../read/tiles/sheet-legend.js";
import { meaningOf } from "../../read/tiles/words.js";
import { isPaper, isSameFill, type Paint, wholeIn } from "../../sheet/looks.js";

export type Key = readonly KeyEntry[];

/** The cells of one level that look alike and have the same role. */
export interface TileUse extends Paint {
  readonly isWall: boolean;
  /** The line of a legend that stands for it. */
  readonly entry?: KeyEntry;
  cells: number;
  /** How many of them are the start, and how many an end. */
  starts: number;
  ends: number;
}

export interface LevelTiles {
  /** A line of the level's legend that no cell has is here too, with no cells. */
  readonly uses: readonly TileUse[];
  /** For each cell, its place in `uses`. */
  readonly ids: Uint32Array;
}

export interface TileGroup {
  readonly uses: readonly TileUse[];
  /** The commonest of them. */
  readonly sample: TileUse;
  readonly cells: number;
  /** Absent for a number that has no name but itself. */
  name?: string;
}

/** A name quotes no more of a cell's signs than this. */
const LONGEST_SIGN = 8;

export const isBare = ({ fill, value }: Paint): boolean => isPaper(fill) && value === null;

/** `others` are the legends that serve where the level's own says nothing. With `isByLook`, numbers count for nothing. */
export function tilesOfLevel({ placed }: DrawnMaze, others: readonly Key[], isByLook = false): LevelTiles {
  const { grid, kinds } = placed.maze;
  const tiles = placed.source?.tiles();
  const keys = [tiles?.key ?? [], ...others];
  const usedKeys = new Set([keys[0]]);
  const uses: TileUse[] = [];
  const useFor = (tileId: number, isWall: boolean): number => {
    const { fill, value } = tiles?.legend[tileId] ?? BLANK_TILE;
    const paint = { fill, value: isByLook && typeof value === "number" ? null : value };
    // A blank sample stands for the bare floor, and not for walls that are bare too.
    const entryIn = (key: Key): KeyEntry | undefined => (isWall && isBare(paint) ? undefined : entryFor(key, paint));
    const key = keys.find(entryIn) ?? [];
    usedKeys.add(key);
    return uses.push({ ...paint, isWall, entry: entryIn(key), cells: 0, starts: 0, ends: 0 }) - 1;
  };
  const known = new Int32Array(2 * (tiles?.legend.length ?? 1)).fill(-1);
  const ids = new Uint32Array(grid.size);
  for (let row = 0, cell = 0; row < grid.rows; row++) {
    const first = tiles ? indexIn(tiles, placed.origin.row + row, placed.origin.column) : 0;
    for (let column = 0; column < grid.columns; column++, cell++) {
      const tileId = tiles ? tiles.ids[first + column] : 0;
      const slot = 2 * tileId + Number(kinds[cell] === BLOCK);
      if (known[slot] < 0) known[slot] = useFor(tileId, kinds[cell] === BLOCK);
      ids[cell] = known[slot];
      uses[known[slot]].cells++;
    }
  }
  for (const start of placed.starts ?? [placed.start]) if (start >= 0) uses[ids[start]].starts++;
  for (const goal of placed.goals) uses[ids[goal]].ends++;
  const met = new Set(uses.map(({ entry }) => entry));
  for (const entry of [...usedKeys].flat().filter((line) => !met.has(line))) {
    const isWall = meaningOf(entry.name) === "wall";
    uses.push({ fill: entry.fill, value: entry.value, isWall, entry, cells: 0, starts: 0, ends: 0 });
  }
  return { uses, ids };
}

/** In an order that does not depend on how many cells each has, so that painting a level renumbers nothing. */
export function groupedTiles(uses: readonly TileUse[]): TileGroup[] {
  const shades: Rgb[] = [];
  const shadeOf = remembering(
    (fill: Rgb) => shades.find((shade) => isSameFill(shade, fill)) ?? shades[shades.push(fill) - 1],
  );
  const keyOf = (use: TileUse): string => {
    if (use.entry?.name) return `name ${use.entry.name.toLowerCase()}`;
    if (wholeIn(use.value) !== undefined) return `number ${wholeIn(use.value)}`;
    if (isBare(use)) return `bare ${use.isWall}`;
    return `tile ${use.value ?? ""} ${isPaper(use.fill) ? "" : hexOf(shadeOf(use.fill as Rgb))}`;
  };
  const byKey = new Map<string, TileUse[]>();
  for (const use of uses) if (!byKey.get(keyOf(use))?.push(use)) byKey.set(keyOf(use), [use]);
  const groups = [...byKey.keys()].sort().map((key): TileGroup => {
    const alike = byKey.get(key) as TileUse[];
    const sample = alike.reduce((most, use) => (use.cells > most.cells ? use : most));
    return { uses: alike, sample, cells: sum(alike.map(({ cells }) => cells)) };
  });
  giveNames(groups);
  return groups;
}

/** The chief wall, or the plain floor, among some kinds. */
export function mainOf(groups: readonly TileGroup[], isWall: boolean): TileGroup | undefined {
  const ofRole = groups.filter((group) => group.cells > 0 && group.sample.isWall === isWall && !endNameOf(group));
  const isPlain = ({ sample }: TileGroup): boolean =>
    isWall ? meaningOf(sample.entry?.name) === "wall" : isBare(sample);
  return ofRole.sort((a, b) => Number(isPlain(b)) - Number(isPlain(a)) || b.cells - a.cells)[0];
}

function endNameOf({ uses, cells }: TileGroup): string | undefined {
  if (cells > 0 && sum(uses.map(({ starts }) => starts)) === cells) return "Start";
  return cells > 0 && sum(uses.map(({ ends }) => ends)) === cells ? "End" : undefined;
}

function giveNames(groups: readonly TileGroup[]): void {
  const mainNames = new Map([
    [mainOf(groups, true), "Wall"],
    [mainOf(groups, false), "Floor"],
  ]);
  for (const group of groups) group.name = group.sample.entry?.name;
  const taken = new Set(groups.map(({ name }) => name));
  for (const group of groups.filter(({ name }) => name === undefined)) {
    const names = [endNameOf(group), mainNames.get(group), ...namesByLook(group.sample)];
    group.name = names.find((name) => name !== undefined && !taken.has(name));
    taken.add(group.name);
  }
}

/** The plainest first. */
function namesByLook({ fill, value, isWall }: TileUse): string[] {
  if (wholeIn(value) !== undefined) return [];
  const colors = isPaper(fill)
    ? ["blank"]
    : [colorName(fill as Rgb), `${colorName(fill as Rgb)} ${hexOf(fill as Rgb)}`];
  const role = isWall ? " wall" : "";
  if (value === null) return colors.map((color) => capitalised(color + role));
  const text = isName(value)
    ? capitalised(value)
    : `${isWall ? "Wall" : "Tile"} ${String(value).slice(0, LONGEST_SIGN)}`;
  return [text, ...colors.map((color) => `${text} on ${color}`)];
}
