// What a planner has chosen on the page, and the question that it comes to.

import { groupingOf, LEAST_SHARE, type ListColumn } from "../../jobs/lists/find-lists.js";
import type { DrawnMaze, PlaceName } from "../../map/drawn-maze.js";
import type { PlanQuestion, ShownPlan } from "../worker/plan-jobs.js";

export const PLAN_TASKS = {
  tour: "Tours of a pick list",
  pairs: "A list of trips",
  route: "One route",
  distances: "Every distance, as for a fire plan",
};
export type PlanTask = keyof typeof PLAN_TASKS;

/** An empty text stands for none, where the user has taken away what was there at first. */
export interface PlanChoices {
  readonly task?: PlanTask;
  readonly start?: PlaceName;
  readonly end?: PlaceName;
  /** The ranges of the list's columns. */
  readonly stops?: string;
  readonly by?: string;
  readonly trips?: string;
  readonly faces?: string;
  readonly scale?: string;
  readonly beyond?: string;
  readonly isOneFloor?: boolean;
  /** Which order or trip is shown, from 1. 0 shows them all. */
  readonly shown?: number;
}

export type Settled = Required<PlanChoices>;

const USUAL_START = /start|dock|depot|entr|recep|goods|pack|dispatch|door/i;
const USUAL_EXIT = /exit|door|entr|dock/i;

export const namesPlaces = ({ share }: ListColumn): boolean => share >= LEAST_SHARE;

/** With a first guess for whatever has not been chosen. */
export function settled(choices: PlanChoices, { columns, floorNames }: ShownPlan, drawn: DrawnMaze): Settled {
  const worthOf = (column: ListColumn): number => column.share + Number(groupingOf(columns, column) !== undefined);
  const [likeliest] = columns.filter(namesPlaces).sort((a, b) => worthOf(b) - worthOf(a));
  const list = columns.find(({ range }) => range === choices.stops) ?? likeliest;
  const trips = columns.find(({ withNext }) => withNext)?.withNext ?? "";
  const by = list && groupingOf(columns, list)?.range;
  const task = choices.task ?? (trips && !by ? "pairs" : list ? "tour" : "route");
  const usual = task === "distances" ? USUAL_EXIT : USUAL_START;
  const isMarked = ["given", "word", "letter", "name"].includes(drawn.placed.source?.marked?.start ?? "");
  const start = (isMarked && task !== "distances" && drawn.start) || floorNames.find((name) => usual.test(name)) || "";
  const guesses = { task, start, end: "", stops: list?.range ?? "", by: by ?? "", trips };
  const chosen = Object.entries(choices).filter(([, value]) => value !== undefined);
  return { ...guesses, faces: "", scale: "", beyond: "", isOneFloor: false, shown: 0, ...Object.fromEntries(chosen) };
}

/** Nothing while a place that it needs has not been chosen. */
export function questionOf(choices: Settled): PlanQuestion["question"] | undefined {
  const { task, start, end, stops, by, trips, beyond } = choices;
  const shared = { faces: choices.faces || undefined, scale: choices.scale.trim() || undefined };
  if (task === "pairs") return { ...shared, pairs: trips, traffic: true };
  if (!start) return undefined;
  if (task === "distances")
    return { ...shared, start, distances: true, beyond: beyond.trim() ? Number(beyond.replace(",", ".")) : undefined };
  if (task === "route") return end ? { ...shared, start, end } : undefined;
  return { ...shared, start, end: end || undefined, tour: stops, ...(by && { by, traffic: true }) };
}
