import { MazesheetError, unlessRefused } from "../basics/errors.js";
import { checkPixels } from "../basics/limits.js";
import type { Book } from "../map/book.js";
import { bookOf, ONLY_SHEET } from "../map/grid-sheet.js";
import type { PictureReading, Pixels } from "../map/picture.js";
import type { KindId } from "../puzzles/board.js";
import { viewsOf } from "../read/areas/views.js";
import { BOARD_READERS } from "../read/find-board.js";
import { Sheet } from "../sheet/sheet.js";
import { photosOf } from "./photo/photo.js";
import { LIKELY, looseDrawingIn, SURE, survey } from "./photo/survey.js";
import { uprightBoardsIn } from "./photo/upright-board.js";
import { readBoardPicture } from "./read-board.js";
import { readRegionPicture } from "./read-regions.js";
import { readFreeForm } from "./readers/free-form.js";
import { readFlat, readTilted } from "./readers/meshed.js";
import type { PictureReader, Subject } from "./readers/reader.js";
import { readUpright } from "./readers/upright.js";

/** The first that is sure is taken, or else the surest. Any cells that are found come before none. */
const READERS: readonly PictureReader[] = [readUpright, readTilted, readFlat, readFreeForm];
/** From this confidence, a reading with cells is kept over one with none. */
const FAIRLY_SURE = 0.6;

const BOARD_PICTURES: Record<KindId, (pixels: Pixels) => Sheet> = { x: readBoardPicture, stars: readRegionPicture };

function once<Value>(make: () => Value): () => Value {
  let made: [Value] | undefined;
  return () => {
    made ??= [make()];
    return made[0];
  };
}

/** A picture is read only once it is known whether a maze or some board is wanted of it. */
export function readPicture(pixels: Pixels): Book {
  checkPixels(pixels.width, pixels.height);
  const photos = photosOf(pixels);
  const photo = photos[photos.length - 1];
  const read = once(() =>
    readOrTrace({ pixels, photo, found: once(() => survey(photos)), loose: once(() => looseDrawingIn(photos[0]())) }),
  );
  return {
    ...bookOf(new Sheet(ONLY_SHEET)),
    picture: { pixels, read },
    async readSheet() {
      const { sheet } = read();
      if (sheet) return sheet;
      const text = "The maze in the picture is on no square grid, so it has no cells.";
      throw new MazesheetError("no-maze", text, {
        remedies: [{ action: "draw its route", command: "solve FILE -o solved.png" }],
      });
    },
    readBoard: (kind) => Object.assign(readBoard(kind, pixels, photo), { isNameless: true }),
  };
}

/** As it is, or else straightened. Failing both, what is wrong with the first is the most use. */
function readBoard(kind: KindId, pixels: Pixels, photo: Subject["photo"]): Sheet {
  const tried = (picture: Pixels): Sheet | undefined =>
    unlessRefused(() => {
      const sheet = BOARD_PICTURES[kind](picture);
      return BOARD_READERS[kind].boardsIn(viewsOf(sheet, sheet.declared?.area), true).found.length > 0
        ? sheet
        : undefined;
    });
  const asItIs = tried(pixels);
  if (asItIs) return asItIs;
  for (const upright of uprightBoardsIn(photo())) {
    const sheet = tried(upright);
    if (sheet) return sheet;
  }
  return BOARD_PICTURES[kind](pixels);
}

/** Strokes between the walls spoil a lattice, but they may be no more than the wobble of a pen. */
function readOrTrace(subject: Subject): PictureReading {
  try {
    return readMaze(subject);
  } catch (error) {
    const traced = error instanceof MazesheetError && error.code === "no-maze" ? readFreeForm(subject) : undefined;
    if (traced && traced.confidence >= SURE) return traced;
    throw error;
  }
}

function readMaze(subject: Subject): PictureReading {
  let best: PictureReading | undefined;
  for (const reader of READERS) {
    const reading = reader(subject);
    if (best?.sheet && best.confidence > FAIRLY_SURE && !reading?.sheet) continue;
    if (reading && reading.confidence >= SURE) return reading;
    if (reading && reading.confidence > (best?.confidence ?? LIKELY)) best = reading;
  }
  const loose = best && best.confidence > FAIRLY_SURE ? undefined : subject.loose();
  if (loose?.site.pair) return readFreeForm({ ...subject, found: subject.loose }) as PictureReading;
  if (best) return best;
  const text =
    "There is no maze in the picture that we can see. Get all of it in view, sharp and fairly square on, or crop the picture to it.";
  throw new MazesheetError("no-maze", text);
}
