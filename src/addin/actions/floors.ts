// A maze on several sheets. Only one can be seen at a time, so its trail is painted at once, and not played.

import { toneColors } from "../../annotate/colors.js";
import { paintTrail, trailColor } from "../../annotate/trail.js";
import { MazesheetError } from "../../basics/errors.js";
import { listed } from "../../basics/words.js";
import { correctedFloors } from "../../jobs/reading/building.js";
import type { Corrections } from "../../jobs/reading/correct.js";
import { errandOf } from "../../jobs/reading/moving.js";
import { describeTrip } from "../../jobs/routes/describe-trip.js";
import { solve } from "../../jobs/routes/solve.js";
import type { Book } from "../../map/book.js";
import { areaOf, cellOnFloor, floorAt, floorsOf, spotAt } from "../../map/drawn-maze.js";
import { decided } from "../../read/judge/doubts.js";
import type { LiveSheet } from "../excel/live-sheet.js";
import { type Action, type Job, readSheet } from "./action.js";

export async function solveFloors(job: Job, corrections: Corrections): ReturnType<Action> {
  const { floors = [] } = corrections.storeys ?? {};
  const lives: LiveSheet[] = [];
  const books: Book[] = [];
  for (const name of floors) {
    lives.push(await job.live.other(name));
    books.push(await readSheet({ ...job, live: lives[lives.length - 1] }));
  }
  const book: Book = {
    sheetNames: floors,
    searchOrder: floors,
    readSheet: (name) => books[floors.indexOf(name)].readSheet(name),
  };
  const drawn = await correctedFloors(book, corrections);
  if (!drawn) throw new MazesheetError("bad-option", "Under Floors, choose what the stairs look like.");
  const trip = solve(decided(drawn), errandOf(corrections.moving));
  const cells = [...(trip.course.cells ?? trip.course.reachable?.() ?? [])];
  const edits = paintTrail(drawn, trip, job.choices.color).filter(({ op }) => op !== "clear-trail");
  for (const floor of floorsOf(drawn)) {
    const live = lives[floors.indexOf(floor.sheet)];
    const own = cells.filter((cell) => floorAt(drawn.placed, cell) === floor);
    await live.clearTrail(areaOf(floor.placed));
    await live.remember(
      own.map((cell) => spotAt(floor.placed, cellOnFloor(drawn.placed, floor, cell))),
      toneColors(trailColor(drawn, job.choices.color)),
    );
    await live.apply(edits.filter((edit) => "sheet" in edit && edit.sheet === floor.sheet));
  }
  const where = `The trail is on ${listed(floors)}. Clear takes it off the sheet that is shown.`;
  return [describeTrip(trip), where, drawn.reading, ...drawn.notes, ...trip.notes];
}
