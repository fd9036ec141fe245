import { capitalised, listed } from "./words.js";

/** A value to give, true to add a switch, false to leave one out, or null where only the user knows the value. */
type Setting = string | readonly string[] | boolean | null;

/** A way out that lies in the options. The command shows it as flags, and a page as a button. */
export interface Remedy {
  /** What it does, in words that can follow "to": "choose one". */
  readonly action: string;
  /** By the library's names for them. */
  readonly options?: Readonly<Record<string, Setting>>;
  /** Another command to run. */
  readonly command?: string;
}

/** A warning or a refusal, as plain data. */
export interface Note {
  readonly code: string;
  /** The cells or ranges that it is about. */
  readonly cells?: readonly string[];
  /** True in every front end, so its advice names no flag. */
  readonly text: string;
  /** Any one of them is a way out. */
  readonly remedies?: readonly Remedy[];
}

/** A note as the command prints it, and as the library's `warnings` and error messages have it. */
export function noteText({ text, remedies = [] }: Note): string {
  return [text, ...remedies.map(remedyText)].join(" ");
}

function remedyText({ action, options = {}, command }: Remedy): string {
  const settings = Object.entries(options);
  const flags = settings.flatMap(([name, setting]) => flagsOf(name, setting));
  if (command) return `${capitalised(action)} with "${["mazesheet", command, ...flags].join(" ")}".`;
  if (settings.every(([, setting]) => setting === false)) return `Leave out ${listed(flags)} to ${action}.`;
  return `${capitalised(action)} with ${isComplete({ action, options }) ? flags.join(" ") : listed(flags)}.`;
}

/** The command's name for an option of the library. */
export function flagOf(name: string): string {
  return `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

function flagsOf(name: string, setting: Setting): string[] {
  const flag = flagOf(name);
  if (setting === null || typeof setting === "boolean") return [flag];
  return [setting].flat().map((value) => `${flag} ${/^[\w:.-]+$/.test(value) ? value : JSON.stringify(value)}`);
}

/** Whether a remedy can be followed with no more said, as by a button. */
export function isComplete({ options }: Remedy): boolean {
  return options !== undefined && !Object.values(options).includes(null);
}

/** The remedy of giving options whose values only the user knows. */
export function byGiving(action: string, ...names: readonly string[]): Remedy {
  return { action, options: Object.fromEntries(names.map((name) => [name, null])) };
}
