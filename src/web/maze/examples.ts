import type { Method } from "../../jobs/routes/algorithms.js";
import type { Work } from "../task.js";
import { job } from "../worker/job.js";
import type { Recipe } from "../worker/link.js";
import type { MazeData } from "../worker/maze-data.js";

interface Example {
  readonly method: Method;
  readonly source: Recipe | readonly string[];
}

/** Each shows one thing that the welcome maze does not. */
export const EXAMPLES: Record<string, Example> = {
  "An island": {
    method: "right-hand",
    source: [
      "#################",
      "#               #",
      "# ####### ##### #",
      "# #           # #",
      "# # ######### # #",
      "# # #   E   # # #",
      "# # ##### ### # #",
      "# #S          # #",
      "# ############# #",
      "#               #",
      "#################",
    ],
  },
  "No way through": {
    method: "tremaux",
    source: [
      "###############",
      "#S    #   #   #",
      "# ### # # # # #",
      "#   #   # # # #",
      "### ##### # # #",
      "#   #     # # #",
      "# ### ####### #",
      "#       #    E#",
      "###############",
    ],
  },
  "An open field": {
    method: "astar",
    source: [
      "#####################",
      "#                   #",
      "#       ######      #",
      "#            #      #",
      "#            #      #",
      "#  S         #   E  #",
      "#            #      #",
      "#            #      #",
      "#          ###      #",
      "#                   #",
      "#####################",
    ],
  },
  "Hexagons with loops": {
    method: "tremaux",
    source: { shape: "hex", rows: 9, columns: 13, braid: 0.6, seed: "bees" },
  },
  "A round maze": { method: "dead-end-fill", source: { shape: "circle", rows: 8, seed: "rings" } },
};

export function exampleMaze({ source }: Example): Work<{ data?: MazeData; recipe?: Recipe }> {
  return "length" in source
    ? (job("open", { text: source.join("\n") }) as Work<{ data?: MazeData }>)
    : job("carve", source);
}
