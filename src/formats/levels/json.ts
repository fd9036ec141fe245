// Levels as JSON: ours, and the grids of codes that games keep.

import { drawLevels } from "../../annotate/levels.js";
import { MazesheetError, unlessRefused } from "../../basics/errors.js";
import { fieldsOf, isObject, type Loose, listOf, NUMBER, SWITCH, TEXT, taken } from "../../basics/kinds.js";
import { grouped } from "../../basics/words.js";
import type { TileCode } from "../../jobs/levels/codes.js";
import type { Level, Levels } from "../../jobs/levels/export.js";
import type { Book } from "../../map/book.js";
import { checkGridSize } from "../../map/grid-sheet.js";
import { createWorkbook, openXlsx } from "../xlsx/workbook.js";

const FORMAT = "mazesheet-levels";
const VERSION = 1;
const LEGEND = listOf(fieldsOf({ code: NUMBER }, { name: TEXT, color: TEXT, isWall: SWITCH }));

/** With a line for each row, so that it reads as a map and a change shows in a diff. */
export function levelsJson({ content, levels }: Levels): string {
  const lines = (items: readonly unknown[]): string =>
    `[\n${items.map((item) => `        ${JSON.stringify(item)}`).join(",\n")}\n      ]`;
  const written = levels.map(({ legend, rows, ...facts }) => {
    const fields = Object.entries({ ...facts, height: rows.length, width: rows[0].length }).map(
      ([name, value]) => `"${name}": ${JSON.stringify(value)}`,
    );
    return `    {\n      ${[...fields, `"legend": ${lines(legend)}`, `"rows": ${lines(rows)}`].join(",\n      ")}\n    }`;
  });
  return `{\n  "format": "${FORMAT}",\n  "version": ${VERSION},\n  "content": "${content}",\n  "levels": [\n${written.join(",\n")}\n  ]\n}\n`;
}

type FoundGrid = Pick<Level, "sheet" | "rows" | "legend">;

/** A book with a sheet for each grid of numbers, wherever it lies in the JSON. Undefined if there is none. */
export async function readLevelsJson(file: Loose): Promise<Book | undefined> {
  if (file.format === FORMAT && Number(file.version) !== VERSION)
    throw new MazesheetError(
      "unsupported-file",
      `The file is version ${file.version}, and this Mazesheet reads version ${VERSION}. Update Mazesheet.`,
    );
  if (file.content === "sides" || file.content === "distances")
    throw new MazesheetError(
      "unsupported-file",
      `The file holds ${file.content}, and not tiles. Open the sheet that it was exported from.`,
    );
  const levels = gridsIn(file, "Level", 0);
  if (levels.length === 0) return undefined;
  const { sheetNames, searchOrder, readSheet } = await openXlsx(await createWorkbook(drawLevels({ levels })));
  return { sheetNames, searchOrder, readSheet };
}

/** No game keeps its levels deeper than this. */
const DEEPEST = 4;
/** A narrower list of lists holds positions. */
const LEAST_COLUMNS = 3;

function gridsIn(holder: Loose, name: string, depth: number): FoundGrid[] {
  const title = [holder.sheet, holder.name].find((text) => typeof text === "string");
  return Object.entries(holder).flatMap(([key, value]) => {
    if (!isObject(value) || depth > DEEPEST) return [];
    const sheet = title ?? (Array.isArray(holder) || /^(rows|levels|map|grid|tiles|data)$/i.test(key) ? name : key);
    const first = Array.isArray(value) ? value[0] : undefined;
    const isGrid =
      Array.isArray(first) && typeof first[0] === "number" && (key === "rows" || first.length >= LEAST_COLUMNS);
    if (!isGrid) return gridsIn(value, sheet, depth + 1);
    const rows = checkedRows(value as unknown as unknown[], sheet);
    const stated = unlessRefused(() => taken("legend", holder.legend, LEGEND)) ?? [];
    return { sheet, rows, legend: completed(stated, rows) };
  });
}

function checkedRows(rows: readonly unknown[], sheet: string): number[][] {
  const { length } = rows[0] as unknown[];
  checkGridSize(rows.length, length);
  const bad = rows.findIndex((row) => !Array.isArray(row) || row.length !== length || !row.every(Number.isSafeInteger));
  if (bad < 0) return rows as number[][];
  throw new MazesheetError(
    "damaged-file",
    `Row ${bad + 1} of "${sheet}" is not a list of ${grouped(length)} whole numbers, as the first should be too. Mend that row.`,
  );
}

/** With a line for each code that the file does not explain. */
function completed(stated: readonly TileCode[], rows: Level["rows"]): TileCode[] {
  const byCode = new Map(stated.map((entry) => [entry.code, entry]));
  for (const row of rows) for (const code of row) if (!byCode.has(code)) byCode.set(code, { code });
  return [...byCode.values()].sort((a, b) => a.code - b.code);
}
