import { MazesheetError } from "../../basics/errors.js";
import { numberFrom } from "../../basics/kinds.js";
import type { OptionTable } from "../../basics/options.js";
import { counted } from "../../basics/words.js";
import type { Grid } from "../../maze/grid.js";
import type { Route } from "../../maze/solvers/route.js";
import { Layers } from "../../maze/space/layers.js";
import type { Emit, Space } from "../../maze/space/space.js";
import { JUMP, KNIGHT } from "../../maze/space/space.js";
import type { MapRule } from "./rule.js";

const OPTIONS = {
  turnCost: {
    kind: numberFrom(0, 1e9),
    placeholder: "cost",
    label: "Cost of a quarter turn",
    help: "each quarter turn adds this to the cost; the first heading is free",
  },
} as const satisfies OptionTable;

/** Headings are eighths of a full turn, clockwise from the north. One more stands for none, at the start or after a jump. */
const HEADINGS = 8;
const NO_HEADING = HEADINGS;
/** By the way of a move: the four sides, and then the four corners. */
const HEADING_OF_WAY = [0, 2, 4, 6, 1, 3, 5, 7];

export const TURNS: MapRule<typeof OPTIONS> = {
  options: OPTIONS,
  apply({ turnCost }, map) {
    if (turnCost === undefined) return undefined;
    map.needSquares("Quarter turns", "weave");
    // Free turns are still counted, but no search need remember a heading for them.
    const isPriced = turnCost > 0;
    return {
      words: "the cost of turns",
      isUneven: isPriced,
      hasMemory: isPriced,
      keepsReach: true,
      wrap: (inner) => (isPriced ? withHeadings(inner, turnCost) : inner),
      report(route) {
        const turns = turnsOn(map.maze.grid, route);
        return { facts: { turns }, sentence: `It makes ${counted(turns, "quarter turn")}.` };
      },
    };
  },
};

/** A half turn is two, and the turn into a diagonal is a half. */
function quarterTurns(from: number, to: number): number {
  if (from === NO_HEADING || to === NO_HEADING) return 0;
  const eighths = Math.abs(from - to);
  return Math.min(eighths, HEADINGS - eighths) / 2;
}

/** A layer for each heading in each layer of the space within. */
function withHeadings(inner: Space, turnCost: number): Space {
  const { cells, stepsOf } = inner;
  const advice = "A state is one of the map's cells with one heading. Use a smaller map, or no cost for turns.";
  const layers = new Layers(cells, (inner.states / cells) * (HEADINGS + 1), advice);
  // A memory is a layer of the space within and a heading. These two save converting it at every move.
  const layerByMemory: number[] = [];
  const memoryByLayer: number[] = [];
  const stateOf = (innerState: number, heading: number): number => {
    const innerLayer = (innerState / cells) | 0;
    const memory = innerLayer * (HEADINGS + 1) + heading;
    layerByMemory[memory] ??= layers.of(BigInt(memory));
    memoryByLayer[layerByMemory[memory]] = memory;
    return innerState + (layerByMemory[memory] - innerLayer) * cells;
  };
  const memoryAt = (state: number): number => memoryByLayer[(state / cells) | 0];
  const innerStateOf = (state: number): number => ((memoryAt(state) / (HEADINGS + 1)) | 0) * cells + (state % cells);

  // The state whose moves are being listed. A closure for each state would halve the speed.
  let facing = NO_HEADING;
  let outer: Emit;
  const each: Emit = (next, cost, way) => {
    if (way >= KNIGHT)
      throw new MazesheetError("bad-option", "A knight has no heading, so its turns cannot have a cost.");
    const heading = way === JUMP ? NO_HEADING : HEADING_OF_WAY[way];
    outer(stateOf(next, heading), cost + turnCost * quarterTurns(facing, heading), way);
  };
  return {
    ...inner,
    states: layers.states,
    enter: (cell) => stateOf(inner.enter(cell), NO_HEADING),
    moves(state, emit) {
      facing = memoryAt(state) % (HEADINGS + 1);
      outer = emit;
      inner.moves(innerStateOf(state), each);
    },
    stepsOf: stepsOf && ((state, way) => stepsOf(innerStateOf(state), way)),
  };
}

function turnsOn(grid: Grid, { cells, jumps }: Pick<Route, "cells" | "jumps">): number {
  const isJump = new Set(jumps);
  let facing = NO_HEADING;
  let turns = 0;
  for (let step = 1; step < cells.length; step++) {
    const across = grid.columnOf(cells[step]) - grid.columnOf(cells[step - 1]);
    const up = grid.rowOf(cells[step - 1]) - grid.rowOf(cells[step]);
    const eighths = Math.round(Math.atan2(across, up) / (Math.PI / 4));
    const heading = isJump.has(step) ? NO_HEADING : (eighths + HEADINGS) % HEADINGS;
    turns += quarterTurns(facing, heading);
    facing = heading;
  }
  return turns;
}
