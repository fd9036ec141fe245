import { GRADES, type Grade } from "../basics/grades.js";
import { IntList } from "../basics/int-list.js";
import { Random } from "../basics/random.js";
import { type Ends, goalTest, type Maze } from "./maze.js";
import { firstSide } from "./sides.js";

/** The effort at which each grade after the first begins. */
export const EFFORT_CUTS = [100, 300, 900];
/** The effort is measured over this many simulated solvers. */
const RUNS = 9;
/** A large maze gets fewer runs, so that they take no more steps than this in all. */
const WORK_LIMIT = 4_000_000;

export function gradeOfEffort(effort: number): Grade {
  return GRADES[EFFORT_CUTS.filter((cut) => effort >= cut).length];
}

/**
 * The mean number of steps that a simulated person with a pencil takes, going back included. At a fork they take
 * the untried way that looks nearest to the end two times in three, and otherwise any. There must be a route.
 */
export function effortOf({ grid, open }: Maze, ends: Ends): number {
  const isGoal = goalTest(ends);
  const random = new Random("effort");
  const [goalX, goalY] = grid.centre(ends.goals[0]);
  const remoteness = (cell: number): number => {
    const [x, y] = grid.centre(cell);
    return Math.round(1000 * ((x - goalX) * (x - goalX) + (y - goalY) * (y - goalY)));
  };
  let steps = 0;
  let runs = 0;
  for (; runs < RUNS && steps < WORK_LIMIT; runs++) {
    const isTried = new Uint8Array(grid.size);
    const line = new IntList();
    for (let cell = ends.start; !isGoal(cell); steps++) {
      isTried[cell] = 1;
      const ways: number[] = [];
      for (let sides = open[cell]; sides !== 0; sides &= sides - 1) {
        if (!isTried[grid.across(cell, firstSide(sides))]) ways.push(grid.across(cell, firstSide(sides)));
      }
      if (ways.length === 0) {
        cell = line.pop();
        continue;
      }
      line.push(cell);
      const isGuess = ways.length > 1 && random.below(3) === 0;
      cell = isGuess
        ? ways[random.below(ways.length)]
        : ways.reduce((best, way) => (remoteness(way) < remoteness(best) ? way : best));
    }
  }
  return Math.round(steps / runs);
}
