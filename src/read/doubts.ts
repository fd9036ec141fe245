import { MazesheetError, unlessRefused } from "../basics/errors.js";
import { byGiving, type Note, type Remedy } from "../basics/notes.js";
import type { DrawnMaze } from "../map/drawn-maze.js";
import { cellCount, rangeOf } from "../sheet/address.js";
import { answerOf, type Finding, findingsOn, rivalsOf, SURE, TOO_CLOSE } from "./decide.js";
import { FEATURES } from "./features.js";
import { type Given, layOut } from "./lay-out.js";
import type { Hypothesis, Told } from "./measure.js";
import { isNamedPlan } from "./racks.js";
import { secondLook } from "./second-look.js";
import { isWallFlag } from "./walls.js";

/** What was asked, for finding the flags that change the answer. */
export interface DoubtContext {
  readonly corrections: Told;
  readonly given: Given;
  /** The flags of a remedy must also say which sheet, or which of its mazes. */
  readonly namesSheet: boolean;
  readonly namesRange: boolean;
}

const AMBIGUOUS = "ambiguous-walls";

/** Every front end passes a maze through this before it gives an answer about it. */
export function decided(drawn: DrawnMaze): DrawnMaze {
  const doubt = refusalOf(drawn);
  if (doubt) throw new MazesheetError(AMBIGUOUS, doubt.text, doubt);
  return drawn;
}

/** The note that makes a maze too doubtful to answer for. */
export function refusalOf({ notes }: Pick<DrawnMaze, "notes">): Note | undefined {
  return notes.find(({ code }) => code === AMBIGUOUS);
}

/** An end on a wall is a slip of the user's, unless a near reading has floor there. */
export function checkEnds({ best, near }: Finding, question: DoubtContext): void {
  const other =
    FEATURES.givenEndOnWall(best) && near.find((reading) => unlessRefused(() => layOut(reading, question.given)));
  if (!other) return;
  const [walls, others] = [best, other].map((reading) => reading.reader.describe(reading.walls));
  const text = `An end that you gave is a wall if the walls are ${walls}. Choose a floor cell, unless they are ${others}.`;
  const remedies = [{ action: `take ${others}`, options: optionsFor(other, question) }];
  throw new MazesheetError(AMBIGUOUS, text, { cells: [rangeOf(best.inside)], remedies });
}

/** What there is to say against a finding's best reading. */
export function doubtsAbout(finding: Finding, drawn: DrawnMaze, question: DoubtContext): Note[] {
  const { best } = finding;
  const { range, walls, ends } = question.corrections;
  const rivals = rivalsOf(finding, drawn, question.given);
  const { plain, counts, view, area } = best.evidence;
  const ruled = plain.reduce((sum, { value }, id) => sum + (value === view.looks[id].value ? 0 : counts[id]), 0);
  const isTold = (range && walls.length > 0) || (view.sheet.declared && best.floor.words === 0);
  const cells = [drawn.range];
  const hasSameWalls = (reading: Hypothesis): boolean => String(reading.walls.flags) === String(best.walls.flags);
  const words = (reading: Hypothesis): string => {
    const place = rangeOf(reading.inside) === drawn.range ? "" : ` in ${rangeOf(reading.inside)}`;
    const isSame = reading !== best && !place && hasSameWalls(reading);
    const edge = reading.boundary === "area" ? ", with floor beyond them" : ", with nothing beyond them";
    return reading.reader.describe(reading.walls) + (isSame ? edge : place);
  };
  const remedy = (reading: Hypothesis): Remedy => ({
    action: `take ${words(reading)}`,
    options: optionsFor(reading, question),
  });
  // Ends that are given at opposite corners, or just outside gaps, say where the maze stops, much as a range does.
  const isAtGap = ends.length > 0 && drawn.notes.some(({ code }) => code === "end-at-gap");
  const isBounded = isAtGap || FEATURES.givenEndsAtCorners(best);
  const tied = rivals
    .filter((rival) => !isBounded || !hasSameWalls(rival))
    .filter((rival) => rival.score > best.score - TOO_CLOSE && answerOf(layOut(rival, question.given)));
  if (tied.length > 0 && answerOf(drawn) && !isTold) {
    const readings = [best, ...rivals];
    const text = `The maze at ${drawn.range} can be read in ways that give different answers. Its walls may be ${readings.map(words).join(", or ")}.`;
    return [{ code: AMBIGUOUS, cells, text, remedies: readings.map(remedy) }];
  }
  const notes = rivals.map((rival): Note => {
    const text = `The walls could also be ${words(rival)}.`;
    return { code: "other-walls", cells, text, remedies: [remedy(rival)] };
  });
  if (rivals.length === 0 && !walls.some(isWallFlag)) notes.push(...secondLook(best, drawn, placeOf(best, question)));
  // A table of prices need not look like a maze, nor a walled plan that has the places that were named.
  if (best.score >= SURE / 2 || isTold || isNamedPlan(best) || 2 * ruled > cellCount(area)) return notes;
  const text = `${drawn.range} does not look much like a maze, so check how it was read.`;
  const remedies = [byGiving("say where the maze is and what its walls are", "range", "wall")];
  return [{ code: "hardly-a-maze", cells, text, remedies }, ...notes];
}

const placeOf = ({ evidence }: Hypothesis, { namesSheet }: DoubtContext): Remedy["options"] =>
  namesSheet ? { sheet: evidence.view.sheet.name } : {};

/** The fewest flags that give this reading. All of them together leave nothing to guess. */
function optionsFor(wanted: Hypothesis, question: DoubtContext): Remedy["options"] {
  const { boundary, evidence } = wanted;
  const { corrections, given, namesRange } = question;
  const wall = wanted.walls.flags;
  const area = evidence.area;
  const sheet = evidence.view.sheet;
  const place = placeOf(wanted, question);
  const summary = (reading: Hypothesis): string | undefined =>
    unlessRefused(() => `${rangeOf(reading.inside)} ${reading.pieces} ${answerOf(layOut(reading, given))}`);
  const gives = (range: Told["range"]): boolean => {
    const [found, ...others] = findingsOn(sheet, { ...corrections, range, walls: wall }, true);
    if (!found || others.length > 0) return false;
    const close = found.near.filter(({ score }) => score > found.best.score - TOO_CLOSE);
    return [found.best, ...close].every((reading) => summary(reading) === summary(wanted));
  };
  if (!namesRange && gives(corrections.range)) return { ...place, wall };
  return { ...place, range: rangeOf(area), wall, ...(gives(area) ? {} : { boundary }) };
}
