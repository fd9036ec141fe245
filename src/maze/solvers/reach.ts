import { type Place, type Space, WAYS } from "../moves/space.js";
import { inWaves } from "./search.js";

export const [PASSED, RESTED] = [1, 2];

/** For each cell: 0 if it is out of reach, `RESTED` if one can stand on it, and `PASSED` if one can only slide over. */
export function reachOf(space: Space, starts: Place): Uint8Array {
  const reach = new Uint8Array(space.cells);
  inWaves(space, starts, (state) => {
    const isNew = reach[state % space.cells] !== RESTED;
    reach[state % space.cells] = RESTED;
    for (let way = 0; isNew && space.stepsOf && way < WAYS; way++)
      for (const cell of space.stepsOf(state, way)) reach[cell] ||= PASSED;
    return false;
  });
  return reach;
}
