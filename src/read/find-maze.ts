import { MazesheetError, unlessRefused } from "../basics/errors.js";
import { byGiving, type Note } from "../basics/notes.js";
import { isGiven } from "../basics/options.js";
import { listed } from "../basics/words.js";
import { withWalls } from "../map/added-walls.js";
import { type Book, sheetsToSearch } from "../map/book.js";
import { addNotes, type DrawnMaze } from "../map/drawn-maze.js";
import { withEnds } from "../map/ends.js";
import { looksOf } from "../map/map-cells.js";
import { withAddresses } from "../map/picture-ends.js";
import { overlap, parseRange, rangeOf, splitSheet, tryAddress } from "../sheet/address.js";
import { namedLevel } from "./areas/level-area.js";
import { checkAskedWalls } from "./asked-walls.js";
import type { FindOptions } from "./find-options.js";
import { stacked } from "./floors.js";
import { decided, doubtsAbout, layOutBest } from "./judge/doubts.js";
import { type Finding, isBeside } from "./judge/findings.js";
import { endsOutside } from "./judge/reading.js";
import { wayRound } from "./judge/way-round.js";
import { layOut } from "./lay-out.js";
import { chosenSheet, isCorrected, noMaze, type Survey, surveyOf, vouches } from "./survey.js";
import { hasEnds } from "./told.js";
import { unknownIn, Whereabouts } from "./whereabouts.js";

/** The one maze that the options point to. */
export async function findMaze(book: Book, asked: FindOptions = {}): Promise<DrawnMaze> {
  return decided(await likeliestMaze(book, asked).catch((error) => explainUnknown(error, book, asked)));
}

/** A name may be unknown only because the wrong sheet was read. If its own sheet lacks another name, that one is to blame. */
async function explainUnknown(error: unknown, book: Book, asked: FindOptions): Promise<DrawnMaze> {
  const name = unknownIn(error);
  if (name === undefined) throw error;
  const labels = await Whereabouts.of(book, asked.listed?.lists);
  const sheet = asked.sheet === undefined && !asked.floors?.length ? labels.sheetOf(name) : undefined;
  const there = sheet && (await likeliestMaze(book, { ...asked, sheet }).catch((refusal) => refusal));
  if (there && !(there instanceof Error)) return there;
  const other = unknownIn(there);
  throw other !== undefined && !labels.sheetOf(other) ? there : labels.explained(error as MazesheetError);
}

/** @internal The same, but one that `findMaze` would ask about has that as a warning. */
export async function likeliestMaze(book: Book, asked: FindOptions): Promise<DrawnMaze> {
  const options = withAddresses(book.picture, asked);
  if (book.maze) return storedMaze(book, book.maze, options);
  if (options.floors?.length) return findFloors(book, options.floors, options);
  const sheets = [options.start ?? [], options.end ?? []].flat().map((end) => splitSheet(end).sheet);
  const sheet = options.sheet ?? sheets.find((name) => name && book.sheetNames.includes(name));
  const { survey, notes } = await chosenSheet(book, { ...options, sheet });
  const finding = options.isEager ? survey.findings[0] : chosenMaze(survey);
  return drawnFrom(finding, survey, book, options, options.isEager ? [unclearMap(finding), ...notes] : notes);
}

function unclearMap({ best }: Finding): Note {
  const range = rangeOf(best.inside);
  const text = `Nothing looks plainly like a map, so ${range} was taken as the likeliest.`;
  return { code: "unclear-map", cells: [range], text, remedies: [byGiving("say where it is", "range")] };
}

/** A file that holds a maze as such has no cells to read in another way. */
function storedMaze(book: Book, maze: DrawnMaze, options: FindOptions): DrawnMaze {
  sheetsToSearch(book, options.sheet);
  const isOtherRange = options.range !== undefined && rangeOf(parseRange(options.range)) !== maze.range;
  const isOtherFloors = String(options.floors ?? "") !== String(maze.floors?.map(({ sheet }) => sheet) ?? "");
  const unusable = {
    range: isOtherRange,
    floors: isGiven(options.floors) && isOtherFloors,
    wall: isGiven(options.wall) && looksOf(maze).length === 0,
    walkable: isGiven(options.walkable),
    boundary: isGiven(options.boundary),
  };
  const names = Object.entries(unusable).flatMap(([name, isUnusable]) => (isUnusable ? name : []));
  if (names.length === 0) return withEnds(withWalls(maze, options.wall), options);
  const remedy = { action: "take it as it is", options: Object.fromEntries(names.map((name) => [name, false])) };
  throw new MazesheetError("bad-option", "The file itself says where the maze and its walls are.", {
    remedies: [remedy],
  });
}

async function findFloors(book: Book, floors: readonly string[], options: FindOptions): Promise<DrawnMaze> {
  if (options.sheet !== undefined) {
    const remedies = [{ action: "take the floors", options: { sheet: false } }];
    throw new MazesheetError("bad-option", "The floors already say which sheets to read.", { remedies });
  }
  const names = floors.flatMap((floor) => sheetsToSearch(book, floor));
  const twice = names.find((name, at) => names.indexOf(name) < at);
  if (twice) throw new MazesheetError("bad-option", `Sheet "${twice}" is given as two floors. Give each floor once.`);
  const labels = [options.start ?? [], options.end ?? []].flat().filter((name) => !tryAddress(splitSheet(name).rest));
  const named =
    labels.length > 0 ? { ...options.listed, names: [...labels, ...(options.listed?.names ?? [])] } : options.listed;
  const mazes: DrawnMaze[] = [];
  for (const sheet of names) {
    // An address helps to find its own floor. Any other name is looked up on them all.
    const [[start], end] = [options.start, options.end].map((ends = []) =>
      [ends].flat().filter((name) => splitSheet(name).sheet === sheet && tryAddress(splitSheet(name).rest)),
    );
    const ends = { start, end: end.length > 0 ? end : undefined };
    mazes.push(
      await findMaze(book, { ...options, floors: undefined, sheet, ...ends, listed: named, isVouchedFor: true }),
    );
  }
  const told = (end: FindOptions["end"]): boolean => end !== undefined;
  return withEnds(stacked(mazes, { start: told(options.start), end: told(options.end) }), options);
}

/** Every maze in a book, with whatever ends it marks. One that `findMaze` would ask about has that as a warning. */
export async function findMazes(book: Book, asked: FindOptions = {}): Promise<DrawnMaze[]> {
  const options = withAddresses(book.picture, asked);
  if (book.maze) return [storedMaze(book, book.maze, options)];
  const chosen = vouches(options) ? (await chosenSheet(book, options)).survey : undefined;
  const chosenFindings = chosen && hasEnds(options) ? [chosenMaze(chosen)] : (chosen?.findings ?? []);
  const surveys: Survey[] = [];
  for (const name of sheetsToSearch(book, options.sheet))
    surveys.push(surveyOf(await book.readSheet(name), { ...options, start: undefined, end: undefined }, false));
  const top =
    chosen && (hasEnds(options) || isCorrected(options))
      ? Number.POSITIVE_INFINITY
      : Math.max(...surveys.map(({ score }) => score));
  const found = surveys.flatMap((survey) => {
    const kept = survey.sheet.name === chosen?.sheet.name ? chosenFindings : [];
    const isNamed = (survey.sheet.declared ?? namedLevel(survey.sheet)) !== undefined;
    const isPlain = (finding: Finding): boolean =>
      kept.includes(finding) || isNamed || (isBeside(finding, top) && (finding.best.score > 0 || !options.isEager));
    const rest = survey.findings.filter(
      (finding) =>
        (options.isEager || isPlain(finding)) && !kept.some(({ best }) => overlap(best.inside, finding.best.inside)),
    );
    return [...kept, ...rest].sort(inReadingOrder).map((finding) => {
      const notes = isPlain(finding) ? [] : [unclearMap(finding)];
      return drawnFrom(finding, (kept.includes(finding) && chosen) || survey, book, options, notes);
    });
  });
  if (found.length === 0) throw noMaze(surveys, options);
  return found;
}

/** Of several mazes on a sheet, the one that holds the ends, or the only one that marks any. */
function chosenMaze({ findings, told: { given, ends }, sheet }: Survey): Finding {
  const isMarked = ({ best }: Finding, both: boolean): boolean =>
    [best.marked.start, best.marked.end][both ? "every" : "some"](
      (end) => end && (both || ["word", "letter"].includes(end.source)),
    );
  if (findings.length === 1) return findings[0];
  const hasGivenEnd = given.start.length + given.end.length > 0;
  const isByAddress = ends.length > 0;
  const holding = findings.filter(({ best }) =>
    isByAddress ? endsOutside(best).length === 0 : hasGivenEnd && unlessRefused(() => layOut(best)),
  );
  // A label may well be in each of several copies.
  if (holding.length === 1 || (isByAddress && holding.length > 0)) return holding[0];
  const [complete, marked] = [true, false].map((both) => findings.filter((finding) => isMarked(finding, both)));
  if (!hasGivenEnd && complete.length === 1 && marked.length === 1) return complete[0];
  const cells = findings.toSorted(inReadingOrder).map(({ best }) => rangeOf(best.inside));
  const missed = hasGivenEnd && holding.length === 0 ? ", and none of them holds the ends that you gave" : "";
  const text = `${sheet.title} has ${findings.length} mazes, at ${listed(cells, "and", 30)}${missed}.`;
  const remedies = [byGiving("choose one", "range"), byGiving("or point into it", "start")];
  throw new MazesheetError("several-mazes", text, { cells, remedies });
}

function inReadingOrder({ best: { inside: a } }: Finding, { best: { inside: b } }: Finding): number {
  return a.top - b.top || a.left - b.left;
}

function drawnFrom(
  finding: Finding,
  { told, sheet, findings }: Survey,
  book: Book,
  options: FindOptions,
  notes: Note[] = [],
): DrawnMaze {
  const namesSheet = book.searchOrder.length > 1 && options.sheet === undefined;
  const isOneOfSeveral = findings.length > 1 && !hasEnds(options);
  const context = { options, sheet: namesSheet ? sheet.name : undefined, isOneOfSeveral };
  const aboutAddresses = told.ends.length > 0 ? sheet.addressNotes : [];
  const aboutWalls = checkAskedWalls(finding.best, options);
  const drawn = explainedBy(aboutAddresses, () => layOutBest(finding, context));
  addNotes(drawn, [
    ...aboutWalls,
    ...doubtsAbout(finding, drawn, context),
    ...wayRound(finding.best, drawn, context),
    ...notes,
    ...aboutAddresses,
  ]);
  return drawn;
}

/** An end that is refused may only have been counted in another way, so the refusal starts with these notes. */
function explainedBy(notes: readonly Note[], work: () => DrawnMaze): DrawnMaze {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof MazesheetError) || notes.length === 0) throw error;
    throw new MazesheetError(error.code, [...notes, error.note].map(({ text }) => text).join(" "), error.note);
  }
}
