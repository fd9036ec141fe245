import { MazesheetError } from "../basics/errors.js";
import { checkByteCount, MAX_FILE_BYTES } from "../basics/limits.js";
import type { Book } from "../map/book.js";
import type { Pixels } from "../map/picture.js";
import { checkPicture } from "./picture/picture-formats.js";
import { sniff } from "./sniff.js";
import { openXlsx, type Workbook } from "./xlsx/workbook.js";

/** What only a front end can do or know. */
export interface Helpers {
  /** Of a text with no byte-order mark, by its WHATWG label. The default is UTF-8. */
  readonly encoding?: string;
  /** Gives a file that a Tiled map names, by its path from the map, or undefined if there is none. */
  readBeside?(path: string): Promise<Uint8Array | undefined>;
  decodePicture?(bytes: Uint8Array): Promise<Pixels>;
  /** Turns an .xls or .xlsb file into an .xlsx. */
  convertWorkbook?(bytes: Uint8Array): Promise<Uint8Array>;
}

export const SAVE_AS_XLSX = "Open it in a spreadsheet program and save it as .xlsx.";

function asBytes(content: Uint8Array | ArrayBuffer): Uint8Array {
  const bytes = ArrayBuffer.isView(content)
    ? new Uint8Array(content.buffer, content.byteOffset, content.byteLength)
    : new Uint8Array(content);
  checkByteCount(bytes.length, MAX_FILE_BYTES, "The file");
  return bytes;
}

/** Opens an .xlsx, .xlsm or .ods file. */
export async function openWorkbook(content: Uint8Array | ArrayBuffer): Promise<Workbook> {
  const bytes = asBytes(content);
  const kind = sniff(bytes);
  if (kind === "xlsx") return openXlsx(bytes);
  if (kind === "ods") return (await import("./ods/workbook.js")).openOds(bytes);
  throw new MazesheetError("unsupported-file", `The file is not an .xlsx, .xlsm or .ods workbook. ${SAVE_AS_XLSX}`);
}

/** Opens a file of any format that we read, telling it by content. */
export async function openFile(content: Uint8Array | ArrayBuffer, helpers: Helpers = {}): Promise<Book | Workbook> {
  const bytes = asBytes(content);
  switch (sniff(bytes)) {
    case "xlsx":
    case "ods":
      return openWorkbook(bytes);
    case "legacy":
      if (helpers.convertWorkbook) return openXlsx(await helpers.convertWorkbook(bytes));
      throw new MazesheetError("unsupported-file", `The file is an .xls or .xlsb workbook. ${SAVE_AS_XLSX}`);
    case "picture": {
      checkPicture(bytes);
      const { readPicture } = await import("../vision/read-picture.js");
      if (helpers.decodePicture) return readPicture(await helpers.decodePicture(bytes));
      throw new MazesheetError(
        "unsupported-file",
        "The file is a picture. Pass a decodePicture function that gives its pixels.",
      );
    }
    case "text":
      return (await import("./open-text.js")).openText(bytes, helpers);
  }
}

export function isWorkbook(book: Book): book is Workbook {
  return "save" in book;
}
