import { MazesheetError } from "../../errors.js";
import { MAX_PIXELS } from "../../limits.js";
import { grouped } from "../../words.js";

const PNG_FIRST_BYTE = 0x89;
const PNG_HEADER_BYTES = 33;
const JPEG_MARKER = 0xff;
const JPEG_END = 0xd9;
const JPEG_FRAMES = [0xc0, 0xc1, 0xc2, 0xc3, 0xc5, 0xc6, 0xc7, 0xc9, 0xca, 0xcb, 0xcd, 0xce, 0xcf];

/** Reads the size from a PNG's or JPEG's header, so that a huge picture is refused before it is decoded. */
export function checkPictureSize(bytes: Uint8Array): void {
  if (bytes[0] === PNG_FIRST_BYTE) checkPng(bytes);
  else checkJpeg(bytes);
}

function checkPng(bytes: Uint8Array): void {
  // The last chunk shows that the file is whole. Some programs leave a little more after it.
  const tail = new TextDecoder("latin1").decode(bytes.subarray(-4096));
  if (bytes.length < PNG_HEADER_BYTES || !tail.includes("IEND")) throw damagedPicture();
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  checkPixels(view.getUint32(16), view.getUint32(20));
}

/** Steps through the segments to the one that starts the frame, which holds the size. */
function checkJpeg(bytes: Uint8Array): void {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const end = bytes.findLastIndex((byte, index) => byte === JPEG_END && bytes[index - 1] === JPEG_MARKER);
  let at = 2;
  while (at + 9 < bytes.length && bytes[at] === JPEG_MARKER) {
    const type = bytes[at + 1];
    if (JPEG_FRAMES.includes(type)) {
      checkPixels(view.getUint16(at + 7), view.getUint16(at + 5));
      if (end > at) return;
    }
    // A marker may be repeated as padding.
    at += type === JPEG_MARKER ? 1 : 2 + view.getUint16(at + 2);
  }
  throw damagedPicture();
}

export function damagedPicture(): MazesheetError {
  return new MazesheetError(
    "damaged-file",
    "The picture is damaged or cut short. Get a fresh copy, or save it again as PNG.",
  );
}

export function checkPixels(width: number, height: number): void {
  if (width * height <= MAX_PIXELS) return;
  const size = `${grouped(width)} x ${grouped(height)}`;
  throw new MazesheetError(
    "too-large",
    `The picture is ${size} pixels, and the limit is ${grouped(MAX_PIXELS)}. Scale it down.`,
  );
}
