import { type Command, Option } from "commander";
import { MazesheetError } from "../basics/errors.js";
import { numberFrom, SWITCH, wholeFrom } from "../basics/kinds.js";
import type { OptionSpec, OptionTable } from "../basics/options.js";
import { checkOptions } from "../basics/options.js";
import { flagOf } from "./flags.js";

export interface OutputFlags {
  readonly output?: string;
  readonly json?: boolean;
  readonly rounded?: boolean;
}

export interface AnimationFlags {
  readonly animate?: boolean;
  readonly speed?: number;
}

export interface EncodingFlag {
  readonly encoding?: string;
}

export interface PlaceFlags extends EncodingFlag {
  readonly sheet?: string;
  readonly range?: string;
}

/** Gathers the values of a flag that may repeat. */
export function gather(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

function flagFor(name: string, { kind, help, placeholder, repeats, usual }: OptionSpec): Option {
  // A value may be left out where the option can also be a plain switch.
  const value = kind.take(true, name) === undefined ? ` <${placeholder}>` : ` [${placeholder}]`;
  const option = new Option(flagOf(name) + (placeholder ? value : ""), repeats ? `${help}; may repeat` : help);
  // Commander would take a flag that begins with "no" to switch another off, and would name each value after its flag.
  option.negate = false;
  option.attributeName = () => name;
  option.argChoices = kind.choices?.map(String);
  if (usual !== undefined) option.default(usual);
  return repeats ? option.argParser(gather) : option;
}

/** Gives a command a flag for each option of a table. Its action gets their values as the library would take them. */
export function addOptions(command: Command, table: OptionTable, isHidden = false): Command {
  for (const [name, spec] of Object.entries(table))
    if (!spec.isLibraryOnly) command.addOption(flagFor(name, spec).hideHelp(isHidden));
  return command.hook("preAction", () => {
    for (const [name, value] of Object.entries(checkOptions(table, command.opts(), flagOf)))
      command.setOptionValueWithSource(name, value, command.getOptionValueSource(name) ?? "cli");
  });
}

/** The same, under a heading of their own in the help. */
export function addOptionGroup(command: Command, heading: string, table: OptionTable): Command {
  return addOptions(command.optionsGroup(heading), table).optionsGroup("Options:");
}

/** Commander would let a second value replace the first in silence. */
export function refuseRepeats(command: Command): void {
  for (const option of command.options) {
    if (option.isBoolean() || option.negate || option.parseArg === gather) continue;
    let first: string | undefined;
    command.on(`option:${option.name()}`, (value: string) => {
      first ??= value;
      if (value === first) return;
      throw new MazesheetError("bad-option", `${option.long} takes one value, not both "${first}" and "${value}".`);
    });
  }
  for (const subcommand of command.commands) refuseRepeats(subcommand);
}

export const ENCODING_OPTION = [
  "--encoding <name>",
  "of a text or CSV file with no byte-order mark, such as windows-1252 or gbk (default: utf-8)",
] as const;

export function addAnimationOptions(command: Command): Command {
  return addOptions(command, {
    animate: { kind: SWITCH, help: "show it step by step" },
    speed: { kind: numberFrom(0.1, 1e7), placeholder: "steps", needs: "animate", help: "steps a second" },
  });
}

export const JSON_OPTION = ["--json", "print one JSON object, and nothing else"] as const;

export function addOutputOptions(command: Command, formats: readonly string[]): Command {
  return command.option("-o, --output <file>", `write a file: ${formats.join(" ")}`).option(...JSON_OPTION);
}

/** Each example is a command line without the leading `mazesheet`. */
export function addExamples(command: Command, examples: readonly string[]): Command {
  return command.addHelpText("after", `\nExamples:\n${examples.map((line) => `  mazesheet ${line}`).join("\n")}`);
}

export function portOption(usual: number, help: string): OptionSpec<number> {
  return { kind: wholeFrom(0, 65_535), placeholder: "number", usual, help };
}

export const SCORE_FILE_OPTION = [
  "--data <file>",
  "the SQLite file that holds the scores",
  "mazesheet-scores.db",
] as const;

/** Refuses the first of these options that was given, since it would do nothing. `reason` follows its flag. */
export function refuseUnused<Flags>(flags: Flags, names: readonly (keyof Flags & string)[], reason: string): void {
  const unused = names.find((name) => flags[name] !== undefined);
  if (unused) throw new MazesheetError("bad-option", `${flagOf(unused)} ${reason}`);
}

export function checkAnimation(format: string, flags: AnimationFlags): void {
  const { animate } = flags;
  if (format.startsWith(".xl"))
    refuseUnused(flags, ["speed"], "does not apply to a workbook, whose replay is moved by hand. Leave it out.");
  if (format === ".gif" && !animate)
    throw new MazesheetError(
      "bad-option",
      "A GIF shows a run of walk, solve, generate or x solve, with --animate. For a still picture, write a .png.",
    );
  if (!animate || format === ".gif" || format.startsWith(".xl")) return;
  throw new MazesheetError(
    "bad-option",
    `A ${format} file cannot show an animation. Write .xlsx or .gif, or leave out -o to watch it in the terminal.`,
  );
}

/** Whether to draw on the picture that was read. Nothing else is written as a JPEG. */
export function wantsOverlay({ overlay, output }: OutputFlags & { overlay?: boolean }): boolean {
  if (overlay && output === undefined)
    throw new MazesheetError("bad-option", "--overlay draws in a file. Add -o solved.png.");
  return overlay || /\.jpe?g$/i.test(output ?? "");
}
