// A thread of the fit. It holds every so-manyth example, and runs on them whatever it is asked to.
import { parentPort } from "node:worker_threads";
import { WEIGHTS } from "../../src/read/judge/model.js";
import { drawingExample, ordinaryExample, ownExample, premisesExample } from "../../test/drawings/examples.js";
import { gradeOf, labelledExample, labelsIn } from "./labelled.mjs";
import { readingLists, roleLists } from "./lists.mjs";
import { faultsWhenTold } from "./told.mjs";

/** Generated maps. There are half as many generated workbooks with none, a tenth as many buildings, and a few mazes of our own. */
const DRAWINGS = 4000;
/** A real workbook counts as much as this many generated ones. */
const REAL_WEIGHT = 4;

const weightOf = (example) => (example.group ? REAL_WEIGHT : (example.weight ?? 1));

const TASKS = {
  roles: (example) => roleLists(example, weightOf(example)),
  readings: (example) => readingLists(example, weightOf(example)),
  grade: async (example) => ({ grade: await gradeOf(example) }),
  told: async (example) => ({ faults: example.map && (await faultsWhenTold(example)) }),
};

export async function serve({ folder, part, parts }) {
  const ownPart = (items) => items.filter((_, at) => at % parts === part);
  const seeds = (count) => ownPart(Array.from({ length: count }, (_, at) => `fit ${at}`));
  const examples = [];
  for (const label of ownPart(labelsIn(folder))) examples.push(await labelledExample(folder, label));
  examples.push(...seeds(DRAWINGS).map(drawingExample), ...seeds(DRAWINGS / 2).map(ordinaryExample));
  examples.push(...seeds(DRAWINGS / 10).map(premisesExample));
  examples.push(...(await Promise.all(seeds(DRAWINGS / 25).map(ownExample))));

  // `share` takes that share of the examples, and `groups` the real ones of those repositories.
  parentPort.on("message", async ({ task, weights, share = 1, groups }) => {
    Object.assign(WEIGHTS, weights);
    const chosen = examples.filter(({ group }, at) => (groups ? groups.includes(group) : (at * share) % 1 < share));
    const results = [];
    for (const example of chosen)
      results.push({ name: example.name, group: example.group, ...(await TASKS[task](example)) });
    parentPort.postMessage(results);
  });
}
