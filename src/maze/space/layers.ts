import { MazesheetError } from "../../basics/errors.js";
import { grouped } from "../../basics/words.js";
import { MAX_STATES } from "./space.js";

/** Gives a layer of states to each memory as it first occurs, so that those which never do cost nothing. */
export class Layers {
  /** By layer. */
  readonly memories: bigint[] = [];
  /** How many states there can come to be. */
  readonly states: number;
  private readonly layers = new Map<bigint, number>();
  private readonly most: number;
  private readonly advice: string;

  /** There are at most `possible` memories. `advice` is for when there are too many. */
  constructor(cells: number, possible: number, advice: string) {
    this.most = Math.min(possible, Math.floor(MAX_STATES / Math.max(cells, LEAST_LAYER)));
    this.states = this.most * cells;
    this.advice = advice;
  }

  of(memory: bigint): number {
    let layer = this.layers.get(memory);
    if (layer !== undefined) return layer;
    if (this.memories.length === this.most) {
      throw new MazesheetError(
        "too-large",
        `That would pass the limit of ${grouped(MAX_STATES)} states. ${this.advice}`,
      );
    }
    layer = this.memories.push(memory) - 1;
    this.layers.set(memory, layer);
    return layer;
  }
}

/** A layer's own upkeep is about that of this many states. */
const LEAST_LAYER = 200;
