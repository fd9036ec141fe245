import { filtered, type MapRule } from "./space.js";

export interface Prices {
  /** What it costs to enter each cell. */
  readonly byCell: Float64Array;
  /** No price is lower. */
  readonly least: number;
}

/** A move costs its length times the price of the cell that it enters. */
export function prices({ byCell }: Prices): MapRule {
  return (inner) => ({
    ...inner,
    isEven: false,
    moves: filtered(inner, (_cell, next, length, way, emit) => emit(next, length * byCell[next], way)),
  });
}
