import type { Options, OptionTable } from "../../basics/options.js";
import type { AppliedRule, Sign } from "./applied.js";
import type { RuleMap } from "./rule-map.js";

/** A rule of the map. Each has a file in this folder, and a place in the list in index.ts. */
export interface MapRule<Table extends OptionTable = OptionTable> {
  readonly options: Table;
  /** @internal The looks that its options name. The reader takes those cells for floor. */
  looksNamed?(options: Options<Table>): readonly string[];
  /** @internal */
  readonly sign?: Sign;
  /** @internal The rule as it holds on one map, or undefined when the options do not ask for it. */
  apply(options: Options<Table>, map: RuleMap): AppliedRule | undefined;
}
