import { SWITCH } from "../basics/kinds.js";
import type { OptionTable } from "../basics/options.js";

export const ROUNDED_OPTION = {
  rounded: { kind: SWITCH, help: "draw passages with round bends, in a picture or PDF" },
} as const satisfies OptionTable;
