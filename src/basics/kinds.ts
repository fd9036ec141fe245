// What a value that comes from a user must be. A program in plain JavaScript, a file or a link can hold anything.

import { MazesheetError } from "./errors.js";
import type { Note } from "./notes.js";
import { grouped, listed } from "./words.js";

export interface Kind<Value = unknown> {
  /** What the value must be, in words that can follow "must be". */
  readonly wanted: string;
  /** The value as we use it, or undefined to refuse it. `path` names the value, for an error about one of its parts. */
  take(given: unknown, path: string): Value | undefined;
  /** Every value that it takes, where there are only a few. */
  readonly choices?: readonly (string | number)[];
}

/** Any object, for looking into. */
export type Loose = Readonly<Record<string, unknown>>;

export function isObject(given: unknown): given is Loose {
  return typeof given === "object" && given !== null;
}

/** The value as its kind takes it. `name` is what the error calls it. */
export function taken<Value>(name: string, given: unknown, kind: Kind<Value>): Value {
  const value = kind.take(given, name);
  if (value !== undefined) return value;
  throw new MazesheetError("bad-option", `${name} must be ${kind.wanted}, not ${described(given)}.`);
}

/** An error quotes no more of a text or a list than this. */
const LONGEST_QUOTE = 40;
const LONGEST_QUOTED_LIST = 3;

function described(given: unknown): string {
  if (given instanceof Promise) return "a promise. Await it first";
  if (Array.isArray(given)) {
    const isShort = given.length <= LONGEST_QUOTED_LIST && !given.some(isObject);
    return isShort ? `[${given.map(described).join(", ")}]` : "that list";
  }
  if (typeof given === "string") return JSON.stringify(given.slice(0, LONGEST_QUOTE));
  return Object(given) === given ? `that ${typeof given}` : String(given);
}

/** As on a command line, a number will do for a text. */
export const TEXT: Kind<string> = {
  wanted: "a text",
  take: (given) => (typeof given === "string" || Number.isFinite(given) ? String(given) : undefined),
};

/** As on a command line, digits will do for a number. */
export const NUMBER: Kind<number> = {
  wanted: "a number",
  take: (given, path) => (TEXT.take(given, path)?.trim() && Number.isFinite(Number(given)) ? Number(given) : undefined),
};

export const SWITCH: Kind<boolean> = {
  wanted: "true or false",
  take: (given) => ([true, false, 1, 0].includes(given as boolean) ? Boolean(given) : undefined),
};

/** Those values of another kind that pass a test. */
export function only<Value>(kind: Kind<Value>, wanted: string, test: (value: Value) => boolean): Kind<Value> {
  return {
    wanted,
    take(given, path) {
      const value = kind.take(given, path);
      return value !== undefined && test(value) ? value : undefined;
    },
  };
}

export function numberFrom(least: number, most: number): Kind<number> {
  const wanted = `a number from ${grouped(least)} to ${grouped(most)}`;
  return only(NUMBER, wanted, (number) => number >= least && number <= most);
}

export function wholeFrom(least: number, most: number): Kind<number> {
  return only(numberFrom(least, most), `a whole number from ${grouped(least)} to ${grouped(most)}`, Number.isInteger);
}

export function choiceOf<const Choice extends string | number>(choices: readonly Choice[]): Kind<Choice> {
  return {
    wanted: listed(choices.map(String), "or"),
    choices,
    take: (given, path) => choices.find((choice) => String(choice) === TEXT.take(given, path)),
  };
}

/** An object that passes a test, taken as it is. */
export function objectThat<Value>(wanted: string, test: (given: Loose) => unknown): Kind<Value> {
  return { wanted, take: (given) => (isObject(given) && test(given) ? (given as Value) : undefined) };
}

export function callback<Call>(): Kind<Call> {
  return { wanted: "a function", take: (given) => (typeof given === "function" ? (given as Call) : undefined) };
}

export function either<First, Second>(first: Kind<First>, second: Kind<Second>): Kind<First | Second> {
  return {
    wanted: `${first.wanted} or ${second.wanted}`,
    take: (given, path) => first.take(given, path) ?? second.take(given, path),
  };
}

export function listOf<Item>(kind: Kind<Item>): Kind<readonly Item[]> {
  return {
    wanted: `a list, each item ${kind.wanted}`,
    take(given, path) {
      if (!Array.isArray(given)) return undefined;
      const items = Array.from(given, (item, index) => kind.take(item, `${path}[${index}]`));
      return items.includes(undefined) ? undefined : (items as Item[]);
    },
  };
}

export function oneOrMore<Item>(kind: Kind<Item>): Kind<Item | readonly Item[]> {
  return { ...either(kind, listOf(kind)), wanted: `${kind.wanted}, or a list of them`, choices: kind.choices };
}

export function recordOf<Value>(kind: Kind<Value>): Kind<Readonly<Record<string, Value>>> {
  return {
    wanted: `a record, each value ${kind.wanted}`,
    take(given, path) {
      if (Object.prototype.toString.call(given) !== "[object Object]") return undefined;
      const entries = Object.entries(given as Loose).map(([key, value]) => [key, kind.take(value, `${path}.${key}`)]);
      return entries.every(([, value]) => value !== undefined) ? Object.fromEntries(entries) : undefined;
    },
  };
}

export const TEXTS = oneOrMore(TEXT);

type ValuesOf<Fields> = { readonly [Name in keyof Fields]: Fields[Name] extends Kind<infer Value> ? Value : never };

/** An object with some fields that it must have, and some that it may have. With `isStrict`, it has no others. */
export function fieldsOf<Needed extends Record<string, Kind>, Optional extends Record<string, Kind>>(
  needed: Needed,
  optional: Optional,
  isStrict = false,
): Kind<ValuesOf<Needed> & Partial<ValuesOf<Optional>>> {
  const kinds: Record<string, Kind> = { ...optional, ...needed };
  return {
    wanted: "an object",
    take(given, path) {
      if (!isObject(given) || Array.isArray(given)) return undefined;
      const pathTo = (name: string): string => (path ? `${path}.${name}` : name);
      const names = Object.keys(kinds).filter((name) => name in needed || (given[name] ?? undefined) !== undefined);
      const fields = names.map((name) => [name, taken(pathTo(name), given[name], kinds[name])]);
      const stray = isStrict ? Object.keys(given).find((name) => !Object.hasOwn(kinds, name)) : undefined;
      if (stray === undefined) return Object.fromEntries(fields);
      throw new MazesheetError("bad-option", `${pathTo(stray)} is not a field that we know.`);
    },
  };
}

export const NOTE = objectThat<Note>(
  "a note",
  ({ code, text, remedies = [] }) =>
    typeof code === "string" &&
    typeof text === "string" &&
    Array.isArray(remedies) &&
    remedies.every((remedy) => typeof remedy?.action === "string"),
);
