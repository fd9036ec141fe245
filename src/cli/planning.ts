// The parts of `solve` that answer a floor plan's lists.

import { distanceHeading, type FilledPairs, fillPairs, tourOrder } from "../annotate/lists.js";
import { drawPlaceTable } from "../annotate/place-table.js";
import { drawTour } from "../annotate/tour-sheet.js";
import { trailColor } from "../annotate/trail.js";
import { MazesheetError } from "../basics/errors.js";
import { noteText } from "../basics/notes.js";
import { counted, grouped, listed } from "../basics/words.js";
import { isWorkbook } from "../formats/open.js";
import { namesListedIn } from "../jobs/lists/lists.js";
import { type PlaceTable, placeTable } from "../jobs/lists/pairs.js";
import { solveTour } from "../jobs/lists/tour.js";
import { amountText } from "../jobs/routes/scale.js";
import type { SolveOptions } from "../jobs/routes/solve.js";
import { asTravelled } from "../jobs/routes/trip.js";
import { type Book, slotFor } from "../map/book.js";
import type { DrawnMaze } from "../map/drawn-maze.js";
import { findMaze } from "../read/find-maze.js";
import { onFloor } from "../sheet/address.js";
import { openInput } from "./input.js";
import { report } from "./report.js";
import { progress } from "./terminal/progress.js";
import { type Outcome, placeOf, runTrip, type TripFlags } from "./trip-command.js";
import { isWorkbookName, needWorkbook, saveWorkbook } from "./workbook-file.js";

export interface PlanningFlags {
  readonly pairs?: string;
  readonly table?: boolean;
  readonly tour?: string;
}

type Flags = PlanningFlags & TripFlags & SolveOptions;

const [MOST_ROWS, MOST_COLUMNS, MOST_NOTES] = [40, 12, 3];
/** A list names its own ends, so doubts about those of the maze are beside the point. */
const ABOUT_ENDS = ["ends-guessed", "several-starts", "stray-label"];

export async function runPlanning(file: string, flags: Flags): Promise<void> {
  const { output, tour } = flags;
  if (tour !== undefined)
    return runTrip(file, flags, (drawn, book) => tourOutcome(book, drawn, tour, flags), { lists: [tour] });
  if (output !== undefined && !isWorkbookName(output))
    throw new MazesheetError(
      "bad-option",
      `--${flags.table ? "table" : "pairs"} writes into a workbook. End the name after -o with .xlsx.`,
    );
  const book = await openInput(file, flags);
  const drawn = await findMaze(book, {
    ...flags,
    listed: await namesListedIn(book, flags.table ? [] : [flags.pairs ?? ""]),
  });
  progress("Finding the ways", 0.3);
  const pairs = flags.pairs === undefined ? undefined : await fillPairs(book, drawn, flags.pairs, flags);
  const table = flags.table ? placeTable(drawn, flags) : undefined;
  const slot = table && output !== undefined ? await slotFor(book, "places") : undefined;
  const edits = [...(pairs?.edits ?? []), ...(table && slot ? drawPlaceTable(table, slot) : [])];
  if (output !== undefined)
    await saveWorkbook(output, pairs || isWorkbook(book) ? needWorkbook(book, file) : undefined, edits);
  const doubts = [...drawn.notes.filter(({ code }) => !ABOUT_ENDS.includes(code)), ...(slot?.notes ?? [])].map(
    noteText,
  );
  const slips = slipsIn(pairs?.pairs ?? [], pairs?.rows ?? []);
  const warnings = [...new Set([...doubts, ...(pairs?.warnings ?? []), ...(table?.warnings ?? []), ...slips])];
  const { sheet, range, walls, floors } = drawn;
  // The plan's own ends play no part.
  const reading = drawn.placed.source?.words ? `Walls are ${drawn.placed.source.words}.` : drawn.reading;
  const answers = pairs && {
    costs: pairs.costs,
    pairs: pairs.pairs.map((pair, at) => ({ row: pairs.rows[at], ...pair })),
    unit: pairs.unit,
  };
  report(flags, {
    json: { status: "solved", sheet, range, walls, floors, ...answers, ...table, reading, warnings },
    lines: [
      `${placeOf(drawn, book)}: ${reading}`,
      ...(pairs ? pairLines(pairs, output !== undefined) : []),
      ...(table ? tableLines(table, slot?.sheet) : []),
    ],
    warnings,
  });
}

async function tourOutcome(book: Book, found: DrawnMaze, range: string, flags: Flags): Promise<Outcome> {
  const tour = await solveTour(book, found, range, flags);
  const { drawn, trip, picks, list } = tour;
  const rows = list.rows.map(({ row }) => row + 1);
  const json = { picks: picks.map((pick, at) => ({ row: rows[at], ...pick })) };
  const outcome = { drawn, trip, json, warnings: trip.status === "solved" ? slipsIn(picks, rows) : [] };
  if (trip.status !== "solved") return outcome;
  if (!isWorkbookName(flags.output)) {
    const made = picks.filter(({ order }) => order !== null).sort((a, b) => Number(a.order) - Number(b.order));
    const cells = made.map(({ order, place, distance }) => [`${order}`, place, amountText(distance ?? 0)]);
    return { ...outcome, lines: columns([["Order", "Place", distanceHeading(trip.unit, "So far")], ...cells]) };
  }
  needWorkbook(book, "The plan");
  const order = tourOrder(tour);
  const slot = await slotFor(book, "tour");
  return {
    ...outcome,
    edits: [...order.edits, ...drawTour(asTravelled(drawn, trip), trip, slot, trailColor(drawn, flags.color))],
    warnings: [...outcome.warnings, ...[...order.notes, ...slot.notes].map(noteText)],
    lines: [
      `The order is in ${onFloor(order.sheet, order.range)}, and sheet "${slot.sheet}" has the plan with each stop numbered.`,
    ],
  };
}

/** One warning for all the rows that have a note. `rows` count from 1. */
function slipsIn(answers: readonly { note?: string }[], rows: readonly number[]): string[] {
  const slips = answers.flatMap(({ note }, at) => (note ? `Row ${rows[at]}: ${note}` : []));
  const more =
    slips.length > MOST_NOTES
      ? [`There ${slips.length > MOST_NOTES + 1 ? "are" : "is"} ${grouped(slips.length - MOST_NOTES)} more.`]
      : [];
  return slips.length > 0
    ? [
        [`${counted(slips.length, "row has", "rows have")} no answer.`, ...slips.slice(0, MOST_NOTES), ...more].join(
          " ",
        ),
      ]
    : [];
}

function pairLines({ pairs, unit, sheet, range }: FilledPairs, isWritten: boolean): string[] {
  const amounts = pairs.map(({ cost, distance }) => distance ?? cost);
  const found = amounts.filter((amount) => amount !== null);
  const total = amountText(
    found.reduce((sum, amount) => sum + amount, 0),
    unit,
  );
  const summary = `${grouped(found.length)} of ${counted(pairs.length, "trip")} ${found.length === 1 ? "has" : "have"} a route, of ${total} in all.`;
  if (isWritten) return [`${summary} The distances are in ${onFloor(sheet, range)}.`];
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
