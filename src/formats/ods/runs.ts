// Columns, rows and cells are stored as runs: one element, and how often it repeats.

import { SHEET_COLUMNS, SHEET_ROWS } from "../../sheet/address.js";
import { Element } from "../zipped/xml.js";

export interface Axis {
  readonly names: readonly string[];
  /** The attribute that holds a run's length. */
  readonly repeats: string;
  readonly most: number;
  /** What stands where a table has ended. */
  blank(): Element;
}

export interface Run {
  readonly element: Element;
  readonly first: number;
  readonly count: number;
}

const blankCell = (): Element => new Element("table-cell", {}, [], "table:");

export const CELLS: Axis = {
  names: ["table-cell", "covered-table-cell"],
  repeats: "table:number-columns-repeated",
  most: SHEET_COLUMNS,
  blank: blankCell,
};
export const COLUMNS: Axis = {
  ...CELLS,
  names: ["table-column"],
  blank: () => new Element("table-column", {}, [], "table:"),
};
export const ROWS: Axis = {
  names: ["table-row"],
  repeats: "table:number-rows-repeated",
  most: SHEET_ROWS,
  blank: () => new Element("table-row", {}, [blankCell()], "table:"),
};

/** Outlines and repeated headings wrap their rows or columns. */
const GROUP = /^table-(header-)?(row|column)(s|-group)$/;

function lengthOf({ attributes }: Element, { repeats }: Axis): number {
  return Math.max(1, Math.floor(Number(attributes[repeats])) || 1);
}

/** Those past the edge of a sheet are left out. */
export function runsIn(parent: Element, axis: Axis): Run[] {
  const runs: Run[] = [];
  let first = 0;
  const gather = (group: Element): void => {
    for (const element of group.children()) {
      if (axis.names.includes(element.name) && first < axis.most) {
        const count = Math.min(lengthOf(element, axis), axis.most - first);
        runs.push({ element, first, count });
        first += count;
      } else if (GROUP.test(element.name)) {
        gather(element);
      }
    }
  };
  gather(parent);
  return runs;
}

/** A change to some of the columns, rows or cells of a parent. */
export interface RunEdit {
  /** In rising order. A run is split before each of these, and the parent is made long enough to reach the last. */
  readonly cuts: readonly number[];
  /** It is given a piece without its length, and gives the same object back to leave it as it is. */
  edit(piece: Element, first: number): Element;
}

/** The places of the cuts that set each of `first` to `last` apart. */
export function cutsAround(first: number, last: number): number[] {
  return Array.from({ length: last + 2 - first }, (_, at) => first + at);
}

/** Makes edited copies. Pieces that are written alike are one object, so that neighbours can join in a run again. */
export class RunEditor {
  private readonly byText = new Map<string, Element>();
  private readonly singles = new WeakMap<Element, Element>();

  /** The parent itself if nothing changes. */
  edited(parent: Element, axis: Axis, { cuts, edit }: RunEdit): Element {
    const runs = runsIn(parent, axis);
    const lastRun = runs.at(-1);
    let first = 0;
    let nextCut = 0;
    let runsLeft = runs.length;
    let hasChanged = false;
    const addPieces = (pieces: Piece[], run: Element, count: number): void => {
      const single = this.single(run, axis);
      for (const end = first + count; first < end; ) {
        while (cuts[nextCut] <= first) nextCut++;
        const length = Math.min(end, cuts[nextCut] ?? end) - first;
        const changed = edit(single, first);
        hasChanged ||= changed !== single;
        join(pieces, changed === single ? single : this.single(changed, axis), length);
        first += length;
      }
    };
    const pad = (pieces: Piece[]): void => {
      const missing = (cuts.at(-1) ?? 0) - (lastRun ? lastRun.first + lastRun.count : 0);
      if (missing > 0) addPieces(pieces, axis.blank(), missing);
    };
    const editGroup = (group: Element): Element => {
      const pieces: Piece[] = [];
      for (const node of group.nodes) {
        if (node instanceof Element && axis.names.includes(node.name) && runsLeft > 0) {
          addPieces(pieces, node, lengthOf(node, axis));
          if (--runsLeft === 0) pad(pieces);
        } else {
          pieces.push({ node: node instanceof Element && GROUP.test(node.name) ? editGroup(node) : node, count: 0 });
        }
      }
      if (group === parent && !lastRun) pad(pieces);
      const written = ({ node, count }: Piece): Element | string =>
        count > 1 ? (node as Element).with({ [axis.repeats]: count }) : node;
      return group.with({}, pieces.map(written));
    };
    const copy = editGroup(parent);
    return hasChanged ? copy : parent;
  }

  private single(run: Element, axis: Axis): Element {
    let single = this.singles.get(run);
    if (single) return single;
    single = run.with({ [axis.repeats]: undefined });
    // To write out each row only to compare it would take as long again as saving.
    if (axis !== ROWS && isRepeatable(single)) {
      const text = single.toXml();
      single = this.byText.get(text) ?? single;
      this.byText.set(text, single);
    }
    this.singles.set(run, single);
    return single;
  }
}

/** A count of 0 is for a node that is no run. */
interface Piece {
  readonly node: Element | string;
  count: number;
}

function join(pieces: Piece[], node: Element, count: number): void {
  const last = pieces.at(-1);
  if (last?.node === node) last.count += count;
  else pieces.push({ node, count });
}

/** Spreadsheet programs repeat no formula, merged cell, note or drawing. */
function isRepeatable(cell: Element): boolean {
  const isPlain = !Object.keys(cell.attributes).some((name) => /formula|spanned/.test(name));
  return isPlain && cell.children().every(({ name }) => name === "p");
}
