import { createWorkbook, drawMaze, generate, openWorkbook } from "../../src/index.js";
import { addressOf, contains, grown, parseRange, rangeOf } from "../../src/sheet/address.js";
import { cellsOf, Dice, distancesFrom, STEPS } from "./canvas.js";
import { ordinaryWorkbook, randomDrawing, randomPremises } from "./drawings.js";
import { FLOOR, WALL } from "./layouts.js";

// Generated workbooks in the form that the fit takes, which real ones have too:
//
//   book
//   map        absent if it has none: { sheet, area, sidesAt(spot), isExact }
//   questions  each { options, ends }, where `ends` are the addresses that the sheet marks
//
// `sidesAt` sums a floor cell's open sides, or gives one of these:

export const SOLID = -1;
/** It may be wall or floor. */
export const EITHER = -2;
/** It is floor, but no route can get to it. */
const SHUT_OFF = -3;

/** People mistype an end, give only one, or give a range with room to spare. The map is the same, and must still win. */
function withSlips(dice, { options, truth, habits }) {
  const slipped = { ...options };
  if (options.range && truth.hasFrame && dice.chance(0.4)) {
    const loose = grown(parseRange(options.range), dice.between(1, 2));
    if (loose.top >= 0 && loose.left >= 0) slipped.range = rangeOf(loose);
  }
  if (habits[2] !== "given") return slipped;
  if (habits[0].includes("lattice") && truth.hasFrame && !truth.copy && dice.chance(0.08)) {
    const walls = cellsOf(truth.kinds).filter(([row, column]) => truth.kinds[row][column] === WALL);
    const outside = [-dice.between(1, 4), dice.below(truth.kinds[0].length)];
    slipped.start = addressOf(truth.canvas.spot(walls.length > 0 && dice.chance(0.5) ? dice.one(walls) : outside));
  }
  // Someone who points at a gap often points just outside it.
  for (const [at, role] of truth.hasFrame && !truth.copy && dice.chance(0.3) ? ["start", "end"].entries() : []) {
    const [row, column] = truth.ends[at];
    const beyond = STEPS.map(([down, across]) => [row + down, column + across]).filter(
      ([y, x]) => truth.kinds[y]?.[x] === undefined,
    );
    if (beyond.length === 1 && !habits[1].includes("borders")) slipped[role] = addressOf(truth.canvas.spot(beyond[0]));
  }
  return dice.chance(0.1) ? { ...slipped, end: undefined } : slipped;
}

export const drawingExample = (seed) => exampleOf(randomDrawing(seed, false), seed);
export const premisesExample = (seed) => exampleOf(randomPremises(seed), seed);

function exampleOf(drawing, seed) {
  const { area, canvas, kinds, ends, canMove } = drawing.truth;
  const reached = new Set(ends.flatMap((end) => [...distancesFrom(end, canMove).keys()]));
  const sidesAt = ({ row, column }) => {
    const cell = [row - canvas.top, column - canvas.left];
    if (!contains(area, row, column)) return SOLID;
    if (kinds[cell[0]][cell[1]] !== FLOOR) return SOLID;
    if (!reached.has(String(cell))) return SHUT_OFF;
    return STEPS.reduce(
      (sides, [down, across], side) =>
        sides | (Number(canMove(cell, [cell[0] + down, cell[1] + across], side)) << side),
      0,
    );
  };
  const options = withSlips(new Dice(`slips ${seed}`), drawing);
  const marked = drawing.expected && !options.start ? [drawing.expected.start, drawing.expected.end] : undefined;
  return {
    name: drawing.habits.join(", "),
    book: drawing.book,
    map: { sheet: "Sheet1", area, sidesAt, isExact: true },
    questions: [{ options, ends: marked }],
  };
}

export function ordinaryExample(seed) {
  const { book, habits } = ordinaryWorkbook(seed, false);
  return { name: habits[0], book, questions: [{ options: {} }] };
}

/** A maze that we wrote ourselves. The smallest have no shape to go by. */
export async function ownExample(seed) {
  const dice = new Dice(`own ${seed}`);
  const [rows, columns] = [0, 1].map(() => dice.one([1, 1, 2, 3, 5]));
  const made = generate({ rows, columns, seed, style: dice.one(["blocks", "borders"]), braid: dice.one([0, 1]) });
  const book = await openWorkbook(await createWorkbook(drawMaze(made)));
  const area = parseRange(made.range);
  const { grid, kinds, open } = made.placed.maze;
  const sidesAt = ({ row, column }) => {
    const cell = grid.cellAt(row - area.top, column - area.left);
    return contains(area, row, column) && kinds[cell] === FLOOR ? open[cell] : SOLID;
  };
  return {
    name: "our own",
    // These must never fail.
    weight: 5,
    book,
    map: { sheet: made.sheet, area, sidesAt, isExact: true },
    questions: [{ options: {} }],
  };
}
