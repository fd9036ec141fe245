import type { Maze } from "../maze.js";
import { arrows } from "./arrows.js";
import { type Diagonals, diagonals } from "./diagonals.js";
import { doors, type Lock } from "./doors.js";
import { ice } from "./ice.js";
import { knight } from "./knight.js";
import { portals } from "./portals.js";
import { type Prices, prices } from "./prices.js";
import type { MapRule, Space } from "./space.js";
import { steps } from "./steps.js";

/** The rules of a map, by cell and as plain data. They belong to the question asked, and not to the maze. */
export interface Rules {
  readonly diagonal?: Diagonals;
  readonly knight?: true;
  readonly portals?: readonly (readonly number[])[];
  readonly stairs?: readonly (readonly number[])[];
  readonly arrows?: Uint8Array;
  readonly prices?: Prices;
  /** With the looks that name them. */
  readonly locks?: readonly (Lock & { readonly door: string; readonly key: string })[];
  readonly ice?: Uint8Array;
}

export type SpaceMaker = (maze: Maze, rules: Rules) => Space;

/** The space of the rules that name no cells. */
export function gaitSpaceOf(maze: Maze, { diagonal, knight: isKnight }: Rules): Space {
  return isKnight ? knight(maze) : diagonal ? diagonals(maze, diagonal) : steps(maze);
}

/** Each rule sees the moves that those before it allow: an arrow bars a portal, and a shut door stops a slide. */
export function spaceOf(maze: Maze, rules: Rules): Space {
  const { diagonal } = rules;
  const wrappers: (MapRule | undefined)[] = [
    rules.portals && portals(rules.portals),
    rules.stairs && portals(rules.stairs),
    rules.arrows && arrows(rules.arrows),
    rules.prices && prices(rules.prices),
    rules.locks && doors(rules.locks, diagonal?.cutsCorners === false ? maze.grid.columns : undefined),
    rules.ice && ice(rules.ice),
  ];
  return wrappers.reduce((space: Space, wrap) => wrap?.(space) ?? space, gaitSpaceOf(maze, rules));
}

/** The command's flag for each. */
export const RULE_FLAGS: Record<keyof Rules, string> = {
  diagonal: "--diagonal",
  knight: "--moves knight",
  portals: "--portal",
  stairs: "--stairs",
  arrows: "--arrows",
  prices: "--cost",
  locks: "--door",
  ice: "--ice",
};

export function namesOf(rules: Rules): (keyof Rules)[] {
  return (Object.keys(rules) as (keyof Rules)[]).filter((name) => rules[name] !== undefined);
}
