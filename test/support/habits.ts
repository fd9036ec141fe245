import { bookOf } from "../../src/formats/grid-sheet.js";
import { generate } from "../../src/index.js";
import { Random } from "../../src/random.js";
import { addressOf, areaAt, columnName } from "../../src/sheet/address.js";
import { Sheet } from "../../src/sheet/sheet.js";

// Draws a random maze in a random mix of people's habits, and works out its answer without the product's solver.

const WALL_FILLS = [0x000000, 0x000000, 0x808080, 0x0070c0, 0xffc000, 0x7030a0, 0x00b050, 0xc00000, 0x843c0c, 0xd9d9d9];
const FLOOR_FILLS = [null, null, null, 0xffffff, 0xffff99, 0xddebf7, 0x404040];
const VALUES = [
  [1, 0],
  [0, 1],
  [1, null],
  ["#", null],
  ["#", "."],
  ["X", null],
  ["x", "o"],
  ["W", "P"],
  [null, 1],
  [null, "p"],
  ["wall", null],
];
const LABELS = [
  ["Start", "End"],
  ["START", "FINISH"],
  ["S", "E"],
  ["S", "G"],
  ["A", "B"],
  ["Départ", "Arrivée"],
  ["スタート", "ゴール"],
  ["Eingang", "Ausgang"],
];
const STEPS = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];
const pen = (weight, color = 0) => ({ weight, color });

class Canvas {
  cells = new Map();

  at(row, column) {
    const key = row * 1000 + column;
    if (!this.cells.has(key))
      this.cells.set(key, { row, column, fill: null, value: null, borders: [null, null, null, null] });
    return this.cells.get(key);
  }

  toSheet() {
    const sheet = new Sheet("Sheet1");
    const ids = new Map();
    for (const { row, column, fill, value, borders } of this.cells.values()) {
      const key = JSON.stringify([fill, borders]);
      if (!ids.has(key)) ids.set(key, sheet.styles.push({ fill, borders }) - 1);
      sheet.setCell(row, column, ids.get(key), sheet.valueId(value));
    }
    return sheet;
  }
}

function shortest(canMove, start, end) {
  const cameFrom = new Map([[String(start), null]]);
  for (const queue = [start]; queue.length > 0; ) {
    const cell = queue.shift();
    if (String(cell) === String(end)) {
      const route = [];
      for (let at = cell; at; at = cameFrom.get(String(at))) route.push(at);
      return route;
    }
    for (const [side, [down, across]] of STEPS.entries()) {
      const next = [cell[0] + down, cell[1] + across];
      if (cameFrom.has(String(next)) || !canMove(cell, next, side)) continue;
      cameFrom.set(String(next), cell);
      queue.push(next);
    }
  }
  return null;
}

/** Rows of 1 for wall and 0 for floor: rooms at odd places, then perhaps knocked about by hand. */
function layout(seed, random, habits) {
  const [rows, columns] = [4 + random.below(9), 4 + random.below(9)];
  const { maze } = generate({ rows, columns, seed, style: "blocks", braid: habits.loops ? 0.6 : 0 }).placed;
  const walls = Array.from({ length: 2 * rows + 1 }, (_, row) => [
    ...maze.kinds.subarray(row * maze.grid.columns, (row + 1) * maze.grid.columns),
  ]);
  for (let holes = habits.halls ? rows + columns : 0; holes > 0; holes--)
    walls[1 + random.below(2 * rows - 1)][1 + random.below(2 * columns - 1)] = 0;
  const [start, end] = [
    [1, 1 + 2 * random.below(columns)],
    [2 * rows - 1, 1 + 2 * random.below(columns)],
  ];
  const route = () => shortest((_, [row, column]) => walls[row][column] === 0, start, end);
  while (habits.noRoute && route()) {
    const doors = route().filter(([row, column]) => (row + column) % 2 === 1);
    const [row, column] = doors[(doors.length >> 2) + random.below(doors.length >> 1)];
    walls[row][column] = 1;
  }
  if (habits.gaps) walls[0][start[1]] = walls[2 * rows][end[1]] = 0;
  return { walls, start, end };
}

function pickHabits(random) {
  const one = (choices) => choices[random.below(choices.length)];
  const chance = (share) => random.fraction() < share;
  const walls = one(["fill", "fill", "fill", "two fills", "values", "values", "both", "borders", "borders"]);
  const [wallValue, floorValue] = one(VALUES);
  const ends = one(["labels", "labels", "colours", "gaps", "outside", "names", "options"]);
  const gaps = ends === "gaps" || ends === "outside";
  const hasBlankWalls = walls === "values" && wallValue === null;
  const habits = {
    walls,
    wallValue,
    floorValue,
    gaps,
    ends: hasBlankWalls && ends === "outside" ? "gaps" : ends,
    labels: one(LABELS),
    fills: random.shuffle([...WALL_FILLS]).slice(0, 2),
    floorFill: one(FLOOR_FILLS),
    frameOnly: chance(0.5),
    loops: chance(0.3),
    halls: walls !== "borders" && chance(0.25),
    noRoute: chance(0.2),
    wide: walls !== "borders" && !gaps && chance(0.15),
    grid: chance(0.3),
    rulers: chance(0.3),
    title: one([0, 0, 1, 2]),
    legend: chance(0.3),
    route: one(["", "", "", "colour", "numbers"]),
  };
  if (habits.fills.some((fill) => fill === 0x00b050 || fill === 0xc00000) && ends === "colours")
    habits.fills = [0, 0x808080];
  if (walls === "borders" && habits.floorFill === 0x404040) habits.floorFill = null;
  if (hasBlankWalls)
    Object.assign(habits, {
      rulers: false,
      title: habits.title && 2,
      ends: ends === "colours" ? "labels" : habits.ends,
    });
  return { ...habits, frameless: !gaps && !hasBlankWalls && habits.grid && walls !== "borders" && chance(0.4) };
}

/** The cells as drawn: for blocks, whether each is wall; for borders, its walled sides. */
function cellsOf({ walls, start, end }, habits) {
  if (habits.walls === "borders") {
    const odd = (line) => line.filter((_, index) => index % 2 === 1);
    const cells = odd(
      walls.map((line, row) =>
        odd(line.map((_, column) => STEPS.map(([down, across]) => walls[row + down]?.[column + across]))),
      ),
    );
    return {
      cells,
      start: start.map((at) => at >> 1),
      end: end.map((at) => at >> 1),
      canMove: ([row, column], next, side) => !cells[row][column][side] && cells[next[0]]?.[next[1]],
    };
  }
  const [scale, cut] = [habits.wide ? 2 : 1, Number(habits.frameless)];
  const redraw = (line) => line.slice(cut, line.length - cut).flatMap((item) => Array(scale).fill([item]).flat());
  const cells = redraw(walls.map(redraw));
  const move = (cell, out) => [(cell[0] + (habits.gaps ? out : 0) - cut) * scale, (cell[1] - cut) * scale];
  return {
    cells,
    start: move(start, -1),
    end: move(end, 1),
    canMove: (_, [row, column]) => cells[row]?.[column] === 0,
  };
}

function paintCell(cell, held, isFrame, habits, random) {
  const { walls, fills, floorFill, wallValue, floorValue } = habits;
  if (habits.grid) cell.borders = Array(4).fill(pen("thin", 0xa6a6a6));
  if (walls === "borders") {
    cell.borders = cell.borders.map((line, side) => (held[side] ? pen(habits.frameOnly ? "thick" : "thin") : line));
    cell.fill = floorFill;
    return;
  }
  const second = walls === "two fills" && (habits.frameOnly && !habits.frameless ? isFrame : random.below(2));
  if (walls !== "values") cell.fill = held ? fills[Number(second)] : floorFill;
  if (walls === "values" || walls === "both") cell.value = held ? wallValue : floorValue;
}

export function randomDrawing(seed) {
  const random = new Random(`habits ${seed}`);
  const habits = pickHabits(random);
  const { cells, start, end, canMove } = cellsOf(layout(seed, random, habits), habits);
  const [height, width] = [cells.length, cells[0].length];
  const [top, left] = [5 + random.below(30), 2 + random.below(30)];
  const canvas = new Canvas();
  const at = ([row, column]) => canvas.at(top + row, left + column);
  for (const [row, line] of cells.entries()) {
    for (const [column, held] of line.entries()) {
      const isFrame = Math.min(row, column, height - 1 - row, width - 1 - column) < (habits.wide ? 2 : 1);
      paintCell(at([row, column]), held, isFrame, habits, random);
    }
  }
  const route = shortest(canMove, start, end);
  for (const [index, cell] of (route ?? []).slice(1, -1).entries()) {
    if (habits.route === "colour") at(cell).fill = 0xff99cc;
    if (habits.route === "numbers") at(cell).value = index + 2;
  }

  const address = (cell) => addressOf(at(cell));
  const ends = [start, end];
  for (const [index, cell] of ends.entries()) {
    if (habits.ends === "labels") at(cell).value = habits.labels[index];
    if (habits.ends === "outside") at([cell[0] + 2 * index - 1, cell[1]]).value = habits.labels[index];
    if (habits.ends === "colours") at(cell).fill = [0x00ff00, 0xff0000][index];
  }
  const hasRulers = habits.rulers && habits.ends !== "outside";
  for (let column = 0; hasRulers && column < width; column++)
    at([-1, column]).value = habits.frameOnly ? columnName(column) : column + 1;
  for (let row = 0; hasRulers && row < height; row++) at([row, -1]).value = row + 1;
  if (habits.title) at([-habits.title - Number(hasRulers || habits.ends === "outside"), 0]).value = "My first maze";
  const legend = [
    [habits.fills[0], null, "Wall"],
    [0x00ff00, "S", "Start"],
    [0xff0000, "E", "End"],
  ];
  for (const [row, [fill, value, text]] of habits.legend ? legend.entries() : []) {
    Object.assign(at([row + 1, width + 1]), { fill, value });
    at([row + 1, width + 2]).value = text;
  }
  const sheet = canvas.toSheet();
  if (habits.ends === "names")
    sheet.names.push(...ends.map((cell, index) => ({ name: ["Start", "Finish"][index], area: areaAt(at(cell)) })));
  const options = habits.ends === "options" ? { start: address(start), end: address(end) } : {};
  return {
    habits,
    book: bookOf(sheet),
    options,
    expected: { start: address(start), end: address(end), steps: route && route.length - 1 },
  };
}
