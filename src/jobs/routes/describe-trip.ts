import { counted, grouped, listed } from "../../basics/words.js";
import { addressAt } from "../../map/drawn-maze.js";
import { rulesOn } from "../../map/rules/index.js";
import type { Blocked } from "./no-route.js";
import { amountText } from "./scale.js";
import type { Course, Trip } from "./trip.js";

/** More jumps than this are counted, and not named. */
const MOST_NAMED_JUMPS = 4;
/** A longer count is rounded. */
const MOST_DIGITS = 60;

/** The outcome in a few sentences. */
export function describeTrip(trip: Trip): string {
  const { start, end, steps, cost, loopAt, via, blocked, course } = trip;
  const circled =
    loopAt === null || !course.cells
      ? ""
      : `came round to ${addressAt(course.placed, course.cells[loopAt])} again at step ${grouped(loopAt)}`;
  if (trip.status === "loop")
    return `The walker circles for ever: it ${circled}, on a wall that does not lead to ${end}.`;
  if (blocked) return describeBlocked(trip, blocked);
  const stops = via ? ` by ${listed(via, "and", 20)}` : "";
  const price = cost === steps ? "" : `, at a cost of ${amountText(cost ?? 0)}`;
  const length = trip.distance === undefined ? "" : `, which is ${amountText(trip.distance, trip.unit)}`;
  return [
    `From ${start} to ${end}${stops} in ${counted(steps ?? 0, "step")}${price}${length}.`,
    circled && `The walker was circling: it ${circled}, and broke out by Trémaux's rule.`,
    describeJumps(course),
    ...(course.remarks ?? []),
    course.isSearch && `The search looked at ${counted(trip.explored, "cell")}.`,
    trip.optimal === false && "That order is the best found, but is not proved best.",
    trip.routes &&
      (trip.routes === "1" ? "No other route is as cheap." : `There are ${countText(trip.routes)} such routes.`),
  ]
    .filter(Boolean)
    .join(" ");
}

function describeJumps({ placed, story }: Course): string | undefined {
  const verb = rulesOn(placed).find((rule) => rule.jumpWords)?.jumpWords;
  if (!story || story.isAllJumps || story.jumps.length === 0) return undefined;
  const { cells, jumps } = story;
  if (jumps.length > MOST_NAMED_JUMPS) return `It ${verb} ${grouped(jumps.length)} times.`;
  const named = jumps.map((step) => `from ${addressAt(placed, cells[step - 1])} to ${addressAt(placed, cells[step])}`);
  return `It ${verb} ${listed(named)}.`;
}

function countText(digits: string): string {
  if (digits.length > MOST_DIGITS) return `about ${digits[0]}.${digits.slice(1, 3)} x 10^${digits.length - 1}`;
  return grouped(digits);
}

/** `opened` is what the sentence calls the route. */
export function describeBreach(wallsToRemove: readonly string[], opened: string): string {
  const walls = wallsToRemove.map((wall) =>
    wall.includes(":") ? `between ${wall.replace(":", " and ")}` : `at ${wall}`,
  );
  return `Taking out ${counted(walls.length, "wall")} would open ${opened}: ${listed(walls)}.`;
}

function describeBlocked(
  { start, optimal, nearest }: Trip,
  { from, target, reachable, wallsToRemove, reason }: Blocked,
): string {
  return [
    `There is no route from ${from ?? start} to ${target}${optimal === false ? " in the best order found" : ""}.`,
    `${from ? "That stop" : "The start"} reaches ${counted(reachable, "cell")}.`,
    wallsToRemove && describeBreach(wallsToRemove, "one"),
    reason,
    nearest && `The nearest that it can get is ${nearest.cell}, in ${counted(nearest.steps, "step")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
