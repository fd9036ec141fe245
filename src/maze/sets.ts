/** Numbers in sets that can be joined: union-find. */
export class Sets {
  /** Minus its size marks the head of a set. */
  private parents: Int32Array;
  private count: number;

  constructor(count = 0) {
    this.parents = new Int32Array(count || 64).fill(-1);
    this.count = count;
  }

  /** A new member, in a set of its own that counts as this large. */
  add(size: number): number {
    const { parents } = this;
    if (this.count === parents.length) {
      this.parents = new Int32Array(2 * this.count);
      this.parents.set(parents);
    }
    this.parents[this.count] = -size;
    return this.count++;
  }

  sizes(): number[] {
    return Array.from(
      this.parents.subarray(0, this.count).filter((parent) => parent < 0),
      (parent) => -parent,
    );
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
