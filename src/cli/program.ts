import { Command } from "commander";
import type { KindId } from "../puzzles/board.js";
import { KIND_IDS } from "../puzzles/board.js";
import { addExamples, refuseRepeats } from "./options.js";

async function puzzleCommand(id: KindId): Promise<{ register(program: Command): void }> {
  const { register } = await import("./commands/puzzle.js");
  return { register: (program) => register(program, id) };
}

/** Only the command that runs is loaded, which keeps the start quick. */
const COMMANDS: Record<string, () => Promise<{ register(program: Command): void }>> = {
  walk: () => import("./commands/walk.js"),
  solve: () => import("./commands/solve.js"),
  generate: () => import("./commands/generate.js"),
  inspect: () => import("./commands/inspect.js"),
  export: () => import("./commands/export.js"),
  check: () => import("./commands/check.js"),
  convert: () => import("./commands/convert.js"),
  clear: () => import("./commands/clear.js"),
  ...Object.fromEntries(KIND_IDS.map((id) => [id, () => puzzleCommand(id)])),
  book: () => import("./commands/book.js"),
  themes: () => import("./commands/themes.js"),
  serve: () => import("./commands/serve.js"),
  scores: () => import("./commands/scores.js"),
  addin: () => import("./commands/addin.js"),
  palette: () => import("./commands/palette.js"),
};

/** The program with the command of that name, or with all of them if it has none such. */
export async function programFor(name: string, version: string): Promise<Command> {
  const program = new Command("mazesheet")
    .description("Read, walk, solve and generate mazes and grid puzzles that live in spreadsheets.")
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: () => undefined });
  addExamples(program, [
    "walk maze.xlsx --animate",
    "solve maze.xlsx --color gold -o solved.xlsx",
    "export levels.xlsx --all -o levels.h",
    "generate --size 15x25 -o maze.xlsx",
    "x generate --size 10 -o puzzle.xlsx",
    "stars solve screenshot.png --hint",
    "book --mazes 40 --x 20 -o book.pdf",
  ]);
  for (const load of Object.hasOwn(COMMANDS, name) ? [COMMANDS[name]] : Object.values(COMMANDS)) {
    (await load()).register(program);
  }
  refuseRepeats(program);
  return program;
}
