import type { Rgb } from "../../basics/colors.js";
import { type Area, addressOf, contains, parseRange, rangeOf, type Spot, spotsIn } from "../../sheet/address.js";
import { runsOf } from "./ranges.js";

/** A fill as it must be put back. */
export interface CoveredFill {
  readonly fill: Rgb | null;
  /** For a fill that is not solid. */
  readonly pattern?: Excel.CellPropertiesFill["pattern"];
  readonly patternColor?: string;
}

/** As kept in the workbook's settings. Every later release must read version 1. */
interface Stored {
  readonly version: 1;
  /** The colours that we painted in. */
  readonly colors: readonly Rgb[];
  readonly covered: readonly (CoveredFill & { readonly ranges: string })[];
}

/** What lies under the add-in's trails on one sheet. It is kept in the workbook, so it outlasts the pane. */
export class TrailMemory {
  /** The addresses of the cells that were found to have our paint on them. */
  private readonly painted = new Set<string>();
  private colors: readonly Rgb[];
  private readonly covered = new Map<string, { readonly spot: Spot; readonly under: CoveredFill }>();
  /** Every fill that was read, as it is without a trail. */
  private readonly fills = new Map<string, CoveredFill>();

  constructor(stored: Stored | undefined) {
    this.colors = stored?.colors ?? [];
    for (const { ranges, ...under } of stored?.covered ?? []) {
      for (const area of ranges.split(" ").map(parseRange)) {
        for (const spot of spotsIn(area)) this.covered.set(addressOf(spot), { spot, under });
      }
    }
  }

  static keyFor(sheet: Excel.Worksheet): string {
    return `mazesheet.trail.${sheet.id}`;
  }

  /** Takes note of a cell's fill, and gives the one under it. A cell that the user has repainted is theirs again. */
  uncover(spot: Spot, shown: Rgb | null, { pattern, patternColor }: Excel.CellPropertiesFill = {}): Rgb | null {
    const covered =
      shown !== null && this.colors.includes(shown) ? this.covered.get(addressOf(spot))?.under : undefined;
    const hatching = pattern && pattern !== "Solid" ? { pattern, patternColor: patternColor || undefined } : {};
    if (covered) this.painted.add(addressOf(spot));
    if (covered || shown !== null) this.fills.set(addressOf(spot), covered ?? { fill: shown, ...hatching });
    return covered ? covered.fill : shown;
  }

  /** The cells of an area that were stored as painted, in reading order. */
  storedIn(area: Area): Spot[] {
    return [...this.covered.values()]
      .map(({ spot }) => spot)
      .filter(({ row, column }) => contains(area, row, column))
      .sort((a, b) => a.row - b.row || a.column - b.column);
  }

  /** Forgets these cells, which have been read, and gives those that still show a trail. */
  takePainted(spots: readonly Spot[]): Spot[] {
    for (const spot of spots) this.covered.delete(addressOf(spot));
    if (this.covered.size === 0) this.colors = [];
    return spots.filter((spot) => this.painted.delete(addressOf(spot)));
  }

  fillAt(spot: Spot): CoveredFill {
    return this.fills.get(addressOf(spot)) ?? { fill: null };
  }

  /** Takes note that these cells, which have been read, are about to be painted in these colours. */
  cover(spots: readonly Spot[], colors: readonly Rgb[]): void {
    for (const spot of spots) this.covered.set(addressOf(spot), { spot, under: this.fillAt(spot) });
    this.colors = [...new Set([...this.colors, ...colors])];
  }

  /** What to keep in the workbook, if anything. */
  toStore(): Stored | undefined {
    const groups = new Map<string, Spot[]>();
    for (const { spot, under } of this.covered.values()) {
      const key = JSON.stringify(under);
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key)?.push(spot);
    }
    const covered = [...groups].map(([under, spots]) => ({
      ...(JSON.parse(under) as CoveredFill),
      ranges: runsOf(spots)
        .map(({ area }) => rangeOf(area))
        .join(" "),
    }));
    return covered.length > 0 ? { version: 1, colors: this.colors, covered } : undefined;
  }
}
