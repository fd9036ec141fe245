// Options and notes as the command spells them.

import type { Note, OptionWording, Remedy } from "../basics/notes.js";
import { remedyText, textWithPoints } from "../basics/notes.js";
import { capitalised } from "../basics/words.js";

/** A flag that repeats is named for one of its values. */
const SINGULARS: Record<string, string> = { floors: "floor" };

/** The command's name for an option of the library. */
export function flagOf(name: string): string {
  return `--${(SINGULARS[name] ?? name).replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

/** In quotes unless a shell takes it as it is, and it cannot run into the full stop that follows. */
function typed(value: string | number): string {
  return /^[\w:.-]*\w$/.test(String(value)) ? String(value) : JSON.stringify(value);
}

function flagsOf(options: NonNullable<Remedy["options"]>): string[] {
  return Object.entries(options).flatMap(([name, setting]) => {
    if (setting === null || typeof setting === "boolean") return flagOf(name);
    return [setting].flat().map((value) => `${flagOf(name)} ${typed(value)}`);
  });
}

const AS_FLAGS: OptionWording = { nameOf: flagOf, settingsOf: (options) => flagsOf(options).join(" ") };

/** A note with its remedies as flags and command lines. */
export function commandText(note: Note): string {
  const sentenceOf = (remedy: Remedy): string => {
    const { action, options = {}, command } = remedy;
    if (command === undefined) return remedyText(remedy, AS_FLAGS);
    return `${capitalised(action)} with "${["mazesheet", command, ...flagsOf(options)].join(" ")}".`;
  };
  return [textWithPoints(note), ...(note.remedies ?? []).map(sentenceOf)].join(" ");
}

/** Each once. */
export function warningsOf(notes: readonly Note[]): string[] {
  return [...new Set(notes.map(commandText))];
}
