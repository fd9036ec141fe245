import { fieldsOf, objectThat, taken } from "../basics/kinds.js";
import { type PictureRoute, solvePicture as solvePictureJob } from "../jobs/routes/solve-picture.js";
import type { Book } from "../map/book.js";
import type { PointEnds } from "../map/picture.js";
import type { Point } from "../maze/grid.js";
import { bookIn } from "./files.js";
import { withUnknown } from "./options.js";

const POINT = objectThat<Point>(
  "[x, y] in pixels",
  (given) =>
    Array.isArray(given) &&
    given.length === 2 &&
    given.every((coordinate) => Number.isFinite(coordinate) && coordinate >= 0),
);

/** The route through a picture of a maze of any shape, in its pixels. */
export async function solvePicture(book: Book, options?: PointEnds): Promise<PictureRoute> {
  return withUnknown(
    await solvePictureJob(bookIn(book), taken("options", options ?? {}, fieldsOf({}, { start: POINT, end: POINT }))),
    options,
  );
}
