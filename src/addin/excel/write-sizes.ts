import { type Area, spotsIn } from "../../sheet/address.js";
import { POINTS_PER_PIXEL } from "../../sheet/sizes.js";
import { chunksOf, rangeAt, runsOf } from "./ranges.js";

// Giving a hidden row or column a size would show it again, so both of these pass over hidden ones.

export async function setWidths(sheet: Excel.Worksheet, area: Area, pixels: number): Promise<void> {
  for (const strip of chunksOf({ ...area, bottom: area.top })) {
    const columns = rangeAt(sheet, strip).getColumnProperties({ columnHidden: true });
    await sheet.context.sync();
    for (const run of runsOf([...spotsIn(strip)].filter((_spot, index) => !columns.value[index].columnHidden)))
      rangeAt(sheet, run.area).format.columnWidth = pixels * POINTS_PER_PIXEL;
  }
}

export async function setHeights(sheet: Excel.Worksheet, area: Area, pixels: number): Promise<void> {
  for (const strip of chunksOf({ ...area, right: area.left })) {
    const rows = rangeAt(sheet, strip).getRowProperties({ rowHidden: true });
    await sheet.context.sync();
    // Runs lie along a row, so the strip is turned on its side and back.
    const shown = rows.value.flatMap(({ rowHidden }, index) =>
      rowHidden ? [] : { row: 0, column: strip.top + index },
    );
    for (const { area: run } of runsOf(shown))
      rangeAt(sheet, { ...strip, top: run.left, bottom: run.right }).format.rowHeight = pixels * POINTS_PER_PIXEL;
  }
}
