// Reads a folder of labelled workbooks. docs/architecture.md describes its labels.json.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { convertWorkbook } from "../../src/cli/libreoffice.js";
import { findMaze, MazesheetError, openFile, solve } from "../../src/index.js";
import { neighboursOf, parseAddress, parseRange } from "../../src/sheet/address.js";
import { EITHER, SOLID } from "../../test/drawings/examples.js";

const TEXT = { type: "string" };

export function labelsIn(folder) {
  return JSON.parse(readFileSync(join(folder, "labels.json"), "utf8"));
}

export async function labelledExample(folder, { file, sheet, range, plan, questions, source }) {
  const opened = await openFile(readFileSync(join(folder, file)), { convertWorkbook });
  const sheets = new Map();
  const readSheet = (name) => sheets.get(name) ?? sheets.set(name, opened.readSheet(name)).get(name);
  const book = { sheetNames: opened.sheetNames, searchOrder: opened.searchOrder, readSheet };
  const example = { name: file, group: source.repository, book };
  if (questions.length === 0) return { ...example, questions: [{ options: {} }] };
  const area = parseRange(range);
  const sidesAt = ({ row, column }) => {
    const sign = plan[row - area.top]?.[column - area.left] ?? "#";
    return { "#": SOLID, "?": EITHER }[sign] ?? Number.parseInt(sign, 16);
  };
  const asked = questions.map(({ args, ends, steps }) => {
    const { values } = parseArgs({ args, options: { sheet: TEXT, start: TEXT, end: TEXT } });
    return { options: { ...values }, ends, steps };
  });
  return { ...example, map: { sheet, area, sidesAt }, questions: asked };
}

/** From the best to the worst. */
const GRADES = ["right", "right, warned", "asked", "wrong, warned", "silently wrong"];

/** Whether a route has the true length, and keeps to the true floor. */
function isTrueRoute({ map }, { steps }, trip) {
  const route = (trip.path ?? []).map(parseAddress);
  const isOpen = (spot, at) => {
    const side = neighboursOf(spot).findIndex(
      ({ row, column }) => row === route[at + 1].row && column === route[at + 1].column,
    );
    return map.sidesAt(spot) === EITHER || (map.sidesAt(spot) >= 0 && (map.sidesAt(spot) >> side) & 1);
  };
  return trip.steps === steps && route.slice(0, -1).every(isOpen);
}

/** A workbook counts by its worst answer. */
export async function gradeOf(example) {
  const grades = [];
  for (const question of example.questions) {
    try {
      const drawn = await findMaze(example.book, question.options);
      if (!example.map) return "no map, not said";
      const isWarned = drawn.notes.length > 0;
      grades.push(isTrueRoute(example, question, solve(drawn)) ? Number(isWarned) : 4 - Number(isWarned));
    } catch (error) {
      if (!(error instanceof MazesheetError)) throw error;
      if (!example.map) return error.code === "no-maze" ? "no map, said so" : "no map, not said";
      grades.push(GRADES.indexOf("asked"));
    }
  }
  return GRADES[Math.max(...grades)];
}
