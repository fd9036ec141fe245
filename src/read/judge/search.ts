// Finds the likely readings of a sheet.
//
// A score has three parts, each dearer to work out than the last: the area's, the roles' and the layout's. Whatever is
// too far behind after one part is dropped before the next.

import { type Area, boxOf, cellCount, encloses, isLoose, overlap, shareWithin } from "../../sheet/address.js";
import { ALSO, EVERYTHING, isBorderFlag, isWallFlag, lookIn, tryLook } from "../../sheet/looks.js";
import type { Sheet } from "../../sheet/sheet.js";
import { placesNamed } from "../areas/places.js";
import { proposeAreas } from "../areas/propose.js";
import { viewsOf } from "../areas/views.js";
import { isWholeList, NO_WALLS } from "../tiles/walls.js";
import type { Told } from "../told.js";
import { isAllElseWall } from "../told.js";
import { type Choice, changesTo, choiceFor, firstGuesses, type Roles, regretOf } from "./choices.js";
import { type Evidence, gather } from "./evidence.js";
import { AREA_MODEL } from "./features/area.js";
import { CHOICE_MODEL } from "./features/choice.js";
import { LAYOUT_MODEL } from "./features/layout.js";
import { EAGER_SCORE, findingsAmong, KEPT_LEAD } from "./findings.js";
import { WEIGHTS } from "./model.js";
import { partsOf } from "./odds.js";
import { type Plot, plotOf } from "./plot.js";
import { readingsOf, type Scored } from "./reading.js";

/** How far behind an area, or a choice of roles, may be before it is dropped. */
const BEAM = 5;
/** An area of so few cells is looked into however low it scores, since that costs little. */
export const SMALL_AREA = 100;
/** The areas that are looked into in one place. */
const MOST_AREAS = 6;
/** The choices that are laid out for one area, and the changes that are tried on the best. */
const MOST_CHOICES = 3;
const MOST_CHANGES = 12;
/** Fewer are laid out in a large area, so as to keep within this many cells, but always one. */
const MOST_CELLS_LAID_OUT = 600_000;

export interface SearchOptions {
  /** The user has said in some way that there is a map, so the best reading counts however low it scores. */
  readonly isVouchedFor?: boolean;
  /** Areas are looked into that could score as little as `EAGER_SCORE`. */
  readonly isEager?: boolean;
  /** It multiplies each of the limits above. The fit wants more rivals than a user does. */
  readonly breadth?: number;
}

/** A choice, and the two parts of its score that are known before it is laid out. */
interface Prospect {
  readonly choice: Choice;
  readonly areaScore: number;
  readonly score: number;
}

/** The best reading of an area, and the choice that it came from. */
interface Leader {
  readonly reading: Scored;
  readonly prospect: Prospect;
}

/** The best first. */
export function readingsOn(
  sheet: Sheet,
  told: Told,
  { isVouchedFor = false, isEager = false, breadth = 1 }: SearchOptions = {},
): Scored[] {
  const search = new Search(told.ends.length > 0, isVouchedFor, breadth, isEager ? EAGER_SCORE : 0);
  const plots = plotsOn(sheet, told).map((plot) => ({ plot, score: AREA_MODEL.score(plot) }));
  for (const { plot, score } of plots.sort((a, b) => b.score - a.score)) search.lookInto(plot, score);
  search.improve();
  return search.readings.sort((a, b) => b.score - a.score);
}

class Search {
  readonly readings: Scored[] = [];
  /** One for each area that was looked into. */
  private readonly leaders: Leader[] = [];
  private readonly looked: Area[] = [];
  private readonly tried = new Map<Evidence, Set<string>>();
  /** Ends that are given single out one map. Otherwise a sheet may have several. */
  private readonly isAboutOneMap: boolean;
  private readonly isVouchedFor: boolean;
  private readonly breadth: number;
  /** What a map must score. */
  private readonly least: number;

  constructor(isAboutOneMap: boolean, isVouchedFor: boolean, breadth: number, least: number) {
    this.isAboutOneMap = isAboutOneMap;
    this.isVouchedFor = isVouchedFor;
    this.breadth = breadth;
    this.least = least;
  }

  /** Lays out the best of the first guesses for an area. The areas must come best first. */
  lookInto(plot: Plot, areaScore: number): void {
    const { area } = plot;
    const beam = BEAM * this.breadth;
    const isRival = ({ inside, score }: Scored): boolean =>
      this.isAboutOneMap || (score > this.least && overlap(inside, area) !== undefined);
    const rivals = this.leaders.filter(({ reading }) => isRival(reading)).map(({ prospect }) => prospect);
    // A map that the user vouches for must be read somehow.
    const mayBeNoMap =
      cellCount(area) > SMALL_AREA && !(this.isVouchedFor && (this.isAboutOneMap || this.leaders.length === 0));
    const isBehind = (part: "areaScore" | "score", score: number): boolean =>
      rivals.some((rival) => score < rival[part] - beam) ||
      (mayBeNoMap && score < WEIGHTS.least[part] + this.least + BEAM - beam);
    const alike = this.looked.filter((other) => shareWithin(area, other) * shareWithin(other, area) > 0.5);
    if (alike.length >= MOST_AREAS * this.breadth || isBehind("areaScore", areaScore)) return;
    this.looked.push(area);
    const evidence = gather(plot);
    if (!hasLooksNamed(evidence)) return;
    const odds = partsOf(evidence).map((part) => part.odds);
    const prospects = this.prospectsOf({ evidence, odds }, areaScore, firstGuesses(evidence, odds));
    const likely = prospects.filter(({ score }) => score > prospects[0].score - beam && !isBehind("score", score));
    const leader = this.bestOf(likely, MOST_CHOICES);
    if (leader) this.leaders.push(leader);
  }

  /** Changes one role at a time in the best reading of each map, for as long as that gives a better one. */
  improve(): void {
    const ranked = this.leaders.map(({ reading }) => reading).sort((a, b) => b.score - a.score);
    const bests = new Set(findingsAmong(ranked, true, this.least < 0).map(({ best }) => best));
    for (let leader of this.leaders.filter(({ reading }) => bests.has(reading))) {
      for (
        let next = this.bestChangeTo(leader);
        next && next.reading.score > leader.reading.score;
        next = this.bestChangeTo(leader)
      )
        leader = next;
    }
  }

  private bestChangeTo({ prospect: { choice, areaScore, score } }: Leader): Leader | undefined {
    const lead = cellCount(choice.evidence.area) > MOST_CELLS_LAID_OUT ? BEAM : KEPT_LEAD;
    const changes = this.prospectsOf(choice, areaScore, changesTo(choice));
    return this.bestOf(
      changes.filter((change) => change.score > score - lead * this.breadth),
      MOST_CHANGES,
    );
  }

  /** Those that have not been laid out, the best first. */
  private prospectsOf(
    { evidence, odds }: Pick<Choice, "evidence" | "odds">,
    areaScore: number,
    guesses: readonly Roles[],
  ): Prospect[] {
    const choices = new Map<string, Choice>();
    for (const roles of guesses) {
      const choice = choiceFor(evidence, odds, roles);
      if (choice && !this.tried.get(evidence)?.has(String(choice.roles))) choices.set(String(choice.roles), choice);
    }
    return Array.from(choices.values(), (choice) => ({
      choice,
      areaScore,
      score: areaScore + CHOICE_MODEL.score(choice) - regretOf(choice, false),
    })).sort((a, b) => b.score - a.score);
  }

  /** Lays out the first few, and keeps all their readings. */
  private bestOf(prospects: readonly Prospect[], most: number): Leader | undefined {
    let leader: Leader | undefined;
    for (const [at, prospect] of prospects.slice(0, most * this.breadth).entries()) {
      const { evidence, roles } = prospect.choice;
      if (at * cellCount(evidence.area) > MOST_CELLS_LAID_OUT) break;
      this.tried.set(evidence, (this.tried.get(evidence) ?? new Set<string>()).add(String(roles)));
      for (const laidOut of readingsOf(prospect.choice)) {
        const reading = { ...laidOut, score: prospect.score + LAYOUT_MODEL.score(laidOut) };
        this.readings.push(reading);
        if (!leader || reading.score > leader.reading.score) leader = { reading, prospect };
      }
    }
    return leader;
  }
}

/** The areas that may be the map. A range that was given is the only one. */
export function plotsOn(sheet: Sheet, asked: Told): Plot[] {
  const { declared } = sheet;
  const range = asked.range ?? declared?.area;
  const isExact = range !== undefined && !isLoose(range);
  const told = {
    ...asked,
    range: isExact ? asked.range : undefined,
    walls: isWholeList(asked.walls) ? asked.walls : [...(declared?.walls ?? []), ...asked.walls],
    boundary: asked.boundary ?? declared?.boundary,
  };
  const ends = told.ends.length > 0 && !range ? boxOf(told.ends) : undefined;
  const views = viewsOf(sheet, range, ends);
  const places = placesNamed(views, told.named);
  return views.flatMap(({ view, area }) => {
    const areas = isExact
      ? [area]
      : proposeAreas(view, area, ends && encloses(view.area, ends) ? told.ends : [], places.flat());
    return areas.map((proposed) => plotOf(view, proposed, told, places));
  });
}

/** False when the user has listed the walls, or the floor, and nothing here looks like any of them. */
function hasLooksNamed({ told, present }: Evidence): boolean {
  if (!isAllElseWall(told) && !isWholeList(told.walls)) return true;
  const listed = told.walls.filter((flag) => flag !== ALSO + EVERYTHING);
  return listed.some(
    (flag) => flag === NO_WALLS || (isBorderFlag(flag) && isWallFlag(flag)) || tryLook(lookIn(flag), present),
  );
}
