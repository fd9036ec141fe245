// The texts and numbers on a map that name its places.

import { isOneSlipApart } from "../basics/words.js";
import { BLOCK } from "../maze/maze.js";
import { tryAddress } from "../sheet/address.js";
import type { CellValue } from "../sheet/style.js";
import { eachCell, isArrayMap, type Mapped } from "./map-cells.js";
import type { ReadingFacts } from "./source.js";

export interface Label {
  readonly name: string;
  readonly cells: readonly number[];
}

/** A value is how walls are drawn, and no label, if more walls hold it than this. */
const MOST_WALLS = 8;
/** It must also be on more than this share of the walls. */
const MOST_OF_THE_WALLS = 0.25;
/** A longer text is a note and no name, and looking for its slips would take time as the square of its length. */
const LONGEST_GUESSED = 40;

export const labelKey = (value: CellValue): string =>
  String(value).normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();

/** The same for F-15, F 15 and F15. A separator between two digits stays, or A-1-12 would be A-11-2. */
function unseparated(value: CellValue): string {
  return labelKey(value).replace(/(?<=\p{L})[-_ ./–]+(?=\d)|(?<=\d)[-_ ./–]+(?=\p{L})/gu, "");
}

/** The same for F-15 and G-2, but not for Bay 3. Undefined for a name with no digit. */
export function patternOf(name: string): string | undefined {
  const pattern = unseparated(name).replace(/(?<!\p{L})\p{L}{1,2}(?!\p{L})/gu, "a");
  return /\d/.test(pattern) ? pattern.replace(/\d+/g, "9") : undefined;
}

/** A text, and each that is one letter shorter. Two texts that are one slip apart always share one of these. */
function shortenings(key: string): string[] {
  return key.length > LONGEST_GUESSED ? [] : [key, ...Array.from(key, (_, at) => key.slice(0, at) + key.slice(at + 1))];
}

function groupedBy(labels: readonly Label[], keysOf: (label: Label) => string[]): Map<string, Label[]> {
  const groups = new Map<string, Label[]>();
  for (const label of labels)
    for (const key of keysOf(label)) if (!groups.get(key)?.push(label)) groups.set(key, [label]);
  return groups;
}

const ADDRESS_LABELS = new WeakMap<readonly CellValue[], ReadingFacts["addressLabels"]>();

/** Whether some of a sheet's values could be taken for addresses. Each reading of the sheet asks, so it is remembered. */
export function addressLabelsIn(values: readonly CellValue[]): ReadingFacts["addressLabels"] {
  if (!ADDRESS_LABELS.has(values)) {
    const texts = values.filter((value) => typeof value === "string");
    // Nobody writes an address as A01, so where racks are labelled so, A10 is a rack too.
    const isPadded = texts.some((text) => /^[a-z]{1,3}0\d+$/i.test(text));
    ADDRESS_LABELS.set(values, isPadded ? "padded" : texts.some(resemblesAddress) ? "alike" : undefined);
  }
  return ADDRESS_LABELS.get(values);
}

/** Whether a text is an address, or would be but for a separator, as F-15 is. */
export function resemblesAddress(text: string): boolean {
  return tryAddress(unseparated(text)) !== undefined;
}

/** Each look-up takes the same short time however many labels there are, since a list may have thousands of slips. */
export class LabelIndex {
  /** In reading order. */
  readonly all: readonly Label[];
  /** In an array, a label is found only as it is spelled. */
  private readonly keyOf: (value: CellValue) => string;
  private readonly byKey: ReadonlyMap<string, Label>;
  private bySpelling?: Map<string, Label[]>;
  private byShortening?: Map<string, Label[]>;
  private patterns?: Set<string | undefined>;

  constructor(map: Mapped) {
    this.keyOf = isArrayMap(map) ? (value) => String(value).trim() : labelKey;
    const labels = new Map<string, { name: string; cells: number[] }>();
    eachCell(
      map,
      ({ value }) => value !== null,
      (cell, value) => {
        const label = labels.get(this.keyOf(value)) ?? { name: String(value).trim(), cells: [] };
        if (label.cells.push(cell) === 1) labels.set(this.keyOf(value), label);
      },
    );
    const { kinds } = map.placed.maze;
    const walls = kinds.reduce((sum, kind) => sum + Number(kind === BLOCK), 0);
    const most = Math.max(MOST_WALLS, MOST_OF_THE_WALLS * walls);
    const isPaint = ({ cells }: Label): boolean => cells.filter((cell) => kinds[cell] === BLOCK).length > most;
    this.byKey = new Map([...labels].filter(([, label]) => !isPaint(label)));
    this.all = [...this.byKey.values()];
  }

  /** The label with that text, or else the only one that differs from it by separators alone. */
  called(name: string): Label | undefined {
    const exact = this.byKey.get(this.keyOf(name));
    if (exact || this.keyOf !== labelKey) return exact;
    this.bySpelling ??= groupedBy(this.all, (label) => [unseparated(label.name)]);
    const alike = this.bySpelling.get(unseparated(name));
    return alike?.length === 1 ? alike[0] : undefined;
  }

  /** The labels that a name could be a slip for. */
  near(name: string): Label[] {
    this.byShortening ??= groupedBy(this.all, (label) => shortenings(labelKey(label.name)));
    const key = labelKey(name);
    const candidates = new Set(shortenings(key).flatMap((shorter) => this.byShortening?.get(shorter) ?? []));
    return [...candidates].filter((label) => isOneSlipApart(labelKey(label.name), key));
  }

  /** Whether a name that is no label looks as if it was meant for one. */
  resembles(name: string): boolean {
    this.patterns ??= new Set(this.all.flatMap((label) => patternOf(label.name) ?? []));
    return this.patterns.has(patternOf(name)) || this.near(name).length > 0;
  }
}
