import { watchFile } from "node:fs";
import { noteOf } from "../basics/errors.js";
import { forgetInputs } from "./files.js";
import { commandText } from "./flags.js";
import { printable } from "./report.js";
import { stopProgress } from "./terminal/progress.js";

const POLL_MILLISECONDS = 250;

/**
 * Does some work now, and again whenever a file is saved. Excel saves by renaming a temporary file over the old one,
 * which ends a watch on the file itself, so its name is polled. Only a first run that fails ends the command.
 */
export async function nowAndOnSave(path: string, work: () => Promise<void>): Promise<void> {
  const again = async (): Promise<void> => {
    forgetInputs();
    try {
      await work();
    } catch (error) {
      stopProgress();
      console.error(printable(`mazesheet: ${commandText(noteOf(error))} Nothing was written. Still watching.`));
    }
  };
  let last: Promise<void>;
  let isWaiting = false;
  const watcher = watchFile(path, { interval: POLL_MILLISECONDS }, (facts) => {
    // For a moment during a save there is no such file.
    if (facts.size === 0 || isWaiting) return;
    isWaiting = true;
    last = last.then(
      () => {
        isWaiting = false;
        return again();
      },
      () => undefined,
    );
  }).unref();
  last = work();
  await last;
  watcher.ref();
  console.log(printable(`Watching ${path}. Press Ctrl-C to stop.`));
}
