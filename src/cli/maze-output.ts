import { MazesheetError } from "../errors.js";
import { mazeCsv, mazeText } from "../formats/text/write-text.js";
import type { Workbook } from "../formats/xlsx/workbook.js";
import { drawMaze } from "../sheet/draw/maze.js";
import { paintTrail } from "../sheet/draw/trail.js";
import { type DrawnMaze, redrawn } from "../sheet/drawn-maze.js";
import type { Edits } from "../sheet/edits.js";
import { asBlocks } from "../sheet/jobs/restyle.js";
import type { Run } from "../sheet/jobs/run.js";
import { finalFrame, type Trip } from "../sheet/jobs/trip.js";
import { grouped } from "../words.js";
import { outputFormat, writeOutput } from "./files.js";
import type { AnimationFlags, OutputFlags } from "./options.js";
import type { MazeColors } from "./terminal/maze-picture.js";
import { progress, stopProgress } from "./terminal/progress.js";
import { saveWorkbook, WORKBOOK_FORMATS } from "./workbook-file.js";

export const MAZE_FORMATS = [".xlsx", ".svg", ".png", ".txt", ".csv", ".tsv", ".maze.json"] as const;

/** What a command has to show for its work. */
export interface MazeResult extends MazeColors {
  readonly drawn: DrawnMaze;
  readonly trip?: Trip;
  readonly run?: Run;
  /** The workbook that holds the maze already, or that `edits` draw it in. */
  readonly book?: Workbook;
  readonly edits?: Edits;
  readonly color?: string;
}

/** Fails early on an output that we could not write in the end. */
export function checkMazeOutput({ output }: OutputFlags): void {
  if (output !== undefined) outputFormat(output, MAZE_FORMATS, WORKBOOK_FORMATS);
}

/** Writes the file that -o names, or else draws in the terminal. Returns any notes for the user. */
export async function presentMaze(result: MazeResult, flags: OutputFlags & AnimationFlags): Promise<string[]> {
  const notes = flags.output === undefined ? [] : await writeMaze(flags.output, result, flags);
  stopProgress();
  if (flags.output === undefined && !flags.json) await drawInTerminal(result, flags);
  return notes;
}

async function writeMaze(
  path: string,
  { drawn, trip, book, edits = [], color, heat }: MazeResult,
  flags: AnimationFlags,
): Promise<string[]> {
  const format = outputFormat(path, MAZE_FORMATS, WORKBOOK_FORMATS);
  if (flags.animate)
    throw new MazesheetError(
      "bad-option",
      `A ${format} file cannot show an animation. Leave out -o to watch it in the terminal.`,
    );
  progress("Writing", 0.55);
  if (format === ".svg" || format === ".png") {
    const [{ mazePicture }, { writePicture }] = await Promise.all([
      import("../picture/pictures.js"),
      import("./picture-file.js"),
    ]);
    await writePicture(path, format, mazePicture(drawn, { trip, color, heat }));
  } else if (format === ".maze.json") {
    await writeOutput(path, (await import("../formats/maze-json.js")).mazeJson(drawn, trip));
  } else if (format === ".txt") {
    await writeOutput(path, mazeText(drawn, finalFrame(drawn, trip)));
  } else if (format === ".csv" || format === ".tsv") {
    const blocks = asBlocks(drawn, trip);
    await writeOutput(
      path,
      mazeCsv(blocks.drawn, finalFrame(blocks.drawn, blocks.trip), format === ".csv" ? "," : "\t"),
    );
    if (blocks.drawn !== drawn)
      return [`A ${format} file has no borders, so each wall takes a cell of its own there, and the addresses differ.`];
  } else {
    const trail = trip ? paintTrail(book ? drawn : redrawn(drawn), trip, color) : [];
    await saveWorkbook(path, book, [...(book ? [] : drawMaze(drawn)), ...trail, ...edits]);
  }
  return [];
}

export async function drawInTerminal(
  { drawn, trip, run, ...colors }: MazeResult,
  flags: AnimationFlags = {},
): Promise<void> {
  const [{ mazePicture }, { printPicture }] = await Promise.all([
    import("./terminal/maze-picture.js"),
    import("./terminal/picture.js"),
  ]);
  if (run && flags.animate) {
    const at = (position: number) => {
      const picture = mazePicture(drawn, run.frameAt(position), colors);
      const { steps, held } = run.playback;
      const counts = [
        steps > 0 ? `Step ${grouped(steps)}` : `Move ${grouped(position)} of ${grouped(run.length)}`,
        ...(held > 0 ? [`${grouped(held)} on the stack`] : []),
      ];
      return { picture, caption: `${counts.join(", ")}.` };
    };
    await (await import("./terminal/animate.js")).animate({ length: run.length, leastSpeed: 20, at }, flags.speed);
  }
  printPicture(mazePicture(drawn, finalFrame(drawn, trip), colors));
}
