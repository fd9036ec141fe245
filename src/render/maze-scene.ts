import { HEAD_COLOR, toneColors, UNCARVED_COLOR, WALL_COLOR } from "../annotate/colors.js";
import { BLACK, type Rgb, WHITE } from "../basics/colors.js";
import type { DrawnMaze } from "../map/drawn-maze.js";
import { END_COLOR, START_COLOR } from "../map/end-marks.js";
import type { Plan } from "../map/plan.js";
import { decorationAt } from "../map/rules/decoration.js";
import { outerSides } from "../maze/end-placing.js";
import { NO_CELL } from "../maze/grid.js";
import { FittedGrid } from "../maze/grids/fitted.js";
import { BLOCK, FLOOR } from "../maze/maze.js";
import { disc, polyline, rectangle } from "../maze/paths.js";
import { type Frame, NO_HEADING, stillFrame } from "../maze/playback.js";
import { hasSide } from "../maze/sides.js";
import type { Story } from "../maze/story.js";
import { PLAIN, TRAIL } from "../maze/trace.js";
import { type Area, areaAt } from "../sheet/address.js";
import { corridorItems, passageMiddle } from "./corridors.js";
import { backdropItems, outlineItem } from "./fitted-items.js";
import { jumpItems, numberItems, terrainItems } from "./map-items.js";
import { cellsIn, doorArrow, facing, fillPaths, walkedPath, wallPath } from "./maze-paths.js";
import { labelItems, outlineItems, wallsOfPlan } from "./plan-items.js";
import type { Item, Scene } from "./scene.js";

export interface MazeLook {
  /** A moment of a run. Without it, the maze is drawn at rest. */
  readonly frame?: Frame;
  /** Cells to draw a line through. */
  readonly route?: Int32Array | null;
  /** What the route does beside walking. A frame shows as much of it as has happened. */
  readonly story?: Story;
  /** With this, the map has its own colours and labels. */
  readonly plan?: Plan;
  /** Pixels to a cell, by which labels too small to read are left out. */
  readonly scale?: number;
  readonly trail?: Rgb | null;
  /** A colour for floor that has no trail on it. */
  readonly heat?: (cell: number) => Rgb | undefined;
  /** In cells. */
  readonly lineWidth?: number;
  /** Black and grey alone, for paper. */
  readonly isForPrint?: boolean;
  /** With that, a fitted maze's picture keeps its colours all the same. */
  readonly isColored?: boolean;
  /** Passages with round bends, in place of walls. A weave is always drawn so. */
  readonly isRounded?: boolean;
  /** Blocks in grey, to spare ink. */
  readonly isPale?: boolean;
  /** Each end fills its cell, where that has too few pixels to show a dot. */
  readonly hasSolidEnds?: boolean;
  /** Leaves the frame shut at the ends, as it is in a sheet. */
  readonly isShut?: boolean;
  /** The walker's hand on the wall: 1 for the right, and -1 for the left. */
  readonly hand?: number;
  /** The rows and columns to draw, when not all are in view. */
  readonly part?: Area;
}

/** Of a wall, as a share of a cell. */
export const LINE_WIDTH = 0.125;
const ROUTE_COLOR = 0x1a73e8;
export const PALE_COLOR = 0xc4c4c4;
const ANSWER_WALL_COLOR = 0x999999;

/** A maze at one unit to a cell. Arrows at its doors reach nearly one unit beyond it. */
export function mazeScene(drawn: DrawnMaze, look: MazeLook = {}): Scene {
  const { maze, start, goals, letters } = drawn.placed;
  const { grid } = maze;
  const { frame = stillFrame(maze), part = areaAt({ row: 0, column: 0 }, grid.rows, grid.columns), isForPrint } = look;
  const isBlocks = drawn.walls === "blocks";
  // In a printed answer the walls step back, so that the route reads at a glance.
  const ink = !isForPrint ? WALL_COLOR : look.route ? ANSWER_WALL_COLOR : BLACK;
  const tones = toneColors(look.trail);
  const colorOf = cellColors(drawn, { ...look, frame }, ink);
  const ends = [
    ...goals.map((cell) => ({ cell, isStart: false })),
    ...(start === NO_CELL ? [] : [{ cell: start, isStart: true }]),
  ];
  const doors = look.isShut ? new Map<number, number>() : doorsOf(drawn);
  // Arrows and letters are drawn on the route, and show only on a pale one.
  const routeColor = isForPrint
    ? BLACK
    : (look.trail ?? (drawn.placed.rules?.options.arrows || letters ? tones[TRAIL] : ROUTE_COLOR));

  const lineWidth = look.lineWidth ?? LINE_WIDTH;
  const fitted = grid instanceof FittedGrid ? grid : undefined;
  const pen = { ink, lineWidth, isForPrint: isForPrint && !look.isColored };
  const plainItems = (): Item[] => [
    ...Array.from(fillPaths(grid, part, colorOf), ([fill, path]) => ({ path, fill })),
    ...(look.plan ? outlineItems(look.plan, part) : []),
    ...(look.route
      ? [{ path: walkedPath(grid, look.route, look.story?.jumps), stroke: routeColor, width: isForPrint ? 0.38 : 0.32 }]
      : []),
    ...(isBlocks && !look.plan
      ? []
      : [
          {
            path: wallPath(look.plan ? wallsOfPlan(frame, drawn.placed) : frame, part, doors),
            stroke: ink,
            width: lineWidth,
            isSharp: grid.shape === "square",
          },
        ]),
    ...(fitted ? [outlineItem(fitted, doors, pen)] : []),
  ];
  const isRounded = look.isRounded || grid.shape === "weave";
  const items = isRounded
    ? corridorItems(maze, {
        ink,
        lineWidth: isForPrint ? lineWidth : 0.7 * lineWidth,
        doors,
        route: look.route,
        routeColor,
      })
    : plainItems();
  if (fitted) items.unshift(...backdropItems(fitted, doors, pen));
  // A passage's round walls leave no cell to fill, so a run shows as beads.
  if (isRounded && look.frame)
    for (const cell of cellsIn(grid, part))
      if (frame.toneAt(cell) !== PLAIN) items.push({ path: disc(passageMiddle(maze, cell), 0.2), fill: colorOf(cell) });
  const size = (grid.shape === "triangle" ? 0.36 : 0.56) * (isRounded ? 0.75 : 1);
  for (const [cell, text] of letters?.entries() ?? []) {
    const [x, y] = isRounded ? passageMiddle(maze, cell) : grid.centre(cell);
    // An answer in print is too small for letters.
    if (text && !(isForPrint && look.route))
      items.push({ text, at: [x, y + 0.36 * size], size, color: ink, align: "center" });
  }
  if (look.story) items.push(...jumpItems(grid, look.story, frame.steps));
  items.push(
    ...terrainItems(drawn.placed, part),
    ...(look.plan ? labelItems(drawn.placed, look.plan, part, look.scale) : []),
  );
  for (const { cell, isStart } of ends) {
    const color = isForPrint ? BLACK : isStart ? START_COLOR : END_COLOR;
    const door = doors.get(cell);
    if (look.hasSolidEnds) items.push({ path: rectangle(grid.columnOf(cell), grid.rowOf(cell), 1, 1), fill: color });
    if (door !== undefined) items.push({ path: doorArrow(grid, cell, door, isStart), fill: color });
    if (door !== undefined && isForPrint) continue;
    // On paper the start is a dot and the end a ring.
    const isRing = isForPrint && !isStart;
    items.push({
      path: disc(grid.centre(cell), isRing ? 0.24 : 0.29),
      ...(isRing ? { fill: WHITE, stroke: color, width: look.lineWidth ?? LINE_WIDTH } : { fill: color }),
    });
  }
  const story = look.story ? numberItems(grid, look.story, frame.steps) : [];
  return { width: grid.width, height: grid.height, items: [...items, ...story, ...headOf(frame, look.hand)] };
}

/** The fill of each cell. Nothing for bare floor, and for what is outside. */
export function cellColors(
  { placed, walls }: DrawnMaze,
  look: MazeLook,
  ink = WALL_COLOR,
): (cell: number) => Rgb | undefined {
  const { frame = stillFrame(placed.maze), plan, heat } = look;
  const tones = toneColors(look.trail);
  return (cell) => {
    if (frame.kindAt(cell) === BLOCK)
      return look.isPale
        ? PALE_COLOR
        : (plan?.fillAt(cell) ?? (walls === "blocks" || placed.maze.kinds[cell] === BLOCK ? ink : UNCARVED_COLOR));
    if (frame.kindAt(cell) !== FLOOR) return undefined;
    if (frame.toneAt(cell) !== PLAIN) return tones[frame.toneAt(cell)];
    return heat?.(cell) ?? decorationAt(placed, cell)?.fill ?? plan?.fillAt(cell);
  };
}

/** The side that is left open in each end's cell, if it has one on the outside. */
export function doorsOf(drawn: DrawnMaze): Map<number, number> {
  const { start, goals } = drawn.placed;
  const ends = [
    ...goals.flatMap((goal) => doorOf(drawn, goal, false)),
    ...(start === NO_CELL ? [] : doorOf(drawn, start, true)),
  ];
  return new Map(drawn.walls === "blocks" ? [] : ends);
}

/** The outer side of an end's cell that faces most plainly up for a start, or down for an end. */
function doorOf({ placed: { maze } }: DrawnMaze, cell: number, isStart: boolean): [cell: number, side: number][] {
  const { grid } = maze;
  const sides = [...Array(grid.sideCount(cell)).keys()].filter((side) => hasSide(outerSides(maze, cell), side));
  const rise = (side: number): number => facing(grid, cell, side).at(1, 0)[1] * (isStart ? 1 : -1);
  return sides.length > 0 ? [[cell, sides.reduce((best, side) => (rise(side) < rise(best) ? side : best))]] : [];
}

function headOf({ grid, head, heading }: Frame, hand = 0): Item[] {
  if (head === NO_CELL) return [];
  const body = { path: disc(grid.centre(head), 0.36), fill: HEAD_COLOR };
  if (heading === NO_HEADING) return [body];
  const { at } = facing(grid, head, heading);
  const nose = { path: `${polyline(at(0.25, 0), at(-0.16, 0.19), at(-0.06, 0), at(-0.16, -0.19))}Z`, fill: WHITE };
  const arm = {
    path: polyline(at(0, 0), at(0.12, 0.5 * hand)) + disc(at(0.12, 0.5 * hand), 0.06),
    stroke: 0xff8f00,
    width: 0.14,
  };
  return hand === 0 ? [body, nose] : [arm, body, nose];
}
