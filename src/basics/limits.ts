import { MazesheetError } from "./errors.js";
import { grouped } from "./words.js";

/** A maze and a search take some bytes for each cell, and this many still fit in a laptop's memory. */
export const MAX_CELLS = 30_000_000;
/** A phone's 50 and 64 megapixels are each a little more than their name. */
export const MAX_PIXELS = 70_000_000;
/** A file is held whole in memory. */
export const MAX_FILE_BYTES = 500 * 2 ** 20;
/** For a sheet, which is read as a stream. */
export const MAX_UNZIPPED_BYTES = 2000 * 2 ** 20;
/** For anything that is held whole as text, such as a workbook's styles. */
export const MAX_TEXT_BYTES = 200 * 2 ** 20;

export function checkCellCount(rows: number, columns: number, what: string): void {
  if (rows * columns <= MAX_CELLS) return;
  throw new MazesheetError(
    "too-large",
    `${what} is ${grouped(rows)} x ${grouped(columns)} cells, and the limit is ${grouped(MAX_CELLS)} cells. ` +
      "Use a smaller size or range.",
  );
}

export function checkPixels(width: number, height: number): void {
  if (width * height <= MAX_PIXELS) return;
  const size = `${grouped(width)} x ${grouped(height)}`;
  throw new MazesheetError(
    "too-large",
    `The picture is ${size} pixels, and the limit is ${grouped(MAX_PIXELS)}. Scale it down.`,
  );
}

export function checkByteCount(bytes: number, limit: number, what: string): void {
  if (bytes <= limit) return;
  const megabytes = (count: number): string => `${grouped(Math.ceil(count / 2 ** 20))} MB`;
  throw new MazesheetError(
    "too-large",
    `${what} takes ${megabytes(bytes)}, and the limit is ${megabytes(limit)}. Save the maze alone in a smaller file.`,
  );
}
