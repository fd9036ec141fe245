import type { Command } from "commander";
import { MazesheetError } from "../basics/errors.js";
import { type Helpers, openFile } from "../formats/open.js";
import type { Book } from "../map/book.js";
import type { Mask } from "../maze/mask.js";
import type { FindOptions } from "../read/find-options.js";
import { READING_OPTIONS } from "../read/find-options.js";
import { readInput, readLinked } from "./files.js";
import type { EncodingFlag } from "./options.js";
import { addOptions, ENCODING_OPTION } from "./options.js";
import { progress, startProgress } from "./terminal/progress.js";

export type MazeFlags = FindOptions & EncodingFlag;

/** A file this large takes about a second or more. */
const LARGE_BYTES = 1_500_000;

export function addMazeOptions(command: Command): Command {
  command.argument("<file>", "a workbook, CSV, text, Tiled map or picture; - for standard input");
  return addOptions(command, READING_OPTIONS).option(...ENCODING_OPTION);
}

const HELPERS: Helpers = {
  decodePicture: async (picture) => (await import("./canvas.js")).decodePicture(picture),
  convertWorkbook: async (workbook) => {
    await startProgress();
    progress("Converting with LibreOffice", 0.1);
    return (await import("./libreoffice.js")).convertWorkbook(workbook);
  },
};

/** Reads a file, and puts its name in any message about it. */
export async function opened<Content>(
  path: string,
  { encoding }: EncodingFlag,
  open: (bytes: Uint8Array, helpers: Helpers) => Promise<Content>,
): Promise<Content> {
  if (encoding !== undefined) (await import("../formats/text/decode.js")).encodingNamed(encoding);
  const bytes = await readInput(path);
  if (bytes.length > LARGE_BYTES) await startProgress();
  progress("Reading", 0.05);
  try {
    return await open(bytes, { ...HELPERS, encoding, readBeside: (name) => readLinked(path, name) });
  } catch (error) {
    throw error instanceof MazesheetError && path !== "-"
      ? new MazesheetError(error.code, `${path}: ${error.note.text}`, error.note)
      : error;
  }
}

export function openInput(path: string, flags: EncodingFlag = {}): Promise<Book> {
  return opened(path, flags, openFile);
}

export function isFileName(mask: string): boolean {
  return /[\\/]|\.\w{2,4}$|^-$/.test(mask);
}

/** What --mask names: a file if it looks like one, and otherwise a word. */
export async function maskInput(text: string, flags: EncodingFlag): Promise<Mask | string> {
  return isFileName(text) ? opened(text, flags, (await import("../formats/open-mask.js")).openMask) : text;
}
