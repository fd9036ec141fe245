// A program in plain JavaScript can pass anything, so each export checks what it is given.
import { MazesheetError } from "../basics/errors.js";

/** What an argument must be, and how to take it: undefined refuses it. */
export type Kind<Value = unknown> = readonly [wanted: string, take: (given: unknown) => Value | undefined];

/** Any object, for looking into. */
export type Loose = Readonly<Record<string, unknown>>;

export const isObject = (given: unknown): given is Loose => typeof given === "object" && given !== null;

export function taken<Value>(name: string, given: unknown, [wanted, take]: Kind<Value>): Value {
  const value = take(given);
  if (value !== undefined) return value;
  throw new MazesheetError("bad-option", `${name} must be ${wanted}, not ${described(given)}.`);
}

function described(given: unknown): string {
  if (given instanceof Promise) return "a promise. Await it first";
  if (Array.isArray(given))
    return given.length < 4 && !given.some(isObject) ? `[${given.map(described).join(", ")}]` : "that list";
  if (typeof given === "string") return JSON.stringify(given.slice(0, 40));
  return Object(given) === given ? `that ${typeof given}` : String(given);
}

/** A kind that is told by a test, and taken as it is. */
export function such<Value>(wanted: string, test: (given: Loose) => unknown): Kind<Value> {
  return [wanted, (given) => (isObject(given) && test(given) ? (given as Value) : undefined)];
}

export function either<A, B>(first: Kind<A>, second: Kind<B>): Kind<A | B> {
  return [`${first[0]} or ${second[0]}`, (given) => first[1](given) ?? second[1](given)];
}

export function listOf<Item>([wanted, take]: Kind<Item>): Kind<Item[]> {
  return [
    `a list, each item ${wanted}`,
    (given) => {
      const items = Array.isArray(given) ? Array.from(given, take) : [undefined];
      return items.includes(undefined) ? undefined : (items as Item[]);
    },
  ];
}

export function recordOf([wanted, take]: Kind): Kind {
  return [
    `a record, each value ${wanted}`,
    (given) => {
      const isPlain = Object.prototype.toString.call(given) === "[object Object]";
      const entries = isPlain ? Object.entries(given as Loose).map(([key, value]) => [key, take(value)]) : undefined;
      return entries?.every(([, value]) => value !== undefined) ? Object.fromEntries(entries) : undefined;
    },
  ];
}

// As on a command line, a number will do for a text, and digits for a number.
export const TEXT: Kind<string> = [
  "a text",
  (given) => (typeof given === "string" || Number.isFinite(given) ? String(given) : undefined),
];
export const NUMBER: Kind<number> = [
  "a number",
  (given) => (TEXT[1](given)?.trim() && Number.isFinite(Number(given)) ? Number(given) : undefined),
];
export const SWITCH: Kind<boolean> = [
  "true or false",
  (given) => ([true, false, 1, 0].includes(given as boolean) ? Boolean(given) : undefined),
];
export const FUNCTION: Kind = ["a function", (given) => (typeof given === "function" ? given : undefined)];

export type Kinds = Readonly<Record<string, Kind>>;

/** The options that `kinds` names, each checked. One that is null counts as left out. */
export function optionsIn<Options extends object>(given: Options | undefined, kinds: Kinds): Options {
  const options = taken<Loose>(
    "The options",
    given ?? {},
    such("an object", (own) => !Array.isArray(own)),
  );
  const names = Object.keys(kinds).filter((name) => (options[name] ?? undefined) !== undefined);
  return Object.fromEntries(names.map((name) => [name, taken(name, options[name], kinds[name])])) as Options;
}
