// What a map's rules and a route's story add to the picture of a maze.

import { JUMP_COLOR, KEY_COLOR, STOP_COLOR } from "../annotate/colors.js";
import { type Fixture, terrainOf } from "../annotate/terrain.js";
import { type Rgb, WHITE } from "../basics/colors.js";
import type { Placed } from "../map/drawn-maze.js";
import type { Label } from "../map/labels.js";
import type { Grid, Point } from "../maze/grid.js";
import { BLOCK } from "../maze/maze.js";
import { disc, lineTo, moveTo, polyline, rectangle } from "../maze/paths.js";
import { hasSide } from "../maze/sides.js";
import { type Story, stopLabels } from "../maze/story.js";
import { type Area, cellCount, contains } from "../sheet/address.js";
import { cellsIn } from "./maze-paths.js";
import type { Item, Text } from "./scene.js";

const [ARROW_COLOR, LABEL_COLOR, GLINT_COLOR] = [0x3c4043, 0x202124, 0x4fb3c9];
/** In a larger picture they could not be read. */
const MOST_PRICES = 2500;
/** Of a letter, as a share of its size. */
const [LETTER_WIDTH, LETTER_DROP] = [0.6, 0.36];

/** The ice, arrows, portals, stairs, doors and keys in part of a maze, and the names of its floors. */
export function terrainItems({ maze: { grid }, rules, floors = [] }: Placed, part: Area): Item[] {
  const { arrows, ice, prices } = rules ?? {};
  const everyCell = (pathAt: (cell: number) => string): string => Array.from(cellsIn(grid, part), pathAt).join("");
  const fixtures = [...terrainOf(rules).fixtures].filter(([cell]) =>
    contains(part, grid.rowOf(cell), grid.columnOf(cell)),
  );
  return [
    ...(ice
      ? [
          {
            path: everyCell((cell) => (ice[cell] ? glintPath(grid.centre(cell)) : "")),
            stroke: GLINT_COLOR,
            width: 0.05,
          },
        ]
      : []),
    ...(arrows
      ? [{ path: everyCell((cell) => arrowPath(grid.centre(cell), arrows[cell])), stroke: ARROW_COLOR, width: 0.07 }]
      : []),
    ...(prices && cellCount(part) <= MOST_PRICES ? priceItems(grid, part, prices.byCell) : []),
    ...fixtures.flatMap(([cell, fixture]) => fixtureItems(grid.centre(cell), fixture)),
    ...floors.map(
      ({ sheet, left }): Text => ({ text: sheet, at: [left, -0.22], size: 0.7, color: LABEL_COLOR, isBold: true }),
    ),
  ];
}

function priceItems(grid: Grid, part: Area, byCell: Float64Array): Item[] {
  return [...cellsIn(grid, part)].flatMap((cell) => {
    const [x, y] = grid.centre(cell);
    return byCell[cell] === 1 ? [] : fitted(`${byCell[cell]}`, [x + 0.25, y - 0.32], 0.46, 0.3, LABEL_COLOR);
  });
}

/** In a corner, where a route does not cover it. */
function glintPath([x, y]: Point): string {
  return polyline([x - 0.38, y - 0.22], [x - 0.22, y - 0.38]) + polyline([x + 0.22, y + 0.38], [x + 0.38, y + 0.22]);
}

function arrowPath([x, y]: Point, ways: number): string {
  let path = "";
  for (let way = 0; ways >> way !== 0; way++) {
    const angle = ((way % 4) + (way >> 2) / 2) * (Math.PI / 2);
    const [across, down] = [Math.sin(angle), -Math.cos(angle)];
    const at = (along: number, aside: number): Point => [
      x + along * across - aside * down,
      y + along * down + aside * across,
    ];
    const tail = ways === 1 << way ? -0.24 : 0;
    if (hasSide(ways, way))
      path += polyline(at(tail, 0), at(0.26, 0)) + polyline(at(0.1, -0.14), at(0.26, 0), at(0.1, 0.14));
  }
  return path;
}

function fixtureItems([x, y]: Point, { kind, color }: Fixture): Item[] {
  const line = (...points: Point[]): string =>
    polyline(...points.map(([across, down]): Point => [x + across, y + down]));
  if (kind === "portal")
    return [
      { path: disc([x, y], 0.36), fill: WHITE, stroke: color, width: 0.12 },
      { path: disc([x, y], 0.14), fill: color },
    ];
  if (kind === "stairs") {
    const path = line(
      [-0.33, 0.33],
      [-0.33, 0.11],
      [-0.11, 0.11],
      [-0.11, -0.11],
      [0.11, -0.11],
      [0.11, -0.33],
      [0.33, -0.33],
      [0.33, 0.33],
    );
    return [{ path: `${path}Z`, fill: color }];
  }
  if (kind === "door") {
    const keyhole = disc([x, y - 0.08], 0.12) + rectangle(x - 0.05, y - 0.05, 0.1, 0.28);
    return [
      { path: rectangle(x - 0.4, y - 0.4, 0.8, 0.8), fill: color },
      { path: keyhole, fill: WHITE },
    ];
  }
  const key = disc([x - 0.18, y], 0.12) + line([-0.06, 0], [0.3, 0], [0.3, 0.14]) + line([0.16, 0], [0.16, 0.11]);
  return [
    { path: disc([x, y], 0.42), fill: WHITE },
    { path: key, stroke: color, width: 0.09 },
  ];
}

/** A text as large as fits a box with this middle. */
function fitted(text: string, [x, y]: Point, width: number, most: number, color: Rgb): Text {
  const size = Number(Math.min(most, width / (LETTER_WIDTH * text.length)).toFixed(3));
  return { text, at: [x, Number((y + LETTER_DROP * size).toFixed(3))], size, color, align: "center" };
}

export function labelItems({ maze: { grid, kinds } }: Placed, labels: readonly Label[]): Item[] {
  return labels.map(({ name, cells }) => {
    const [first, last] = [grid.centre(cells[0]), grid.centre(cells[cells.length - 1])];
    const middle: Point = [(first[0] + last[0]) / 2, (first[1] + last[1]) / 2];
    return fitted(
      name,
      middle,
      Math.abs(last[0] - first[0]) + 0.92,
      0.42,
      kinds[cells[0]] === BLOCK ? WHITE : LABEL_COLOR,
    );
  });
}

/** An arc for each jump, as far as a step. */
export function jumpItems(grid: Grid, { cells, jumps }: Story, lastStep = cells.length): Item[] {
  const arcs = jumps.map((step) => {
    const [from, to] = [grid.centre(cells[step - 1]), grid.centre(cells[step])];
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
