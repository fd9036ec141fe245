import { BLACK } from "../../colors.js";
import { MazesheetError } from "../../errors.js";
import type { Sheet } from "../../sheet/sheet.js";
import { checkGridSize, declaredSheet, type GridCell } from "../grid-sheet.js";

/** S and G are kinds of ground here, so they must not be left to look like ends. */
const FLOORS: Record<string, GridCell> = { ".": {}, G: {}, S: { value: "swamp" } };
const WALL: GridCell = { fill: BLACK };

/** A Moving AI benchmark map, if that is what the lines are. */
export function readMovingAi(lines: readonly string[]): Sheet | undefined {
  const header =
    /^(?:type \w+\s+)?(?=(?:width \d+\s+)?height (\d+))(?=(?:height \d+\s+)?width (\d+)).*?\smap\s*?$/ms.exec(
      lines.slice(0, 4).join("\n"),
    );
  if (header?.index !== 0) return undefined;
  const top = header[0].split("\n").length;
  const [rows, columns] = [Number(header[1]), Number(header[2])];
  checkGridSize(rows, columns);
  const body = lines.slice(top);
  const wrong = body.findIndex((line) => line.trimEnd().length !== columns);
  if (wrong >= 0 || body.length !== rows || rows === 0) {
    const found =
      wrong >= 0 ? `line ${top + wrong + 1} has ${body[wrong].trimEnd().length} cells` : `it has ${body.length} rows`;
    throw new MazesheetError(
      "damaged-file",
      `The map is damaged: its header says ${rows} rows of ${columns}, but ${found}. Get a fresh copy.`,
    );
  }
  const words = "all but the . G and S cells, as in every Moving AI map";
  return declaredSheet(
    { rows, columns, walls: ["black"], words, boundary: "area" },
    (row, column) => FLOORS[body[row][column]] ?? WALL,
  );
}
