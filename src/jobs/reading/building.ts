// A map as a person has corrected it, with the floors that stairs join it to.

import type { Book } from "../../map/book.js";
import type { DrawnMaze } from "../../map/drawn-maze.js";
import { withEnds } from "../../map/ends.js";
import { withRules } from "../../map/rules/index.js";
import { findMaze } from "../../read/find-maze.js";
import type { FindOptions } from "../../read/find-options.js";
import { isWholeList } from "../../read/tiles/walls.js";
import { Whereabouts } from "../../read/whereabouts.js";
import { onFloor } from "../../sheet/address.js";
import { ALSO, NOT } from "../../sheet/looks.js";
import { AS_A_PLAN, type Corrections, correctedMaze } from "./correct.js";
import { ruleOptionsOf, withUses } from "./uses.js";

/** `floors` are those that there are, even with `isOneFloor`. What was said of a look holds on all of them. */
export async function correctedBuilding(
  book: Book,
  corrections: Corrections,
  isOneFloor = false,
): Promise<{ drawn: DrawnMaze; floors: readonly string[] }> {
  const own = await correctedMaze(book, corrections);
  const storeys = (await Whereabouts.of(book)).storeysWith(own.sheet);
  if (!storeys || isOneFloor) return { drawn: own, floors: storeys?.floors ?? [] };
  return { drawn: await joinedFloors(book, { ...corrections, storeys }, AS_A_PLAN), floors: storeys.floors };
}

/** The maze with the floors that its corrections name, or nothing while they join none. */
export async function correctedFloors(book: Book, corrections: Corrections): Promise<DrawnMaze | undefined> {
  const { storeys, sheet = "", start, end } = corrections;
  if (!storeys || storeys.floors.length < 2 || storeys.stairs.length === 0) return undefined;
  const ends = { start: start && onFloor(sheet, start), end: end && onFloor(sheet, end) };
  return withUses(withEnds(await joinedFloors(book, corrections, {}), ends), corrections);
}

async function joinedFloors(book: Book, corrections: Corrections, asked: FindOptions): Promise<DrawnMaze> {
  const { picked, roles = [], storeys } = corrections;
  const wall = [
    ...[picked?.wall ?? []].flat().filter((flag) => !isWholeList([flag])),
    ...roles.map(({ look, isWall }) => (isWall ? ALSO : NOT) + look),
  ];
  const options = { ...ruleOptionsOf(corrections), ...storeys, wall };
  return withRules(await findMaze(book, { ...options, ...asked }), options);
}
