// What every source file of levels holds, in words that are safe in any of the languages.

import type { TileCode } from "../../jobs/levels/codes.js";
import type { Level, Levels } from "../../jobs/levels/export.js";

export interface Constant {
  readonly name: string;
  /** A list has a number for each level. */
  readonly value: number | readonly number[];
  readonly comment?: string;
}

export interface Listing {
  /** The lines of the opening comment. The first two are ours, as Python would obey an encoding named there. */
  readonly heading: readonly string[];
  /** The size and the ends, and then the codes. */
  readonly constants: readonly (readonly Constant[])[];
  readonly variable: string;
  readonly isList: boolean;
  readonly grids: readonly { readonly comment: string; readonly rows: Level["rows"] }[];
}

const CONTENTS: Record<Levels["content"], string> = {
  tiles: "the code of a tile",
  sides: "the sum of a room's walls",
  distances: "the distance from the start",
};

/** Without whatever could end a comment, join it to the next line, or reorder the text on the screen. */
function commentOf(text: string): string {
  return text
    .replace(/[\p{C}\p{Z}\\]+/gu, " ")
    .replace(/([*/?])(?=[*/?])/g, "$1 ")
    .trim();
}

export function listingOf({ content, isList, levels }: Levels, variable: string): Listing {
  const prefix = `${variable.replace(/([a-z\d])([A-Z])/g, "$1_$2").toUpperCase()}_`;
  // A fact that no level has is left out, and one that only some have is -1 for the rest.
  const fact = (name: string, of: (level: Level) => number | undefined): Constant[] => {
    const values = levels.map((level) => of(level) ?? -1);
    return values.every((value) => value < 0) ? [] : [{ name: prefix + name, value: isList ? values : values[0] }];
  };
  const facts = [
    ...(isList ? [{ name: `${prefix}COUNT`, value: levels.length }] : []),
    ...fact("ROWS", ({ rows }) => rows.length),
    ...fact("COLUMNS", ({ rows }) => rows[0].length),
    ...fact("START_ROW", ({ start }) => start?.[0]),
    ...fact("START_COLUMN", ({ start }) => start?.[1]),
    ...fact("END_ROW", ({ ends }) => ends[0]?.[0]),
    ...fact("END_COLUMN", ({ ends }) => ends[0]?.[1]),
  ];
  return {
    heading: [
      "Written by Mazesheet. Edit the sheet and export it again, or your changes will be lost.",
      `${variable}${isList ? "[level]" : ""}[row][column] is ${CONTENTS[content]}.`,
    ],
    constants: [facts, codeConstants(levels[0].legend, prefix, facts)].filter(({ length }) => length > 0),
    variable,
    isList,
    grids: levels.map(({ sheet, range, rows }) => ({ comment: commentOf(`From "${sheet}", ${range}`), rows })),
  };
}

function codeConstants(legend: readonly TileCode[], prefix: string, facts: readonly Constant[]): Constant[] {
  // A name that is only "Tile" says nothing without its code.
  const taken = new Set([`${prefix}TILE`, ...facts.map(({ name }) => name)]);
  return legend.flatMap(({ code, name }) => {
    if (name === undefined) return [];
    const words = name
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toUpperCase()
      .match(/[A-Z\d]+/g) ?? ["TILE"];
    let identifier = prefix + words.join("_").slice(0, LONGEST_NAME);
    while (taken.has(identifier)) identifier += `_${String(code).replace("-", "MINUS_")}`;
    taken.add(identifier);
    const isPlain = identifier === prefix + name.toUpperCase().replaceAll(" ", "_");
    return { name: identifier, value: code, comment: isPlain ? undefined : commentOf(`"${name}"`) };
  });
}

/** C promises to tell names apart by only their first 63 characters. */
const LONGEST_NAME = 40;

/** The lines of a listing's grid, or of its list of grids, between the brackets that a language uses. */
export function gridLines(
  { isList, grids }: Listing,
  brackets: string,
  indent: string,
  commented: (text: string) => string,
): string[] {
  const [open, close] = brackets;
  return grids.flatMap(({ comment, rows }) => {
    const width = rows.reduce(
      (most, row) => row.reduce((widest, number) => Math.max(widest, String(number).length), most),
      1,
    );
    const inner = isList ? indent + indent : indent;
    const lines = rows.map(
      (row) => `${inner}${open}${row.map((number) => String(number).padStart(width)).join(", ")}${close},`,
    );
    return [indent + commented(comment), ...(isList ? [indent + open, ...lines, `${indent}${close},`] : lines)];
  });
}

/** Blocks of lines, with an empty line between one and the next. */
export function sourceText(blocks: readonly (readonly string[])[]): string {
  return `${blocks.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}
