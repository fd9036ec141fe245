import { createCanvas } from "@napi-rs/canvas";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decodePicture } from "../../src/cli/canvas.js";
import { findMaze, findMazes, MazesheetError, openFile, solve } from "../../src/index.js";
import { generate } from "../../src/jobs/generate.js";
import { parseAddress } from "../../src/sheet/address.js";

const open = (bytes) => openFile(bytes, { decodePicture });

function blank(width, height, paper = "white") {
  const canvas = createCanvas(Math.ceil(width), Math.ceil(height));
  const pen = canvas.getContext("2d");
  pen.fillStyle = paper;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  return { canvas, pen };
}

/** A maze as a picture, with the route that it should give. With no `line`, its walls are blocks. */
function draw(habits) {
  const { rows = 9, columns = 12, seed = 1, braid = 0, pitch = 12, line = 0, frame = line, ends = "gaps" } = habits;
  const { ink = "black", paper = "white", route, title, isSmooth, jpeg, turn = 0 } = habits;
  const margin = (habits.margin ?? 0) + (title ? 30 : 0) + frame - line;
  const place = { sheet: "Maze", origin: { row: 0, column: 0 } };
  const drawn = generate({ rows, columns, seed: String(seed), braid, style: line ? "borders" : "blocks", place });
  const { grid, open: sides, kinds } = drawn.placed.maze;
  const spots = solve(drawn).path.map(parseAddress);
  const [first, last] = [spots[0], spots.at(-1)];
  const hasGaps = ends === "gaps";
  const [width, height] = [grid.columns, grid.rows].map((cells) => cells * pitch + line + 2 * margin);
  const { canvas, pen } = blank(width, height, paper);
  if (turn) {
    pen.translate(width / 2, height / 2);
    pen.rotate((turn * Math.PI) / 180);
    pen.translate(-width / 2, -height / 2);
  }
  const pixelOf = (cells) => margin + (isSmooth ? cells * pitch : Math.round(cells * pitch));
  const addBox = (top, left, bottom, right, thickness) => {
    const [x, y] = [pixelOf(left) - (thickness - line) / 2, pixelOf(top) - (thickness - line) / 2];
    pen.rect(x, y, pixelOf(right) - pixelOf(left) + thickness, pixelOf(bottom) - pixelOf(top) + thickness);
  };
  const paint = (color, shape) => {
    pen.beginPath();
    pen.fillStyle = color;
    shape();
    pen.fill();
  };
  const middle = ({ row, column }) => [pixelOf(column + 0.5) + line / 2, pixelOf(row + 0.5) + line / 2] as const;
  if (route) {
    Object.assign(pen, { strokeStyle: route, lineWidth: pitch / 5 });
    for (const spot of spots) pen.lineTo(...middle(spot));
    pen.stroke();
  }
  for (const [{ row, column }, color, letter] of [
    [first, "#00c000", "S"],
    [last, "red", "E"],
  ]) {
    if (ends === "colours") paint(color, () => addBox(row, column, row + 1, column + 1, line));
    Object.assign(pen, { fillStyle: ink, font: `${0.6 * pitch}px sans-serif`, textAlign: "center" });
    const [x, y] = middle({ row, column });
    if (ends === "letters") pen.fillText(letter, x, y + 0.22 * pitch);
  }
  paint(ink, () => {
    for (let cell = 0; cell < grid.size; cell++) {
      const [row, column] = [grid.rowOf(cell), grid.columnOf(cell)];
      const isWay = (end, side) =>
        hasGaps && column === end.column && (line ? row === end.row : row === end.row + side);
      if (!line) {
        if (kinds[cell] && !isWay(first, -1) && !isWay(last, 1)) addBox(row, column, row + 1, column + 1, 0);
        continue;
      }
      if (!(sides[cell] & 1) && !isWay(first, 0)) addBox(row, column, row, column + 1, row ? line : frame);
      if (!(sides[cell] & 8)) addBox(row, column, row + 1, column, column ? line : frame);
      if (row === rows - 1 && !isWay(last, 0)) addBox(rows, column, rows, column + 1, frame);
      if (column === columns - 1) addBox(row, columns, row + 1, columns, frame);
    }
  });
  pen.font = "13px sans-serif";
  if (title) pen.fillText("Maze 12", width / 2, 18);
  if (title) pen.fillText("7", width / 2, height - 6);
  const bytes = jpeg ? canvas.toBuffer("image/jpeg", jpeg) : canvas.toBuffer("image/png");
  const options = ends === "letters" ? { start: drawn.start, end: drawn.ends[0] } : {};
  const steps = spots.length - 1 + (hasGaps && !line ? 2 : 0);
  return { bytes, options, expected: { range: drawn.range, walls: drawn.walls, steps } };
}

async function outcomeOf(habits) {
  const { bytes, options, expected } = draw(habits);
  try {
    const drawn = await findMaze(await open(bytes), options);
    return { expected, found: { range: drawn.range, walls: drawn.walls, steps: solve(drawn).steps } };
  } catch (error) {
    if (error instanceof MazesheetError) return { expected, refusal: error.message };
    throw error;
  }
}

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

  test("is not listed when its grid is too unclear to be solved", async () => {
    const habits = { pitch: 9.7, ink: "#203080", seed: 1204930555, rows: 6, columns: 13, margin: 7, title: true };
    const book = await open(draw({ ...habits, route: "#00a0ff", isSmooth: true, jpeg: 85 }).bytes);
    for (const find of [findMaze, findMazes]) await expect(find(book)).rejects.toThrow(/no clear maze in the picture/);
  });

  test.each([
    { line: 3, pitch: 24, seed: 1884180116, rows: 11, columns: 4, route: "red", margin: 23, isSmooth: true },
    { line: 2, pitch: 15.4, seed: 929432287, rows: 4, columns: 14, route: "#00a0ff", ink: "#555", paper: "#f5ecd0" },
  ])("takes a route in a JPEG for no end and no wall: %j", async (habits) => {
    const { expected, found = expected } = await outcomeOf({ margin: 7, ...habits, ends: "colours", jpeg: 85 });
    expect(found).toEqual(expected);
  });

  const MIXES = [
    { routes: [undefined, undefined, "#ff8000"], count: 120 },
    { routes: [undefined, undefined, undefined, "#ff8000", "red", "#00a0ff"], count: 60 },
  ];
  test.each(MIXES)(
    "gives the right route or a refusal, whatever the mix of habits: %#",
    { timeout: 300_000 },
    async ({ routes, count }) => {
      const either = fc.constantFrom;
      const any = fc.record({
        seed: fc.nat(),
        rows: fc.integer({ min: 4, max: 14 }),
        columns: fc.integer({ min: 4, max: 14 }),
        braid: either(0, 0, 0.5),
        scale: either(
          ...[3, 4.5, 6, 9.7, 14].map((pitch) => ({ pitch })),
          ...[1, 2, 3].flatMap((line) => [11, 15.4, 24].map((pitch) => ({ line, pitch }))),
          { line: 6, pitch: 20 },
        ),
        colors: either({}, {}, { ink: "#203080" }, { ink: "#555", paper: "#f5ecd0" }, { ink: "white", paper: "black" }),
        margin: either(0, 7, 23),
        ends: either("gaps", "gaps", "colours", "letters"),
        route: either(...routes),
        title: either(false, false, true),
        isSmooth: fc.boolean(),
        jpeg: either(0, 0, 85),
      });
      const samples = fc.sample(any, { numRuns: Number(process.env.PICTURES ?? count), unbiased: true });
      const [wrong, refused] = [[], []];
      for (const { scale, colors, ...rest } of samples) {
        const habits = { ...scale, ...colors, ...rest };
        const { expected, found, refusal } = await outcomeOf(habits);
        if (refusal) refused.push(JSON.stringify([habits, refusal.slice(0, 110)]));
        else if (JSON.stringify(found) !== JSON.stringify(expected))
          wrong.push(JSON.stringify([habits, found, expected]));
      }
      if (process.env.PICTURES) process.stderr.write(`${refused.join("\n")}\nRefused: ${refused.length}\n`);
      expect(wrong.join("\n")).toBe("");
      expect(refused.length / samples.length).toBeLessThan(0.1);
    },
  );
});

describe("a picture of something else", () => {
  const chances = fc.sample(fc.nat(255), { numRuns: 9973, unbiased: true });
  const sketch = (work) => {
    const { canvas, pen } = blank(300, 300);
    let next = 0;
    pen.lineWidth = 2;
    work(pen, () => chances[next++ % chances.length]);
    pen.stroke();
    return canvas.toBuffer("image/png");
  };
  const pictures = {
    noise: sketch((pen, chance) => {
      const image = pen.createImageData(300, 300);
      image.data.set(image.data.map((_, index) => (index % 4 === 3 ? 255 : chance())));
      pen.putImageData(image, 0, 0);
    }),
    blobs: sketch((pen, chance) => {
      for (let blob = 0; blob < 80; blob++) {
        pen.fillStyle = `rgb(${chance()} ${chance()} ${chance()} / 0.6)`;
        pen.beginPath();
        pen.arc(chance(), chance(), chance() / 4, 0, 7);
        pen.fill();
      }
    }),
    "blank paper": sketch(() => undefined),
    "a page of text": sketch((pen) => {
      Object.assign(pen, { fillStyle: "black", font: "15px serif" });
      for (let y = 20; y < 290; y += 17)
        pen.fillText("Which of these words could be taken for a wall?".slice(y % 7), 8, y);
    }),
    "a table": sketch((pen) => {
      for (let cell = 0; cell < 81; cell++) pen.rect(15 + 30 * (cell % 9), 15 + 30 * Math.floor(cell / 9), 30, 30);
    }),
  };
  test.each(Object.keys(pictures))("is refused: %s", async (name) => {
    await expect(open(pictures[name]).then((book) => findMaze(book))).rejects.toThrow(/no maze in the picture/);
  });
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
    for (const at of [5, 7]) jpeg.writeUInt16BE(60_000, jpeg.indexOf("ffc0", 0, "hex") + at);
    for (const bytes of [png, jpeg]) await expect(check(bytes)).rejects.toThrow(/60,000 x 60,000 pixels/);
  });
});
