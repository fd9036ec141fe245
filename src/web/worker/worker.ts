import { noteOf } from "../../basics/errors.js";
import { Setback } from "../setback.js";
import type { Report } from "../task.js";
import type { Reply } from "./job.js";
import { JOBS, type Jobs } from "./jobs.js";

/** More reports than the eye can follow would keep the page busy. */
const REPORT_MILLISECONDS = 100;
/** A failed `import()` is a plain TypeError, which each browser words in its own way. */
const FAILED_IMPORT = /imported module|module script/i;

const reply = (message: Reply): void => postMessage(message);

addEventListener("message", async ({ data: { name, input } }: MessageEvent<{ name: keyof Jobs; input: never }>) => {
  let lastTask = "";
  let quietUntil = 0;
  const report: Report = (task, share) => {
    if (task === lastTask && performance.now() < quietUntil) return;
    lastTask = task;
    quietUntil = performance.now() + REPORT_MILLISECONDS;
    reply({ progress: [task, share] });
  };
  try {
    reply({ result: await JOBS[name](input, report) });
  } catch (error) {
    const isSetback = error instanceof Setback || (error instanceof TypeError && FAILED_IMPORT.test(error.message));
    reply({ error: noteOf(error), isSetback });
  }
});
