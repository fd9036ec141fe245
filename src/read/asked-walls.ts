import { MazesheetError } from "../basics/errors.js";
import type { Note } from "../basics/notes.js";
import { rangeOf } from "../sheet/address.js";
import { isBorderFlag, LIST_LOOKS } from "../sheet/looks.js";
import type { Hypothesis, Told } from "./measure.js";
import { CORNERS, isWallFlag, NO_WALLS } from "./walls.js";

/** Refuses a look that was given as wall when a rule makes floor of all of it, and notes one that no cell has. */
export function checkAskedWalls({ evidence, reader, walls, inside }: Hypothesis, asked: Told): Note[] {
  const idsOf = (look: string): number[] => {
    const matches = reader.matching(look);
    return [...evidence.counts.keys()].filter((id) => evidence.counts[id] > 0 && matches?.[id]);
  };
  const looks = asked.walls.filter(
    (flag) => isWallFlag(flag) && !isBorderFlag(flag) && ![CORNERS, NO_WALLS].includes(flag),
  );
  return looks.flatMap((look): Note[] => {
    const ids = idsOf(look);
    if (ids.length === 0) {
      const text = `No cell of ${rangeOf(inside)} looks like "${look}", which was given as a wall.`;
      return [{ code: "wall-unused", text, remedies: [LIST_LOOKS] }];
    }
    if (ids.some((id) => walls.blocks[id])) return [];
    const rule = asked.ruled?.find((ruled) => idsOf(ruled).some((id) => ids.includes(id)));
    if (rule === undefined) return [];
    throw new MazesheetError(
      "bad-option",
      `The cells that look like "${look}" cannot be both walls and the floor that a rule calls "${rule}". Leave one out.`,
    );
  });
}
