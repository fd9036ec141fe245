import type { JSX } from "preact";
import type { Remedy } from "../basics/notes.js";
import { Notice } from "../ui/fields.js";
import { RemedyButtons } from "../ui/note-view.js";
import type { JobRunner } from "./use-jobs.js";

interface Props {
  readonly jobs: JobRunner;
  onFollow(remedy: Remedy): void;
}

/** What a job has to say, with the buttons that steer it. */
export function StatusBar({ jobs: { status, remote, steer }, onFollow }: Props): JSX.Element {
  const { lines = [], remedies, isBusy, isError, share, stopLabel, answer } = status ?? {};
  return (
    <div class="status stack">
      <Notice kind={isError ? "error" : answer ? "warning" : "plain"}>
        {(isBusy && remote.isPaused && !remote.isStopped ? ["Paused."] : lines).map((line, index) => (
          <p key={line} class={index > 0 ? "detail" : ""}>
            {line}
          </p>
        ))}
      </Notice>
      <RemedyButtons remedies={remedies} onFollow={onFollow} />
      {answer && (
        <div class="pair">
          <button type="button" class="primary" onClick={() => answer(true)}>
            Draw over it
          </button>
          <button type="button" onClick={() => answer(false)}>
            Leave it
          </button>
        </div>
      )}
      {isBusy && !answer && (
        <>
          <progress aria-label="Progress" value={share ?? 0} />
          <div class="pair">
            <button type="button" disabled={!stopLabel} onClick={() => steer({ isPaused: !remote.isPaused })}>
              {remote.isPaused ? "Go on" : "Pause"}
            </button>
            <button type="button" disabled={remote.isStopped} onClick={() => steer({ isStopped: true })}>
              {stopLabel ?? "Stop"}
            </button>
          </div>
        </>
      )}
    </div>
  );
}
