// Clean, upright pictures of mazes.
import { createCanvas } from "@napi-rs/canvas";
import fc from "fast-check";
import { decodePicture } from "../../src/cli/canvas.js";
import { findMaze, MazesheetError, openFile, solve } from "../../src/index.js";
import { generate } from "../../src/jobs/generate/generate.js";
import { parseAddress } from "../../src/sheet/address.js";
import { FONT } from "./font.js";

export const open = (bytes) => openFile(bytes, { decodePicture });

export function blank(width, height, paper = "white") {
  const canvas = createCanvas(Math.ceil(width), Math.ceil(height));
  const pen = canvas.getContext("2d");
  pen.fillStyle = paper;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  return { canvas, pen };
}

/** A maze as a picture, with the route that it should give. With no `line`, its walls are blocks. */
export function draw(habits) {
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
    Object.assign(pen, { fillStyle: ink, font: `${0.6 * pitch}px ${FONT}`, textAlign: "center" });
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
  pen.font = `13px ${FONT}`;
  if (title) pen.fillText("Maze 12", width / 2, 18);
  if (title) pen.fillText("7", width / 2, height - 6);
  const bytes = jpeg ? canvas.toBuffer("image/jpeg", jpeg) : canvas.toBuffer("image/png");
  const options = ends === "letters" ? { start: drawn.start, end: drawn.ends[0] } : {};
  const steps = spots.length - 1 + (hasGaps && !line ? 2 : 0);
  return { bytes, options, expected: { range: drawn.range, walls: drawn.walls, steps } };
}

export async function outcomeOf(habits) {
  const { bytes, options, expected } = draw(habits);
  try {
    const drawn = await findMaze(await open(bytes), options);
    return { expected, found: { range: drawn.range, walls: drawn.walls, steps: solve(drawn).steps } };
  } catch (error) {
    if (error instanceof MazesheetError) return { expected, refusal: error.message };
    throw error;
  }
}

/** Reads pictures in random mixes of habits, each with a route drawn in one of `routes` or with none. */
export async function readMixes(routes, count) {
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
  const wrong = [];
  const refused = [];
  for (const { scale, colors, ...rest } of fc.sample(any, { numRuns: count, unbiased: true })) {
    const habits = { ...scale, ...colors, ...rest };
    const { expected, found, refusal } = await outcomeOf(habits);
    if (refusal) refused.push({ habits, refusal });
    else if (JSON.stringify(found) !== JSON.stringify(expected)) wrong.push({ habits, found, expected });
  }
  return { wrong, refused };
}

export const ROUTE_MIXES = [
  [undefined, undefined, "#ff8000"],
  [undefined, undefined, undefined, "#ff8000", "red", "#00a0ff"],
];
