import { type Command, Option } from "commander";
import { MazesheetError } from "../basics/errors.js";
import { flagOf } from "../basics/notes.js";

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

/** Parses a flag's value as a number within bounds. */
export function numberFrom(flag: string, least: number, most: number, kind: "whole" | "any" = "whole") {
  return (text: string): number => {
    const number = text.trim() === "" ? Number.NaN : Number(text);
    if (number >= least && number <= most && (kind === "any" || Number.isInteger(number))) return number;
    const wanted = `a ${kind === "whole" ? "whole " : ""}number from ${least} to ${most}`;
    throw new MazesheetError("bad-option", `${flag} takes ${wanted}, not "${text}".`);
  };
}

/** Gathers the values of a flag that may repeat. */
export function gather(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function choice(flags: string, description: string, names: readonly string[]): Option {
  return new Option(flags, description).choices(names);
}

export function addPlaceOptions(command: Command, what: string): Command {
  return command
    .option("--sheet <name>", `the sheet that holds the ${what} (default: the active one, or the one that does)`)
    .option("--range <B2:Z40>", `where the ${what} is on the sheet`)
    .option(...ENCODING_OPTION);
}

export const ENCODING_OPTION = [
  "--encoding <name>",
  "of a text or CSV file with no byte-order mark, such as windows-1252 or gbk (default: utf-8)",
] as const;

export function addAnimationOptions(command: Command): Command {
  return command
    .option("--animate", "show it step by step")
    .option("--speed <steps>", "steps a second", numberFrom("--speed", 0.1, 1e7, "any"))
    .hook("preAction", () => {
      const flags = command.opts<AnimationFlags>();
      if (!flags.animate) refuseUnused(flags, ["speed"], "is that of an animation. Add --animate.");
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

export const ROUNDED_OPTION = ["--rounded", "draw passages with round bends, in a picture or PDF"] as const;
