import { type Command, Option } from "commander";
import { drawDistances, farthestOf, heatColor } from "../../annotate/distances.js";
import { MazesheetError } from "../../basics/errors.js";
import { noteText } from "../../basics/notes.js";
import { grouped } from "../../basics/words.js";
import { distancesOf, type SolveOptions, solve } from "../../jobs/routes/solve.js";
import { type Book, slotFor } from "../../map/book.js";
import { addressAt, type DrawnMaze } from "../../map/drawn-maze.js";
import { SOLVER_NAMES } from "../../maze/solvers/index.js";
import { addMazeOptions } from "../input.js";
import { addExamples, choice, gather } from "../options.js";
import type { PlanningFlags } from "../planning.js";
import { addRuleOptions } from "../rule-options.js";
import { addTripOptions, type Outcome, runTrip, type TripFlags } from "../trip-command.js";
import { isWorkbookName } from "../workbook-file.js";

interface SolveFlags extends TripFlags, Omit<SolveOptions, "via">, PlanningFlags {
  readonly distances?: boolean;
  /** Sheets, where the library's `floor` is looks. */
  readonly floor?: readonly string[];
}

const ONE_ROUTE = ["via", "anyOrder", "count", "distances", "animate", "color", "overlay", "rounded"];
/** All that means anything for a picture with no cells. */
const FREE_FORM = ["start", "end", "color", "overlay", "output", "json"];

export function register(program: Command): void {
  const command = addMazeOptions(program.command("solve").description("find the shortest route"))
    .addOption(choice("--algorithm <name>", "how to search (default: the quickest that fits)", SOLVER_NAMES))
    .option("--via <place>", "a stop on the way; may repeat", gather)
    .option("--any-order", "visit the stops in the cheapest order")
    .option("--count", "also count the cheapest routes")
    .option("--distances", "add a sheet with every cell's distance from the start, as a heat map");
  addRuleOptions(addTripOptions(command))
    .optionsGroup("Floor plans:")
    .addOption(
      new Option("--pairs <range>", "the distance of each trip in two columns, such as Trips!A:B").conflicts([
        ...ONE_ROUTE,
        "start",
        "end",
        "tour",
      ]),
    )
    .addOption(
      new Option("--table", "the distances between all labelled places").conflicts([
        ...ONE_ROUTE,
        "start",
        "end",
        "tour",
      ]),
    )
    .addOption(
      new Option("--tour <range>", "the best round of the places in a column, such as Picks!A:A").conflicts([
        "via",
        "distances",
      ]),
    )
    .option("--scale <length>", "how long a cell is: 1.2 for metres, or 4ft")
    .action(run);
  addExamples(command, [
    "solve maze.xlsx -o solved.xlsx",
    "solve maze.png --start A1 --end K11",
    "solve photo.jpg --overlay -o solved.jpg",
    "solve map.xlsx --diagonal --cost blue=5 --via D4 --via M9 --any-order",
    "solve maze.xlsx --distances -o heat.xlsx",
    "solve level.xlsx --portal P --door D1=K1 --ice blue",
    "solve plan.xlsx --arrows --pairs Trips!A:B --scale 1.2 -o plan.xlsx",
    "solve plan.xlsx --arrows --start Dock --tour Picks!A:A -o tour.xlsx",
  ]);
}

async function run(file: string, { floor, ...own }: SolveFlags): Promise<void> {
  const isPlanning = own.pairs !== undefined || own.table || own.tour !== undefined;
  const flags = { ...own, floors: floor, record: own.animate, isVouchedFor: isPlanning || own.moves !== undefined };
  if (isPlanning) return (await import("../planning.js")).runPlanning(file, flags);
  const needsCells = Object.keys(own).some((name) => !FREE_FORM.includes(name)) || floor !== undefined;
  const travel = async (drawn: DrawnMaze, book: Book): Promise<Outcome> => ({
    // Distances need no end.
    trip: flags.distances && drawn.ends.length === 0 ? undefined : solve(drawn, flags),
    ...(flags.distances ? await heatMap(drawn, book, flags) : {}),
  });
  return runTrip(file, flags, travel, { needsCells });
}

async function heatMap(drawn: DrawnMaze, book: Book, flags: SolveFlags): Promise<Outcome> {
  if (flags.output !== undefined && !/\.(xl..|png|svg)$/i.test(flags.output)) {
    throw new MazesheetError(
      "bad-option",
      "--distances needs a workbook or a picture to draw in. End the name after -o with .xlsx.",
    );
  }
  const distances = distancesOf(drawn, flags);
  const distance = farthestOf(distances);
  const cell = addressAt(drawn.placed, distances.indexOf(distance));
  const slot = isWorkbookName(flags.output) ? await slotFor(book, "distances") : undefined;
  return {
    edits: slot ? drawDistances(drawn, distances, slot) : [],
    warnings: slot?.notes.map(noteText),
    heat: (at) => (Number.isFinite(distances[at]) ? heatColor(distances[at] / (distance || 1)) : undefined),
    json: { farthest: { cell, distance } },
    lines: [
      `The farthest cell is ${cell}, at ${grouped(Number(distance.toFixed(3)))}.${slot ? ` Sheet "${slot.sheet}" has every distance.` : ""}`,
    ],
  };
}
