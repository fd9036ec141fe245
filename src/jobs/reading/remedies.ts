// A remedy as a page follows it: by correcting the reading.

import type { Remedy } from "../../basics/notes.js";
import { isComplete } from "../../basics/notes.js";
import { optionsOf, withoutUnneeded } from "../../basics/options.js";
import { RULE_OPTIONS } from "../../map/rules/index.js";
import { READING_OPTIONS } from "../../read/find-options.js";
import type { Corrections } from "./correct.js";
import { MOVING_OPTIONS } from "./moving.js";

const OF_A_READING = ["sheet", "range", "wall", "boundary", "floors"];

/** Whether a button can stand for it. */
export function canFollow(remedy: Remedy): boolean {
  const isCorrection = (name: string): boolean => OF_A_READING.includes(name) || name in RULE_OPTIONS;
  return isComplete(remedy) && Object.keys(remedy.options ?? {}).every(isCorrection);
}

export function withRemedy(before: Corrections, { options = {} }: Remedy): Corrections {
  if (options.floors) return { ...before, storeys: options as unknown as Corrections["storeys"] };
  const { arrows = before.arrows, ...moving } = optionsOf(RULE_OPTIONS, options);
  const { sheet = before.sheet, ...picked } = optionsOf(READING_OPTIONS, options);
  // What was said of one sheet does not hold for another.
  const kept: Corrections = sheet === before.sheet ? { ...before, arrows } : { sheet, arrows };
  const ruled = { ...kept, moving: withoutUnneeded(MOVING_OPTIONS, { ...kept.moving, ...moving }) };
  if (!picked.wall) return ruled;
  return { ...ruled, picked: { range: kept.picked?.range ?? kept.range, ...picked }, roles: [] };
}
