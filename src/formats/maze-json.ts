import { MazesheetError, unlessRefused } from "../basics/errors.js";
import type { Trip } from "../jobs/routes/trip.js";
import type { Book } from "../map/book.js";
import { type DrawnMaze, drawnMaze, floorCell, WALL_STYLES } from "../map/drawn-maze.js";
import { bookOf, ONLY_SHEET } from "../map/grid-sheet.js";
import { mazeOfText, openSidesIn } from "../maze/cell-text.js";
import { NO_CELL, SHAPES } from "../maze/grid.js";
import { createGrid } from "../maze/grids/index.js";
import { weaveOf } from "../maze/grids/weave.js";
import { addressOf, parseAddress } from "../sheet/address.js";
import { Sheet } from "../sheet/sheet.js";
import { decodeText } from "./text/decode.js";

const FORMAT = "mazesheet-maze";
/** Only a weave needs the second, so older releases go on reading all else. */
const [VERSION, WEAVE_VERSION] = [1, 2];
const FIELDS = ["format", "version", "shape", "walls", "origin", "start", "ends", "cells", "path"];

export function mazeJson(drawn: DrawnMaze, trip?: Trip): string {
  const { placed, walls, start, ends, grid } = drawn;
  const file = {
    format: FORMAT,
    version: grid.shape === "weave" ? WEAVE_VERSION : VERSION,
    shape: grid.shape,
    walls,
    origin: addressOf(placed.origin),
    start,
    ends,
    cells: grid.cells,
  };
  return `${JSON.stringify({ ...file, path: trip?.path ?? undefined }, undefined, 1)}\n`;
}

/** Whether a file is a .maze.json to which nobody has added fields of their own. */
export function holdsOnlyAMaze(bytes: Uint8Array): boolean {
  const text = unlessRefused(() => decodeText(bytes)) ?? "";
  return text.trimStart().startsWith("{") && Object.keys(parseJson(text)).every((key) => FIELDS.includes(key));
}

function damaged(problem: string): MazesheetError {
  return new MazesheetError("damaged-file", `The .maze.json is damaged: ${problem}. Get a fresh copy, or mend that.`);
}

export function parseJson(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text);
  } catch (error) {
    const problem = (error as Error).message.slice(0, 120);
    throw new MazesheetError("damaged-file", `The JSON is damaged: ${problem}. Get a fresh copy, or mend that.`);
  }
}

function isTextList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}

export function readMazeJson(file: Record<string, unknown>): Book {
  if (file.format !== FORMAT)
    throw new MazesheetError(
      "unsupported-file",
      `The file is JSON, but it is no Tiled map, and its "format" is not "${FORMAT}".`,
    );
  if (file.version !== VERSION && file.version !== WEAVE_VERSION) {
    throw new MazesheetError(
      "unsupported-file",
      `The file is version ${file.version}, and this Mazesheet reads up to version ${WEAVE_VERSION}. Update Mazesheet.`,
    );
  }
  const { origin = "A1", start = null, ends = [], cells } = file;
  const isWeave = file.shape === "weave" && file.walls === "borders";
  const [shape, walls] = [
    isWeave ? "square" : SHAPES.find((name) => name === file.shape),
    WALL_STYLES.find((name) => name === file.walls),
  ];
  if (!shape) throw damaged(`"shape" must be one of ${SHAPES.join(", ")}`);
  if (!walls || (walls === "blocks" && shape !== "square"))
    throw damaged('"walls" must be "borders", or "blocks" for a square maze');
  if (!isTextList(cells) || !cells[0]) throw damaged('"cells" must be a list of rows of text');
  if (typeof origin !== "string" || !isTextList(ends) || (start !== null && typeof start !== "string")) {
    throw damaged('"origin", "start" and each of "ends" must be a cell, like "B2"');
  }
  const grid = createGrid(shape, cells.length, cells[0].length);
  const position = {
    maze: mazeOfText(isWeave ? weaveOf(grid, openSidesIn(cells.join(""))) : grid, cells, walls === "blocks", damaged),
    origin: parseAddress(origin),
  };
  const placed = {
    ...position,
    start: start === null ? NO_CELL : floorCell(position, start, "start"),
    goals: ends.map((end) => floorCell(position, end, "end")),
  };
  const maze = drawnMaze(placed, {
    sheet: ONLY_SHEET,
    walls,
    reading: "Walls and ends are as the file gives them.",
    notes: [],
  });
  return { ...bookOf(new Sheet(ONLY_SHEET)), maze };
}
