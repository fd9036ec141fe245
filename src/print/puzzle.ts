import type { Rgb } from "../basics/colors.js";
import { MazesheetError } from "../basics/errors.js";
import { withLazy } from "../basics/fields.js";
import { GRADES, type Grade } from "../basics/grades.js";
import { counted } from "../basics/words.js";
import { wordsIn } from "../jobs/generate/message.js";
import { solve } from "../jobs/routes/solve.js";
import type { DrawnBoard } from "../map/drawn-board.js";
import type { DrawnMaze } from "../map/drawn-maze.js";
import type { Grid } from "../maze/grid.js";
import type { Mask } from "../maze/mask.js";
import { difficultyOf } from "../maze/measures.js";
import type { KindId } from "../puzzles/board.js";
import { kindOf } from "../puzzles/index.js";
import { boardScene } from "../render/board-scene.js";
import { ART_SHARE, withErrand } from "../render/errand.js";
import { mazeScene } from "../render/maze-scene.js";
import { padded, type Scene } from "../render/scene.js";
import type { Quest } from "../render/theme.js";
import { boardIdentity, mazeIdentity } from "./identity.js";
import type { Box } from "./paper.js";
import type { LookOptions } from "./spec.js";

/** A maze or a board that the solver has checked, ready for a page. */
export interface Puzzle {
  readonly kind: "maze" | KindId;
  /** What must be said on its own page, beyond the rules of its kind. */
  readonly remark?: string;
  /** What to do, on a page with no other rules. */
  readonly task: string;
  /** In cells, with room for what sticks out. */
  readonly width: number;
  readonly height: number;
  readonly grade: Grade;
  /** Orders the puzzles of one grade. */
  readonly effort: number;
  /** Of a maze's route. */
  readonly steps?: number;
  readonly identity: string;
  /** The words that its route spells, each as its letters. */
  readonly message?: readonly (readonly string[])[];
  /** Its shape, where it is a maze. */
  readonly sort?: string;
  /** `lineWidth` is in cells. */
  scene(lineWidth: number, isSolved: boolean): Scene;
  /** For a cover. `floor` fills a maze that is no picture. */
  inColour(floor: Rgb): Scene;
  /** The picture that it fills. */
  readonly shape?: Mask;
  /** The same, with any pictures at its ends. Its answer has none. */
  readonly dressed?: Pick<Puzzle, "kind" | "width" | "height" | "scene">;
}

/** The narrowest corridor that a pencil can follow, and the smallest cell that takes a mark, in points. */
export const LEAST_CELL = { maze: 9, board: 12 };
/** In cells, round a maze, for the arrows at its ends. */
const ARROW_ROOM = 0.95;
/** In cells, round a board. */
const FRAME_ROOM = 0.3;

export function byHardness(first: Puzzle, second: Puzzle): number {
  return GRADES.indexOf(first.grade) - GRADES.indexOf(second.grade) || first.effort - second.effort;
}

export function mazeExtent({ width, height }: Pick<Grid, "width" | "height">): { width: number; height: number } {
  return { width: width + 2 * ARROW_ROOM, height: height + 2 * ARROW_ROOM };
}

export function boardExtent(size: number): { width: number; height: number } {
  return { width: size + 2 * FRAME_ROOM, height: size + 2 * FRAME_ROOM };
}

/** Points to a cell when a puzzle fills a box. */
export function cellSizeIn(box: Box, { width, height }: Pick<Puzzle, "width" | "height">): number {
  return Math.min(box.width / width, box.height / height);
}

export function mazePuzzle(
  drawn: DrawnMaze,
  { rounded, lightInk }: LookOptions = {},
  { errand, message }: { errand?: Quest; message?: string } = {},
): Puzzle {
  const { maze } = drawn.placed;
  const route = solve(drawn).course.cells;
  if (!route)
    throw new MazesheetError("bad-option", "The maze has no way through, so it cannot go in a book. Open one.");
  const extent = mazeExtent(maze.grid);
  const scene: Puzzle["scene"] = (lineWidth, isSolved) =>
    padded(
      mazeScene(drawn, {
        route: isSolved ? route : undefined,
        lineWidth,
        isForPrint: true,
        isRounded: rounded,
        isPale: lightInk,
      }),
      ARROW_ROOM,
    );
  const remarks = [
    errand?.task,
    maze.grid.shape === "weave" && "Paths go over and under.",
    message && "The letters on the way spell a message.",
  ];
  const puzzle = {
    kind: "maze",
    sort: maze.grid.shape,
    task: [errand ? "" : "Find the way from the start to the end, without crossing a wall.", ...remarks]
      .filter(Boolean)
      .join(" "),
    remark: remarks.filter(Boolean).join(" ") || undefined,
    message: message === undefined ? undefined : wordsIn(message),
    ...extent,
    ...difficultyOf(maze, drawn.placed),
    steps: route.length - 1,
    scene,
    inColour: (floor: Rgb) => {
      const look = errand?.shape?.figure && maze.grid.shape === "fitted" ? {} : { heat: () => floor };
      return padded(
        mazeScene(drawn, { ...look, lineWidth: 0.1, isForPrint: true, isColored: true, isRounded: rounded }),
        ARROW_ROOM,
      );
    },
    shape: errand?.shape,
    dressed: errand && {
      kind: "maze" as const,
      width: extent.width,
      height: extent.height + 2 * ART_SHARE * Math.max(extent.width, extent.height),
      scene: (lineWidth: number) => withErrand(scene(lineWidth, false), drawn, errand, "ink", 0.6 * lineWidth),
    },
  } as const;
  // It is worked out only when asked for, since most mazes that are tried for evenness are thrown away.
  return withLazy(puzzle, { identity: () => mazeIdentity(maze) });
}

export function boardPuzzle(drawn: DrawnBoard, { lightInk }: LookOptions = {}): Puzzle {
  // Marks that the user has made are their own solving, and are not printed.
  const board = { ...drawn.board, given: [], crossed: [] };
  const kind = kindOf(board);
  const solution = kind.answer(board, { row: 0, column: 0 });
  if (solution.status !== "solved") {
    throw new MazesheetError(
      "bad-board",
      `The board has ${solution.status === "ambiguous" ? "several answers" : "no answer"}, and one in a book must have exactly one.`,
    );
  }
  return {
    kind: kind.id,
    task: kind.rules(board.quota),
    remark: kind.statesQuota ? `${counted(board.quota, kind.mark.noun)} in each row, column and region` : undefined,
    ...boardExtent(board.size),
    ...kind.rate(board),
    identity: boardIdentity(board),
    inColour: () => padded(boardScene(board, { marks: [], lineWidth: 1 / 24 }), FRAME_ROOM),
    scene: (lineWidth, isSolved) =>
      padded(
        boardScene(board, { marks: isSolved ? solution.marks : [], lineWidth, isForPrint: true, isPale: lightInk }),
        FRAME_ROOM,
      ),
  };
}
