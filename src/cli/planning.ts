// The parts of `solve` that answer a floor plan's lists.

import type { AnswerEdits } from "../annotate/answer-edits.js";
import { answerEdits } from "../annotate/answer-edits.js";
import { distanceHeading } from "../annotate/lists.js";
import { MazesheetError } from "../basics/errors.js";
import { counted, grouped, listed } from "../basics/words.js";
import { isWorkbook } from "../formats/open.js";
import type { Answer, MapQuestion } from "../jobs/answer.js";
import { answerOn, mazeFor } from "../jobs/answer.js";
import { describePairs, type Pairs, type PlaceTable } from "../jobs/lists/pairs.js";
import type { PickRow } from "../jobs/lists/tour.js";
import { describeSaving, savingOf, type Tours } from "../jobs/lists/tours.js";
import { amountText } from "../jobs/routes/scale.js";
import { onFloor } from "../sheet/address.js";
import { warningsOf } from "./flags.js";
import { openInput } from "./input.js";
import { refuseUnused } from "./options.js";
import { report } from "./report.js";
import { progress } from "./terminal/progress.js";
import { placeOf, type TripFlags } from "./trip-command.js";
import { inKindOf, isWorkbookName, needWorkbook, saveWorkbook } from "./workbook-file.js";

/** A terminal shows no more of a list, or of a table, than this. */
const MOST_ROWS = 40;
const MOST_COLUMNS = 12;

/** `--pairs`, `--table` and `--by`, which have no one route to show. */
export async function runManyRoutes(file: string, flags: TripFlags & MapQuestion): Promise<void> {
  const { output } = flags;
  const asker = flags.by === undefined ? (flags.table ? "--table" : "--pairs") : "--by";
  refuseUnused(
    flags,
    ["animate", "color", "overlay", "rounded"],
    `cannot be used with ${asker}, which draws no route.`,
  );
  if (output !== undefined && !isWorkbookName(output))
    throw new MazesheetError("bad-option", `${asker} writes into a workbook. End the name after -o with .xlsx.`);
  const book = await inKindOf(output, await openInput(file, flags));
  const found = await mazeFor(book, flags);
  progress("Finding the ways", 0.3);
  const answer = await answerOn(book, found, flags);
  const { maze, pairs, table, grouped: all, traffic } = answer;
  const written = output === undefined ? undefined : await answerEdits(book, answer);
  if (output !== undefined && written)
    await saveWorkbook(output, pairs || all || isWorkbook(book) ? needWorkbook(book, file) : undefined, written.edits);
  const warnings = warningsOf([...answer.notes, ...(written?.notes ?? [])]);
  const { sheet, range, walls, floors, reading } = maze;
  report(flags, {
    json: {
      status: "solved",
      sheet,
      range,
      walls,
      floors,
      costs: pairs?.costs,
      pairs: pairs?.pairs.map((pair, at) => ({ row: pairs.rows[at], ...pair })),
      places: table?.places,
      table: table?.table,
      tours: all?.tours,
      totals: all?.totals,
      picks: all?.picks,
      busiest: traffic?.busiest,
      unit: answer.unit,
      reading,
      warnings,
    },
    lines: [
      `${placeOf(maze, book)}: ${reading}`,
      ...(pairs ? pairLines(pairs, written?.columns) : []),
      ...(table ? tableLines(table, written?.sheets.places) : []),
      ...(all ? groupLines(all, written) : []),
      ...trafficLines(answer, written),
    ],
    warnings,
  });
}

export function tourLines(picks: readonly PickRow[], unit: string | undefined, written?: AnswerEdits): string[] {
  if (written?.columns) {
    const { sheet, range } = written.columns;
    return [
      `The order is in ${onFloor(sheet, range)}${andSheet(written.sheets.tour, "the plan with each stop numbered")}.`,
    ];
  }
  const made = picks.filter(({ order }) => order !== null).sort((a, b) => Number(a.order) - Number(b.order));
  const cells = made.map(({ order, place, distance }) => [`${order}`, place, amountText(distance ?? 0)]);
  return columns([["Order", "Place", distanceHeading(unit, "So far")], ...cells]);
}

function andSheet(name: string | undefined, content: string): string {
  return name === undefined ? "" : `, and sheet "${name}" has ${content}`;
}

export function trafficLines({ traffic }: Answer, written: AnswerEdits | undefined): string[] {
  if (!traffic || traffic.routes === 0) return [];
  const sheet = written?.sheets.traffic ? ` Sheet "${written.sheets.traffic}" has the traffic of every cell.` : "";
  return [
    `The busiest cell is ${traffic.busiest.cell}, which is walked ${counted(traffic.busiest.count, "time")}.${sheet}`,
  ];
}

function groupLines(all: Tours, written: AnswerEdits | undefined): string[] {
  const { tours, unit, list } = all;
  if (written?.columns) {
    const { sheet, range } = written.columns;
    return [
      describeSaving(all),
      `Each line's turn is in ${onFloor(sheet, range)}${andSheet(written.sheets.tours, "each tour")}.`,
    ];
  }
  const rows = tours.map((tour) => {
    const { listed: asListed, best, saved } = savingOf(tour);
    return [
      tour.group,
      grouped(tour.lines),
      ...[asListed, best, saved].map((amount) => (amount === null ? "none" : amountText(amount))),
    ];
  });
  const headings = ["As listed", "Best", "Saved"].map((words) => distanceHeading(unit, words));
  return [...columns([[list.groupHeading || "Group", "Lines", ...headings], ...rows]), describeSaving(all)];
}

function pairLines(all: Pairs, written: AnswerEdits["columns"]): string[] {
  const { pairs, unit } = all;
  const amounts = pairs.map(({ cost, distance }) => distance ?? cost);
  const summary = describePairs(all);
  if (written) return [`${summary} The distances are in ${onFloor(written.sheet, written.range)}.`];
  const cells = pairs.map(({ from, to }, at) => [from, to, amounts[at] === null ? "none" : amountText(amounts[at])]);
  return [...columns([["From", "To", distanceHeading(unit)], ...cells]), summary];
}

function tableLines({ places, table, unit }: PlaceTable, sheet: string | undefined): string[] {
  const about = `the distances${unit ? ` in ${unit}` : ""} between ${counted(places.length, "place")}`;
  if (sheet) return [`Sheet "${sheet}" has ${about}.`];
  if (places.length > MOST_COLUMNS) return [`The maze has ${listed(places)}. For ${about}, add -o or --json.`];
  const rows = table.map((row, at) => [
    places[at],
    ...row.map((amount) => (amount === null ? "none" : amountText(amount))),
  ]);
  return [`These are ${about}, from each row to each column.`, ...columns([["", ...places], ...rows])];
}

/** A heading and its rows, lined up, with numbers to the right. */
function columns(all: readonly (readonly string[])[]): string[] {
  const rows = all.slice(0, MOST_ROWS + 1).map((row) => row.map((text) => text.replace(/\s+/g, " ")));
  const widths = rows[0].map((_, at) => Math.max(...rows.map((row) => row[at].length)));
  const isAmount = widths.map((_, at) => rows.slice(1).every((row) => /^([\d.,]+|none)$/.test(row[at])));
  const lines = rows.map((row) =>
    row
      .map((text, at) => text[isAmount[at] ? "padStart" : "padEnd"](widths[at]))
      .join("  ")
      .trimEnd(),
  );
  return all.length > rows.length
    ? [...lines, `and ${grouped(all.length - rows.length)} more, which -o or --json gives.`]
    : lines;
}
