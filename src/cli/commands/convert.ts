import type { Command } from "commander";
import { CARVING_OPTIONS } from "../../jobs/generate/options.js";
import { restyle } from "../../jobs/generate/restyle.js";
import type { WallStyle } from "../../map/drawn-maze.js";
import { findMaze } from "../../read/find-maze.js";
import { ROUNDED_OPTION } from "../../render/picture-options.js";
import { warningsOf } from "../flags.js";
import { addMazeOptions, type MazeFlags, openInput } from "../input.js";
import { checkMazeOutput, MAZE_FORMATS, presentMaze } from "../maze-output.js";
import { addExamples, addOptions, addOutputOptions, type OutputFlags } from "../options.js";
import { report } from "../report.js";
import { placeOf } from "../trip-command.js";

export function register(program: Command): void {
  const command = addMazeOptions(program.command("convert").description("redraw a maze in another format or style"));
  const style = { ...CARVING_OPTIONS.style, usual: undefined, help: "how walls are drawn (default: as they are)" };
  addOptions(command, { style, ...ROUNDED_OPTION }).action(
    async (file: string, flags: MazeFlags & OutputFlags & { style?: WallStyle }) => {
      checkMazeOutput(flags);
      const book = await openInput(file, flags);
      const found = await findMaze(book, flags);
      const drawn = restyle(found, flags.style ?? found.walls);
      const warnings = warningsOf([...drawn.notes, ...(await presentMaze({ drawn, asRead: found }, flags)).notes]);
      const { sheet, range, walls, start, ends, reading } = drawn;
      report(flags, {
        json: { sheet, range, walls, start, end: ends[0] ?? null, reading, warnings },
        lines: [
          `${placeOf(found, book)}: ${reading}`,
          ...(drawn === found ? [] : [`With ${walls} for walls it fills ${range}.`]),
        ],
        warnings,
      });
    },
  );
  addExamples(
    addOutputOptions(
      command,
      MAZE_FORMATS.filter((format) => format !== ".gif"),
    ),
    [
      "convert maze.png -o maze.xlsx",
      "convert painted.xlsx -o ones-and-zeros.csv",
      "convert blocks.xlsx --style borders -o borders.xlsx",
    ],
  );
}
