import { MazesheetError } from "../../basics/errors.js";
import { flagOf, type Note } from "../../basics/notes.js";
import { type DrawnMaze, floorCell } from "../../map/drawn-maze.js";
import type { PlaceFinder } from "../../map/ends.js";
import { Places } from "../../map/places.js";
import { gaitSpaceOf, type Rules, type SpaceMaker, spaceOf } from "../../maze/rules/index.js";
import type { Solver } from "../../maze/solvers/index.js";
import { countJourneys, type Errand, type Journey, journeyOf } from "../../maze/solvers/journey.js";
import { countRuledJourneys, ruledJourneyOf } from "../../maze/solvers/ruled-journey.js";
import { costsEverywhere } from "../../maze/solvers/search.js";
import { barrierOf } from "./barrier.js";
import { gaitOf, type MoveOptions } from "./gait.js";
import { keysTaken, rulesOf } from "./rules.js";
import { unheeded } from "./unheeded.js";

/**
 * What a question can make of a maze's cells. There are two, so that a program which only generates and solves does
 * not carry the code for colours, labels and the rules that name them.
 */
export interface MapReader {
  placesOn(drawn: DrawnMaze, byLabel?: boolean): PlaceFinder;
  rulesOf(drawn: DrawnMaze, options: MoveOptions): Rules;
  readonly spaceOf: SpaceMaker;
  journeyOf(solver: Solver, errand: Errand): Journey;
  countJourneys(solver: Solver, errand: Errand): bigint;
  /** Why the answer may not be the one that was meant. */
  readonly doubtsOn?: (drawn: DrawnMaze, rules: Rules, isSolved: boolean) => Note[];
  readonly keysTaken?: typeof keysTaken;
  readonly barrierOf: typeof barrierOf;
}

export const WITH_LOOKS: MapReader = {
  placesOn: (drawn, byLabel) => new Places(drawn, byLabel),
  rulesOf,
  spaceOf,
  journeyOf: ruledJourneyOf,
  countJourneys: countRuledJourneys,
  doubtsOn(drawn, rules, isSolved) {
    const doubt = drawn.placed.source?.view.sheet.declared?.ifNoRoute;
    return [...unheeded(drawn, rules), ...(doubt && !isSolved ? [doubt] : [])];
  },
  keysTaken,
  barrierOf,
};

export const WALLS_ONLY: MapReader = {
  placesOn: ({ placed }) => ({ find: (name, role) => [floorCell(placed, name, role)], notes: [] }),
  rulesOf(drawn, options) {
    const named = (["cost", "arrows", "portal", "door", "ice", "stairs"] as const).find(
      (name) => options[name] === true || Object.keys(options[name] ?? {}).length > 0,
    );
    if (!named) return gaitOf(drawn, options);
    const text = `This maze has no colours or values for ${flagOf(named)} to name. One that is generated or copied has only walls.`;
    throw new MazesheetError("bad-option", text);
  },
  spaceOf: gaitSpaceOf,
  barrierOf({ placed: { maze } }, rules, from) {
    const costs = costsEverywhere(gaitSpaceOf(maze, rules), from);
    return { reachable: Int32Array.from(costs.keys()).filter((cell) => Number.isFinite(costs[cell])) };
  },
  journeyOf,
  countJourneys(solver, errand) {
    if (!errand.isAnyOrder || errand.stops.length < 2) return countJourneys(solver, errand);
    throw new MazesheetError("bad-option", "To count routes in a generated or copied maze, give the stops in order.");
  },
};
