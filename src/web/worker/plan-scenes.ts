// What a page shows of an answer about a plan, one picture at a time.

import { distanceColors, trafficColor } from "../../annotate/heat.js";
import type { Rgb } from "../../basics/colors.js";
import { remembering } from "../../basics/remembering.js";
import { counted, listed } from "../../basics/words.js";
import type { Answer } from "../../jobs/answer.js";
import { describePairs } from "../../jobs/lists/pairs.js";
import { describeSaving, savingOf } from "../../jobs/lists/tours.js";
import { describeTrip } from "../../jobs/routes/describe-trip.js";
import { describeBeyond } from "../../jobs/routes/distance-map.js";
import { lengthText } from "../../jobs/routes/scale.js";
import { storyOf } from "../../jobs/routes/solve.js";
import type { Story } from "../../maze/story.js";

export interface PlanScene {
  readonly text: string;
  /** It tells of something that cannot be done. */
  readonly isNo?: boolean;
  readonly story?: Story;
  /** A colour for each cell, or `NO_HEAT`. */
  readonly heat?: Int32Array;
}

interface PlanScenes {
  readonly titles: readonly string[];
  sceneAt(index: number): PlanScene;
}

export const NO_HEAT = -1;

export function planScenesOf(answer: Answer): PlanScenes {
  const { maze, grouped, pairs, traffic, unit } = answer;
  const heat = traffic && heatOf(traffic.counts, (count) => trafficColor(count, traffic));
  const shading = " The darker a cell, the more it is walked.";
  if (grouped) {
    const sceneAt = (index: number): PlanScene => {
      if (index === 0) return { text: describeSaving(grouped) + shading, heat };
      const tour = grouped.tours[index - 1];
      const { route, arrivals = [] } = grouped.journeyOf(index - 1) ?? {};
      const { listed: asListed, best } = savingOf(tour);
      if (!route || best === null) return { text: `${tour.group} has no tour.`, isNo: true };
      const before = asListed !== null && asListed > best ? `, against ${lengthText(asListed, unit)} as listed` : "";
      const left = tour.linesLeftOut > 0 ? ` ${counted(tour.linesLeftOut, "line was", "lines were")} left out.` : "";
      const story = storyOf(
        maze.placed,
        route,
        arrivals.map(({ step }) => step),
      );
      return {
        text: `${tour.group}: ${lengthText(best, unit)}${before}, by ${listed(tour.stops, "and", 20)}.${left}`,
        story,
      };
    };
    return { titles: ["All, as traffic", ...grouped.tours.map(({ group }) => group)], sceneAt };
  }
  if (pairs) {
    const titles = pairs.pairs.map(({ from, to }) => `${from} to ${to}`);
    const sceneAt = (index: number): PlanScene => {
      if (index === 0) return { text: describePairs(pairs) + shading, heat };
      const { cost, distance, note } = pairs.pairs[index - 1];
      const route = pairs.routeOf(index - 1);
      if (!route) return { text: `${titles[index - 1]}: ${note}`, isNo: true };
      return {
        text: `${titles[index - 1]}: ${lengthText(distance ?? cost ?? 0, unit)}.`,
        story: storyOf(maze.placed, route, []),
      };
    };
    return { titles: ["All, as traffic", ...titles], sceneAt };
  }
  return { titles: [""], sceneAt: () => onlySceneOf(answer) };
}

function onlySceneOf({ trip, picks, distances, farthest, beyond, unit }: Answer): PlanScene {
  if (distances && farthest) {
    const text = `The farthest cell is ${farthest.cell}, at ${lengthText(farthest.distance, unit)}.`;
    return {
      text: beyond ? `${text} ${describeBeyond(beyond, unit)}` : text,
      heat: heatOf(distances, distanceColors({ farthest, beyond })),
    };
  }
  if (trip?.status !== "solved") return { text: trip ? describeTrip(trip) : "", isNo: true };
  const stops = picks?.filter(({ order }) => order !== null).sort((a, b) => Number(a.order) - Number(b.order));
  const by = stops ? `, by ${listed([...new Set(stops.map(({ place }) => place))], "and", 20)}` : "";
  return {
    text: `The shortest way is ${lengthText(trip.distance ?? trip.cost, unit)}${by}.`,
    story: trip.course.story,
  };
}

function heatOf(amounts: ArrayLike<number>, colorOf: (amount: number) => Rgb | undefined): Int32Array {
  const remembered = remembering((amount: number) => colorOf(amount) ?? NO_HEAT);
  return Int32Array.from(amounts, remembered);
}
