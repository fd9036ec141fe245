import { brightness } from "../../basics/colors.js";
import { MazesheetError } from "../../basics/errors.js";
import type { Note } from "../../basics/notes.js";
import { byGiving } from "../../basics/notes.js";
import { type DrawnBoard, drawnBoard } from "../../map/drawn-board.js";
import type { Square } from "../../puzzles/board.js";
import {
  type Area,
  addressOf,
  cellCount,
  heightOf,
  rangeOf,
  type Spot,
  topLeft,
  widthOf,
} from "../../sheet/address.js";
import { isPaper, valueKey } from "../../sheet/looks.js";
import type { Look, View } from "../../sheet/view.js";
import { Ink } from "../areas/ink.js";
import { piecesWithoutMargins } from "../areas/margins.js";
import { isProse } from "../ends/labels.js";
import { type BoardReader, notSquare, peeled, withoutSurround } from "./reader.js";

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

export const X_READER: BoardReader = {
  looksLike: "a square of black and white cells",
  boardsIn(views, isExact) {
    const places = views.flatMap(({ view, area }) => (isExact ? placeAt(view, area, true) : placesIn(view, area)));
    const largest = places.reduce((most, { area }) => Math.max(most, cellCount(area)), 0);
    const likely = places.filter(({ area }) => cellCount(area) > largest / 6);
    const boards = likely.filter(({ area }) => heightOf(area) === widthOf(area));
    return {
      found: boards.map((place) => ({ area: place.area, read: () => readBoard(place) })),
      fault: likely[0] && notSquare(likely[0].area, "An edge of it may be all white."),
    };
  },
};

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
  const squareAt = ({ row, column }: Spot): Square => ({ row: row - area.top, column: column - area.left });
  const isMarked = ({ value }: Look): boolean => X.test(valueKey(value));
  const given = view.find(area, isMarked).map(squareAt);
  const written = view.sheet
    .formulasIn(area)
    .filter((spot) => !isMarked(view.lookAt(spot)))
    .map(squareAt);
  const guess: Note = {
    code: "edge-guessed",
    cells: [rangeOf(area)],
    text: `No grid lines or white fill show the board's edge, so it was taken to be ${rangeOf(area)}.`,
    remedies: [byGiving("give another", "range")],
  };
  const notes = [...view.sheet.notes, ...(hasEdge ? [] : [guess])];
  return drawnBoard(
    { kind: "x", size, white, quota: 1, given, ...(written.length > 0 && { written }) },
    view.sheet.name,
    topLeft(area),
    notes,
  );
}
