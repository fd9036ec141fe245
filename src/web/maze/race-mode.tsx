import type { JSX } from "preact";
import { counted, grouped } from "../../basics/words.js";
import { nameOf } from "../../jobs/routes/algorithms.js";
import { Check, Notice } from "../../ui/fields.js";
import { PlayerBar, usePlayer } from "../../ui/player.js";
import { bound } from "../kept.js";
import {
  cutShortText,
  isWalker,
  type ModeProps,
  methodsFor,
  missingEnd,
  type PlayedTrip,
  useJourneys,
} from "./mode.js";
import { settings, trailFor } from "./settings.js";
import { SheetCanvas } from "./sheet-canvas.js";
import { handOf } from "./walker-marks.js";

/** No race has more than nine runners. */
const ordinal = (place: number): string => place + (["st", "nd", "rd"][place - 1] ?? "th");

/** When it arrives. Standing on the start is the first event, and takes no time. */
function ticksOf({ method, status, steps, isCutShort, run }: PlayedTrip): number {
  if (status !== "solved") return Number.POSITIVE_INFINITY;
  return isWalker(method) ? Number(steps) : isCutShort ? Number.MAX_VALUE : run.length - 1;
}

function Tally({ journey, field }: { journey: PlayedTrip; field: readonly PlayedTrip[] }): JSX.Element {
  const {
    method,
    status,
    isCutShort,
    run: { playback },
  } = journey;
  const steps = counted(playback.steps, "step");
  const work = isWalker(method)
    ? steps
    : `${grouped(playback.looks)} looked at${playback.steps > 0 ? ` + ${steps}` : ""}`;
  if (playback.position < playback.length) return <span class="quiet">{work}</span>;
  if (isCutShort) return <span class="quiet">Still going after {work}</span>;
  if (status !== "solved") return <span class="trouble">No route: {work}</span>;
  const place = 1 + field.filter((other) => ticksOf(other) < ticksOf(journey)).length;
  return <span class="done">{`${ordinal(place)}: ${work}`}</span>;
}

export function RaceMode({ editor, layout }: ModeProps): JSX.Element {
  const { drawn } = editor;
  const { racers } = settings.get();
  const methods = methodsFor(editor);
  const runners = methods.filter((method) => racers.includes(method));
  const [journeys, notice] = useJourneys(editor, runners, true);
  const length = Math.max(0, ...journeys.map(({ run }) => run.length));
  const player = usePlayer(journeys, length, bound(settings, "raceSpeed"), 30);
  const missing = missingEnd(drawn);
  const cut = journeys.find(({ isCutShort }) => isCutShort);
  const rules = `Same maze, same clock. A step, or a look at one cell, takes one tick, and turning takes none. ${cut ? cutShortText(cut.run.length) : ""}`;
  return layout({
    notice: notice ?? (
      <Notice>
        {missing
          ? `A race needs the maze to have its ${missing}. Put one under Watch or Draw.`
          : runners.length > 0
            ? rules
            : "Choose who races."}
      </Notice>
    ),
    stage: (
      <>
        <div class="race">
          {journeys.map((journey) => {
            const frame = journey.run.frameAt(player.position);
            return (
              <div class="stack" key={journey.method}>
                <p>
                  <b>{nameOf(journey.method)}</b> <Tally journey={journey} field={journeys} />
                </p>
                <SheetCanvas
                  isSmall
                  label={nameOf(journey.method)}
                  drawn={drawn}
                  moment={player.position}
                  look={{ frame, story: journey.story, trail: trailFor(editor).color, hand: handOf(journey) }}
                />
              </div>
            );
          })}
        </div>
        <PlayerBar player={player} />
      </>
    ),
    panel: (
      <fieldset>
        <legend>Who races</legend>
        <div class="pair">
          {methods.map((method) => (
            <Check
              key={method}
              label={nameOf(method)}
              value={racers.includes(method)}
              onChange={(isIn) =>
                settings.set({ racers: isIn ? [...racers, method] : racers.filter((other) => other !== method) })
              }
            />
          ))}
        </div>
      </fieldset>
    ),
  });
}
