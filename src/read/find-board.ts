import { MazesheetError } from "../basics/errors.js";
import { choiceOf, wholeFrom } from "../basics/kinds.js";
import { byGiving } from "../basics/notes.js";
import type { Options, OptionTable } from "../basics/options.js";
import { listed } from "../basics/words.js";
import { type Book, listSheets, sheetsToSearch } from "../map/book.js";
import type { DrawnBoard } from "../map/drawn-board.js";
import { KIND_IDS, type KindId } from "../puzzles/board.js";
import { KINDS } from "../puzzles/index.js";
import { isLoose, parseRange, rangeOf } from "../sheet/address.js";
import { viewsOf } from "./areas/views.js";
import type { BoardReader } from "./boards/reader.js";
import { STARS_READER } from "./boards/stars.js";
import { X_READER } from "./boards/x.js";
import { AREA_OPTIONS } from "./find-options.js";

export const KIND_OPTION = {
  kind: {
    kind: choiceOf(KIND_IDS),
    isLibraryOnly: true,
    usual: "x",
    help: "the kind of puzzle: x (the default) or stars",
  },
} as const satisfies OptionTable;

export const FIND_BOARD_OPTIONS = {
  ...KIND_OPTION,
  ...AREA_OPTIONS,
  stars: {
    kind: wholeFrom(1, 25),
    placeholder: "n",
    help: "stars in each row, column and region (default: the fewest that give one answer)",
  },
} as const satisfies OptionTable;

export type FindBoardOptions = Options<typeof FIND_BOARD_OPTIONS>;

/** @internal */
export const BOARD_READERS: Record<KindId, BoardReader> = { x: X_READER, stars: STARS_READER };

/** The one board that the options point to. */
export async function findBoard(book: Book, options: FindBoardOptions = {}): Promise<DrawnBoard> {
  const kind = options.kind ?? KIND_OPTION.kind.usual;
  const range = options.range === undefined ? undefined : parseRange(options.range);
  const names = sheetsToSearch(book, options.sheet);
  let firstFault: MazesheetError | undefined;
  for (const name of names) {
    const boardSheet = book.readBoard?.(kind);
    const known = range ?? boardSheet?.declared?.area;
    const sheet = boardSheet ?? (await book.readSheet(name));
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
