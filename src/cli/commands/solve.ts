import type { Command } from "commander";
import { answerEdits } from "../../annotate/answer-edits.js";
import { distanceColors } from "../../annotate/heat.js";
import { MazesheetError } from "../../basics/errors.js";
import type { Answer, MapQuestion } from "../../jobs/answer.js";
import { answerOn, isAboutMany, mazeFor, PLAN_OPTIONS } from "../../jobs/answer.js";
import { describeBeyond } from "../../jobs/routes/distance-map.js";
import { amountText } from "../../jobs/routes/scale.js";
import { ROUTE_OPTIONS } from "../../jobs/routes/solve.js";
import type { Book } from "../../map/book.js";
import { MAP_OPTIONS } from "../../read/find-options.js";
import { addMazeOptions } from "../input.js";
import { addExamples, addOptionGroup, addOptions, refuseUnused } from "../options.js";
import { runManyRoutes, tourLines, trafficLines } from "../planning.js";
import { addTripOptions, type Outcome, runTrip, type TripFlags } from "../trip-command.js";
import { isWorkbookName, needWorkbook } from "../workbook-file.js";

type SolveFlags = TripFlags & MapQuestion;

/** All that means anything for a picture with no cells. */
const FREE_FORM = ["start", "end", "color", "overlay", "output", "json"];

export function register(program: Command): void {
  const command = addMazeOptions(program.command("solve").description("find the shortest route")).action(run);
  addTripOptions(addOptions(command, ROUTE_OPTIONS));
  addOptionGroup(command, "Map rules:", MAP_OPTIONS);
  addOptionGroup(command, "Floor plans:", PLAN_OPTIONS);
  addExamples(command, [
    "solve maze.xlsx -o solved.xlsx",
    "solve maze.xlsx --live -o live.xlsx",
    "solve maze.png --start A1 --end K11",
    "solve photo.jpg --overlay -o solved.jpg",
    "solve map.xlsx --diagonal --cost blue=5 --via D4 --via M9 --any-order",
    "solve maze.xlsx --distances -o heat.xlsx",
    "solve level.xlsx --portal P --door D1=K1 --ice blue",
    "solve plan.xlsx --arrows --pairs Trips!A:B --scale 1.2 -o plan.xlsx",
    "solve plan.xlsx --arrows --start Dock --tour Picks!A:A -o tour.xlsx",
    'solve plan.xlsx --start Dock --tour "Orders[Bay]" --by "Orders[Order]" --faces east,west --traffic -o day.xlsx',
    "solve office.xlsx --start Exit --distances --scale 0.5 --beyond 18 -o fire.xlsx",
  ]);
}

async function run(file: string, flags: SolveFlags): Promise<void> {
  const question = { ...flags, record: flags.animate };
  if (isAboutMany(question)) return runManyRoutes(file, question);
  if (flags.via === undefined && flags.tour === undefined)
    refuseUnused(flags, ["anyOrder"], "is about stops. Add --via.");
  if (flags.distances && flags.output !== undefined && !/\.(xl..|o[dt]s|png|svg)$/i.test(flags.output)) {
    const text = "--distances needs a workbook or a picture to draw in. End the name after -o with .xlsx.";
    throw new MazesheetError("bad-option", text);
  }
  if (flags.output !== undefined && !isWorkbookName(flags.output))
    refuseUnused(flags, ["traffic"], "adds a sheet. End the name after -o with .xlsx.");
  return runTrip(file, flags, {
    find: (book) => mazeFor(book, question),
    travel: async (drawn, book) => outcomeOf(await answerOn(book, drawn, question), book, flags),
    needsCells: Object.keys(flags).some((name) => !FREE_FORM.includes(name)),
  });
}

async function outcomeOf(answer: Answer, book: Book, flags: SolveFlags): Promise<Outcome> {
  const { maze, trip, picks, distances, farthest, beyond, unit } = answer;
  const isTour = picks !== undefined && trip?.status === "solved";
  const isWritten = isWorkbookName(flags.output) && (isTour || distances !== undefined);
  const written = isWritten
    ? await answerEdits(isTour ? needWorkbook(book, "The plan") : book, answer, flags.color)
    : undefined;
  const outcome = { drawn: maze, trip, edits: written?.edits, notes: [...answer.notes, ...(written?.notes ?? [])] };
  if (picks) {
    const lines = isTour ? [...tourLines(picks, unit, written), ...trafficLines(answer, written)] : [];
    return { ...outcome, json: { picks, busiest: answer.traffic?.busiest }, lines };
  }
  if (!distances || !farthest) return outcome;
  const sheet = written ? ` Sheet "${written.sheets.distances}" has every distance.` : "";
  const colorOf = distanceColors({ farthest, beyond });
  return {
    ...outcome,
    heat: (cell) => colorOf(distances[cell]),
    json: { farthest, beyond },
    lines: [
      `The farthest cell is ${farthest.cell}, at ${amountText(farthest.distance, unit)}.${sheet}`,
      ...(beyond ? [describeBeyond(beyond, unit)] : []),
    ],
  };
}
