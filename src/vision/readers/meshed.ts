// Reads the cells of a square lattice that is tilted, oblong, unevenly lit, or without a plain frame.
import { BLACK } from "../../basics/colors.js";
import type { Note } from "../../basics/notes.js";
import type { GridCell } from "../../map/grid-sheet.js";
import type { CellReading, Pixels } from "../../map/picture.js";
import type { Point } from "../../maze/grid.js";
import { hasSide, sideSet } from "../../maze/sides.js";
import { addressOf, areaAt, contains, neighboursOf, type Spot, spotsIn } from "../../sheet/address.js";
import { markedWayOf, type Way } from "../photo/ends.js";
import { flatDrawingsOf } from "../photo/flat.js";
import { LIKELY } from "../photo/likeness.js";
import { type Mesh, meshOver } from "../photo/mesh.js";
import { type Drawing, type MazeDrawing, WALL } from "../photo/site.js";
import { FIRM } from "../photo/strokes.js";
import { medianOf, valueAt } from "../raster/plane.js";
import { fitsDrawnRoute } from "./drawn-route.js";
import {
  cellReading,
  doubtOf,
  FALSE_WALL,
  FAR_FROM_MARK,
  mazeSheet,
  NOT_PLAINLY_A_MAZE,
  notesOn,
  type Subject,
} from "./reader.js";

const ALONG = [0.16, 0.24, 0.32, 0.41, 0.5, 0.59, 0.68, 0.76, 0.84];
const ACROSS = Array.from({ length: 13 }, (_, at) => (at - 6) / 6);
/** In cells: how far a line may lie off its place. */
const WANDER = 0.22;
/** As shares of a usual wall. */
const FAINT = 0.17;
/** As a share of the cells: walls that are in doubt. */
const MOST_DOUBTFUL = 0.02;
/** As a share of the cells: changes between block and floor along the rows. */
const LEAST_CHANGES = 0.08;

const MARK_PASSED_OVER = doubtOf("A green or red mark was not taken for an end, as it makes no pair with another.");

/** The maze that the survey found. */
export function readTilted({ found, pixels }: Pick<Subject, "found" | "pixels">): CellReading | undefined {
  const foundMaze = found();
  if (!foundMaze || foundMaze.likeness < LIKELY) return undefined;
  return readCells(
    pixels,
    foundMaze.site,
    foundMaze.inking.isLight,
    foundMaze.likeness,
    notesOn(foundMaze),
    foundMaze.site,
  );
}

/** All the ink of a screenshot, which needs no outline. */
export function readFlat({ photo, pixels }: Subject): CellReading | undefined {
  const readings = flatDrawingsOf(photo()).flatMap(({ drawing, isLight }) => {
    const reading = readCells(pixels, drawing, isLight, 0.75, []);
    // Any pattern of squares, such as a QR code, would pass.
    if (reading?.sheet.declared?.walls[0] === "black" && !(drawing.green && drawing.red))
      reading.sheet.notes.push(NOT_PLAINLY_A_MAZE);
    return reading ?? [];
  });
  // What are lines in one tone are huge rooms with slits between them in the other.
  return readings.find(({ sheet }) => sheet.declared?.walls[0] !== "black") ?? readings[0];
}

function readCells(
  pixels: Pixels,
  drawing: Drawing,
  isLight: boolean,
  confidence: number,
  notes: Note[],
  site?: MazeDrawing,
): CellReading | undefined {
  const { ink, green, red, corners = [] } = drawing;
  const mesh = meshOver(ink, FIRM * WALL, corners);
  if (!mesh || (!site && mesh.line > 0.6)) return undefined;
  const { rows, columns, isBlocks } = mesh;
  if (!isBlocks && fitsDrawnRoute(mesh, drawing, pixels)) return undefined;
  const dotted = [green, red, ...(site?.pair?.points ?? [])].flatMap((point) => (point ? [mesh.placeOf(point)] : []));
  const darkAt = (row: number, column: number): number => {
    const dark = valueAt(ink, mesh.pointAt(row, column)) / WALL;
    // What is left of a dot's rim is no faint wall.
    return dark < FIRM && dotted.some((dot) => Math.hypot(dot[0] - row, dot[1] - column) < 0.9) ? 0 : dark;
  };
  const cells = (isBlocks ? blocksOn : linesOn)(mesh, darkAt);
  if (!cells || cells.doubtful.length > MOST_DOUBTFUL * rows * columns) return undefined;
  if (site && isBlocks && leadsThroughInk(mesh, cells, darkAt)) return undefined;
  const placeOf = (point: Point): readonly number[] => mesh.placeOf(drawing.fromPicture(point));
  const isEnclosed = ({ row, column }: Spot): boolean =>
    !site || valueAt(site.inside, mesh.pointAt(row + 0.5, column + 0.5)) > 0;
  // A mark that fills a room at the edge may hide that part of the frame.
  const isMarkedRoom = (row: number, column: number): boolean =>
    contains(areaAt({ row: 0, column: 0 }, rows, columns), row, column) &&
    dotted.some((dot) => Math.floor(dot[0]) === row && Math.floor(dot[1]) === column) &&
    neighboursOf({ row, column }).some(
      (next, side) => isEnclosed(next) && !hasSide(cells.at(row, column).lines ?? 0, side),
    );
  const isOutside = (row: number, column: number): boolean =>
    !isEnclosed({ row, column }) && !isMarkedRoom(row, column);
  const spots = [...spotsIn(areaAt({ row: 0, column: 0 }, rows, columns))];
  const dots: Way | undefined = green &&
    red && { points: [green, red].map(drawing.toPicture), start: "color", end: "color" };
  const way = site ? markedWayOf(site) : dots;
  // A shaped maze is shut all round once its ends are known, so that no route can leave it.
  const isShut = way !== undefined && spots.filter(({ row, column }) => isOutside(row, column)).length > 2;
  const cellAt = (row: number, column: number): GridCell => {
    const gridCell = cells.at(row, column);
    if (!isShut) return gridCell;
    if (isBlocks) return isOutside(row, column) ? { fill: BLACK } : gridCell;
    const edges = neighboursOf({ row, column }).map(
      (next) => isOutside(next.row, next.column) !== isOutside(row, column),
    );
    return { lines: (gridCell.lines ?? 0) | sideSet(edges) };
  };
  const sheet = mazeSheet(
    {
      rows,
      columns,
      walls: [isBlocks ? "black" : "borders:all"],
      words: `the ${isLight ? "light" : "dark"} ${isBlocks ? "squares" : "lines"}`,
      boundary: isShut && !isBlocks ? "frame" : undefined,
      ifNoRoute: site && FALSE_WALL,
    },
    cellAt,
  );
  if (!sheet) return undefined;
  const names = cells.doubtful.map(addressOf);
  const text = `${names.length > 1 ? "Some walls are faint or broken, and were" : "A wall is faint or broken, and was"} taken to be whole.`;
  const pointAt = (row: number, column: number): Point => drawing.toPicture(mesh.pointAt(row, column));
  const points = cells.doubtful.map(({ row, column }) => pointAt(row + 0.5, column + 0.5));
  if ((green || red) && !way) sheet.notes.push(MARK_PASSED_OVER);
  if (way?.isFarFromMark) sheet.notes.push(FAR_FROM_MARK);
  sheet.notes.push(...notes, ...(names.length > 0 ? [{ ...doubtOf(text, points), cells: names }] : []));
  return cellReading(sheet, {
    confidence: way?.isFarFromMark ? Math.min(confidence, LIKELY) : confidence,
    way,
    isOutside: ({ row, column }) => isOutside(row, column),
    placeOf,
    pointAt,
  });
}

interface Cells {
  at(row: number, column: number): GridCell;
  readonly doubtful: readonly Spot[];
}

/** How dark a place is, where 1 is a usual wall. */
type Probe = (row: number, column: number) => number;

/** A lattice that lets one step from floor to floor through a wall is the wrong lattice. */
function leadsThroughInk({ rows, columns }: Mesh, cells: Cells, darkAt: Probe): boolean {
  const isFloor = (row: number, column: number): boolean =>
    row < rows && column < columns && cells.at(row, column).fill === null;
  const isBarred = ({ row, column }: Spot, down: number, across: number): boolean =>
    isFloor(row + down, column + across) &&
    ALONG.some((along) =>
      [0.3, 0.5, 0.7].every(
        (side) => darkAt(row + (down ? 0.5 + along : side), column + (across ? 0.5 + along : side)) >= FIRM,
      ),
    );
  return [...spotsIn(areaAt({ row: 0, column: 0 }, rows, columns))].some(
    (spot) => isFloor(spot.row, spot.column) && (isBarred(spot, 1, 0) || isBarred(spot, 0, 1)),
  );
}

function blocksOn({ rows, columns }: Mesh, darkAt: Probe): Cells | undefined {
  const places = [0.3, 0.5, 0.7];
  const inkedAt = ({ row, column }: Spot): number =>
    places.flatMap((down) => places.filter((across) => darkAt(row + down, column + across) >= FIRM)).length;
  const spots = [...spotsIn(areaAt({ row: 0, column: 0 }, rows, columns))];
  const isWall = spots.map((spot) => inkedAt(spot) > 2);
  // A page on a table is one slab.
  const changes = isWall.filter((isBlock, at) => at % columns > 0 && isBlock !== isWall[at - 1]).length;
  if (changes < LEAST_CHANGES * spots.length || changes <= 2 * rows) return undefined;
  return {
    at: (row, column) => ({ fill: isWall[row * columns + column] ? BLACK : null }),
    doubtful: spots.filter((spot, at) => isWall[at] && inkedAt(spot) < 7),
  };
}

function linesOn({ rows, columns }: Mesh, darkAt: Probe): Cells | undefined {
  /** Along the top of a room, or down its left, the darkest first. */
  const samplesOf = ({ row, column }: Spot, isTop: boolean): number[] =>
    ALONG.map((along) =>
      Math.max(
        ...ACROSS.map((off) =>
          isTop ? darkAt(row + WANDER * off, column + along) : darkAt(row + along, column + WANDER * off),
        ),
      ),
    ).sort((a, b) => b - a);
  const corners = [...spotsIn(areaAt({ row: 0, column: 0 }, rows + 1, columns + 1))];
  const samples = corners.flatMap((spot) => [true, false].map((isTop) => samplesOf(spot, isTop)));
  // Squared paper has a faint line in every doorway.
  const doorways = samples
    .map((sample) => sample[4])
    .filter((dark) => dark < FIRM)
    .sort((a, b) => a - b);
  const faint = Math.min(FIRM, Math.max(FAINT, 1.8 * (doorways[Math.floor(0.9 * doorways.length)] ?? 0)));
  const isWall = samples.map((sample) => sample[5] >= faint || sample[3] >= FIRM);
  const sidesOf = (row: number, column: number): boolean[] => {
    const at = 2 * (row * (columns + 1) + column);
    return [isWall[at], isWall[at + 3], isWall[at + 2 * (columns + 1)], isWall[at + 1]];
  };
  const isCrossed = ({ row, column }: Spot): boolean =>
    row < rows && column < columns && darkAt(row + 0.5, column + 0.5) >= FIRM && !sidesOf(row, column).every(Boolean);
  if (corners.some(isCrossed)) return undefined;
  const doubtful = corners.filter((_, at) =>
    [2 * at, 2 * at + 1].some((side) => isWall[side] && medianOf(samples[side]) < 0.7 * FIRM),
  );
  return {
    at: (row, column) => ({ lines: sideSet(sidesOf(row, column)) }),
    doubtful: doubtful.map(({ row, column }) => ({
      row: Math.min(row, rows - 1),
      column: Math.min(column, columns - 1),
    })),
  };
}
