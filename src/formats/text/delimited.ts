import { parse } from "csv-parse/browser/esm/sync";
import { MazesheetError } from "../../basics/errors.js";
import { checkGridSize } from "../../map/grid-sheet.js";
import { isProse } from "../../read/ends/labels.js";
import { SIZE_LINE } from "./characters.js";

const SEPARATORS = ["\t", ";", ",", "|", ":"];
/** The separator is judged by this many lines. */
const SAMPLE_LINES = 200;

function commonest(numbers: readonly number[]): { value: number; share: number } {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  const [value, count] = [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0] ?? [0, 0];
  return { value, share: count / numbers.length };
}

/** The fields of each line, when the lines have a separator, and how many titles and size lines above were left out. */
export function delimitedRows(given: readonly string[]): { rows: string[][]; headers: number } | undefined {
  const declared = /^"?sep=(.)"?$/i.exec(given[0])?.[1];
  const lines = withoutBrackets(given.slice(declared ? 1 : 0));
  const sample = lines
    .filter((line) => line.trim())
    .slice(0, SAMPLE_LINES)
    .map((line) => line.slice(0, 100_000));
  const separator = declared ?? SEPARATORS.find((candidate) => isSeparator(candidate, sample));
  // Splitting takes far more memory than the text does, so a table that is too large is refused first.
  if (separator)
    checkGridSize(lines.filter(Boolean).length, commonest(sample.map((line) => line.split(separator).length)).value);
  const rows = separator ? split(lines, separator) : spaced(lines, sample);
  if (!rows) return undefined;
  const width = commonest(
    rows
      .slice(0, SAMPLE_LINES)
      .filter((row) => row.length > 1)
      .map((row) => row.length),
  ).value;
  const isHeader = (row: readonly string[], index: number): boolean => {
    const filled = row.slice(0, row.findLastIndex((field) => field.trim()) + 1);
    const line = filled.join(" ");
    const isSize = filled.length < Math.min(width, 3) && SIZE_LINE.test(line) && !/(^|\D)[01](\D|$)/.test(line);
    const below = new Set(rows.slice(index + 1, index + 20).flatMap((other) => other.slice(0, SAMPLE_LINES)));
    const isNew = (field: string): boolean => field.trim() === "" || !below.has(field);
    const isShort = row.length !== width || filled.length < width / 2;
    return isSize || (filled.some(isProse) && (isShort ? isNew(filled[0]) : filled.every(isNew)));
  };
  const top = rows.findIndex((row, index) => !isBlank(row) && (index > SAMPLE_LINES || !isHeader(row, index)));
  const titles = top < 0 || rows.slice(0, top).every(isBlank) ? 0 : top;
  const body = rows.slice(titles);
  const [above, below] = [body, body.toReversed()].map((someRows) => settingsBefore(someRows, width));
  return { rows: body.slice(above, body.length - below), headers: titles + above };
}

/** How many short lines of numbers, such as a size or the ends, come before a full table that has other values. */
function settingsBefore(rows: readonly string[][], width: number): number {
  const filled = (row: readonly string[]): string[] => row.map((field) => field.trim()).filter(Boolean);
  const isSetting = (row: readonly string[]): boolean =>
    filled(row).length < width - 2 && /^(\d+ ){0,6}$/.test(`${row.join(" ").trimEnd()} `.replace(/^ $/, ""));
  const count = rows.slice(0, SAMPLE_LINES).findIndex((row) => !isSetting(row));
  const table = rows.slice(count, count + 3).map(filled);
  if (count < 1 || table.some(({ length }) => length < width - 1)) return 0;
  const values = new Set(table.flat());
  return rows.slice(0, count).some((row) => filled(row).some((field) => !values.has(field))) ? count : 0;
}

function isBlank(row: readonly string[]): boolean {
  return row.every((field) => field.trim() === "");
}

/** A separator is on nearly every line, and what it parts is mostly no more than a word or a number. */
function isSeparator(separator: string, sample: readonly string[]): boolean {
  const rows = sample.map((line) => line.split(separator)).filter((row) => row.length > 1);
  if (rows.length < Math.max(1, 0.5 * sample.length)) return false;
  const fields = rows.flatMap((row) => row.slice(0, 50));
  const isPlain = (field: string): boolean =>
    /^\s*["']?\s*(.?|[\p{L}\d.,+-]+)\s*["']?\s*$/u.test(field) && !/^\s*([^\d\s"])\1\1/.test(field);
  return commonest(rows.map((row) => row.length)).share >= 0.7 || fields.filter(isPlain).length > 0.95 * fields.length;
}

function split(lines: readonly string[], delimiter: string): string[][] {
  if (!lines.some((line) => line.includes('"'))) return lines.map((line) => line.split(delimiter));
  try {
    return parse(lines.join("\n"), {
      delimiter,
      record_delimiter: "\n",
      relax_column_count: true,
      relax_quotes: true,
      ltrim: delimiter !== "\t",
    });
  } catch (error) {
    throw new MazesheetError(
      "damaged-file",
      `The CSV is damaged. ${(error as Error).message.slice(0, 200)}. Mend the quotes there.`,
    );
  }
}

/** Values with spaces between them have the same number on every line, unlike walls with corridors between. */
function spaced(lines: readonly string[], first: readonly string[]): string[][] | undefined {
  // Lines of numbers above or below a table of symbols are settings, such as its size, and not rows of it.
  const signs = first.filter((line) => /[^\d\s]/.test(line));
  const sample = signs.length > 2 && signs.every((line) => !/\d/.test(line)) ? signs : first;
  const fieldsOf = (line: string): string[] => line.trim().split(/\s+/);
  const counts = sample.map((line) => fieldsOf(line).length);
  const { value, share } = commonest(counts);
  const isDrawing = sample.some(
    (line) => /([^\p{L}\d\s.])\1/u.test(line) || fieldsOf(line).some((field) => /^(.)\1{3,}$/.test(field)),
  );
  const kinds = new Set(sample.filter((line) => fieldsOf(line).length === value).flatMap(fieldsOf));
  // Only the captions above and below the table may have a different number of fields.
  const odd = sample.filter((_, index) => counts[index] !== value);
  const alphabet = new Set([...kinds].join(""));
  const hasShortRow = odd.some(
    (line) => / {2}/.test(line.trim()) && [...line].every((c) => c === " " || alphabet.has(c)),
  );
  const isTable = value > 1 && share > 0.5 && odd.length <= 8 && !hasShortRow && kinds.size > 1 && !isDrawing;
  if (!isTable) return undefined;
  checkGridSize(lines.filter(Boolean).length, value);
  return lines.map(fieldsOf);
}

/** A programmer's `[[1, 0], [0, 1]]`, with a row to a line or all on one. */
function withoutBrackets(lines: readonly string[]): readonly string[] {
  if (!/^\s*([\w ]+=\s*)?[[{]\s*([[{]|$)/.test(lines[0] ?? "")) return lines;
  return Array.from(lines.join(" ").matchAll(/[[{]([^[\]{}]*)[\]}]/g), ([, row]) =>
    row.replaceAll("'", '"').replace(/,\s*$/, "").trim(),
  );
}
