import {
  type Area,
  areaAt,
  cellCount,
  encloses,
  isLoose,
  rangeOf,
  shareWithin,
  union,
  widthOf,
} from "../sheet/address.js";
import type { Sheet } from "../sheet/sheet.js";
import { distinct, proposeAreas } from "./areas.js";
import { CHEAP_FEATURES } from "./cheap-features.js";
import { type Evidence, gather } from "./evidence.js";
import { FEATURES } from "./features.js";
import { peelings } from "./margins.js";
import { type Hypothesis, measured, type Painted, type Told } from "./measure.js";
import { BOUNDARIES } from "./outline.js";
import { painter } from "./paint.js";
import { lacksCorners, mayHaveFrame, planOf, type WallBitmap } from "./plan.js";
import { proposeWalls } from "./propose-walls.js";
import { floorPlanIn, plansAmong } from "./racks.js";
import { viewsOf } from "./views.js";
import { CORNERS, isWallFlag, WallReader } from "./walls.js";
import table from "./weights.json" with { type: "json" };

/** Written by `npm run fit`. */
export const WEIGHTS: Readonly<Record<string, number>> = table;
/** The cheap features pick the walls that are laid out: those near the best, and fewer in a large area. */
const MOST_LAID_OUT = 10;
const CHEAP_MARGIN = 12;
/** In all the readings of one area. */
const MOST_CELLS_LAID_OUT = 2_000_000;
/** Work grows with an area's looks and cells, and a line more or less does not turn a large table into a maze. */
const MANY_LOOKS = 1000;
const MANY_CELLS = 5000;
/** The score below which a reading is not worth refining. */
const HOPELESS = -10;
/** No part of a long list this narrow is a maze either. */
const LIST_WIDTH = 4;

/** Every hypothesis about a sheet that the corrections allow, a list for each area. */
export function* hypothesesOn(sheet: Sheet, asked: Told, weights = WEIGHTS): Generator<Hypothesis[]> {
  const { declared } = sheet;
  const range = asked.range ?? declared?.area;
  const isExact = range !== undefined && !isLoose(range);
  const isFixed = isExact && (declared !== undefined || asked.boundary !== undefined);
  const walls = asked.walls.some(isWallFlag) ? asked.walls : [...(declared?.walls ?? []), ...asked.walls];
  const boundary = asked.boundary ?? declared?.boundary;
  const corrections = { ...asked, range: isExact ? asked.range : undefined, walls, boundary };
  const ends = asked.ends.length > 0 && !range ? asked.ends.map((spot) => areaAt(spot)).reduce(union) : undefined;
  const scorers = { cheap: scorer(CHEAP_FEATURES, weights), full: scorer(FEATURES, weights) };
  for (const { view, area: whole } of viewsOf(sheet, range, ends)) {
    const given = isFixed ? [whole] : isExact ? peelings(view, whole, ["caption", "ruler"]) : [];
    const proposed = isFixed ? [] : proposeAreas(view, whole, ends && encloses(view.area, ends) ? ends : undefined);
    // A range is the maze, unless a frame within it says otherwise.
    const isInRange = ({ outline, inside }: Hypothesis): boolean =>
      !isExact || isFixed || outline.walled > 0.7 || given.some((area) => rangeOf(area) === rangeOf(inside));
    // Lines round every cell of a priced table are only its ruling.
    const isRuling = ({ pieces, plan }: Hypothesis): boolean =>
      plan.scale === 2 && pieces[0] === 1 && pieces.length > 1;
    const isAllowed = (reading: Hypothesis): boolean =>
      isInRange(reading) && !(asked.ruled?.length && isRuling(reading));
    const readingsOf = (area: Area): Hypothesis[] =>
      hypothesesIn(gather(view, area, asked.ruled), corrections, scorers).filter(isAllowed);
    const floorPlan = asked.named && floorPlanIn(view, whole, asked.named);
    const plans = floorPlan
      ? plansAmong([...given, ...proposed, ...(isExact ? [] : [floorPlan.box])], floorPlan, readingsOf)
      : [];
    yield plans;
    if (plans.length > 0 && !floorPlan?.isGuess) continue;
    const tables: Area[] = [];
    for (const area of distinct([...given, ...proposed])) {
      const isSettledBy = (table: Area): boolean =>
        shareWithin(table, area) * shareWithin(area, table) > 0.9 ||
        (widthOf(table) <= LIST_WIDTH && encloses(table, area));
      if (!isExact && tables.some(isSettledBy)) continue;
      const areaReadings = readingsOf(area);
      const least =
        areaReadings[0]?.evidence.present.length > MANY_LOOKS
          ? HOPELESS
          : cellCount(area) > MANY_CELLS && 1.5 * HOPELESS;
      const isWordy = ({ wall, floor, score }: Hypothesis): boolean => score < 0 && wall.words + floor.words > 0.9;
      if (least && areaReadings.length > 0 && areaReadings.every((one) => one.score < least || isWordy(one)))
        tables.push(area);
      yield areaReadings;
    }
  }
}

function scorer<Subject>(
  features: Record<string, (subject: Subject) => unknown>,
  weights: typeof WEIGHTS,
): (subject: Subject) => number {
  const measures = Object.values(features);
  const factors = Object.keys(features).map((name) => weights[name] ?? 0);
  return (subject) => measures.reduce((sum, of, at) => sum + Number(of(subject)) * factors[at], 0);
}

function hypothesesIn(
  evidence: Evidence,
  corrections: Told,
  { cheap, full }: { cheap: (painted: Painted) => number; full: (hypothesis: Hypothesis) => number },
): Hypothesis[] {
  const reader = new WallReader(evidence);
  const paintOf = painter(evidence);
  const guesses = proposeWalls(evidence, reader, corrections.walls).map(
    (walls): Painted => ({ evidence, reader, walls, ...paintOf(walls.blocks) }),
  );
  const most = Math.max(1, Math.min(MOST_LAID_OUT, Math.floor(MOST_CELLS_LAID_OUT / cellCount(evidence.area))));
  const likeliest = [true, false].flatMap((isBlocks) => {
    const usable = guesses.filter(({ walls, floor }) => floor.cells > 0 && !walls.isWallLine === isBlocks);
    const scores = usable.map(cheap);
    const ranked = scores.toSorted((a, b) => b - a).slice(0, most);
    return usable.filter((_, at) => scores[at] >= Math.max(ranked[ranked.length - 1], ranked[0] - CHEAP_MARGIN));
  });
  const laidOut = (painted: Painted): Hypothesis[] => {
    const plan = planOf(evidence, painted.walls);
    const needsCorners = !corrections.walls.some(isWallFlag) && lacksCorners(plan);
    const boundaries = corrections.boundary ? [corrections.boundary] : BOUNDARIES.slice(0, mayHaveFrame(plan) ? 2 : 1);
    const copy = (): WallBitmap => ({ ...plan, points: plan.points.slice() });
    const readings = boundaries.flatMap((boundary) => measured(painted, copy(), boundary, corrections) ?? []);
    if (needsCorners) readings.push(...laidOut({ ...painted, walls: reader.read([...painted.walls.flags, CORNERS]) }));
    return readings;
  };
  return likeliest.flatMap(laidOut).map((hypothesis) => Object.assign(hypothesis, { score: full(hypothesis) }));
}
