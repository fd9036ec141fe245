import type { Workbook } from "../formats/xlsx/workbook.js";
import type { Recording } from "../jobs/routes/run.js";
import type { Trip } from "../jobs/routes/trip.js";
import type { Hand } from "../jobs/routes/walk.js";
import type { DrawnMaze } from "../map/drawn-maze.js";
import type { Quest } from "../render/theme.js";
import type { Edits } from "../sheet/edits.js";
import type { MazeColors } from "./terminal/maze-picture.js";

/** What a command has to show for its work. */
export interface MazeResult extends MazeColors {
  readonly drawn: DrawnMaze;
  /** Before it was redrawn. */
  readonly asRead?: DrawnMaze;
  readonly trip?: Trip;
  readonly recording?: Recording;
  /** The workbook that holds the maze already, or that `edits` draw it in. */
  readonly book?: Workbook;
  readonly edits?: Edits;
  readonly color?: string;
  /** That of a walker, for a live sheet. */
  readonly hand?: Hand;
  readonly errand?: Quest;
}
