import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { decodePicture, loadCanvases } from "../../src/cli/canvas.js";
import { findMaze, generate, mazeSvg, openFile, solve } from "../../src/index.js";
import { mazePicture, picturePng } from "../../src/render/pictures.js";
import { mazesheet, scratchFolder } from "../support/command.js";

test.each(["borders", "blocks"])(
  "our PNG of %s reads back to the same route, with or without its solution",
  async (style) => {
    for (const seed of "abc") {
      const made = generate({ rows: 9, columns: 14, style, seed, braid: 0.3 });
      for (const trip of [undefined, solve(made)]) {
        const png = await picturePng(mazePicture(made, { trip }), await loadCanvases());
        expect(solve(await findMaze(await openFile(png, { decodePicture }))).steps).toBe(solve(made).steps);
      }
    }
  },
);

test("our PNG of 301 by 301 blocks has ends that read back", async () => {
  const made = generate({ size: 150, style: "blocks", seed: "a" });
  const png = await picturePng(mazePicture(made), await loadCanvases());
  expect(solve(await findMaze(await openFile(png, { decodePicture }))).steps).toBe(solve(made).steps);
});

test.each(["square", "hex", "triangle", "circle"])("SVG and PNG show the same %s maze", async (shape) => {
  const made = generate({ shape, rows: 5, seed: "a" });
  const options = { trip: solve(made) };
  const svg = await decodePicture(Buffer.from(mazeSvg(made, options)));
  const png = await decodePicture(await picturePng(mazePicture(made, options), await loadCanvases()));
  expect([svg.width, svg.height]).toEqual([png.width, png.height]);
  expect(
    png.data.filter((value, index) => Math.abs(value - svg.data[index]) > 128).length / png.data.length,
  ).toBeLessThan(0.004);
  expect(png.data.filter((value) => value < 128).length / png.data.length).toBeGreaterThan(0.04);
});

test("every command reads and writes a .maze.json, and hexagons do not go in a workbook", async () => {
  const cwd = scratchFolder();
  const stored = () => JSON.parse(readFileSync(join(cwd, "a.maze.json"), "utf8"));
  await mazesheet("generate --shape hex --size 5x6 -o a.maze.json", { cwd });
  const { json } = await mazesheet("walk a.maze.json --end C3 -o a.maze.json --json", { cwd });
  expect(stored()).toMatchObject({ ends: ["C3"], path: json.path });
  await mazesheet("clear a.maze.json -o a.maze.json", { cwd });
  expect(stored().path).toBeUndefined();
  expect((await mazesheet("inspect a.maze.json --json", { cwd })).json.mazes[0].measures).toMatchObject({
    cells: 30,
    loops: 0,
  });
  expect(await mazesheet("convert a.maze.json -o a.xlsx", { cwd })).toMatchObject({
    exit: 2,
    stderr: expect.stringContaining("hex maze cannot be drawn in a workbook"),
  });
});
