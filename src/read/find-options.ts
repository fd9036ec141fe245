import type { PlaceName } from "../map/ends.js";
import type { RuleOptions } from "../map/rule-options.js";
import type { Named } from "./measure.js";
import type { Boundary } from "./outline.js";

export interface FindOptions extends RuleOptions {
  readonly sheet?: string;
  /** For `findMaze`: sheets that are stacked in this order, as the floors of one maze. */
  readonly floors?: readonly string[];
  readonly range?: string;
  /** What walls look like: colours, cell values, "blank", "unfilled" or "borders". */
  readonly wall?: string | readonly string[];
  /** Looks that are never walls. */
  readonly floor?: readonly string[];
  /** Whether all of the range is the maze, or only what its outermost wall encloses. */
  readonly boundary?: Boundary;
  /** A cell such as "C3", a label, a colour, a pixel such as "120,85", or "active" for the cell that was active when the file was saved. */
  readonly start?: string;
  /** One cell, or several of which the nearest wins. */
  readonly end?: string | readonly string[];
  /** A name such as "B12" means the cell with that label, if there is one, and not that address. */
  readonly byLabel?: boolean;
  /** @internal The user has said in some other way that there is a map here, as by giving a list of trips. */
  readonly isVouchedFor?: boolean;
  /** @internal The places that such a list names. */
  readonly listed?: Named;
  /** @internal Stops are named on the plan too. */
  readonly via?: readonly PlaceName[];
}
