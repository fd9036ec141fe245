import type { Command } from "commander";
import { THEMES } from "../../render/theme.js";
import { JSON_OPTION, type OutputFlags } from "../options.js";
import { report } from "../report.js";

export function register(program: Command): void {
  program
    .command("themes")
    .description("list the themes of books and worksheets")
    .option(...JSON_OPTION)
    .action((flags: OutputFlags) => {
      const themes = Object.entries(THEMES).map(([name, { title, scenes }]) => ({
        name,
        title,
        shapes: scenes.map(([shape]) => shape),
        tasks: scenes.map(([, , , task]) => task),
      }));
      report(flags, {
        json: { themes },
        lines: [
          ...themes.map(({ name, tasks }) => `${name.padEnd(11)} ${tasks.length} scenes, such as "${tasks[0]}"`),
          "\nGive --theme one of these, several with commas between, mixed, or a folder of your own pictures.",
        ],
      });
    });
}
