import { BLACK, WHITE } from "../basics/colors.js";
import { MazesheetError } from "../basics/errors.js";
import { declaredSheet } from "../map/grid-sheet.js";
import type { Pixels } from "../map/picture.js";
import { type Area, addressOf, heightOf, widthOf } from "../sheet/address.js";
import type { Sheet } from "../sheet/sheet.js";
import { latticesIn } from "./lattice.js";
import { lightnessOf } from "./pixels.js";
import { pointsIn, type SeenBoard } from "./seen-board.js";
import { frameOf, type InkPixels, inkOf } from "./shapes.js";

/** Of 255. Even a pale grid line is darker than this. */
const PAPER = 232;
/** Of 255. A black cell or a mark is darker than this. */
const INK = 150;
/** In a smaller cell, a mark cannot be told from the grid lines. */
const LEAST_CELL_PIXELS = 7;
/** The share of a cell, on each side, that its lines may take up: a little where an X needs the room, or else more. */
const RIMS = [0.09, 0.17];

type Face = "black" | "white" | "x" | "marked";

interface Picture {
  readonly width: number;
  readonly lightness: Uint8Array;
}

/** A picture of a square board of black and white cells, which may hold Xs. */
export function readBoardPicture(pixels: Pixels): SeenBoard {
  const picture = { width: pixels.width, lightness: lightnessOf(pixels) };
  // Pale grid lines show the edge only at the first level, and JPEG noise blurs it there.
  const inks = [PAPER, INK].flatMap(
    (level) => inkOf({ ...picture, tones: picture.lightness.map((lightness) => Number(lightness < level)) }, 1) ?? [],
  );
  // With no grid lines to join them, the black cells are many small shapes.
  const found = inks
    .flatMap(({ large, all }) => [large, all])
    .flatMap((shape) => {
      const faces = facesIn(picture, shape);
      return faces ? { faces, shape } : [];
    });
  if (found.length > 0) {
    const [{ faces, shape }] = found;
    const hasEdge = found.some((other) => [0, 1].some((inset) => frameOf(other.shape, inset).cover > 0.95));
    return { sheet: sheetOf(faces, hasEdge), pointAt: pointsIn(shape.box, faces.length) };
  }
  throw new MazesheetError(
    "no-board",
    "There is no Puzzle X board in the picture: a square of black and white cells. Crop it to the board.",
  );
}

/** The cells of the coarsest square lattice in which each is plainly black or white. */
function facesIn(picture: Picture, { box }: InkPixels): Face[][] | undefined {
  if (Math.abs(widthOf(box) / heightOf(box) - 1) > 0.03) return undefined;
  for (const { rows: size, columns } of latticesIn(box, 0, LEAST_CELL_PIXELS)) {
    if (size !== columns) continue;
    const faces = facesAt(picture, box, size, RIMS[0]) ?? facesAt(picture, box, size, RIMS[1]);
    const rows = faces?.map((row) => row.map((face) => Number(face === "black")).join("")) ?? [];
    // Too fine a lattice fits anything, and gives itself away by its rows repeating.
    if (new Set(rows).size > Math.max(1, size / 2)) return faces;
  }
  return undefined;
}

function facesAt(picture: Picture, box: Area, size: number, rimShare: number): Face[][] | undefined {
  const inside = (start: number, length: number, index: number): number[] => {
    const rim = 1 + (rimShare * length) / size;
    return [
      Math.round(start + (index * length) / size + rim),
      Math.round(start + ((index + 1) * length) / size - rim) - 1,
    ];
  };
  const faces: Face[][] = [];
  for (let row = 0; row < size; row++) {
    faces.push([]);
    for (let column = 0; column < size; column++) {
      const [top, bottom] = inside(box.top, heightOf(box), row);
      const [left, right] = inside(box.left, widthOf(box), column);
      const face = faceOf(picture, { top, left, bottom, right });
      if (!face) return undefined;
      faces[row].push(face);
    }
  }
  return faces;
}

/** Undefined when ink reaches the rim without filling the cell, which means that the lattice is wrong. */
function faceOf({ width, lightness }: Picture, cell: Area): Face | undefined {
  const isInk = (x: number, y: number): boolean => lightness[y * width + x] < INK;
  const isBlack = isInk(cell.left, cell.top);
  const mark: [x: number, y: number][] = [];
  for (let y = cell.top; y <= cell.bottom; y++) {
    for (let x = cell.left; x <= cell.right; x++) {
      if (isInk(x, y) === isBlack) continue;
      if (isBlack || x === cell.left || x === cell.right || y === cell.top || y === cell.bottom) return undefined;
      mark.push([x, y]);
    }
  }
  if (isBlack) return "black";
  return mark.length === 0 ? "white" : isCross(mark) ? "x" : "marked";
}

/** An X has ink in the middle and in each corner of its box, and none at the middle of any side. */
function isCross(mark: readonly (readonly number[])[]): boolean {
  const fifths = [0, 1].map((axis) => {
    const least = mark.reduce((found, point) => Math.min(found, point[axis]), Number.POSITIVE_INFINITY);
    const most = mark.reduce((found, point) => Math.max(found, point[axis]), 0);
    return (point: readonly number[]): number => Math.floor((5 * (point[axis] - least + 0.5)) / (most - least + 1));
  });
  const inked = new Set(mark.map((point) => 5 * fifths[1](point) + fifths[0](point)));
  return [0, 4, 12, 20, 24].every((part) => inked.has(part)) && [10, 14].every((part) => !inked.has(part));
}

function sheetOf(faces: readonly Face[][], hasEdge: boolean): Sheet {
  const size = faces.length;
  const sheet = declaredSheet(
    { rows: size, columns: size, walls: ["black"], words: "the dark squares" },
    (row, column) => {
      const face = faces[row][column];
      if (face !== "marked") return { fill: face === "black" ? BLACK : WHITE, value: face === "x" ? "X" : null };
      const cell = addressOf({ row, column });
      const text = `${cell} of the picture has a mark that is not plainly an X. Use a picture of the board without it.`;
      throw new MazesheetError("bad-board", text, { cells: [cell] });
    },
  );
  const text = `No line shows the board's edge in the picture, so it was taken to be ${size} x ${size}.`;
  if (!hasEdge) sheet.notes.push({ code: "edge-guessed", text });
  return sheet;
}
