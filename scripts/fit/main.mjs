// Fits the reader's weights to generated drawings and to a folder of labelled workbooks, and writes weights.json. The
// same sources give the same table. It then prints how often it is right on workbooks that it was not fitted to.
// `npm run fit -- FOLDER` bundles this first, since it imports TypeScript.
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { isMainThread, Worker, workerData } from "node:worker_threads";
import { tableOf } from "./tables.mjs";
import { serve } from "./worker.mjs";

/** Each takes in what the one before it says, so they are fitted in turn. */
const ROLE_SETS = ["line", "mainKind", "rareKind"];
/** The search prunes by the weights, so a first fit on this share of the examples finds rough ones. */
const ROUGH_SHARE = 0.15;
/** What the search goes by before any fit. */
const UNFITTED = { area: {}, choice: { majorRolesUnlikely: -1 }, layout: {}, least: { areaScore: -99, score: -99 } };
const FOLDS = 5;
const THREADS = 2;

/** The weights, and for each set the lists that it was fitted to. */
async function fittedBy(run) {
  const weights = { line: {}, mainKind: {}, rareKind: {}, ...UNFITTED };
  const results = {};
  for (const set of ROLE_SETS) {
    results[set] = await run({ task: "roles", weights });
    Object.assign(weights, tableOf(set, results[set]));
  }
  for (const share of [ROUGH_SHARE, 1]) {
    results.reading = await run({ task: "readings", weights, share });
    Object.assign(weights, tableOf("reading", results.reading, weights));
  }
  return { weights, results };
}

/** Each real workbook's grade, under weights that were fitted without any workbook from its repository. */
async function crossValidated(run, groups, { weights, results }) {
  const graded = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    const heldOut = groups.filter((_, at) => at % FOLDS === fold);
    const tables = Object.entries(results).map(([set, all]) =>
      tableOf(
        set,
        all.filter(({ group }) => !heldOut.includes(group)),
        weights,
      ),
    );
    graded.push(...(await run({ task: "grade", weights: Object.assign({}, ...tables), groups: heldOut })));
  }
  return graded;
}

function printCount(what, examples, named = examples) {
  const names = named.map(({ name }) => name).sort();
  console.log(`${String(examples.length).padStart(5)}  ${what}${names.length > 0 ? `: ${names.join(" ")}` : ""}`);
}

async function main(folder) {
  if (!folder) throw new Error("Give the folder of labelled workbooks: npm run fit -- FOLDER");
  const start = (_, part) => new Worker(new URL(import.meta.url), { workerData: { folder, part, parts: THREADS } });
  const workers = Array.from({ length: THREADS }, start);
  const run = async (message) => {
    for (const worker of workers) worker.postMessage(message);
    return (await Promise.all(workers.map((worker) => once(worker, "message")))).flat(2);
  };
  const { weights, results } = await fittedBy(run);
  writeFileSync("src/read/judge/weights.json", `${JSON.stringify(weights, undefined, 2)}\n`);

  const real = results.reading.filter(({ group }) => group);
  const groups = [...new Set(real.map(({ group }) => group))].sort();
  const maps = real.filter(({ proposed }) => proposed.length > 0);
  printCount("real maps", maps, []);
  printCount(
    "for which no right reading was proposed",
    maps.filter(({ proposed }) => proposed.includes(false)),
  );
  printCount(
    "not read exactly with their range and roles given",
    (await run({ task: "told", weights, groups })).filter(({ faults }) => faults > 0),
  );
  console.log(`Cross-validated by repository, in ${FOLDS} folds:`);
  const graded = await crossValidated(run, groups, { weights, results });
  for (const grade of [...new Set(graded.map((example) => example.grade))].sort()) {
    const alike = graded.filter((example) => example.grade === grade);
    printCount(grade, alike, ["right", "no map, said so"].includes(grade) ? [] : alike);
  }
  await Promise.all(workers.map((worker) => worker.terminate()));
}

await (isMainThread ? main(process.argv[2]) : serve(workerData));
