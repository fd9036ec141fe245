import type { Command } from "commander";
import type { Options, OptionTable } from "../basics/options.js";
import type { CARVING_OPTIONS } from "../jobs/generate/options.js";
import { MAZE_LOOK_OPTIONS } from "../print/options.js";
import type { EncodingFlag } from "./options.js";
import { addOptions, ENCODING_OPTION } from "./options.js";

export interface CarvingFlags extends EncodingFlag, Omit<Options<typeof CARVING_OPTIONS>, "mask"> {
  readonly mask?: string;
}

/** `generate` and `book` share how mazes look, and each has its own `table` of how they are carved. */
export function addCarvingOptions(command: Command, table: OptionTable): Command {
  return addOptions(command, { ...table, ...MAZE_LOOK_OPTIONS })
    .option("--no-even", "take the mazes as they come")
    .option(...ENCODING_OPTION);
}
