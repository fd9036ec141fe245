import { BLACK } from "../../colors.js";
import { MazesheetError } from "../../errors.js";
import { MAX_PIXELS } from "../../limits.js";
import { type Area, areaAt, heightOf, ringOf, widthOf } from "../../sheet/address.js";
import type { Book } from "../../sheet/book.js";
import type { Sheet } from "../../sheet/sheet.js";
import { grouped } from "../../words.js";
import { bookOf, declaredSheet } from "../grid-sheet.js";
import { findLattice, type Lattice } from "./lattice.js";
import { DARK, LIGHT, type Pixels, type TwoTone, twoTone } from "./pixels.js";

/** Reads the size from a PNG's or JPEG's header, so that a huge picture is refused before it is decoded. */
export function checkPictureSize(bytes: Uint8Array): void {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes[0] === 0x89) {
    if (
      bytes.length < 33 ||
      (view.getUint32(bytes.length - 8) !== 0x49454e44 &&
        !new TextDecoder("latin1").decode(bytes.subarray(-4096)).includes("IEND"))
    )
      throw damagedPicture();
    checkPixels(view.getUint32(16), view.getUint32(20));
    return;
  }
  for (
    let at = 2;
    at + 9 < bytes.length && bytes[at] === 0xff;
    at += bytes[at + 1] === 0xff ? 1 : 2 + view.getUint16(at + 2)
  ) {
    const isFrame = bytes[at + 1] >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(bytes[at + 1]);
    if (!isFrame) continue;
    checkPixels(view.getUint16(at + 7), view.getUint16(at + 5));
    if (bytes.findLastIndex((byte, index) => byte === 0xd9 && bytes[index - 1] === 0xff) > at) return;
  }
  throw damagedPicture();
}

export function damagedPicture(): MazesheetError {
  return new MazesheetError(
    "damaged-file",
    "The picture is damaged or cut short. Get a fresh copy, or save it again as PNG.",
  );
}

function checkPixels(width: number, height: number): void {
  if (width * height <= MAX_PIXELS) return;
  const size = `${grouped(width)} x ${grouped(height)}`;
  throw new MazesheetError(
    "too-large",
    `The picture is ${size} pixels, and the limit is ${grouped(MAX_PIXELS)}. Scale it down.`,
  );
}

/** Reads a picture of a rectangular maze: a pixel a cell, scaled blocks, or thin lines. */
export function readPicture(pixels: Pixels): Book {
  checkPixels(pixels.width, pixels.height);
  const picture = twoTone(pixels);
  for (const { box, wall } of placesToTry(picture)) {
    const lattice = findLattice(picture, box, wall);
    if (lattice && lattice.rows * lattice.columns > 1) return bookOf(sheetOf(picture, lattice, wall));
  }
  throw new MazesheetError(
    "no-maze",
    "The picture is not a square grid, so it holds no maze that we can read. It must be upright, with evenly spaced walls. " +
      "Crop it to the maze, or draw the maze in cells.",
  );
}

function* placesToTry(picture: TwoTone): Generator<{ box: Area; wall: number }> {
  const whole = areaAt({ row: 0, column: 0 }, picture.height, picture.width);
  const shareOnRing = (box: Area, tone: number): number => {
    const ring = ringOf(box);
    return ring.filter(({ row, column }) => picture.tones[row * picture.width + column] === tone).length / ring.length;
  };
  const lightBox = shareOnRing(whole, DARK) === 1 ? boxAround(picture, LIGHT, 0) : undefined;
  // Light lines on a dark ground make a ring of their own, with gaps in it at most.
  if (lightBox && shareOnRing(lightBox, LIGHT) > 0.95) {
    const lines = findLattice(picture, lightBox, LIGHT)?.line ?? 0;
    if (lines > 0) yield { box: lightBox, wall: LIGHT };
  }
  // The second box is that of the frame alone, without a title or the arrows at its gaps.
  for (const box of [boxAround(picture, DARK, 0), boxAround(picture, DARK, 0.6)]) if (box) yield { box, wall: DARK };
}

/** From the first to the last row, and column, with more of a tone than `share` of the most that any has. */
function boxAround({ tones, width, height }: TwoTone, tone: number, share: number): Area | undefined {
  const [rows, columns] = [new Uint32Array(height), new Uint32Array(width)];
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0; x < width; x++, pixel++) {
      if (tones[pixel] !== tone) continue;
      rows[y]++;
      columns[x]++;
    }
  }
  const [[top, bottom], [left, right]] = [rows, columns].map((counts) => {
    const least = share * counts.reduce((a, b) => Math.max(a, b));
    return [counts.findIndex((count) => count > least), counts.findLastIndex((count) => count > least)];
  });
  return top < 0 ? undefined : { top, left, bottom, right };
}

function sheetOf(picture: TwoTone, { box, rows, columns, line }: Lattice, wall: number): Sheet {
  const [pitchX, pitchY] = [(widthOf(box) - line) / columns, (heightOf(box) - line) / rows];
  /** The pixel at a position counted in cells from the middle of the first line. */
  const pixelAt = (row: number, column: number): [x: number, y: number] => [
    Math.min(box.right, Math.floor(box.left + line / 2 + column * pitchX)),
    Math.min(box.bottom, Math.floor(box.top + line / 2 + row * pitchY)),
  ];
  const isWall = (row: number, column: number): boolean => {
    const [x, y] = pixelAt(row, column);
    return picture.tones[y * picture.width + x] === wall;
  };
  const fillAt = (row: number, column: number): number | null =>
    picture.otherColorAt(...pixelAt(row + 0.5, column + 0.5));
  const tone = wall === DARK ? "dark" : "light";
  if (line === 0) {
    // Several points of a cell, so that a letter in it does not make it a wall.
    const isBlock = (row: number, column: number): boolean =>
      pitchX < 8
        ? isWall(row + 0.5, column + 0.5)
        : [0.2, 0.8].every((down) => [0.2, 0.8].every((across) => isWall(row + down, column + across)));
    return declaredSheet({ rows, columns, walls: ["black"], words: `the ${tone} squares` }, (row, column) => ({
      fill: isBlock(row, column) ? BLACK : fillAt(row, column),
    }));
  }
  // A thin line may lie a pixel off its place.
  const nudges = pitchX >= 8 ? [0, -1, 1] : [0];
  const hasLine = (row: number, column: number, isAcross: boolean): boolean =>
    [0.3, 0.7].every((along) =>
      nudges.some((nudge) =>
        isAcross ? isWall(row + nudge / pitchY, column + along) : isWall(row + along, column + nudge / pitchX),
      ),
    );
  return declaredSheet({ rows, columns, walls: ["borders:all"], words: `the ${tone} lines` }, (row, column) => {
    const sides = [
      hasLine(row, column, true),
      hasLine(row, column + 1, false),
      hasLine(row + 1, column, true),
      hasLine(row, column, false),
    ];
    return { lines: sides.reduce((set, isLine, side) => set | (Number(isLine) << side), 0), fill: fillAt(row, column) };
  });
}
