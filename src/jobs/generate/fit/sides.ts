// The sides of rooms of pixels: straight between two rooms, and smooth along the outline.
import type { Point } from "../../../maze/grid.js";
import type { FittedCell, FittedSide } from "../../../maze/grids/fitted.js";
import { lengthOf, middleOf } from "../../../maze/paths.js";
import { Sets } from "../../../maze/sets.js";
import type { Area } from "../../../sheet/address.js";
import { type Crack, loopsIn, outlinesOf, smoothed } from "../../../vision/raster/loops.js";
import { apart, pixelAt, valueAt } from "../../../vision/raster/plane.js";
import type { Field } from "./field.js";
import { NO_ROOM, type Rooms } from "./rooms.js";

/** In cells, as are the sizes below. A shorter side between two rooms shrinks to a point, which widens those beside it. */
const LEAST_SIDE = 0.33;
/** A narrower side stays a wall, since a door in it would look shut. */
const LEAST_DOOR = 0.5;
const LEAST_GATE = 0.75;
/** A gate has this much bare paper before it, for an arrow. */
const BEFORE_GATE = 1.6;
/** How far the steps of the pixels are smoothed, and how far apart the points of the outline are. */
const SMOOTHING = 0.4;
const OUTLINE_STEP = 0.14;
/** As a share of the whole picture. Points that are nearer would not show on a page. */
const FINEST_STEP = 1 / 150;
/** A set of sides is a byte. */
const MOST_SIDES = 8;

/** The stretch of a room's outline that has one neighbour. Corners are numbered as the pixel whose top left they are. */
interface Run {
  readonly other: number;
  readonly corners: number[];
  end: number;
}

/** Points are in cells. */
export function cellsOf(field: Field, rooms: Rooms): FittedCell[] {
  const { floor, scale, margin } = field;
  const runs = boxesOf(field, rooms).map((box, room) => runsRound(field, rooms, room, box));
  const outline = new Map<number, Point>();
  for (const loop of outlinesOf(floor))
    for (const [at, point] of smoothed(loop, SMOOTHING * scale).entries()) outline.set(pixelAt(floor, loop[at]), point);
  const placeOf = withShortSidesShrunk(field, runs, outline);
  const inCells = ([x, y]: Point): Point => [hundredths((x - margin) / scale), hundredths((y - margin) / scale)];
  const stride = Math.ceil(Math.max(OUTLINE_STEP * scale, FINEST_STEP * Math.max(floor.width, floor.height)));
  const lineOf = ({ other, corners, end }: Run): Point[] =>
    [...(other === NO_ROOM ? corners.filter((_, at) => at % stride === 0) : corners.slice(0, 1)), end].map(placeOf);
  const lines = runs.map((own) =>
    own.map((run) => ({ other: run.other, line: lineOf(run) })).filter(({ line }) => lengthOf(line) > 0),
  );
  const isDoor = doorsAmong(lines, scale);
  return lines.map((own, room) => {
    const centre: Point = [rooms.centres[room][0] + 0.5, rooms.centres[room][1] + 0.5];
    const sides = own.map(({ other, line }): FittedSide => {
      const points = line.slice(0, -1).map(inCells);
      if (other === NO_ROOM) return { line: points, outer: isGate(field, centre, line) ? "gate" : "wall" };
      return isDoor(room, other) ? { line: points, to: other } : { line: points };
    });
    return { centre: inCells(centre), sides };
  });
}

const hundredths = (length: number): number => Math.round(100 * length) / 100;

/** The pixels that each room spans. */
function boxesOf({ floor: { width, height } }: Field, { centres, owners }: Rooms): Area[] {
  const boxes = centres.map(() => ({ top: height, left: width, bottom: 0, right: 0 }));
  for (let y = 0, pixel = 0; y < height; y++)
    for (let x = 0; x < width; x++, pixel++) {
      if (owners[pixel] === NO_ROOM) continue;
      const box = boxes[owners[pixel]];
      box.top = Math.min(box.top, y);
      box.left = Math.min(box.left, x);
      box.bottom = y;
      box.right = Math.max(box.right, x);
    }
  return boxes;
}

function runsRound({ floor }: Field, { owners }: Rooms, room: number, box: Area): Run[] {
  const { width } = floor;
  // The first loop from the top is the outer one.
  const [loop = []] = loopsIn(box, (across, down) => owners[down * width + across] === room);
  const otherOf = ({ beyond }: Crack): number => owners[pixelAt(floor, beyond)];
  const first = Math.max(
    0,
    loop.findIndex((crack, at) => otherOf(crack) !== otherOf(loop.at(at - 1) as Crack)),
  );
  const runs: Run[] = [];
  for (const crack of [...loop.slice(first), ...loop.slice(0, first)]) {
    const corner = pixelAt(floor, crack.from);
    if (runs.at(-1)?.other !== otherOf(crack)) runs.push({ other: otherOf(crack), corners: [], end: corner });
    runs[runs.length - 1].corners.push(corner);
  }
  for (const [at, run] of runs.entries()) run.end = runs[(at + 1) % runs.length].corners[0];
  return runs;
}

/** Gives the place of each corner, in pixels. One on the outline stays there. */
function withShortSidesShrunk(
  { floor: { width }, scale }: Field,
  runs: readonly (readonly Run[])[],
  outline: ReadonlyMap<number, Point>,
): (corner: number) => Point {
  const moved = new Map<number, Point>();
  const placeOf = (corner: number): Point =>
    moved.get(corner) ?? outline.get(corner) ?? [corner % width, Math.floor(corner / width)];
  for (const { other, corners, end } of runs.flat()) {
    const ends = [corners[0], end];
    const [from, to] = ends.map(placeOf);
    const fixed = ends.filter((corner) => outline.has(corner));
    if (other === NO_ROOM || fixed.length > 1 || ends.some((corner) => moved.has(corner))) continue;
    if (apart(from, to) >= LEAST_SIDE * scale) continue;
    const meeting = fixed.length > 0 ? placeOf(fixed[0]) : middleOf([from, to]);
    for (const corner of ends) moved.set(corner, meeting);
  }
  return placeOf;
}

type Line = { readonly other: number; readonly line: readonly Point[] };

/** Whether two rooms may have a door. A narrow side is one only where the rooms would otherwise fall apart. */
function doorsAmong(lines: readonly (readonly Line[])[], scale: number): (room: number, other: number) => boolean {
  const sharedOnce = (room: number, other: number): boolean =>
    lines[room].filter((side) => side.other === other).length === 1;
  const sides = lines.flatMap((own, room) =>
    own.flatMap(({ other, line }) =>
      other > room && sharedOnce(room, other) && sharedOnce(other, room) ? { room, other, width: lengthOf(line) } : [],
    ),
  );
  const keyOf = (room: number, other: number): number => Math.min(room, other) * lines.length + Math.max(room, other);
  const joined = new Sets(lines.length);
  const doors = new Set<number>();
  for (const { room, other, width } of sides.sort((a, b) => b.width - a.width))
    if (joined.join(room, other) || width >= LEAST_DOOR * scale) doors.add(keyOf(room, other));
  return (room, other) => doors.has(keyOf(room, other));
}

function isGate({ whole, floor, scale }: Field, centre: Point, line: readonly Point[]): boolean {
  if (lengthOf(line) < LEAST_GATE * scale) return false;
  const middle = middleOf(line);
  const [outX, outY] = [0, 1].map((axis) => (scale * (middle[axis] - centre[axis])) / apart(middle, centre));
  const isBare = (out: number, aside: number): boolean =>
    [whole, floor].every(
      (plane) => !valueAt(plane, [middle[0] + out * outX - aside * outY, middle[1] + out * outY + aside * outX]),
    );
  return [0.2, 0.5, 0.75, 1].every((share) => [-0.25, 0, 0.25].every((aside) => isBare(share * BEFORE_GATE, aside)));
}

/** Whether the rooms have come out as a maze needs them. */
export function areSound(cells: readonly FittedCell[]): boolean {
  const joined = new Sets(cells.length);
  const links = cells.flatMap(({ sides }, cell) => sides.filter(({ to }) => to !== undefined && joined.join(cell, to)));
  return (
    links.length === cells.length - 1 && cells.every(({ sides }) => sides.length >= 2 && sides.length <= MOST_SIDES)
  );
}
