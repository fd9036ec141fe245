import type { DrawnMaze } from "../document/drawn-maze.js";
import { MazesheetError, unlessRefused } from "../errors.js";
import { byGiving, type Note, type Remedy } from "../notes.js";
import {
  addressOf,
  areaAt,
  cellCount,
  contains,
  distance,
  encloses,
  parseAddress,
  rangeOf,
  type Spot,
  union,
} from "../sheet/address.js";
import { fillLook, isPaper, valueLook, valueName } from "../sheet/looks.js";
import type { Look } from "../sheet/view.js";
import { listed } from "../words.js";
import { answerOf, type Finding, findingsOn, rivalsOf, routeOf, SURE, TOO_CLOSE } from "./decide.js";
import { FEATURES, usedBox } from "./features.js";
import { type Given, layOut } from "./lay-out.js";
import type { Corrections, Hypothesis } from "./measure.js";
import { QUALITIES } from "./paint.js";
import { isNamedPlan } from "./racks.js";
import type { Trait } from "./traits.js";
import { isWallFlag, lookIn } from "./walls.js";

/** What was asked, for finding the flags that change the answer. */
export interface Question {
  readonly corrections: Corrections;
  readonly given: Given;
  /** The flags of a remedy must also say which sheet, or which of its mazes. */
  readonly namesSheet: boolean;
  readonly namesRange: boolean;
}

const AMBIGUOUS = "ambiguous-walls";
const DARK = 0.55;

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
export function checkEnds({ best, near }: Finding, question: Question): void {
  const other = FEATURES.givenEndOnWall(best) && near.find((own) => unlessRefused(() => layOut(own, question.given)));
  if (!other) return;
  const [walls, others] = [best, other].map((own) => own.reader.describe(own.walls));
  const text = `An end that you gave is a wall if the walls are ${walls}. Choose a floor cell, unless they are ${others}.`;
  const remedies = [{ action: `take ${others}`, options: optionsFor(other, question) }];
  throw new MazesheetError(AMBIGUOUS, text, { cells: [rangeOf(best.inside)], remedies });
}

/** What there is to say against a finding's best reading. */
export function doubtsAbout(finding: Finding, drawn: DrawnMaze, question: Question): Note[] {
  const { best } = finding;
  const { range, walls, ends } = question.corrections;
  const rivals = rivalsOf(finding, drawn, question.given);
  const { plain, counts, view, area } = best.evidence;
  const ruled = plain.reduce((sum, { value }, id) => sum + (value === view.looks[id].value ? 0 : counts[id]), 0);
  const isTold = (range && walls.length > 0) || (view.sheet.declared && best.floor.words === 0);
  const cells = [drawn.range];
  const hasSameWalls = (own: Hypothesis): boolean => String(own.walls.flags) === String(best.walls.flags);
  const words = (own: Hypothesis): string => {
    const place = rangeOf(own.inside) === drawn.range ? "" : ` in ${rangeOf(own.inside)}`;
    const isSame = own !== best && !place && hasSameWalls(own);
    const edge = own.boundary === "area" ? ", with floor beyond them" : ", with nothing beyond them";
    return own.reader.describe(own.walls) + (isSame ? edge : place);
  };
  const remedy = (own: Hypothesis): Remedy => ({ action: `take ${words(own)}`, options: optionsFor(own, question) });
  // Ends that are given at opposite corners say where the maze stops, much as a range does.
  const isSpanned = ends.length === 2 && rangeOf(union(areaAt(ends[0]), areaAt(ends[1]))) === drawn.range;
  const tied = rivals
    .filter((rival) => !isSpanned || !hasSameWalls(rival))
    .filter((rival) => rival.score > best.score - TOO_CLOSE && answerOf(layOut(rival, question.given)));
  if (tied.length > 0 && answerOf(drawn) && !isTold) {
    const readings = [best, ...rivals];
    const text = `The maze at ${drawn.range} can be read in ways that give different answers. Its walls may be ${readings.map(words).join(", or ")}.`;
    return [{ code: AMBIGUOUS, cells, text, remedies: readings.map(remedy) }];
  }
  const notes = rivals.map((rival): Note => {
    const text = `The walls could also be ${words(rival)}.`;
    return { code: "other-reading", cells, text, remedies: [remedy(rival)] };
  });
  if (rivals.length === 0 && !walls.some(isWallFlag))
    notes.push(
      ...[wallsCrossed, endShutIn, copiesJoined, codesGuessed, drawingLeft]
        .flatMap((doubt) => doubt(best, drawn, question))
        .slice(0, 1),
    );
  // A table of prices need not look like a maze, nor a walled plan that has the places that were named.
  if (best.score >= SURE / 2 || isTold || isNamedPlan(best) || 2 * ruled > cellCount(area)) return notes;
  const text = `${drawn.range} does not look much like a maze, so check how it was read.`;
  const remedies = [byGiving("say where the maze is and what its walls are", "range", "wall")];
  return [{ code: "hardly-a-maze", cells, text, remedies }, ...notes];
}

/** However sure the score, a route through what looks like wall is worth a word. */
function wallsCrossed(best: Hypothesis, drawn: DrawnMaze, question: Question): Note[] {
  const [{ view, fills, lines, area, marks, counts }, { walls, wall, floor }] = [best.evidence, best];
  const shades = fills.flatMap(({ sample, ids }) => (walls.blocks[ids[0]] ? QUALITIES.darkness(sample) || [] : []));
  const darkness = Math.max(Math.min(DARK, ...shades) - 0.03, floor.darkness + 0.1);
  const ends = [drawn.start ?? [], drawn.ends].flat().map((end) => parseAddress(end));
  const routes = lines.filter(({ tips }) => tips.every((tip) => ends.some((end) => distance(tip, end) < 3)));
  const spared = [...ends.map((end) => view.lookAt(end)), ...routes.map(({ id }) => view.looks[id])].map(lookOf);
  const isWallValue = isPriced(best) ? QUALITIES.wallSign : QUALITIES.wallValue;
  const isLike = (look: Look): boolean =>
    wall.colored ? QUALITIES.darkness(look) > darkness : wall.wallValue > 2 * floor.wallValue && isWallValue(look);
  // A green or red patch that is no end was kept out of the walls only for its colour.
  const patches = marks.filter(({ colorRole, label, id }) => colorRole && !label && wall.colored && counts[id] > 2);
  const named = question.corrections.walls.map((flag) => best.reader.matching(lookIn(flag)));
  const isSuspect = view.looks.map(
    (look, id) =>
      !walls.blocks[id] &&
      (isLike(look) || patches.some((mark) => mark.id === id)) &&
      !spared.includes(lookOf(look)) &&
      !named.some((ids) => ids?.[id]),
  );
  const spot = isSuspect.includes(true) && routeOf(drawn).find((own) => isSuspect[view.idAt(own)]);
  if (!spot) return [];
  const text = `The route crosses ${addressOf(spot)}, which looks like a wall but was taken as floor.`;
  const options = {
    ...placeOf(best, question),
    range: rangeOf(area),
    wall: [...walls.flags, lookOf(view.lookAt(spot))],
  };
  return [{ code: "other-reading", cells: [addressOf(spot)], text, remedies: [{ action: "make it a wall", options }] }];
}

/** Where the walls have several looks, what hems an end in may be a search's colours. */
function endShutIn(best: Hypothesis, drawn: DrawnMaze): Note[] {
  if (!FEATURES.severalLooks(best) || !FEATURES.endsShutIn(best) || !answerOf(drawn) || routeOf(drawn)[0]) return [];
  const text = `An end is shut in on every side, if the walls are ${best.reader.describe(best.walls)}.`;
  return [{ code: "other-reading", cells: [drawn.range], text, remedies: [byGiving("say otherwise", "wall")] }];
}

/** Copies of a maze with no frame pass for one, but for their ends, which repeat at the same offset. */
function copiesJoined({ marked }: Hypothesis, drawn: DrawnMaze, { corrections }: Question): Note[] {
  const [starts = [], ends = []] = [marked.start?.spots, marked.end?.spots];
  const [shift, endShift] = [starts, ends].map(
    ([first, next]) => next && distance(first, next) > 3 && `${next.row - first.row} ${next.column - first.column}`,
  );
  if (corrections.range || !shift || shift !== endShift) return [];
  const text = `${drawn.range} may be copies of one maze, since its ends are marked again at ${addressOf(starts[1])} and ${addressOf(ends[1])}.`;
  return [{ code: "other-reading", cells: [drawn.range], text, remedies: [byGiving("choose one", "range")] }];
}

/** The numbers that much of the floor holds, though custom does not take them for floor. */
function floorCodes({ evidence, walls }: Hypothesis): Trait[] {
  return evidence.values.filter(
    ({ sample, ids, count }) =>
      !walls.blocks[ids[0]] &&
      count > Math.max(3, cellCount(evidence.area) / 20) &&
      typeof sample.value === "number" &&
      !QUALITIES.floorValue(sample),
  );
}

/** Beside a sign for wall, several such numbers are prices. */
const isPriced = (best: Hypothesis): boolean => best.wall.wallSign === 1 && floorCodes(best).length > 2;

/** Where plain values are the walls, custom speaks for only a few, such as 1 among 0s. The rest is a guess by shape. */
function codesGuessed(best: Hypothesis, drawn: DrawnMaze): Note[] {
  const [{ evidence, walls, wall, reader }, others] = [best, floorCodes(best)];
  const isGuess = wall.cells > 0 && wall.colored < 0.5 && !walls.isWallLine && !evidence.view.sheet.declared;
  if (!isGuess || isPriced(best) || (wall.floorValue < 0.5 && others.length === 0)) return [];
  const floor =
    others.length > 0
      ? `, and that ${listed(others.map(({ sample }) => valueName(sample.value)))} ${others.length > 1 ? "are" : "is"} floor`
      : "";
  const text = `Only their shape says that the walls are ${reader.describe(walls)}${floor}.`;
  return [{ code: "codes-guessed", cells: [drawn.range], text, remedies: [byGiving("say otherwise", "wall")] }];
}

/** A ruler or a side table that is taken in with an open maze makes a way round it. */
function drawingLeft(best: Hypothesis, drawn: DrawnMaze, { corrections }: Question): Note[] {
  const [{ view, area, rulersBeside }, box] = [best.evidence, usedBox(best)];
  if (corrections.range || view.sheet.declared || best.walls.isWallLine || encloses(box, best.inside)) return [];
  const isBeyond = (spot: Spot): boolean => {
    const { isDrawn, strokes } = view.lookAt(spot);
    if (spot.row === area.top || spot.column === area.left) return !!FEATURES.holdsTwoRulers(best);
    return !isDrawn && !strokes.some(Boolean) && !rulersBeside.includes(true);
  };
  const spot = routeOf(drawn).find((own) => !contains(box, own.row, own.column) && isBeyond(own));
  if (!spot) return [];
  const text = `The route goes round the walls by ${addressOf(spot)}, which may be no part of the maze.`;
  return [
    { code: "other-reading", cells: [addressOf(spot)], text, remedies: [byGiving("say where the maze is", "range")] },
  ];
}

const lookOf = ({ fill, value }: Look): string => (isPaper(fill) ? valueLook(value) : fillLook(fill));
const placeOf = ({ evidence }: Hypothesis, { namesSheet }: Question): Remedy["options"] =>
  namesSheet ? { sheet: evidence.view.sheet.name } : {};

/** The fewest flags that give this reading. All of them together leave nothing to guess. */
function optionsFor(wanted: Hypothesis, question: Question): Remedy["options"] {
  const [{ boundary, evidence }, { corrections, given, namesRange }] = [wanted, question];
  const [wall, area, sheet] = [wanted.walls.flags, evidence.area, evidence.view.sheet];
  const place = placeOf(wanted, question);
  const summary = (own: Hypothesis): string | undefined =>
    unlessRefused(() => `${rangeOf(own.inside)} ${own.pieces} ${answerOf(layOut(own, given))}`);
  const gives = (range: Corrections["range"]): boolean => {
    const [found, ...others] = findingsOn(sheet, { ...corrections, range, walls: wall }, true);
    if (!found || others.length > 0) return false;
    const close = found.near.filter(({ score }) => score > found.best.score - TOO_CLOSE);
    return [found.best, ...close].every((own) => summary(own) === summary(wanted));
  };
  if (!namesRange && gives(corrections.range)) return { ...place, wall };
  return { ...place, range: rangeOf(area), wall, ...(gives(area) ? {} : { boundary }) };
}
