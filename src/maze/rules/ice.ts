import { type Emit, JUMP, type MapRule } from "./space.js";

const STUCK = -1;

/** Whoever steps onto ice goes on the same way for as long as they can. A whole slide is one move, so it passes any end. */
export function ice(isIce: Uint8Array): MapRule {
  return (inner) => {
    const { cells } = inner;
    let [wanted, found, price] = [0, STUCK, 0];
    const pick: Emit = (next, cost, way) => {
      if (way !== wanted) return;
      found = next;
      price = cost;
    };
    /** Where one step leads. It leaves its cost in `price`. */
    const step = (state: number, way: number): number => {
      wanted = way;
      found = STUCK;
      inner.moves(state, pick);
      return found;
    };
    const slide = (state: number, way: number): number => (isIce[state % cells] ? step(state, way) : STUCK);
    const firsts: number[] = [];
    const gather: Emit = (next, cost, way) => void firsts.push(next, cost, way);
    return {
      ...inner,
      isEven: false,
      moves(state, emit) {
        firsts.length = 0;
        inner.moves(state, gather);
        for (let index = 0; index < firsts.length; index += 3) {
          let rest = firsts[index];
          let cost = firsts[index + 1];
          const way = firsts[index + 2];
          for (let next = way === JUMP ? STUCK : slide(rest, way); next !== STUCK; next = slide(rest, way)) {
            rest = next;
            cost += price;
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
  };
}
