import { crc32 } from "node:zlib";
import { describe, expect, test } from "vitest";
import { openFile } from "../../src/index.js";
import { draw, outcomeOf, ROUTE_MIXES, readMixes } from "../drawings/pictures.js";
import { sampleOf } from "../support/samples.js";

describe("a picture of a maze", () => {
  test.each([
    { pitch: 1 },
    { pitch: 1, ends: "colours", margin: 3 },
    { pitch: 2 },
    { pitch: 7.3, isSmooth: true, margin: 5 },
    { pitch: 10, ink: "white", paper: "black", margin: 25 },
    { pitch: 10, ink: "white", paper: "black" },
    { pitch: 14, ink: "white", paper: "black", margin: 7, ends: "colours" },
    { pitch: 16, ends: "letters", title: true },
    { line: 1, pitch: 4 },
    { line: 1, pitch: 14.5, isSmooth: true, margin: 4 },
    { line: 2, pitch: 16, paper: "transparent", route: "red" },
    { line: 2, pitch: 16, ink: "white", paper: "#102040", route: "red", margin: 9 },
    { line: 3, pitch: 24, ink: "#203080", route: "#ff8000", ends: "colours", margin: 23, rows: 14, columns: 6 },
    { line: 3, pitch: 15.4, ink: "#555", paper: "#f5ecd0", route: "red", margin: 7, isSmooth: true },
    {
      line: 3,
      pitch: 24,
      ink: "#203080",
      seed: 1760398813,
      rows: 10,
      columns: 14,
      braid: 0.5,
      ends: "colours",
      jpeg: 85,
    },
    { line: 2, pitch: 20, frame: 6, margin: 9 },
    { line: 2, pitch: 24, rows: 3, columns: 3, ends: "letters" },
    { line: 3, pitch: 18, ink: "#2040c0", jpeg: 70, title: true },
    { line: 2, pitch: 8, rows: 60, columns: 3 },
    { line: 2, pitch: 16, margin: 30, turn: 2 },
    { margin: 30, turn: 5 },
    { line: 2, pitch: 16, margin: 60, turn: 40 },
  ])("is read when drawn as %j", async (habits) => {
    const { expected, found, refusal } = await outcomeOf(habits);
    expect(found ?? refusal).toEqual(expected);
  });

  test("is refused when a route is drawn in the colour of the walls", async () => {
    expect((await outcomeOf({ line: 2, pitch: 16, route: "black" })).refusal).toMatch(/between the walls/);
  });

  test.each([
    { line: 3, pitch: 24, seed: 1884180116, rows: 11, columns: 4, route: "red", margin: 23, isSmooth: true },
    { line: 2, pitch: 15.4, seed: 929432287, rows: 4, columns: 14, route: "#00a0ff", ink: "#555", paper: "#f5ecd0" },
  ])("takes a route in a JPEG for no end and no wall: %j", async (habits) => {
    const { expected, found = expected } = await outcomeOf({ margin: 7, ...habits, ends: "colours", jpeg: 85 });
    expect(found).toEqual(expected);
  });

  test.each(ROUTE_MIXES.map((routes) => [routes]))(
    "gives the right route or a refusal, whatever the mix of habits: %#",
    async (routes) => {
      const { wrong, refused } = await readMixes(routes, sampleOf(4));
      expect(wrong).toEqual([]);
      expect(refused.length).toBeLessThan(sampleOf(4));
    },
  );
});

describe("before decoding", () => {
  const check = (bytes) => openFile(bytes, { decodePicture: () => expect.unreachable() });

  test.each([0, 80])("a picture that is cut short is refused (JPEG quality %i)", async (jpeg) => {
    const { bytes } = draw({ jpeg });
    for (const length of [4, 20, 200, bytes.length - 20])
      await expect(check(bytes.subarray(0, length))).rejects.toMatchObject({ code: "damaged-file" });
  });

  test("a huge picture is refused", async () => {
    const [png, jpeg] = [draw({}).bytes, draw({ jpeg: 80 }).bytes];
    for (const at of [16, 20]) png.writeUInt32BE(60_000, at);
    png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
    for (const at of [5, 7]) jpeg.writeUInt16BE(60_000, jpeg.indexOf("ffc0", 0, "hex") + at);
    for (const bytes of [png, jpeg]) await expect(check(bytes)).rejects.toThrow(/60,000 x 60,000 pixels/);
  });
});
