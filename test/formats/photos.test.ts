import { createCanvas } from "@napi-rs/canvas";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decodePicture } from "../../src/cli/canvas.js";
import { cellsOf, findMaze, generate, MazesheetError, openFile, solve, solvePicture } from "../../src/index.js";
import { USUAL } from "../drawings/camera.js";
import { faultOf } from "../drawings/photos.js";
import { gradeOf } from "../support/photos.js";
import { sampleOf } from "../support/samples.js";

const open = (bytes) => openFile(bytes, { decodePicture });

test("a phone's photo of a maze is solved", async () => {
  expect(await gradeOf({ shape: "square", page: "plain", faults: USUAL, seed: "test" })).toBe("right");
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
    await expect(solvePicture(book)).rejects.toThrow(/no gap.*"start" and "end"/);
    await expect(solvePicture(book, { start: [2, 2] })).rejects.toThrow(
      "The start is not in a corridor of the maze or beside a gap. Look at 2,2.",
    );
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

test("ends that fall on one spot are asked for, and are no route", async () => {
  const maze = generate({ shape: "circle", size: 6, seed: "rings" });
  const { bytes, place } = drawing(maze);
  const book = await open(bytes);
  await expect(solvePicture(book)).rejects.toMatchObject({ code: "missing-end" });
  await expect(solvePicture(book, { start: place([6, 6]), end: place([6, 6]) })).rejects.toThrow("fall on one spot");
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
  await fc.assert(property, { numRuns: sampleOf(20) });
  expect([...outcomes]).toEqual(expect.arrayContaining(["solved", "damaged-file"]));
});

describe("two marks that stand out are the ends of a maze with no gap", () => {
  const maze = generate({ rows: 9, columns: 9, seed: "marks" });
  const ends = [
    [1.5, 0.5],
    [7.5, 8.5],
  ];
  const shapes = {
    ring: (pen, [x, y]) => {
      Object.assign(pen, { strokeStyle: "black", lineWidth: 3 }).beginPath();
      pen.arc(x, y, 9, 0, 7);
      pen.stroke();
    },
    square: (pen, [x, y], color) => Object.assign(pen, { fillStyle: color }).fillRect(x - 12, y - 12, 24, 24),
  };
  const solved = async (shape, colors, more = []) => {
    const { bytes, place } = drawing(maze, {
      pitch: [44, 40],
      after: (pen, at) => {
        for (const [end, point] of ends.entries()) shapes[shape](pen, at(point), colors[end]);
        for (const point of more) shapes.ring(pen, at(point));
      },
    });
    const { start, end, status, warnings } = await solvePicture(await open(bytes));
    const nearest = ([x, y]) => ends.findIndex((point) => Math.hypot(place(point)[0] - x, place(point)[1] - y) < 20);
    return [status, nearest(start), nearest(end), ...warnings];
  };

  test.each([
    ["two rings, the upper first", "ring", [], ["solved", 0, 1]],
    ["blue and gold", "square", ["#2040c0", "#e0a000"], ["solved", 0, 1]],
    ["red, which is the end, and blue", "square", ["#d02020", "#2040c0"], ["solved", 1, 0]],
  ])("%s", async (_, shape, colors, expected) => {
    expect(await solved(shape, colors)).toEqual(expected);
  });

  test("colours outrank rings, and three rings are asked about with no word of a sheet", async () => {
    expect((await solved("square", ["#2040c0", "#d02020"], [[4.5, 4.5]])).slice(1, 3)).toEqual([0, 1]);
    await expect(solved("ring", [], [[4.5, 4.5]])).rejects.toMatchObject({
      code: "missing-end",
      message: expect.not.stringContaining("sheet"),
    });
  });
});
