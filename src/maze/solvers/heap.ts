import { doubled } from "../../basics/int-list.js";

/** Cells by priority, the least first. */
export class Heap {
  length = 0;
  private cells = new Int32Array(256);
  private priorities = new Float64Array(256);

  push(cell: number, priority: number): void {
    if (this.length === this.cells.length) {
      this.cells = doubled(this.cells);
      this.priorities = doubled(this.priorities);
    }
    const { cells, priorities } = this;
    let at = this.length++;
    for (let parent = (at - 1) >> 1; at > 0 && priorities[parent] > priority; parent = (at - 1) >> 1) {
      cells[at] = cells[parent];
      priorities[at] = priorities[parent];
      at = parent;
    }
    cells[at] = cell;
    priorities[at] = priority;
  }

  pop(): number {
    const { cells, priorities } = this;
    const least = cells[0];
    const last = --this.length;
    const priority = priorities[last];
    let at = 0;
    for (let child = 1; child < last; child = 2 * at + 1) {
      // Which child is less cannot be foreseen, so it is added and not branched on. The last item is still in place.
      child += Number(priorities[child + 1] < priorities[child]);
      if (priorities[child] >= priority) break;
      cells[at] = cells[child];
      priorities[at] = priorities[child];
      at = child;
    }
    cells[at] = cells[last];
    priorities[at] = priority;
    return least;
  }
}
