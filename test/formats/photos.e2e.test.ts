import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Random } from "../../src/basics/random.js";
import { decodePicture, loadCanvases } from "../../src/cli/canvas.js";
import { findBoard, generateBoards, openFile } from "../../src/index.js";
import { boardScene } from "../../src/render/board-scene.js";
import { renderScene } from "../../src/render/canvas.js";
import { addressOf, spotsIn } from "../../src/sheet/address.js";
import { photograph, SEEN, USUAL } from "../drawings/camera.js";
import { faultOf, PAGES, photoOf, SHAPES } from "../drawings/photos.js";
import { mazesheet, scratchFolder } from "../support/command.js";
import { gradeOf } from "../support/photos.js";

const open = (bytes) => openFile(bytes, { decodePicture });
const cwd = scratchFolder();

test.each(PAGES.map((page, at) => [SHAPES[(at + 2) % SHAPES.length], page]))(
  "a phone's photo of a %s maze, %s, is solved",
  async (shape, page) => {
    expect(await gradeOf({ shape, page, faults: USUAL, seed: "test" })).toBe("right");
  },
);

test.each(
  SEEN.filter((_, at) => at % 2 === 0).map((fault, at) => [SHAPES[at % SHAPES.length], fault, SEEN[2 * at + 1]]),
)("a photo of a %s maze is solved in spite of: %s, %s", async (shape, ...faults) => {
  expect(await gradeOf({ shape, page: "plain", faults: ["tilt", "perspective", ...faults], seed: "test" })).toBe(
    "right",
  );
});

test("an arrow leads in though a title stands near it", async () => {
  expect(await gradeOf({ shape: "word", page: "arrows", faults: USUAL, seed: "USUAL 398" })).toBe("right");
});

test("a stain that seems to shut a lattice is not reported as a sure lack of a route", async () => {
  const faults = ["tilt", "perspective", "noise", "sharpened", "stain"];
  expect(await gradeOf({ shape: "oval", page: "clip art", faults, seed: "SET_A 5" })).toMatch(/right|warned/);
});

test.each([
  ["x", true],
  ["stars", true],
  ["stars", false],
])("a photo of a board of %s is read (in black: %s)", async (kind, isForPrint) => {
  const [drawn] = generateBoards({ kind, size: 8, seed: "photo" }).boards;
  const page = {
    width: 11,
    height: 14.5,
    items: [{ scene: boardScene(drawn.board, { isForPrint, lineWidth: 1 / 32 }), at: [1.5, 3], scale: 1 }],
  };
  const { bytes } = await photograph(renderScene(page, 100, await loadCanvases()).canvas, USUAL, new Random(kind));
  expect(await findBoard(await open(bytes), { kind })).toMatchObject({ rows: drawn.rows, filled: [], crossed: [] });
});

describe("the command", () => {
  test.each(["x", "stars"])("draws the answer or a hint on a photo of a board of %s", async (kind) => {
    const [drawn] = generateBoards({ kind, size: 6, seed: "over" }).boards;
    const scene = boardScene(drawn.board, { isForPrint: true });
    const page = { width: 11, height: 14.5, items: [{ scene, at: [2.5, 3], scale: 1 }] };
    const { bytes, place } = await photograph(
      renderScene(page, 100, await loadCanvases()).canvas,
      USUAL,
      new Random(kind),
    );
    writeFileSync(join(cwd, "board.jpg"), bytes);
    const drawnOn = async (flags) => {
      const { json } = await mazesheet(`${kind} solve board.jpg --overlay -o over.png --json ${flags}`.trim(), { cwd });
      const { width, data } = await decodePicture(readFileSync(join(cwd, "over.png")));
      const cells = [...spotsIn(drawn.area)].filter(({ row, column }) => {
        const [x, y] = place([300 + 100 * (column - drawn.area.left), 350 + 100 * (row - drawn.area.top)]).map(
          Math.round,
        );
        return data[4 * (y * width + x)] > 200 && data[4 * (y * width + x) + 1] < 40;
      });
      return [
        cells.map(({ row, column }) => addressOf({ row: row - drawn.area.top, column: column - drawn.area.left })),
        json,
      ];
    };
    const [marked, { marks }] = await drawnOn("");
    expect(marked).toEqual(marks);
    const [hinted, { hint }] = await drawnOn("--hint");
    expect(hinted.toSorted()).toEqual([...hint.place, ...hint.cross].toSorted());
  });

  test("converts a photo of a grid, walks it, and draws on it", async () => {
    const photo = await photoOf({ shape: "square", page: "plain", faults: USUAL, seed: "command" });
    writeFileSync(join(cwd, "grid.jpg"), photo.bytes);
    const [start, end] = [0, -1].map((at) => photo.doors.at(at).map(Math.round).join());
    const { json } = await mazesheet(`solve grid.jpg --start ${start} --end ${end} --overlay -o over.png --json`, {
      cwd,
    });
    expect(faultOf(json.points, photo)).toBeUndefined();
    const { width, data } = await decodePicture(readFileSync(join(cwd, "over.png")));
    const at = 4 * (Math.round(json.points[3][1]) * width + Math.round(json.points[3][0]));
    expect([width, ...data.slice(at, at + 3)]).toEqual([1200, 0xe6, 0, 0x7e]);
    await mazesheet("convert grid.jpg -o grid.xlsx", { cwd });
    expect((await mazesheet("solve grid.xlsx --json", { cwd })).json.steps).toBe(json.steps);
    expect((await mazesheet("walk grid.jpg --json", { cwd })).json.status).toBe("solved");
  });

  test("draws on a round maze unasked, in the picture as it is shown", async () => {
    const photo = await photoOf({ shape: "circle", page: "plain", faults: ["tilt"], seed: "command" });
    // An EXIF block that says: turn it a quarter clockwise.
    const exif = Buffer.from("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000", "hex");
    writeFileSync(join(cwd, "round.jpg"), Buffer.concat([photo.bytes.subarray(0, 2), exif, photo.bytes.subarray(2)]));
    const turned = ([x, y]) => [1600 - y, x];
    const doors = photo.doors.map(turned);
    const truth = {
      ...photo,
      walls: photo.walls.map((wall) => wall.map(turned)),
      doors: doors[0][1] < doors.at(-1)[1] ? doors : doors.toReversed(),
    };
    const { json } = await mazesheet("solve round.jpg -o round-solved.jpg --json", { cwd });
    expect([faultOf(json.points, truth), json.path]).toEqual([undefined, null]);
    expect((await decodePicture(readFileSync(join(cwd, "round-solved.jpg")))).width).toBe(1600);
    expect((await mazesheet("inspect round.jpg -o walls.svg", { cwd })).exit).toBe(0);
    expect((await mazesheet("solve round.jpg -o round.jpg", { cwd })).stderr).toContain("is also the input");
    expect((await mazesheet("solve round.jpg --via B2", { cwd })).stderr).toContain("has no cells");
  });
});
