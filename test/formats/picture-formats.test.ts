import { crc32 } from "node:zlib";
import { createCanvas } from "@napi-rs/canvas";
import fc from "fast-check";
import { GIFEncoder } from "gifenc";
import { describe, expect, test } from "vitest";
import { decodePicture } from "../../src/cli/canvas.js";
import { checkPicture } from "../../src/formats/picture/picture-formats.js";
import { findMaze, MazesheetError, openFile, solve } from "../../src/index.js";

const MAZE = ["# #######", "#   #   #", "### # # #", "#     # #", "####### #"];
const PITCH = 6;
const canvas = createCanvas(PITCH * MAZE[0].length, PITCH * MAZE.length);
const { width, height } = canvas;
const isWall = (x, y) => MAZE[Math.floor(y / PITCH)][Math.floor(x / PITCH)] === "#";
const shades = Uint8Array.from({ length: width * height }, (_, at) =>
  isWall(at % width, Math.floor(at / width)) ? 0 : 255,
);
const image = canvas.getContext("2d").createImageData(width, height);
image.data.set(image.data.map((_, at) => (at % 4 === 3 ? 255 : shades[at >> 2])));
canvas.getContext("2d").putImageData(image, 0, 0);

function gif() {
  const encoder = GIFEncoder();
  const palette = [0, 255].map((shade) => [shade, shade, shade]);
  encoder.writeFrame(
    shades.map((shade) => shade & 1),
    width,
    height,
    { palette },
  );
  encoder.finish();
  return Buffer.from(encoder.bytes());
}

/** With 32 bits to a pixel, and its rows from the top. */
function bmp() {
  const header = Buffer.alloc(54);
  header.write("BM");
  const fields = { 2: 54 + image.data.length, 10: 54, 14: 40, 18: width, 22: -height, 26: 0x200001 };
  for (const [at, value] of Object.entries(fields)) header.writeInt32LE(value, Number(at));
  return Buffer.concat([header, Buffer.from(image.data)]);
}

function chunk(type, data) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

const inserted = (bytes, at, more) => Buffer.concat([bytes.subarray(0, at), more, bytes.subarray(at)]);
const png = canvas.toBuffer("image/png");
const jpeg = canvas.toBuffer("image/jpeg", 100);
const WHOLE = { PNG: png, JPEG: jpeg, GIF: gif(), BMP: bmp(), WebP: canvas.toBuffer("image/webp", 100) };
const stepsIn = async (bytes) => solve(await findMaze(await openFile(bytes, { decodePicture }))).steps;

test.each(
  Object.entries({
    ...WHOLE,
    "lossy WebP": canvas.toBuffer("image/webp", 95),
    AVIF: canvas.toBuffer("image/avif", { quality: 100 }),
    "PNG with bytes after its end": Buffer.concat([png, Buffer.alloc(20_000, "more")]),
    "JPEG with stray bytes between segments": inserted(jpeg, jpeg.indexOf("ffdb", 0, "hex"), Buffer.of(0, 1, 2)),
  }),
)("a maze is read from a %s", async (_, bytes) => {
  expect(await stepsIn(bytes)).toBe(14);
});

test.each(Object.entries(WHOLE))("a %s that is cut short is refused", (_, bytes) => {
  for (const share of [0.3, 0.6, 0.9])
    expect(() => checkPicture(bytes.subarray(0, share * bytes.length))).toThrow("damaged or cut short");
});

test("any one flipped bit of a PNG is noticed", () => {
  const property = fc.property(fc.integer({ min: 8, max: png.length - 13 }), fc.nat(7), (at, bit) => {
    const damaged = Buffer.from(png);
    damaged[at] ^= 1 << bit;
    expect(() => checkPicture(damaged)).toThrow("damaged");
  });
  fc.assert(property, { numRuns: 500 });
});

test("damage to any format gives a pass or a clear error", () => {
  const changes = fc.array(fc.tuple(fc.nat(80), fc.nat(255)), { maxLength: 6 });
  const property = fc.property(fc.constantFrom(...Object.values(WHOLE)), changes, (whole, edits) => {
    const damaged = Buffer.from(whole);
    for (const [at, byte] of edits) damaged[at] = byte;
    try {
      checkPicture(damaged);
    } catch (error) {
      expect(error).toBeInstanceOf(MazesheetError);
    }
  });
  fc.assert(property, { numRuns: 1000 });
});

describe("a PNG with an EXIF turn", () => {
  // For each orientation, where the stored picture has the pixel that is shown at x, y.
  test.each([
    [2, (x, y) => [width - 1 - x, y]],
    [3, (x, y) => [width - 1 - x, height - 1 - y]],
    [4, (x, y) => [x, height - 1 - y]],
    [5, (x, y) => [y, x]],
    [6, (x, y) => [y, height - 1 - x]],
    [7, (x, y) => [width - 1 - y, height - 1 - x]],
    [8, (x, y) => [width - 1 - y, x]],
  ])("of %i is read as it is shown", async (orientation, storedAt) => {
    const exif = Buffer.from(`4d4d002a0000000800010112000300000001000${orientation}000000000000`, "hex");
    const shown = await decodePicture(inserted(png, 33, chunk("eXIf", exif)));
    const expected = shades.map((_, at) =>
      isWall(...storedAt(at % shown.width, Math.floor(at / shown.width))) ? 0 : 255,
    );
    expect(shown.width).toBe(orientation < 5 ? width : height);
    expect(Uint8Array.from(shown.data.filter((_, at) => at % 4 === 0))).toEqual(expected);
  });
});

test("a HEIC photo is named, and its size is checked", async () => {
  const box = (type, hex) =>
    Buffer.concat([Buffer.of(0, 0, 0, 8 + hex.length / 2), Buffer.from(type), Buffer.from(hex, "hex")]);
  const heic = (size) =>
    Buffer.concat([
      box("ftyp", "6865696300000000"),
      box("meta", `00000000${box("ispe", `00000000${size}`).toString("hex")}`),
    ]);
  await expect(stepsIn(heic("0000200000001800"))).rejects.toThrow(/HEIC format.*JPEG or PNG/);
  await expect(stepsIn(heic("0000800000008000"))).rejects.toThrow("32,768 x 32,768 pixels");
});

test("two points in one cell of a picture are refused as its ends", async () => {
  const book = await openFile(bmp(), { decodePicture });
  await expect(findMaze(book, { start: "8,8", end: "9,9" })).rejects.toThrow("fall in one cell");
});
