// Answers written beside the user's own lists.

import type { ListedPairs } from "../jobs/lists/listed-pairs.js";
import type { Tour } from "../jobs/lists/tour.js";
import type { DrawnMaze } from "../map/drawn-maze.js";
import type { AnswerColumns } from "./answer-columns.js";
import { answerColumns } from "./answer-columns.js";

/** Each trip's distance, or the reason why it has none. */
export function pairColumn({ list, pairs, unit }: ListedPairs, drawn: DrawnMaze): AnswerColumns {
  const answers = pairs.map(({ cost, distance, note }) => [note ?? distance ?? cost]);
  return answerColumns(list, drawn, [distanceHeading(unit)], answers);
}

/** Each pick's turn, and the distance walked by then. */
export function tourOrder(
  { list, drawn, picks }: Pick<Tour, "list" | "drawn" | "picks">,
  unit: string | undefined,
): AnswerColumns {
  const answers = picks.map(({ order, distance, note }) => (note ? [note] : [order, distance]));
  return answerColumns(list, drawn, [turnHeading(picks), distanceHeading(unit, "So far")], answers);
}

/** Rows are most often grouped by order, so that word is taken then. */
function turnHeading(picks: Tour["picks"]): string {
  return picks.some(({ group }) => group !== undefined) ? "Turn" : "Order";
}

export function distanceHeading(unit: string | undefined, words = "Distance"): string {
  return unit ? `${words} (${unit})` : words;
}
