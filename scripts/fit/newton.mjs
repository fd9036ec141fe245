// Fits weights that are 0 or more to lists of rivals, by Newton's method.
//
// A list is { rivals: [{ features, lead, isRight }], none, weight }. `lead` is a part of a score that is not fitted.
// `none` is the score of choosing no rival, which is the right choice when no rival is right.

const MOST_ROUNDS = 60;
/** The fit is done when a round gains less than this share of the loss. */
const SETTLED = 1e-4;
/** A rival less likely than this adds nothing to the curvature. */
const NEGLIGIBLE = 1e-3;

function dot(a, b) {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}

function addSquare(matrix, vector, times) {
  for (let i = 0; i < vector.length; i++) {
    const scale = times * vector[i];
    if (scale !== 0) for (let j = 0; j < vector.length; j++) matrix[i][j] += scale * vector[j];
  }
}

/** Minus the log of the chance that a list's right rivals win. Its gradient and curvature are added to `into`. */
function lossOf({ rivals, none, weight }, weights, into) {
  const scores = rivals.map(({ features, lead = 0 }) => lead + dot(features, weights));
  const top = Math.max(none, ...scores);
  const odds = scores.map((score) => Math.exp(score - top));
  const all = odds.reduce((sum, each) => sum + each, Math.exp(none - top));
  const hasRight = rivals.some(({ isRight }) => isRight);
  const right = hasRight
    ? odds.reduce((sum, each, at) => sum + (rivals[at].isRight ? each : 0), 1e-300)
    : Math.exp(none - top);
  if (!into) return weight * Math.log(all / right);
  const mean = new Float64Array(weights.length);
  for (const [at, { features, isRight }] of rivals.entries()) {
    const chance = odds[at] / all;
    const excess = chance - (isRight ? odds[at] / right : 0);
    if (Math.abs(excess) > NEGLIGIBLE ** 2)
      for (let i = 0; i < mean.length; i++) into.gradient[i] += weight * excess * features[i];
    if (chance < NEGLIGIBLE) continue;
    for (let i = 0; i < mean.length; i++) mean[i] += chance * features[i];
    addSquare(into.curvature, features, weight * chance);
  }
  addSquare(into.curvature, mean, -weight);
  return weight * Math.log(all / right);
}

/** Gauss-Jordan on the `free` rows and columns, with no pivoting, since the matrix is positive definite. */
function stepFor({ gradient, curvature }, free) {
  for (const i of free) {
    for (const other of free) {
      const times = other === i ? 0 : curvature[other][i] / curvature[i][i];
      for (const j of free) curvature[other][j] -= times * curvature[i][j];
      gradient[other] -= times * gradient[i];
    }
  }
  return gradient.map((value, i) => (free.includes(i) ? value / curvature[i][i] : 0));
}

/** `pulls` say how hard each weight is pulled towards 0, which keeps margins modest on sheets unlike any of these. */
export function fitted(lists, pulls, start = pulls.map(() => 0)) {
  const total = (weights, into) =>
    lists.reduce(
      (sum, list) => sum + lossOf(list, weights, into),
      dot(
        weights.map((weight) => weight ** 2),
        pulls,
      ) / 2,
    );
  let weights = Float64Array.from(start);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const into = {
      gradient: weights.map((weight, i) => pulls[i] * weight),
      curvature: pulls.map((pull, i) => new Float64Array(pulls.length).fill(pull, i, i + 1)),
    };
    const loss = total(weights, into);
    // A weight at 0 stays there while it would rather be negative.
    const step = stepFor(
      into,
      [...weights.keys()].filter((i) => weights[i] > 1e-3 || into.gradient[i] < 0),
    );
    // Far from the answer a step can be much too long, so it is halved for as long as that helps.
    let best = { weights, loss };
    for (let share = 2; share > 1e-6; share /= 2) {
      const tried = weights.map((weight, i) => Math.max(0, weight - share * step[i]));
      const triedLoss = total(tried);
      if (triedLoss < best.loss) best = { weights: tried, loss: triedLoss };
      else if (best.loss < loss) break;
    }
    weights = best.weights;
    if (best.loss > loss * (1 - SETTLED)) return weights;
  }
  throw new Error(`The fit did not settle in ${MOST_ROUNDS} rounds.`);
}
