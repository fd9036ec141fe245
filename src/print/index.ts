// The entry point "mazesheet/book". Everything here is kept for good.

import { optionsIn, taken } from "../library/arguments.js";
import { builtInTheme } from "../render/theme.js";
import { PRINT, PUZZLES, SECTION_LIST } from "./arguments.js";
import { planBook } from "./plan.js";
import { type Press, type Printable, printed } from "./print.js";
import type { BookOptions, Section, Themed } from "./spec.js";
import { planWorksheets, type WorksheetOptions } from "./worksheets.js";

export type { ListedPuzzle } from "./paginate.js";
export type { BoardSection, BookOptions, MazeSection, OwnSection, Section } from "./spec.js";
export type { Printable, WorksheetOptions };

export interface PrintOptions {
  /** A TrueType or OpenType file, for scripts that Noto Sans lacks or for a look of your own. */
  readonly font?: Uint8Array;
  /** `share` runs from 0 to 1. */
  onProgress?(task: string, share: number): void;
}

async function read(name: string): Promise<Uint8Array> {
  const [files, url] = [
    globalThis.process?.getBuiltinModule?.("node:fs/promises"),
    new URL(`../../web/${name}`, import.meta.url),
  ];
  return files ? files.readFile(url) : new Uint8Array(await (await fetch(url)).arrayBuffer());
}

async function themed<Options extends { theme?: string }>(
  options: Options,
): Promise<Themed<Options> & Pick<Press, "read">> {
  return { ...options, read, theme: options.theme === undefined ? undefined : await builtInTheme(options.theme, read) };
}

function handedOut({ seed, pages, puzzles, warnings, toPdf, toCoverPdf }: Printable): Printable {
  return { seed, pages, puzzles, warnings, toPdf, toCoverPdf };
}

export async function makeBook(options: BookOptions & PrintOptions): Promise<Printable> {
  const own = await themed({
    ...optionsIn(options, PRINT),
    sections: taken("sections", options?.sections, SECTION_LIST) as Section[],
  });
  return handedOut(await printed(own, (typeface) => planBook(own, typeface, own.onProgress)));
}

export async function makeWorksheets(options: WorksheetOptions & PrintOptions): Promise<Printable> {
  const own = await themed({
    ...optionsIn(options, PRINT),
    puzzles: taken("puzzles", options?.puzzles, PUZZLES) as WorksheetOptions["puzzles"],
  });
  return handedOut(await printed(own, (typeface) => planWorksheets(own, typeface, own.onProgress)));
}
