import { colorDistance, WHITE } from "../basics/colors.js";
import { BLOCK, FLOOR } from "../maze/maze.js";
import { isPaper, valueKey } from "../sheet/looks.js";
import type { Look } from "../sheet/view.js";
import type { Painted } from "./measure.js";
import { QUALITIES } from "./paint.js";
import type { Trait } from "./traits.js";

/** Fills that are nearer than this to a wall's count as like it. */
const NEAR_DARK = 120;

/** From 0 at `from` to 1 at `to`. */
export function ramp(value: number, from: number, to: number): number {
  return Math.max(0, Math.min(1, (value - from) / (to - from)));
}

export const borders = ({ walls }: Painted): number => Number(walls.isWallLine !== undefined);
export const blocks = (h: Painted): number => 1 - borders(h);

const onSide = <Own extends Trait>({ walls }: Painted, traits: readonly Own[], kind: number): Own[] =>
  traits.filter(({ ids, count }) => count > 2 && walls.blocks[ids[0]] === kind);
export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

/** Of the walls, the share that their commonest kind has, or with -1 their rarest. */
function wallKindShare(h: Painted, rank: number): number {
  const counts = onSide(h, h.evidence.kinds, BLOCK).map(({ count }) => count);
  return counts.length > 0 ? Number(counts.at(rank)) / sum(counts) : 1;
}

const namesLoneFill = ({ evidence, walls: { flags, blocks } }: Painted): boolean =>
  flags.length > 1 && flags[0] !== "coloured" && evidence.fills.some(({ ids, count }) => count === 1 && blocks[ids[0]]);

/** By how much the lightest wall is darker than the darkest floor. */
function contrast(h: Painted): number {
  const [floor, wall] = [FLOOR, BLOCK].map((kind) =>
    onSide(h, h.evidence.fills.slice(0, 12), kind).map(({ sample }) => QUALITIES.darkness(sample)),
  );
  return h.wall.colored > 0.5 && wall.length * floor.length > 0
    ? ramp(Math.min(...wall) - Math.max(...floor), 0, 0.4)
    : 0;
}

/** Of all that the commonest floor touches, the share that is more floor, as when the true walls are taken for floor. */
function wallsHidden(h: Painted): number {
  const { kinds } = h.evidence;
  const [floor, wall] = [FLOOR, BLOCK].map((kind) => onSide(h, kinds, kind));
  const [open, shut] = [floor, wall].map((traits) =>
    sum(traits.map(({ touches }) => touches[kinds.indexOf(floor[0])] ?? 0)),
  );
  return wall.length > 0 ? open / (open + shut || 1) : 0;
}

/** Whether some floor is nearly of the walls' colour, as where a black was picked twice from the palette. */
function wallShadeOnFloor(h: Painted): boolean {
  const fills = h.evidence.fills.slice(0, 12);
  const [wall] = onSide(h, fills, BLOCK);
  const isNear = (fill: number | null): boolean => colorDistance(fill ?? WHITE, wall.sample.fill ?? WHITE) < NEAR_DARK;
  return (
    h.wall.dark > 0.9 &&
    h.floor.dark < 0.3 &&
    !!wall &&
    fills.some(({ sample, ids }) => !h.walls.blocks[ids[0]] && isNear(sample.fill))
  );
}

/** Whether the value that the walls hold is left on some of the floor, as when only some were coloured. */
function wallValueSplit(h: Painted): boolean {
  const [[wall], [floor, ...others]] = [BLOCK, FLOOR].map((kind) => onSide(h, h.evidence.kinds, kind));
  const isAlike = ({ sample }: Trait): boolean => sample.value !== null && sample.value === wall?.sample.value;
  return h.wall.wallValue > 0.9 && others.some(isAlike) && !isAlike(floor);
}

/** The share of the cells that look like a legend's sample for "Wall", and yet are floor. */
function legendWallOnFloor({ evidence: { view, wallSample: sample, counts }, walls }: Painted): number {
  if (!sample) return 0;
  const isAlike = ({ fill, value }: Look): boolean =>
    isPaper(sample.fill) ? valueKey(value) === valueKey(sample.value) : fill === sample.fill;
  const alike = view.looks.map((look, id) => (isAlike(look) ? counts[id] : 0));
  return sum(alike) > 2 ? sum(alike.filter((_, id) => !walls.blocks[id])) / sum(alike) : 0;
}

/** What can be said of walls before laying them out: does custom take these looks for wall, and those for floor? */
export const CHEAP_FEATURES: Record<string, (painted: Painted) => number | boolean> = {
  darkerWalls: ({ wall, floor }) => Math.sign(wall.cells) * (wall.darkness - floor.darkness),
  coloredWalls: ({ wall }) => wall.colored,
  secondWallValue: ({ wall }) => wall.values > 1,
  bareWalls: ({ wall }) => wall.bare,
  somePaperWalls: ({ wall }) => ramp(wall.colored, 1, 0.99) * ramp(wall.colored, 0, 0.1),
  someLightWalls: ({ wall }) => ramp(wall.dark, 0.4, 0.7) * ramp(wall.dark, 1, 0.99),
  wallValueWalls: ({ wall }) => wall.wallValue,
  floorValueWalls: ({ wall }) => wall.floorValue * (1 - wall.colored),
  variedPlainWalls: ({ wall }) => Math.sqrt(wall.varied) * (1 - wall.colored),
  severalLooks: ({ walls: { flags } }) => flags.length > 1 || /^(nonblank|numbers|text|coloured|dark)$/.test(flags[0]),
  wallSignsOnBareFloor: ({ floor }) => floor.bare * ramp(floor.wallValue, 0, 0.1),
  wallSignsOnFloor: ({ floor, wall }) => ramp(floor.wallSign, 0, 0.05) * (1 - wall.colored) * (1 - floor.bare),
  signsOnFloorAlone: ({ floor, wall }) => ramp(floor.wallSign, 0, 0.05) * (1 - wall.colored) * (1 - wall.wallValue),
  symbolsAsFloor: ({ floor, wall }) => floor.symbol * (1 - wall.colored),
  wallValueSplit,
  legendWallOnFloor,
  wallShadeOnFloor,
  someBlackFloor: ({ floor }) => ramp(floor.black, 0, 0.04),
  someDarkFloor: ({ floor }) => ramp(floor.dark, 0.02, 0.15) * ramp(floor.dark, 0.95, 0.7),
  manyFloorLetters: ({ floor }) => floor.letters * ramp(floor.values, 2, 7),
  partlyColoredFloor: ({ floor }) => ramp(floor.colored, 0, 0.1) * ramp(floor.colored, 1, 0.9),
  variedPlainFloor: ({ floor, wall }) => floor.varied * (1 - wall.colored),
  moreFloorFills: ({ floor }) => ramp(floor.fills, 1, 4),
  secondFloorValue: ({ floor, wall }) => Number(floor.values > 1) * (1 - wall.colored),
  coloursCrossed: ({ wall, floor, evidence }) =>
    wall.fills + floor.fills > evidence.fills.slice(0, 8).filter(({ count }) => count > 2).length && wall.colored > 0,
  contrast,
  colouredFloorLikeWalls: (h) => h.floor.colored * (1 - contrast(h)),
  mixedWallsInContrast: (h) => (1 - wallKindShare(h, 0)) * contrast(h),
  rareWallKind: (h) => namesLoneFill(h) || ramp(wallKindShare(h, -1), 0.25, 0),
  wallsHidden,
  noWalls: (h) => blocks(h) * Number(h.wall.cells === 0),
  noWallsAmongValues: (h) => blocks(h) * Number(h.wall.cells === 0) * ramp(h.floor.values, 1, 4),
  corners: ({ walls }) => walls.hasCorners,
  borders,
  bordersAndBlocks: (h) => borders(h) * Math.sign(h.wall.cells),
};
