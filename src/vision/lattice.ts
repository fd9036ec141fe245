import { MazesheetError } from "../basics/errors.js";
import { type Area, grown, heightOf, widthOf } from "../sheet/address.js";
import { frameOf, type InkPixels } from "./shapes.js";

/** Square cells that fill a box of pixels. */
export interface Lattice {
  readonly box: Area;
  readonly rows: number;
  readonly columns: number;
  /** How thick the lines between cells are, or 0 when walls are whole cells. */
  readonly line: number;
}

/** The edges of the ink that cross one axis. */
interface Profile {
  /** For each place that has some: how many pixels of edge, and the longest straight stretch of them. */
  readonly edges: readonly { at: number; count: number; longest: number }[];
  /** For floor and for ink, how many runs have each length. */
  readonly runs: readonly Uint32Array[];
}

/** The share of the walls' edges that must lie on a lattice. */
const WALLS_FIT = 0.93;
/** The share of all edges, those of letters included, that must lie on a lattice. */
const INK_FIT = 0.6;
/** Rooms less than this many times as wide as a line, centre to centre, are blocks. */
const LEAST_LINE_PITCH = 2.4;

function profileOf({ mask, value, width }: InkPixels, box: Area, isAcross: boolean): Profile {
  const [length, lines] = isAcross ? [widthOf(box), heightOf(box)] : [heightOf(box), widthOf(box)];
  const [along, between] = isAcross ? [1, width] : [width, 1];
  const [counts, longest, stretch, lastLine, ...runs] = Array.from({ length: 6 }, () => new Uint32Array(length + 1));
  for (let line = 0; line < lines; line++) {
    const first = box.top * width + box.left + line * between;
    for (let at = 1, start = 0; at <= length; at++) {
      const isInk = mask[first + (at - 1) * along] === value;
      if (at < length && (mask[first + at * along] === value) === isInk) continue;
      runs[Number(isInk)][at - start]++;
      start = at;
      counts[at]++;
      stretch[at] = lastLine[at] === line ? stretch[at] + 1 : 1;
      lastLine[at] = line + 1;
      longest[at] = Math.max(longest[at], stretch[at]);
    }
  }
  const offset = isAcross ? box.left : box.top;
  const edges = Array.from(counts.subarray(0, length), (count, at) => ({
    at: at + offset,
    count,
    longest: longest[at],
  }));
  return { edges: edges.filter(({ count }) => count > 0), runs };
}

/** How many runs of floor (0) or ink (1) have a length, or any length. */
function runCount(profiles: readonly Profile[], kind: number, length?: number): number {
  const countIn = (runs: Uint32Array): number => (length === undefined ? runs.reduce((a, b) => a + b) : runs[length]);
  return profiles.reduce((sum, { runs }) => sum + (countIn(runs[kind]) ?? 0), 0);
}

/** The commonest run of ink, to a fraction of a pixel, since scaling makes some runs a pixel longer than others. */
function thicknessOf(profiles: readonly Profile[]): number {
  const count = (length: number): number => runCount(profiles, 1, length);
  let mode = 1;
  for (let length = 2; length < profiles[0].runs[1].length; length++) if (count(length) > count(mode)) mode = length;
  return mode + (count(mode + 1) - count(mode - 1)) / (count(mode - 1) + count(mode) + count(mode + 1));
}

/** How many pixels a wall may lie off its place. */
export function toleranceOf(pitch: number, line: number): number {
  return Math.min(1.6 + pitch / 40, pitch / (line > 0 ? 7 : 3.5));
}

/** How the edges along one axis lie on a lattice. */
interface Fit {
  /** Pixels of edge on it and off it. The frame's are in neither, since a frame fits any lattice. */
  readonly on: number;
  readonly off: number;
  /** The longest straight edge off it, in cells. */
  readonly stray: number;
}

function fitsOf(profiles: readonly Profile[], { box, rows, columns, line }: Lattice, rim: number): Fit[] {
  const axes = [
    [box.left, widthOf(box), columns],
    [box.top, heightOf(box), rows],
  ];
  return axes.map(([origin, length, cells], axis) => {
    const pitch = (length - line) / cells;
    const tolerance = toleranceOf(pitch, line);
    const isOn = (at: number): boolean => Math.abs(at - Math.round(at / pitch) * pitch) <= tolerance;
    let on = 0;
    let off = 0;
    let stray = 0;
    for (const edge of profiles[axis].edges) {
      const at = edge.at - origin;
      if (Math.min(at, length - at) <= rim) continue;
      if (isOn(at) || isOn(at - line)) on += edge.count;
      else {
        off = off + edge.count;
        stray = Math.max(stray, edge.longest < 3 ? 0 : edge.longest / pitch);
      }
    }
    return { on, off, stray };
  });
}

/** Every way to cut a box into nearly square cells, the coarsest first. */
export function* latticesIn(box: Area, line: number, leastPitch: number): Generator<Lattice> {
  const across = widthOf(box) - line;
  const down = heightOf(box) - line;
  for (let columns = 1; across / columns >= leastPitch; columns++) {
    const pitch = across / columns;
    const nearest = Math.round(down / pitch);
    // Along a tall maze, a small error in the pitch adds up to a whole row.
    for (const rows of [nearest, nearest - 1, nearest + 1])
      if (rows > 0 && Math.abs(down / rows - pitch) <= pitch / 10) yield { box, rows, columns, line };
  }
}

/**
 * The coarsest lattice that the walls lie on: of lines if there is one, or else of blocks. `walls` is the part of
 * `ink` that must fit closely. The rest may hold letters, but nothing off the lattice that crosses a whole room.
 */
export function findLattice(walls: InkPixels, ink: InkPixels, isCrisp: boolean): Lattice | undefined {
  const { box } = walls;
  const profilesOf = (pixels: InkPixels): Profile[] =>
    [true, false].map((isAcross) => profileOf(pixels, box, isAcross));
  const ofInk = profilesOf(ink);
  if (isCrisp && [0, 1].every((kind) => 10 * runCount(ofInk, kind, 1) >= runCount(ofInk, kind)))
    return { box, rows: heightOf(box), columns: widthOf(box), line: 0 };

  const ofWalls = walls === ink ? ofInk : profilesOf(walls);
  const line = thicknessOf(ofWalls);
  let isSpoilt = false;
  const coarsest = (lattices: Iterable<Lattice>, rim: number): Lattice | undefined => {
    for (const lattice of lattices) {
      const wallFits = fitsOf(ofWalls, lattice, rim);
      if (wallFits.some(({ on, off }) => on < WALLS_FIT * (on + off))) continue;
      const fewLetters = lattice.line > 0 ? (6 * widthOf(box)) / lattice.columns : 0;
      const isClean =
        wallFits.every(({ stray }) => stray < 0.3) &&
        fitsOf(ofInk, lattice, rim).every(
          ({ on, off, stray }) => (on >= INK_FIT * (on + off) || off < fewLetters) && stray < 0.9,
        );
      // A bare frame fits a single room, and shows nothing of how fine the lattice is.
      if (isClean) return lattice.rows * lattice.columns > 1 ? lattice : undefined;
      // When plenty of lines fit, the rest is a route in their colour, and a finer lattice would make it a wall.
      const isPlenty = wallFits.every(({ on }) => on > widthOf(box) + heightOf(box));
      if (lattice.line === 0 || !isPlenty) continue;
      isSpoilt = true;
      break;
    }
    return undefined;
  };
  const leastPitch = Math.max(LEAST_LINE_PITCH * line, 3);
  // A frame that is heavier than the walls grows outwards from its line, or both ways.
  const extra = Math.round(frameOf(walls, Math.min(1, Math.floor(line / 2))).depth - line);
  const insets = extra > 1 && extra < 4 * line ? [extra, extra >> 1, 0] : [0];
  const ofLines = insets
    .flatMap(
      (inset) => coarsest(latticesIn(grown(box, -inset), line, leastPitch), line + 1 + (inset && extra - inset)) ?? [],
    )
    .sort((a, b) => a.columns - b.columns);
  if (isSpoilt && ofLines.length === 0) {
    const text =
      "Some strokes in the walls' colour lie between the walls. Use a picture of the maze that has not been drawn in.";
    throw new MazesheetError("no-maze", text);
  }
  return ofLines[0] ?? coarsest(latticesIn(box, 0, Math.max(1.9, 0.6 * line)), 0);
}
