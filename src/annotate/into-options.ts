import { SWITCH, TEXT } from "../basics/kinds.js";
import type { OptionTable } from "../basics/options.js";

/** For drawing a maze or a board in a sheet of the user's. */
export const INTO_OPTIONS = {
  range: { kind: TEXT, placeholder: "B2:AE21", help: "the cells to fill (default: those selected when it was saved)" },
  sheet: { kind: TEXT, placeholder: "name", help: "the sheet to draw in (default: the active one)" },
  force: { kind: SWITCH, help: "draw over values, fills and borders" },
} as const satisfies OptionTable;
