// Keeps mazes of one size near each other in how hard they measure.
import type { Maker } from "./maze-maker.js";
import type { Puzzle } from "./puzzle.js";

/** How far from the usual, as a ratio either way. */
const BAND = 1.2;
/** Mazes that are made to find what is usual at a size. */
const SAMPLES = 15;
/** For each maze, in search of one near the usual. */
const MOST_TRIES = 150;
const FEWEST_TRIES = 2;
/** For each maze, so that large ones get fewer tries. */
const MOST_CELLS_TRIED = 40_000;
/** So that a thick book is not slow. */
const MOST_CELLS_IN_ALL = 700_000;

type Usual = Record<"effort" | "steps", number>;

/** The middle effort and length of route, over some makers of one level. */
export function usualOf(makers: readonly Maker[], seed: string): Usual {
  const samples = Array.from({ length: SAMPLES }, (_, at) => makers[at % makers.length](`${seed} sample ${at}`));
  const middleOf = (key: keyof Usual): number =>
    samples.map((sample) => sample[key] ?? 1).sort((a, b) => a - b)[SAMPLES >> 1];
  return { effort: middleOf("effort"), steps: middleOf("steps") };
}

/** The first maze from a row of seeds that is within the band, or else the nearest. `count` is how many are to be made. */
export function nearUsual(make: Maker, usual: Usual, count: number): Maker {
  const missOf = ({ effort, steps = 1 }: Puzzle): number =>
    Math.max(Math.abs(Math.log(effort / usual.effort)), Math.abs(Math.log(steps / usual.steps)));
  return (seed) => {
    let best = make(seed);
    const affordable = Math.min(MOST_CELLS_TRIED, MOST_CELLS_IN_ALL / count) / (best.width * best.height);
    for (
      let tries = 1;
      tries < Math.min(MOST_TRIES, Math.max(FEWEST_TRIES, affordable)) && missOf(best) > Math.log(BAND);
      tries++
    ) {
      const next = make(`${seed}~${tries}`);
      if (missOf(next) < missOf(best)) best = next;
    }
    return best;
  };
}

/** Few rings leave room for a route that runs almost straight across, which is no puzzle. */
export function winding(make: Maker): Maker {
  const isWinding = ({ steps = 0, width }: Puzzle): boolean => steps >= 2.2 * (width - 2);
  return (seed) => {
    let puzzle = make(seed);
    for (let tries = 1; tries < MOST_TRIES / 5 && puzzle.sort === "circle" && !isWinding(puzzle); tries++)
      puzzle = make(`${seed}~${tries}`);
    return puzzle;
  };
}
