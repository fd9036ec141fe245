// The jobs that read a user's file.

import { MazesheetError, unlessRefused } from "../../basics/errors.js";
import { checkByteCount, MAX_FILE_BYTES } from "../../basics/limits.js";
import type { Note } from "../../basics/notes.js";
import { pickSeed } from "../../basics/random.js";
import { remembering } from "../../basics/remembering.js";
import { openFile } from "../../formats/open.js";
import { rangeOfCodes } from "../../jobs/levels/find-levels.js";
import { listColumnsIn } from "../../jobs/lists/find-lists.js";
import { correctedFloors } from "../../jobs/reading/building.js";
import { AS_A_PLAN, type Corrections, correctedMaze } from "../../jobs/reading/correct.js";
import { type Offer, offerReadings } from "../../jobs/reading/offer-readings.js";
import { withUses } from "../../jobs/reading/uses.js";
import type { Book } from "../../map/book.js";
import type { DrawnMaze } from "../../map/drawn-maze.js";
import { planOf } from "../../map/plan.js";
import { findMazes, likeliestMaze } from "../../read/find-maze.js";
import { legendOf } from "../../read/legend.js";
import { parseRange } from "../../sheet/address.js";
import type { Sheet } from "../../sheet/sheet.js";
import type { Elsewhere } from "../page-name.js";
import type { Report } from "../task.js";
import { boardPageFor, isPlainMazePicture } from "./board-page.js";
import { decodePicture } from "./canvases.js";
import { cellsOf, type ShownCells } from "./cells.js";
import type { FoundMaze } from "./maze-data.js";
import {
  correctionsOf,
  dataOf,
  type MazeData,
  type MazeDocument,
  type MazeFile,
  type NamedFile,
  type Review,
} from "./maze-data.js";

/** What was chosen, dropped or pasted. Excel also offers a picture of the cells, so the cells themselves come first. */
export interface Offered {
  readonly html?: string;
  readonly file?: File;
  readonly text?: string;
  /** The other files that came with it, such as a Tiled map's tilesets. */
  readonly beside?: readonly File[];
  readonly encoding?: string;
}

/** The user's own cells, and the best ways to read them. */
export interface OfferedReadings {
  readonly cells: ShownCells;
  readonly offers: readonly (Omit<Offer, "drawn"> & { readonly data: MazeData; readonly range: string })[];
}

/** A browser gives no folders, so a file that a map names is found among those chosen with it by its name alone. */
function openSaved({ bytes, encoding, beside = [] }: Pick<MazeFile, "bytes" | "encoding" | "beside">): Promise<Book> {
  const readBeside = async (path: string): Promise<Uint8Array | undefined> =>
    beside.find(({ name }) => name === path.split(/[\\/]/).at(-1))?.bytes;
  return openFile(bytes, { decodePicture, encoding, readBeside });
}

async function namedFile(file: File): Promise<NamedFile> {
  checkByteCount(file.size, MAX_FILE_BYTES, file.name);
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

let lastOpened: { readonly key: string; readonly opened: Book; readonly book: Book } | undefined;

/** `book` is `opened`, but remembers the sheets that were read, since each correction reads them again. */
export async function bookIn(file: MazeFile): Promise<{ opened: Book; book: Book }> {
  const { key, isPasted } = file;
  if (lastOpened?.key === key) return lastOpened;
  const opened = await openSaved(file);
  const readSheet = remembering(async (name: string): Promise<Sheet> => {
    const sheet = await opened.readSheet(name);
    sheet.isNameless ||= isPasted;
    return sheet;
  });
  const { sheetNames, searchOrder, maze } = opened;
  lastOpened = { key, opened, book: { sheetNames, searchOrder, maze, readSheet } };
  return lastOpened;
}

export async function offeredBook(offered: Offered): Promise<Book> {
  return openSaved({ bytes: (await contentOf(offered))[1], encoding: offered.encoding });
}

async function contentOf({
  html,
  file,
  text = "",
}: Offered): Promise<[name: string, bytes: Uint8Array, isPasted: boolean]> {
  const cells = html && (await (await import("../../formats/html/pasted-cells.js")).workbookOfHtml(html));
  if (cells) return ["Pasted cells", cells, true];
  if (file) return [file.name, (await namedFile(file)).bytes, false];
  if (text.trim() === "") throw new MazesheetError("empty-file", "There was nothing to paste. Copy the cells again.");
  return ["Pasted text", new TextEncoder().encode(text), true];
}

/** Finding no maze is an answer, which the user can correct. */
function refusalIn(error: unknown): Note {
  if (error instanceof MazesheetError && error.code === "no-maze") return error.note;
  throw error;
}

function reviewOf(drawn: DrawnMaze): Review {
  return {
    data: dataOf(drawn),
    refusal: undefined,
    sheet: drawn.placed.source?.cells && drawn.sheet,
    legend: legendOf(drawn),
  };
}

function placesOf(mazes: readonly DrawnMaze[], { searchOrder }: Book): FoundMaze[] {
  return searchOrder.flatMap((sheet): FoundMaze[] => {
    const onSheet = mazes.filter((maze) => maze.sheet === sheet);
    const nameOf = (words: string): string => (searchOrder.length > 1 ? `${sheet}, ${words}` : words);
    return onSheet.length > 0
      ? onSheet.map(({ range }) => ({ name: nameOf(range), sheet, place: range }))
      : [{ name: nameOf("no maze found"), sheet }];
  });
}

/** A plan fills its sheet. */
function sheetsOf({ searchOrder }: Book): FoundMaze[] {
  return searchOrder.map((sheet) => ({ name: sheet, sheet }));
}

async function reviewBy(book: Book, corrections: Corrections): Promise<Review> {
  let review: Review;
  try {
    review = reviewOf(await correctedMaze(book, corrections));
  } catch (error) {
    const refusal = refusalIn(error);
    // When every cell was made a wall, the legend stays, as the way back.
    const { isPlan, sheet, place, range, picked, roles } = corrections;
    const { legend = [] } = roles?.length ? await reviewBy(book, { isPlan, sheet, place, range, picked }) : {};
    return { data: undefined, building: undefined, refusal, sheet, legend };
  }
  const building = await correctedFloors(book, corrections);
  return { ...review, building: building && dataOf(building) };
}

/** The plan that a book has, if it has one with racks or with a list. Such a plan need not look like a maze. */
async function planIn(book: Book, mazes: readonly DrawnMaze[]): Promise<DrawnMaze | undefined> {
  if (book.maze || (mazes.length > 0 && !mazes.some(planOf))) return undefined;
  const drawn = await likeliestMaze(book, AS_A_PLAN).catch(() => undefined);
  const plan = drawn && planOf(drawn);
  if (!drawn || !plan) return undefined;
  const hasRacks = mazes.length > 0 && plan.things.some(({ isRack }) => isRack);
  return hasRacks || (await listColumnsIn(book, drawn)).length > 0 ? drawn : undefined;
}

/** A kept file, read again as it was corrected. */
export async function reopenedFile(file: MazeFile): Promise<Review & Pick<MazeDocument, "places" | "sheets">> {
  const { book } = await bookIn(file);
  const review = await reviewBy(book, correctionsOf(file));
  if (file.isPlan) return { ...review, places: sheetsOf(book) };
  const found = await findMazes(book).catch(refusalIn);
  return { ...review, sheets: book.sheetNames, places: placesOf(Array.isArray(found) ? found : [], book) };
}

export const FILE_JOBS = {
  async open(offered: Offered, report: Report): Promise<Omit<MazeDocument, "stamp"> | Elsewhere> {
    report("Reading the file");
    const [name, bytes, isPasted] = await contentOf(offered);
    const beside = await Promise.all((offered.beside ?? []).map(namedFile));
    const file = { key: pickSeed(), bytes, isPasted, encoding: offered.encoding, beside, corrections: {} };
    const { book, opened } = await bookIn(file);
    if (opened.picture && !unlessRefused(opened.picture.read)?.sheet) return { page: "photo" };
    const unaided = await findMazes(book).catch(refusalIn);
    const hasEnds = Array.isArray(unaided) && unaided.some(({ start, ends }) => start && ends.length > 0);
    const isMaze = opened.picture ? await isPlainMazePicture(opened) : hasEnds;
    const elsewhere = isMaze ? undefined : await boardPageFor(opened);
    if (elsewhere) return elsewhere;
    const plan = opened.picture ? undefined : await planIn(book, Array.isArray(unaided) ? unaided : []);
    // A grid of tile codes is a level, even if it looks like no maze.
    const range = Array.isArray(unaided) ? undefined : await rangeOfCodes(book);
    const found = range === undefined ? unaided : await findMazes(book, { range }).catch(refusalIn);
    const mazes = Array.isArray(found) ? found : [];
    const drawn = plan ?? mazes.find(({ start, ends }) => start && ends.length > 0) ?? mazes.at(0);
    const sheet = drawn?.sheet ?? book.searchOrder[0];
    return {
      ...(drawn ? reviewOf(withUses(drawn, {})) : { refusal: found as Note, sheet, legend: [] }),
      name,
      kind: "file",
      file: {
        ...file,
        isPlan: plan !== undefined,
        corrections: { sheet, place: plan ? undefined : drawn?.range, range },
      },
      sheets: book.sheetNames,
      places: plan ? sheetsOf(book) : placesOf(mazes, book),
    };
  },

  async correct(file: MazeFile, report: Report): Promise<Review> {
    report("Reading it again");
    return reviewBy((await bookIn(file)).book, correctionsOf(file));
  },

  async survey({ file, scope }: { file: MazeFile; scope: Corrections }, report: Report): Promise<OfferedReadings> {
    report("Looking at the cells");
    const sheet = await (await bookIn(file)).book.readSheet(scope.sheet as string);
    const offers = offerReadings(sheet, scope).map(({ drawn, ...offer }) => ({
      ...offer,
      data: dataOf(drawn),
      range: drawn.range,
    }));
    const near = scope.range ?? scope.place ?? offers.at(0)?.range;
    return { cells: cellsOf(sheet, near === undefined ? undefined : parseRange(near)), offers };
  },
};
