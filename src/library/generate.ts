import { type GeneratedMaze, generateInto, type GenerateOptions as JobOptions, parseSize } from "../jobs/generate.js";
import { optionsIn } from "./arguments.js";
import { type Again, handedOut } from "./mazes.js";
import { GENERATE, withUnknown } from "./options.js";

export interface GenerateOptions extends Omit<JobOptions, "seed" | "place" | "record"> {
  /** Rows and columns at once: "15x25", or one number for both. */
  readonly size?: string | number;
  /** The same seed gives the same maze. */
  readonly seed?: string | number;
}

/** Carves a new maze. */
export function generate(options?: GenerateOptions): GeneratedMaze {
  const { size, ...own } = optionsIn(options, GENERATE);
  const asked = { ...(size !== undefined && parseSize(String(size))), ...own } as JobOptions;
  const made = generateInto(undefined, asked);
  const again: Again = (trace) => generateInto(trace, { ...asked, seed: made.seed });
  return withUnknown(handedOut(made, { again }), options);
}
