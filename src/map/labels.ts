// The texts and numbers on a map that name its places.

import { isOneSlipApart } from "../basics/words.js";
import { BLOCK, type Maze } from "../maze/maze.js";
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

/** For so few names, as a list's heading, to go through all the labels is quicker than to index them. */
const FEW_SLIPS = 8;
/** Fewer labels than this show no system of numbering. */
const LEAST_ROOMS = 3;

export function labelKey(value: CellValue): string {
  const text = String(value);
  // Most labels are plain ASCII with no space, and a plan may have tens of thousands.
  return (/^[!-~]*$/.test(text) ? text : text.normalize("NFKC").trim().replace(/\s+/g, " ")).toLowerCase();
}

/** The same for F-15, F 15 and F15. A separator between two digits stays, or A-1-12 would be A-11-2. */
function unseparated(value: CellValue): string {
  return labelKey(value).replace(/(?<=\p{L})[-_ ./–]+(?=\d)|(?<=\d)[-_ ./–]+(?=\p{L})/gu, "");
}

/** What comes before each separator of a name, the longest first: A-01 and A, for A-01-03. */
export function beginningsOf(name: string): string[] {
  const text = name.slice(0, LONGEST_GUESSED);
  return Array.from(text.matchAll(/(?<=[\p{L}\p{N}])[-_ ./–:]/gu), ({ index }) => text.slice(0, index)).reverse();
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
    // The same holds for rooms that are numbered by floor, from D101 up.
    const numbers = texts.flatMap((text) => /^[a-z]{1,3}(\d+)$/i.exec(text)?.[1] ?? []);
    const isByFloor = numbers.length >= LEAST_ROOMS && numbers.every(({ length }) => length >= 3);
    const isPadded = isByFloor || numbers.some((digits) => /^0./.test(digits));
    ADDRESS_LABELS.set(values, isPadded ? "padded" : texts.some(resemblesAddress) ? "alike" : undefined);
  }
  return ADDRESS_LABELS.get(values);
}

/** Whether a text is an address, or would be but for a separator, as F-15 is. */
export function resemblesAddress(text: string): boolean {
  return tryAddress(unseparated(text)) !== undefined;
}

const INDEXES = new WeakMap<Maze, LabelIndex>();

/** @internal Each look-up takes the same short time however many labels there are, since a list may have thousands of slips. */
export class LabelIndex {
  /** In reading order. */
  readonly all: readonly Label[];
  /** In an array, a label is found only as it is spelled. */
  private readonly keyOf: (value: CellValue) => string;
  private readonly byKey: ReadonlyMap<string, Label>;
  private bySpelling?: Map<string, Label[]>;
  private byShortening?: Map<string, Label[]>;
  private slips = 0;
  private patterns?: Set<string | undefined>;

  /** Each part of a job asks for it, so it is remembered. */
  static of(map: Mapped): LabelIndex {
    const { maze, source, floors } = map.placed;
    // A maze that was redrawn shares its cells with the original, but has no labels.
    if (!source && !floors) return new LabelIndex(map);
    const index = INDEXES.get(maze) ?? new LabelIndex(map);
    INDEXES.set(maze, index);
    return index;
  }

  private constructor(map: Mapped) {
    this.keyOf = isArrayMap(map) ? (value) => String(value).trim() : labelKey;
    const labels = new Map<string, { name: string; cells: number[] }>();
    eachCell(
      map,
      ({ value }) => value !== null,
      (cell, value) => {
        const key = this.keyOf(value);
        if (!labels.get(key)?.cells.push(cell)) labels.set(key, { name: String(value).trim(), cells: [cell] });
      },
    );
    const { kinds } = map.placed.maze;
    const walls = kinds.reduce((sum, kind) => sum + Number(kind === BLOCK), 0);
    const most = Math.max(MOST_WALLS, MOST_OF_THE_WALLS * walls);
    const isPaint = ({ cells }: Label): boolean =>
      cells.length > most && cells.filter((cell) => kinds[cell] === BLOCK).length > most;
    this.byKey = new Map([...labels].filter(([, label]) => !isPaint(label)));
    this.all = [...this.byKey.values()];
  }

  /** The label with that text, or else the only one that differs from it by separators alone. */
  called(name: string): Label | undefined {
    const exact = this.spelled(name);
    if (exact || this.keyOf !== labelKey) return exact;
    this.bySpelling ??= groupedBy(this.all, (label) => [unseparated(label.name)]);
    const alike = this.bySpelling.get(unseparated(name));
    return alike?.length === 1 ? alike[0] : undefined;
  }

  spelled(name: string): Label | undefined {
    return this.byKey.get(this.keyOf(name));
  }

  /** The longest label that a name begins with, up to a separator. */
  coarser(name: string): Label | undefined {
    if (this.called(name)) return undefined;
    const label = beginningsOf(name).flatMap((beginning) => this.called(beginning) ?? [])[0];
    // Among is a bay that the plan lacks, and no part of the aisle that is labelled A.
    return label && !/\d/.test(label.name) && this.hasPatternOf(name) ? undefined : label;
  }

  /** The labels that a name could be a slip for. */
  near(name: string): Label[] {
    const key = labelKey(name);
    if (this.slips++ < FEW_SLIPS && key.length <= LONGEST_GUESSED)
      return [...this.byKey].flatMap(([own, label]) => (isOneSlipApart(own.toLowerCase(), key) ? label : []));
    this.byShortening ??= groupedBy(this.all, (label) => shortenings(labelKey(label.name)));
    const candidates = new Set(shortenings(key).flatMap((shorter) => this.byShortening?.get(shorter) ?? []));
    return [...candidates].filter((label) => isOneSlipApart(labelKey(label.name), key));
  }

  /** Whether a name that is no label looks as if it was meant for one. */
  resembles(name: string): boolean {
    return this.hasPatternOf(name) || this.near(name).length > 0;
  }

  private hasPatternOf(name: string): boolean {
    this.patterns ??= new Set(this.all.flatMap((label) => patternOf(label.name) ?? []));
    return this.patterns.has(patternOf(name));
  }
}
