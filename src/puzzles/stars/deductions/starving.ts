import { type CellSet, columnOf, isEmpty, lowestBit, noCells, roomFor, rowOf, spotAt, without } from "../cells.js";
import type { StarsPosition } from "../position.js";
import { starCount, type Wording } from "../wording.js";
import { type Inference, type Technique, unitsToFill } from "./finding.js";

/** Some open cells that must take at least so many stars. */
export interface Group {
  readonly cells: CellSet;
  readonly need: number;
}

/** The open cells where a star would leave a group too little room. */
export function starvers(position: StarsPosition, { cells, need }: Group): CellSet {
  const found = noCells(position.size);
  const suspects = position.open.slice();
  // A star leaves the group no room only if it clashes with every way to fill it. So each way found rules out most
  // candidates.
  const clear = (way: readonly number[]): void => {
    const shadow = noCells(position.size);
    for (const spot of way) position.shadowOf(spot, shadow);
    for (let row = 0; row < shadow.length; row++) suspects[row] &= shadow[row];
    for (const spot of way) suspects[rowOf(spot)] &= ~(1 << columnOf(spot));
  };
  clear(roomFor(need, cells) ?? []);
  for (let row = 0; row < position.size; row++)
    while (suspects[row] !== 0) {
      const column = lowestBit(suspects[row]);
      const spot = spotAt(row, column);
      const isOwn = (cells[row] >> column) & 1;
      const way = roomFor(need - isOwn, without(cells, position.shadowOf(spot)));
      suspects[row] &= ~(1 << column);
      if (way) clear(isOwn ? [...way, spot] : way);
      else found[row] |= 1 << column;
    }
  return found;
}

/** The cells without which a group has too little room. */
export function vitalCells({ cells, need }: Group): CellSet {
  const vital = noCells(cells.length);
  for (const spot of roomFor(need, cells) ?? []) {
    const bit = 1 << columnOf(spot);
    cells[rowOf(spot)] ^= bit;
    if (!roomFor(need, cells)) vital[rowOf(spot)] |= bit;
    cells[rowOf(spot)] ^= bit;
  }
  return vital;
}

/** What follows from a group's room. `subject` names the group, and `lead` says how it is known. */
export function squeezed(
  position: StarsPosition,
  group: Group,
  facts: Pick<Inference, "units" | "effort">,
  subject: (words: Wording) => string,
  lead?: (words: Wording) => string,
): Inference | undefined {
  const room = group.need > 1 ? `room for ${starCount(group.need)}` : "room for a star";
  const stars = vitalCells(group);
  const opening = (words: Wording): string => (lead ? `${lead(words)} ` : "");
  if (!isEmpty(stars))
    return {
      ...facts,
      stars,
      why: (words) => `${opening(words)}Without ${words.cells(stars, "or")}, ${subject(words)} would have no ${room}.`,
    };
  const crosses = starvers(position, group);
  if (isEmpty(crosses)) return undefined;
  return {
    ...facts,
    crosses,
    why: (words) =>
      `${opening(words)}A star at ${words.cells(crosses, "or")} would leave ${subject(words)} no ${room}.`,
  };
}

/** A star in some cell would starve a unit, or the unit cannot do without a cell. The smallest unit is looked at first. */
export const starving: Technique = (position) => {
  const { left, needs, unstarvedAt } = position;
  for (const unit of unitsToFill(position)
    .filter((candidate) => left[candidate] !== unstarvedAt[candidate])
    .sort((a, b) => left[a] - left[b])) {
    const facts = { units: [unit], effort: 2 + Math.min(2, left[unit] / 4) };
    const finding = squeezed(position, { cells: position.openIn(unit), need: needs[unit] }, facts, (words) =>
      words.units([unit]),
    );
    if (finding) return finding;
    unstarvedAt[unit] = left[unit];
  }
  return undefined;
};
