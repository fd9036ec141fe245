import { HEAD_COLOR, toneColors } from "../../annotate/colors.js";
import { type Film, filmOf } from "../../annotate/film.js";
import { paintTrail, trailColor } from "../../annotate/trail.js";
import type { Rgb } from "../../basics/colors.js";
import { MazesheetError } from "../../basics/errors.js";
import type { Remedy } from "../../basics/notes.js";
import { counted } from "../../basics/words.js";
import { type Corrections, correctedMaze, withEndAt } from "../../jobs/reading/correct.js";
import { errandOf } from "../../jobs/reading/moving.js";
import { withRemedy } from "../../jobs/reading/remedies.js";
import { describeTrip } from "../../jobs/routes/describe-trip.js";
import { type Recording, Run } from "../../jobs/routes/run.js";
import { solve } from "../../jobs/routes/solve.js";
import type { Trip } from "../../jobs/routes/trip.js";
import { walk } from "../../jobs/routes/walk.js";
import type { Book } from "../../map/book.js";
import { areaOf, type DrawnMaze, type Placed, spotAt } from "../../map/drawn-maze.js";
import { HELD, PLAIN, SEEN } from "../../maze/trace.js";
import { findMaze } from "../../read/find-maze.js";
import type { FindOptions } from "../../read/find-options.js";
import { decided } from "../../read/judge/doubts.js";
import { addressOf } from "../../sheet/address.js";
import type { LiveSheet } from "../excel/live-sheet.js";
import { play, type Show } from "../playing.js";
import { type Action, type Job, readSheet } from "./action.js";
import { solveFloors } from "./floors.js";

/** Starts at the active cell, or at the marked start when that cell is no floor. */
export const walkMaze: Action = async (job) => {
  if (job.choices.corrections?.storeys)
    return ["A walker cannot take the stairs. Press Solve, or untick the other floors."];
  const book = await readSheet(job);
  const range = job.live.chosenRange;
  const start = addressOf(job.live.activeCell);
  const orMarked = async (error: unknown): Promise<DrawnMaze> =>
    (await withMarkedStart(book, { range })) ?? Promise.reject(error);
  const drawn = (await asInLegend(job, book, true)) ?? (await findMaze(book, { range, start }).catch(orMarked));
  const lines = await showTrip(job, drawn, walk(drawn, { rule: job.choices.rule, record: true }));
  return drawn.start === start ? lines : [...lines, `${start} is not a floor cell, so it started at ${drawn.start}.`];
};

/** Starts at the marked start, or at the active cell when there is none. */
export const solveMaze: Action = async (job) => {
  if (job.choices.corrections?.storeys) return solveFloors(job, job.choices.corrections);
  const book = await readSheet(job);
  const range = job.live.chosenRange;
  const start = addressOf(job.live.activeCell);
  let drawn = (await asInLegend(job, book, false)) ?? (await withMarkedStart(book, { range }));
  if (!drawn) {
    // The active cell also picks one maze of several, and that one may mark a start after all.
    const picked = await findMaze(book, { range, start });
    drawn = (await withMarkedStart(book, { range: picked.range })) ?? picked;
  }
  return showTrip(job, drawn, solve(drawn, { ...errandOf(job.choices.corrections?.moving), record: true }));
};

export const clearTrail: Action = async ({ live }) => {
  const count = await live.clearTrail();
  return [count > 0 ? `Took the trail off ${counted(count, "cell")}.` : "The add-in has no trail on this sheet."];
};

/** Reads the maze at the selection, for the pane to show its legend. */
export function readLegend(
  show: (drawn: DrawnMaze, corrections: Corrections, sheets: string[]) => void,
  remedy?: Remedy,
): Action {
  return async (job) => {
    const book = await readSheet(job);
    const place = addressOf(job.live.activeCell);
    const before = correctionsFor(job, book) ?? { place, range: job.live.chosenRange };
    const corrections = remedy ? withRemedy(before, remedy) : before;
    const drawn = await correctedMaze(book, corrections);
    show(drawn, corrections, await job.live.sheetNames());
    return [drawn.reading, ...drawn.notes];
  };
}

function correctionsFor({ choices: { corrections } }: Job, { sheetNames }: Book): Corrections | undefined {
  return sheetNames.includes(corrections?.sheet ?? "") ? corrections : undefined;
}

/** The maze as the legend has it, if one is open. */
async function asInLegend(job: Job, book: Book, isFromActiveCell: boolean): Promise<DrawnMaze | undefined> {
  const { corrections } = job.choices;
  const start = addressOf(job.live.activeCell);
  if (!corrections) return undefined;
  if (!correctionsFor(job, book))
    throw new MazesheetError(
      "unknown-sheet",
      `The legend is for sheet "${corrections.sheet}". Go back there, or close the legend.`,
    );
  const marked = await correctedMaze(book, corrections);
  const moved =
    isFromActiveCell || !marked.start ? await correctedMaze(book, withEndAt(corrections, "start", start)) : marked;
  return decided(moved.start === start ? moved : marked);
}

async function withMarkedStart(book: Book, options: FindOptions): Promise<DrawnMaze | undefined> {
  try {
    const drawn = await findMaze(book, options);
    return drawn.start ? drawn : undefined;
  } catch (error) {
    if (error instanceof MazesheetError) return undefined;
    throw error;
  }
}

/** Plays a trip in the cells' own fills, and leaves the trail that the command would. */
async function showTrip({ live, choices, remote }: Job, drawn: DrawnMaze, trip: Trip): ReturnType<Action> {
  const { placed } = drawn;
  const tones = toneColors(trailColor(drawn, choices.color));
  const film = filmOf(new Run(trip.course.recording as Recording), Number.POSITIVE_INFINITY);
  const cells = cellsToPaint(placed, trip, film);
  await live.clearTrail(areaOf(placed));
  await live.remember(
    cells.map((cell) => spotAt(placed, cell)),
    [HEAD_COLOR, ...tones.filter((_color, tone) => tone !== PLAIN)],
  );
  const isFinished = await play(live, tripShow(live, placed, film, cells, tones), remote);
  if (!isFinished) return ["Stopped. Clear takes the paint off."];
  // The old trail has gone already, and clearing now would forget what lies under the new one.
  await live.apply(paintTrail(drawn, trip, choices.color).filter(({ op }) => op !== "clear-trail"));
  return [describeTrip(trip), drawn.reading, ...drawn.notes, ...trip.notes];
}

/** Every cell that the film or the finished trail colours, in reading order. */
function cellsToPaint({ maze }: Placed, { course }: Trip, film: Film): number[] {
  const last = film.frameAt(film.lastFrame);
  const inTrail = new Set(course.cells ?? course.reachable?.());
  return [...maze.kinds.keys()].filter((cell) => last.toneAt(cell) !== PLAIN || inTrail.has(cell));
}

function tripShow(live: LiveSheet, placed: Placed, film: Film, cells: readonly number[], tones: readonly Rgb[]): Show {
  const ends = new Set([placed.start, ...placed.goals]);
  const shown = new Map<number, Rgb | undefined>();
  return {
    lastFrame: film.lastFrame,
    writesFor(index) {
      const frame = film.frameAt(index);
      /** Undefined for the cell's own fill. What a search only looked at is wiped at the end. */
      const paintAt = (cell: number): Rgb | undefined => {
        if (cell === frame.head) return HEAD_COLOR;
        const tone = frame.toneAt(cell);
        const isBare =
          ends.has(cell) || tone === PLAIN || (index === film.lastFrame && (tone === SEEN || tone === HELD));
        return isBare ? undefined : tones[tone];
      };
      return cells.flatMap((cell) => {
        const fill = paintAt(cell);
        if (fill === shown.get(cell)) return [];
        shown.set(cell, fill);
        const spot = spotAt(placed, cell);
        return fill === undefined ? live.restored(spot) : { ...spot, format: { fill } };
      });
    },
  };
}
