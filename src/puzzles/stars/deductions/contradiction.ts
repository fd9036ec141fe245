import { counted } from "../../../basics/words.js";
import { type CellSet, cellsAt, isEmpty, joined, noCells, roomFor, spotsIn } from "../cells.js";
import { StarsPosition } from "../position.js";
import { starCount, type Wording } from "../wording.js";
import { blocksAlong, firstLinesOfPairs } from "./blocks.js";
import { confined } from "./confined.js";
import { type Inference, unitsToFill } from "./finding.js";
import { starvers, vitalCells } from "./starving.js";

/** A round takes every simple step that is open at once. */
export const MOST_SHORT_ROUNDS = 4;
/** What a trial that fails at once counts towards a board's effort. */
const FIRST_EFFORT = 14;
/** What each further round adds. A round takes every simple step that is open at once. */
const ROUND_EFFORT = 8;
export const SIMPLE_CONFINEMENT = confined(1, 1);

/** A star that is being tried, and all that has followed from it. */
interface Trial {
  readonly spot: number;
  readonly position: StarsPosition;
  forced: CellSet;
  /** How many open cells each unit had when it was last found to hold nothing new. */
  settled: readonly number[];
}

/** How much trying is left, in rounds times the board's size. */
export interface Patience {
  left: number;
}

/** Tries a star in each open cell, a round at a time, until one of them leads to a unit that cannot be filled. */
export function contradiction(position: StarsPosition, mostRounds: number, patience: Patience): Inference | undefined {
  const { size, board } = position;
  let trials = spotsIn(position.open).map((spot): Trial => {
    const tried = new StarsPosition(board, position);
    tried.place(spot);
    return { spot, position: tried, forced: noCells(size), settled: position.left };
  });
  for (let round = 0; round <= mostRounds && trials.length > 0; round++) {
    const going: Trial[] = [];
    for (const trial of trials) {
      if (patience.left <= 0) return undefined;
      patience.left -= size;
      const hasMoved = round === 0 || advance(trial);
      const units = hasMoved ? deadUnits(trial.position, changedUnits(trial)) : undefined;
      if (units) return findingOf(trial, units, round);
      if (hasMoved) going.push(trial);
    }
    trials = going;
  }
  return undefined;
}

function changedUnits({ position, settled }: Trial): number[] {
  return unitsToFill(position).filter((unit) => position.left[unit] !== settled[unit]);
}

/** False when nothing more follows. */
function advance(trial: Trial): boolean {
  const { position } = trial;
  const groups = changedUnits(trial).map((unit) => ({ cells: position.openIn(unit), need: position.needs[unit] }));
  const stars = groups.map(vitalCells).reduce(joined, noCells(position.size));
  if (!isEmpty(stars)) {
    const placed = spotsIn(stars).filter((spot) => position.place(spot));
    trial.forced = joined(trial.forced, cellsAt(position.size, placed));
    return true;
  }
  const crosses = groups
    .map((group) => starvers(position, group))
    .reduce(joined, SIMPLE_CONFINEMENT(position)?.crosses ?? noCells(position.size));
  trial.settled = position.left.slice();
  position.cross(crosses);
  return !isEmpty(crosses);
}

/** A unit, or two lines side by side, with too little room. `suspects` are the units that may have changed. */
export function deadUnits(position: StarsPosition, suspects = unitsToFill(position)): number[] | undefined {
  const { size, needs } = position;
  const unit = suspects.find((changed) => !roomFor(needs[changed], position.openIn(changed)));
  if (unit !== undefined) return [unit];
  const line = firstLinesOfPairs(size).find(
    (candidate) => blocksAlong(position, candidate).length < needs[candidate] + needs[candidate + 1],
  );
  return line === undefined ? undefined : [line, line + 1];
}

/** Why they have too little, as the end of a sentence. */
export function whyDead(position: StarsPosition, units: readonly number[], words: Wording): string {
  const need = units.reduce((sum, unit) => sum + position.needs[unit], 0);
  const cells = units.map((unit) => position.openIn(unit)).reduce(joined);
  const name = words.units(units);
  if (isEmpty(cells)) return `${name} would have no cell left for a star`;
  const left = `${name} would still need ${starCount(need)}, with only ${words.cells(cells)} left`;
  if (units.length === 1) return spotsIn(cells).length < need ? left : `${left}, where so many would touch`;
  const squares = counted(blocksAlong(position, units[0]).length, "square");
  return `${left}. Those fit in ${squares} of 2 by 2 cells, and two stars in one such square would touch`;
}

function findingOf({ spot, position, forced }: Trial, units: readonly number[], round: number): Inference {
  const crosses = cellsAt(position.size, [spot]);
  const why = (words: Wording): string => {
    const count = spotsIn(forced).length;
    const stars = count > 0 ? `That would force ${count > 1 ? "stars" : "a star"} at ${words.cells(forced)}. ` : "";
    const then = round > Math.sign(count) ? "With the cells that are then ruled out," : "Then";
    return `Suppose that ${words.cells(crosses)} had a star. ${stars}${then} ${whyDead(position, units, words)}.`;
  };
  return { crosses, units, isSupposition: true, effort: FIRST_EFFORT + ROUND_EFFORT * round, why };
}
