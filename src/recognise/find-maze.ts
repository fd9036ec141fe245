import { type Book, listSheets, sheetsToSearch } from "../document/book.js";
import { addNotes, type DrawnMaze } from "../document/drawn-maze.js";
import type { PlaceName } from "../document/ends.js";
import { withAddresses } from "../document/picture.js";
import { hasPaddedLabels, withEnds } from "../document/places.js";
import { looksNamedBy, type RuleOptions } from "../document/rule-options.js";
import { MazesheetError, oneOf, unlessRefused } from "../errors.js";
import { byGiving, type Note } from "../notes.js";
import { overlap, parseRange, rangeOf, type Spot, shareWithin, splitSheet, tryAddress } from "../sheet/address.js";
import { ARROWS, LIST_LOOKS } from "../sheet/looks.js";
import type { Sheet } from "../sheet/sheet.js";
import { listed } from "../words.js";
import { type Finding, findingsOn, isBeside, SURE } from "./decide.js";
import { checkEnds, decided, doubtsAbout, type Question } from "./doubts.js";
import { FEATURES } from "./features.js";
import { stacked } from "./floors.js";
import { WEIGHTS } from "./hypotheses.js";
import { layOut } from "./lay-out.js";
import type { Named } from "./measure.js";
import { BOUNDARIES, type Boundary } from "./outline.js";
import { isNamedPlan } from "./racks.js";
import { isBorderFlag, isWallFlag, NOT } from "./walls.js";

export interface FindOptions extends RuleOptions {
  readonly sheet?: string;
  /** For `findMaze`: sheets that are stacked in this order, as the floors of one maze. */
  readonly floors?: readonly string[];
  readonly range?: string;
  /** What walls look like: colours, cell values, "blank", "unfilled" or "borders". */
  readonly wall?: string | readonly string[];
  /** Looks that are never walls. */
  readonly floor?: readonly string[];
  /** Whether all of the range is the maze, or only what its outermost wall encloses. */
  readonly boundary?: Boundary;
  /** A cell such as "C3", a label, a colour, a pixel such as "120,85", or "active" for the cell that was active when the file was saved. */
  readonly start?: string;
  /** One cell, or several of which the nearest wins. */
  readonly end?: string | readonly string[];
  /** A name such as "B12" means the cell with that label, if there is one, and not that address. */
  readonly byLabel?: boolean;
  /** @internal The user has said in some other way that there is a map here, as by giving a list of trips. */
  readonly isVouchedFor?: boolean;
  /** @internal The places that such a list names. */
  readonly listed?: Named;
  /** @internal Stops are named on the plan too. */
  readonly via?: readonly PlaceName[];
}

/** What one sheet was found to hold. */
interface Survey extends Pick<Question, "corrections" | "given"> {
  readonly sheet: Sheet;
  readonly findings: readonly Finding[];
}

/** The one maze that the options point to. */
export async function findMaze(book: Book, asked: FindOptions = {}): Promise<DrawnMaze> {
  const options = withAddresses(book.picture, asked);
  if (options.floors?.length) return findFloors(book, options.floors, options);
  if (book.maze) return withEnds(book.maze, options);
  const sheets = [options.start ?? [], options.end ?? []].flat().map((end) => splitSheet(end).sheet);
  const sheet = options.sheet ?? sheets.find((own) => own && book.sheetNames.includes(own));
  const { survey, notes } = await chosenSheet(book, { ...options, sheet });
  return decided(drawnFrom(chosenMaze(survey), survey, book, notes));
}

async function findFloors(book: Book, floors: readonly string[], options: FindOptions): Promise<DrawnMaze> {
  const names = floors.flatMap((floor) => sheetsToSearch(book, floor));
  const twice = names.find((name, at) => names.indexOf(name) < at);
  if (twice) throw new MazesheetError("bad-option", `Sheet "${twice}" is given as two floors. Give each floor once.`);
  const mazes: DrawnMaze[] = [];
  for (const sheet of names) {
    // An address helps to find its own floor. Any other name is looked up on them all.
    const [[start], end] = [options.start, options.end].map((ends = []) =>
      [ends].flat().filter((own) => splitSheet(own).sheet === sheet && tryAddress(splitSheet(own).rest)),
    );
    const ends = { start, end: end.length > 0 ? end : undefined };
    mazes.push(await findMaze(book, { ...options, floors: undefined, sheet, ...ends, isVouchedFor: true }));
  }
  const told = (end: FindOptions["end"]): boolean => end !== undefined;
  return withEnds(stacked(mazes, { start: told(options.start), end: told(options.end) }), options);
}

/** Every maze in a book, with whatever ends it marks. One that `findMaze` would ask about has that as a warning. */
export async function findMazes(book: Book, asked: FindOptions = {}): Promise<DrawnMaze[]> {
  const options = withAddresses(book.picture, asked);
  if (book.maze) return [withEnds(book.maze, options)];
  const chosen = hasEnds(options) || isCorrected(options) ? (await chosenSheet(book, options)).survey : undefined;
  const own = chosen && hasEnds(options) ? [chosenMaze(chosen)] : (chosen?.findings ?? []);
  const surveys: Survey[] = [];
  for (const name of sheetsToSearch(book, options.sheet))
    surveys.push(surveyOf(await book.readSheet(name), { ...options, start: undefined, end: undefined }, false));
  const top = chosen ? Number.POSITIVE_INFINITY : Math.max(...surveys.map(scoreOf));
  const found = surveys.flatMap((survey) => {
    const kept = survey.sheet.name === chosen?.sheet.name ? own : [];
    const rest = survey.findings.filter(
      (finding) => isBeside(finding, top) && !kept.some(({ best }) => overlap(best.inside, finding.best.inside)),
    );
    return [...kept, ...rest]
      .sort(inReadingOrder)
      .map((finding) => drawnFrom(finding, (kept.includes(finding) && chosen) || survey, book));
  });
  if (found.length === 0) throw noMaze(surveys, options);
  return found;
}

const hasEnds = ({ start, end }: FindOptions): boolean => start !== undefined || end !== undefined;
const isCorrected = ({ range, wall }: FindOptions): boolean =>
  range !== undefined || [wall ?? []].flat().some(isWallFlag);
const isActive = (address = ""): boolean => address.trim().toLowerCase() === "active";
const scoreOf = ({ findings }: Survey): number => findings[0]?.best.score ?? -Number.MAX_VALUE;

function surveyOf(sheet: Sheet, options: FindOptions, isVouchedFor: boolean): Survey {
  const isLabelFirst = hasEnds(options) && (options.byLabel || hasPaddedLabels(sheet));
  const spotOf = (text: string): Spot | string => {
    const { sheet: named = sheet.name, rest } = splitSheet(text);
    return (named === sheet.name && !isLabelFirst && tryAddress(rest)) || text;
  };
  const endsOf = (names: string | readonly string[] = []): (Spot | string)[] =>
    [names].flat().flatMap((text) => (isActive(text) ? (sheet.activeCell ?? []) : spotOf(text)));
  const [given, ruled] = [{ start: endsOf(options.start), end: endsOf(options.end) }, looksNamedBy(options)];
  const labels = [
    ...given.start,
    ...given.end,
    ...endsOf(options.via?.filter((stop) => typeof stop === "string")),
  ].filter((end) => typeof end === "string");
  const corrections = {
    range: options.range === undefined ? undefined : parseRange(options.range),
    walls: [...[options.wall ?? []].flat(), ...[...(options.floor ?? []), ...ruled].map((look) => NOT + look)],
    boundary: options.boundary === undefined ? undefined : oneOf("boundary", options.boundary, BOUNDARIES),
    ends: [...given.start, ...given.end].filter((end) => typeof end !== "string"),
    named:
      options.listed || labels.length > 0
        ? { ...options.listed, names: [...labels, ...(options.listed?.names ?? [])] }
        : undefined,
    // An arrow at a gap may still mark an end.
    ruled: ruled.filter((look) => look !== ARROWS),
  };
  const findings = findingsOn(sheet, corrections, isVouchedFor || sheet.declared !== undefined);
  // When both a picture's reader and its cells are in doubt, the grid itself is most likely wrong.
  const isMisread = !isVouchedFor && isUnclearPicture(sheet) && findings[0]?.best.score < SURE / 2;
  return { sheet, corrections, given, findings: isMisread ? [] : findings };
}

const isUnclearPicture = ({ notes }: Sheet): boolean => notes.some(({ code }) => code === "hardly-a-maze");

/** The first sheet that plainly has a maze, or else the likeliest; then the others that were read. */
async function likeliestSheet(book: Book, options: FindOptions): Promise<Survey[]> {
  const surveys: Survey[] = [];
  const isVouchedFor = hasEnds(options) || options.isVouchedFor || looksNamedBy(options).length > 0;
  let plain: Survey | undefined;
  for (const name of sheetsToSearch(book, options.sheet)) {
    const survey = surveyOf(await book.readSheet(name), options, isVouchedFor);
    // A slip in typing one end is no reason to look on another sheet.
    const best = survey.findings.at(0)?.best;
    const isSlip = best && FEATURES.givenEndOnWall(best) && !FEATURES.givenEndsOnWalls(best);
    const isElsewhere = survey.findings.every((finding) => FEATURES.givenEndOutside(finding.best));
    const score = isElsewhere ? 0 : scoreOf(survey) - (isSlip ? WEIGHTS.givenEndOnWall : 0);
    if (score >= SURE) plain ??= survey;
    // Given ends make a maze of almost any grid that they fit, so it takes more to leave the other sheets unread.
    if (plain === survey && best && score >= SURE * (hasEnds(options) && !isNamedPlan(best) ? 3 : 1)) return [survey];
    surveys.push(survey);
  }
  return surveys.sort((a, b) => Number(b === plain) - Number(a === plain) || scoreOf(b) - scoreOf(a));
}

/**
 * A range or a look never moves the search. It stays on the sheet that would be taken without them, if they describe
 * the maze there; otherwise on the first sheet that has such cells.
 */
async function correctedSheet(book: Book, options: FindOptions): Promise<Survey[]> {
  const names = sheetsToSearch(book, options.sheet);
  const uncorrected = { ...options, range: undefined, wall: undefined, boundary: undefined };
  const [usual] = names.length > 1 ? await likeliestSheet(book, uncorrected) : [];
  const isDescribed = ({ best }: Finding): boolean => {
    const range = options.range === undefined ? best.inside : parseRange(options.range);
    const isWall = (flag: string): boolean =>
      flag.startsWith(NOT) ||
      (isBorderFlag(flag)
        ? best.plan.scale === 2
        : !!best.reader.matching(flag)?.some((is, id) => is && best.evidence.counts[id] && best.walls.blocks[id]));
    return best.score > 0 && shareWithin(best.inside, range) > 0.8 && [options.wall ?? []].flat().every(isWall);
  };
  const surveys: Survey[] = [];
  for (const name of usual?.findings.some(isDescribed) ? [usual.sheet.name] : names) {
    const sheet = name === usual?.sheet.name ? usual.sheet : await book.readSheet(name);
    const survey = surveyOf(sheet, options, true);
    if (survey.findings[0]?.best.evidence.present.some(({ isDrawn, strokes }) => isDrawn || strokes.some(Boolean)))
      return [survey];
    surveys.push(survey);
  }
  return surveys;
}

async function chosenSheet(book: Book, options: FindOptions): Promise<{ survey: Survey; notes: Note[] }> {
  const surveys = await (isCorrected(options) ? correctedSheet : likeliestSheet)(book, options);
  const [survey, ...others] = surveys;
  if (survey.findings.length === 0) throw noMaze(surveys, options);
  if (isActive(options.start) && !survey.sheet.activeCell) {
    const text = `${survey.sheet.title} was saved with no active cell.`;
    throw new MazesheetError("missing-end", text, { remedies: [byGiving("give a cell", "start")] });
  }
  const least = Math.max(0, scoreOf(survey) - SURE);
  const rivals = others.filter((other) => scoreOf(other) > least).map(({ sheet }) => sheet.name);
  const remedies = rivals.map((sheet) => ({ action: `take "${sheet}"`, options: { sheet } }));
  const text = `The maze could also be on ${listSheets(rivals, "or")}.`;
  return { survey, notes: rivals.length > 0 ? [{ code: "other-sheet", text, remedies }] : [] };
}

/** Of several mazes on a sheet, the one that holds the ends, or the only one that marks any. */
function chosenMaze({ findings, corrections, given, sheet }: Survey): Finding {
  const isMarked = ({ best }: Finding, both: boolean): boolean =>
    [best.marked.start, best.marked.end][both ? "every" : "some"](
      (end) => end && (both || ["word", "letter"].includes(end.source)),
    );
  if (findings.length === 1) return findings[0];
  const [isGiven, isByAddress] = [given.start.length + given.end.length > 0, corrections.ends.length > 0];
  const holding = findings.filter(({ best }) =>
    isByAddress ? !FEATURES.givenEndOutside(best) : isGiven && unlessRefused(() => layOut(best, given)),
  );
  // A label may well be in each of several copies.
  if (holding.length === 1 || (isByAddress && holding.length > 0)) return holding[0];
  const [complete, marked] = [true, false].map((both) => findings.filter((finding) => isMarked(finding, both)));
  if (!isGiven && complete.length === 1 && marked.length === 1) return complete[0];
  const cells = findings.toSorted(inReadingOrder).map(({ best }) => rangeOf(best.inside));
  const missed = isGiven && holding.length === 0 ? ", and none of them holds the ends that you gave" : "";
  const text = `${sheet.title} has ${findings.length} mazes, at ${listed(cells, "and", 30)}${missed}.`;
  const remedies = [byGiving("choose one", "range"), byGiving("or point into it", "start")];
  throw new MazesheetError("several-mazes", text, { cells, remedies });
}

function inReadingOrder({ best: { inside: a } }: Finding, { best: { inside: b } }: Finding): number {
  return a.top - b.top || a.left - b.left;
}

function drawnFrom(finding: Finding, survey: Survey, book: Book, notes: Note[] = []): DrawnMaze {
  const { corrections, given, findings } = survey;
  const question = { corrections, given, namesSheet: book.searchOrder.length > 1, namesRange: findings.length > 1 };
  checkEnds(finding, question);
  const drawn = layOut(finding.best, given, corrections.walls);
  const aboutAddresses = corrections.ends.length > 0 ? survey.sheet.addressNotes : [];
  addNotes(drawn, [...doubtsAbout(finding, drawn, question), ...notes, ...aboutAddresses]);
  return drawn;
}

function noMaze(surveys: readonly Survey[], { range, wall }: FindOptions): MazesheetError {
  const names = surveys.map(({ sheet }) => sheet.name);
  const sheets = ` on ${names.length > 1 ? "sheets" : "sheet"} ${listSheets(names)}`;
  const where = (range ? ` in ${range}` : "") + (surveys[0]?.sheet.isNameless ? "" : sheets);
  const walls = [wall ?? []].flat();
  if (walls.length > 0) {
    const text = `There is no maze${where} with walls that look like ${listed(walls, "or")}: no cell does, or every cell.`;
    return new MazesheetError("no-maze", text, { remedies: [LIST_LOOKS] });
  }
  if (surveys.some(({ sheet }) => isUnclearPicture(sheet))) {
    const text = "There is no clear maze in the picture. Crop it to the maze, or use a sharper one.";
    return new MazesheetError("no-maze", text);
  }
  // A conditional format that was left out may be what draws the walls.
  const leftOut = surveys.flatMap(({ sheet }) => sheet.notes.map((note) => ` ${note.text}`)).join("");
  const remedies = [byGiving("say where it is and what its walls look like", "range", "wall")];
  return new MazesheetError("no-maze", `There is no maze${where} that we can see.${leftOut}`, { remedies });
}
