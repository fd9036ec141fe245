import { carve } from "../../annotate/carve-into.js";
import { cellColors, filmOf } from "../../annotate/film.js";
import { CELL_PIXELS, wallBorders } from "../../annotate/maze.js";
import { BLACK, type Rgb, WHITE } from "../../basics/colors.js";
import { MazesheetError } from "../../basics/errors.js";
import type { GeneratedMaze } from "../../jobs/generate/generate.js";
import { type Recording, Run } from "../../jobs/routes/run.js";
import { areaOf, spotAt } from "../../map/drawn-maze.js";
import { bookOf } from "../../map/grid-sheet.js";
import { hasSide } from "../../maze/sides.js";
import { type Area, cellCount, heightOf, rangeOf, widthOf } from "../../sheet/address.js";
import { Sheet } from "../../sheet/sheet.js";
import { checkLiveSize, type LiveSheet } from "../excel/live-sheet.js";
import { play, type Show } from "../playing.js";
import { type Action, claim } from "./action.js";

const EVERY_SIDE = 0b1111;

export const carveMaze: Action = async (job) => {
  const { live, remote } = job;
  const { algorithm, style, seed } = job.choices;
  const options = { range: rangeOf(areaToFill(live)), algorithm, style, seed: seed || undefined, record: true };
  // The sheet need not be read, since the edits do not depend on it. `claim` asks before drawing over anything.
  const { maze, edits } = await carve(bookOf(new Sheet(live.name)), options);
  await claim(job, areaOf(maze.placed));
  const show = carvingShow(maze);
  await live.apply(edits.filter(({ op }) => op !== "cells"));
  await live.write(show.writesFor(0));
  // Stopping skips to the end, since half a maze is no use to anyone.
  await play(live, show, remote);
  await live.apply(edits.filter(({ op }) => op === "cells"));
  return [maze.reading, ...maze.notes.map(({ text }) => text)];
};

export const prepareRange: Action = async (job) => {
  const area = areaToFill(job.live);
  const sheet = job.live.name;
  await claim(job, area);
  const black = { value: null, format: { fill: BLACK } };
  await job.live.apply([
    { op: "clear-trail", sheet, area },
    { op: "size", sheet, area, width: CELL_PIXELS, height: CELL_PIXELS },
    { op: "cells", sheet, area, changeAt: () => black },
  ]);
  return [
    `${heightOf(area)} x ${widthOf(area)} cells are ready.`,
    "Paint corridors white, type End at the exit, click where to start, and press Walk.",
  ];
};

function areaToFill({ chosenArea, selection }: LiveSheet): Area {
  if (chosenArea) return checkLiveSize(chosenArea);
  const problem = cellCount(selection) === 1 ? "one cell is" : "whole rows or columns are";
  throw new MazesheetError("bad-cell", `Select the cells to fill, such as B2:V16. At the moment ${problem} selected.`);
}

/** The first frame writes every cell whole, and the others only what has changed. */
function carvingShow(maze: GeneratedMaze): Show {
  const film = filmOf(new Run(maze.recording as Recording), Number.POSITIVE_INFINITY);
  const colorOf = cellColors(maze);
  const cells = [...maze.placed.maze.kinds.keys()];
  const shown: { fill: Rgb; open: number }[] = [];
  return {
    lastFrame: film.lastFrame,
    stopLabel: "Skip to the end",
    writesFor(index) {
      const frame = film.frameAt(index);
      return cells.flatMap((cell) => {
        const before = shown.at(cell);
        const fill = colorOf(frame, cell) ?? WHITE;
        const open = maze.walls === "borders" ? frame.openAt(cell) : EVERY_SIDE;
        if (before?.fill === fill && before.open === open) return [];
        shown[cell] = { fill, open };
        const changed = before ? before.open ^ open : EVERY_SIDE;
        const borders = wallBorders(open).map((pen, side) => (hasSide(changed, side) ? pen : undefined));
        return { ...spotAt(maze.placed, cell), value: before ? undefined : null, format: { fill, borders } };
      });
    },
  };
}
