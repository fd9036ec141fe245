import {
  type GeneratedMaze,
  generateInto,
  type GenerateOptions as JobOptions,
  parseSize,
} from "../jobs/generate/generate.js";
import {
  generateSpecial as generateSpecialJob,
  type SpecialOptions as SpecialJobOptions,
} from "../jobs/generate/generate-special.js";
import { NUMBER, optionsIn, SWITCH, TEXT } from "./arguments.js";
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

export interface SpecialOptions extends GenerateOptions, Pick<SpecialJobOptions, "weave" | "message" | "age"> {}

/** As `generate`, with crossings, a message on the route, or a size for an age. */
export function generateSpecial(options?: SpecialOptions): GeneratedMaze {
  const { size, ...own } = optionsIn(options, { ...GENERATE, weave: SWITCH, message: TEXT, age: NUMBER });
  const { weave: _weave, message: _message, age: _age, ...rest } = options ?? {};
  return withUnknown(
    handedOut(generateSpecialJob({ ...(size !== undefined && parseSize(String(size))), ...own } as JobOptions)),
    rest,
  );
}
