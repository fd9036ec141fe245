import type { Errand } from "../../jobs/reading/moving.js";
import type { Method } from "../../jobs/routes/algorithms.js";
import { describeTrip } from "../../jobs/routes/describe-trip.js";
import { solve } from "../../jobs/routes/solve.js";
import type { Trip } from "../../jobs/routes/trip.js";
import { walk } from "../../jobs/routes/walk.js";
import { cellAt, type DrawnMaze } from "../../map/drawn-maze.js";
import type { SolverName } from "../../maze/solvers/index.js";
import type { Story } from "../../maze/story.js";
import { Trace, TURN } from "../../maze/trace.js";
import { WALK_RULES } from "../../maze/walkers/index.js";
import { decided } from "../../read/judge/doubts.js";
import { parseAddress } from "../../sheet/address.js";
import type { Report } from "../task.js";
import { drawnOf, type MazeData } from "./maze-data.js";

export interface Travelled extends Pick<Trip, "status" | "steps" | "loopAt"> {
  readonly method: Method;
  readonly cells: Int32Array | null;
  readonly loopFrom?: number;
  readonly story?: Story;
  readonly events: Int32Array;
  /** The run went on after its recording was full. */
  readonly isCutShort: boolean;
  readonly summary: string;
  /** The cells that the summary names. */
  readonly named: readonly number[];
}

export interface TravelOrder {
  readonly data: MazeData;
  readonly methods: readonly Method[];
  readonly errand?: Errand;
  /** Leaves out turns on the spot, which only some walkers make, so that each event is one tick of a fair clock. */
  readonly isRace?: boolean;
}

export function tripBy(drawn: DrawnMaze, method: Method, record: boolean, errand?: Errand): Trip {
  decided(drawn);
  const rule = WALK_RULES.find((name) => name === method);
  return rule ? walk(drawn, { rule, record }) : solve(drawn, { ...errand, algorithm: method as SolverName, record });
}

export async function travel({ data, methods, errand, isRace }: TravelOrder, report: Report): Promise<Travelled[]> {
  const drawn = drawnOf(data);
  return methods.map((method, index) => {
    report("Finding the way", methods.length > 1 ? index / methods.length : undefined);
    const trip = tripBy(drawn, method, true, errand);
    const {
      status,
      steps,
      loopAt,
      start,
      end,
      blocked,
      course: { cells, loopFrom, story, recording },
    } = trip;
    const trace = recording?.trace ?? new Trace();
    const addresses = [start, end, ...(blocked?.wallsToRemove ?? []).slice(0, 12).flatMap((wall) => wall.split(":"))];
    // Only a maze that is not square shows them, and that has no floors.
    const named = drawn.floors ? [] : addresses.map((address) => cellAt(drawn.placed, parseAddress(address)));
    return {
      ...{ method, status, steps, loopAt, cells, loopFrom, story },
      events: isRace ? trace.view().filter((_, at) => trace.action(at) !== TURN) : trace.view(),
      isCutShort: trace.isCutShort,
      summary: describeTrip(trip),
      named: cells && loopAt !== null && !blocked ? [...named, cells[loopAt]] : named,
    };
  });
}
