import type { Command } from "commander";
import { SWITCH } from "../basics/kinds.js";
import { addOptions } from "./options.js";

export interface LiveFlag {
  readonly live?: boolean;
}

export function addLiveOption(command: Command): Command {
  return addOptions(command, {
    live: {
      kind: SWITCH,
      conflicts: ["animate", "overlay", "color", "via", "nearest", "pairs", "table", "tour", "message"],
      help: "add a sheet that answers by formulas alone, as you type walls in it",
    },
  });
}
