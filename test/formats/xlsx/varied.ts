import { clearTrail, openWorkbook } from "../../../src/index.js";
import { rawWorkbook, rowsXml, solidFill, stylesXml } from "../../support/raw-workbook.js";
import { cellsOf, MAZE, painted } from "./fixtures.js";

export const OPTIONS = { wall: ["black"] };
const EVERY_CELL = [..."ABCDEFGH"].flatMap((letter) => [1, 2, 3, 4, 5, 6].map((row) => letter + row));

/** Each floor cell gets its look in another way. */
export const VARIED = {
  styles: stylesXml({
    fills: ['rgb="FF000000"', 'rgb="FFFFFFFF"', 'rgb="FFFFFFCC"', 'indexed="41"'].map(solidFill),
    borders: ['<border><left style="thin"><color rgb="FFFF0000"/></left></border>'],
    xfs: [
      'fillId="2"',
      'fillId="3"',
      'fillId="4"',
      'fillId="5"',
      'numFmtId="10" borderId="1" applyNumberFormat="1" applyBorder="1"',
    ].map((attributes) => `${attributes} applyFill="1"`),
  }),
  before: '<cols><col min="6" max="6" width="9" style="4"/></cols>',
  strings: ["<t>note</t>"],
  rows: rowsXml(MAZE, {
    a: ' s="2"/>',
    b: ' s="5"><f>1/4</f><v>0.25</v></c>',
    c: ' s="3" t="s"><v>0</v></c>',
    h: ' s="5"/>',
  }).replace('<row r="4"', '<row r="4" s="3" customFormat="1"'),
};

export async function looksOf(bytes) {
  const { at } = await cellsOf(bytes);
  return Object.fromEntries(EVERY_CELL.map((address) => [address, at(address)]));
}

export async function trailOf(bytes) {
  const looks = await looksOf(bytes);
  return EVERY_CELL.filter((address) => looks[address].hasTrail);
}

export async function cleared(bytes) {
  const book = await openWorkbook(bytes);
  return book.save(await clearTrail(book));
}

export const original = await rawWorkbook(VARIED);
export const blue = await painted(original, "#3366FF", OPTIONS);
