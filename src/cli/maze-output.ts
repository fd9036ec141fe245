import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { LiveSheet } from "../annotate/live/live-sheet.js";
import { drawMaze } from "../annotate/maze.js";
import type { Replay } from "../annotate/replay-sheet.js";
import { paintTrail } from "../annotate/trail.js";
import { MazesheetError } from "../basics/errors.js";
import type { Note } from "../basics/notes.js";
import { mazeCsv, mazeText } from "../formats/text/write-text.js";
import { asBlocks } from "../jobs/generate/restyle.js";
import { type Recording, Run } from "../jobs/routes/run.js";
import { finalFrame, type Trip } from "../jobs/routes/trip.js";
import { checkIsOneFloor, type DrawnMaze, redrawn } from "../map/drawn-maze.js";
import { rulesLostIn } from "../map/rules/index.js";
import { outputFormat, writeOutput, writeOutputs } from "./files.js";
import type { LiveFlag } from "./live-option.js";
import type { MazeResult } from "./maze-result.js";
import { type AnimationFlags, checkAnimation, type OutputFlags, refuseUnused } from "./options.js";
import { progress, stopProgress } from "./terminal/progress.js";
import { writeText } from "./text-file.js";
import { isWorkbookName, saveWorkbook, WORKBOOK_FORMATS } from "./workbook-file.js";

export const MAZE_FORMATS = [".xlsx", ".svg", ".png", ".gif", ".txt", ".csv", ".tsv", ".maze.json", ".tmj"] as const;

type MazeOutputFlags = OutputFlags & AnimationFlags & LiveFlag;

/** Fails early on an output that we could not write in the end. */
export function checkMazeOutput(flags: MazeOutputFlags): void {
  if (flags.output !== undefined) checkAnimation(outputFormat(flags.output, MAZE_FORMATS, WORKBOOK_FORMATS), flags);
  if (!isWorkbookName(flags.output)) refuseUnused(flags, ["live"], "adds a sheet to a workbook. Add -o FILE.xlsx.");
  if (flags.rounded && !/\.(svg|png)$/i.test(flags.output ?? ""))
    throw new MazesheetError("bad-option", "--rounded is a way to draw a picture. Add -o FILE.png or FILE.svg.");
}

/** What writing a file adds to a command's report. */
export interface Written {
  readonly notes: readonly Note[];
  readonly replay?: Replay;
  readonly live?: LiveSheet;
}

/** Writes the file that -o names, or else draws in the terminal. */
export async function presentMaze(result: MazeResult, flags: MazeOutputFlags): Promise<Written> {
  const written = flags.output === undefined ? undefined : await writeMaze(flags.output, result, flags);
  stopProgress();
  if (flags.output === undefined && !flags.json) await drawInTerminal(result, flags);
  return written ?? { notes: [] };
}

async function writeMaze(path: string, result: MazeResult, flags: MazeOutputFlags): Promise<Written | undefined> {
  const { drawn, trip, recording, color, heat, trail, asRead = drawn } = result;
  const format = outputFormat(path, MAZE_FORMATS, WORKBOOK_FORMATS);
  progress("Writing", 0.55);
  if (/\.(txt|[ct]sv)$/.test(format)) checkIsOneFloor(drawn, `A ${format} file`);
  if (format === ".svg" || format === ".png") {
    const [{ mazePicture }, { writePicture }] = await Promise.all([
      import("../render/pictures.js"),
      import("./picture-file.js"),
    ]);
    await writePicture(
      path,
      format,
      mazePicture(drawn, { trip, color, heat, rounded: flags.rounded, errand: result.errand }),
    );
  } else if (format === ".gif") {
    if (drawn.grid.shape === "weave")
      throw new MazesheetError("bad-option", "A GIF cannot show a weave maze. Write a .png.");
    if (!recording) throw new MazesheetError("bad-option", "There is no run for a GIF to show. Write a .png.");
    const [{ mazeGif }, { loadCanvases }] = await Promise.all([import("../render/gif.js"), import("./canvas.js")]);
    await writeOutput(
      path,
      await mazeGif(
        drawn,
        new Run(recording),
        { trail, speed: flags.speed, story: trip?.course.story },
        await loadCanvases(),
      ),
    );
  } else if (format === ".maze.json") {
    const { holdsOnlyAMaze, mazeJson } = await import("../formats/maze-json.js");
    await writeOutput(path, mazeJson(drawn, trip), { keepsAllOf: holdsOnlyAMaze });
  } else if (format === ".tmj") {
    const { mazeTiled, TILES_BASE64, TILES_FILE } = await import("../formats/tiled/write-tiled.js");
    const keepsAllOf = (bytes: Uint8Array): boolean => Buffer.from(mazeTiled(asRead)).equals(bytes);
    const map = { path, content: mazeTiled(drawn, trip), keepsAllOf };
    const tiles = { path: join(dirname(path), TILES_FILE), content: Buffer.from(TILES_BASE64, "base64") };
    // The picture of tiles is not written over, since the user may have put their own tiles in it.
    await writeOutputs(existsSync(tiles.path) ? [map] : [map, tiles]);
    return inBlocks(drawn, format);
  } else if (format === ".txt") {
    await writeText(path, mazeText(drawn, finalFrame(drawn, trip)), () => mazeText(asRead, finalFrame(asRead)), " .");
    return { notes: rulesLostIn("A .txt file", drawn) };
  } else if (format === ".csv" || format === ".tsv") {
    const blocks = asBlocks(drawn, trip);
    const csv = (maze: DrawnMaze, shown?: Trip): string =>
      mazeCsv(maze, finalFrame(maze, shown), format === ".csv" ? "," : "\t");
    await writeText(path, csv(blocks.drawn, blocks.trip), () => csv(asBlocks(asRead).drawn), "0");
    return inBlocks(drawn, format);
  } else {
    return writeWorkbook(path, result, flags);
  }
  return undefined;
}

function inBlocks(drawn: DrawnMaze, format: string): Written {
  const text = `A ${format} file has no borders, so each wall takes a cell of its own there, and the addresses differ.`;
  const moved: Note[] = drawn.walls === "blocks" ? [] : [{ code: "addresses-differ", text }];
  return { notes: [...moved, ...rulesLostIn(`A ${format} file`, drawn)] };
}

/** With a replay or a live sheet, the user's own sheets stay as they were. In a new workbook it comes first, so that it opens there. */
async function writeWorkbook(
  path: string,
  { drawn, trip, recording, book, edits = [], color, trail, hand }: MazeResult,
  flags: LiveFlag,
): Promise<Written> {
  const replay = recording && (await replayOf({ drawn, trip, book, trail }, recording));
  const live = flags.live
    ? await (await import("../annotate/live/live-sheet.js")).liveSheet(drawn, { rule: hand, trip, book })
    : undefined;
  const added = replay ?? live;
  const painting = trip && !added ? paintTrail(book ? drawn : redrawn(drawn), trip, color) : [];
  await saveWorkbook(path, book, [...(added?.edits ?? []), ...(book ? [] : drawMaze(drawn)), ...painting, ...edits]);
  return { notes: [...(added?.notes ?? []), ...(book ? [] : rulesLostIn("A new workbook", drawn))], replay, live };
}

export async function drawInTerminal(result: MazeResult, flags: AnimationFlags = {}): Promise<void> {
  if (result.drawn.grid.shape === "weave")
    return console.log("A terminal cannot show passages that cross. Add -o FILE.png to see it.");
  if (result.drawn.grid.shape === "fitted")
    return console.log("A terminal cannot show fitted cells. Add -o FILE.png to see it.");
  await (await import("./terminal/show-maze.js")).showMaze(result, flags);
}

async function replayOf({ drawn, trip, book, trail }: MazeResult, recording: Recording): Promise<Replay> {
  const { tripReplay, mazeReplay } = await import("../annotate/replay.js");
  const title = drawn.reading.replace(/\.$/, "");
  return trip
    ? tripReplay(drawn, trip, { trail, book })
    : mazeReplay(drawn, new Run(recording), { title, trail, book });
}
