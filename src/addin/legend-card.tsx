import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Corrections } from "../jobs/reading/correct.js";
import type { DrawnMaze } from "../map/drawn-maze.js";
import { hasBorderWalls, legendOf } from "../read/legend.js";
import { Legend, type LegendProps } from "../ui/legend.js";
import type { Action } from "./actions/action.js";
import { readLegend } from "./actions/trips.js";

interface Props {
  readonly corrections?: Corrections;
  readonly isBusy: boolean;
  onChange(corrections?: Corrections): void;
  run(action: Action, corrections?: Corrections): void;
}

/** The legend of the maze at the selection. A change counts once the sheet has been read with it. */
export function LegendCard({ corrections, isBusy, onChange, run }: Props): JSX.Element {
  const [shown, setShown] = useState<Pick<LegendProps, "legend" | "hasBorderWalls">>();
  const read = (wanted?: Corrections): void => {
    const show = (drawn: DrawnMaze, used: Corrections): void => {
      setShown({ legend: legendOf(drawn), hasBorderWalls: hasBorderWalls(drawn) });
      onChange({ ...used, sheet: drawn.sheet, place: drawn.range });
    };
    run(readLegend(show), wanted);
  };
  return (
    <fieldset class="card stack" aria-label="Legend" disabled={isBusy}>
      {shown && corrections ? (
        <>
          <p class="quiet name">{`The legend of ${corrections.sheet}, ${corrections.place}`}</p>
          <Legend {...shown} corrections={corrections} isRead correct={(changes) => read(changes(corrections))} />
          <div class="pair">
            <button type="button" onClick={() => read(corrections)}>
              Read again
            </button>
            <button type="button" onClick={() => onChange(undefined)}>
              Close
            </button>
          </div>
        </>
      ) : (
        <button type="button" onClick={() => read()}>
          Walls, portals, doors, prices…
        </button>
      )}
    </fieldset>
  );
}
