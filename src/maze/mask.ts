import type { Rgb } from "../basics/colors.js";
import { MazesheetError } from "../basics/errors.js";
import { IntList } from "../basics/int-list.js";
import { byGiving } from "../basics/notes.js";
import { type Grid, NO_CELL } from "./grid.js";
import type { ArtPart } from "./grids/fitted.js";
import { FLOOR, OUTSIDE } from "./maze.js";
import { Sets } from "./sets.js";
import { firstSide } from "./sides.js";

/** A shape for a maze to fill. */
export interface Mask {
  /** Its natural size, in square rooms. */
  readonly rows: number;
  readonly columns: number;
  /** @internal It is a picture, which has no size of its own to keep. */
  readonly isScalable?: boolean;
  /** @internal The picture that it is the shape of, for fitted cells. */
  readonly figure?: Figure;
  /** Whether a point is in the shape. Both run from 0 to 1, from the top left. */
  covers(across: number, down: number): boolean;
}

/** @internal */
export interface Figure {
  readonly parts: readonly ArtPart[];
  /** Where the mask lies among those parts. */
  readonly view: { readonly x: number; readonly y: number; readonly width: number };
  /** The main colour of what the maze fills. */
  readonly tint?: Rgb;
  /** Whether a point of the mask is for the maze, and is no eye, wheel or window. */
  isPlain(across: number, down: number): boolean;
}

/** `FLOOR` or `OUTSIDE` for each cell. The floor is one piece, since islands get bridges. */
export function maskedKinds(grid: Grid, mask: Mask): Uint8Array {
  const kinds = Uint8Array.from({ length: grid.size }, (_, cell) => {
    const [x, y] = grid.centre(cell);
    return mask.covers(x / grid.width, y / grid.height) ? FLOOR : OUTSIDE;
  });
  if (!kinds.includes(FLOOR))
    throw new MazesheetError("bad-option", "At this size the mask covers no room.", {
      remedies: [byGiving("make it larger", "size")],
    });
  bridgeIslands(grid, kinds);
  return kinds;
}

/** All islands spread over the outside at once. Where two that are not yet joined first meet, a bridge goes. */
function bridgeIslands(grid: Grid, kinds: Uint8Array): void {
  const UNREACHED = -2;
  const cameFrom = new Int32Array(grid.size).fill(UNREACHED);
  const islands = new Sets(grid.size);
  const queue = new IntList();
  const layFloorBackFrom = (end: number): void => {
    for (let cell = end; cell !== NO_CELL; cell = cameFrom[cell]) kinds[cell] = FLOOR;
  };
  for (let cell = 0; cell < grid.size; cell++) {
    if (kinds[cell] !== FLOOR) continue;
    cameFrom[cell] = NO_CELL;
    queue.push(cell);
  }
  // All floor that touches is joined into islands first. Only then are bridges sought across the cells outside.
  for (const cell of queue.view()) {
    for (let sides = grid.innerSides(cell); sides !== 0; sides &= sides - 1) {
      const next = grid.across(cell, firstSide(sides));
      if (kinds[next] === FLOOR) islands.join(cell, next);
    }
  }
  for (let index = 0; index < queue.length; index++) {
    const cell = queue.get(index);
    for (let sides = grid.innerSides(cell); sides !== 0; sides &= sides - 1) {
      const next = grid.across(cell, firstSide(sides));
      if (!islands.join(cell, next)) continue;
      if (cameFrom[next] === UNREACHED) {
        cameFrom[next] = cell;
        queue.push(next);
      } else {
        layFloorBackFrom(cell);
        layFloorBackFrom(next);
      }
    }
  }
}

/** The points along each side at which a mask is tried, to estimate how much it covers. */
const SAMPLES = 40;

/** The share of its box that a shape fills. */
export function coverOf(mask: Mask): number {
  let covered = 0;
  for (let at = 0; at < SAMPLES ** 2; at++)
    covered += Number(mask.covers(((at % SAMPLES) + 0.5) / SAMPLES, (Math.floor(at / SAMPLES) + 0.5) / SAMPLES));
  return Math.max(1, covered) / SAMPLES ** 2;
}

/** Shapes of one height, each centred below the last. */
export function stackedMask(lines: readonly Mask[]): Mask {
  const columns = Math.max(...lines.map((line) => line.columns));
  const pitch = 1.15;
  const height = pitch * (lines.length - 1) + 1;
  return {
    rows: Math.round(lines[0].rows * height),
    columns,
    covers(across, down) {
      const line = lines[Math.floor((down * height) / pitch)];
      const within = (down * height) % pitch;
      const along = 0.5 + ((across - 0.5) * columns) / line.columns;
      return within < 1 && along >= 0 && along < 1 && line.covers(along, within);
    },
  };
}

/** A picture's shape, from rows of text in which `#` is the shape. */
export function maskOfRows(rows: readonly string[]): Mask {
  const columns = rows[0].length;
  const covers: Mask["covers"] = (across, down) =>
    rows[Math.floor(down * rows.length)][Math.floor(across * columns)] === "#";
  return { rows: rows.length, columns, isScalable: true, covers };
}
