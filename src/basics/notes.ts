import { capitalised, listed } from "./words.js";

/** Why input was refused. */
export type ErrorCode =
  | "bad-option"
  | "bad-cell"
  | "bad-color"
  | "too-large"
  | "empty-file"
  | "damaged-file"
  | "bad-encoding"
  | "encrypted-file"
  | "unsupported-file"
  | "cannot-read"
  | "cannot-write"
  | "cannot-listen"
  | "unknown-sheet"
  | "no-maze"
  | "several-mazes"
  | "ambiguous-walls"
  | "missing-end"
  | "no-board"
  | "several-boards"
  | "bad-board"
  | "would-overwrite";

/** One code for each situation that a user is told of. */
export type NoteCode =
  | ErrorCode
  | "internal"
  | "unknown-option"
  // A file.
  | "blank-line"
  | "file-missing"
  | "headers-not-counted"
  | "read-in-part"
  | "rule-left-out"
  | "shapes-left-out"
  | "walls-unmarked"
  | "unsure-picture"
  | "unclear-grid"
  | "unclear-map"
  // The walls.
  | "edge-guessed"
  | "other-maze"
  | "other-sheet"
  | "other-walls"
  | "way-round-outside"
  | "wall-unused"
  // The ends and the places.
  | "address-or-label"
  | "end-at-gap"
  | "end-unused"
  | "ends-guessed"
  | "several-starts"
  | "stray-label"
  // Rules and lists.
  | "heading-guessed"
  | "hidden-rows"
  | "groups-filled"
  | "name-shortened"
  | "no-key"
  | "places-elsewhere"
  | "one-of-several"
  | "rows-unanswered"
  | "rule-unheeded"
  | "tour-end"
  // What is made or written.
  | "addresses-differ"
  | "blocks-kept"
  | "grade-missed"
  | "level-missed"
  | "out-of-reach"
  | "lines-left-out"
  | "live-differs"
  | "number-missing"
  | "numbers-as-codes"
  | "name-taken"
  | "outside-table"
  | "partly-hidden"
  | "range-shrunk"
  | "rules-lost"
  | "sheet-kept"
  | "sheets-left-out"
  | "stray-marks"
  | "widths-kept";

/** A value to give, true to add a switch, false to leave an option out, or null where only the user knows the value. */
export type Setting = string | readonly string[] | boolean | null;

/** A way out that lies in the options. The command shows it as flags, and a page as a button. */
export interface Remedy {
  /** What it does, in words that can follow "to": "choose one". */
  readonly action: string;
  /** By the library's names for them. */
  readonly options?: Readonly<Record<string, Setting>>;
  /** Another command to run. Of these, the library has only "solve". */
  readonly command?: string;
}

/** A warning or a refusal, as plain data. */
export interface Note {
  readonly code: NoteCode;
  /** The cells or ranges that it is about. */
  readonly cells?: readonly string[];
  /** The spots of a picture that it is about, as `[x, y]` pixels. */
  readonly points?: readonly (readonly [x: number, y: number])[];
  /** True in every front end, so it names no flag. */
  readonly text: string;
  /** Any one of them is a way out. */
  readonly remedies?: readonly Remedy[];
}

/** How a front end writes the options of a remedy. */
export interface OptionWording {
  nameOf(option: string): string;
  /** Options with their values, as the user would type them. */
  settingsOf(options: NonNullable<Remedy["options"]>): string;
}

const AS_AN_OBJECT: OptionWording = {
  nameOf: (option) => `"${option}"`,
  settingsOf(options) {
    const fields = Object.entries(options).map(([name, setting]) => `${name}: ${JSON.stringify(setting)}`);
    return `{ ${fields.join(", ")} }`;
  },
};

/** @internal A note as the library's `warnings` and error messages have it. */
export function noteText(note: Note): string {
  const sentences = (note.remedies ?? []).flatMap((remedy) => {
    if (remedy.command === undefined) return remedyText(remedy, AS_AN_OBJECT);
    if (remedy.command !== "solve") return [];
    const action = `use solve to ${remedy.action}`;
    return remedy.options ? remedyText({ ...remedy, action }, AS_AN_OBJECT) : `${capitalised(action)}.`;
  });
  return [textWithPoints(note), ...sentences].join(" ");
}

/** @internal For a front end that cannot ring the spots. */
export function textWithPoints({ text, points = [] }: Note): string {
  const places = points.map((point) => point.map(Math.round).join(","));
  return places.length > 0 ? `${text} Look at ${listed(places, "and", 5)}.` : text;
}

/** @internal */
export function remedyText(remedy: Remedy, wording: OptionWording): string {
  const { action, options = {} } = remedy;
  const names = listed(Object.keys(options).map(wording.nameOf));
  if (Object.values(options).every((setting) => setting === false)) return `Leave out ${names} to ${action}.`;
  return `${capitalised(action)} with ${isComplete(remedy) ? wording.settingsOf(options) : names}.`;
}

/** @internal Whether a remedy can be followed with no more said, as by a button. */
export function isComplete({ options }: Remedy): boolean {
  return options !== undefined && !Object.values(options).includes(null);
}

/** @internal The remedy of giving options whose values only the user knows. */
export function byGiving(action: string, ...names: readonly string[]): Remedy {
  return { action, options: Object.fromEntries(names.map((name) => [name, null])) };
}

/** Anything that can come with warnings. */
export interface Noted {
  /** Each of the notes as a text. */
  readonly warnings: readonly string[];
  /** The same with their codes, cells and remedies. */
  readonly notes: readonly Note[];
}

/** @internal */
export function noted(notes: readonly Note[]): Noted {
  return { warnings: notes.map(noteText), notes: [...notes] };
}
