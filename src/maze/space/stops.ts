import { Layers } from "./layers.js";
import type { Emit, Place, Space } from "./space.js";

/** A space that remembers the stops made. */
export interface Round extends Space {
  /** The set of stops made, as bits. */
  madeAt(state: number): bigint;
  /** The largest such set that any search has come to. */
  mostMade(): bigint;
}

const INNER_BITS = 32n;

/** For a route whose stops cannot be solved one leg at a time, as when it carries keys from each to the next. */
export function withStops(inner: Space, stops: readonly Place[], isInOrder: boolean): Round {
  const { cells } = inner;
  const possible = (inner.states / cells) * (isInOrder ? stops.length + 1 : 2 ** stops.length);
  const advice = "A state is one of the map's cells with one set of stops made and keys held. Use fewer stops.";
  // A memory is the stops made, above the layer of the space within.
  const layers = new Layers(cells, possible, advice);
  const innerLayers: number[] = [];
  const isStop = new Uint8Array(cells);
  const stopsAt = new Map<number, bigint>();
  for (const [index, place] of stops.entries()) {
    for (const cell of place) {
      isStop[cell] = 1;
      stopsAt.set(cell, (stopsAt.get(cell) ?? 0n) | (1n << BigInt(index)));
    }
  }
  const arrived = (before: bigint, innerState: number): number => {
    const cell = innerState % cells;
    const innerLayer = Math.floor(innerState / cells);
    const all = before | (stopsAt.get(cell) ?? 0n);
    // In order, only an unbroken run from the first counts.
    const made = isInOrder ? all & ~(all + 1n) : all;
    const layer = layers.of((made << INNER_BITS) | BigInt(innerLayer));
    innerLayers[layer] = innerLayer;
    return layer * cells + cell;
  };
  const innerOf = (state: number): number => innerLayers[(state / cells) | 0] * cells + (state % cells);
  const madeAt = (state: number): bigint => layers.memories[(state / cells) | 0] >> INNER_BITS;

  let base = 0;
  let innerBase = 0;
  let outer: Emit;
  const each: Emit = (next, cost, way) => {
    const cell = next - innerBase;
    outer(cell >= 0 && cell < cells && !isStop[cell] ? base + cell : arrived(madeAt(base), next), cost, way);
  };
  const { stepsOf } = inner;
  const countOf = (made: bigint): number => made.toString(2).replaceAll("0", "").length;
  return {
    ...inner,
    states: layers.states,
    enter: (cell) => arrived(0n, inner.enter(cell)),
    moves(state, emit) {
      base = state - (state % cells);
      innerBase = innerOf(base);
      outer = emit;
      inner.moves(innerBase + state - base, each);
    },
    stepsOf: stepsOf && ((state, way) => stepsOf(innerOf(state), way)),
    madeAt,
    mostMade: () =>
      layers.memories.map((memory) => memory >> INNER_BITS).reduce((a, b) => (countOf(b) > countOf(a) ? b : a)),
  };
}
