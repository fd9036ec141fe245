import { MazesheetError } from "../basics/errors.js";
import type { Book } from "../map/book.js";
import type { Mask } from "../maze/mask.js";
import { heightOf, union, widthOf } from "../sheet/address.js";
import { isPaper, valueKey } from "../sheet/looks.js";
import type { Look } from "../sheet/view.js";
import { Ink } from "./areas/ink.js";
import { viewsOf } from "./areas/views.js";

/** A shape drawn on the first sheet that has one: its coloured cells, or those with a value other than 0 or a dot. */
export async function findMask(book: Book): Promise<Mask> {
  for (const name of book.searchOrder) {
    const sheet = await book.readSheet(name);
    const used = sheet.usedAreas();
    if (used.length === 0) continue;
    const [{ view, area: whole }] = viewsOf(sheet, used.reduce(union));
    const isColored = view.looks.some(({ fill, isDrawn }) => isDrawn && !isPaper(fill));
    const isInk = ({ fill, value, isDrawn }: Look): boolean =>
      isDrawn && (isColored ? !isPaper(fill) : !/^[0.]?$/.test(valueKey(value)));
    const isIn = view.looks.map(isInk);
    const pieces = new Ink(view, isInk, () => false).cut(whole);
    if (pieces.length === 0) continue;
    const area = pieces.reduce(union);
    const rows = heightOf(area);
    const columns = widthOf(area);
    const covers = (across: number, down: number): boolean =>
      isIn[view.idAt({ row: area.top + Math.floor(down * rows), column: area.left + Math.floor(across * columns) })];
    return { rows, columns, covers };
  }
  throw new MazesheetError("bad-option", "The mask has nothing drawn in it. Colour the cells that the maze must fill.");
}
