import { doubled } from "../basics/int-list.js";

/** Numbers in sets that can be joined: union-find. */
export class Sets {
  /** Minus its size marks the head of a set. */
  protected parents: Int32Array;

  constructor(count: number) {
    this.parents = new Int32Array(count).fill(-1);
  }

  headOf(member: number): number {
    const { parents } = this;
    let at = member;
    while (parents[at] >= 0) {
      const parent = parents[at];
      if (parents[parent] >= 0) parents[at] = parents[parent];
      at = parent;
    }
    return at;
  }

  /** False when the two were in one set already. */
  join(a: number, b: number): boolean {
    const { parents } = this;
    const first = this.headOf(a);
    const second = this.headOf(b);
    if (first === second) return false;
    const larger = parents[first] <= parents[second] ? first : second;
    const smaller = first + second - larger;
    parents[larger] += parents[smaller];
    parents[smaller] = larger;
    return true;
  }
}

/** The same, where the members are not known beforehand. */
export class GrowingSets extends Sets {
  private count = 0;

  constructor() {
    super(64);
  }

  /** A new member, in a set of its own that counts as this large. */
  add(size: number): number {
    if (this.count === this.parents.length) this.parents = doubled(this.parents);
    this.parents[this.count] = -size;
    return this.count++;
  }

  sizes(): number[] {
    return Array.from(
      this.parents.subarray(0, this.count).filter((parent) => parent < 0),
      (parent) => -parent,
    );
  }
}
