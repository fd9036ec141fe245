// The entry point "mazesheet/book". Everything here is kept for good.

import { optionsIn, taken } from "../library/arguments.js";
import { PRINT, PUZZLES, SECTION_LIST } from "./arguments.js";
import { planBook } from "./plan.js";
import { type Printable, printable } from "./print.js";
import type { BookOptions, Section } from "./spec.js";
import { FONT_FILES, Typeface } from "./typeface.js";
import { planWorksheets, type WorksheetOptions } from "./worksheets.js";

export type { ListedPuzzle } from "./plan.js";
export type { BoardSection, BookOptions, MazeSection, OwnSection, Section } from "./spec.js";
export type { Printable, WorksheetOptions };

export interface PrintOptions {
  /** A TrueType or OpenType file, for scripts that Noto Sans lacks or for a look of your own. */
  readonly font?: Uint8Array;
  /** `share` runs from 0 to 1. */
  onProgress?(task: string, share: number): void;
}

async function typefaceWith(own: Uint8Array | undefined): Promise<Typeface> {
  const files = globalThis.process?.getBuiltinModule?.("node:fs/promises");
  const read = async (name: string): Promise<Uint8Array> => {
    const url = new URL(`../../web/${name}`, import.meta.url);
    return files ? files.readFile(url) : new Uint8Array(await (await fetch(url)).arrayBuffer());
  };
  return new Typeface({ regular: await read(FONT_FILES.regular), bold: await read(FONT_FILES.bold), own });
}

export async function makeBook(options: BookOptions & PrintOptions): Promise<Printable> {
  const own = {
    ...optionsIn(options, PRINT),
    sections: taken("sections", options?.sections, SECTION_LIST) as Section[],
  };
  const typeface = await typefaceWith(own.font);
  return printable(planBook(own, typeface, own.onProgress), typeface, own.onProgress);
}

export async function makeWorksheets(options: WorksheetOptions & PrintOptions): Promise<Printable> {
  const puzzles = taken("puzzles", options?.puzzles, PUZZLES) as WorksheetOptions["puzzles"];
  const own = { ...optionsIn(options, PRINT), puzzles };
  const typeface = await typefaceWith(own.font);
  return printable(planWorksheets(own, typeface, own.onProgress), typeface, own.onProgress);
}
