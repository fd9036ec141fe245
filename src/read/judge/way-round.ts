import type { Note } from "../../basics/notes.js";
import { cellAt, type DrawnMaze } from "../../map/drawn-maze.js";
import { NO_CELL } from "../../maze/grid.js";
import { breadthFirst } from "../../maze/solvers/bfs.js";
import { grown, onSheet, rangeOf } from "../../sheet/address.js";
import { isBare } from "./custom.js";
import type { DoubtContext } from "./doubts.js";
import type { Reading } from "./reading.js";

/** An outline with more wall than this is a frame. */
const FRAMED = 0.85;

/** A bare floor shows no edge, so a wall that reaches the last row or column need not shut the way. */
export function wayRound(
  { evidence, roles, outline, inside }: Reading,
  drawn: DrawnMaze,
  { sheet }: DoubtContext,
): Note[] {
  const { told, view, kinds, boxed } = evidence;
  const { maze, start, goals } = drawn.placed;
  const isFloorBare = kinds.every((kind, at) => roles[at] || !kind.isMain || isBare(kind));
  if (told.range || view.sheet.declared || outline.walled > FRAMED || boxed > 0 || !isFloorBare) return [];
  if (start === NO_CELL || goals.length === 0 || breadthFirst(maze, drawn.placed)) return [];
  const edge = outline.doors().map((door) => cellAt(drawn.placed, door));
  if (![start, goals[0]].every((end) => breadthFirst(maze, { start: end, goals: edge }))) return [];
  const text = `No frame shows where the maze stops, and there may be a way round outside ${drawn.range}.`;
  const options = {
    ...(sheet !== undefined && { sheet }),
    range: rangeOf(onSheet(grown(inside, 1))),
    boundary: "area",
  };
  return [{ code: "way-round-outside", cells: [drawn.range], text, remedies: [{ action: "allow it", options }] }];
}
