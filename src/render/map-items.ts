// What a map's rules and a route's story add to the picture of a maze.

import { JUMP_COLOR, KEY_COLOR, STOP_COLOR } from "../annotate/colors.js";
import { type Rgb, WHITE } from "../basics/colors.js";
import type { Placed } from "../map/drawn-maze.js";
import type { Glyph } from "../map/rules/applied.js";
import { decorationAt } from "../map/rules/decoration.js";
import type { Grid, Point } from "../maze/grid.js";
import { disc, lineTo, moveTo } from "../maze/paths.js";
import { type Story, stopLabels } from "../maze/story.js";
import { type Area, cellCount } from "../sheet/address.js";
import { cellsIn } from "./maze-paths.js";
import type { Item, Text } from "./scene.js";

const LABEL_COLOR = 0x202124;
/** In a larger picture, the small texts in the corners of cells could not be read. */
const MOST_CAPTIONED_CELLS = 2500;
/** A letter's usual width, as a share of its size. */
const LETTER_WIDTH = 0.6;
/** How far a letter's baseline lies below its middle, as a share of its size. */
const LETTER_DROP = 0.36;

/** What the rules draw in part of a maze, and the names of its floors. */
export function terrainItems(placed: Placed, part: Area): Item[] {
  const { grid } = placed.maze;
  const paths = new Map<Glyph, string>();
  const captions: Text[] = [];
  for (const cell of placed.rules ? cellsIn(grid, part) : []) {
    const { glyphs = [], caption } = decorationAt(placed, cell) ?? {};
    for (const glyph of glyphs) paths.set(glyph, (paths.get(glyph) ?? "") + glyph.pathAt(grid.centre(cell)));
    if (caption === undefined || cellCount(part) > MOST_CAPTIONED_CELLS) continue;
    const [x, y] = grid.centre(cell);
    captions.push(fitted(caption, [x + 0.25, y - 0.32], 0.46, 0.3, LABEL_COLOR));
  }
  const shapes = Array.from(paths, ([{ fill, stroke, width }, path]) => ({ path, fill, stroke, width }));
  const floorNames = (placed.floors ?? []).map(
    ({ sheet, left }): Text => ({ text: sheet, at: [left, -0.3], size: 0.7, color: LABEL_COLOR, isBold: true }),
  );
  return [...captions, ...shapes, ...floorNames];
}

/** A text as large as fits a box with this middle. */
export function fitted(text: string, [x, y]: Point, width: number, most: number, color: Rgb): Text {
  const size = Number(Math.min(most, width / (LETTER_WIDTH * text.length)).toFixed(3));
  return { text, at: [x, Number((y + LETTER_DROP * size).toFixed(3))], size, color, align: "center" };
}

/** An arc for each jump, as far as a step. */
export function jumpItems(grid: Grid, { cells, jumps }: Story, lastStep = cells.length): Item[] {
  const arcs = jumps.map((step) => {
    const from = grid.centre(cells[step - 1]);
    const to = grid.centre(cells[step]);
    const radius = 1.1 * Math.hypot(to[0] - from[0], to[1] - from[1]);
    return step > lastStep ? "" : moveTo(from) + lineTo(to, radius) + disc(to, 0.07);
  });
  const path = arcs.join("");
  // A pale edge keeps an arc in sight where it passes over walls.
  return [
    { path, stroke: WHITE, width: 0.24 },
    { path, stroke: JUMP_COLOR, width: 0.13 },
  ];
}

/** As far as a step: each key taken and each stop made, with its number. */
export function numberItems(grid: Grid, story: Story, lastStep = story.cells.length): Item[] {
  const badge = (text: string, middle: Point, radius: number, fill: Rgb): Item[] => [
    { path: disc(middle, radius), fill, stroke: LABEL_COLOR, width: 0.04 },
    { ...fitted(text, middle, 1.6 * radius, 1.3 * radius, LABEL_COLOR), isBold: true },
  ];
  const keys = story.keys.filter((step) => step <= lastStep).map((step) => grid.centre(story.cells[step]));
  return [
    ...keys.flatMap(([x, y], turn) => [
      { path: disc([x, y], 0.46), stroke: KEY_COLOR, width: 0.1 },
      ...badge(`${turn + 1}`, [x + 0.45, y - 0.45], 0.28, KEY_COLOR),
    ]),
    ...[...stopLabels(story, lastStep)].flatMap(([cell, text]) => badge(text, grid.centre(cell), 0.42, STOP_COLOR)),
  ];
}
