import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decodePicture } from "../../src/cli/canvas.js";
import { openFile, solvePicture } from "../../src/index.js";
import { piecesOf } from "../../src/vision/raster/pieces.js";
import { FONT } from "../drawings/font.js";
import { CELL, drawDot, drawMaze, markedMaze, paperOf } from "../support/sketches.js";

const opened = async ({ canvas }) => openFile(await canvas.encode("png"), { decodePicture });
const isNear = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]) < CELL / 2;
const middleOf = (line) => [0, 1].map((axis) => (line[0][axis] + line.at(-1)[axis]) / 2);

function drawLine(pen, points, color, width) {
  Object.assign(pen, { strokeStyle: color, lineWidth: width }).beginPath();
  for (const point of points) pen.lineTo(...point);
  pen.stroke();
}

function drawRing(pen, [x, y]) {
  Object.assign(pen, { strokeStyle: "#111", lineWidth: 3 }).beginPath();
  pen.arc(x, y, 9, 0, 7);
  pen.stroke();
}

const drawLetter = (pen, [x, y], at) =>
  Object.assign(pen, { fillStyle: "#111", font: `bold 26px ${FONT}` }).fillText("SG"[at], x - 8, y + 9);

describe.each(["square", "hex"])("in a picture of a %s maze", (shape) => {
  test.each([
    ["rings", drawRing],
    ["letters", drawLetter],
    ["a blue and an orange ball", (pen, point, at) => drawDot(pen, point, ["#1a50e0", "#f09000"][at])],
  ])("%s are the ends, with no warning", async (_, draw) => {
    const paper = paperOf();
    const { rooms } = drawMaze(paper.pen, { shape });
    for (const [at, room] of [rooms[0], rooms.at(-1)].entries()) draw(paper.pen, room, at);
    const { status, start, end, warnings } = await solvePicture(await opened(paper));
    expect([status, isNear(start, rooms[0]), isNear(end, rooms.at(-1)), warnings]).toEqual(["solved", true, true, []]);
  });

  test("a wall that is drawn shuts the way, and rubbing it out opens it again", async () => {
    const maze = markedMaze({ shape });
    const { picture } = await opened(maze);
    const door = maze.doors[maze.doors.length >> 1];
    const drawn = { tool: "draw", points: door };
    const statusWith = async (...touchUps) => (await solvePicture(picture.helped({ touchUps }))).status;
    expect(await statusWith(drawn)).toBe("no-route");
    expect(await statusWith(drawn, { tool: "rub", points: [middleOf(door)] })).toBe("solved");
    expect(await statusWith()).toBe("solved");
  });

  test("a stray line is rubbed out", async () => {
    const maze = markedMaze({ shape });
    const door = maze.doors[4];
    drawLine(maze.pen, door, "#111", 4);
    const book = await opened(maze);
    expect((await solvePicture(book)).status).toBe("no-route");
    const touchUps = [{ tool: "rub", points: maze.rooms.slice(4, 6) }];
    expect((await solvePicture(book.picture.helped({ touchUps }))).status).toBe("solved");
  });

  test("of two mazes the other is pointed at, and an end in it chooses it", async () => {
    const paper = paperOf(1000, 480);
    markedMaze({ shape }, paper);
    const { rooms } = drawMaze(paper.pen, { shape, size: 6, at: [620, 80], seed: "other" });
    const book = await opened(paper);
    const [{ code, points }] = (await solvePicture(book)).notes;
    expect([code, points[0][0] > 620]).toEqual(["other-maze", true]);
    const other = await solvePicture(book, { start: rooms[0], end: rooms.at(-1) });
    expect([other.status, other.warnings]).toEqual(["solved", []]);
  });

  test("a route through glare is warned of, at its spot", async () => {
    const maze = markedMaze({ shape }, paperOf(560, 480, "#d2d0c8"));
    const spot = maze.rooms[maze.rooms.length >> 1];
    const glow = maze.pen.createRadialGradient(...spot, CELL, ...spot, 1.6 * CELL);
    glow.addColorStop(0, "white");
    glow.addColorStop(1, "#ffffff00");
    drawDot(maze.pen, spot, glow, 2 * CELL);
    const { notes } = await solvePicture(await opened(maze));
    const [point] = notes.find(({ text }) => text.includes("glare")).points;
    expect(Math.hypot(point[0] - spot[0], point[1] - spot[1])).toBeLessThan(1.5 * CELL);
  });
});

test("arrows outrank the colours of the dots that they stand beside", async () => {
  const maze = markedMaze();
  for (const [[x, y], from] of [
    [maze.rooms[0], -35],
    [maze.rooms.at(-1), 75],
  ]) {
    const outline = [
      [-4, 0],
      [-4, -20],
      [-13, -20],
      [0, -40],
      [13, -20],
      [4, -20],
      [4, 0],
    ];
    Object.assign(maze.pen, { fillStyle: "#111" }).beginPath();
    for (const [across, down] of outline) maze.pen.lineTo(x + across, y + from + down);
    maze.pen.fill();
  }
  expect(isNear((await solvePicture(await opened(maze))).start, maze.rooms.at(-1))).toBe(true);
});

test("strokes that look like no maze are traced once both ends are given", async () => {
  const paper = paperOf();
  for (const line of [
    [
      [150, 60],
      [160, 330],
    ],
    [
      [300, 150],
      [290, 420],
    ],
    [
      [420, 60],
      [430, 300],
    ],
    [
      [60, 60],
      [60, 420],
    ],
  ])
    drawLine(paper.pen, line, "#111", 5);
  const book = await opened(paper);
  await expect(solvePicture(book)).rejects.toMatchObject({ code: "no-maze" });
  const { points, warnings } = await solvePicture(book, { start: [100, 200], end: [360, 200] });
  expect([Math.max(...points.map(([, y]) => y)) > 330, warnings.length]).toEqual([true, 1]);
});

test("the pieces of a mask are those that a plain flood fill finds", () => {
  const masks = fc.tuple(fc.integer({ min: 1, max: 9 }), fc.array(fc.nat(1), { minLength: 72, maxLength: 72 }));
  fc.assert(
    fc.property(masks, ([width, bits]) => {
      const values = Uint8Array.from(bits.slice(0, 8 * width));
      const wanted = new Int32Array(values.length);
      const touch = (a, b) =>
        Math.abs((a % width) - (b % width)) < 2 && Math.abs(Math.floor(a / width) - Math.floor(b / width)) < 2;
      const flood = (pixel, id) => {
        wanted[pixel] = id;
        for (const next of values.keys()) if (values[next] && !wanted[next] && touch(pixel, next)) flood(next, id);
      };
      let count = 0;
      for (const pixel of values.keys()) if (values[pixel] && !wanted[pixel]) flood(pixel, ++count);
      const { ids, list } = piecesOf({ width, height: 8, values });
      expect(ids).toEqual(wanted);
      expect(list.map(({ area }) => area)).toEqual(list.map(({ id }) => wanted.filter((own) => own === id).length));
    }),
  );
});
