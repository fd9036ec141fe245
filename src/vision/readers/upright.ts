// Reads a clean, upright maze to the pixel: a pixel a cell, scaled blocks, or thin lines.
import { BLACK } from "../../basics/colors.js";
import { declaredSheet } from "../../map/grid-sheet.js";
import type { CellReading } from "../../map/picture.js";
import type { Point } from "../../maze/grid.js";
import { sideSet } from "../../maze/sides.js";
import { areaAt, contains, heightOf, spotsIn, widthOf } from "../../sheet/address.js";
import type { Sheet } from "../../sheet/sheet.js";
import { findLattice, type Lattice, toleranceOf } from "../lattice.js";
import { markedWayOf } from "../photo/ends.js";
import { DARK, LIGHT, mayBeUpright, type TwoTone, twoTone } from "../pixels.js";
import { valueAt } from "../raster/plane.js";
import { frameOf, type InkPixels, inkOf } from "../shapes.js";
import { cellReading, mazeSheet, type Subject } from "./reader.js";

/** It refuses a lattice that has been drawn in, and leaves one with faint lines to other readers. */
export function readUpright({ pixels, found }: Subject): CellReading | undefined {
  if (!mayBeUpright(pixels)) return undefined;
  const picture = twoTone(pixels);
  // Walls are dark, unless the light colour makes a better frame.
  const dark = wallsIn(picture, DARK);
  const light = dark?.frame === FRAME_OF_LINES ? undefined : wallsIn(picture, LIGHT);
  // A dark margin can pass for the frame of a finer lattice.
  const isCoarser = light && dark && light.frame === dark.frame && light.lattice.columns < 0.6 * dark.lattice.columns;
  const walls = light && light.frame > (isCoarser ? NO_FRAME : (dark?.frame ?? NO_FRAME)) ? light : dark;
  if (!walls) return undefined;
  const { box, rows, columns, line } = walls.lattice;
  const left = box.left + line / 2;
  const top = box.top + line / 2;
  const across = (widthOf(box) - line) / columns;
  const down = (heightOf(box) - line) / rows;
  const sheet = line > 0 ? sheetOfLines(picture, walls) : sheetOfBlocks(picture, walls);
  if (!sheet) return undefined;
  // Arrows and dots beside the frame are in no cell, and nor is the middle of a maze with one gap.
  const isSurveyed = Math.min(across, down) >= LEAST_MARKED_PITCH && (walls.gaps === 1 || hasLooseInk(picture, walls));
  const site = isSurveyed ? found()?.site : undefined;
  const way = site && found()?.inking.isLight === (walls.tone === LIGHT) ? markedWayOf(site) : undefined;
  const isBeside = (mark: Point | undefined): boolean => {
    const [x, y] = (mark && site?.toPicture(mark)) ?? [left, top];
    return !contains(box, y, x);
  };
  const isMarkedOutside =
    [way?.start, way?.end].some(
      (source) => source === "arrow" || source === "mark" || (source === "centre" && walls.gaps === 1),
    ) ||
    isBeside(site?.green) ||
    isBeside(site?.red);
  const placeOf = ([x, y]: Point): number[] => [(y - top) / down, (x - left) / across];
  const pointAt = (row: number, column: number): Point => [left + column * across, top + row * down];
  return cellReading(sheet, {
    confidence: mayBeTooFine(sheet, walls) ? UNSURE[line > 0 ? "lines" : "blocks"] : 1,
    way: isMarkedOutside ? way : undefined,
    isOutside: ({ row, column }) => !!site && !valueAt(site.inside, site.fromPicture(pointAt(row + 0.5, column + 0.5))),
    pointAt,
    placeOf,
  });
}

/** In pixels. Smaller cells have no room for a mark. */
const LEAST_MARKED_PITCH = 8;
/** Lines that no other reader finds on a lattice are likely freehand, but fine blocks are only ever read here. */
const UNSURE = { lines: 0.55, blocks: 0.69 };

/** A fine enough lattice fits oblong rooms or a thick surround too, but then has no frame, or few lines to a room. */
function mayBeTooFine(sheet: Sheet, { frame, lattice: { box, rows, columns, line } }: Walls): boolean {
  if (line === 0) return frame === NO_FRAME && columns < widthOf(box);
  const lines = [...spotsIn(areaAt({ row: 0, column: 0 }, rows, columns))].flatMap(({ row, column }) =>
    sheet.styles[sheet.styleIdAt(row, column)].borders.filter(Boolean),
  );
  return frame === NO_FRAME || lines.length < 1.3 * rows * columns;
}

function hasLooseInk({ tones }: TwoTone, { tone, joined: { mask, value } }: Walls): boolean {
  let loose = 0;
  for (let pixel = 0; pixel < tones.length; pixel++) if (tones[pixel] !== 1 - tone && mask[pixel] !== value) loose++;
  return loose > LEAST_MARKED_PITCH;
}

interface Walls {
  readonly tone: number;
  readonly lattice: Lattice;
  readonly frame: number;
  readonly gaps?: number;
  /** The frame, and the walls that hang on it. */
  readonly joined: InkPixels;
}

/** From the weakest sign that a colour is the walls' to the strongest. */
const NO_FRAME = 0;
const BROKEN_FRAME = 1;
const FRAME_OF_BLOCKS = 2;
const FRAME_OF_LINES = 3;
const MOST_GAPS = 4;

function wallsIn(picture: TwoTone, tone: number): Walls | undefined {
  const ink = inkOf(picture, tone);
  if (!ink) return undefined;
  const { isCrisp } = picture;
  const joined = findLattice(ink.large, ink.all, isCrisp);
  if (joined) {
    const pitch = widthOf(joined.box) / joined.columns;
    const thickness = joined.line || pitch;
    const { gaps, cover, depth } = frameOf(ink.large, Math.floor(thickness / 2));
    // The floor of an open field of dark blocks covers much of its edge too.
    // Any deeper, and it is the paper round the maze.
    if (gaps <= MOST_GAPS && cover > (tone === LIGHT && !joined.line ? 0.85 : 0.7) && depth < 1.4 * pitch)
      return {
        tone,
        joined: ink.large,
        lattice: joined,
        gaps,
        frame: joined.line ? FRAME_OF_LINES : gaps > 2 ? BROKEN_FRAME : FRAME_OF_BLOCKS,
      };
  }
  // With no frame, what looks like a letter outside the walls may be a wall itself.
  const lattice = findLattice(ink.all, ink.all, isCrisp) ?? (joined?.line ? joined : undefined);
  return lattice && { tone, joined: ink.large, lattice, frame: NO_FRAME };
}

/** Looks at a picture by positions that are counted in cells from the middle of the first line. */
interface Probe {
  /** Pixels to a cell. */
  readonly pitch: number;
  /** The walls' tone, for the sentence on how the maze was read. */
  readonly words: string;
  colorAt(row: number, column: number): number | null;
  /** From 0 for the walls' colour to 1 for the floor's. */
  distanceAt(row: number, column: number): number;
}

function probeOf(picture: TwoTone, { tone, lattice: { box, rows, columns, line } }: Walls): Probe {
  const pitchX = (widthOf(box) - line) / columns;
  const pitchY = (heightOf(box) - line) / rows;
  const pixelAt = (row: number, column: number): [x: number, y: number] => [
    Math.max(box.left, Math.min(box.right, Math.floor(box.left + line / 2 + column * pitchX))),
    Math.max(box.top, Math.min(box.bottom, Math.floor(box.top + line / 2 + row * pitchY))),
  ];
  return {
    pitch: Math.min(pitchX, pitchY),
    words: tone === DARK ? "the dark" : "the light",
    colorAt: (row, column) => picture.otherColorAt(...pixelAt(row, column)),
    distanceAt: (row, column) => picture.distanceAt(...pixelAt(row, column), tone),
  };
}

function sheetOfBlocks(picture: TwoTone, walls: Walls): Sheet {
  const { pitch, words, colorAt, distanceAt } = probeOf(picture, walls);
  // Several points of a cell, so that a letter in it does not make it a wall.
  const points = pitch < 8 ? [0.5] : [0.2, 0.5, 0.8];
  const isWall = (row: number, column: number): boolean =>
    distanceAt(row, column) < 0.5 && colorAt(row, column) === null;
  return declaredSheet({ ...walls.lattice, walls: ["black"], words: `${words} squares` }, (row, column) => ({
    fill: points.every((down) => points.every((across) => isWall(row + down, column + across)))
      ? BLACK
      : colorAt(row + 0.5, column + 0.5),
  }));
}

/** Below this strength there is no line. */
const FAINT = 0.25;
/** From this strength there is a line. Between the two we do not guess. */
const FIRM = 0.42;

function sheetOfLines(picture: TwoTone, walls: Walls): Sheet | undefined {
  const { pitch, words, colorAt, distanceAt } = probeOf(picture, walls);
  let isSure = true;
  // Every pixel where a line may lie, in steps of less than one so that rounding skips none.
  const reach = Math.max(0, toleranceOf(pitch, 1) - (walls.lattice.line - 1) / 2);
  const steps = Math.ceil(reach / 0.9);
  const nudges = Array.from({ length: 2 * steps + 1 }, (_, step) => ((step - steps) * reach) / (steps || 1) / pitch);
  /** The line along the top of a room, or down its left. */
  const hasLine = (row: number, column: number, isTop: boolean): boolean => {
    const spot = (along: number, off: number): [number, number] =>
      isTop ? [row + off, column + along] : [row + along, column + off];
    // A line is nearer to the walls' colour than the floor on either side, which may have a colour of its own.
    const strengthAt = (along: number): number => {
      const tinted = [-0.27, 0.27].map((off) => spot(along, off)).filter((side) => colorAt(...side) !== null);
      const floor = Math.min(1, ...tinted.map((side) => distanceAt(...side)));
      const strength = 1 - Math.min(...nudges.map((off) => distanceAt(...spot(along, off)))) / floor;
      const isOddColor = tinted.length === 0 && colorAt(...spot(along, 0)) !== null;
      return isOddColor ? Math.max(strength, FAINT) : strength;
    };
    const [weakest, , strongest] = [0.25, 0.5, 0.75].map(strengthAt).sort((a, b) => a - b);
    isSure &&= weakest < FAINT || strongest >= FIRM;
    return weakest >= FAINT;
  };
  const sheet = mazeSheet({ ...walls.lattice, walls: ["borders:all"], words: `${words} lines` }, (row, column) => {
    const sides = [
      hasLine(row, column, true),
      hasLine(row, column + 1, false),
      hasLine(row + 1, column, true),
      hasLine(row, column, false),
    ];
    return { lines: sideSet(sides), fill: colorAt(row + 0.5, column + 0.5) };
  });
  return isSure ? sheet : undefined;
}
