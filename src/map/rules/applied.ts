// What a rule does once it holds on a map: for a search, for a picture and for a message.

import type { Rgb } from "../../basics/colors.js";
import type { Remedy } from "../../basics/notes.js";
import type { Point } from "../../maze/grid.js";
import { polyline } from "../../maze/paths.js";
import type { Route } from "../../maze/solvers/route.js";
import type { SpaceRule } from "../../maze/space/space.js";
import type { CellValue } from "../../sheet/style.js";

/** @internal Cells that a person would read as a rule. They get a warning when the rule is not asked for. */
export interface Sign {
  /** What the warning calls them: "Arrows". */
  readonly words: string;
  readonly remedy: Remedy;
  is(value: CellValue): boolean;
}

/** What rules add to a trip. */
export interface RuleFacts {
  /** With doors: the keys, in the order taken. */
  readonly keys?: readonly string[];
  /** With `turnCost`: how many quarter turns the route makes. */
  readonly turns?: number;
}

/** @internal */
export interface AppliedRule extends SpaceRule {
  /** Every move is a jump, so that none stands out in a picture. */
  readonly isAllJumps?: boolean;
  /** What a route does when it jumps by this rule: "takes the stairs". */
  readonly jumpWords?: string;
  /** How a cell is drawn. */
  decorationAt?(cell: number): Decoration | undefined;
  /** What there is to say of a route that obeys it. */
  report?(route: Pick<Route, "cells" | "jumps">): RouteReport;
  /** Present if it can bar the way. It gives a sentence if it is what stands in the way here. */
  blame?(frontier: Frontier): string | undefined;
}

/** @internal The rules in force on a map, with the options that ask for them. */
export interface Rules {
  readonly options: Readonly<Record<string, unknown>>;
  readonly list: readonly (AppliedRule & { readonly sign?: Sign })[];
}

/** @internal */
export interface RouteReport {
  readonly facts: RuleFacts;
  readonly sentence?: string;
  /** The steps at which the route picks something up. */
  readonly takenAt?: readonly number[];
}

/** @internal The step by which a route would leave the cells that can be reached, if some rule were lifted. */
export interface Frontier {
  readonly last: number;
  readonly next: number;
  /** Whether a route can enter a cell at all. */
  canReach(cell: number): boolean;
  /** Whether a move can end there. */
  canStopAt(cell: number): boolean;
}

/** @internal How a rule shows in one cell. Each medium takes the parts that it can draw. */
export interface Decoration {
  readonly fill?: Rgb;
  /** For a medium that has only text to draw with. */
  readonly symbol?: string;
  readonly glyphs?: readonly Glyph[];
  /** A small text in the corner. */
  readonly caption?: string;
  /** The cell is a thing of its own, such as a door, so its text is no label. */
  readonly isFixture?: boolean;
}

/** @internal A shape in a cell. Cells that share one glyph object are drawn as one path. */
export interface Glyph {
  pathAt(centre: Point): string;
  readonly fill?: Rgb;
  readonly stroke?: Rgb;
  readonly width?: number;
}

/** @internal A line through points that are given from the centre of a cell. */
export function lineAround([x, y]: Point, ...points: readonly Point[]): string {
  return polyline(...points.map(([across, down]): Point => [x + across, y + down]));
}

/** @internal A test for a cell's text. */
export function says(pattern: RegExp): Sign["is"] {
  return (value) => typeof value === "string" && pattern.test(value);
}
