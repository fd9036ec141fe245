import type { Rgb } from "../../colors.js";
import { addressOf, parseRange, rangeOf, type Spot, spotsIn } from "../../sheet/address.js";
import { runsOf } from "./ranges.js";

/** A fill as it must be put back. */
export interface CoveredFill {
  readonly fill: Rgb | null;
  /** For a fill that is not solid. */
  readonly pattern?: Excel.CellPropertiesFill["pattern"];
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
  /** The cells that were found to have our paint on them, with what to put back. */
  readonly painted: (Spot & CoveredFill)[] = [];
  private readonly colors: readonly Rgb[];
  private readonly covered = new Map<string, CoveredFill>();
  /** Every fill that was read, as it is without a trail. */
  private readonly fills = new Map<string, CoveredFill>();

  constructor(stored: Stored | undefined) {
    this.colors = stored?.colors ?? [];
    for (const { ranges, ...covered } of stored?.covered ?? []) {
      for (const range of ranges.split(" "))
        for (const spot of spotsIn(parseRange(range))) this.covered.set(addressOf(spot), covered);
    }
  }

  static keyFor(sheet: Excel.Worksheet): string {
    return `mazesheet.trail.${sheet.id}`;
  }

  /** Takes note of a cell's fill, and gives the one under it. A cell that the user has repainted is theirs again. */
  uncover(spot: Spot, shown: Rgb | null, { pattern }: Excel.CellPropertiesFill = {}): Rgb | null {
    const covered = shown !== null && this.colors.includes(shown) ? this.covered.get(addressOf(spot)) : undefined;
    if (covered) this.painted.push({ ...spot, ...covered });
    if (covered || shown !== null)
      this.fills.set(
        addressOf(spot),
        covered ?? { fill: shown, pattern: pattern && pattern !== "Solid" ? pattern : undefined },
      );
    return covered ? covered.fill : shown;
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
