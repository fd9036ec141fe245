import { IntList } from "../../basics/int-list.js";
import { type Emit, JUMP, KNIGHT, type Space } from "../space/space.js";

export interface Route {
  /** Every cell entered, the start first. */
  readonly cells: Int32Array;
  readonly cost: number;
  /** The steps that land from a jump. */
  readonly jumps: readonly number[];
}

export function plainRoute(cells: Int32Array): Route {
  return { cells, cost: cells.length - 1, jumps: [] };
}

/** The route through some states of a space. `steps` and `costs` say when each of them is reached. */
export function routeThrough(space: Space, states: Int32Array): Route & { steps: Int32Array; costs: Float64Array } {
  const cells = new IntList();
  const steps = new Int32Array(states.length);
  const costs = new Float64Array(states.length);
  const jumps: number[] = [];
  let total = 0;
  let at = 0;
  let least = 0;
  let taken = JUMP;
  const consider: Emit = (next, cost, way) => {
    if (next === states[at] && cost < least) {
      least = cost;
      taken = way;
    }
  };
  cells.push(states[0] % space.cells);
  for (at = 1; at < states.length; at++) {
    least = Number.POSITIVE_INFINITY;
    space.moves(states[at - 1], consider);
    total += least;
    for (const cell of (taken !== JUMP && space.stepsOf?.(states[at - 1], taken)) || [states[at] % space.cells]) {
      if (taken === JUMP || taken >= KNIGHT) jumps.push(cells.length);
      cells.push(cell);
    }
    steps[at] = cells.length - 1;
    costs[at] = total;
  }
  return { cells: cells.view(), cost: total, jumps, steps, costs };
}

/** Legs, each of which begins where the last one ends, as one route. */
export function joined(legs: readonly Route[]): Route {
  if (legs.length === 1) return legs[0];
  const cells = new Int32Array(legs.reduce((count, leg) => count + leg.cells.length - 1, 1));
  let step = 0;
  const jumps = legs.flatMap((leg) => {
    const before = step;
    cells.set(leg.cells, before);
    step += leg.cells.length - 1;
    return leg.jumps.map((jump) => before + jump);
  });
  return { cells, cost: legs.reduce((sum, { cost }) => sum + cost, 0), jumps };
}
