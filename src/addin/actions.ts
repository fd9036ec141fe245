import { BLACK, WHITE } from "../colors.js";
import { MazesheetError } from "../errors.js";
import type { GeneratorName } from "../maze/generators/index.js";
import { hasSide } from "../maze/sides.js";
import type { WalkRule } from "../maze/walkers/index.js";
import type { BoardDifficulty } from "../puzzle-x/generator.js";
import { type Area, areaAt, cellCount, heightOf, rangeOf, topLeft, widthOf } from "../sheet/address.js";
import type { Book } from "../sheet/book.js";
import { BOARD_PIXELS, boardEdit, markBoard } from "../sheet/draw/board.js";
import { HEAD_COLOR, toneColors } from "../sheet/draw/colors.js";
import { cellColors, filmOf } from "../sheet/draw/film.js";
import { CELL_PIXELS, checkFitsSheet, WALL_PEN } from "../sheet/draw/maze.js";
import { paintTrail, trailColor } from "../sheet/draw/trail.js";
import { type DrawnMaze, spotAt, type WallStyle } from "../sheet/drawn-maze.js";
import { carveInto } from "../sheet/jobs/carve-into.js";
import { generateBoards } from "../sheet/jobs/generate-boards.js";
import type { Run } from "../sheet/jobs/run.js";
import { solve } from "../sheet/jobs/solve.js";
import { describeAnswer, solveBoard } from "../sheet/jobs/solve-board.js";
import { describeTrip, type Trip } from "../sheet/jobs/trip.js";
import { walk } from "../sheet/jobs/walk.js";
import { findBoard } from "../sheet/recognise/find-board.js";
import { findMaze } from "../sheet/recognise/find-maze.js";
import { isPaper } from "../sheet/recognise/looks.js";
import { NO_BORDERS } from "../sheet/style.js";
import { counted } from "../words.js";
import type { LiveSheet } from "./excel/live-sheet.js";
import { type CellWrite, writesIn } from "./excel/write-cells.js";
import { play, type Remote } from "./playing.js";

export interface Choices {
  readonly rule: WalkRule;
  /** A ColorIndex. */
  readonly color: number;
  readonly algorithm: GeneratorName;
  readonly style: WallStyle;
  readonly seed: string;
  readonly size: number;
  readonly difficulty: BoardDifficulty;
}

/** Does one job on the live sheet, and gives the sentences that say how it went. */
export type Action = (live: LiveSheet, choices: Choices, remote: Remote) => Promise<readonly string[]>;

const UNTOUCHED = ["Nothing was changed."];

function read(live: LiveSheet, remote: Remote, wanted?: Area): Promise<Book> {
  return live.read((share) => remote.say(`Reading the sheet… ${Math.round(100 * share)}%`), wanted);
}

function selected(live: LiveSheet): Area {
  if (live.chosenArea) return live.chosenArea;
  const problem = cellCount(live.selection) === 1 ? "one cell is" : "whole rows or columns are";
  throw new MazesheetError("bad-cell", `Select the cells to fill, such as B2:V16. At the moment ${problem} selected.`);
}

/** Asks before drawing over values or colours. */
async function mayDrawOver(book: Book, area: Area, remote: Remote): Promise<boolean> {
  const sheet = await book.readSheet(book.sheetNames[0]);
  const holdsSomething = (row: number, column: number): boolean => {
    const { fill, borders } = sheet.styles[sheet.styleIdAt(row, column)];
    return sheet.valueAt(row, column) !== null || !isPaper(fill) || borders.some(Boolean);
  };
  const taken = writesIn(area, (row, column) => (holdsSomething(row, column) ? {} : undefined)).length;
  return (
    taken === 0 || remote.ask(`${rangeOf(area)} has ${counted(taken, "cell")} with something in it. Draw over that?`)
  );
}

/** The first of these ways to choose a maze that works: the options may name an active cell that is no use. */
async function mazeFor(live: LiveSheet, remote: Remote, starts: readonly (string | undefined)[]): Promise<DrawnMaze> {
  const book = await read(live, remote);
  const range = live.chosenArea && rangeOf(live.chosenArea);
  const first = await findMaze(book, { range, start: starts[0] }).catch((error: unknown) => error);
  if (!(first instanceof Error) && (first as DrawnMaze).start) return first as DrawnMaze;
  const second = await findMaze(book, { range, start: starts[1] }).catch((error: unknown) =>
    Promise.reject(first instanceof Error ? first : error),
  );
  return second.start || !(first instanceof Error) ? second : Promise.reject(first);
}

/** Plays a trip in the cells' own fills, and leaves the trail that the command would. */
async function showTrip(
  live: LiveSheet,
  drawn: DrawnMaze,
  trip: Trip,
  { color }: Choices,
  remote: Remote,
): Promise<string[]> {
  const { placed } = drawn;
  const trail = trailColor(drawn, color);
  const film = filmOf(trip.course.run as Run, Number.POSITIVE_INFINITY);
  const [colorOf, edits] = [cellColors(drawn, trail), paintTrail(drawn, trip, color)];
  const last = film.frameAt(film.lastFrame);
  const touched = [...placed.maze.kinds.keys()].filter(
    (cell) => last.toneAt(cell) !== 0 || trip.course.reachable?.includes(cell),
  );
  await live.clearTrail();
  await live.remember(
    touched.map((cell) => spotAt(placed, cell)),
    [HEAD_COLOR, ...toneColors(trail).slice(1)],
  );
  const shown = new Map<number, number | undefined>();
  const writesFor = (index: number, isResting = false): CellWrite[] => {
    const frame = film.frameAt(index);
    const still = isResting ? Object.create(frame, { head: { value: -1 } }) : frame;
    return touched.flatMap((cell) => {
      const isEnd = cell === placed.start || placed.goals.includes(cell);
      const isBare =
        cell !== still.head &&
        (isEnd || frame.toneAt(cell) === 0 || (index === film.lastFrame && frame.toneAt(cell) !== 1));
      const fill = isBare ? undefined : colorOf(still, cell);
      if (fill === shown.get(cell)) return [];
      shown.set(cell, fill);
      return fill === undefined ? live.restored(spotAt(placed, cell)) : { ...spotAt(placed, cell), format: { fill } };
    });
  };
  if (!(await play(live, { lastFrame: film.lastFrame, writesFor }, remote)))
    return ["Stopped. Clear takes the paint off."];
  await live.apply(edits.filter(({ op }) => op !== "clear-trail"));
  return [describeTrip(drawn, trip), drawn.reading, ...drawn.warnings];
}

export const ACTIONS = {
  async walk(live, choices, remote) {
    const drawn = await mazeFor(live, remote, ["active", undefined]);
    return showTrip(live, drawn, walk(drawn, { rule: choices.rule, record: true }), choices, remote);
  },

  async solve(live, choices, remote) {
    const drawn = await mazeFor(live, remote, [undefined, "active"]);
    return showTrip(live, drawn, solve(drawn, { record: true }), choices, remote);
  },

  async clear(live, _choices, remote) {
    await read(live, remote);
    const count = await live.clearTrail();
    return [
      count > 0 ? `Gave ${counted(count, "cell")} back their own fill.` : "The add-in has no trail on this sheet.",
    ];
  },

  async carve(live, { algorithm, style, seed }, remote) {
    const range = selected(live);
    const book = await read(live, remote, range);
    const { maze, edits } = await carveInto(book, {
      range: rangeOf(range),
      algorithm,
      style,
      seed: seed || undefined,
      force: true,
      record: true,
    });
    const { grid } = maze.placed.maze;
    if (!(await mayDrawOver(book, areaAt(topLeft(range), grid.rows, grid.columns), remote))) return UNTOUCHED;
    const [film, colorOf] = [filmOf(maze.run as Run, Number.POSITIVE_INFINITY), cellColors(maze)];
    const shown: number[] = [];
    const writesFor = (index: number): CellWrite[] => {
      const frame = film.frameAt(index);
      return [...maze.placed.maze.kinds.keys()].flatMap((cell) => {
        const [fill = WHITE, open] = [colorOf(frame, cell), style === "borders" ? frame.openAt(cell) : 15];
        const [before, isFirst] = [shown[cell], shown[cell] === undefined];
        shown[cell] = fill * 16 + open;
        const borders = NO_BORDERS.map((_, side) =>
          isFirst || hasSide(before ^ open, side) ? (hasSide(open, side) ? null : WALL_PEN) : undefined,
        );
        return shown[cell] === before
          ? []
          : { ...spotAt(maze.placed, cell), value: isFirst ? null : undefined, format: { fill, borders } };
      });
    };
    await live.apply(edits.filter(({ op }) => op !== "cells"));
    await live.write(writesFor(0));
    // Stopping skips to the end, since half a maze is no use to anyone.
    await play(live, { lastFrame: film.lastFrame, writesFor }, remote);
    await live.apply(edits.filter(({ op }) => op === "cells"));
    return [maze.reading, ...maze.warnings];
  },

  async prepare(live, _choices, remote) {
    const [area, sheet] = [selected(live), live.name];
    if (!(await mayDrawOver(await read(live, remote, area), area, remote))) return UNTOUCHED;
    const black = { value: null, format: { fill: BLACK } };
    await live.apply([
      { op: "clear-trail", sheet },
      { op: "size", sheet, area, width: CELL_PIXELS, height: CELL_PIXELS },
      { op: "cells", sheet, area, changeAt: () => black },
    ]);
    return [
      `${heightOf(area)} x ${widthOf(area)} cells are ready. Paint corridors white, type End at the exit, click where to start, and press Walk.`,
    ];
  },

  async solveBoard(live, _choices, remote) {
    const drawn = await findBoard(await read(live, remote), { range: live.chosenArea && rangeOf(live.chosenArea) });
    const answer = solveBoard(drawn);
    await live.apply(markBoard(drawn, answer));
    return [describeAnswer(answer), ...drawn.warnings];
  },

  async deal(live, { size, difficulty, seed }, remote) {
    const [area, sheet] = [areaAt(topLeft(live.chosenArea ?? areaAt(live.activeCell)), size, size), live.name];
    checkFitsSheet(area);
    if (!(await mayDrawOver(await read(live, remote, area), area, remote))) return UNTOUCHED;
    const dealt = generateBoards({ size, difficulty, seed: seed || undefined });
    await live.apply([
      { op: "size", sheet, area, width: BOARD_PIXELS, height: BOARD_PIXELS },
      boardEdit(sheet, topLeft(area), dealt.boards[0].board),
    ]);
    return [`Dealt a ${difficulty} board at ${rangeOf(area)}, from seed ${dealt.seed}.`];
  },
} satisfies Record<string, Action>;
