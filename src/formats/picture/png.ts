// The chunks of a PNG file.

import { channels, type Rgb } from "../../basics/colors.js";
import { collected, joined, throughWebStream } from "../zipped/compression.js";

interface Chunk {
  readonly type: string;
  /** Where its data lies in the file. The type comes just before, and the checksum just after. */
  readonly start: number;
  readonly end: number;
}

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const EIGHT_BIT_RGB = [8, 2, 0, 0, 0];
/** Programs write these with wrong checksums, and viewers pass over them. None bears on what is drawn. */
const CARELESS_CHUNKS = ["tEXt", "zTXt", "iTXt", "iCCP", "pHYs", "tIME"];
const EXIF_ORIENTATION = 0x0112;
const EXIF_ENTRY_BYTES = 12;

/** As far as the closing chunk, since some programs leave more after it. Throws a `RangeError` if there is none. */
function* chunksOf(file: DataView): Generator<Chunk> {
  for (let at = SIGNATURE.length; ; ) {
    const type = String.fromCharCode(...[4, 5, 6, 7].map((offset) => file.getUint8(at + offset)));
    if (type === "IEND") return;
    const chunk = { type, start: at + 8, end: at + 8 + file.getUint32(at) };
    yield chunk;
    at = chunk.end + 4;
  }
}

let crcTable: Int32Array | undefined;

export function crcOf(file: DataView, start: number, end: number): number {
  crcTable ??= Int32Array.from({ length: 256 }, (_, byte) => {
    let crc = byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
    return crc;
  });
  let crc = -1;
  for (let at = start; at < end; at++) crc = crcTable[(crc ^ file.getUint8(at)) & 0xff] ^ (crc >>> 8);
  return ~crc;
}

/** A small picture, for where no canvas is at hand. */
export async function pngOf(
  width: number,
  height: number,
  colorAt: (x: number, y: number) => Rgb,
): Promise<Uint8Array<ArrayBuffer>> {
  const bytesOf = (number: number): number[] => [24, 16, 8, 0].map((shift) => (number >>> shift) & 0xff);
  const chunk = (type: string, data: Uint8Array): Uint8Array => {
    const body = joined([new TextEncoder().encode(type), data]);
    const checksum = crcOf(new DataView(body.buffer), 0, body.length);
    return joined([Uint8Array.from(bytesOf(data.length)), body, Uint8Array.from(bytesOf(checksum))]);
  };
  // Each row begins with a 0, for no filter.
  const rows = Array.from({ length: height }, (_, y) =>
    Uint8Array.from([0, ...Array.from({ length: width }, (__, x) => channels(colorAt(x, y))).flat()]),
  );
  return joined([
    SIGNATURE,
    chunk("IHDR", Uint8Array.of(...bytesOf(width), ...bytesOf(height), ...EIGHT_BIT_RGB)),
    chunk("IDAT", await collected(throughWebStream([joined(rows)], new CompressionStream("deflate")))),
    chunk("IEND", new Uint8Array()),
  ]);
}

/** Undefined when a checksum fails. */
export function sizeOfPng(file: DataView): [width: number, height: number] | undefined {
  for (const { type, start, end } of chunksOf(file)) {
    if (!CARELESS_CHUNKS.includes(type) && file.getInt32(end) !== crcOf(file, start - 4, end)) return undefined;
  }
  return [file.getUint32(16), file.getUint32(20)];
}

/** The EXIF orientation of a whole PNG, from 1 for upright to 8. Any other file gives 1. */
export function orientationOfPng(bytes: Uint8Array): number {
  if (String.fromCharCode(...bytes.subarray(1, 4)) !== "PNG") return 1;
  const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (const { type, start, end } of chunksOf(file)) {
    if (type !== "eXIf" || start + 8 > end) continue;
    const isLittle = bytes[start] === "I".charCodeAt(0);
    const list = start + file.getUint32(start + 4, isLittle);
    const count = list + 2 <= end ? file.getUint16(list, isLittle) : 0;
    for (let entry = 0, at = list + 2; entry < count && at + EXIF_ENTRY_BYTES <= end; entry++, at += EXIF_ENTRY_BYTES)
      if (file.getUint16(at, isLittle) === EXIF_ORIENTATION) return file.getUint16(at + 8, isLittle);
  }
  return 1;
}
