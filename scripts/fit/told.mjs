// Whether a labelled map can be read exactly once its range and its roles are given, as a user would give them.
import { findMaze, MazesheetError } from "../../src/index.js";
import { cellAt } from "../../src/map/drawn-maze.js";
import { FLOOR } from "../../src/maze/maze.js";
import { BOUNDARIES } from "../../src/read/find-options.js";
import { nameWalls } from "../../src/read/tiles/naming.js";
import { toldAbout } from "../../src/read/told.js";
import { rangeOf } from "../../src/sheet/address.js";
import { faultsOf, trueChoice } from "./lists.mjs";

/** The least share of the floor's cells that is read otherwise than it is labelled. */
export async function faultsWhenTold({ book, map }) {
  const sheet = await book.readSheet(map.sheet);
  const { flags } = nameWalls(trueChoice(sheet, toldAbout(sheet, {}), map));
  const faults = [];
  for (const boundary of BOUNDARIES) {
    try {
      const { placed } = await findMaze(book, { sheet: map.sheet, range: rangeOf(map.area), wall: flags, boundary });
      const sidesRead = (spot) =>
        placed.maze.kinds[cellAt(placed, spot)] === FLOOR ? placed.maze.open[cellAt(placed, spot)] : -1;
      faults.push(faultsOf(sidesRead, map));
    } catch (error) {
      if (!(error instanceof MazesheetError)) throw error;
    }
  }
  return Math.min(1, ...faults);
}
