import { BLACK } from "../../basics/colors.js";
import { MazesheetError } from "../../basics/errors.js";
import { checkGridSize, declaredSheet, type GridCell } from "../../map/grid-sheet.js";
import { sideSet } from "../../maze/sides.js";
import type { Sheet } from "../../sheet/sheet.js";

/** S and G are kinds of ground here, so they must not be left to look like ends. */
const FLOORS: Record<string, GridCell> = { ".": {}, G: {}, S: { value: "swamp" }, W: { value: "water" } };
const WALL: GridCell = { fill: BLACK };

/** A Moving AI benchmark map, if that is what the lines are. */
export function readMovingAi(lines: readonly string[]): Sheet | undefined {
  const header =
    /^(?:type \w+\s+)?(?=(?:width \d+\s+)?height (\d+))(?=(?:height \d+\s+)?width (\d+)).*?\smap\s*?$/ms.exec(
      lines.slice(0, 4).join("\n"),
    );
  if (header?.index !== 0) return undefined;
  const top = header[0].split("\n").length;
  const rows = Number(header[1]);
  const columns = Number(header[2]);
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
  const hasShore = body.some((line, row) => [...line.matchAll(/W/g)].some(({ index }) => shoreAt(body, row, index)));
  const walls = hasShore ? ["borders:all", "black"] : ["black"];
  const words = `all but the . G S and W cells${hasShore ? ", and the shore of the water" : ""}, as in every Moving AI map`;
  return declaredSheet({ rows, columns, walls, words, boundary: "area" }, (row, column) => {
    const letter = body[row][column];
    return letter === "W" ? { ...FLOORS.W, lines: shoreAt(body, row, column) } : (FLOORS[letter] ?? WALL);
  });
}

/** The sides of a cell of water that face land. Water can be crossed but not entered from land, so those are walls. */
function shoreAt(lines: readonly string[], row: number, column: number): number {
  const around = [lines[row - 1]?.[column], lines[row][column + 1], lines[row + 1]?.[column], lines[row][column - 1]];
  return sideSet(around.map((letter) => letter !== "W" && letter in FLOORS));
}
