import { WHITE } from "../basics/colors.js";
import { MazesheetError } from "../basics/errors.js";
import { type Area, addressOf, contains, overlap, rangeOf, type Spot, spotsIn } from "../sheet/address.js";
import { sealOf } from "../sheet/seal.js";
import type { Sheet } from "../sheet/sheet.js";

/** Refuses to draw over merged cells, and unless forced over anything but an untouched drawing of ours. */
export function checkIsFree(sheet: Sheet, area: Area, force: boolean): void {
  const merge = sheet.merges.find((candidate) => overlap(candidate, area));
  if (merge) {
    throw new MazesheetError(
      "would-overwrite",
      `The cells ${rangeOf(merge)} are merged. Unmerge them, or choose another range.`,
    );
  }
  if (force) return;
  const ours = sheet.sealed.filter((drawing) => overlap(drawing.area, area));
  const untouched = ours.filter((drawing) => sealOf(sheet, drawing.area) === drawing.seal);
  for (const spot of spotsIn(area)) {
    const content = contentAt(sheet, spot);
    if (!content || untouched.some((drawing) => contains(drawing.area, spot.row, spot.column))) continue;
    const changed = ours.find((drawing) => contains(drawing.area, spot.row, spot.column));
    const problem = changed
      ? `The drawing at ${rangeOf(changed.area)} on sheet "${sheet.name}" has been changed since we made it.`
      : `${addressOf(spot)} on sheet "${sheet.name}" ${content}.`;
    throw new MazesheetError("would-overwrite", `${problem} Choose an empty range.`, {
      cells: [changed ? rangeOf(changed.area) : addressOf(spot)],
      remedies: [{ action: "or draw over it", options: { force: true } }],
    });
  }
}

function contentAt(sheet: Sheet, { row, column }: Spot): string | undefined {
  if (sheet.valueAt(row, column) !== null) return "holds a value";
  const { fill, borders } = sheet.styles[sheet.styleIdAt(row, column)];
  if (fill !== null && fill !== WHITE) return "has a fill";
  return borders.some(Boolean) ? "has a border" : undefined;
}
