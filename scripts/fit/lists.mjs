// Turns a labelled workbook into what the weights are fitted to: lists of rivals, with those that are right.

import { FLOOR } from "../../src/maze/maze.js";
import { kindAt, mazeOf } from "../../src/read/judge/bitmap.js";
import { choiceFor, regretOf } from "../../src/read/judge/choices.js";
import { gather } from "../../src/read/judge/evidence.js";
import { AREA_MODEL } from "../../src/read/judge/features/area.js";
import { CHOICE_MODEL } from "../../src/read/judge/features/choice.js";
import { LAYOUT_MODEL } from "../../src/read/judge/features/layout.js";
import { LINE_MODEL } from "../../src/read/judge/features/line.js";
import { MAIN_KIND_MODEL } from "../../src/read/judge/features/main-kind.js";
import { RARE_KIND_MODEL } from "../../src/read/judge/features/rare-kind.js";
import { SURE } from "../../src/read/judge/findings.js";
import { partsOf } from "../../src/read/judge/odds.js";
import { readingsOf } from "../../src/read/judge/reading.js";
import { plotsOn, readingsOn, SMALL_AREA } from "../../src/read/judge/search.js";
import { toldAbout } from "../../src/read/told.js";
import {
  addressOf,
  cellCount,
  contains,
  encloses,
  isWithin,
  neighboursOf,
  overlap,
  spotsIn,
} from "../../src/sheet/address.js";
import { EITHER, SOLID } from "../../test/drawings/examples.js";

/** The models of each set of weights that is fitted together. */
export const MODELS = {
  line: [LINE_MODEL],
  mainKind: [MAIN_KIND_MODEL],
  rareKind: [RARE_KIND_MODEL],
  reading: [AREA_MODEL, CHOICE_MODEL, LAYOUT_MODEL],
};

/** The search for rivals is this many times broader than in use. */
const BREADTH = 1.7;
/** In a list. */
const MOST_RIVALS = 60;
/** The share of a real map's floor that a right reading may differ in, as where its author slipped. */
const TOLERANCE = 0.05;

/** What a cell of floor from beyond the true area counts for, beside a cell that is misread. */
const SPILT_FAULT = 0.4;

function valuesOf(model, subject) {
  return model.features.map(({ name, sign, of }) => {
    const value = Number(of(subject));
    if (!Number.isFinite(value)) throw new Error(`The feature ${name} of the ${model.name} model gave ${value}.`);
    return sign * value;
  });
}

const featuresOf = (reading) =>
  Float32Array.from([
    ...valuesOf(AREA_MODEL, reading.evidence),
    ...valuesOf(CHOICE_MODEL, reading),
    ...valuesOf(LAYOUT_MODEL, reading),
  ]);

/** The evidence in the true area, as if it had been proposed. */
function trueEvidence(sheet, told, { area }) {
  const [plot] = plotsOn(sheet, { ...told, range: area });
  return gather({ ...plot, told });
}

/** For each kind and then each line: whether it is wall, or undefined where the labels do not say. */
function trueRoles({ kinds, kindIds, lines, view, area }, { sidesAt }) {
  const tallies = [...kinds, ...lines].map(() => ({ wall: 0, floor: 0 }));
  const kindAtSpot = (spot) => kindIds[view.idAt(spot)];
  for (const spot of spotsIn(area))
    if (sidesAt(spot) !== EITHER) tallies[kindAtSpot(spot)][sidesAt(spot) === SOLID ? "wall" : "floor"]++;
  // What lies outside a map is labelled as wall, though it may look just like the floor.
  const roleOf = ({ wall, floor }) =>
    wall + floor === 0 ? undefined : floor < wall && (floor < 5 || floor < wall / 12);
  const kindRoles = tallies.slice(0, kinds.length).map(roleOf);
  for (const spot of spotsIn(area)) {
    for (const [side, next] of sidesAt(spot) >= 0 ? neighboursOf(spot).entries() : []) {
      const line = lines.findIndex(({ stroke }) => stroke === view.strokeAt(view.indexOf(spot.row, spot.column), side));
      const isFloorBeyond = contains(area, next.row, next.column)
        ? sidesAt(next) !== EITHER && !kindRoles[kindAtSpot(next)]
        : !kindRoles.includes(true);
      const isOuter = !contains(area, next.row, next.column);
      if (line >= 0 && isFloorBeyond)
        tallies[kinds.length + line][(sidesAt(spot) >> side) & 1 ? "floor" : "wall"] += isOuter ? 0.01 : 1;
    }
  }
  return [
    ...kindRoles,
    ...tallies
      .slice(kinds.length)
      .map(({ wall, floor }, at) => (wall + floor + lines[at].inner === 0 ? undefined : wall > floor)),
  ];
}

/** Each kind or line is a list of one rival, "it is wall". */
export async function roleLists({ book, map, questions }, weight) {
  const lists = { line: [], mainKind: [], rareKind: [] };
  const asked = map ? withoutEndsToo(questions, map) : [];
  for (const { options } of asked) {
    const sheet = await book.readSheet(map.sheet);
    const evidence = trueEvidence(sheet, toldAbout(sheet, { ...options, range: undefined }), map);
    const parts = partsOf(evidence);
    for (const [at, role] of trueRoles(evidence, map).entries()) {
      // An item that the labels leave open is walked over.
      const isRight = role ?? (evidence.kinds[at]?.isMain === false ? false : undefined);
      if (isRight === undefined || evidence.settled[at] !== undefined) continue;
      const { model, subject } = parts[at];
      const features = Float32Array.from(valuesOf(model, subject));
      // A map with dozens of kinds must not outweigh many with few.
      const crowd = Math.max(1, Math.sqrt(parts.filter((part) => part.model === model).length / 4));
      lists[model.name].push({ rivals: [{ features, isRight }], none: 0, weight: weight / asked.length / crowd });
    }
  }
  return lists;
}

/** A real map must also be read where no ends are given, as for inspect. */
const withoutEndsToo = (questions, map) =>
  map.isExact ? questions : [...questions, { options: { sheet: map.sheet } }];

/** The true area with its true roles, and with our guesses where the labels do not say. */
export function trueChoice(sheet, told, map) {
  const evidence = trueEvidence(sheet, told, map);
  const odds = partsOf(evidence).map((part) => part.odds);
  return choiceFor(
    evidence,
    odds,
    trueRoles(evidence, map).map((isWall, at) => isWall ?? odds[at] > 0),
  );
}

/** The share of the true floor that is read with other open sides. `sidesRead` gives -1 for a cell that is no floor. */
export function faultsOf(sidesRead, { area, sidesAt }) {
  let faults = 0;
  let floor = 0;
  for (const spot of spotsIn(area)) {
    const sides = sidesAt(spot);
    if (sides < 0) continue;
    floor++;
    const read = sidesRead(spot);
    if (read === sides) continue;
    const isWrong = (next, side) => ((read ^ sides) >> side) & 1 && sidesAt(next) !== EITHER;
    if (read < 0 || neighboursOf(spot).some(isWrong)) faults++;
  }
  return faults / floor;
}

/** The same of a reading. Floor that it takes in from beyond the true area counts a little too. */
function faultsOfReading({ bitmap, inside }, map) {
  const { grid, open } = mazeOf(bitmap, inside);
  const isFloor = (spot) => kindAt(bitmap, spot) === FLOOR;
  const sidesRead = (spot) =>
    isFloor(spot) ? open[grid.cellAt(spot.row - inside.top, spot.column - inside.left)] : -1;
  const spilt = encloses(map.area, inside)
    ? []
    : [...spotsIn(inside)].filter((spot) => !isWithin(map.area, spot) && isFloor(spot));
  return faultsOf(sidesRead, map) + (SPILT_FAULT * spilt.length) / cellCount(map.area);
}

/** Which readings are as true to the labels as any can be. */
function rightAmong(readings, map, { options, ends }) {
  const isCandidate = ({ evidence, inside, marked }) =>
    evidence.view.sheet.name === map.sheet &&
    overlap(inside, map.area) &&
    (!map.isExact || options.range || encloses(map.area, inside)) &&
    (!map.isExact ||
      !ends ||
      ["start", "end"].every((role, at) => marked[role]?.spots.some((spot) => addressOf(spot) === ends[at])));
  const faults = readings.map((reading) => (isCandidate(reading) ? faultsOfReading(reading, map) : 1));
  const least = Math.min(...faults);
  return faults.map((share) => share <= least + (map.isExact ? 0 : 0.002) && share <= (map.isExact ? 0 : TOLERANCE));
}

/** `proposed` says, for each question, whether the search itself came to a right reading. */
export async function readingLists({ name, book, map, questions }, weight) {
  const lists = [];
  const proposed = [];
  const asked = map ? withoutEndsToo(questions, map) : questions;
  for (const question of asked) {
    const { options } = question;
    const isVouchedFor = options.start !== undefined || options.isVouchedFor === true || options.range !== undefined;
    // The sheets that come after the map's may hold maps too.
    const names = !map
      ? book.searchOrder
      : options.sheet || options.range
        ? [map.sheet]
        : book.searchOrder.slice(0, book.searchOrder.indexOf(map.sheet) + 1);
    const sheets = await Promise.all(names.map(book.readSheet.bind(book)));
    const found = sheets.flatMap((sheet) =>
      readingsOn(sheet, toldAbout(sheet, options), { isVouchedFor, breadth: BREADTH }),
    );
    const listOf = (readings, rights, none) => {
      const rivals = readings.flatMap((reading, at) =>
        at < MOST_RIVALS || rights[at]
          ? {
              features: featuresOf(reading),
              lead: -regretOf(reading, false),
              isSmall: cellCount(reading.evidence.area) <= SMALL_AREA,
              isRight: rights[at] ?? false,
            }
          : [],
      );
      return { name, rivals, none, weight: weight / asked.length };
    };
    found.sort((a, b) => b.score - a.score);
    const isRival = ({ evidence, inside }) =>
      map && (isVouchedFor || (evidence.view.sheet.name === map.sheet && overlap(inside, map.area)));
    // A real sheet may have other maps beside the labelled one.
    if (!map || map.isExact)
      lists.push(
        listOf(
          found.filter((reading) => !isRival(reading)),
          [],
          0,
        ),
      );
    if (!map) continue;

    const rivals = found.filter(isRival);
    proposed.push(rightAmong(rivals, map, question).includes(true));
    if (!proposed.at(-1) && !options.range) {
      const choice = trueChoice(sheets.at(-1), toldAbout(sheets.at(-1), options), map);
      rivals.push(...(choice ? readingsOf(choice) : []));
    }
    const rights = rightAmong(rivals, map, question);
    // Ends that the user gives vouch for a map, so "no map" starts behind. Else any grid with ends would teach "map".
    if (rights.includes(true)) lists.push(listOf(rivals, rights, isVouchedFor ? -SURE : 0));
  }
  return { reading: lists.filter(({ rivals }) => rivals.length > 0), proposed: proposed.slice(0, questions.length) };
}
