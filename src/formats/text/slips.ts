import type { Note } from "../../basics/notes.js";
import { counted, grouped } from "../../basics/words.js";

const TAB_STOPS = [8, 4, 2];
/** The usual length of a line is judged by this many. */
const SAMPLE_LINES = 200;
const SEPARATOR = /[\t,;]/;
/** The least share of cells, or of lines, that must agree for two things to count as alike. */
const ALIKE = 0.75;

/** Lines without what editors and mail do to them: tabs for spaces, double spacing, and stray blank lines. */
export function withoutSlips(given: readonly string[], firstLine: number): { lines: readonly string[]; notes: Note[] } {
  const lines = withoutTabs(given);
  const isDoubleSpaced = lines.length > 4 && lines.every((line, at) => line === "" || !lines[at + 1]);
  // Where every line is followed by a blank one, it takes more than one to part two drawings.
  if (isDoubleSpaced) return { lines: lines.filter((line, at) => line !== "" || lines[at - 1] === ""), notes: [] };
  const strays = strayBlanks(lines);
  if (strays.size === 0) return { lines, notes: [] };
  const first = grouped(firstLine + [...strays][0]);
  const text = `${counted(strays.size, "blank line")} inside the maze, from line ${first} on, ${strays.size > 1 ? "were" : "was"} left out, so the rows below move up.`;
  return { lines: lines.filter((_, at) => !strays.has(at)), notes: [{ code: "blank-line", text }] };
}

/** Tabs stand for spaces when that makes the lines as long as one that has none, such as the top wall. */
function withoutTabs(lines: readonly string[]): readonly string[] {
  const sample = lines.filter(Boolean).slice(0, SAMPLE_LINES);
  const tabbed = sample.filter((line) => line.includes("\t") && line.length < 2000);
  const widths = new Set(
    sample.filter((line) => !line.includes("\t") && !/\p{Ll}{3} /u.test(line)).map(({ length }) => length),
  );
  const expanded = (line: string, stop: number): string =>
    line.split("\t").reduce((before, part) => before + " ".repeat(stop - (before.length % stop)) + part);
  const fitting = (stop: number): number => tabbed.filter((line) => widths.has(expanded(line, stop).length)).length;
  const [stop] = TAB_STOPS.toSorted((a, b) => fitting(b) - fitting(a));
  const isTable = tabbed.every((line) => line.split("\t").every((field) => /^\s*(\S|[\p{L}\d.,+-]*)\s*$/u.test(field)));
  return !isTable && fitting(stop) > ALIKE * tabbed.length ? lines.map((line) => expanded(line, stop)) : lines;
}

/** The blank lines that part two pieces of one drawing, and not two drawings. */
function strayBlanks(lines: readonly string[]): Set<number> {
  // Among separated values, a line of spaces is no row of floor.
  const isBlank = (at: number): boolean =>
    (SEPARATOR.test(lines[at + 1] ?? "") ? /^[\s,;]*$/ : /^[\t,;]*$/).test(lines[at]);
  const blanks = [...lines.keys()].filter(isBlank);
  const cellsOf = (at: number): string[] =>
    SEPARATOR.test(lines[at]) ? lines[at].split(SEPARATOR, 2000) : [...lines[at].slice(0, 2000)];
  const isAlike = (a: string[], b: string[]): boolean =>
    a.filter((cell, at) => cell === b[at]).length >= ALIKE * a.length;
  const isStray = (blank: number, index: number): boolean => {
    const top = (blanks[index - 1] ?? -1) + 1;
    const bottom = (blanks[index + 1] ?? lines.length) - 1;
    if (top === blank || bottom === blank) return false;
    const above = cellsOf(blank - 1);
    const below = cellsOf(blank + 1);
    const rows = [blank - 2, blank - 1, blank + 1, blank + 2].filter((at) => at >= top && at <= bottom).map(cellsOf);
    // A row of blank floor is real. It cannot be one where every row is filled from edge to edge.
    const isFilled = (row: string[]): boolean =>
      row.length === above.length && (SEPARATOR.test(lines[blank]) ? row : [row[0]]).every((cell) => cell.trim());
    const symbols = (row: string[], other: string[]): boolean =>
      other.includes(row[0]) && row.filter((cell) => /\p{L}/u.test(cell) && !other.includes(cell)).length < 3;
    if (above.length < 3 || !rows.every(isFilled) || !(symbols(above, below) && symbols(below, above))) return false;
    if (Math.min(blank - top, bottom - blank) < 3) return true;
    const first = cellsOf(top);
    const last = cellsOf(bottom);
    return blank - top !== bottom - blank && !(isAlike(below, first) && isAlike(above, last) && isAlike(above, below));
  };
  return new Set(blanks.filter(isStray));
}
