import type { Rgb } from "../../basics/colors.js";
import { MazesheetError, unlessRefused } from "../../basics/errors.js";
import { byGiving } from "../../basics/notes.js";
import { counted, listed } from "../../basics/words.js";
import { type DrawnBoard, drawnBoard } from "../../map/drawn-board.js";
import { addressFrom, type Board, type Square, squareOf } from "../../puzzles/board.js";
import { knownAnswers, mostStarsAt } from "../../puzzles/stars/index.js";
import { boardOfRegions, MOST_SIZE } from "../../puzzles/stars/regions.js";
import {
  type Area,
  cellCount,
  contains,
  heightOf,
  overlap,
  rangeOf,
  spotsIn,
  topLeft,
  widthOf,
} from "../../sheet/address.js";
import { isPaper } from "../../sheet/looks.js";
import type { View } from "../../sheet/view.js";
import { Ink } from "../areas/ink.js";
import { piecesWithoutMargins } from "../areas/margins.js";
import { strokesIn } from "../areas/views.js";
import { type BoardReader, notSquare, withoutSurround } from "./reader.js";
import { labelIn, markIn, type Parting, partingsOf } from "./regions.js";

/** On a smaller board, stars that do not touch cannot fill the rows. */
const LEAST_SIZE = 4;

interface Place {
  readonly view: View;
  readonly area: Area;
  /** Empty for an area that is no square of a size that we take. */
  readonly partings: readonly Parting[];
}

export const STARS_READER: BoardReader = {
  looksLike: "a square with as many regions as rows, shown by colours, by letters or numbers, or by thick borders",
  boardsIn(views, isExact) {
    const places = views
      .flatMap(({ view, area }) =>
        (isExact ? [area] : areasIn(view, area)).map((candidate) => placeAt(view, candidate)),
      )
      .sort((a, b) => cellCount(b.area) - cellCount(a.area));
    const boards: Place[] = [];
    const fits = places.filter(fitting);
    for (const place of fits) {
      const isWider = fits.some((inner) => addsRulers(place, inner.area));
      if (!isWider && !boards.some(({ area }) => overlap(area, place.area))) boards.push(place);
    }
    const likeliest = places.find(({ partings }) => partings.some(({ count }) => count > 1)) ?? places.at(0);
    return {
      found: boards.map((place) => ({ area: place.area, read: (stars) => readBoard(place, stars) })),
      fault: likeliest && faultOf(likeliest),
    };
  },
};

/** What is left of a drawing by each thing that could show a board's extent, with its titles and rulers or without. */
function areasIn(view: View, whole: Area): Area[] {
  const heaviest = strokesIn(view, whole).at(-1) ?? 1;
  const none = (): boolean => false;
  const inks = [
    new Ink(view),
    new Ink(view, ({ fill, isDrawn }) => isDrawn && !isPaper(fill), none),
    new Ink(view, ({ value }) => value !== null, none),
    new Ink(view, none),
    new Ink(view, none, (stroke) => stroke >= heaviest),
  ];
  const pieces = inks.flatMap((ink) => [...ink.cut(whole), ...piecesWithoutMargins(view, ink, whole, 1)]);
  const areas = pieces
    .filter((area) => Math.min(heightOf(area), widthOf(area)) >= LEAST_SIZE)
    .flatMap((area) => [area, withoutSurround(view, area, false)]);
  return [...new Map(areas.map((area) => [rangeOf(area), area])).values()];
}

function placeAt(view: View, area: Area): Place {
  const size = heightOf(area);
  return { view, area, partings: size === widthOf(area) && size <= MOST_SIZE ? partingsOf(view, area) : [] };
}

function fitting({ area, partings }: Place): Parting | undefined {
  return partings.find(({ count }) => count === heightOf(area));
}

/** Rulers along two sides look like one more row, column and region. */
function addsRulers({ view, area }: Place, inner: Area): boolean {
  if (heightOf(area) !== heightOf(inner) + 1 || !overlap(area, inner)) return false;
  const margin = [...spotsIn(area)].filter(({ row, column }) => !contains(inner, row, column));
  return new Set(margin.map((spot) => view.lookAt(spot).value)).size > heightOf(inner);
}

function faultOf({ area, partings }: Place): MazesheetError {
  const size = heightOf(area);
  const cells = [rangeOf(area)];
  if (size !== widthOf(area)) return notSquare(area, "A region at its edge may be bare, or something may touch it.");
  if (size > MOST_SIZE)
    return new MazesheetError(
      "too-large",
      `The board at ${cells} is ${size} x ${size}, and the limit is ${MOST_SIZE} x ${MOST_SIZE}.`,
      { cells },
    );
  const miss = ({ count }: Parting): number => (count > 1 ? Math.abs(count - size) : Number.MAX_VALUE);
  const { by, count, keys } = partings.reduce((best, parting) => (miss(parting) < miss(best) ? parting : best));
  const lone = [...keys.keys()].filter(
    (cell) => keys[cell] !== undefined && keys.indexOf(keys[cell]) === keys.lastIndexOf(keys[cell]),
  );
  const suspects = lone.map((cell) => addressFrom(topLeft(area), squareOf({ size }, cell)));
  const advice =
    count < size
      ? {
          colours: "Two may share a colour.",
          values: "Two may share a value.",
          borders: "A thick border may have a gap.",
        }[by]
      : suspects.length > 0
        ? `Look at ${listed(suspects, "and", 5)}, which no other cell goes with.`
        : "One may be split in two.";
  const text = `By its ${by}, the board at ${cells} has ${counted(count, "region")}, and one of ${size} x ${size} needs ${size}. ${advice}`;
  return new MazesheetError("bad-board", text, { cells, remedies: [byGiving("or say where the board is", "range")] });
}

function readBoard(place: Place, stars: number | undefined): DrawnBoard {
  const { view, area } = place;
  const { by, keys, nameOf } = fitting(place) as Parting;
  const bare = boardOfRegions(keys, 1);
  const marks = Array.from(spotsIn(area), (spot) => markIn(view.lookAt(spot), by === "values"));
  const marked = (wanted: string): Square[] =>
    marks.flatMap((mark, cell) => (mark === wanted && bare.white[cell] ? squareOf(bare, cell) : []));
  const written = [...spotsIn(area)].flatMap((spot, cell) => {
    const isNote = by !== "values" && marks[cell] === undefined && view.lookAt(spot).value !== null;
    const isWritten = isNote || view.sheet.hasFormula(spot.row, spot.column);
    return isWritten && marks[cell] !== "star" ? squareOf(bare, cell) : [];
  });
  const regionKeys = [...new Set(keys)].filter((key) => key !== undefined);
  const board: Board = {
    ...bare,
    quota: quotaOf(bare, stars ?? view.sheet.declared?.stars),
    names: regionKeys.map((key) => nameOf?.(key)),
    fills: by === "colours" ? (regionKeys as Rgb[]) : undefined,
    labels: by === "values" ? Array.from(spotsIn(area), (spot) => labelIn(view.lookAt(spot))) : undefined,
    given: marked("star"),
    crossed: marked("cross"),
    ...(written.length > 0 && { written }),
  };
  return drawnBoard(board, view.sheet.name, topLeft(area), view.sheet.notes);
}

function quotaOf(board: Board, asked: number | undefined): number {
  const { size } = board;
  if (asked !== undefined) {
    if (Number.isInteger(asked) && asked >= 1 && asked <= size) return asked;
    throw new MazesheetError("bad-option", `The stars of a row are a whole number from 1 to ${size}, not ${asked}.`);
  }
  const counts: (number | undefined)[] = [];
  while (counts.length < mostStarsAt(size) && counts.at(-1) !== 1)
    counts.push(unlessRefused(() => knownAnswers({ ...board, quota: counts.length + 1 }).length));
  if (counts.at(-1) !== 1 && counts.includes(undefined)) {
    const text = `The search gave up on the board with ${counts.indexOf(undefined) + 1} stars to a row, so it cannot tell how many are meant.`;
    throw new MazesheetError("too-large", text, { remedies: [byGiving("say how many", "stars")] });
  }
  return 1 + Math.max(0, counts.includes(1) ? counts.indexOf(1) : counts.indexOf(2));
}
