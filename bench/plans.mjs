// Seeded floor plans and tours.
import { createHash } from "node:crypto";
import { generate, toArray } from "../dist/lib/index.js";

export function seeded(seed) {
  let draws = 0;
  const below = (bound) => createHash("sha256").update(`${seed} ${draws++}`).digest().readUInt32LE() % bound;
  const some = (items, count) => {
    const left = [...items];
    return Array.from({ length: count }, () => left.splice(below(left.length), 1)[0]);
  };
  return { below, some };
}

export const textOf = (rows) => rows.map((line) => `${line.join("")}\n`).join("");

/** Racks two deep between aisles, with a cross aisle every 20 rows. */
export function planOf(height, width, isOneWay) {
  const racks = [];
  const cellAt = (row, column) => {
    if (row % (height - 1) === 0 || column % (width - 1) === 0) return "#";
    if (row % 20 < 3 || row > height - 4 || column > width - 3) return " ";
    if (column % 3 === 1) return isOneWay ? "↓↑"[column % 2] : " ";
    racks.push([row, column]);
    return "#";
  };
  const rows = Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => cellAt(row, column)),
  );
  return { rows, racks };
}

const addressOf = ([row, column]) =>
  (column < 26 ? "" : String.fromCharCode(64 + Math.floor(column / 26))) +
  String.fromCharCode(65 + (column % 26)) +
  (row + 1);

function tourOn(rows, seed, stops, more = {}) {
  const floor = rows.flatMap((line, row) => line.flatMap((value, column) => (value === "#" ? [] : [[row, column]])));
  const [start, ...via] = seeded(seed)
    .some(floor, stops + 1)
    .map(addressOf);
  return { text: textOf(rows), options: { wall: "#", start, end: start, via, anyOrder: true, ...more } };
}

export const mazeRows = (options) => toArray(generate(options)).map((line) => line.map((wall) => (wall ? "#" : " ")));

const hall = (side) =>
  Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) => (row % (side - 1) && column % (side - 1) ? " " : "#")),
  );

/** Round trips. `tour-bounds.json` has a cost that no tour of each can go below, as proved by a linear or integer program. */
export const TOURS = {
  "200 stops in an open hall": (seed) => tourOn(hall(120), seed, 200),
  "200 stops in a maze with loops": (seed) => tourOn(mazeRows({ size: 40, braid: 0.5, seed }), seed, 200),
  "200 stops in two-way aisles": (seed) => tourOn(planOf(104, 120, false).rows, seed, 200),
  "200 stops in one-way aisles": (seed) => tourOn(planOf(104, 120, true).rows, seed, 200, { arrows: true }),
  "60 stops in one-way aisles": (seed) => tourOn(planOf(44, 60, true).rows, seed, 60, { arrows: true }),
};

export function sheetOf(sheet, rows, changeOf = (value) => ({ value })) {
  const area = { top: 0, left: 0, bottom: rows.length - 1, right: rows[0].length - 1 };
  return [
    { op: "add-sheet", sheet },
    { op: "cells", sheet, area, changeAt: (row, column) => changeOf(rows[row][column]) },
  ];
}
