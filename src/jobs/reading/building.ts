// A plan as a person has corrected it, with the floors that stairs join it to.

import type { Book } from "../../map/book.js";
import type { DrawnMaze } from "../../map/drawn-maze.js";
import { withRules } from "../../map/rules/index.js";
import { findMaze } from "../../read/find-maze.js";
import { isWholeList } from "../../read/tiles/walls.js";
import { Whereabouts } from "../../read/whereabouts.js";
import { ALSO, NOT } from "../../sheet/looks.js";
import { AS_A_PLAN, type Corrections, correctedMaze } from "./correct.js";
import { ruleOptionsOf } from "./uses.js";

/** `floors` are those that there are, even with `isOneFloor`. What was said of a look holds on all of them. */
export async function correctedBuilding(
  book: Book,
  corrections: Corrections,
  isOneFloor = false,
): Promise<{ drawn: DrawnMaze; floors: readonly string[] }> {
  const own = await correctedMaze(book, corrections);
  const storeys = (await Whereabouts.of(book)).storeysWith(own.sheet);
  if (!storeys || isOneFloor) return { drawn: own, floors: storeys?.floors ?? [] };
  const { picked, roles = [] } = corrections;
  const wall = [
    ...[picked?.wall ?? []].flat().filter((flag) => !isWholeList([flag])),
    ...roles.map(({ look, isWall }) => (isWall ? ALSO : NOT) + look),
  ];
  const options = { ...ruleOptionsOf(corrections), ...storeys, wall };
  const drawn = await findMaze(book, { ...options, ...AS_A_PLAN });
  return { drawn: withRules(drawn, options), floors: storeys.floors };
}
