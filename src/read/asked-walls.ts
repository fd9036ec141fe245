import { MazesheetError } from "../basics/errors.js";
import type { Note } from "../basics/notes.js";
import { rangeOf } from "../sheet/address.js";
import { isWallFlag, LIST_LOOKS, lookIn, NOT, tryLook } from "../sheet/looks.js";
import type { FindOptions } from "./find-options.js";
import type { Reading } from "./judge/reading.js";
import { cellFlags } from "./tiles/walls.js";

/** Refuses a look that was given as wall when a rule makes floor of all of it, and notes one that no cell has. */
export function checkAskedWalls(
  { evidence, walls, inside }: Reading,
  { wall = [], walkable = [] }: FindOptions,
): Note[] {
  const asked = [...[wall].flat(), ...[walkable].flat().map((look) => NOT + look)];
  const { ids, looks, present, told } = evidence;
  const idsOf = (look: string): number[] => {
    const test = tryLook(look, present);
    return ids.filter((id) => test?.(looks[id]));
  };
  return cellFlags(asked).flatMap((flag): Note[] => {
    const look = lookIn(flag);
    const matched = idsOf(look);
    if (matched.length === 0) {
      const text = `No cell of ${rangeOf(inside)} looks like "${look}", which was given as ${isWallFlag(flag) ? "a wall" : "floor"}.`;
      return [{ code: "wall-unused", text, remedies: [LIST_LOOKS] }];
    }
    if (!isWallFlag(flag) || matched.some((id) => walls.blocks[id])) return [];
    const rule = told.ruled.find((ruled) => idsOf(ruled).some((id) => matched.includes(id)));
    if (rule === undefined) return [];
    throw new MazesheetError(
      "bad-option",
      `The cells that look like "${look}" cannot be both walls and the floor that a rule calls "${rule}". Leave one out.`,
    );
  });
}
