import type { Command } from "commander";
import { parseSize } from "../jobs/generate/generate.js";
import type { SpecialOptions } from "../jobs/generate/generate-special.js";
import { WALL_STYLES } from "../map/drawn-maze.js";
import { END_PLACINGS } from "../maze/end-placing.js";
import { GENERATOR_NAMES } from "../maze/generators/index.js";
import { choice, ENCODING_OPTION, type EncodingFlag, numberFrom, ROUNDED_OPTION } from "./options.js";

export interface CarvingFlags
  extends EncodingFlag,
    Pick<SpecialOptions, "weave" | "message" | "style" | "algorithm" | "braid" | "ends" | "seed"> {
  readonly size?: { rows: number; columns: number };
  readonly mask?: string;
}

/** The options that `generate` and `book` share. */
export function addCarvingOptions(command: Command, usualSize: string): Command {
  return command
    .option("--size <ROWSxCOLUMNS>", `in rooms; for a circle, the number of rings ${usualSize}`, parseSize)
    .addOption(choice("--style <style>", "how walls are drawn", WALL_STYLES).default("borders"))
    .addOption(choice("--algorithm <name>", "how to carve", GENERATOR_NAMES).default("backtracker"))
    .option("--mask <word or file>", "a word, picture or drawn sheet for the maze to fill")
    .option(...ENCODING_OPTION)
    .option("--theme <name>", 'shapes, and pictures at the ends: one that "themes" lists, or a folder of your own')
    .option("--weave", "passages cross over and under each other")
    .option("--message <text>", "letters in the cells, of which those on the route spell this")
    .option(...ROUNDED_OPTION)
    .option("--even", "keep mazes of one size about as hard as each other (default: with a theme)")
    .option("--no-even", "take them as they come")
    .option("--braid <0..1>", "open this share of the dead ends, which makes loops", numberFrom("--braid", 0, 1, "any"))
    .addOption(
      choice("--ends <where>", "at opposite sides, or on the edge cells farthest apart", END_PLACINGS).default(
        "opposite",
      ),
    )
    .option("--seed <text>", "the same seed gives the same result (default: a new one)");
}
