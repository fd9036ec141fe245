// Small pictures of mazes that are drawn from text, for tests that need to know where each wall is.
import { createCanvas } from "@napi-rs/canvas";
import { cellsOf, generate, solve } from "../../src/index.js";
import "../drawings/font.js";

export const CELL = 44;

/** A shut maze at `at`. Gives its route's cells and doorways in pixels. */
export function drawMaze(pen, { shape = "square", seed = "sketch", at = [60, 60], size = 8 } = {}) {
  const maze = generate({ shape, rows: size, columns: size, seed });
  const place = ([x, y]) => [at[0] + CELL * x, at[1] + CELL * y];
  const cells = [...cellsOf(maze)];
  Object.assign(pen, { strokeStyle: "#111", lineWidth: 4, lineCap: "round" }).beginPath();
  for (const side of cells.flatMap(({ sides }) => sides).filter(({ open, to }) => !open || !to)) {
    pen.moveTo(...place(side.line[0]));
    for (const point of side.line) pen.lineTo(...place(point));
  }
  pen.stroke();
  const route = solve(maze).cells.map((spot) => cells.find(({ position }) => String(position) === String(spot)));
  const doors = route
    .slice(1)
    .map((next, step) => route[step].sides.find(({ to }) => String(to) === String(next.position)));
  return { rooms: route.map(({ centre }) => place(centre)), doors: doors.map(({ line }) => line.map(place)) };
}

export function paperOf(width = 560, height = 480, color = "white") {
  const canvas = createCanvas(width, height);
  const pen = canvas.getContext("2d");
  Object.assign(pen, { fillStyle: color }).fillRect(0, 0, width, height);
  return { canvas, pen };
}

export function drawDot(pen, [x, y], color, radius = 9) {
  Object.assign(pen, { fillStyle: color }).beginPath();
  pen.arc(x, y, radius, 0, 7);
  pen.fill();
}

/** A maze with a green and a red dot. */
export function markedMaze(options = {}, paper = paperOf()) {
  const drawn = drawMaze(paper.pen, options);
  drawDot(paper.pen, drawn.rooms[0], "#1f9d3a");
  drawDot(paper.pen, drawn.rooms.at(-1), "#d8261c");
  return { ...paper, ...drawn };
}
