import { MazesheetError } from "../../basics/errors.js";
import type { ErrorCode, Note } from "../../basics/notes.js";
import { NO_CONNECTION, Setback } from "../setback.js";
import type { Work } from "../task.js";
import type { Jobs } from "./jobs.js";
import { startWorker } from "./start-worker.js";

export interface Reply {
  readonly progress?: readonly [task: string, share?: number];
  readonly result?: unknown;
  readonly error?: Note;
  readonly isSetback?: boolean;
}

/** The one used last is used next, since it may still have the file open. */
const idle: Worker[] = [];

/** Work that is done in a worker. */
export function job<Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
): Work<Awaited<ReturnType<Jobs[Name]>>> {
  return ({ signal, report }) =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const worker = idle.pop() ?? startWorker();
      // The only way to stop a loop is to end its thread. A worker that failed to load a part would never ask again.
      const giveUp = (error: unknown): void => {
        worker.terminate();
        reject(error);
      };
      signal.addEventListener("abort", giveUp);
      worker.onerror = (event) =>
        giveUp(
          event instanceof ErrorEvent
            ? new Error("That was too much for this browser. Try something smaller.")
            : new Setback(NO_CONNECTION),
        );
      worker.onmessage = ({ data: { progress, result, error, isSetback } }: MessageEvent<Reply>) => {
        if (progress) return report(...progress);
        if (isSetback) return giveUp(new Setback(NO_CONNECTION));
        signal.removeEventListener("abort", giveUp);
        idle.push(worker);
        if (error === undefined) return resolve(result as never);
        return reject(
          error.code === "internal"
            ? new Error(error.text)
            : new MazesheetError(error.code as ErrorCode, error.text, error),
        );
      };
      report("Working");
      worker.postMessage({ name, input });
    });
}
