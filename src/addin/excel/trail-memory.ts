import type { Rgb } from "../../colors.js";
import { type Area, addressOf, parseRange, rangeOf, type Spot, spotsIn, union } from "../../sheet/address.js";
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

/** What lies under the add-in's trail on one sheet. It is kept in the workbook, so it outlasts the pane. */
export class TrailMemory {
  /** The cells that were found to have our paint on them, by address. */
  private readonly painted = new Map<string, Spot>();
  /** The box round the stored trail, until that has been taken off. */
  area?: Area;
  private readonly colors: readonly Rgb[];
  private readonly covered = new Map<string, CoveredFill>();
  /** Every fill that was read, as it is without a trail. */
  private readonly fills = new Map<string, CoveredFill>();

  constructor(stored: Stored | undefined) {
    this.colors = stored?.colors ?? [];
    for (const { ranges, ...covered } of stored?.covered ?? []) {
      for (const area of ranges.split(" ").map(parseRange)) {
        this.area = union(this.area ?? area, area);
        for (const spot of spotsIn(area)) this.covered.set(addressOf(spot), covered);
      }
    }
  }

  static keyFor(sheet: Excel.Worksheet): string {
    return `mazesheet.trail.${sheet.id}`;
  }

  /** Takes note of a cell's fill, and gives the one under it. A cell that the user has repainted is theirs again. */
  uncover(spot: Spot, shown: Rgb | null, { pattern, patternColor }: Excel.CellPropertiesFill = {}): Rgb | null {
    const covered = shown !== null && this.colors.includes(shown) ? this.covered.get(addressOf(spot)) : undefined;
    const hatching = pattern && pattern !== "Solid" ? { pattern, patternColor: patternColor || undefined } : {};
    if (covered) this.painted.set(addressOf(spot), spot);
    if (covered || shown !== null) this.fills.set(addressOf(spot), covered ?? { fill: shown, ...hatching });
    return covered ? covered.fill : shown;
  }

  /** Forgets the stored trail, and gives the cells that still show it, in reading order. */
  takePainted(): Spot[] {
    const spots = [...this.painted.values()].sort((a, b) => a.row - b.row || a.column - b.column);
    this.painted.clear();
    this.covered.clear();
    this.area = undefined;
    return spots;
  }

  fillAt(spot: Spot): CoveredFill {
    return this.fills.get(addressOf(spot)) ?? { fill: null };
  }

  /** What to keep in the workbook before painting these cells, which are in reading order, in these colours. */
  toStore(spots: readonly Spot[], colors: readonly Rgb[]): Stored {
    const groups = new Map<string, Spot[]>();
    for (const spot of spots) {
      const key = JSON.stringify(this.fillAt(spot));
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key)?.push(spot);
    }
    const covered = [...groups.values()].map((group) => ({
      ...this.fillAt(group[0]),
      ranges: runsOf(group)
        .map(({ area }) => rangeOf(area))
        .join(" "),
    }));
    return { version: 1, colors, covered };
  }
}
