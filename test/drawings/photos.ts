// Seeded photos of our own mazes, with the truth about each.

import { createCanvas } from "@napi-rs/canvas";
import { Random } from "../../src/basics/random.js";
import { cellsOf, generate, solve } from "../../src/index.js";
import { photograph } from "./camera.js";
import { FONT } from "./font.js";

export const SHAPES = ["square", "blocks", "circle", "hex", "triangle", "oval", "word"];
/** What is done to the page. The reader was tuned on these. */
export const PAGES = ["plain", "ruled", "pencil", "pen", "light", "clip art", "arrows", "dots"];
const PAGE = [1100, 1450];

const mean = (points) => [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const legsOf = (points) => points.slice(1).map((point, at) => [points[at], point]);

function mazeOf(shape, random) {
  const [rows, columns] = [8 + random.below(15), 8 + random.below(11)];
  const oval = { rows: rows + 4, columns: columns + 4, covers: (x, y) => Math.hypot(x - 0.5, y - 0.5) < 0.5 };
  const options = {
    square: { rows, columns },
    blocks: { rows: (rows >> 1) + 2, columns: (columns >> 1) + 2, style: "blocks" },
    circle: { shape, size: 5 + random.below(6) },
    hex: { shape, rows, columns },
    triangle: { shape, rows: (rows >> 1) + 3, columns: columns + 5 },
    oval: { mask: oval },
    word: { mask: "HE"[random.below(2)], rows: 18, columns: 14 },
  }[shape];
  return generate({
    ...options,
    algorithm: ["backtracker", "kruskal", "wilson"][random.below(3)],
    seed: String(random.below(1e9)),
  });
}

/** In the maze's own units: its walls as lines, its blocks, and the doorways of its route from gap to gap. */
function truthOf(maze) {
  const cells = [...cellsOf(maze)];
  const byPlace = new Map(cells.map((cell) => [String(cell.position), cell]));
  const route = solve(maze).cells.map((position) => byPlace.get(String(position)));
  if (maze.walls === "blocks") {
    const [first, last] = [route[0].position, route.at(-1).position];
    const gaps = [
      [first[0] - 1, first[1]],
      [last[0] + 1, last[1]],
    ].map((position) => byPlace.get(String(position)));
    const blocks = cells
      .filter((cell) => cell.kind === "wall" && !gaps.includes(cell))
      .map(({ outline }) => [...outline, outline[0]]);
    return { lines: [], blocks, route, doors: [gaps[0], ...route, gaps[1]].map(({ centre }) => centre) };
  }
  const middleOf = ({ line }) => (line.length > 2 ? line[line.length >> 1] : mean(line));
  const isOuter = (side) => !side.to || byPlace.get(String(side.to))?.kind !== "floor";
  const doorOf = (cell, way) => cell.sides.filter(isOuter).sort((a, b) => way * (middleOf(a)[1] - middleOf(b)[1]))[0];
  const gaps = [doorOf(route[0], 1), doorOf(route.at(-1), -1)];
  const sides = cells.filter(({ kind }) => kind === "floor").flatMap((cell) => cell.sides);
  const between = legsOf(route).map(([from, to]) => from.sides.find((side) => String(side.to) === String(to.position)));
  return {
    lines: sides.filter((side) => !side.open && !gaps.includes(side)).map(({ line }) => line),
    blocks: [],
    route,
    doors: [gaps[0], ...between, gaps[1]].filter(Boolean).map(middleOf),
  };
}

/** The page, and the truth in its pixels. */
function pageOf(shape, style, random) {
  const between = (low, high) => low + (high - low) * random.fraction();
  const maze = mazeOf(shape, random);
  const { lines, blocks, doors, route } = truthOf(maze);
  const { width, height } = maze.grid;
  const cell = Math.min(between(720, 900) / width, 980 / height);
  const [phase, sway] = [between(0, 6), style === "pen" || style === "pencil" ? between(0.03, 0.14) : 0];
  const place = ([x, y]) => [
    PAGE[0] / 2 + cell * (x - width / 2 + sway * Math.sin(0.9 * y + 0.4 * x + phase)),
    PAGE[1] / 2 + 30 + cell * (y - height / 2 + sway * Math.sin(0.8 * x - 0.3 * y + 2 * phase)),
  ];
  const canvas = createCanvas(...PAGE);
  const pen = canvas.getContext("2d");
  const ink = { light: "#f4f4f4", pencil: "#777777", pen: "#1c2f8f", ruled: "#20245a" }[style] ?? "#151515";
  const paper = style === "light" ? "#1d2a3a" : "#fbfaf5";
  const draw = (points, look, isFilled = false) => {
    Object.assign(pen, { lineCap: "round", lineJoin: "round", ...look }).beginPath();
    for (const point of points) pen.lineTo(...point);
    pen[isFilled ? "fill" : "stroke"]();
  };
  const dot = ([x, y], radius, fillStyle) =>
    draw(
      Array.from({ length: 21 }, (_, at) => [x + radius * Math.cos(at / 3.183), y + radius * Math.sin(at / 3.183)]),
      { fillStyle },
      true,
    );
  Object.assign(pen, { fillStyle: paper }).fillRect(0, 0, ...PAGE);
  for (let y = 60; style === "ruled" && y < PAGE[1]; y += 41)
    draw(
      [
        [0, y],
        [PAGE[0], y],
      ],
      { strokeStyle: "#b5c6e0", lineWidth: 1.6 },
    );
  Object.assign(pen, { fillStyle: ink, font: `bold 54px ${FONT}` }).fillText("Maze of the week", 90, 115);
  Object.assign(pen, { font: `26px ${FONT}` }).fillText(String(1 + random.below(99)), PAGE[0] / 2, PAGE[1] - 45);
  const lineWidth = Math.max(2.4, cell * between(0.05, 0.14) * (sway ? 0.7 : 1));
  for (const line of lines) draw(line.map(place), { strokeStyle: ink, lineWidth });
  for (const block of blocks)
    for (const isFilled of [true, false])
      draw(block.map(place), { fillStyle: ink, strokeStyle: ink, lineWidth: 1 }, isFilled);
  for (let breaks = style === "pen" && lines.length > 0 ? 8 : 0; breaks > 0; breaks--)
    dot(place(mean(lines[random.below(lines.length)])), lineWidth / 2 + cell * between(0.02, 0.08), paper);
  if (style === "clip art") {
    dot([PAGE[0] - 150, 110], 60, "#f2b01e");
    for (let ray = 0; ray < 12; ray++)
      draw(
        [70, 95].map((far) => [PAGE[0] - 150 + far * Math.cos(ray / 1.91), 110 + far * Math.sin(ray / 1.91)]),
        { strokeStyle: ink, lineWidth: 4 },
      );
    draw(
      [
        [60, 1400],
        [60, 1330],
        [120, 1280],
        [180, 1330],
        [180, 1400],
        [60, 1400],
      ],
      { strokeStyle: ink, lineWidth: 6 },
    );
    draw(
      [
        [25, 25],
        [PAGE[0] - 25, 25],
        [PAGE[0] - 25, PAGE[1] - 25],
        [25, PAGE[1] - 25],
        [25, 25],
      ],
      { strokeStyle: ink, lineWidth: 4 },
    );
  }
  let way = doors.map(place);
  if (style === "arrows") {
    // They lead upwards, against the usual order.
    for (const [door, { centre }, sign] of [
      [doors[0], route[0], 1],
      [doors.at(-1), route.at(-1), -1],
    ]) {
      const [dx, dy] = [0, 1].map((axis) => (door[axis] - centre[axis]) / apart(door, centre));
      const from = blocks.length > 0 ? 1.4 : 1;
      const at = (out, side) =>
        place([door[0] + (from + sign * out) * dx - side * dy, door[1] + (from + sign * out) * dy + side * dx]);
      draw(
        [
          at(0.55, 0),
          at(0.05, 0.3),
          at(0.05, 0.08),
          at(-0.55, 0.08),
          at(-0.55, -0.08),
          at(0.05, -0.08),
          at(0.05, -0.3),
        ],
        { fillStyle: ink },
        true,
      );
    }
    way = way.toReversed();
  }
  if (style === "dots") {
    const [from, to] = [route.length - 3, 2];
    const ends = [from, to].map((at) => place(route[at].centre));
    for (const [at, end] of ends.entries())
      dot(end, cell * (shape === "triangle" ? 0.19 : 0.27), ["#1f9d3a", "#d8261c"][at]);
    way = [ends[0], ...way.slice(to + 1, from + 1).toReversed(), ends[1]];
  }
  const walls = [...lines, ...blocks].flatMap((line) => legsOf(line.map(place)));
  return { canvas, cell, walls, doors: way, mayTurn: style === "arrows" || style === "dots" };
}

/** `faults` are those of `camera.ts`. */
export async function photoOf({ shape, page, faults, seed, size = undefined }) {
  const random = new Random(seed);
  const { canvas, cell, walls, doors, mayTurn } = pageOf(shape, page, random);
  const { bytes, place } = await photograph(canvas, faults, random, size);
  const way = doors.map(place);
  return {
    bytes,
    cell: apart(place([PAGE[0] / 2, PAGE[1] / 2]), place([PAGE[0] / 2 + cell, PAGE[1] / 2])),
    walls: walls.map((leg) => leg.map(place)),
    doors: mayTurn || way[0][1] < way.at(-1)[1] ? way : way.toReversed(),
  };
}

const side = (a, b, c) => Math.sign((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]));
const isCrossing = ([a, b], [c, d]) => side(a, b, c) !== side(a, b, d) && side(c, d, a) !== side(c, d, b);

function fromLeg(point, [a, b]) {
  const share = ((point[0] - a[0]) * (b[0] - a[0]) + (point[1] - a[1]) * (b[1] - a[1])) / (apart(a, b) ** 2 || 1);
  return apart(
    point,
    a.map((own, axis) => own + Math.max(0, Math.min(1, share)) * (b[axis] - own)),
  );
}

/** What is wrong with a route, if anything. */
export function faultOf(points, { cell, walls, doors }) {
  if (!points) return "no route";
  if ([0, -1].some((at) => apart(points.at(at), doors.at(at)) > 1.3 * cell)) return "other ends";
  const legs = legsOf(points);
  if (legs.some((leg) => walls.some((wall) => isCrossing(leg, wall)))) return "through a wall";
  return doors.slice(1, -1).some((door) => legs.every((leg) => fromLeg(door, leg) > 0.7 * cell))
    ? "another way"
    : undefined;
}
