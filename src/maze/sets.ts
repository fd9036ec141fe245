/** Numbers in sets that can be joined: union-find. */
export class Sets {
  private readonly parents: Int32Array;

  constructor(count: number) {
    // Minus its size marks the head of a set.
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
