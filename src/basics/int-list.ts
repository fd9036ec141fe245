/** A growing list of 32-bit integers: a stack, a queue or a path of millions of cells, at four bytes each. */
export class IntList {
  private items: Int32Array;
  length: number;

  constructor(items?: Int32Array) {
    this.items = items?.length ? items : new Int32Array(256);
    this.length = items?.length ?? 0;
  }

  push(item: number): void {
    if (this.length === this.items.length) this.items = doubled(this.items);
    this.items[this.length++] = item;
  }

  pop(): number {
    return this.items[--this.length];
  }

  /** Removes an item, and puts the last in its place. */
  takeAt(index: number): number {
    const item = this.items[index];
    this.items[index] = this.pop();
    return item;
  }

  get(index: number): number {
    return this.items[index];
  }

  set(index: number, item: number): void {
    this.items[index] = item;
  }

  /** A view of the items, good until the next push. */
  view(): Int32Array {
    return this.items.subarray(0, this.length);
  }
}

/** A copy with room for as many again. */
export function doubled<Items extends Int32Array | Float64Array>(items: Items): Items {
  const larger = new (items.constructor as new (length: number) => Items)(2 * items.length);
  larger.set(items);
  return larger;
}
