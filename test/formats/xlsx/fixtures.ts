import { findMaze, openWorkbook, paintTrail, solve } from "../../../src/index.js";
import { parseAddress } from "../../../src/sheet/address.js";
import { partsOf, textOf } from "../../support/validate.js";

export const SHEET = "xl/worksheets/sheet1.xml";
export const STYLES = "xl/styles.xml";

// biome-ignore format: a drawing
export const MAZE = [
  "#######",
  "#Sabcd#",
  "#####e#",
  "#Eihgf#",
  "#######",
];
export const ROUTE = ["B2", "C2", "D2", "E2", "F2", "F3", "F4", "E4", "D4", "C4", "B4"];

/** A sheet, with `at(address)` for a cell's style and value. */
export async function cellsOf(bytes, name = "Sheet1") {
  const sheet = await (await openWorkbook(bytes)).readSheet(name);
  const at = (address) => {
    const { row, column } = parseAddress(address);
    return { ...sheet.styles[sheet.styleIdAt(row, column)], value: sheet.valueAt(row, column) };
  };
  return { sheet, at };
}

export async function painted(bytes, color = "#3366FF", options = {}) {
  const book = await openWorkbook(bytes);
  const drawn = await findMaze(book, options);
  return book.save(paintTrail(drawn, solve(drawn), color));
}

export async function edited(bytes, ...edits) {
  return (await openWorkbook(bytes)).save(edits);
}

export async function partText(bytes, name = SHEET) {
  return textOf((await partsOf(bytes)).get(name));
}
