import { checkCellCount } from "../basics/limits.js";
import type { Note } from "../basics/notes.js";
import { listed } from "../basics/words.js";
import { addressAt, cellOfWhole, type DrawnMaze, drawnMaze, type Floor } from "../map/drawn-maze.js";
import { NO_CELL } from "../maze/grid.js";
import { SquareGrid } from "../maze/grids/square.js";
import { type Maze, OUTSIDE } from "../maze/maze.js";
import { onFloor } from "../sheet/address.js";
import { SOURCES } from "./ends.js";
import { ROLES, type Role } from "./labels.js";
import { readingOf, severalStarts } from "./lay-out.js";

/** Wider than a knight can jump. */
const GAP = 2;
const ABOUT_ENDS = ["ends-guessed", "several-starts"];

/** The mazes of several sheets as one. Each end is taken from the floors that mark it most plainly. */
export function stacked(mazes: readonly DrawnMaze[], isGiven: Record<Role, boolean>): DrawnMaze {
  let columns = -GAP;
  const floors = mazes.map(({ sheet, walls, placed }): Floor => {
    const left = columns + GAP;
    columns = left + placed.maze.grid.columns;
    return { sheet, walls, placed, left };
  });
  const position = { maze: sideBySide(floors, columns), origin: { row: 0, column: 0 }, floors };
  const plainest = (role: Role): string | undefined =>
    isGiven[role]
      ? "given"
      : SOURCES.find((source) => floors.some(({ placed }) => placed.source?.marked?.[role] === source));
  const marked = { start: plainest("start"), end: plainest("end") };
  const [starting, ending] = ROLES.map((role) =>
    floors.filter(({ placed }) => marked[role] && placed.source?.marked?.[role] === marked[role]),
  );
  const starts = starting.flatMap((own) =>
    own.placed.start === NO_CELL ? [] : cellOfWhole(position, own, own.placed.start),
  );
  const goals = ending.flatMap((own) => own.placed.goals.map((goal) => cellOfWhole(position, own, goal)));
  const notes = mazes.flatMap(({ sheet, notes: own }, index) =>
    own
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
    new Set(words).size === 1 ? `${words[0]}` : listed(words.map((own, at) => `${own} on "${floors[at].sheet}"`));
  const start = starts.length === 1 && starting.length === 1 ? starts[0] : NO_CELL;
  const style = floors.every((floor) => floor.walls === "blocks") ? "blocks" : "borders";
  return drawnMaze(
    { ...position, start, goals },
    { sheet: floors[0].sheet, walls: style, reading: readingOf(walls, marked), notes },
  );
}

function sideBySide(floors: readonly Floor[], columns: number): Maze {
  const rows = Math.max(...floors.map(({ placed }) => placed.maze.grid.rows));
  checkCellCount(rows, columns, "With its floors side by side, the maze");
  const whole = { open: new Uint8Array(rows * columns), kinds: new Uint8Array(rows * columns).fill(OUTSIDE) };
  for (const { placed, left } of floors) {
    const width = placed.maze.grid.columns;
    for (let row = 0; row < placed.maze.grid.rows; row++) {
      for (const part of ["open", "kinds"] as const)
        whole[part].set(placed.maze[part].subarray(row * width, (row + 1) * width), row * columns + left);
    }
  }
  return { grid: new SquareGrid(rows, columns), ...whole };
}
