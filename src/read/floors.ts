import type { Note } from "../basics/notes.js";
import { listed } from "../basics/words.js";
import { addressAt, cellOfWhole, type DrawnMaze, drawnMaze } from "../map/drawn-maze.js";
import { sideBySide } from "../map/side-by-side.js";
import { NO_CELL } from "../maze/grid.js";
import { onFloor } from "../sheet/address.js";
import { SOURCES } from "./ends/find-ends.js";
import { ROLES, type Role } from "./ends/labels.js";
import { readingOf, severalStarts } from "./lay-out.js";

const ABOUT_ENDS = ["ends-guessed", "several-starts"];

/** The mazes of several sheets as one. Each end is taken from the floors that mark it most plainly. */
export function stacked(mazes: readonly DrawnMaze[], isGiven: Record<Role, boolean>): DrawnMaze {
  const position = sideBySide(mazes);
  const { floors } = position;
  const plainest = (role: Role): string | undefined =>
    isGiven[role]
      ? "given"
      : SOURCES.find((source) => floors.some(({ placed }) => placed.source?.marked?.[role] === source));
  const marked = { start: plainest("start"), end: plainest("end") };
  const [starting, ending] = ROLES.map((role) =>
    floors.filter(({ placed }) => marked[role] && placed.source?.marked?.[role] === marked[role]),
  );
  const starts = starting.flatMap((floor) =>
    floor.placed.start === NO_CELL ? [] : cellOfWhole(position, floor, floor.placed.start),
  );
  const goals = ending.flatMap((floor) => floor.placed.goals.map((goal) => cellOfWhole(position, floor, goal)));
  const isUnusedOnAll = mazes.every(({ notes }) => notes.some(({ code }) => code === "wall-unused"));
  const notes = mazes.flatMap(({ sheet, notes: floorNotes }, index) =>
    floorNotes
      .filter(({ code }) => code !== "wall-unused" || isUnusedOnAll)
      .filter(({ code }) => !ABOUT_ENDS.includes(code) || [...starting, ...ending].includes(floors[index]))
      .map(
        (note): Note => ({
          ...note,
          cells: note.cells?.map((cell) => onFloor(sheet, cell)),
          text: `On "${sheet}": ${note.text}`,
        }),
      ),
  );
  if (starts.length > 1 && !isGiven.start) notes.push(severalStarts(starts.map((cell) => addressAt(position, cell))));
  const words = floors.map(({ placed }) => placed.source?.words);
  const walls =
    new Set(words).size === 1
      ? `${words[0]}`
      : listed(words.map((floorWords, at) => `${floorWords} on "${floors[at].sheet}"`));
  const start = starts.length === 1 && starting.length === 1 ? starts[0] : NO_CELL;
  const style = floors.every((floor) => floor.walls === "blocks") ? "blocks" : "borders";
  return drawnMaze(
    { ...position, start, goals },
    { sheet: floors[0].sheet, walls: style, reading: readingOf(walls, marked), notes },
  );
}
