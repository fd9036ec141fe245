// An option is declared once, in a table. The command's flag, the library's check and types, the book file's field,
// the page's control and the reference in the docs are all made from that.

import { MazesheetError } from "./errors.js";
import { type Kind, type Loose, objectThat, taken } from "./kinds.js";

export interface OptionSpec<Value = unknown> {
  readonly kind: Kind<Value>;
  /** What it does, for the command's help and the reference. */
  readonly help: string;
  /** What stands for its value in the help. A switch has none. */
  readonly placeholder?: string;
  /** The command gathers its values into a list. */
  readonly repeats?: boolean;
  /** What is taken when it is left out. */
  readonly usual?: Value;
  /** It would take a value that no command line can hold, or the command says the same in another way. */
  readonly isLibraryOnly?: boolean;
  /** The words beside its control, if a page offers one. */
  readonly label?: string;
  /** The values that its control offers, where it takes too many to list. */
  readonly offered?: readonly string[];
  /** It means nothing without this option. */
  readonly needs?: string;
  /** It cannot be given with any of these. */
  readonly conflicts?: readonly string[];
}

export type OptionTable = Readonly<Record<string, OptionSpec>>;

/** The object that holds a table's options. */
export type Options<Table extends OptionTable> = {
  readonly [Name in keyof Table]?: Table[Name]["kind"] extends Kind<infer Value> ? Value : never;
};

/** What a message calls an option. */
export type Spelling = (name: string) => string;

const OBJECT = objectThat<Loose>("an object", (given) => !Array.isArray(given));

/** Whether an option asks for anything. A switch that is off does not, nor does an empty list. */
export function isGiven(value: unknown): boolean {
  if (value === undefined || value === null || value === false) return false;
  if (typeof value !== "object") return true;
  return (Array.isArray(value) ? value : Object.keys(value)).length > 0;
}

/** The options that a table names, each checked, and checked against the others. One that is null counts as left out. */
export function checkOptions<Table extends OptionTable>(
  table: Table,
  given: unknown,
  spell: Spelling = String,
): Options<Table> {
  const options = taken("The options", given ?? {}, OBJECT);
  const checked: Record<string, unknown> = {};
  for (const name in options) {
    const value = options[name] ?? undefined;
    if (value !== undefined && Object.hasOwn(table, name)) checked[name] = taken(spell(name), value, table[name].kind);
  }
  for (const name in checked) {
    if (!isGiven(checked[name])) continue;
    const { needs, conflicts } = table[name];
    const rival = conflicts?.find((other) => isGiven(options[other]));
    if (rival)
      throw new MazesheetError("bad-option", `${spell(name)} cannot be used with ${spell(rival)}. Leave one out.`);
    if (needs && !isGiven(options[needs]))
      throw new MazesheetError("bad-option", `${spell(name)} does nothing by itself. Add ${spell(needs)}.`);
  }
  return checked as Options<Table>;
}

/** Those of some options that a table names. */
export function optionsOf<Table extends OptionTable>(table: Table, options: object): Options<Table> {
  const named: Record<string, unknown> = {};
  for (const name in options) {
    const value = (options as Loose)[name];
    if (value !== undefined && Object.hasOwn(table, name)) named[name] = value;
  }
  return named as Options<Table>;
}

/** The kind of each option, for a table that describes part of a file. */
export function kindsOf<Table extends OptionTable>(table: Table): { [Name in keyof Table]: Table[Name]["kind"] } {
  return Object.fromEntries(Object.entries(table).map(([name, { kind }]) => [name, kind])) as never;
}

/** Leaves out the options that ask for nothing, and those that need one which is not given. */
export function withoutUnneeded<Table extends OptionTable>(table: Table, options: Options<Table>): Options<Table> {
  const isInForce = (name: string): boolean => {
    const { needs } = table[name];
    return isGiven(options[name]) && (needs === undefined || isInForce(needs));
  };
  return Object.fromEntries(Object.entries(options).filter(([name]) => isInForce(name))) as Options<Table>;
}
