import { Run } from "../../jobs/routes/run.js";
import { finalFrame } from "../../jobs/routes/trip.js";
import { cellOfWhole, cellOnFloor, type DrawnMaze, drawnMaze, type Floor } from "../../map/drawn-maze.js";
import type { Decoration } from "../../map/rules/applied.js";
import { decorationAt } from "../../map/rules/decoration.js";
import { NO_CELL } from "../../maze/grid.js";
import { type Frame, stillFrame } from "../../maze/playback.js";
import { stopLabels } from "../../maze/story.js";
import type { MazeResult } from "../maze-result.js";
import type { AnimationFlags } from "../options.js";
import { printable } from "../report.js";
import { type MazeColors, mazePicture } from "./maze-picture.js";
import { printPicture, type TerminalPicture } from "./picture.js";

/** Plays a result if that was asked for, and then draws it. Of a stack, it plays the floor where the work is. */
export async function showMaze(
  { drawn, trip, recording, ...resultColors }: MazeResult,
  flags: AnimationFlags,
): Promise<void> {
  const { placed } = drawn;
  const stops = trip?.course.story && stopLabels(trip.course.story);
  const stopAt = (cell: number): string | undefined =>
    stops
      ?.get(cell)
      ?.replace(/,.*/, "")
      .replace(/^\d{3,}/, "*");
  const decorationOf = (cell: number): Decoration => {
    const { fill, symbol } = decorationAt(placed, cell) ?? {};
    return { fill, symbol: stopAt(cell) ?? symbol };
  };
  const colors = { ...resultColors, decorationOf };
  const pictureOf = (frame: Frame, floor?: Floor): TerminalPicture =>
    floor ? floorPicture(drawn, floor, frame, colors) : mazePicture(drawn, frame, colors);
  if (recording && flags.animate) {
    const run = new Run(recording);
    const at = (position: number): { picture: TerminalPicture; caption: string } => {
      const frame = run.frameAt(position);
      const here = frame.head === NO_CELL ? placed.start : frame.head;
      const floor = placed.floors?.find((each) => cellOnFloor(placed, each, here) !== NO_CELL);
      return { picture: pictureOf(frame, floor), caption: `${run.caption}${floor ? `, on "${floor.sheet}"` : ""}.` };
    };
    await (await import("./animate.js")).animate({ length: run.length, leastSpeed: 20, at }, flags.speed);
  }
  const last = finalFrame(drawn, trip);
  for (const floor of placed.floors ?? [undefined]) {
    if (floor) console.log(printable(floor.sheet));
    printPicture(pictureOf(last, floor));
  }
}

/** One floor, at its own addresses. */
function floorPicture(
  drawn: DrawnMaze,
  floor: Floor,
  frame: Frame,
  { trail, heat, decorationOf }: MazeColors,
): TerminalPicture {
  const { placed } = drawn;
  const onIt = (cell: number): number => (cell === NO_CELL ? cell : cellOnFloor(placed, floor, cell));
  const byOwnCell =
    <Value>(at: (cell: number) => Value) =>
    (cell: number): Value =>
      at(cellOfWhole(placed, floor, cell));
  const { maze } = floor.placed;
  const ends = { start: onIt(placed.start), goals: placed.goals.map(onIt).filter((goal) => goal !== NO_CELL) };
  const part = {
    ...stillFrame(maze),
    head: onIt(frame.head),
    heading: frame.heading,
    toneAt: byOwnCell((cell) => frame.toneAt(cell)),
  };
  return mazePicture(drawnMaze({ ...floor.placed, ...ends }, { ...drawn, notes: [], walls: floor.walls }), part, {
    trail,
    heat: heat && byOwnCell(heat),
    decorationOf: decorationOf && byOwnCell(decorationOf),
  });
}
