// The entry point "mazesheet/book". Everything here is kept for good.

import type { Kind } from "../basics/kinds.js";
import { callback, fieldsOf, isObject, listOf, objectThat, TEXT, taken } from "../basics/kinds.js";
import { checkOptions } from "../basics/options.js";
import { boardIn } from "../library/boards.js";
import { mazeIn } from "../library/mazes.js";
import type { DrawnBoard } from "../map/drawn-board.js";
import type { DrawnMaze } from "../map/drawn-maze.js";
import { builtInTheme } from "../render/theme.js";
import { BOOK_OPTIONS, WORKSHEET_OPTIONS } from "./options.js";
import type { OnProgress } from "./plan.js";
import { planBook } from "./plan.js";
import { type Press, type Printable, printed } from "./print.js";
import { sectionKind } from "./section-kind.js";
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

const PRESS = fieldsOf(
  {},
  { font: objectThat<Uint8Array>("the bytes of a font", ArrayBuffer.isView), onProgress: callback<OnProgress>() },
);
const OWN_PUZZLE: Kind<DrawnMaze | DrawnBoard> = {
  wanted: "a maze or a board",
  take: (given) => (isObject(given) ? ("walls" in given ? mazeIn(given) : boardIn(given)) : undefined),
};
const OWN_SECTION = fieldsOf(
  { kind: TEXT, puzzles: listOf(fieldsOf({ name: TEXT, puzzle: OWN_PUZZLE }, {})) },
  { title: TEXT },
);

async function read(name: string): Promise<Uint8Array> {
  const files = globalThis.process?.getBuiltinModule?.("node:fs/promises");
  const url = new URL(`../../web/${name}`, import.meta.url);
  return files ? files.readFile(url) : new Uint8Array(await (await fetch(url)).arrayBuffer());
}

async function themed<Options extends { theme?: string }>(
  options: Options,
): Promise<Themed<Options> & Pick<Press, "read">> {
  return { ...options, read, theme: options.theme === undefined ? undefined : await builtInTheme(options.theme, read) };
}

function handedOut({ seed, pages, puzzles, warnings, toPdf, toCoverPdf, toSvgs }: Printable): Printable {
  return { seed, pages, puzzles, warnings, toPdf, toCoverPdf, toSvgs };
}

export async function makeBook(options: BookOptions & PrintOptions): Promise<Printable> {
  const checked = await themed({
    ...checkOptions(BOOK_OPTIONS, options),
    ...taken("", options ?? {}, PRESS),
    sections: taken("sections", options?.sections, listOf(sectionKind(OWN_SECTION, false))) as Section[],
  });
  return handedOut(await printed(checked, (typeface) => planBook(checked, typeface, checked.onProgress)));
}

export async function makeWorksheets(options: WorksheetOptions & PrintOptions): Promise<Printable> {
  const checked = await themed({
    ...checkOptions(WORKSHEET_OPTIONS, options),
    ...taken("", options ?? {}, PRESS),
    puzzles: taken("puzzles", options?.puzzles, sectionKind<never>(undefined, false)),
  });
  return handedOut(await printed(checked, (typeface) => planWorksheets(checked, typeface, checked.onProgress)));
}
