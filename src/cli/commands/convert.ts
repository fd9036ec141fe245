import type { Command } from "commander";
import { isGiven } from "../../basics/options.js";
import { isWorkbook } from "../../formats/open.js";
import { CARVING_OPTIONS } from "../../jobs/generate/options.js";
import { restyle } from "../../jobs/generate/restyle.js";
import { levelsIn } from "../../jobs/levels/export.js";
import { holdsCodes } from "../../jobs/levels/find-levels.js";
import type { DrawnMaze, WallStyle } from "../../map/drawn-maze.js";
import { findMaze } from "../../read/find-maze.js";
import { ROUNDED_OPTION } from "../../render/picture-options.js";
import { warningsOf } from "../flags.js";
import { addMazeOptions, type MazeFlags, openInput } from "../input.js";
import { presentLevels } from "../level-output.js";
import { checkMazeOutput, MAZE_FORMATS, presentMaze } from "../maze-output.js";
import { addExamples, addOptions, addOutputOptions, type OutputFlags } from "../options.js";
import { report } from "../report.js";
import { placeOf } from "../trip-command.js";

function factsOf({ sheet, range, walls, start, ends, reading }: DrawnMaze): object {
  return { sheet, range, walls, start, end: ends[0] ?? null, reading };
}

export function register(program: Command): void {
  const command = addMazeOptions(program.command("convert").description("redraw a maze in another format or style"));
  const style = { ...CARVING_OPTIONS.style, usual: undefined, help: "how walls are drawn (default: as they are)" };
  addOptions(command, { style, ...ROUNDED_OPTION }).action(
    async (file: string, flags: MazeFlags & OutputFlags & { style?: WallStyle }) => {
      checkMazeOutput(flags);
      const book = await openInput(file, flags);
      const isRedrawn = [flags.style, flags.start, flags.end].some(isGiven);
      if (/\.xlsx$/i.test(flags.output ?? "") && !isRedrawn && !isWorkbook(book) && (await holdsCodes(book))) {
        const levels = await levelsIn(book, { ...flags, all: true, tiles: true });
        return presentLevels(levels, book, flags, factsOf(levels.mazes[0]));
      }
      const found = await findMaze(book, flags);
      const drawn = restyle(found, flags.style ?? found.walls);
      const warnings = warningsOf([...drawn.notes, ...(await presentMaze({ drawn, asRead: found }, flags)).notes]);
      const { range, walls, reading } = drawn;
      report(flags, {
        json: { ...factsOf(drawn), warnings },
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
      "convert tile-codes.csv -o level.xlsx",
      "convert painted.xlsx -o ones-and-zeros.csv",
      "convert blocks.xlsx --style borders -o borders.xlsx",
    ],
  );
}
