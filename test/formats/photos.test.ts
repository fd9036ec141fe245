import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createCanvas } from "@napi-rs/canvas";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decodePicture, loadCanvases } from "../../src/cli/canvas.js";
import {
  cellsOf,
  findBoard,
  findMaze,
  generate,
  generateBoards,
  MazesheetError,
  openFile,
  solve,
  solvePicture,
} from "../../src/index.js";
import { boardScene } from "../../src/picture/board-scene.js";
import { renderScene } from "../../src/picture/canvas.js";
import { Random } from "../../src/random.js";
import { HELD_OUT, photograph, SEEN, USUAL } from "../drawings/camera.js";
import { faultOf, PAGES, photoOf, SHAPES } from "../drawings/photos.js";
import { mazesheet, scratchFolder } from "../support/command.js";

const open = (bytes) => openFile(bytes, { decodePicture });
const cwd = scratchFolder();

async function gradeOf(order) {
  const photo = await photoOf(order);
  const route = await solvePicture(await open(photo.bytes)).catch((error) =>
    error instanceof MazesheetError ? undefined : Promise.reject(error),
  );
  return !route ? "refused" : !faultOf(route.points, photo) ? "right" : route.warnings.length > 0 ? "warned" : "silent";
}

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

// It takes some seconds a photo, so it runs only when asked for.
const COUNT = Number(process.env.PHOTOS ?? 0);
test.runIf(COUNT > 0)("photos with faults that the reader was not tuned on", { timeout: 20_000 * COUNT }, async () => {
  const counts = { right: 0, refused: 0, warned: 0, silent: 0 };
  for (let at = 0; at < COUNT; at++) {
    const random = new Random(`held out ${at}`);
    const faults = ["tilt", "perspective", "noise", ...random.shuffle([...HELD_OUT]).slice(0, 2)];
    counts[
      await gradeOf({
        shape: SHAPES[at % SHAPES.length],
        page: PAGES[at % PAGES.length],
        faults,
        seed: `measure ${at}`,
      })
    ]++;
  }
  console.log(`Photos: ${JSON.stringify(counts)}`);
  expect([counts.right >= 0.95 * COUNT, counts.silent]).toEqual([true, 0]);
});

/** A maze drawn straight from its cells. `inkOf` may give a shut side another colour, or none. */
function drawing(
  maze,
  { pitch = [40, 40], margin = 50, paper = "white", width = 3, inkOf = () => "black", after = undefined } = {},
) {
  const canvas = createCanvas(
    ...[maze.grid.width, maze.grid.height].map((cells, axis) => Math.ceil(cells * pitch[axis] + 2 * margin)),
  );
  const pen = canvas.getContext("2d");
  const place = (point) => point.map((own, axis) => margin + own * pitch[axis]);
  Object.assign(pen, { fillStyle: paper, lineWidth: width, lineCap: "square" }).fillRect(
    0,
    0,
    canvas.width,
    canvas.height,
  );
  for (const cell of cellsOf(maze))
    for (const side of cell.sides.filter((own) => !own.open && inkOf(cell, own))) {
      Object.assign(pen, { strokeStyle: inkOf(cell, side) }).beginPath();
      for (const point of side.line) pen.lineTo(...place(point));
      pen.stroke();
    }
  after?.(pen, place);
  return { bytes: canvas.toBuffer("image/jpeg", 90), place };
}

describe("a square grid keeps its cells", () => {
  const maze = generate({ rows: 9, columns: 7, seed: "cells", algorithm: "kruskal", start: "B2", end: "H10" });
  const surround = (pen, place) =>
    Object.assign(pen, { lineWidth: 100 }).strokeRect(0, 0, ...place([7, 9]).map((own) => own + 50));
  test.each(
    Object.entries({
      "with oblong rooms": { pitch: [52, 33] },
      "in a thick surround": { after: surround },
      "with its frame cropped off": { margin: 0, paper: "black", inkOf: (_, { to }) => to && "white" },
      "with no frame": { inkOf: (_, { to }) => to && "black" },
    }),
  )("%s", async (_, look) => {
    const drawn = await findMaze(await open(drawing(maze, look).bytes), { start: "A1", end: "G9" });
    expect([drawn.range, solve(drawn).steps]).toEqual(["A1:G9", solve(maze).steps]);
  });
});

describe("a maze of hexagons", () => {
  const maze = generate({ shape: "hex", rows: 9, columns: 9, seed: "hex" });
  const { cells } = solve(maze);
  const stepOf = (position) => cells.findIndex((own) => String(own) === String(position));
  const all = [...cellsOf(maze)];
  const centreOf = (position) => all.find((cell) => String(cell.position) === String(position)).centre;
  // The wall whose loss would cut most off the route.
  const cut = all
    .flatMap((cell) =>
      cell.sides
        .filter((side) => !side.open && stepOf(cell.position) >= 0)
        .map((side) => ({ side, saved: stepOf(side.to) - stepOf(cell.position) })),
    )
    .reduce((best, own) => (own.saved > best.saved ? own : best)).side;
  const isCut = ({ line }) =>
    line.every((point) => cut.line.some((own) => Math.hypot(own[0] - point[0], own[1] - point[1]) < 0.01));
  const solved = async (look) => {
    const { bytes, place } = drawing(maze, look);
    const doors = cells.map((position) => place(centreOf(position)));
    const { points, warnings } = await solvePicture(await open(bytes), { start: doors[0], end: doors.at(-1) });
    return [faultOf(points, { cell: 40, walls: [cut.line.map(place)], doors }), warnings];
  };

  test("is not cut short through a faint wall", async () => {
    expect(await solved({ inkOf: (_, side) => (isCut(side) ? "#b8b8b8" : "black") })).toEqual([undefined, []]);
  });

  test("nor through a break in a line", async () => {
    const after = (pen, place) =>
      pen.fillRect(
        ...place([0, 1].map((axis) => (cut.line[0][axis] + cut.line[1][axis]) / 2)).map((own) => own - 4),
        8,
        8,
      );
    expect(await solved({ after })).toEqual([undefined, []]);
  });

  test("would be if the wall were gone", async () => {
    expect((await solved({ inkOf: (_, side) => !isCut(side) && "black" }))[0]).toBe("through a wall");
  });

  test("asks for its ends when nothing marks them, and refuses one that is not in it", async () => {
    const book = await open(drawing(maze).bytes);
    await expect(solvePicture(book)).rejects.toThrow(/no gap.*--start and --end/);
    await expect(solvePicture(book, { start: [2, 2] })).rejects.toThrow("The start, 2,2, is not in a corridor");
    await expect(findMaze(book)).rejects.toThrow("on no square grid");
  });
});

test("a round maze with one gap ends in its middle", async () => {
  const maze = generate({ shape: "circle", size: 6, seed: "rings" });
  const { bytes, place } = drawing(maze, { inkOf: ({ position }, { to }) => (to || position[1] !== 3) && "black" });
  const { end, reading } = await solvePicture(await open(bytes));
  expect(Math.hypot(...place([6, 6]).map((own, axis) => own - end[axis]))).toBeLessThan(25);
  expect(reading).toMatch(/start is the gap.*end is the middle/);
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
    expect([width, ...data.slice(at, at + 3)]).toEqual([1200, 0x1a, 0x73, 0xe8]);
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

test("a damaged JPEG gives a route or a clear error", async () => {
  const { bytes } = drawing(generate({ rows: 4, columns: 4, seed: "fuzz" }), { pitch: [12, 12], margin: 8, width: 2 });
  const outcomes = new Set();
  const property = fc.asyncProperty(
    fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { minLength: 1, maxLength: 3 }),
    async (changes) => {
      const damaged = Uint8Array.from(bytes);
      for (const [at, byte] of changes) damaged[at] = byte;
      const outcome = await open(damaged)
        .then((book) => solvePicture(book, { start: [14, 14], end: [50, 50] }))
        .catch((error) => (error instanceof MazesheetError ? { status: error.code } : Promise.reject(error)));
      outcomes.add(outcome.status);
    },
  );
  await fc.assert(property, { numRuns: 40 });
  expect([...outcomes]).toEqual(expect.arrayContaining(["solved", "damaged-file"]));
});
