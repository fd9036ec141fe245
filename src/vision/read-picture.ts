// A picture as a book. It is read only once it is known whether a maze or some board is wanted of it.
import { MazesheetError, unlessRefused } from "../basics/errors.js";
import { checkPixels } from "../basics/limits.js";
import { lazily, remembering } from "../basics/remembering.js";
import type { Book } from "../map/book.js";
import { bookOf, ONLY_SHEET } from "../map/grid-sheet.js";
import type { PictureHelp, PictureReading, Pixels } from "../map/picture.js";
import type { KindId } from "../puzzles/board.js";
import { viewsOf } from "../read/areas/views.js";
import { BOARD_READERS } from "../read/find-board.js";
import { Sheet } from "../sheet/sheet.js";
import { glareAlong } from "./glare.js";
import { type Photo, photosOf } from "./photo/photo.js";
import { uprightBoardsIn } from "./photo/upright-board.js";
import { readBoardPicture } from "./read-board.js";
import { mazeReaderFor } from "./read-maze.js";
import { readRegionPicture } from "./read-regions.js";
import type { SeenBoard } from "./seen-board.js";

const BOARD_PICTURES: Record<KindId, (pixels: Pixels) => SeenBoard> = { x: readBoardPicture, stars: readRegionPicture };

export function readPicture(pixels: Pixels): Book {
  checkPixels(pixels.width, pixels.height);
  const photos = photosOf(pixels);
  const readMaze = mazeReaderFor(pixels, photos);
  const boardOf = remembering((kind: KindId) => readBoard(kind, pixels, photos[photos.length - 1]));
  const helped = (help: PictureHelp): Book => {
    const read = lazily(() => readMaze(help));
    return {
      ...bookOf(new Sheet(ONLY_SHEET)),
      picture: {
        pixels,
        read,
        helped: (more) => helped({ ...help, ...more }),
        doubtsAbout: (route) => glareAlong(pixels, route, read().corridor),
        boardPoints: (kind) => boardOf(kind).pointAt,
      },
      readSheet: async () => sheetOf(read()),
      readBoard: (kind) => Object.assign(boardOf(kind).sheet, { isNameless: true }),
    };
  };
  return helped({});
}

function sheetOf({ sheet }: PictureReading): Sheet {
  if (sheet) return sheet;
  throw new MazesheetError("no-maze", "The maze in the picture is on no square grid, so it has no cells.", {
    remedies: [{ action: "draw its route", command: "solve FILE -o solved.png" }],
  });
}

/** As it is, or else straightened. Failing both, what is wrong with the first is the most use. */
function readBoard(kind: KindId, pixels: Pixels, photo: () => Photo): SeenBoard {
  const tried = (picture: Pixels): SeenBoard | undefined =>
    unlessRefused(() => {
      const seen = BOARD_PICTURES[kind](picture);
      const { found } = BOARD_READERS[kind].boardsIn(viewsOf(seen.sheet, seen.sheet.declared?.area), true);
      return found.length > 0 ? seen : undefined;
    });
  const asItIs = tried(pixels);
  if (asItIs) return asItIs;
  for (const upright of uprightBoardsIn(photo())) {
    const seen = tried(upright.pixels);
    if (seen) return { ...seen, pointAt: (row, column) => upright.toPicture(seen.pointAt(row, column)) };
  }
  return BOARD_PICTURES[kind](pixels);
}
