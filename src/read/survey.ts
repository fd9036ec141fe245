// Which sheet of a book holds the maze that the options point to.

import { MazesheetError } from "../basics/errors.js";
import { byGiving, type Note } from "../basics/notes.js";
import { isGiven } from "../basics/options.js";
import { listed } from "../basics/words.js";
import { type Book, listSheets, sheetsToSearch } from "../map/book.js";
import { looksNamedBy } from "../map/rules/index.js";
import { parseRange, shareWithin } from "../sheet/address.js";
import { isBorderFlag, isWallFlag, LIST_LOOKS, lookIn, tryLook, valueName } from "../sheet/looks.js";
import type { Sheet } from "../sheet/sheet.js";
import { namedLevel } from "./areas/level-area.js";
import { isPlainList } from "./areas/plain-list.js";
import type { FindOptions } from "./find-options.js";
import { type Finding, findingsAmong, SURE } from "./judge/findings.js";
import { WEIGHTS } from "./judge/model.js";
import { endsOnWalls } from "./judge/reading.js";
import { DOUBT_LEAD } from "./judge/rivals.js";
import { readingsOn } from "./judge/search.js";
import { isWholeList } from "./tiles/walls.js";
import { hasEnds, isActive, rolesGiven, type Told, toldAbout } from "./told.js";

/** What one sheet was found to hold. */
export interface Survey {
  readonly sheet: Sheet;
  readonly told: Told;
  readonly findings: readonly Finding[];
  /** That of its best reading, even where that is too poor to be a map. */
  readonly score: number;
}

/** A sheet whose best reading scores more than this may hold a map. */
const DOUBTFUL = -2;
/** Ends that the user gives raise the score of any grid that they fit by about this much. */
const ENDS_WORTH = 6;

export const isCorrected = (options: FindOptions): boolean =>
  options.range !== undefined || rolesGiven(options).some(isWallFlag);

/** Whether the options say in some way that there is a map. */
export function vouches(options: FindOptions): boolean {
  const { isVouchedFor, range, boundary, moves } = options;
  const looks = [...rolesGiven(options), ...looksNamedBy(options)];
  return hasEnds(options) || [isVouchedFor, range, boundary, moves, looks].some(isGiven);
}

/** With `mayPassOver`, a sheet that is one plain list is not searched, unless a rule such as prices may be about it. */
export function surveyOf(sheet: Sheet, options: FindOptions, isVouched: boolean, mayPassOver = !isVouched): Survey {
  const told = toldAbout(sheet, options);
  const isVouchedFor = isVouched || sheet.declared !== undefined || namedLevel(sheet) !== undefined;
  const isPassedOver = mayPassOver && !told.range && told.walls.length === 0 && isPlainList(sheet);
  const readings = isPassedOver ? [] : readingsOn(sheet, told, { isVouchedFor, isEager: options.isEager });
  const score = readings[0]?.score ?? -Number.MAX_VALUE;
  // When both a picture's reader and its cells are in doubt, the grid itself is most likely wrong.
  const isMisread = !isVouched && isUnclearPicture(sheet) && score < SURE / 2;
  return { sheet, told, score, findings: isMisread ? [] : findingsAmong(readings, isVouchedFor, options.isEager) };
}

const isUnclearPicture = ({ notes }: Sheet): boolean => notes.some(({ code }) => code === "unclear-grid");

/** The first sheet that plainly has a map, or else the likeliest; then the others that were read. */
async function likeliestSheet(book: Book, options: FindOptions): Promise<Survey[]> {
  const surveys: Survey[] = [];
  const isVouchedFor = vouches(options);
  const names = sheetsToSearch(book, options.sheet);
  for (const name of names) {
    const survey = surveyOf(await book.readSheet(name), options, isVouchedFor, !isVouchedFor || names.length > 1);
    const isActiveSheet = surveys.length === 0;
    if (plainnessOf(survey) >= (isActiveSheet ? SURE / 2 : SURE) + (hasEnds(options) ? ENDS_WORTH : 0))
      return [survey, ...surveys];
    surveys.push(survey);
  }
  // The sheet that comes first, as the active one does, keeps its place unless another is clearly better.
  const best = Math.max(...surveys.map(plainnessOf));
  const first = surveys.find((survey) => survey.findings.length > 0 && plainnessOf(survey) > best - DOUBT_LEAD);
  return surveys.sort((a, b) => Number(b === first) - Number(a === first) || b.score - a.score);
}

/** A slip in typing one end is no reason to look on another sheet. */
function plainnessOf({ findings: [finding], score }: Survey): number {
  return finding && endsOnWalls(finding.best).length === 1 ? score - WEIGHTS.layout.givenEndsOffTheFloor / 2 : score;
}

/**
 * A range or a look never moves the search. It stays on the sheet that would be taken without them, if they describe
 * the maze there; otherwise on the first sheet that has such cells.
 */
async function correctedSheet(book: Book, options: FindOptions): Promise<Survey[]> {
  const names = sheetsToSearch(book, options.sheet);
  const uncorrected = { ...options, range: undefined, wall: undefined, walkable: undefined, boundary: undefined };
  const [usual] = names.length > 1 ? await likeliestSheet(book, uncorrected) : [];
  const isDescribed = ({ best: { inside, score, walls, evidence } }: Finding): boolean => {
    const range = options.range === undefined ? inside : parseRange(options.range);
    const fits = (flag: string): boolean => {
      if (isBorderFlag(flag)) return !isWholeList([flag]) || walls.lines.size > 0;
      const test = tryLook(lookIn(flag), evidence.present);
      return evidence.ids.some((id) => test?.(evidence.looks[id]) && (walls.blocks[id] || !isWholeList([flag])));
    };
    return score > 0 && shareWithin(inside, range) > 0.8 && rolesGiven(options).every(fits);
  };
  const surveys: Survey[] = [];
  for (const name of usual?.findings.some(isDescribed) ? [usual.sheet.name] : names) {
    const sheet = name === usual?.sheet.name ? usual.sheet : await book.readSheet(name);
    const survey = surveyOf(sheet, options, true);
    const evidence = survey.findings.at(0)?.best.evidence;
    if (evidence?.ids.some((id) => evidence.looks[id].isDrawn || evidence.looks[id].strokes.some(Boolean)))
      return [survey];
    surveys.push(survey);
  }
  return surveys;
}

export async function chosenSheet(book: Book, options: FindOptions): Promise<{ survey: Survey; notes: Note[] }> {
  const surveys = await (isCorrected(options) ? correctedSheet : likeliestSheet)(book, options);
  const [survey, ...others] = surveys;
  if (survey.findings.length === 0) throw noMaze(surveys, options);
  if (isActive(options.start) && !survey.sheet.activeCell) {
    const text = `${survey.sheet.title} was saved with no active cell.`;
    throw new MazesheetError("missing-end", text, { remedies: [byGiving("give a cell", "start")] });
  }
  return { survey, notes: otherSheets(book, survey, others, hasEnds(options)) };
}

/** Names the sheets that come close, and the active one whenever it may hold a map. */
function otherSheets(
  { searchOrder: [active] }: Book,
  chosen: Survey,
  others: readonly Survey[],
  withEnds: boolean,
): Note[] {
  const isClose = ({ score }: Survey): boolean =>
    score > Math.max(Math.min(0, chosen.score) + DOUBTFUL, chosen.score - DOUBT_LEAD);
  const rivals = others
    .filter(
      (other) =>
        isClose(other) || (other.sheet.name === active && other.score > DOUBTFUL + (withEnds ? ENDS_WORTH : 0)),
    )
    .map(({ sheet }) => sheet.name);
  const remedies = rivals.map((sheet) => ({ action: `take "${sheet}"`, options: { sheet } }));
  const passedOver = rivals.includes(active) ? `Sheet "${chosen.sheet.name}" was read, and not the active one. ` : "";
  const text = `${passedOver}The maze could also be on ${listSheets(rivals, "or")}.`;
  return rivals.length > 0 ? [{ code: "other-sheet", text, remedies }] : [];
}

export function noMaze(surveys: readonly Survey[], { range, wall, walkable }: FindOptions): MazesheetError {
  const names = surveys.map(({ sheet }) => sheet.name);
  const sheets = ` on ${names.length > 1 ? "sheets" : "sheet"} ${listSheets(names)}`;
  const where = (range ? ` in ${range}` : "") + (surveys[0]?.sheet.isNameless ? "" : sheets);
  const walls = [wall ?? []].flat().filter(isWallFlag).map(lookIn);
  const looks = walls.length > 0 ? walls : [walkable ?? []].flat();
  if (looks.length > 0) {
    const part = walls.length === 0 ? "a floor that looks" : "walls that look";
    const text = `There is no maze${where} with ${part} like ${listed(looks.map(valueName), "or")}. Either no cell looks like that, or they all do.`;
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
