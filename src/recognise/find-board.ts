import { brightness } from "../colors.js";
import { type Book, listSheets, sheetsToSearch } from "../document/book.js";
import { type DrawnBoard, drawnBoard } from "../document/drawn-board.js";
import { MazesheetError } from "../errors.js";
import { byGiving } from "../notes.js";
import {
  type Area,
  addressOf,
  cellCount,
  grown,
  heightOf,
  isLoose,
  parseRange,
  rangeOf,
  ringOf,
  spotsIn,
  topLeft,
  widthOf,
} from "../sheet/address.js";
import { isPaper, valueKey } from "../sheet/looks.js";
import type { Look, View } from "../sheet/view.js";
import { grouped, listed } from "../words.js";
import { Ink } from "./ink.js";
import { isProse } from "./labels.js";
import { EDGES, lineAt, piecesWithoutMargins, withoutLine } from "./margins.js";
import { viewsOf } from "./views.js";

export interface FindBoardOptions {
  readonly sheet?: string;
  readonly range?: string;
}

interface Place {
  readonly view: View;
  readonly area: Area;
  /** Grid lines, fills or values show where its edge is. */
  readonly hasEdge: boolean;
  readonly isBlack: (look: Look) => boolean;
  readonly blackCells: number;
}

const X = /^[x×✕✗✘хｘ]$/u;
const BLACK_VALUE = /^[#1█■⬛]$/u;
const WHITE_VALUE = /^[.0_·□⬜o-]?$/u;
/** With a bare floor, this many white rows or columns side by side part two boards. */
const BARE_GAP = 3;

/** The one Puzzle X board that the options point to. */
export async function findBoard(book: Book, options: FindBoardOptions = {}): Promise<DrawnBoard> {
  const range = options.range === undefined ? undefined : parseRange(options.range);
  const names = sheetsToSearch(book, options.sheet);
  let misshapen: Place | undefined;
  for (const name of names) {
    const pictured = book.readBoard?.();
    const known = range ?? pictured?.declared?.area;
    const places = viewsOf(pictured ?? (await book.readSheet(name)), known).flatMap(({ view, area }) =>
      known && !isLoose(known) ? placeAt(view, area, true) : placesIn(view, area),
    );
    const largest = places.reduce((most, { area }) => Math.max(most, cellCount(area)), 0);
    const likely = places.filter(({ area }) => cellCount(area) > largest / 6);
    const boards = likely.filter(({ area }) => heightOf(area) === widthOf(area));
    if (boards.length === 1) return readBoard(boards[0]);
    if (boards.length > 1) {
      const cells = boards.map(({ area }) => rangeOf(area));
      const text = `${boards[0].view.sheet.title} has ${boards.length} boards, at ${listed(cells)}.`;
      throw new MazesheetError("several-boards", text, { cells, remedies: [byGiving("choose one", "range")] });
    }
    misshapen ??= likely[0];
  }
  if (!misshapen) {
    const text = `There is no Puzzle X board on ${listSheets(names)}. A board is a square of black and white cells.`;
    throw new MazesheetError("no-board", text, { remedies: [byGiving("say where it is", "range")] });
  }
  const cells = [rangeOf(misshapen.area)];
  const size = `${grouped(heightOf(misshapen.area))} rows and ${grouped(widthOf(misshapen.area))} columns`;
  const text = `The board at ${cells[0]} has ${size}, but it must be square. An edge of it may be all white.`;
  throw new MazesheetError("bad-board", text, { cells, remedies: [byGiving("give the whole board", "range")] });
}

function placesIn(view: View, whole: Area): Place[] {
  const ink = new Ink(view);
  const placesAt = (gap: number): Place[] =>
    piecesWithoutMargins(view, ink, whole, gap)
      .map((piece) => withoutCounts(view, withoutSurround(view, piece)))
      .map((area) => placeAt(view, area, ink.isSolid(area)))
      .filter(({ area, blackCells, hasEdge }) => {
        const isTable = view.find(area, ({ value }) => isProse(value)).length > 0.1 * cellCount(area);
        return !isTable && (blackCells > 0 || (hasEdge && heightOf(area) === widthOf(area)));
      });
  const places = placesAt(1);
  const isWhole = ({ area, hasEdge, blackCells }: Place): boolean => hasEdge && blackCells < cellCount(area);
  return places.some(isWhole) ? places.filter(isWhole) : placesAt(BARE_GAP);
}

/** Takes off outermost rows and columns for as long as one passes the test. */
function peeled(view: View, whole: Area, isSpare: (line: Look[]) => boolean): Area {
  for (let area = whole; ; ) {
    const side = EDGES.find((edge) => isSpare(Array.from(spotsIn(lineAt(area, edge)), (spot) => view.lookAt(spot))));
    if (!side || Math.min(heightOf(area), widthOf(area)) < 3) return area;
    area = withoutLine(area, side);
  }
}

/** A board without the frame or canvas of one colour that goes all round it. */
function withoutSurround(view: View, whole: Area): Area {
  const { fill } = view.lookAt(topLeft(whole));
  const isRing = (area: Area): boolean =>
    Math.min(heightOf(area), widthOf(area)) > 4 && ringOf(area).every((spot) => view.lookAt(spot).fill === fill);
  if (isPaper(fill) || !isRing(whole)) return whole;
  // Whole rings go first, so that a black row of the board itself stays.
  let area = whole;
  while (isRing(area)) area = grown(area, -1);
  if (heightOf(area) !== widthOf(area)) area = peeled(view, area, (line) => line.every((look) => look.fill === fill));
  return view.find(area, (look) => isPaper(look.fill)).length > 1 ? area : whole;
}

/** A board without the rows and columns beside it that count its marks. */
function withoutCounts(view: View, whole: Area): Area {
  const isNumber = ({ value }: Look): boolean => typeof value === "number";
  const hasBlackFill = ({ fill }: Look): boolean => fill !== null && brightness(fill) < 0.55;
  const isCounts = (line: Look[]): boolean => line.filter(isNumber).length >= line.length - 1;
  const area = peeled(view, whole, (line) => isCounts(line) && !line.some(hasBlackFill));
  // Where the board itself holds numbers, they are its squares.
  return area === whole || view.find(area, isNumber).length > 0 ? whole : area;
}

function placeAt(view: View, area: Area, hasEdge: boolean): Place {
  const counts = view.census(area);
  const count = (test: (look: Look) => boolean): number =>
    view.looks.reduce((sum, look, id) => sum + (test(look) ? counts[id] : 0), 0);
  const hasX = ({ value }: Look): boolean => X.test(valueKey(value));
  const hasPaper = count(({ fill }) => isPaper(fill)) > 0;
  const tests = [
    ({ fill }: Look): boolean => fill !== null && brightness(fill) < 0.2,
    (look: Look): boolean => look.fill !== null && brightness(look.fill) < 0.55 && !hasX(look),
    ({ value }: Look): boolean => BLACK_VALUE.test(valueKey(value)),
    (look: Look): boolean => !isPaper(look.fill) && !hasX(look) && hasPaper,
  ];
  const isBlack = tests.find((test) => count(test) > 0) ?? tests[0];
  return { view, area, hasEdge, isBlack, blackCells: count(isBlack) };
}

function readBoard({ view, area, hasEdge, isBlack }: Place): DrawnBoard {
  const size = heightOf(area);
  const isWhiteValue = ({ value }: Look): boolean => X.test(valueKey(value)) || WHITE_VALUE.test(valueKey(value));
  const [stray] = view.find(area, (look) => !isBlack(look) && !isWhiteValue(look));
  if (stray) {
    const held = JSON.stringify(view.lookAt(stray).value);
    const text = `${addressOf(stray)} holds ${held}, but a white cell holds an X or nothing. Clear it.`;
    const remedies = [byGiving("or give the board", "range")];
    throw new MazesheetError("bad-board", text, { cells: [addressOf(stray)], remedies });
  }
  const isWhite = Uint8Array.from(view.looks, (look) => Number(!isBlack(look)));
  const white = view.mapped(area, isWhite);
  const given = view
    .find(area, ({ value }) => X.test(valueKey(value)))
    .map(({ row, column }) => ({ row: row - area.top, column: column - area.left }));
  const guess = {
    code: "edge-guessed",
    cells: [rangeOf(area)],
    text: `No grid lines or white fill show the board's edge, so it was taken to be ${rangeOf(area)}.`,
    remedies: [byGiving("give another", "range")],
  };
  const notes = [...view.sheet.notes, ...(hasEdge ? [] : [guess])];
  return drawnBoard({ size, white, given }, view.sheet.name, topLeft(area), notes);
}
