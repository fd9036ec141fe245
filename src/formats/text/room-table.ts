import { MazesheetError } from "../../basics/errors.js";
import { checkGridSize, declaredSheet } from "../../map/grid-sheet.js";
import type { Sheet } from "../../sheet/sheet.js";

/** In the order of a square cell's sides. */
const SIDES = "nesw";
const HEADER = /^\W*cell((?:\W+[nesw]\b){4})\W*$/i;
const ROOM = /^\W*(\d+)\W+(\d+)((?:\W+[01]\b){4})\W*$/;

/** pyamaze's CSV: a line for each room, with a 1 for each side that is open. */
export function readRoomTable(lines: readonly string[]): Sheet | undefined {
  const top = lines.slice(0, 5).findIndex((line) => HEADER.test(line.slice(0, 200)));
  if (top < 0) return undefined;
  const sides = (lines[top].toLowerCase().match(/\b[nesw]\b/g) as string[]).map((letter) => SIDES.indexOf(letter));
  const walls = new Map<string, number>();
  let rows = 0;
  let columns = 0;
  for (const [at, line] of lines.entries()) {
    if (at <= top || !/\w/.test(line)) continue;
    const [, row, column, flags] = ROOM.exec(line.slice(0, 200)) ?? [];
    if (!(Number(row) > 0 && Number(column) > 0)) throw damaged(`line ${at + 1} is not like "(2, 3)",0,1,0,1`);
    const closed = (flags.match(/[01]/g) as string[]).reduce(
      (set, flag, flagIndex) => (flag === "0" ? set | (1 << sides[flagIndex]) : set),
      0,
    );
    walls.set(`${Number(row)}, ${Number(column)}`, closed);
    rows = Math.max(rows, Number(row));
    columns = Math.max(columns, Number(column));
  }
  checkGridSize(rows, columns);
  if (rows === 0) throw damaged("it has no rooms");
  const facts = {
    rows,
    columns,
    walls: ["borders:all"],
    words: "the sides that each room's line has a 0 for",
    boundary: "area" as const,
  };
  return declaredSheet(facts, (row, column) => {
    const closed = walls.get(`${row + 1}, ${column + 1}`);
    if (closed === undefined) throw damaged(`room (${row + 1}, ${column + 1}) is missing`);
    return { lines: closed };
  });
}

function damaged(problem: string): MazesheetError {
  return new MazesheetError("damaged-file", `The table of rooms is damaged: ${problem}. Save it from pyamaze again.`);
}
