// Fits the recogniser's weights to generated drawings, and writes src/read/weights.json. The same sources give
// the same table. `npm run fit` bundles this first, since it imports TypeScript.
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { SURE } from "../src/read/decide.js";
import { FEATURES } from "../src/read/features.js";
import { WEIGHTS } from "../src/read/hypotheses.js";
import { drawingExamples, ordinaryExamples, ownExamples } from "../test/drawings/examples.js";

const DRAWINGS = Number(process.env.DRAWINGS ?? 8000);
const FIRST_DRAWINGS = 600;
const THREADS = 2;
/** How hard each weight is pulled towards 0. A strong pull keeps margins modest on sheets unlike any of these. */
const PULL = Number(process.env.PULL ?? 0.12);
const MOST_ROUNDS = 40;
/** The fit is done when a round gains less than this share of the loss. */
const SETTLED = 1e-4;
/** A hypothesis less likely than this adds nothing to the curvature. */
const NEGLIGIBLE = 1e-4;

const names = Object.keys(FEATURES);
const size = names.length;

function dot(a, b) {
  let sum = 0;
  for (let at = 0; at < size; at++) sum += a[at] * b[at];
  return sum;
}

/** Minus the log of the chance that a list's right hypotheses win, with its gradient and curvature added to `into`. */
function lossOf(list, weights, into) {
  const scores = list.map(({ features }) => dot(features, weights));
  // Ends that the user gives vouch for a maze, so "no maze" starts behind. Else any grid with ends would teach "maze".
  const noMaze = list[0].isVouchedFor ? -SURE : 0;
  const top = Math.max(noMaze, ...scores);
  const odds = scores.map((score) => Math.exp(score - top));
  const none = Math.exp(noMaze - top);
  const all = odds.reduce((sum, own) => sum + own, none);
  const isMaze = list.some(({ isRight }) => isRight);
  const right = isMaze ? odds.reduce((sum, own, at) => sum + (list[at].isRight ? own : 0), 1e-300) : none;
  if (!into) return Math.log(all / right);
  const mean = new Float64Array(size);
  for (const [at, { features, isRight }] of list.entries()) {
    const [chance, wanted] = [odds[at] / all, isRight ? odds[at] / right : 0];
    if (chance + wanted < NEGLIGIBLE ** 2) continue;
    for (let i = 0; i < size; i++) into.gradient[i] += (chance - wanted) * features[i];
    if (chance > NEGLIGIBLE) for (let i = 0; i < size; i++) mean[i] += chance * features[i];
    if (chance > NEGLIGIBLE) addSquare(into.curvature, features, chance);
  }
  addSquare(into.curvature, mean, -1);
  return Math.log(all / right);
}

function addSquare(matrix, vector, times) {
  for (let i = 0; i < size; i++) {
    const scale = times * vector[i];
    if (scale !== 0) for (let j = 0; j < size; j++) matrix[i][j] += scale * vector[j];
  }
}

/** Gauss-Jordan, with no pivoting, since the matrix is positive definite. */
function solved(matrix, vector) {
  for (let i = 0; i < size; i++) {
    for (let other = 0; other < size; other++) {
      const times = other === i ? 0 : matrix[other][i] / matrix[i][i];
      for (let j = i; j < size; j++) matrix[other][j] -= times * matrix[i][j];
      vector[other] -= times * vector[i];
    }
  }
  return vector.map((value, i) => value / matrix[i][i]);
}

/** Newton's method. Far from the answer a step can be much too long, so it is halved for as long as that helps. */
function fitted(lists, start) {
  const total = (weights, into) =>
    lists.reduce((sum, list) => sum + lossOf(list, weights, into), (PULL * dot(weights, weights)) / 2);
  let weights = start;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const into = {
      gradient: weights.map((weight) => PULL * weight),
      curvature: names.map((_, i) => new Float64Array(size).fill(PULL, i, i + 1)),
    };
    const loss = total(weights, into);
    const step = solved(into.curvature, into.gradient);
    let best = { weights, loss };
    for (let share = 2; share > 1e-6; share /= 2) {
      const tried = weights.map((weight, i) => weight - share * step[i]);
      const own = total(tried);
      if (own < best.loss) best = { weights: tried, loss: own };
      else if (best.loss < loss) break;
    }
    weights = best.weights;
    console.log(`Loss for each list: ${(best.loss / lists.length).toFixed(4)}`);
    if (best.loss > loss * (1 - SETTLED)) return weights;
  }
  throw new Error(`The fit did not settle in ${MOST_ROUNDS} rounds.`);
}

/** The lists of one part of the drawings, in as many parts as there are threads. */
async function listsOf({ part, count, table }) {
  const seeds = (total) =>
    Array.from({ length: total }, (_, at) => `fit ${at}`).filter((_, at) => at % THREADS === part);
  const drawings = seeds(count).map((seed) => drawingExamples(seed, table).lists);
  const ordinary = seeds(count).map((seed) => ordinaryExamples(seed, table).lists);
  const own = await Promise.all(seeds(count * 0.04).map((seed) => ownExamples(seed, table)));
  const lists = [...drawings, ...ordinary, own].flat().filter((list) => list.length > 0);
  return { lists, missed: drawings.filter((own) => own.length === 0).length };
}

async function tableFrom(count, table) {
  const work = (part) => once(new Worker(new URL(import.meta.url), { workerData: { part, count, table } }), "message");
  const parts = (await Promise.all(Array.from({ length: THREADS }, (_, part) => work(part)))).flat();
  console.log(
    `No right reading was proposed for ${parts.reduce((sum, { missed }) => sum + missed, 0)} of ${count} drawings.`,
  );
  const weights = fitted(
    parts.flatMap(({ lists }) => lists),
    Float64Array.from(names, (name) => table[name] ?? 0),
  );
  return Object.fromEntries(names.map((name, at) => [name, Number(weights[at].toFixed(1))]));
}

if (isMainThread) {
  // The cheap features prune by their weights, so a small first fit, with nothing pruned, finds rough ones.
  const rough = process.env.FROM_TABLE ? WEIGHTS : await tableFrom(FIRST_DRAWINGS, {});
  writeFileSync("src/read/weights.json", `${JSON.stringify(await tableFrom(DRAWINGS, rough), undefined, 2)}\n`);
} else parentPort.postMessage(await listsOf(workerData));
