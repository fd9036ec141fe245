import { TEXTS } from "../../basics/kinds.js";
import { byGiving } from "../../basics/notes.js";
import type { OptionTable } from "../../basics/options.js";
import { isGiven } from "../../basics/options.js";
import type { Emit, Space } from "../../maze/space/space.js";
import { JUMP } from "../../maze/space/space.js";
import type { Decoration } from "./applied.js";
import { lineAround, says } from "./applied.js";
import type { MapRule } from "./rule.js";

const OPTIONS = {
  ice: { kind: TEXTS, placeholder: "look", repeats: true, help: "whoever steps onto it slides on" },
} as const satisfies OptionTable;

/** In place of a state, where a slide can go no farther. */
const STUCK = -1;
/** The glints are in the corners, where a route does not cover them. */
const DECORATION: Decoration = {
  fill: 0xd3f1f8,
  glyphs: [
    {
      pathAt: (centre) =>
        lineAround(centre, [-0.38, -0.22], [-0.22, -0.38]) + lineAround(centre, [0.22, 0.38], [0.38, 0.22]),
      stroke: 0x4fb3c9,
      width: 0.05,
    },
  ],
};

export const ICE: MapRule<typeof OPTIONS> = {
  options: OPTIONS,
  looksNamed: ({ ice = [] }) => [ice].flat(),
  sign: { words: "Patches of ice", remedy: byGiving("slide on them", "ice"), is: says(/^ice$|❄|🧊/iu) },
  apply({ ice = [] }, map) {
    if (!isGiven(ice)) return undefined;
    const isIce = new Uint8Array(map.maze.grid.size);
    for (const look of [ice].flat()) for (const cell of map.cellsOf(look, "ice")) isIce[cell] = 1;
    return {
      words: "ice",
      isUneven: true,
      isOneWay: true,
      wrap: (inner) => withSlides(inner, isIce),
      decorationAt: (cell) => (isIce[cell] ? DECORATION : undefined),
      blame: ({ last, canStopAt }) =>
        canStopAt(last) ? undefined : `One can slide over ${map.addressOf(last)}, but nothing stops the slide there.`,
    };
  },
};

/** Whoever steps onto ice goes on the same way for as long as they can. A whole slide is one move, so it passes any end. */
function withSlides(inner: Space, isIce: Uint8Array): Space {
  const { cells } = inner;
  // The step that was last looked up. A closure for each step would halve the speed.
  let wantedWay = 0;
  let found = STUCK;
  let stepCost = 0;
  const pick: Emit = (next, cost, way) => {
    if (way !== wantedWay) return;
    found = next;
    stepCost = cost;
  };
  /** Where one step leads. It leaves its cost in `stepCost`. */
  const step = (state: number, way: number): number => {
    wantedWay = way;
    found = STUCK;
    inner.moves(state, pick);
    return found;
  };
  const slide = (state: number, way: number): number => (isIce[state % cells] ? step(state, way) : STUCK);
  /** The state, cost and way of each first step, in one flat list. */
  const firstSteps: number[] = [];
  const gather: Emit = (next, cost, way) => void firstSteps.push(next, cost, way);
  return {
    ...inner,
    moves(state, emit) {
      firstSteps.length = 0;
      inner.moves(state, gather);
      for (let index = 0; index < firstSteps.length; index += 3) {
        let rest = firstSteps[index];
        let cost = firstSteps[index + 1];
        const way = firstSteps[index + 2];
        for (let next = way === JUMP ? STUCK : slide(rest, way); next !== STUCK; next = slide(rest, way)) {
          rest = next;
          cost += stepCost;
        }
        emit(rest, cost, way);
      }
    },
    stepsOf(state, way) {
      const passed: number[] = [];
      for (let next = step(state, way); next !== STUCK; next = slide(next, way)) passed.push(next % cells);
      return passed;
    },
  };
}
