import { createWorkbook, drawMaze, generate, openWorkbook } from "../../src/index.js";
import { FEATURES } from "../../src/read/features.js";
import { hypothesesOn } from "../../src/read/hypotheses.js";
import { mazeOf } from "../../src/read/plan.js";
import {
  addressOf,
  encloses,
  grown,
  overlap,
  parseAddress,
  parseRange,
  rangeOf,
  topLeft,
} from "../../src/sheet/address.js";
import { cellsOf, Dice } from "./canvas.js";
import { ordinaryWorkbook, randomDrawing } from "./drawings.js";
import { isTrueTo } from "./grading.js";
import { WALL } from "./layouts.js";

// What the weights are fitted to: lists of rival hypotheses, with those that are right. In a list with none right,
// the right answer is "no maze".

const featuresOf = (hypothesis) => Float32Array.from(Object.values(FEATURES), (of) => Number(of(hypothesis)));

/** So far behind the best reading, or behind "no maze", a wrong one has no say in the fit. */
const HOPELESS = 20;
function contenders(hypotheses, isRight = (_hypothesis) => false) {
  const top = hypotheses.reduce((most, { score }) => Math.max(most, score), 0);
  return hypotheses.filter((own) => own.score > top - HOPELESS || isRight(own));
}

/** People mistype an end, or give a range with room to spare. The maze is the same, and must still win. */
function withSlips(dice, { options, truth, habits }) {
  const range = options.range && parseRange(options.range);
  const loose = range && truth.hasFrame && dice.chance(0.4) ? grown(range, dice.between(1, 2)) : range;
  const ends = [options.start, options.end].filter(Boolean).map(parseAddress);
  const isPlain = habits[0].includes("lattice") && truth.hasFrame && !truth.copy;
  if (ends.length > 0 && isPlain && dice.chance(0.2)) {
    const walls = cellsOf(truth.kinds).filter(([row, column]) => truth.kinds[row][column] === WALL);
    const outside = [-dice.between(1, 4), dice.below(truth.kinds[0].length)];
    ends[0] = truth.canvas.spot(walls.length > 0 && dice.chance(0.5) ? dice.one(walls) : outside);
  }
  return { range: loose, walls: [], ends: dice.chance(0.2) ? ends.slice(0, 1) : ends };
}

export function drawingExamples(seed, weights) {
  const drawing = randomDrawing(seed, false);
  const { truth, expected, options, sheets } = drawing;
  const corrections = withSlips(new Dice(`slips ${seed}`), drawing);
  const all = sheets
    .slice(corrections.range ? -1 : 0)
    .flatMap((sheet) => [...hypothesesOn(sheet, corrections, weights)].flat());
  const isRight = (hypothesis) => {
    const { plan, inside, marked, evidence } = hypothesis;
    const isAt = (role) => marked[role]?.spots.some((spot) => addressOf(spot) === expected[role]);
    if (!encloses(truth.area, inside) || (expected && !options.start && !(isAt("start") && isAt("end")))) return false;
    const placed = { maze: mazeOf(plan, inside), origin: topLeft(inside) };
    return isTrueTo(truth, { placed, range: rangeOf(inside), sheet: evidence.view.sheet.name });
  };
  const isVouchedFor = corrections.ends.length > 0;
  const isRival = ({ evidence, inside }) =>
    isVouchedFor || (evidence.view.sheet.name === "Sheet1" && overlap(inside, truth.area));
  const rivals = contenders(all.filter(isRival), isRight).map((hypothesis) => ({
    features: featuresOf(hypothesis),
    isRight: !!isRight(hypothesis),
    isVouchedFor,
  }));
  const others = contenders(all.filter((hypothesis) => !isRival(hypothesis))).map((own) => ({
    features: featuresOf(own),
    isRight: false,
  }));
  return { drawing, lists: rivals.some((rival) => rival.isRight) ? [rivals, others] : [] };
}

export function ordinaryExamples(seed, weights) {
  const [sheet] = ordinaryWorkbook(seed, false).sheets;
  return {
    lists: [
      contenders([...hypothesesOn(sheet, { walls: [], ends: [] }, weights)].flat()).map((own) => ({
        features: featuresOf(own),
        isRight: false,
      })),
    ],
  };
}

/** A maze that we wrote ourselves. The smallest have no shape to go by. */
export async function ownExamples(seed, weights) {
  const dice = new Dice(`own ${seed}`);
  const [rows, columns] = [0, 1].map(() => dice.one([1, 1, 2, 3, 5]));
  const made = generate({ rows, columns, seed, style: dice.one(["blocks", "borders"]), braid: dice.one([0, 1]) });
  const sheet = await (await openWorkbook(await createWorkbook(drawMaze(made)))).readSheet(made.sheet);
  const isRight = ({ plan, inside }) =>
    rangeOf(inside) === made.range && String(mazeOf(plan, inside).open) === String(made.placed.maze.open);
  const all = [...hypothesesOn(sheet, { walls: [], ends: [] }, weights)].flat();
  return all.map((own) => ({ features: featuresOf(own), isRight: isRight(own) }));
}
