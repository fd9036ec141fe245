// The files that levels can be written as. The command, the library and the web app share this list.

import { drawLevels } from "../../annotate/levels.js";
import { MazesheetError } from "../../basics/errors.js";
import { only, TEXT } from "../../basics/kinds.js";
import type { Options, OptionTable } from "../../basics/options.js";
import { listed } from "../../basics/words.js";
import type { Level, Levels } from "../../jobs/levels/export.js";
import { createWorkbook } from "../xlsx/workbook.js";
import { cSource } from "./c.js";
import { levelsJson } from "./json.js";
import { type Listing, listingOf } from "./listing.js";
import { pythonSource } from "./python.js";
import { scriptSource } from "./script.js";
import { levelTiled, tilesetOf } from "./tiled.js";

export interface LevelFile {
  readonly name: string;
  readonly content: string | Uint8Array;
  /** It is a picture for the other files, and a file of that name that is there already will serve. */
  readonly isShared?: boolean;
}

interface LevelFormat {
  readonly title: string;
  /** It is source code, in which the grid has a name. */
  readonly hasVariable?: boolean;
  /** `nameOf` gives the name of the one file, or of the file for a level. */
  write(levels: Levels, nameOf: (level?: number) => string, variable: string): LevelFile[] | Promise<LevelFile[]>;
}

function language(title: string, source: (listing: Listing) => string): LevelFormat {
  return {
    title,
    hasVariable: true,
    write: (levels, nameOf, variable) => [{ name: nameOf(), content: source(listingOf(levels, variable)) }],
  };
}

export const LEVEL_FORMATS = {
  ".h": language("C", cSource),
  ".py": language("Python", pythonSource),
  ".js": language("JavaScript", (listing) => scriptSource(listing, false)),
  ".ts": language("TypeScript", (listing) => scriptSource(listing, true)),
  ".json": { title: "JSON", write: (levels, nameOf) => [{ name: nameOf(), content: levelsJson(levels) }] },
  ".csv": {
    title: "CSV",
    write: ({ levels }, nameOf) => levels.map((level, at) => ({ name: nameOf(at), content: levelCsv(level) })),
  },
  ".tmj": {
    title: "Tiled",
    async write(all, nameOf) {
      const tileset = await tilesetOf(all);
      const maps = all.levels.map((level, at) => ({
        name: nameOf(at),
        content: levelTiled(level, all.content, tileset),
      }));
      return [...maps, { name: tileset.name, content: tileset.content, isShared: true }];
    },
  },
  ".xlsx": {
    title: "Workbook with a legend",
    async write(levels, nameOf) {
      if (levels.content === "tiles") return [{ name: nameOf(), content: await createWorkbook(drawLevels(levels)) }];
      throw new MazesheetError(
        "bad-option",
        `A workbook with a legend holds tiles, and not ${levels.content}. Write .csv or .json.`,
      );
    },
  },
} as const satisfies Record<string, LevelFormat>;

export type LevelExtension = keyof typeof LEVEL_FORMATS;

export const LEVEL_EXTENSIONS = Object.keys(LEVEL_FORMATS) as LevelExtension[];

/** What C, C++, Python or JavaScript keeps for itself. */
const RESERVED = new Set(
  `False None True and arguments as asm assert async auto await bool break case catch char class const continue debugger def
  default del delete do double elif else enum eval except explicit export extends extern false finally float for friend from
  function global goto if implements import in inline instanceof int interface is lambda let linux long main namespace new
  nonlocal not null operator or package pass private protected public raise register restrict return short signed sizeof
  static struct super switch template this throw true try typedef typename typeof undefined union unix unsigned using var
  virtual void volatile while with xor yield`.split(/\s+/),
);

export const NAME_OPTION = {
  name: {
    kind: only(
      TEXT,
      "a name that a program can give a variable, like dungeon_1",
      (name) => /^[a-z]\w{0,39}$/i.test(name) && !RESERVED.has(name) && !name.endsWith("_t"),
    ),
    placeholder: "name",
    help: "of the variable in source code, which also begins the name of each constant (default: level, or levels)",
  },
} as const satisfies OptionTable;

function levelCsv({ rows }: Level): string {
  return rows.map((row) => `${row.join(",")}\n`).join("");
}

/** The files for some levels, in the format that a file's name ends with. A list in CSV or Tiled has a numbered file for each. */
export async function levelFiles(
  levels: Levels,
  fileName: string,
  { name }: Options<typeof NAME_OPTION> = {},
): Promise<LevelFile[]> {
  const extension = LEVEL_EXTENSIONS.find((each) => fileName.toLowerCase().endsWith(each));
  if (!extension || /\.maze\.json$/i.test(fileName))
    throw new MazesheetError(
      "bad-option",
      `Cannot tell how to write levels as ${fileName}. End its name with ${listed(LEVEL_EXTENSIONS, "or")}.`,
    );
  const stem = fileName.slice(0, -extension.length);
  const nameOf = (level?: number): string =>
    levels.isList && level !== undefined ? `${stem}-${level + 1}${extension}` : fileName;
  return LEVEL_FORMATS[extension].write(levels, nameOf, name ?? (levels.isList ? "levels" : "level"));
}
