// The replay workbooks that two suites look at.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect } from "vitest";
import { mazesheet, scratchFolder } from "../support/command.js";
import { drawingEdit, workbookBytes } from "../support/drawing.js";
import { partsOf } from "../support/validate.js";

/** The right hand leads into the dead end at the top, and back. */
export const MAZE = ["#######", "#S  #E#", "## ## #", "##    #", "#######"];
const BOARD = "..##\n#.##\n....\n#..#\n";
export const CARVINGS = {
  borders: { style: "borders", algorithm: "backtracker" },
  blocks: { style: "blocks", algorithm: "prim" },
  division: { style: "borders", algorithm: "division" },
};

/** `made` has each replay by its name, once the file's tests begin. */
export function useReplays() {
  const cwd = scratchFolder();
  const bytesOf = (name) => readFileSync(join(cwd, name));
  const made = {};

  async function replayOf(command, name) {
    const { json } = await mazesheet(`${command} --animate -o ${name} --json`, { cwd });
    expect(json.replay).toBeDefined();
    const bytes = bytesOf(name);
    return { ...json.replay, warnings: json.warnings, bytes, parts: await partsOf(bytes) };
  }

  beforeAll(async () => {
    writeFileSync(
      join(cwd, "maze.xlsx"),
      await workbookBytes(drawingEdit(MAZE), drawingEdit(["S"], { sheet: "Notes" })),
    );
    writeFileSync(join(cwd, "board.txt"), BOARD);
    const commands = { walk: "walk maze.xlsx", solve: "solve maze.xlsx --algorithm bfs", x: "x solve board.txt" };
    for (const [name, { style, algorithm }] of Object.entries(CARVINGS))
      commands[name] = `generate --size 4x5 --seed film --style ${style} --algorithm ${algorithm}`;
    for (const [name, command] of Object.entries(commands)) made[name] = await replayOf(command, `${name}.xlsx`);
  });

  return { cwd, bytesOf, made, replayOf };
}
