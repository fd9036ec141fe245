// Ends that are given as points of a picture.
import { MazesheetError } from "../basics/errors.js";
import { byGiving } from "../basics/notes.js";
import { addressOf, distance, nearestIn } from "../sheet/address.js";
import type { Book, OpenPicture } from "./book.js";
import { tryPoint } from "./picture.js";

/** In cells: how far outside a maze a point may be, as beside a gap. */
const BESIDE = 3;

/** The same book, but that ends which are points of a picture help to find its maze. */
export function helpedByEnds(book: Book, { start, end }: { start?: string; end?: string | readonly string[] }): Book {
  return book.picture?.helped({ start: tryPoint(start ?? ""), end: tryPoint([end ?? ""].flat()[0] ?? "") }) ?? book;
}

/** The same options, with the address of its cell for each end that is a point of a picture. */
export function withAddresses<Options extends { start?: string; end?: string | readonly string[] }>(
  picture: OpenPicture | undefined,
  options: Options,
): Options {
  const reading = picture?.read();
  const area = reading?.sheet?.declared?.area;
  if (!reading?.sheet || !area) return options;
  const addressFor = (text: string, role: string): string => {
    const point = tryPoint(text);
    if (!point) return text;
    const spot = reading.spotAt(point);
    if (distance(spot, nearestIn(area, spot)) <= BESIDE) return addressOf(nearestIn(area, spot));
    throw new MazesheetError("bad-cell", `The ${role} is outside the maze.`, {
      points: [point],
      remedies: [byGiving("give another X,Y", role)],
    });
  };
  const { start, end } = options;
  const addresses = {
    start: start && addressFor(start, "start"),
    end: end && [end].flat().map((text) => addressFor(text, "end")),
  };
  if (!start || !tryPoint(start) || !addresses.end?.includes(addresses.start as string))
    return { ...options, ...addresses };
  throw new MazesheetError("bad-cell", "The start and the end fall in one cell of the picture.", {
    cells: [addresses.start as string],
    remedies: [byGiving("give another X,Y", "end")],
  });
}
