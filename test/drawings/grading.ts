import { isDeepStrictEqual } from "node:util";
import { MazesheetError, solve } from "../../src/index.js";
import { cellAt } from "../../src/map/drawn-maze.js";
import { hasSide } from "../../src/maze/sides.js";
import { findMaze } from "../../src/read/find-maze.js";
import { encloses, parseRange } from "../../src/sheet/address.js";
import { cellsOf, distancesFrom, STEPS } from "./canvas.js";
import { OUT } from "./layouts.js";

/** Whether a maze is the drawn one wherever its ends can reach, and takes in nothing from around it. */
function isTrueTo(truth, { placed, range, sheet }) {
  const { area, canvas, ends, canMove, kinds } = truth;
  if (sheet !== "Sheet1" || !encloses(area, parseRange(range))) return false;
  truth.reached ??= [...new Set(ends.flatMap((end) => [...distancesFrom(end, canMove).keys()]))].map((key) =>
    key.split(",").map(Number),
  );
  const isAlike = ([row, column]) => {
    const cell = cellAt(placed, canvas.spot([row, column]));
    return (
      cell >= 0 &&
      STEPS.every(
        ([down, across], side) =>
          hasSide(placed.maze.open[cell], side) === canMove([row, column], [row + down, column + across], side),
      )
    );
  };
  if (!truth.reached.every(isAlike)) return false;
  const outside = cellsOf(kinds).filter(([row, column]) => kinds[row][column] === OUT);
  return (
    outside.filter((cell) => placed.maze.kinds[cellAt(placed, canvas.spot(cell))] === 0).length <= 0.6 * outside.length
  );
}

/** "right"; "asked" for any refusal; "warned" or "silent" for a wrong answer. */
export async function gradeDrawing({ book, options, expected, truth }) {
  try {
    const drawn = await findMaze(book, options);
    const { start, end, steps } = expected ? solve(drawn) : {};
    const isRight = expected
      ? drawn.sheet === "Sheet1" && isDeepStrictEqual({ start, end, steps }, expected)
      : isTrueTo(truth, drawn);
    const said = [`${drawn.range} ${start} ${end} ${steps}`, drawn.reading, ...drawn.warnings].join(" ");
    const hasDoubt = drawn.notes.some(({ code }) => ["other-walls", "way-round-outside", "other-sheet"].includes(code));
    return { grade: isRight ? "right" : drawn.warnings.length > 0 ? "warned" : "silent", hasDoubt, said };
  } catch (error) {
    if (!(error instanceof MazesheetError)) throw error;
    return { grade: "asked", said: error.message };
  }
}

export async function gradeOrdinary({ book }) {
  const said = await findMaze(book).then(
    ({ range, reading }) => `${range} ${reading}`,
    (error) => (error.code === "no-maze" ? "" : error.message),
  );
  return { grade: said ? "taken" : "right", said };
}
