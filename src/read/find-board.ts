import { MazesheetError, oneOf } from "../basics/errors.js";
import { byGiving } from "../basics/notes.js";
import { listed } from "../basics/words.js";
import { type Book, listSheets, sheetsToSearch } from "../map/book.js";
import type { DrawnBoard } from "../map/drawn-board.js";
import { KIND_IDS, type KindId } from "../puzzles/board.js";
import { KINDS } from "../puzzles/index.js";
import { isLoose, parseRange, rangeOf } from "../sheet/address.js";
import type { BoardReader } from "./boards/reader.js";
import { STARS_READER } from "./boards/stars.js";
import { X_READER } from "./boards/x.js";
import { viewsOf } from "./views.js";

export interface FindBoardOptions {
  /** The default is "x". */
  readonly kind?: KindId;
  readonly sheet?: string;
  readonly range?: string;
  /** For stars: how many to a row. The default is the fewest that give exactly one answer, or else any. */
  readonly stars?: number;
}

/** @internal */
export const BOARD_READERS: Record<KindId, BoardReader> = { x: X_READER, stars: STARS_READER };

/** The one board that the options point to. */
export async function findBoard(book: Book, options: FindBoardOptions = {}): Promise<DrawnBoard> {
  const kind = oneOf("kind of puzzle", options.kind ?? "x", KIND_IDS);
  const range = options.range === undefined ? undefined : parseRange(options.range);
  const names = sheetsToSearch(book, options.sheet);
  let firstFault: MazesheetError | undefined;
  for (const name of names) {
    const own = book.readBoard?.(kind);
    const [known, sheet] = [range ?? own?.declared?.area, own ?? (await book.readSheet(name))];
    const { found, fault } = BOARD_READERS[kind].boardsIn(
      viewsOf(sheet, known),
      known !== undefined && !isLoose(known),
    );
    if (found.length === 1) return found[0].read(options.stars);
    if (found.length > 1) {
      const cells = found.map(({ area }) => rangeOf(area));
      const text = `${sheet.title} has ${found.length} boards, at ${listed(cells)}.`;
      throw new MazesheetError("several-boards", text, { cells, remedies: [byGiving("choose one", "range")] });
    }
    firstFault ??= fault;
  }
  if (firstFault) throw firstFault;
  const text = `There is no ${KINDS[kind].noun} on ${listSheets(names)}. A board is ${BOARD_READERS[kind].looksLike}.`;
  throw new MazesheetError("no-board", text, { remedies: [byGiving("say where it is", "range")] });
}
