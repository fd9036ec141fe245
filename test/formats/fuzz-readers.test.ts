import { createCanvas } from "@napi-rs/canvas";
import fc from "fast-check";
import { expect, test } from "vitest";
import { decodePicture } from "../../src/cli/canvas.js";
import { mazeCsv, mazeText } from "../../src/formats/text/write-text.js";
import { findBoard, findMaze, generate, MazesheetError, openFile, solve } from "../../src/index.js";
import { finalFrame } from "../../src/jobs/routes/trip.js";
import { readPicture } from "../../src/vision/read-picture.js";
import { sampleOf } from "../support/samples.js";

function written(write, style) {
  const drawn = generate({ rows: 4, columns: 5, seed: "fuzz", style });
  return write(drawn, finalFrame(drawn));
}

const ROUTE = solve(generate({ rows: 4, columns: 5, seed: "fuzz" })).steps;

const canvas = createCanvas(68, 60);
for (const [row, line] of written(mazeText, "blocks").split("\n").entries())
  for (const { index } of line.matchAll(/#/g)) canvas.getContext("2d").fillRect(12 + 4 * index, 12 + 4 * row, 4, 4);

const FIXTURES = {
  blocks: written(mazeText, "blocks"),
  lines: written(mazeText, "borders"),
  csv: `"A maze"\n${written(mazeCsv, "blocks")}`,
  boxes: "┌───┬───┐\n│ S │ E │\n│   ╵   │\n│       │\n└───────┘",
  underscores: " _ _ _\n|_  | |\n|_ _ _|",
  brackets: "[[1, 1, 1],\n ['S', 0, 'E'],\n [1, 1, 1]]",
  map: "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n",
  png: canvas.toBuffer("image/png"),
};

/** The steps of the route, or undefined for a clear refusal. Any other error is thrown. */
async function tryEverything(open, ends = {}) {
  const allow = (error) => {
    if (!(error instanceof MazesheetError)) throw error;
  };
  const book = await Promise.resolve().then(open).catch(allow);
  if (!book) return undefined;
  await findBoard(book).catch(allow);
  return (await findMaze(book, ends).then(solve).catch(allow))?.steps ?? undefined;
}

const STEPS = {
  blocks: 2 * ROUTE,
  lines: ROUTE,
  csv: 2 * ROUTE,
  boxes: 3,
  underscores: 3,
  brackets: 2,
  map: 4,
  png: 2 * ROUTE,
};
const ENDS = {
  underscores: { start: "A1", end: "A2" },
  map: { start: "A1", end: "C1" },
  png: { start: "B2", end: "J8" },
};

const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('\n\r\t ,;"|+-_#[]09')));
const splices = fc.array(fc.tuple(fc.nat(5000), fc.constantFrom(0, 1, 1, 9, 500), fc.array(byte, { maxLength: 3 })), {
  minLength: 1,
  maxLength: 6,
});

test.each(Object.keys(FIXTURES))(
  "damaged %s give a result or a clear error, and sound ones the route",
  async (name) => {
    const stepsIn = (bytes) => tryEverything(() => openFile(Uint8Array.from(bytes), { decodePicture }), ENDS[name]);
    expect(await stepsIn(Buffer.from(FIXTURES[name]))).toBe(STEPS[name]);
    // Damage after the end of a file is no reason to refuse it, or to read it differently.
    const harmless = fc.array(fc.constantFrom(10, 13, 32), { maxLength: 5 });
    await fc.assert(
      fc.asyncProperty(
        harmless,
        async (tail) => (await stepsIn([...Buffer.from(FIXTURES[name]), 10, ...tail])) === STEPS[name],
      ),
      { numRuns: sampleOf(3) },
    );
    const outcomes = new Set();
    const property = fc.asyncProperty(splices, async (changes) => {
      const bytes = [...Buffer.from(FIXTURES[name])];
      for (const [at, removed, added] of changes) bytes.splice(at % (bytes.length + 1), removed, ...added);
      outcomes.add(typeof (await stepsIn(bytes)));
    });
    await fc.assert(property, { numRuns: sampleOf(name === "png" ? 25 : 100) });
    expect(outcomes).toEqual(new Set(["number", "undefined"]));
  },
);

test("any few pixels give a result or a clear error", async () => {
  const outcomes = new Set();
  const colors = fc.array(fc.constantFrom(0, 0xff000000, 0xff000000, 0xff0000ff), { minLength: 1, size: "medium" });
  const property = fc.asyncProperty(fc.nat(12), fc.nat(12), colors, async (width, height, list) => {
    const data = Uint32Array.from({ length: width * height }, (_, index) => list[index % list.length]);
    const pixels = { width, height, data: new Uint8Array(data.buffer) };
    outcomes.add(typeof (await tryEverything(() => readPicture(pixels), { start: "A1", end: "A1" })));
  });
  await fc.assert(property, {
    numRuns: sampleOf(20),
    examples: [
      [0, 0, [0]],
      [0, 7, [0]],
      [7, 0, [0]],
      [1, 12, [0, 0xff000000]],
    ],
  });
  expect(outcomes).toEqual(new Set(["number", "undefined"]));
});

test.each([
  ["#", 1],
  ["1,", 1],
  ["+-|", 1],
  ["[ ", 1],
  ["1 ", 1],
  ["# ", 6000],
  ["1,", 7000],
])("100 MB of %j in %i lines is refused", async (piece, lines) => {
  const bytes = Buffer.alloc(100e6, piece);
  for (let line = 1; line < lines; line++) bytes[2 * Math.floor((line * 50e6) / lines) - 1] = 10;
  await expect(openFile(bytes)).rejects.toMatchObject({ name: "MazesheetError" });
});
