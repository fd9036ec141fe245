// What the sheets that a user drives, a replay and a live sheet, have in common.

import type { Format } from "../sheet/edits.js";
import type { Pen } from "../sheet/style.js";

const BOX: Pen = { weight: "thin", color: 0x808080 };

export const TITLE_FORMAT: Format = { font: { bold: true, size: 14 } };
export const HINT_FORMAT: Format = { font: { size: 9, color: 0x595959 } };
export const INPUT_FORMAT: Format = {
  fill: 0xfff2cc,
  font: { bold: true },
  align: "center",
  borders: [BOX, BOX, BOX, BOX],
};
export const ENABLE_EDITING = "If nothing moves, click Enable Editing at the top of the window.";
