import { INTO_OPTIONS } from "../annotate/into-options.js";
import { COLOR_OPTION } from "../annotate/trail.js";
import type { Note, Noted } from "../basics/notes.js";
import { noted } from "../basics/notes.js";
import type { OptionTable } from "../basics/options.js";
import { PLAN_OPTIONS } from "../jobs/answer.js";
import { GENERATE_OPTIONS } from "../jobs/generate/options.js";
import { SCALE_OPTION } from "../jobs/routes/scale.js";
import { ROUTE_OPTIONS } from "../jobs/routes/solve.js";
import { WALK_OPTIONS } from "../jobs/routes/walk.js";
import { END_OPTIONS } from "../map/ends.js";
import { RULE_OPTIONS } from "../map/rules/index.js";
import { FIND_BOARD_OPTIONS } from "../read/find-board.js";
import { MAP_OPTIONS, READING_OPTIONS } from "../read/find-options.js";
import { ROUNDED_OPTION } from "../render/picture-options.js";

export const FIND_OPTIONS = { ...READING_OPTIONS, ...MAP_OPTIONS, via: ROUTE_OPTIONS.via };
/** What changes a maze that has been read already. */
export const CHANGE_OPTIONS = { ...END_OPTIONS, wall: READING_OPTIONS.wall };
export const SOLVE_OPTIONS = { ...CHANGE_OPTIONS, ...ROUTE_OPTIONS, ...RULE_OPTIONS, ...SCALE_OPTION };

/** Every option that some function takes, but for those of `answer` alone. */
const SHARED = {
  ...FIND_OPTIONS,
  ...SOLVE_OPTIONS,
  ...WALK_OPTIONS,
  ...GENERATE_OPTIONS,
  ...INTO_OPTIONS,
  ...FIND_BOARD_OPTIONS,
  ...COLOR_OPTION,
  ...ROUNDED_OPTION,
};

/** Adds a warning for each option that was left unused. One object may serve several functions, so theirs pass. */
export function withUnknown<Result extends Partial<Noted>>(
  result: Result,
  given?: object,
  taken: OptionTable = {},
): Result {
  const unknown = Object.keys(given ?? {}).filter((name) => !(name in SHARED || name in taken || name === "trip"));
  if (unknown.length === 0) return result;
  const notes = unknown.map((name): Note => {
    const text = name in PLAN_OPTIONS ? `Only answer takes the option "${name}"` : `There is no option "${name}"`;
    return { code: "unknown-option", text: `${text}, so it was left out.` };
  });
  return Object.assign(result, noted([...(result.notes ?? []), ...notes]));
}
