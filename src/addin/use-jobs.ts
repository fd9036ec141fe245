import { useMemo, useState } from "preact/hooks";
import { noteOf } from "../basics/errors.js";
import type { Note, Remedy } from "../basics/notes.js";
import { type Action, CalledOff, type Choices } from "./actions/action.js";
import { LiveSheet, type Needs } from "./excel/live-sheet.js";
import type { Remote } from "./playing.js";

export interface Status {
  /** The first is the outcome, and the others are details. */
  readonly lines: readonly string[];
  /** Of the notes among those lines. */
  readonly remedies?: readonly Remedy[];
  readonly isBusy?: boolean;
  readonly isError?: boolean;
  /** How much of the work is done, from 0 to 1. */
  readonly share?: number;
  /** Present while steps are being played. */
  readonly stopLabel?: string;
  /** Present while a question waits for its answer. */
  readonly answer?: (isYes: boolean) => void;
}

export interface JobRunner {
  readonly status?: Status;
  readonly remote: Remote;
  steer(changes: Partial<Remote>): void;
  run(action: Action, needs: Needs, choices: Choices): Promise<void>;
  /** Takes away the outcome of the last job. */
  dismiss(): void;
}

/** Excel holds a batch back while a cell is being edited, and a long silence is the only sign of that. */
const PATIENCE_MILLISECONDS = 1500;
const EDITING = "Are you typing in a cell? Press Enter or Esc there";
const EXCEL_ERRORS: Record<string, string> = {
  InvalidOperationInCellEditMode: `${EDITING}, and try again.`,
  InvalidOperation: `Excel would not do that just now. ${EDITING}, and try again.`,
  InvalidSelection: "Select one block of cells, and not several or a chart.",
  AccessDenied: "Excel would not let those cells be changed. Check that the sheet is not protected.",
  InactiveWorkbook: "Another workbook took over. Come back to this one, and try again.",
};
/** The pane's ways out, which lie in the selection and not in options. */
const ADVICE: Record<string, string> = {
  "no-maze": "Draw walls as black cells or as borders, or carve a maze on the Carve tab.",
  "several-mazes": "Click a floor cell in one of them, or select its cells.",
  "missing-end": "Type End in the exit's cell, and click the cell to start from.",
  "no-board": "Select the board's cells, or deal a new one.",
  "several-boards": "Select the cells of one board.",
};

function statusAfter(error: unknown): Status {
  if (error instanceof CalledOff) return { lines: ["Nothing was changed."] };
  const code = (error as { code?: string }).code ?? "";
  return { ...statusOf([EXCEL_ERRORS[code] ?? noteOf(error), ADVICE[code]].filter(Boolean)), isError: true };
}

function statusOf(said: readonly (string | Note)[]): Status {
  const lines = said.map((line) => (typeof line === "string" ? line : line.text));
  const remedies = said.flatMap((line) => (typeof line === "string" ? [] : (line.remedies ?? [])));
  return {
    lines: [...new Set(lines)],
    remedies: [...new Map(remedies.map((remedy) => [remedy.action, remedy])).values()],
  };
}

/** Runs one job at a time in Excel, and keeps what the pane says about it. */
export function useJobs(): JobRunner {
  const [status, setStatus] = useState<Status>();
  const [, refresh] = useState({});
  const remote = useMemo(
    (): Remote => ({
      speed: 20,
      isPaused: false,
      isStopped: false,
      say: (text, share, stopLabel) => setStatus({ lines: [text], isBusy: true, share, stopLabel }),
      ask: (question) => new Promise((answer) => setStatus({ lines: [question], isBusy: true, answer })),
    }),
    [],
  );
  const steer = (changes: Partial<Remote>): void => refresh({ ...Object.assign(remote, changes) });
  const run = async (action: Action, needs: Needs, choices: Choices): Promise<void> => {
    steer({ isPaused: false, isStopped: false });
    remote.say("Working…");
    const waiting = setTimeout(() => remote.say(`Waiting for Excel. ${EDITING}.`), PATIENCE_MILLISECONDS);
    try {
      const said = await Excel.run({ delayForCellEdit: true }, async (context) => {
        const live = await LiveSheet.open(context, needs);
        clearTimeout(waiting);
        if (remote.isStopped) throw new CalledOff();
        remote.say("Working…");
        return action({ live, choices, remote });
      });
      setStatus(statusOf(said));
    } catch (error) {
      setStatus(statusAfter(error));
    } finally {
      clearTimeout(waiting);
    }
  };
  return { status, remote, steer, run, dismiss: () => setStatus((old) => (old?.isBusy ? old : undefined)) };
}
