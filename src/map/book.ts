import { MazesheetError } from "../basics/errors.js";
import { byGiving, type Note } from "../basics/notes.js";
import { remembering } from "../basics/remembering.js";
import { capitalised, listed } from "../basics/words.js";
import type { Point } from "../maze/grid.js";
import type { KindId } from "../puzzles/board.js";
import type { SheetRole, SheetSlot } from "../sheet/edits.js";
import type { Sheet } from "../sheet/sheet.js";
import type { DrawnMaze } from "./drawn-maze.js";
import type { CellPoints, PictureHelp, PictureReading, Pixels } from "./picture.js";

/** @internal A sheet that we added earlier. */
export interface OurSheet {
  readonly name: string;
  /** It is known to be just as we left it. */
  readonly isUntouched: boolean;
}

export interface OpenPicture {
  readonly pixels: Pixels;
  /** It refuses a picture with no maze. */
  read(): PictureReading;
  /** The picture as it reads with that help. Nothing is worked out twice. */
  helped(help: PictureHelp): Book;
  /** What the pixels themselves say against a route. */
  doubtsAbout(route: readonly Point[]): Note[];
  /** Where the cells of its board are. */
  boardPoints(kind: KindId): CellPoints;
}

/** Anything that holds sheets: a workbook, a text file, a picture. */
export interface Book {
  readonly sheetNames: readonly string[];
  /** @internal The sheets worth searching: the active one first, and hidden ones last. */
  readonly searchOrder: readonly string[];
  /** @internal */
  ourSheets?(role: SheetRole): Promise<OurSheet[]>;
  /** @internal The defined names, but for those that point to a sheet that is being replaced. */
  namesInUse?(replaced: string): string[];
  /** @internal An .ods, in which we can change cells but not add a sheet. */
  readonly takesNoSheets?: boolean;
  /** @internal For a file that holds a maze as such, and no cells to recognise it in. */
  readonly maze?: DrawnMaze;
  /** @internal */
  readonly picture?: OpenPicture;
  /** @internal For a picture or a text, whose cells depend on what is looked for in it. */
  readBoard?(kind: KindId): Sheet | undefined;
  /** @internal */
  readSheet(name: string): Promise<Sheet>;
}

/** The sheets to look through: the one named, in any letter case, or else all of them. */
export function sheetsToSearch(book: Book, wanted: string | undefined): readonly string[] {
  if (wanted === undefined) return book.searchOrder;
  const loosely = (name: string): string => name.normalize("NFC").trim().toLowerCase();
  const name = book.sheetNames.includes(wanted)
    ? wanted
    : book.sheetNames.find((candidate) => loosely(candidate) === loosely(wanted));
  if (name !== undefined) return [name];
  throw new MazesheetError(
    "unknown-sheet",
    `There is no sheet named "${wanted}". It may be ${listSheets(book.sheetNames, "or")}.`,
    { remedies: [byGiving("choose one", "sheet")] },
  );
}

export function listSheets(names: readonly string[], conjunction = "and"): string {
  return listed(
    names.map((name) => `"${name}"`),
    conjunction,
  );
}

/** @internal Where a sheet that we add goes: in place of an untouched one with this role, or else under a free name. */
export async function slotFor(book: Book | undefined, role: SheetRole): Promise<SheetSlot & { notes: Note[] }> {
  const earlier = (await book?.ourSheets?.(role)) ?? [];
  const untouched = earlier.findLast(({ isUntouched }) => isUntouched);
  if (untouched) return { sheet: untouched.name, replaces: true, notes: [] };
  const sheet = freeName(capitalised(role), book?.sheetNames ?? [], " ");
  const kept = earlier.at(-1)?.name;
  const text = `Sheet "${kept}" may hold changes of yours, so it was kept, and sheet "${sheet}" was added.`;
  return { sheet, notes: kept === undefined ? [] : [{ code: "sheet-kept", text }] };
}

/** `wanted`, with a number after it if that is taken in any letter case. */
export function freeName(wanted: string, taken: readonly string[], joint: string): string {
  const isTaken = (name: string): boolean => taken.some((other) => other.toLowerCase() === name.toLowerCase());
  let name = wanted;
  for (let number = 2; isTaken(name); number++) name = `${wanted}${joint}${number}`;
  return name;
}

const KEEPERS = new WeakMap<Book, Book>();

/** @internal The same book, which reads each sheet only once, for a job that comes back to them. */
export function keepingSheets(book: Book): Book {
  const keeper = KEEPERS.get(book) ?? { ...book, readSheet: remembering(book.readSheet) };
  KEEPERS.set(book, keeper).set(keeper, keeper);
  return keeper;
}
