import { parse } from "csv-parse/browser/esm/sync";
import { MazesheetError } from "../../errors.js";
import { isProse } from "../../sheet/recognise/labels.js";

const SEPARATORS = ["\t", ";", ",", "|", ":"];
const SAMPLE_LINES = 200;

function commonest(numbers: readonly number[]): { value: number; share: number } {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  const [value, count] = [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0] ?? [0, 0];
  return { value, share: count / numbers.length };
}

/** The fields of each line, when the lines have a separator. Titles and size lines above them are left out. */
export function delimitedRows(given: readonly string[]): string[][] | undefined {
  const declared = /^"?sep=(.)"?$/i.exec(given[0])?.[1];
  const lines = withoutBrackets(given.slice(declared ? 1 : 0));
  const sample = lines
    .filter((line) => line.trim())
    .slice(0, SAMPLE_LINES)
    .map((line) => line.slice(0, 100_000));
  const separator = declared ?? SEPARATORS.find((candidate) => isSeparator(candidate, sample));
  const rows = separator ? split(lines, separator) : spaced(lines, sample);
  if (!rows) return undefined;
  const width = commonest(
    rows
      .slice(0, SAMPLE_LINES)
      .filter((row) => row.length > 1)
      .map((row) => row.length),
  ).value;
  const isBlank = (row: readonly string[]): boolean => row.every((field) => field.trim() === "");
  const isHeader = (row: readonly string[]): boolean => {
    const filled = row.slice(0, row.findLastIndex((field) => field.trim()) + 1);
    const isSize =
      filled.length <= 2 &&
      filled.length < width &&
      filled.every((field) => /^\s*([2-9]|\d\d+)([ x×]+\d+)?\s*$/.test(field));
    const isTitle =
      filled.some(isProse) &&
      (row.length !== width || filled.length < width / 2) &&
      !rows.at(-2)?.includes(filled[0] || "\0");
    return filled.length > 0 && (isSize || isTitle);
  };
  const top = rows.findIndex((row) => !isHeader(row) && !isBlank(row));
  const body = rows.slice(0, top).some(isHeader) ? rows.slice(top) : rows;
  // Some programs put an empty line after every row.
  const isDoubleSpaced = body.every((row, index) => index % 2 === 0 || (row.length <= 1 && isBlank(row)));
  return isDoubleSpaced ? body.filter((_, index) => index % 2 === 0) : body;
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
function spaced(lines: readonly string[], sample: readonly string[]): string[][] | undefined {
  const fieldsOf = (line: string): string[] => line.trim().split(/\s+/);
  const { value, share } = commonest(sample.map((line) => fieldsOf(line).length));
  const isDrawing = sample.some(
    (line) => /([^\p{L}\d\s.])\1/u.test(line) || fieldsOf(line).some((field) => /^(.)\1{3,}$/.test(field)),
  );
  const kinds = new Set(sample.filter((line) => fieldsOf(line).length === value).flatMap(fieldsOf));
  const others = Math.round((1 - share) * sample.length);
  return value > 1 && share > 0.5 && others <= 4 && kinds.size > 1 && !isDrawing ? lines.map(fieldsOf) : undefined;
}

/** A programmer's `[[1, 0], [0, 1]]`, with a row to a line or all on one. */
function withoutBrackets(lines: readonly string[]): readonly string[] {
  if (!/^\s*([\w ]+=\s*)?[[{]\s*([[{]|$)/.test(lines[0] ?? "")) return lines;
  return Array.from(lines.join(" ").matchAll(/[[{]([^[\]{}]*)[\]}]/g), ([, row]) =>
    row.replaceAll("'", '"').replace(/,\s*$/, "").trim(),
  );
}
