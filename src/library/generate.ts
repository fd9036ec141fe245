import { checkOptions } from "../basics/options.js";
import type { GeneratedMaze } from "../jobs/generate/generate.js";
import { generate as generateJob } from "../jobs/generate/generate.js";
import type { GenerateOptions } from "../jobs/generate/options.js";
import { GENERATE_OPTIONS } from "../jobs/generate/options.js";
import { withUnknown } from "./options.js";
import { keepRecorder } from "./steps.js";

/** Carves a new maze. */
export function generate(options?: GenerateOptions): GeneratedMaze {
  const asked = checkOptions(GENERATE_OPTIONS, options);
  const made = generateJob(asked);
  keepRecorder(made.grid, () => generateJob({ ...asked, seed: made.seed, record: true }).recording);
  return withUnknown(made, options);
}
