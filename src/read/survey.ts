// Which sheet of a book holds the maze that the options point to.

import { MazesheetError } from "../basics/errors.js";
import { byGiving, type Note } from "../basics/notes.js";
import { listed } from "../basics/words.js";
import { type Book, listSheets, sheetsToSearch } from "../map/book.js";
import { addressLabelsIn } from "../map/labels.js";
import { looksNamedBy } from "../map/rules/index.js";
import { parseRange, type Spot, shareWithin, splitSheet, tryAddress } from "../sheet/address.js";
import { ARROWS, isBorderFlag, LIST_LOOKS, NOT, PRICES } from "../sheet/looks.js";
import type { Sheet } from "../sheet/sheet.js";
import { type Finding, findingsOn, SURE } from "./decide.js";
import type { DoubtContext } from "./doubts.js";
import { FEATURES } from "./features.js";
import type { FindOptions } from "./find-options.js";
import { WEIGHTS } from "./hypotheses.js";
import { isNamedPlan } from "./racks.js";
import { isWallFlag } from "./walls.js";

/** What one sheet was found to hold. */
export interface Survey extends Pick<DoubtContext, "corrections" | "given"> {
  readonly sheet: Sheet;
  readonly findings: readonly Finding[];
}

export const hasEnds = ({ start, end }: FindOptions): boolean => start !== undefined || end !== undefined;
export const isCorrected = ({ range, wall }: FindOptions): boolean =>
  range !== undefined || [wall ?? []].flat().some(isWallFlag);
const isActive = (address = ""): boolean => address.trim().toLowerCase() === "active";
export const scoreOf = ({ findings }: Survey): number => findings[0]?.best.score ?? -Number.MAX_VALUE;

export function surveyOf(sheet: Sheet, options: FindOptions, isVouchedFor: boolean): Survey {
  const isLabelFirst = hasEnds(options) && (options.byLabel || addressLabelsIn(sheet.values) === "padded");
  const spotOf = (text: string): Spot | string => {
    const { sheet: named = sheet.name, rest } = splitSheet(text);
    return (named === sheet.name && !isLabelFirst && tryAddress(rest)) || text;
  };
  const endsOf = (names: string | readonly string[] = []): (Spot | string)[] =>
    [names].flat().flatMap((text) => (isActive(text) ? (sheet.activeCell ?? []) : spotOf(text)));
  const given = { start: endsOf(options.start), end: endsOf(options.end) };
  const ruled = looksNamedBy(options);
  const labels = [
    ...given.start,
    ...given.end,
    ...endsOf(options.via?.filter((stop) => typeof stop === "string")),
  ].filter((end) => typeof end === "string");
  // The last flag that matches a cell wins. A rule for all numbers or all arrows gives way to a wall that is named.
  const isSweeping = (look: string): boolean => look === PRICES || look === ARROWS;
  const asFloor = (look: string): string => NOT + look;
  const walls = [
    ...ruled.filter(isSweeping).map(asFloor),
    ...[options.wall ?? []].flat(),
    ...ruled.filter((look) => !isSweeping(look)).map(asFloor),
  ];
  const corrections = {
    range: options.range === undefined ? undefined : parseRange(options.range),
    walls,
    boundary: options.boundary,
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
  const isVouchedFor =
    hasEnds(options) || options.isVouchedFor || options.moves !== undefined || looksNamedBy(options).length > 0;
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

export async function chosenSheet(book: Book, options: FindOptions): Promise<{ survey: Survey; notes: Note[] }> {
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

export function noMaze(surveys: readonly Survey[], { range, wall }: FindOptions): MazesheetError {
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
