import { MazesheetError, unlessRefused } from "../../basics/errors.js";
import { withHidden } from "../../basics/fields.js";
import { SWITCH } from "../../basics/kinds.js";
import type { Noted } from "../../basics/notes.js";
import { byGiving, type Note, noted } from "../../basics/notes.js";
import type { Options, OptionTable } from "../../basics/options.js";
import { counted, grouped } from "../../basics/words.js";
import type { DrawnMaze } from "../../map/drawn-maze.js";
import { type PlaceName, type Position, positionsOf } from "../../map/drawn-maze.js";
import { PLACE_OPTIONS, Places } from "../../map/places.js";
import { looksNamedBy, RULE_OPTIONS, rulesOn, withRules } from "../../map/rules/index.js";
import { unheeded } from "../../map/rules/unheeded.js";
import { hubCostsOn } from "../../maze/solvers/hubs.js";
import { Solver } from "../../maze/solvers/index.js";
import { manyCostsOn } from "../../maze/solvers/many-costs.js";
import type { Route } from "../../maze/solvers/route.js";
import type { Place } from "../../maze/space/space.js";
import { PRICES, priceIn } from "../../sheet/looks.js";
import { amountText, rounded, SCALE_OPTION, scaleOf } from "../routes/scale.js";
import { ALGORITHM_OPTION } from "../routes/solve.js";
import { isPlace, ListedPlaces } from "./look-up.js";

export const PAIR_OPTIONS = {
  ...RULE_OPTIONS,
  ...SCALE_OPTION,
  ...ALGORITHM_OPTION,
  ...PLACE_OPTIONS,
  routes: { kind: SWITCH, isLibraryOnly: true, help: "also give each trip's route" },
} as const satisfies OptionTable;

export type PairOptions = Options<typeof PAIR_OPTIONS>;

/** How one trip of a list came out. */
export interface Pair<Name extends PlaceName = string> {
  readonly from: Name;
  readonly to: Name;
  readonly cost: number | null;
  /** With `scale`: the cost times the length of a cell. */
  readonly distance?: number;
  /** With `routes`: every cell entered, the start first. */
  readonly cells?: readonly Position[];
  /** Why there is no cost. */
  readonly note?: string;
}

export interface Pairs<Name extends PlaceName = string> extends Noted {
  /** In the order given, with null for no route or a bad row. */
  readonly costs: readonly (number | null)[];
  readonly pairs: readonly Pair<Name>[];
  /** With `scale`. */
  readonly unit?: string;
  /** @internal */
  routeOf(index: number): Route | null;
}

/** A table of them has a million cells. */
const MOST_PLACES = 1000;

/** The least cost of many trips, each from a place to a place. A bad one gets a note, and does not stop the rest. */
export function solvePairs<Name extends PlaceName>(
  drawn: DrawnMaze,
  pairs: readonly (readonly Name[])[],
  options: PairOptions = {},
  places = new ListedPlaces(drawn, options, pairs.flat()),
): Pairs<Name> {
  const { costsFrom, solver, notes } = pricing(drawn, options);
  const found = pairs.map(([from, to]) => [places.lookUp(from, "start"), places.lookUp(to, "end")]);
  const byStart = new Map<Place, Map<Place, number>>();
  for (const [start, end] of found)
    if (isPlace(start) && isPlace(end)) byStart.set(start, (byStart.get(start) ?? new Map()).set(end, 0));
  const costs = costsFrom([...byStart.keys()], (start) => [...(byStart.get(start)?.keys() ?? [])]);
  for (const [at, ends] of [...byStart.values()].entries())
    for (const [index, end] of [...ends.keys()].entries()) ends.set(end, costs[at][index]);
  const scale = scaleOf(options);
  const answers = found.map(([start, end], index): Pair<Name> => {
    const [from, to] = pairs[index];
    const cost = byStart.get(start as Place)?.get(end as Place) ?? Number.POSITIVE_INFINITY;
    if (Number.isFinite(cost)) {
      const route = options.routes && solver.leg(start as Place, end as Place);
      return {
        from,
        to,
        cost: rounded(cost),
        ...(scale.unit && { distance: scale.of(cost) }),
        ...(route && { cells: positionsOf(solver.maze.grid, route.cells) }),
      };
    }
    return {
      from,
      to,
      cost: null,
      note: [start, end].find((placeOrNote) => typeof placeOrNote === "string") ?? "No route.",
    };
  });
  const solved = {
    costs: answers.map(({ cost }) => cost),
    pairs: answers,
    ...(scale.unit && { unit: scale.unit }),
    ...noted([...places.notesOn(pairs.flat()), ...notes]),
  };
  const routeOf = (index: number): Route | null =>
    answers[index].cost === null ? null : solver.leg(found[index][0] as Place, found[index][1] as Place);
  return withHidden(solved, { routeOf });
}

/** @internal */
export function describePairs({ pairs, unit }: Pairs): string {
  const found = pairs.flatMap(({ cost, distance }) => distance ?? cost ?? []);
  const total = amountText(
    found.reduce((sum, amount) => sum + amount, 0),
    unit,
  );
  return `${grouped(found.length)} of ${counted(pairs.length, "trip")} ${found.length === 1 ? "has" : "have"} a route, of ${total} in all.`;
}

export interface PlaceTable extends Noted {
  readonly places: readonly string[];
  /** From each place to each, by the scale if there is one. */
  readonly table: readonly (readonly (number | null)[])[];
  readonly unit?: string;
}

/** @internal The distances between all the labelled places of a plan. */
export function placeTable(drawn: DrawnMaze, options: PairOptions): PlaceTable {
  const finder = new Places(drawn, options);
  const scale = scaleOf(options);
  const ruled = new Set(looksNamedBy({ ...drawn.rules, ...options }).map((look) => look.toLowerCase()));
  const isPriced = ruled.has(PRICES);
  const labels = finder
    .labels()
    .filter(({ name }) => !ruled.has(name.toLowerCase()) && !(isPriced && priceIn(name) !== undefined))
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  if (labels.length < 2)
    throw new MazesheetError(
      "missing-end",
      `The maze at ${drawn.range} has fewer than two labelled places. Type a name in each place's cell.`,
    );
  if (labels.length > MOST_PLACES)
    throw new MazesheetError(
      "too-large",
      `The maze has ${grouped(labels.length)} labelled places, and a table takes at most ${grouped(MOST_PLACES)}.`,
      {
        remedies: [byGiving("ask for those that you need", "pairs")],
      },
    );
  const places = labels.map(({ cells }) => unlessRefused(() => finder.reachedFrom(cells, "")) ?? []);
  const { costsFrom, notes } = pricing(drawn, options);
  const table = costsFrom(places, () => places).map((row) =>
    row.map((cost) => (Number.isFinite(cost) ? scale.of(cost) : null)),
  );
  return {
    places: labels.map(({ name }) => name),
    table,
    ...(scale.unit && { unit: scale.unit }),
    ...noted(notes),
  };
}

function pricing(
  drawn: DrawnMaze,
  options: PairOptions,
): {
  costsFrom(starts: readonly Place[], endsOf: (start: Place) => readonly Place[]): number[][];
  solver: Solver;
  notes: Note[];
} {
  const ruled = withRules(drawn, options);
  const solver = new Solver(ruled.placed.maze, rulesOn(ruled.placed), options.algorithm);
  return {
    solver,
    costsFrom(starts, endsOf) {
      const { space, maze } = solver;
      // Hubs take about as many searches as the map is long and wide, however many starts there are.
      const hasMany = starts.length > 2 * (maze.grid.rows + maze.grid.columns);
      const hubs = hasMany && hubCostsOn(space, maze.grid, new Set([...starts, ...starts.flatMap(endsOf)].flat()));
      const costs = hubs || manyCostsOn(space, starts.length);
      return starts.map((start) => costs(start, endsOf(start)));
    },
    notes: unheeded(ruled),
  };
}
