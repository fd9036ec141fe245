import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { tryColor } from "../basics/colors.js";
import { counted, listed } from "../basics/words.js";
import { levelFiles } from "../formats/levels/index.js";
import type { TileCode } from "../jobs/levels/codes.js";
import type { Levels } from "../jobs/levels/export.js";
import type { Book } from "../map/book.js";
import { valueName } from "../sheet/looks.js";
import { writeOutputs } from "./files.js";
import { warningsOf } from "./flags.js";
import type { OutputFlags } from "./options.js";
import { printable, report } from "./report.js";
import { lineOf } from "./terminal/glyphs.js";
import { stopProgress } from "./terminal/progress.js";
import { placeOf } from "./trip-command.js";

/** The JSON and the files have them all. */
const MOST_CODES = 24;
const MOST_CELLS = 10_000;
const CONTENTS: Record<Levels["content"], string> = { tiles: "tiles", sides: "rooms", distances: "distances" };

/** Writes the files that -o names, or else prints the numbers, and ends the command. */
export async function presentLevels(
  all: Levels,
  book: Book,
  flags: OutputFlags & { readonly name?: string },
  json: object = {},
): Promise<void> {
  const { content, levels, mazes, others } = all;
  const written = flags.output === undefined ? [] : await writeLevels(all, flags.output, flags);
  stopProgress();
  for (const [at, { rows }] of flags.json ? [] : levels.entries()) {
    const { words } = mazes[at].placed.source ?? {};
    const size = `${rows.length} x ${rows[0].length} ${CONTENTS[content]}`;
    console.log(printable(`${placeOf(mazes[at], book)}: ${size}.${words ? ` Walls are ${words}.` : ""}`));
    if (flags.output === undefined) console.log(textOf(rows));
  }
  if (!flags.json) printCodes(levels[0].legend);
  const warnings = warningsOf(all.notes);
  const lines = [
    ...(others > 0 && !all.isList ? [`The file has ${counted(others, "more level")}, which --all takes too.`] : []),
    ...(written.length > 0 ? [`Wrote ${listed(written)}.`] : []),
  ];
  report({ json: flags.json }, { json: { ...json, content, levels, files: written, warnings }, lines, warnings });
}

async function writeLevels(levels: Levels, path: string, options: { readonly name?: string }): Promise<string[]> {
  const outputs = (await levelFiles(levels, path, options))
    .map(({ name, content, isShared }) => ({ path: isShared ? join(dirname(path), name) : name, content, isShared }))
    .filter((output) => !(output.isShared && existsSync(output.path)));
  await writeOutputs(outputs);
  return outputs.map((output) => output.path);
}

function textOf(rows: readonly (readonly number[])[]): string {
  if (rows.length * rows[0].length > MOST_CELLS) return "That is too many to show. Add -o to write them.";
  const width = Math.max(...rows.flat().map((number) => String(number).length));
  return `\n${rows.map((row) => `  ${row.map((number) => String(number).padStart(width)).join(" ")}\n`).join("")}`;
}

function printCodes(legend: readonly TileCode[]): void {
  const shown = legend.slice(0, MOST_CODES);
  const width = Math.max(...shown.map(({ code }) => String(code).length));
  const nameWidth = Math.max(...shown.map(({ name = "" }) => name.length));
  for (const { code, name = "", color = "", value, isWall } of shown) {
    const look = [color, value === undefined ? "" : valueName(value), isWall ? "(wall)" : ""].filter(Boolean).join(" ");
    const text = printable(` ${String(code).padStart(width)}  ${name.padEnd(nameWidth)}  ${look}`)
      .replaceAll("\n", " ")
      .trimEnd();
    console.log(lineOf([{ text: "  " }, { text: "  ", fill: tryColor(color) }, { text }]));
  }
  if (legend.length > shown.length)
    console.log(`     and ${counted(legend.length - shown.length, "more code")}, which --json lists`);
}
