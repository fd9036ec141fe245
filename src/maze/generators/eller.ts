import { Sets } from "../sets.js";
import { EAST, SOUTH } from "../sides.js";
import { carve, type Site } from "./site.js";

/** Row by row: joins some neighbours that are not yet connected, then takes every connected set down at least once. */
export function eller(site: Site): void {
  const { grid, random } = site;
  const { rows, columns } = grid;
  let sets = new Sets(columns);
  for (let row = 0; row < rows; row++) {
    const first = row * columns;
    const isLast = row === rows - 1;
    for (let column = 0; column < columns - 1; column++) {
      if ((isLast || random.below(2) === 0) && sets.join(column, column + 1)) carve(site, first + column, EAST);
    }
    if (isLast) return;
    const below = new Sets(columns);
    /** By the head of each set: its members still to come, and one more than a column where it went down. */
    const left = new Int32Array(columns);
    const wentDown = new Int32Array(columns);
    for (let column = 0; column < columns; column++) left[sets.headOf(column)]++;
    for (let column = 0; column < columns; column++) {
      const head = sets.headOf(column);
      const isLastChance = --left[head] === 0 && wentDown[head] === 0;
      if (!isLastChance && random.below(5) >= 2) continue;
      carve(site, first + column, SOUTH);
      wentDown[head] ||= column + 1;
      below.join(column, wentDown[head] - 1);
    }
    sets = below;
  }
}
