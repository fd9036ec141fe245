/** The most states that one search may have to remember. */
export const MAX_STATES = 50_000_000;

/** A move goes one of this many ways. The first are a cell's sides, which on a square grid are 0 to 3. */
export const WAYS = 16;
/** This way, and the next three, go between that side and the next one clockwise. */
export const DIAGONAL = 4;
/** This way, and the next seven, are a knight's: two for each side that its long leg may point to. */
export const KNIGHT = 8;
/** In place of a way, for a move that has no heading, as through a portal. */
export const JUMP = -1;

/** Any one of these cells will do. */
export type Place = readonly number[];

export type Emit = (next: number, cost: number, way: number) => void;

/**
 * All that a search knows of a map. A state is a cell in one layer, `layer * cells + cell`, and there is one layer
 * until a rule has something to remember.
 */
export interface Space {
  readonly cells: number;
  readonly states: number;
  /** Every move costs 1. */
  readonly isEven: boolean;
  /** It gives A* its estimate. Absent where a move may jump anywhere. */
  readonly leastCost?: LeastCost;
  /** The state of someone who is set down on a cell. */
  enter(cell: number): number;
  /** `emit` must not ask for moves in its turn. `from` is the state before, for a space that never turns back. */
  moves(state: number, emit: Emit, from?: number): void;
  /** Each step of a move that takes several, the last included. */
  stepsOf?(state: number, way: number): number[];
  /** Whether a diagonal move could still be made if some more cells were walls. */
  allowsDiagonal?(cell: number, way: number, isWall: (cell: number) => boolean): boolean;
}

/** The least that it can cost to get one cell farther. */
export interface LeastCost {
  /** Along a row or a column. */
  readonly straight: number;
  /** Along both at once. */
  readonly diagonal: number;
}

/** What a search needs to know of a rule of the map. */
export interface SpaceRule {
  /** What a message calls it: "one-way arrows". */
  readonly words: string;
  /** The space of those who obey it. */
  wrap(inner: Space): Space;
  /** Some move costs more or less than 1. */
  readonly isUneven?: boolean;
  /** It has layers, so one leg of a route bears on the next. */
  readonly hasMemory?: boolean;
  /** It changes what routes cost, but not where they can go. */
  readonly keepsReach?: boolean;
  /** There may be no way back along a move. */
  readonly isOneWay?: boolean;
  /** By itself, it makes the moves that a jump point search makes. */
  readonly suitsJumpPoints?: boolean;
}

/** What a rule makes of one move of the space within. It passes on to `emit` those that it allows. */
type MoveFilter = (state: number, next: number, cost: number, way: number, emit: Emit) => void;

/** `moves` for a rule that judges one move at a time. It makes no closure for each state, which would halve the speed. */
export function filtered(inner: Space, filter: MoveFilter): Space["moves"] {
  let from = 0;
  let outer: Emit;
  const each: Emit = (next, cost, way) => filter(from, next, cost, way, outer);
  return (state, emit) => {
    from = state;
    outer = emit;
    inner.moves(state, each);
  };
}

/** A space of one layer, in which every move costs 1. */
export function flatSpace(cells: number, leastCost: LeastCost, moves: Space["moves"]): Space {
  return { cells, states: cells, isEven: true, leastCost, enter: (cell) => cell, moves };
}
