// The tables of weights that fit the lists from some examples.
import { MODELS } from "./lists.mjs";
import { fitted } from "./newton.mjs";

/** How hard the weights of each set are pulled towards 0. */
const PULLS = { line: 0.5, mainKind: 1, rareKind: 0.5, reading: 0.4 };
/** The share of right readings that may be dropped early, for the sake of passing over tables quickly. */
const DROPPED_SHARE = 0.003;

/** The weights of one set's models. The search for them begins at `start`. */
export function tableOf(set, results, start = {}) {
  const features = MODELS[set].flatMap((model) => model.features.map((feature) => ({ model: model.name, ...feature })));
  // The constant term says how rare a map is, or a wall, so it is left nearly free.
  const pulls = features.map(({ name }) => PULLS[set] * (name === "always" ? 0.01 : 1));
  const first = features.map(({ model, name }) => Math.abs(start[model]?.[name] ?? 0));
  const lists = results.flatMap((result) => result[set]);
  const weights = fitted(lists, pulls, first);
  const table = Object.fromEntries(MODELS[set].map(({ name }) => [name, {}]));
  for (const [at, { model, name, sign }] of features.entries())
    table[model][name] = Number((sign * weights[at]).toFixed(2));
  return set === "reading" ? { ...table, least: leastScores(table, lists) } : table;
}

/** The scores of a large area, and of its roles, below which hardly any right reading falls. */
function leastScores(table, lists) {
  const unvouched = lists.filter(({ none }) => none === 0);
  const rights = unvouched.map(({ rivals }) => rivals.filter(({ isRight, isSmall }) => isRight && !isSmall));
  const leastBy = (models) => {
    const weights = models.flatMap(({ name, features }) =>
      features.map((feature) => Math.abs(table[name][feature.name])),
    );
    const scoreOf = ({ features }) => weights.reduce((sum, weight, at) => sum + weight * features[at], 0);
    const scores = rights.filter(({ length }) => length > 0).map((rivals) => Math.max(...rivals.map(scoreOf)));
    return Number(scores.sort((a, b) => a - b)[Math.floor(DROPPED_SHARE * scores.length)].toFixed(1));
  };
  const [area, choice] = MODELS.reading;
  return { areaScore: leastBy([area]), score: leastBy([area, choice]) };
}
