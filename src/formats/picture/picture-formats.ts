// The picture formats that we know. A decoder reads a damaged file as far as it can without a word, and takes all the
// memory that a header asks for, so each file is looked over first.
import { MazesheetError } from "../../basics/errors.js";
import { checkPixels } from "../../basics/limits.js";
import { sizeOfPng } from "./png.js";

export type PixelSize = readonly [width: number, height: number];

interface PictureFormat {
  readonly name: string;
  /** It matches the file's first bytes, as Latin-1. */
  readonly signature: RegExp;
  /** Not every decoder reads it, so a failure need not be the file's fault. */
  readonly isPatchy?: boolean;
  /** Undefined for a file that is damaged. It may also throw a `RangeError` for one that is cut short. */
  sizeOf(file: DataView): PixelSize | undefined;
}

const FORMATS: readonly PictureFormat[] = [
  { name: "PNG", signature: /^\x89PNG/, sizeOf: sizeOfPng },
  { name: "JPEG", signature: /^\xff\xd8\xff/, sizeOf: sizeOfJpeg },
  { name: "GIF", signature: /^GIF8[79]a/, sizeOf: sizeOfGif },
  // Two letters could begin a text, so the length of the header is matched too.
  { name: "BMP", signature: /^BM.{12}[\x0c\x28\x34\x38\x40\x6c\x7c]\0\0\0/s, sizeOf: sizeOfBmp },
  { name: "WebP", signature: /^RIFF.{4}WEBP/s, sizeOf: sizeOfWebp },
  { name: "AVIF", signature: /^\0.{3}ftyp(.{4}){0,6}avi[fs]/s, sizeOf: sizeOfHeif, isPatchy: true },
  { name: "HEIC", signature: /^\0.{3}ftyp(hei[cmsx]|hev[cx]|m[is]f1)/s, sizeOf: sizeOfHeif, isPatchy: true },
];

/** Enough to tell every format that we know. */
const SIGNATURE_BYTES = 40;

function formatOf(bytes: Uint8Array): PictureFormat | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, SIGNATURE_BYTES));
  return FORMATS.find(({ signature }) => signature.test(head));
}

export function isPicture(bytes: Uint8Array): boolean {
  return formatOf(bytes) !== undefined;
}

/** Refuses a picture that is damaged or too large, without decoding it. */
export function checkPicture(bytes: Uint8Array): void {
  let size: PixelSize | undefined;
  try {
    size = formatOf(bytes)?.sizeOf(new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  if (!size) throw damagedPicture();
  checkPixels(...size);
}

export function damagedPicture(): MazesheetError {
  return new MazesheetError(
    "damaged-file",
    "The picture is damaged or cut short. Get a fresh copy, or save it again as PNG.",
  );
}

/** What to say of a picture that a decoder has turned down. */
export function undecodable(bytes: Uint8Array): MazesheetError {
  const format = formatOf(bytes);
  if (!format?.isPatchy) return damagedPicture();
  return new MazesheetError(
    "unsupported-file",
    `The picture is in ${format.name} format, which cannot be decoded here. Save or export it as JPEG or PNG.`,
  );
}

const JPEG_MARKER = 0xff;
const JPEG_END = 0xd9;
const JPEG_FRAMES = [0xc0, 0xc1, 0xc2, 0xc3, 0xc5, 0xc6, 0xc7, 0xc9, 0xca, 0xcb, 0xcd, 0xce, 0xcf];

/** Steps through the segments and the picture's data as far as the marker that ends it. */
function sizeOfJpeg(file: DataView): PixelSize | undefined {
  const bytes = new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  let size: PixelSize | undefined;
  for (let at = bytes.indexOf(JPEG_MARKER, 2); at >= 0; at = bytes.indexOf(JPEG_MARKER, at)) {
    const type = file.getUint8(at + 1);
    if (type === JPEG_END) return size;
    if (JPEG_FRAMES.includes(type)) size ??= [file.getUint16(at + 7), file.getUint16(at + 5)];
    // Padding, restart markers and escaped data have no length.
    const hasLength = type >= 0xc0 && type !== JPEG_MARKER && (type < 0xd0 || type > JPEG_END);
    at += hasLength ? 2 + file.getUint16(at + 2) : 1;
  }
  return undefined;
}

const GIF_EXTENSION = 0x21;
const GIF_IMAGE = 0x2c;

/** Only the first frame is read, so only that must be whole. */
function sizeOfGif(file: DataView): PixelSize | undefined {
  const paletteBytes = (flags: number): number => (flags & 0x80 ? 3 << ((flags & 7) + 1) : 0);
  const afterBlocks = (first: number): number => {
    let at = first;
    while (file.getUint8(at) !== 0) at += file.getUint8(at) + 1;
    return at + 1;
  };
  let at = 13 + paletteBytes(file.getUint8(10));
  while (file.getUint8(at) === GIF_EXTENSION) at = afterBlocks(at + 2);
  if (file.getUint8(at) !== GIF_IMAGE) return undefined;
  afterBlocks(at + 11 + paletteBytes(file.getUint8(at + 9)));
  // A decoder grows the picture to hold its first frame.
  const extent = (axis: number): number =>
    Math.max(file.getUint16(6 + axis, true), file.getUint16(at + 1 + axis, true) + file.getUint16(at + 5 + axis, true));
  return [extent(0), extent(2)];
}

/** Its length in bytes. It holds the size in 16 bits, where later ones use 32. */
const OLDEST_BMP_HEADER = 12;

function sizeOfBmp(file: DataView): PixelSize | undefined {
  if (file.getUint32(2, true) > file.byteLength) return undefined;
  if (file.getUint32(14, true) === OLDEST_BMP_HEADER) return [file.getUint16(18, true), file.getUint16(20, true)];
  // A negative height means that the rows run from the top.
  return [Math.abs(file.getInt32(18, true)), Math.abs(file.getInt32(22, true))];
}

function sizeOfWebp(file: DataView): PixelSize | undefined {
  if (8 + file.getUint32(4, true) > file.byteLength) return undefined;
  const variant = String.fromCharCode(file.getUint8(15));
  if (variant === "X") return [1 + (file.getUint32(24, true) & 0xffffff), 1 + (file.getUint32(26, true) >>> 8)];
  if (variant !== "L") return [file.getUint16(26, true) & 0x3fff, file.getUint16(28, true) & 0x3fff];
  const bits = file.getUint32(21, true);
  return [1 + (bits & 0x3fff), 1 + ((bits >> 14) & 0x3fff)];
}

/** "ispe", the box that holds the size of one image in the file. */
const HEIF_SIZE_BOX = 0x69737065;
/** "meta", the box that those lie in. */
const HEIF_META_BOX = 0x6d657461;

/** The largest image, since a file also holds tiles and a thumbnail. */
function sizeOfHeif(file: DataView): PixelSize | undefined {
  let meta = 0;
  while (file.getUint32(meta + 4) !== HEIF_META_BOX) meta += Math.max(8, file.getUint32(meta));
  let largest: PixelSize | undefined;
  for (let at = meta; at + 16 <= meta + file.getUint32(meta); at++) {
    if (file.getUint32(at) !== HEIF_SIZE_BOX) continue;
    const size = [file.getUint32(at + 8), file.getUint32(at + 12)] as const;
    if (!largest || size[0] * size[1] > largest[0] * largest[1]) largest = size;
  }
  return largest;
}
