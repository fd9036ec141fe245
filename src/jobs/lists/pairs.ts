import { MazesheetError, unlessRefused } from "../../basics/errors.js";
import { SWITCH } from "../../basics/kinds.js";
import type { Noted } from "../../basics/notes.js";
import { byGiving, type Note, noted } from "../../basics/notes.js";
import type { Options, OptionTable } from "../../basics/options.js";
import { remembering } from "../../basics/remembering.js";
import { grouped } from "../../basics/words.js";
import type { DrawnMaze } from "../../map/drawn-maze.js";
import { type PlaceName, type Position, positionsOf } from "../../map/drawn-maze.js";
import { END_OPTIONS } from "../../map/ends.js";
import { Places } from "../../map/places.js";
import { looksNamedBy, RULE_OPTIONS, rulesOn, withRules } from "../../map/rules/index.js";
import { unheeded } from "../../map/rules/unheeded.js";
import { Solver } from "../../maze/solvers/index.js";
import { manyCostsOn } from "../../maze/solvers/many-costs.js";
import type { Place } from "../../maze/space/space.js";
import { PRICES, priceIn } from "../../sheet/looks.js";
import { rounded, SCALE_OPTION, scaleOf } from "../routes/scale.js";
import { ALGORITHM_OPTION } from "../routes/solve.js";

export const PAIR_OPTIONS = {
  ...RULE_OPTIONS,
  ...SCALE_OPTION,
  ...ALGORITHM_OPTION,
  byLabel: END_OPTIONS.byLabel,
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
}

/** A table of them has a million cells. */
const MOST_PLACES = 1000;

/** The least cost of many trips, each from a place to a place. A bad one gets a note, and does not stop the rest. */
export function solvePairs<Name extends PlaceName>(
  drawn: DrawnMaze,
  pairs: readonly (readonly Name[])[],
  options: PairOptions = {},
): Pairs<Name> {
  const places = new Places(drawn, options.byLabel);
  const { costsFrom, solver, notes } = pricing(drawn, options);
  const [startPlaces, endPlaces] = ["start", "end"].map((role, column) =>
    lookUp(
      places,
      pairs.map((pair) => pair[column]),
      role,
      pairs.flat(),
    ),
  );
  const found = startPlaces.map((start, at) => [start, endPlaces[at]]);
  const byStart = new Map<Place, Map<Place, number>>();
  for (const [start, end] of found)
    if (typeof start !== "string" && typeof end !== "string")
      byStart.set(start, (byStart.get(start) ?? new Map()).set(end, 0));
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
  return {
    costs: answers.map(({ cost }) => cost),
    pairs: answers,
    ...(scale.unit && { unit: scale.unit }),
    ...noted([...places.notes, ...notes]),
  };
}

export interface PlaceTable extends Noted {
  readonly places: readonly string[];
  /** From each place to each, by the scale if there is one. */
  readonly table: readonly (readonly (number | null)[])[];
  readonly unit?: string;
}

/** @internal The distances between all the labelled places of a plan. */
export function placeTable(drawn: DrawnMaze, options: PairOptions): PlaceTable {
  const finder = new Places(drawn);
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

/**
 * @internal The place of each name in one column of a list, or else a sentence on why it has none. The same name gives
 * the same object. `wholeList` has the names of all its columns, which tell whether F15 is a label or an address.
 */
export function lookUp(
  places: Places,
  names: readonly PlaceName[],
  role: string,
  wholeList = names,
): (Place | string)[] {
  const strays = places.strayAddresses(wholeList.filter((name) => typeof name === "string"));
  const find = (name: PlaceName): Place | string => {
    try {
      if (typeof name !== "string") return places.find(name, role);
      return name ? places.named(name, role, strays.has(name)) : `The ${role} is missing.`;
    } catch (error) {
      if (error instanceof MazesheetError) return error.note.text;
      throw error;
    }
  };
  const findOnce = remembering((json: string) => find(JSON.parse(json)));
  return names.map((name) => findOnce(JSON.stringify(name)));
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
      const costs = manyCostsOn(solver.space, starts.length);
      return starts.map((start) => costs(start, endsOf(start)));
    },
    notes: unheeded(ruled),
  };
}
