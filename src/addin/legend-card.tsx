import type { JSX } from "preact";
import type { Corrections } from "../jobs/reading/correct.js";
import type { LegendProps } from "../ui/legend.js";
import { Legend } from "../ui/legend.js";

export type ShownLegend = Pick<LegendProps, "legend" | "sheets">;

interface Props {
  readonly shown?: ShownLegend;
  readonly corrections?: Corrections;
  readonly isBusy: boolean;
  /** Reads the sheet again, with these corrections. */
  read(corrections?: Corrections): void;
  close(): void;
}

/** The legend of the maze at the selection. A change counts once the sheet has been read with it. */
export function LegendCard({ shown, corrections, isBusy, read, close }: Props): JSX.Element {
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
            <button type="button" onClick={close}>
              Close
            </button>
          </div>
        </>
      ) : (
        <button type="button" onClick={() => read()}>
          Walls, stops, doors, prices…
        </button>
      )}
    </fieldset>
  );
}
