import type { Maze } from "../maze.js";
import { type Place, type SpaceRule, WAYS } from "../space/space.js";
import { spaceOf } from "../space/steps.js";
import { inWaves } from "./search.js";

/** A slide passes over the cell. */
const PASSED = 1;
/** A move can end on the cell. */
export const RESTED = 2;

/** For each cell: `RESTED`, `PASSED`, or 0 if no route from the starts enters it. */
export function reachOf(maze: Maze, rules: readonly SpaceRule[], starts: Place): Uint8Array {
  const barring = rules.filter((rule) => !(rule.hasMemory && rule.keepsReach));
  const space = spaceOf(maze, barring);
  const { cells, stepsOf } = space;
  const reach = new Uint8Array(cells);
  const mark = (state: number): void => {
    const isNew = reach[state % cells] !== RESTED || space.states > cells;
    reach[state % cells] = RESTED;
    for (let way = 0; isNew && stepsOf && way < WAYS; way++)
      for (const cell of stepsOf(state, way)) reach[cell] ||= PASSED;
  };
  if (space.states === cells || barring.some((rule) => rule.isOneWay)) {
    inWaves(space, starts, (state) => {
      mark(state);
      return false;
    });
    return reach;
  }
  // Where one can always go back, it does no harm to take each key as it is found. That spares trying every set of keys.
  const byState = { ...space, enter: (state: number) => state };
  const layerOf = (state: number): number => Math.floor(state / cells);
  for (const start of starts) {
    for (let from: number | undefined = space.enter(start); from !== undefined; ) {
      const layer: number = layerOf(from);
      from = inWaves(byState, [from], (state) => {
        mark(state);
        return layerOf(state) !== layer;
      })?.at(-1);
    }
  }
  return reach;
}
