import { MazesheetError } from "../basics/errors.js";
import { withHidden } from "../basics/fields.js";
import type { Kind } from "../basics/kinds.js";
import { isObject, taken } from "../basics/kinds.js";
import { grouped } from "../basics/words.js";
import type { GeneratedMaze } from "../jobs/generate/generate.js";
import type { Recording } from "../jobs/routes/run.js";
import type { Trip } from "../jobs/routes/trip.js";
import type { MazeGrid } from "../map/drawn-maze.js";
import { type Position, positionOf } from "../map/drawn-maze.js";
import { blockOfRoom } from "../maze/blocks.js";
import { BACK_UP, BUILD, CARVE, DIG, HELD, HOLD, MARK, MAX_EVENTS, NO_SIDE, TURN, VISIT } from "../maze/trace.js";
import { WALK_RULES } from "../maze/walkers/index.js";

/** One thing that an algorithm did. */
export interface Step {
  /**
   * - A generator will `carve` or `build` between `cell` and `to`, and `hold` and `release` cells on its stack or list.
   * - A search will `queue` a cell on its frontier and later `explore` it. Then it gives each cell of the `route`.
   * - A walker will `move` into a cell, or `turn` in it.
   */
  readonly type: "carve" | "build" | "hold" | "release" | "queue" | "explore" | "route" | "move" | "turn";
  readonly cell: Position;
  /** For `carve` and `build`: a neighbour. In a maze of blocks, it is this cell that becomes floor or wall. */
  readonly to?: Position;
  /** For a walker: the side that it faces, as numbered by `cellAt`. */
  readonly side?: number;
}

type Recorder = () => Recording | undefined;

/** @internal Recording every run would slow it, so a run is made again when its steps are asked for. */
export function keepRecorder(holder: Trip | MazeGrid, recorder: Recorder): void {
  withHidden(holder, { recorder });
}

/** A maze's is on its grid, which a spread of that maze shares. */
const RECORDED: Kind<Recorder> = {
  wanted: "what generate, solve or walk gave, and no copy of it",
  take(given) {
    const holder = isObject(given) && isObject(given.grid) ? given.grid : given;
    return isObject(holder) ? (holder.recorder as Recorder | undefined) : undefined;
  },
};

/** What the algorithm did, in order, to make a generated maze or a trip. */
export function stepsOf(result: GeneratedMaze | Trip): IterableIterator<Step> {
  const recording = taken("The argument", result, RECORDED)() as Recording;
  if (!recording.trace.isCutShort) return eventsOf(recording);
  throw new MazesheetError(
    "too-large",
    `That run has more than the limit of ${grouped(MAX_EVENTS)} steps. Use a smaller maze.`,
  );
}

function* eventsOf({ algorithm, before: { grid }, trace, blocks }: Recording): Generator<Step, void> {
  const isWalk = WALK_RULES.some((rule) => rule === algorithm);
  const at = (cell: number): Position =>
    blocks ? positionOf(blocks.grid, blockOfRoom(grid, cell)) : positionOf(grid, cell);
  for (let index = 0; index < trace.length; index++) {
    const action = trace.action(index);
    const side = trace.side(index);
    const cell = at(trace.cell(index));
    if (action === CARVE || action === DIG || action === BUILD) {
      const to = at(grid.across(trace.cell(index), side));
      const type = action === BUILD ? "build" : "carve";
      const between: Position = [(cell[0] + to[0]) / 2, (cell[1] + to[1]) / 2];
      yield { type, cell, to: blocks ? between : to };
      if (blocks && action !== BUILD) yield { type, cell: between, to };
      if (action === DIG) yield { type: "hold", cell: to };
    } else if (action === HOLD || action === BACK_UP) {
      yield { type: action === HOLD ? "hold" : "release", cell };
    } else if (action === MARK) {
      if (side === 0 || side === HELD) yield { type: side === 0 ? "explore" : "queue", cell };
    } else if (action === VISIT || action === TURN) {
      yield { type: !isWalk ? "route" : action === TURN ? "turn" : "move", cell, ...(side !== NO_SIDE && { side }) };
    }
  }
}
