// The pictures round a maze: who sets out, what they are looking for, and some to colour in the empty corners.

import { BLACK, WHITE } from "../basics/colors.js";
import type { DrawnMaze } from "../map/drawn-maze.js";
import type { Point } from "../maze/grid.js";
import { OUTSIDE } from "../maze/maze.js";
import { facing } from "./maze-paths.js";
import { doorsOf } from "./maze-scene.js";
import type { Item, Scene } from "./scene.js";
import { ART_SIZE, type Art, type Quest } from "./theme.js";

/** A picture's side, as a share of the longer side of its maze. */
export const ART_SHARE = 0.15;
/** The paper is looked at in squares. A picture at an end is so many of them across, and one in a corner fewer. */
const END_SQUARES = 6;
const TRIMMING_SQUARES = 5;
/** In squares. A picture that is nearer to an end could be taken for the goal. */
const CLEAR_OF_ENDS = 13;
/** In squares. A corner with no room this near to it stays empty. */
const CORNER_REACH = 7;
/** In cells: how far a room reaches from its centre, and an arrow from its door. */
const ROOM_REACH = 0.7;
const ARROW_LENGTH = 0.9;

export function artAt(scene: Scene, x: number, y: number, side: number, turn = 0): Item {
  return { scene, at: [x, y], scale: side / ART_SIZE, turn };
}

/** Which squares of the paper have something on them. */
class Squares {
  private readonly taken: boolean[][];

  constructor(across: number, down: number) {
    this.taken = Array.from({ length: Math.round(down) }, () => Array(Math.round(across)).fill(false));
  }

  take([x, y]: Point, reach: number): void {
    for (const row of this.taken.slice(Math.max(0, Math.floor(y - reach)), Math.ceil(y + reach)))
      row.fill(true, Math.max(0, Math.floor(x - reach)), Math.ceil(x + reach));
  }

  /** The middle of the free block of `side` squares that is nearest to a point. */
  freeNear([x, y]: Point, side: number): Point | undefined {
    let best: Point | undefined;
    let least = Number.POSITIVE_INFINITY;
    for (let top = 0; top + side <= this.taken.length; top++)
      for (let left = 0; left + side <= this.taken[0].length; left++) {
        const distance = Math.hypot(left + side / 2 - x, top + side / 2 - y);
        if (distance >= least || !this.isFree(left, top, side)) continue;
        least = distance;
        best = [left + side / 2, top + side / 2];
      }
    return best;
  }

  private isFree(left: number, top: number, side: number): boolean {
    return this.taken.slice(top, top + side).every((row) => !row.slice(left, left + side).includes(true));
  }
}

/** A maze's scene, margin and all, with room above and below it. `lineWidth` is for pictures to colour in. */
export function withErrand(scene: Scene, drawn: DrawnMaze, errand: Quest, medium: keyof Art, lineWidth = 0): Scene {
  const { maze, start, goals } = drawn.placed;
  const { grid } = maze;
  const side = ART_SHARE * Math.max(scene.width, scene.height);
  const unit = side / END_SQUARES;
  const margin = (scene.width - grid.width) / 2;
  const across = Math.floor(scene.width / unit);
  const down = Math.floor((scene.height + 2 * side) / unit);
  const inSquares = ([x, y]: Point): Point => [(x + margin) / unit, (y + margin + side) / unit];
  const squares = new Squares(across, down);
  for (const [cell, kind] of maze.kinds.entries())
    if (kind !== OUTSIDE) squares.take(inSquares(grid.centre(cell)), ROOM_REACH / unit);
  for (let y = 0; y < grid.height; y += unit / 2)
    for (let x = 0; x < grid.width; x += unit / 2)
      if (errand.shape?.covers(x / grid.width, y / grid.height)) squares.take(inSquares([x, y]), 0.5);

  const doors = doorsOf(drawn);
  const targets = [start, goals[0]].map((cell): Point => {
    const door = doors.get(cell);
    if (door === undefined) return inSquares(grid.centre(cell));
    const { at, reach } = facing(grid, cell, door);
    squares.take(inSquares(at(reach + ARROW_LENGTH / 2, 0)), ARROW_LENGTH / 2 / unit);
    return inSquares(at(reach + ARROW_LENGTH + side / 2, 0));
  });
  const pictureAt = (art: Scene, [x, y]: Point, size: number): Item => {
    squares.take([x, y], size / 2);
    return artAt(art, (x - size / 2) * unit, (y - size / 2) * unit, size * unit);
  };
  const ends: Point[] = [];
  const items = [errand.start, errand.goal].map((art, at) => {
    ends[at] = squares.freeNear(targets[at], END_SQUARES) ?? targets[at];
    return pictureAt(art[medium], ends[at], END_SQUARES);
  });

  const corners: Point[] = [0, down].flatMap((y) => [0, across].map((x): Point => [x, y]));
  const pen = (lineWidth * ART_SIZE) / (TRIMMING_SQUARES * unit);
  for (const [at, { colour }] of errand.trimmings.slice(0, corners.length).entries()) {
    const place = squares.freeNear(corners[at], TRIMMING_SQUARES);
    const from = ([x, y]: Point): number => (place ? Math.hypot(x - place[0], y - place[1]) : 0);
    if (!place || from(corners[at]) > CORNER_REACH || ends.some((end) => from(end) < CLEAR_OF_ENDS)) continue;
    const outlines = colour.items.map((part) => ({ ...part, fill: WHITE, stroke: BLACK, width: pen }));
    const art = medium === "colour" ? colour : { ...colour, items: outlines };
    items.push(pictureAt(art, place, TRIMMING_SQUARES));
  }
  return { width: scene.width, height: scene.height + 2 * side, items: [{ scene, at: [0, side], scale: 1 }, ...items] };
}

/** The credit has room for this many letters of its own height across a picture. */
const CREDIT_LETTERS = 60;

/** The scene with a line under it that says whose the pictures are, as their licence asks. */
export function withCredit(scene: Scene, { credit }: Quest): Scene {
  if (credit === undefined) return scene;
  const size = scene.width / CREDIT_LETTERS;
  const at = [scene.width / 2, scene.height + 1.5 * size] as const;
  const line: Item = { text: credit, at, size, color: 0x767676, align: "center" };
  return { ...scene, height: scene.height + 2.5 * size, items: [...scene.items, line] };
}
