import type { Rgb } from "../basics/colors.js";
import { counted } from "../basics/words.js";
import type { Tour } from "../jobs/lists/tour.js";
import { lengthText } from "../jobs/routes/scale.js";
import { asTravelled, finalFrame } from "../jobs/routes/trip.js";
import { END_COLOR, START_COLOR } from "../map/end-marks.js";
import { stopLabels } from "../maze/story.js";
import { PLAIN, TRAIL } from "../maze/trace.js";
import { STOP_COLOR, toneColors } from "./colors.js";
import { endMarks } from "./maze.js";
import type { KeyLine, Overlay, Shown } from "./overlay.js";

/** The route with each stop numbered, and a key that names the stops in turn. */
export function tourOverlay({ drawn, trip, picks }: Tour, trail: Rgb | null): Overlay {
  const shown = asTravelled(drawn, trip);
  const frame = finalFrame(shown, trip);
  const tones = toneColors(trail);
  const byTone = tones.map((fill, tone): Shown | undefined => (tone === PLAIN ? undefined : { fill, weight: 0 }));
  const marks = new Map<number, Shown>();
  for (const [cell, { color }] of endMarks(shown.placed)) marks.set(cell, { fill: color, weight: 1 });
  for (const [cell, text] of trip.course.story ? stopLabels(trip.course.story) : [])
    marks.set(cell, { fill: STOP_COLOR, value: Number(text) || text, isMark: true, weight: 2 });
  const stops: KeyLine[] = [];
  for (const { order, place, distance } of picks)
    if (order !== null)
      stops[order - 1] ??= {
        fill: STOP_COLOR,
        sample: order,
        text: `${place}, after ${lengthText(distance ?? 0, trip.unit)}`,
      };
  const isRound = trip.start === trip.end;
  return {
    role: "tour",
    title: `Tour of ${counted(stops.length, "stop")}: ${lengthText(trip.distance ?? trip.cost ?? 0, trip.unit)}`,
    key: [
      { fill: START_COLOR, text: isRound ? "Start and end" : "Start" },
      { fill: tones[TRAIL], text: "The route" },
      ...stops,
      ...(isRound ? [] : [{ fill: END_COLOR, text: "End" }]),
    ],
    digits: Math.max(2, String(stops.length).length),
    shownAt: (cell) => marks.get(cell) ?? byTone[frame.toneAt(cell)],
  };
}
