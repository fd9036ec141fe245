import { Layers } from "./layers.js";
import { DIAGONAL, type Emit, KNIGHT, type MapRule } from "./space.js";

/** Doors that are shut until one of the keys has been entered. */
export interface Lock {
  readonly doors: readonly number[];
  readonly keys: readonly number[];
}

/** A layer for each set of keys held. With `columns`, a shut door also bars the diagonals beside it, as a wall does. */
export function doors(locks: readonly Lock[], columns?: number): MapRule {
  return (inner) => {
    const { cells } = inner;
    const advice = `A state is one of the map's cells with one set of keys. Use fewer keys, or a smaller map.`;
    const layers = new Layers(cells, 2 ** locks.length, advice);
    const isSpecial = new Uint8Array(cells);
    const [needs, gives] = (["doors", "keys"] as const).map((part) => {
      const sets = new Map<number, bigint>();
      for (const [index, lock] of locks.entries()) {
        for (const cell of lock[part]) {
          isSpecial[cell] = 1;
          sets.set(cell, (sets.get(cell) ?? 0n) | (1n << BigInt(index)));
        }
      }
      return sets;
    });
    const isShut = (layer: number, cell: number): boolean =>
      isSpecial[cell] === 1 && ((needs.get(cell) ?? 0n) & ~layers.memories[layer]) !== 0n;
    const entered = (held: bigint, cell: number): number => layers.of(held | (gives.get(cell) ?? 0n)) * cells + cell;
    const offsets = columns ? [-columns, 1, columns, -1] : undefined;

    let [layer, from] = [0, 0];
    let outer: Emit;
    const each: Emit = (next, cost, way) => {
      const isDiagonal = offsets !== undefined && way >= DIAGONAL && way < KNIGHT;
      if (isDiagonal && (isShut(layer, from + offsets[way & 3]) || isShut(layer, from + offsets[(way + 1) & 3])))
        return;
      if (isSpecial[next] === 0) outer(layer * cells + next, cost, way);
      else if (!isShut(layer, next)) outer(entered(layers.memories[layer], next), cost, way);
    };
    return {
      ...inner,
      states: layers.states,
      enter: (cell) => entered(0n, cell),
      moves(state, emit) {
        layer = (state / cells) | 0;
        from = state - layer * cells;
        outer = emit;
        inner.moves(from, each);
      },
    };
  };
}
