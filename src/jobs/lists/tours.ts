// A tour for each group of a list's rows, as for each order of a day's picking.

import { withHidden } from "../../basics/fields.js";
import { type Note, type Noted, noted } from "../../basics/notes.js";
import { counted } from "../../basics/words.js";
import type { Book } from "../../map/book.js";
import type { DrawnMaze } from "../../map/drawn-maze.js";
import { labelKey } from "../../map/labels.js";
import { rulesOn } from "../../map/rules/index.js";
import { unheeded } from "../../map/rules/unheeded.js";
import { Solver } from "../../maze/solvers/index.js";
import type { Journey } from "../../maze/solvers/journey.js";
import { type Round, Rounds } from "../../maze/solvers/rounds.js";
import type { Place } from "../../maze/space/space.js";
import type { CellValue } from "../../sheet/style.js";
import { lengthText, rounded, type Scale, scaleOf } from "../routes/scale.js";
import type { RouteOptions } from "../routes/solve.js";
import type { List } from "./lists.js";
import { isPlace } from "./look-up.js";
import { NO_ROUTE_THERE, NO_TOUR, type PickRow, readPickList } from "./tour.js";

/** How long some tours are, as best ordered and as their rows are listed. */
export interface Lengths {
  /** Null where there is no tour. */
  readonly cost: number | null;
  /** Null too where one-way moves forbid the listed order. */
  readonly listedCost: number | null;
  /** With `scale`: the same two, times the length of a cell. */
  readonly distance?: number | null;
  readonly listedDistance?: number | null;
}

export interface GroupTour extends Lengths {
  readonly group: string;
  /** How many rows it has, and how many of those have a note and no turn. */
  readonly lines: number;
  readonly linesLeftOut: number;
  /** The names of its stops, in turn. */
  readonly stops: readonly string[];
  /** Whether no other order is cheaper, for certain. */
  readonly optimal: boolean;
}

/** @internal */
export interface Tours extends Noted {
  readonly drawn: DrawnMaze;
  readonly list: List;
  readonly picks: readonly PickRow[];
  /** In the order in which the list first names them. */
  readonly tours: readonly GroupTour[];
  /** Each group as its first row has it, which may be a number. */
  readonly groups: readonly CellValue[];
  readonly totals: Lengths;
  readonly unit?: string;
  journeyOf(tour: number): Journey | undefined;
}

/** @internal */
export async function solveTours(
  book: Book,
  found: DrawnMaze,
  range: string,
  options: RouteOptions & { by: string },
): Promise<Tours> {
  const { drawn, starts, list, named, notes } = await readPickList(book, found, range, options);
  const { maze, goals } = drawn.placed;
  const solver = new Solver(maze, rulesOn(drawn.placed), options.algorithm);
  const rounds = new Rounds(solver, starts, goals, [...new Set(named.filter(isPlace))]);
  const { groups, notes: aboutGroups } = groupsOf(list);
  const scale = scaleOf(options);
  const noteOn = (at: number): string | undefined => {
    const looked = named[at];
    if (!isPlace(looked)) return looked;
    return rounds.canMake(looked) ? undefined : NO_ROUTE_THERE;
  };
  const picks = list.rows.map(({ row, names: [place] }): PickRow => {
    const note = `The ${list.groupHeading?.toLowerCase() || "group"} is missing.`;
    return { row: row + 1, place, order: null, distance: null, note };
  });

  const made = groups.map(({ value, lines }) => {
    const group = String(value);
    const good = lines.filter((at) => noteOn(at) === undefined);
    const round = good.length > 0 ? rounds.of(good.map((at) => named[at] as Place)) : undefined;
    const turns = new Map(round?.stops.map(({ place }, turn) => [place, turn]));
    const stops: string[] = [];
    for (const at of lines) {
      const { row, place } = picks[at];
      const turn = turns.get(named[at] as Place);
      if (round && turn !== undefined) {
        picks[at] = { row, place, group, order: turn + 1, distance: scale.of(round.stops[turn].cost) };
        stops[turn] ??= place;
      } else picks[at] = { row, place, group, order: null, distance: null, note: noteOn(at) ?? NO_TOUR };
    }
    const counts = { lines: lines.length, linesLeftOut: lines.length - (round ? good.length : 0) };
    const lengths = lengthsOf(round ? [round] : [], scale);
    return { round, tour: { group, ...lengths, ...counts, stops, optimal: round?.isOptimal ?? true } };
  });
  const all = {
    drawn,
    list,
    picks,
    tours: made.map(({ tour }) => tour),
    groups: groups.map(({ value }) => value),
    totals: lengthsOf(
      made.flatMap(({ round }) => round ?? []),
      scale,
    ),
    unit: scale.unit,
    ...noted([...notes, ...aboutGroups, ...unheeded(drawn)]),
  };
  return withHidden(all, { journeyOf: (tour: number) => made[tour].round?.journey() });
}

/** @internal By the scale, if there is one. */
export function savingOf(lengths: Lengths): Record<"listed" | "best" | "saved" | "share", number | null> {
  const listed = lengths.listedDistance ?? lengths.listedCost;
  const best = lengths.distance ?? lengths.cost;
  const saved = listed === null || best === null ? null : rounded(listed - best);
  return { listed, best, saved, share: saved && listed && saved / listed };
}

/** @internal */
export function describeSaving({ tours, totals, unit }: Pick<Tours, "tours" | "totals" | "unit">): string {
  const { listed, best, saved, share } = savingOf(totals);
  const count = counted(tours.filter(({ cost }) => cost !== null).length, "tour");
  if (best === null) return "No group has a tour.";
  const length = `${count}, of ${lengthText(best, unit)} in all.`;
  if (listed === null || !saved) return length;
  return `${length} As listed it is ${lengthText(listed, unit)}, so that saves ${lengthText(saved, unit)}, or ${Math.round(100 * (share ?? 0))}%.`;
}

function lengthsOf(rounds: readonly Round[], scale: Scale): Lengths {
  const [cost, listedCost] = (["cost", "listedCost"] as const).map((part) => {
    const total = rounds.reduce((sum, round) => sum + round[part], 0);
    return rounds.length > 0 && Number.isFinite(total) ? rounded(total) : null;
  });
  const scaled = (amount: number | null): number | null => amount && scale.of(amount);
  return { cost, listedCost, ...(scale.unit && { distance: scaled(cost), listedDistance: scaled(listedCost) }) };
}

/** The rows of each group, by their places in the list. Rows need not be together. */
function groupsOf({ rows }: List): { groups: { value: CellValue; lines: number[] }[]; notes: Note[] } {
  const written = rows.flatMap(({ group }) => (group === null ? [] : labelKey(group)));
  // As in a pivot table, where each group is named on its first row alone.
  const isNamedOnce =
    written.length < rows.length && rows[0].group !== null && new Set(written).size === written.length;
  const groups = new Map<string, { value: CellValue; lines: number[] }>();
  let above: CellValue = null;
  for (const [at, { group }] of rows.entries()) {
    above = group ?? (isNamedOnce ? above : null);
    if (above !== null && !groups.get(labelKey(above))?.lines.push(at))
      groups.set(labelKey(above), { value: above, lines: [at] });
  }
  const text = `${counted(rows.length - written.length, "row with no group was", "rows with no group were")} taken with the row above.`;
  return { groups: [...groups.values()], notes: isNamedOnce ? [{ code: "groups-filled", text }] : [] };
}
