// Everything that takes time goes through here: the worker's jobs and the score table's requests.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { noteOf } from "../basics/errors.js";
import type { Note, Remedy } from "../basics/notes.js";
import { isField, Notice } from "../ui/fields.js";
import { RemedyButtons } from "../ui/note-view.js";
import { Setback } from "./setback.js";

/** Says what is being done now, and how much of it is done if that can be told. */
export type Report = (task: string, share?: number) => void;

export interface Control {
  readonly signal: AbortSignal;
  readonly report: Report;
}

export type Work<Result> = (control: Control) => Promise<Result>;

export interface Task {
  /**
   * Runs in place of any work that is running. `use` gets the result only if it is still wanted by then. With `follow`,
   * a failure has a button for each of its remedies.
   */
  run<Result>(work: Work<Result>, use?: (result: Result) => void, follow?: (remedy: Remedy) => void): void;
  readonly isBusy: boolean;
  /** To show while it is slow, or after it has failed. */
  readonly notice?: JSX.Element;
}

interface Status {
  readonly cause?: unknown;
  readonly isBusy?: boolean;
  readonly progress?: { readonly task: string; readonly share?: number };
  readonly error?: Pick<Note, "text" | "remedies">;
  readonly again?: () => void;
  readonly follow?: (remedy: Remedy) => void;
}

/** Work that is over sooner than this needs no sign. */
const QUIET_MILLISECONDS = 250;

/**
 * When `cause` changes, the work is dropped, and so is its error. With `isNeeded`, the page has nothing to show
 * without the result, so a failure cannot be dismissed.
 */
export function useTask(cause?: unknown, isNeeded = false): Task {
  const [status, setStatus] = useState<Status>({});
  const running = useRef<AbortController>(undefined);
  useLayoutEffect(
    () => () => {
      running.current?.abort();
      setStatus((old) => (old.cause === cause ? {} : old));
    },
    [cause],
  );

  const run: Task["run"] = (work, use, follow) => {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    const again = (): void => run(work, use, follow);
    let progress: Status["progress"];
    let isSlow: boolean = false;
    let isOver: boolean = false;
    const show = (): void =>
      void (
        signal.aborted ||
        isOver ||
        setStatus({ cause, isBusy: true, again, progress: isSlow ? progress : undefined })
      );
    const report: Report = (task, share) => {
      progress = { task, share };
      if (isSlow) show();
    };
    const end = (outcome: Status): boolean => {
      isOver = true;
      if (!signal.aborted) setStatus({ cause, ...outcome });
      return !signal.aborted;
    };
    show();
    setTimeout(() => {
      isSlow = true;
      show();
    }, QUIET_MILLISECONDS);
    work({ signal, report }).then(
      (result) => end({}) && use?.(result),
      (error) => end({ error: noteOf(error), follow, again: error instanceof Setback ? again : undefined }),
    );
  };

  const { isBusy = false, progress, error, again, follow } = status.cause === cause ? status : {};
  const dismiss = (): void => {
    running.current?.abort();
    setStatus(isNeeded ? { cause, error: { text: "That was cancelled." }, again } : {});
  };
  const notice = error ? (
    <Failure error={error} again={again} follow={follow} dismiss={isNeeded ? undefined : dismiss} />
  ) : (
    progress && (
      <Notice>
        <span>{progress.task}…</span>
        <progress
          aria-label={progress.task}
          {...(progress.share === undefined ? {} : { value: progress.share })}
          key={progress.share === undefined}
        />
        <button type="button" onClick={dismiss}>
          Cancel
        </button>
      </Notice>
    )
  );
  return { run, isBusy, notice };
}

/** The result of exactly this `work`, which must be memoised: never that of an earlier one. */
export function useResult<Result>(work: Work<Result> | undefined): [result: Result | undefined, notice?: JSX.Element] {
  const { run, notice } = useTask(work, true);
  const [done, setDone] = useState<{ work: Work<Result>; result: Result }>();
  useLayoutEffect(() => work && run(work, (result) => setDone({ work, result })), [work]);
  return [work && done?.work === work ? done.result : undefined, notice];
}

/** The same, but the last result stays up while the next is made, for as long as `subject` stays the same. */
export function useLatest<Result>(
  work: Work<Result> | undefined,
  subject: unknown,
): [result: Result | undefined, notice?: JSX.Element] {
  const [fresh, notice] = useResult(work);
  const last = useRef({ subject, result: fresh });
  if (fresh || !work || last.current.subject !== subject) last.current = { subject, result: fresh };
  return [last.current.result, notice];
}

interface FailureProps extends Pick<Status, "again" | "follow"> {
  readonly error: NonNullable<Status["error"]>;
  dismiss?(): void;
}

function Failure({ error, again, follow, dismiss }: FailureProps): JSX.Element {
  const text = useRef<HTMLSpanElement>(null);
  // On a phone, what was pressed may be a screen away. But a field that is being typed in must stay in view.
  useLayoutEffect(() => {
    if (!isField(document.activeElement)) text.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, [error.text]);
  return (
    <Notice kind="error">
      <span ref={text}>{error.text}</span>
      <span class="row">
        {follow && <RemedyButtons remedies={error.remedies} onFollow={follow} />}
        {again && (
          <button type="button" onClick={again}>
            Try again
          </button>
        )}
        {dismiss && (
          <button type="button" onClick={dismiss}>
            OK
          </button>
        )}
      </span>
    </Notice>
  );
}
