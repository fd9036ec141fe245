import { MazesheetError } from "../../basics/errors.js";
import { grouped } from "../../basics/words.js";
import { FLOOR, type Maze } from "../maze.js";
import type { Emit, Space } from "./space.js";
import { JUMP } from "./space.js";

/** Each takes twelve bytes. */
const MOST_MOVES = 100_000_000;

/** A space of one layer with every move turned round, so that one search from a goal serves all starts. */
export function reversed(space: Space, { kinds }: Maze): Space {
  const { cells } = space;
  let from = 0;
  const eachMove = (emit: Emit): void => {
    for (from = 0; from < cells; from++) if (kinds[from] === FLOOR) space.moves(from, emit);
  };
  // The moves into a cell will be those from `firsts[cell]` up to `firsts[cell + 1]`. Each list is filled from its end.
  const firsts = new Int32Array(cells + 1);
  let count = 0;
  eachMove((next) => {
    firsts[next]++;
    if (++count > MOST_MOVES)
      throw new MazesheetError(
        "too-large",
        `That would pass the limit of ${grouped(MOST_MOVES)} moves. Use a smaller map.`,
      );
  });
  for (let cell = 1; cell <= cells; cell++) firsts[cell] += firsts[cell - 1];
  const sources = new Int32Array(count);
  const costs = new Float64Array(count);
  eachMove((next, cost) => {
    const move = --firsts[next];
    sources[move] = from;
    costs[move] = cost;
  });
  return {
    cells,
    states: cells,
    isEven: space.isEven,
    enter: (cell) => cell,
    moves(cell, emit) {
      for (let move = firsts[cell]; move < firsts[cell + 1]; move++) emit(sources[move], costs[move], JUMP);
    },
  };
}
