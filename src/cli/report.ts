import type { LiveSheet } from "../annotate/live/live-sheet.js";
import type { Replay } from "../annotate/replay-sheet.js";
import { counted } from "../basics/words.js";
import type { OutputFlags } from "./options.js";
import { stopProgress } from "./terminal/progress.js";

export interface CommandReport {
  readonly json: object;
  /** For a person. Not printed under `--json`. */
  readonly lines: readonly string[];
  readonly warnings?: readonly string[];
  /** The replay sheet that was written, if any. */
  readonly replay?: Replay;
  readonly live?: LiveSheet;
  /** The honest answer is no, which is exit status 1. */
  readonly isNo?: boolean;
}

/** Text from a user's file must not steer their terminal, or turn the text after it round. */
export function printable(text: string): string {
  return text.replace(/(?!\n)[\p{Cc}\p{Bidi_Control}]/gu, "\ufffd");
}

/** Prints one object. Escapes keep its values the same, and keep direction overrides from the terminal. */
export function printJson(json: object): void {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  process.stdout.write(`${JSON.stringify(json).replace(/[\p{Cc}\p{Bidi_Control}]/gu, escaped)}\n`);
}

/** Ends a command, after any picture has been drawn and any file written. */
export function report(flags: OutputFlags, { json, lines, warnings = [], replay, live, isNo }: CommandReport): void {
  stopProgress();
  process.exitCode = isNo ? 1 : 0;
  if (flags.json) {
    printJson({
      ...json,
      replay: replay && { sheet: replay.sheet, name: replay.stepName, lastStep: replay.lastStep },
      live: live && { sheet: live.sheet, range: live.range, length: live.length },
    });
    return;
  }
  const playing = replay ? ` Sheet "${replay.sheet}" replays it, in ${counted(replay.lastStep, "step")}.` : "";
  const typing = live
    ? ` Type #, S or E in ${live.range} of sheet "${live.sheet}", and ${live.length} shows the steps.`
    : "";
  for (const line of flags.output ? [...lines, `Wrote ${flags.output}.${playing}${typing}`] : lines)
    console.log(printable(line));
  for (const warning of warnings) console.error(printable(`Warning: ${warning}`));
}
