// What the two suites on live sheets have in common.
import { Random } from "../../src/basics/random.js";
import { createWorkbook, fromArray, liveSheet, openWorkbook, solve, walk } from "../../src/index.js";
import { parseAddress, parseRange } from "../../src/sheet/address.js";

/** Rows of "#", " ", one "S" and one "E", with no frame. */
export function randomRows(seed, rows, columns) {
  const random = new Random(`live ${seed}`);
  const walls = random.below(45);
  const cells = Array.from({ length: rows * columns }, () => (random.below(100) < walls ? "#" : " "));
  const start = random.below(cells.length);
  cells[start] = "S";
  cells[(start + 1 + random.below(cells.length - 1)) % cells.length] = "E";
  return Array.from({ length: rows }, (_, row) => cells.slice(row * columns, (row + 1) * columns).join(""));
}

function mazeOf(rows) {
  const find = (mark) => rows.flatMap((line, row) => (line.includes(mark) ? [row, line.indexOf(mark)] : []));
  return fromArray(rows, { wall: "#", start: find("S"), end: find("E") });
}

export async function liveBytes(rows, rule = undefined) {
  const live = await liveSheet(mazeOf(rows), { rule });
  return { ...live, bytes: await createWorkbook(live.edits) };
}

/** What the sheet shows: its length cell, and its grid of numbers. */
export async function shownIn(bytes, { sheet: name, range, length }) {
  const sheet = await (await openWorkbook(bytes)).readSheet(name);
  const { top, left, bottom, right } = parseRange(range);
  const numbers = Array.from({ length: bottom + 1 - top }, (_, row) =>
    Array.from({ length: right + 1 - left }, (_, column) => sheet.valueAt(top + row, right + 2 + column) ?? ""),
  );
  const { row, column } = parseAddress(length);
  const errors = sheet.values.filter((value) => /^(#\w|Err:)/.test(String(value)));
  return { length: sheet.valueAt(row, column), numbers, errors };
}

/** The same by our own search or walker. */
export function expectedOf(rows, rule = undefined) {
  const maze = mazeOf(rows);
  const trip = rule ? walk(maze, { rule, onLoop: "stop" }) : solve(maze);
  const numberAt = (row, column) => {
    if (rows[row][column] === "#") return "";
    if (!rule) return solve(maze, { end: [row, column] }).steps ?? "";
    const step = trip.cells.findIndex((cell) => String(cell) === String([row, column]));
    return step < 0 ? "" : step;
  };
  const sentence = rule
    ? `The walker is circling after ${trip.steps} steps, and will never reach E.`
    : "There is no route from S to E. Delete a # to open one.";
  const numbers = rows.map((line, row) => Array.from(line, (_, column) => numberAt(row, column)));
  return { length: trip.status === "solved" ? trip.steps : sentence, numbers, errors: [] };
}
