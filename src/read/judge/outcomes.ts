// Puts the user's question to a reading, so that the answers of two can be compared.

import { unlessRefused } from "../../basics/errors.js";
import { listed } from "../../basics/words.js";
import { cellAt, type DrawnMaze, spotAt } from "../../map/drawn-maze.js";
import { Places } from "../../map/places.js";
import { rulesOn, withRules } from "../../map/rules/index.js";
import { NO_CELL } from "../../maze/grid.js";
import { FLOOR } from "../../maze/maze.js";
import { hasSide } from "../../maze/sides.js";
import { costsTo } from "../../maze/solvers/costs.js";
import { Solver } from "../../maze/solvers/index.js";
import { journeyOf } from "../../maze/solvers/journey.js";
import { spaceOf } from "../../maze/space/steps.js";
import { addressOf, distance, neighboursOf, type Spot } from "../../sheet/address.js";
import type { FindOptions, Gist, Named } from "../find-options.js";

export interface Outcome {
  readonly drawn: DrawnMaze;
  /** Of the route, and infinity where there is none. For any other question, a checksum of the answer. */
  readonly cost: number;
  readonly unit: "steps" | "cost" | "checksum";
  /** For a checksum: what to say when two differ. */
  readonly differs?: string;
  /** The cells of the route, if there is just one. */
  readonly route: readonly Spot[];
}

/** Undefined where the map lacks an end, so that there is nothing to ask. */
export function outcomeOn(found: DrawnMaze, question: FindOptions): Outcome | undefined {
  // A rule that this reading cannot take is refused later, if the reading is the one that is used.
  const drawn = unlessRefused(() => withRules(found, question)) ?? found;
  const gist = question.gist ?? (question.listed && listGist(question.listed, question));
  return unlessRefused(() => (gist ? gistOutcome(drawn, gist) : routeOutcome(drawn, question)));
}

function gistOutcome(drawn: DrawnMaze, { of, differs }: Gist): Outcome | undefined {
  const answer = of(drawn);
  if (!answer) return undefined;
  let cost = 0;
  // Sums of prices in another order may differ in their last digit.
  for (const list of answer)
    for (let at = 0; at < list.length; at++)
      cost = (Math.imul(cost, 1_000_003) + (Math.round(1000 * list[at]) | 0)) | 0;
  return { drawn, unit: "checksum", differs, cost, route: [] };
}

function routeOutcome(drawn: DrawnMaze, question: FindOptions): Outcome | undefined {
  const { via = [], anyOrder, travel } = question;
  const { placed } = drawn;
  if (placed.start === NO_CELL || placed.goals.length === 0) return undefined;
  const places = new Places(drawn, question);
  const errand = {
    starts: placed.starts ?? [placed.start],
    stops: via.map((name) => places.find(name, "stop")),
    goals: placed.goals,
    isAnyOrder: anyOrder,
  };
  const route = travel ? travel(drawn) : journeyOf(new Solver(placed.maze, rulesOn(placed)), errand).route;
  const unit = rulesOn(placed).some(({ isUneven }) => isUneven) ? "cost" : "steps";
  return {
    drawn,
    unit,
    cost: route?.cost ?? Number.POSITIVE_INFINITY,
    route: Array.from(route?.cells ?? [], (cell) => spotAt(placed, cell)),
  };
}

/** For a list, the distances from its first place to the others. */
function listGist({ names }: Named, question: FindOptions): Gist {
  return {
    differs: "some distances differ",
    of(drawn) {
      const { placed } = drawn;
      const places = new Places(drawn, question);
      const wanted = names.length > 0 ? [...new Set(names)] : places.labels().map(({ name }) => name);
      const [first, ...others] = wanted
        .map((name) => unlessRefused(() => places.named(places.coarserLabel(name) ?? name, "place")))
        .filter((place) => typeof place === "object");
      return others.length > 0 ? [costsTo(spaceOf(placed.maze, rulesOn(placed)), first, others)] : undefined;
    },
  };
}

/** Whether two answers have the same ends and the same cost. */
export function isAsLong(ours: Outcome | undefined, theirs: Outcome | undefined): boolean {
  // Sums of prices in another order may differ in their last digit.
  return (
    !!ours &&
    !!theirs &&
    endsOf(ours) === endsOf(theirs) &&
    (ours.cost === theirs.cost || Math.abs(ours.cost - theirs.cost) < 1e-9)
  );
}

/** Whether ours is as good an answer for their reading: the same ends and cost, by a route that is open there too. */
export function agrees(ours: Outcome, theirs: Outcome): boolean {
  const { placed } = theirs.drawn;
  const isOpen = (spot: Spot, at: number): boolean => {
    const cell = cellAt(placed, spot);
    const side = neighboursOf(spot).findIndex((next) => ours.route[at + 1] && distance(next, ours.route[at + 1]) === 0);
    return placed.maze.kinds[cell] === FLOOR && (side < 0 || hasSide(placed.maze.open[cell], side));
  };
  return isAsLong(ours, theirs) && ours.route.every(isOpen);
}

/** Where the route starts and finishes, whichever way round. */
export function endsOf({ route, drawn, unit }: Outcome): string {
  if (unit === "checksum") return "";
  const ends =
    route.length > 0 ? [route[0], route[route.length - 1]].map(addressOf) : [drawn.start ?? "", drawn.ends[0]];
  return listed(ends.sort());
}
