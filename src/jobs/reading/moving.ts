// What a page's controls can ask of a route, beyond the walls and the ends.
import type { Options } from "../../basics/options.js";
import { isGiven, optionsOf } from "../../basics/options.js";
import { RULE_OPTIONS } from "../../map/rules/index.js";
import { NEAREST_OPTION } from "../routes/nearest.js";
import { STOP_OPTIONS } from "../routes/solve.js";

const ERRAND_OPTIONS = {
  ...STOP_OPTIONS,
  anyOrder: { ...STOP_OPTIONS.anyOrder, needs: "via" },
  ...NEAREST_OPTION,
};

export const MOVING_OPTIONS = { ...ERRAND_OPTIONS, ...RULE_OPTIONS };

export type Moving = Options<typeof MOVING_OPTIONS>;
/** The part that is no rule of the map, and that only a search can honour. */
export type Errand = Options<typeof ERRAND_OPTIONS>;

export function errandOf(moving: Moving = {}): Errand | undefined {
  const errand = optionsOf(ERRAND_OPTIONS, moving);
  return isGiven(errand) ? errand : undefined;
}
