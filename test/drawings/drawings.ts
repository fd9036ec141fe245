import { brightness } from "../../src/basics/colors.js";
import { addressOf, areaAt, rangeOf } from "../../src/sheet/address.js";
import { Canvas, cellsOf, Dice, distancesFrom, gridOf, pen, routeBetween, STEPS } from "./canvas.js";
import { CLUTTER, drawKey } from "./clutter.js";
import { FLOOR, LAYOUTS, OUT, WALL } from "./layouts.js";
import { LEVEL_PAINTS, ROAD_PAINTS } from "./level-paints.js";
import { ORDINARY, ordinarySheet } from "./ordinary.js";
import { FLOOR_DATA, PAINTS, PALES } from "./paints.js";
import { furnish, roomsAndCorridors, warehouse } from "./plans.js";
import { premises } from "./premises.js";

// Random workbooks in a random mix of people's habits, each with its right answer.

/** The weights are fitted on no drawing that has one of these. They are for measuring alone. */
const HELD_OUT = new Set([
  ...["rooms in rows", "race track", "slanting walls"],
  ...["walls that cost too much", "walls in a word", "walls with a shaded foot"],
  ...["rewards", "parents' addresses"],
  ...["a queue", "a scale bar"],
  ...["confusion matrix", "waffle chart", "keyboard", "pivot table"],
  ...["stem and leaf", "a year of moods", "fixture grid", "vegetable beds"],
]);

const WORDS = [
  ["Start", "End"],
  ["START", "FINISH"],
  ["Départ", "Arrivée"],
  ["スタート", "ゴール"],
  ["Eingang", "Ausgang"],
  ["startingPoint", "goal"],
  ["Start here -->", "Exit"],
];
const LETTERS = [
  ["S", "E"],
  ["S", "G"],
  ["A", "B"],
  ["s", "f"],
];
const LINE_PAINTS = {
  borders: 7,
  "heavy borders on a grid": 4,
  "coloured borders": 2,
  "dashed or double borders": 2,
  "thin spacers": 1,
};
const ENDS = {
  given: 48,
  words: 14,
  letters: 14,
  colours: 8,
  codes: 6,
  "lone colours": 2,
  gaps: 7,
  "labels outside": 4,
  arrows: 3,
  "defined names": 3,
  unmarked: 5,
};

const sharesOf = (table, isAllowed = (_needs) => true) =>
  Object.fromEntries(
    Object.entries(table).flatMap(([name, [share, , ...needs]]) => (isAllowed(needs) ? [[name, share]] : [])),
  );

function pickEnds(dice, layout, kind) {
  const { grid } = layout;
  const canMove = (_, [row, column]) => grid[row]?.[column] === FLOOR;
  const floor = cellsOf(grid).filter(
    ([row, column]) => grid[row][column] === FLOOR && (!layout.isLattice || row & column & 1),
  );
  if (floor.length < 2) return undefined;
  const reached = distancesFrom(dice.one(floor), canMove);
  const main = floor.filter((cell) => reached.has(String(cell)));
  if (layout.isTiny && ["words", "letters"].includes(kind)) return dice.shuffle(floor).slice(0, 2);
  if (main.length < Math.max(2, 0.6 * floor.length)) return undefined;
  const atGaps =
    ["gaps", "labels outside", "arrows"].includes(kind) ||
    (kind !== "unmarked" && layout.hasFrame && !layout.isSealed && dice.chance(layout.hasDoors ? 0.7 : 0.25));
  if (!atGaps) return dice.chance(0.3) ? [main[0], main.at(-1)] : dice.shuffle(main).slice(0, 2);
  if (!layout.hasFrame || layout.isSealed) return undefined;
  const [last, edge] = [grid.length - 1, grid[0].length - 1];
  if (kind === "gaps" && layout.isLattice && !layout.isShaped && last > 6 && edge > 6 && dice.chance(0.25)) {
    // A gap that takes in a corner of the frame.
    for (const [row, column] of [
      [0, 0],
      [1, 0],
      [0, dice.below(2)],
      [last, edge],
      [last - 1, edge],
      [last, edge - dice.below(2)],
    ])
      grid[row][column] = FLOOR;
    layout.isLattice = false;
    return [
      [0, 0],
      [last, edge],
    ];
  }
  const isClearOut = ([row, column], side) =>
    [1, 2, 3, 4, 5, 6].every((far) =>
      [-1, 0, 1].every(
        (off) =>
          (grid[row + far * STEPS[side][0] + off * STEPS[side][1]]?.[
            column + far * STEPS[side][1] + off * STEPS[side][0]
          ] ?? OUT) === OUT,
      ),
    );
  const doors = main.flatMap(([row, column]) =>
    STEPS.flatMap(([down, across], side) => {
      const door = Object.assign([row + down, column + across], { side });
      return (grid[row + 2 * down]?.[column + 2 * across] ?? OUT) === OUT &&
        isClearOut(door, side) &&
        grid[door[0]][door[1]] === WALL
        ? [door]
        : [];
    }),
  );
  const isInNotch = ([row, column]) =>
    layout.hasDoors && row > 0 && column > 0 && row < grid.length - 1 && column < grid[0].length - 1;
  const ends = dice
    .shuffle(doors)
    .sort((a, b) => (doors.length % 2) * (Number(isInNotch(b)) - Number(isInNotch(a))))
    .slice(0, 2);
  if (ends.length < 2 || Math.abs(ends[0][0] - ends[1][0]) + Math.abs(ends[0][1] - ends[1][1]) < 6) return undefined;
  for (const [row, column] of ends) grid[row][column] = FLOOR;
  return ends;
}

/** Walls up the way through, somewhere in its middle. */
function cutOff(dice, grid, [start, end]) {
  const route = () => routeBetween(start, end, (_, [row, column]) => grid[row]?.[column] === FLOOR);
  for (let way = route(); way?.length > 8; way = route()) {
    const doors = way.slice(2, -2).filter(([row, column]) => (row + column) % 2 === 1);
    const [row, column] = doors[(doors.length >> 2) + dice.below(doors.length >> 1)];
    grid[row][column] = WALL;
  }
}

function drawBlocks(dice, canvas, layout, paint) {
  const { grid } = layout;
  const isBeyond = (row, column) => (grid[row]?.[column] ?? OUT) === OUT;
  const voidFill = layout.isShaped && !paint.isText && !paint.isBare && dice.chance(0.3) ? 0 : null;
  canvas.box(0, 0, grid.length, grid[0].length, (cell, row, column) => {
    const isFrame =
      layout.hasFrame && [-1, 0, 1].some((down) => [-1, 0, 1].some((across) => isBeyond(row + down, column + across)));
    const kind = grid[row][column];
    Object.assign(
      cell,
      kind === OUT ? { fill: voidFill } : paint[kind === WALL ? "wall" : "floor"]({ grid, row, column, isFrame }),
    );
  });
  return { kinds: grid, canMove: (_, [row, column]) => grid[row]?.[column] === FLOOR, place: (cell) => cell };
}

function drawSpacers(dice, canvas, layout) {
  const fill = dice.one([0, 0x595959, 0x0070c0]);
  const drawn = drawBlocks(
    dice,
    canvas,
    { ...layout, isShaped: false },
    { wall: ({ row, column }) => ((row | column) & 1 ? { fill } : {}), floor: () => ({}) },
  );
  for (let row = 0; row < layout.grid.length; row += 2) canvas.sizes.heights.set(canvas.top + row, 4);
  for (let column = 0; column < layout.grid[0].length; column++)
    canvas.sizes.widths[canvas.left + column] = column % 2 ? 24 : 4;
  return drawn;
}

function drawBorders(dice, canvas, { grid }, name) {
  const kinds = gridOf(grid.length >> 1, grid[0].length >> 1, (row, column) =>
    grid[2 * row + 1][2 * column + 1] === FLOOR ? FLOOR : OUT,
  );
  const isWalled = ([row, column], side) =>
    grid[2 * row + 1 + STEPS[side][0]][2 * column + 1 + STEPS[side][1]] === WALL;
  const under =
    {
      "heavy borders on a grid": dice.one([pen("thin"), pen("hair"), pen("thin", 0xbfbfbf)]),
      "coloured borders": dice.one([null, pen("thin", 0xd9d9d9)]),
    }[name] ?? null;
  const line =
    name === "coloured borders"
      ? pen(dice.one(["thin", "medium"]), dice.one([0xff0000, 0x0070c0]))
      : pen(
          dice.one(name.startsWith("dashed") ? ["dashed", "double"] : ["thin", "medium", "thick"].slice(under ? 1 : 0)),
        );
  const [frame, fill, isOneSided] = [
    dice.chance(0.15) ? pen("thick") : line,
    dice.one([null, null, null, 0xffffff, dice.one(PALES)]),
    dice.chance(0.3),
  ];
  for (const [row, column] of cellsOf(kinds).filter(([y, x]) => kinds[y][x] === FLOOR)) {
    const borders = STEPS.map(([down, across], side) => {
      const isOuter = kinds[row + down]?.[column + across] !== FLOOR;
      return isWalled([row, column], side) && (isOuter || !isOneSided || side % 3 > 0)
        ? isOuter
          ? frame
          : line
        : under;
    });
    Object.assign(canvas.at(row, column), { borders, fill });
  }
  const place = ([row, column], side = undefined) =>
    side === undefined ? [row >> 1, column >> 1] : [(row - STEPS[side][0]) >> 1, (column - STEPS[side][1]) >> 1];
  return {
    kinds,
    place,
    canMove: (cell, [row, column], side) => kinds[row]?.[column] === FLOOR && !isWalled(cell, side),
  };
}

function addFloorData(dice, canvas, { kinds, canMove }, [start, end], habits, paint) {
  const all = cellsOf(kinds).filter(([row, column]) => kinds[row][column] !== OUT);
  const walls = all.filter(([row, column]) => kinds[row][column] === WALL).map((cell) => canvas.at(...cell));
  const wallFill = walls.length > 0 ? walls[walls.length >> 1].fill : 0;
  const [fills, values] = ["fill", "value"].map((key) => new Set(all.map((cell) => canvas.at(...cell)[key])));
  const has = {
    hasColoredWalls: walls.every(({ fill }) => fill !== null) && !habits.includes("light walls on a dark floor"),
    hasDarkWalls: walls.length > 0 && walls.every(({ fill }) => fill !== null && brightness(fill) < 0.52),
    hasOwnColor: !habits.includes("a colour for each part"),
    hasNoCodes: walls.every(({ fill, value }) => fill !== null || !(value > 1)),
    hasMarkedWalls: walls.every(({ fill, value }) => fill !== null || typeof value === "string" || value < 0),
    isLarge: all.length > 80,
  };
  const name =
    paint?.isBare || all.length < 20
      ? "nothing"
      : dice.weighted(sharesOf(FLOOR_DATA, (needs) => needs.every((need) => has[need])));
  const distances = distancesFrom(start, canMove);
  FLOOR_DATA[name][1](dice, {
    ...{ wallFill, fills, values, isValued: walls.some(({ value }) => value !== null) },
    all: all.map((cell) => canvas.at(...cell)),
    floor: all
      .filter(([row, column]) => kinds[row][column] === FLOOR)
      .map((cell) => ({ cell: canvas.at(...cell), distance: distances.get(String(cell)) })),
    ends: [start, end].map((cell) => canvas.at(...cell)),
    route: (routeBetween(start, end, canMove) ?? []).slice(1, -1).map((cell) => canvas.at(...cell)),
  });
  habits.push(name);
  return { fills, values, wallLook: { fill: wallFill, value: walls[0]?.value ?? null } };
}

/** False when these ends would not show among the drawing's own looks. */
function markEnds(dice, canvas, kind, ends, sides, { fills, values }, habits, room) {
  const cells = ends.map((end) => canvas.at(...end));
  const write = (texts) => cells.map((cell, index) => Object.assign(cell, { value: texts[index] }));
  const tint = (colors) => cells.map((cell, index) => Object.assign(cell, { fill: colors[index] }));
  const hasRedOrGreen = [0xff0000, 0xc00000, 0x00b050, 0x92d050, 0x375623, 0xffc7ce, 0xe2efda].some((fill) =>
    [...canvas.cells.values()].some((cell) => cell.fill === fill),
  );
  const isPlain =
    habits.includes("nothing") && !habits.includes("labelled walls") && !habits.includes("box characters");
  const shown = kind === "given" ? dice.one(["", "", "", "words", "letters", "colours", "codes"]) : kind;
  if (shown === "codes" && values.size > 6) return false;
  if (shown === "words") write(dice.one(WORDS));
  if (shown === "letters")
    write(dice.one(LETTERS.filter((pair) => !pair.some((letter) => values.has(letter.toUpperCase())))));
  if (shown === "codes")
    write(
      dice.one(
        [
          [2, 3],
          [2, 5],
          [128, 200],
          [8, 9],
          [3, 4],
          [10, 20],
        ].filter((pair) => !pair.some((code) => values.has(code))),
      ),
    );
  if (shown === "lone colours") tint([0x3366ff, 0xcc66ff]);
  if (
    shown === "colours" ||
    (["words", "letters", "codes"].includes(shown) && !hasRedOrGreen && fills.size > 1 && dice.chance(0.4))
  )
    tint([dice.one([0x00ff00, 0x70ad47]), dice.one([0xff0000, 0xdc2300])]);
  if (kind === "defined names")
    canvas.names.push(
      ...ends.map((end, index) => ({ name: ["Start", "Finish"][index], area: areaAt(canvas.spot(end)) })),
    );
  const words = dice.one([...WORDS, ...LETTERS.slice(0, 2)]);
  for (const [index, side] of ["labels outside", "arrows"].includes(kind) ? sides.entries() : []) {
    const arrow = "↑→↓←"[index === 0 ? side ^ 2 : side];
    const look = {
      value: kind === "arrows" ? arrow : words[index],
      fill: dice.chance(0.2) ? canvas.at(0, 0).fill : null,
    };
    Object.assign(canvas.at(ends[index][0] + STEPS[side][0], ends[index][1] + STEPS[side][1]), look);
    room[["top", "right", "bottom", "left"][side]] = 1;
  }
  return !(
    (shown === "colours" && hasRedOrGreen) ||
    (["codes", "lone colours", "gaps", "unmarked"].includes(kind) &&
      !isPlain &&
      !(kind.endsWith("aps") || kind === "unmarked"))
  );
}

/** People outline their walls or their furniture, and not always all of it. */
function outlineBlocks(dice, canvas, kinds) {
  const [line, share] = [pen(dice.one(["thin", "medium", "thick"])), dice.one([1, 1, 0.3])];
  for (const [row, column] of cellsOf(kinds).filter(([y, x]) => kinds[y][x] === WALL))
    for (const [side, [down, across]] of STEPS.entries())
      if (kinds[row + down]?.[column + across] !== WALL && dice.chance(share))
        canvas.at(row, column).borders[side] = line;
}

function addLines(dice, canvas, { rows, columns }, habits) {
  const grid = dice.chance(0.3) ? dice.one([pen("thin"), pen("thin", 0xa6a6a6), pen("hair")]) : undefined;
  if (grid) canvas.rule(0, 0, rows, columns, grid);
  const hasBox = dice.chance(grid ? 0.4 : 0.1);
  if (hasBox) canvas.outline(0, 0, rows, columns, pen(dice.one(["medium", "thick"])));
  habits.push(...(grid ? ["grid lines"] : []), ...(hasBox ? ["a border round it all"] : []));
  return grid;
}

/** A copy to the right or below, as people keep one for each attempt. */
function addCopy(dice, canvas, { rows, columns, room }) {
  const gap = dice.between(1, 4);
  const [down, across] = dice.chance(0.5) ? [rows + room.bottom + gap, 0] : [0, columns + room.right + gap];
  canvas.box(0, 0, rows, columns, ({ fill, value, borders }, row, column) =>
    Object.assign(canvas.at(down + row, across + column), { fill, value, borders: [...borders] }),
  );
  return areaAt(canvas.spot([down, across]), rows, columns);
}

/** The box that a person would take for the maze: all of it, unless a bare floor hides where it stops. */
function extentOf(canvas, kinds, ends, isShown) {
  const isInked = ([row, column]) =>
    isShown || canvas.at(row, column).fill !== null || canvas.at(row, column).value !== null;
  const cells = [...cellsOf(kinds).filter(isInked), ...ends];
  const [rows, columns] = [0, 1].map((axis) => cells.map((cell) => cell[axis]));
  return { top: Math.min(...rows), left: Math.min(...columns), bottom: Math.max(...rows), right: Math.max(...columns) };
}

function tryDrawing(dice) {
  const layoutName = dice.weighted(sharesOf(LAYOUTS));
  const layout = LAYOUTS[layoutName][1](dice);
  const endKind = dice.weighted(ENDS);
  const corners = pickEnds(dice, layout, endKind);
  // A box with hardly a wall in it is a maze only when somebody says where it starts.
  if (!corners || (layout.isSlight && ["unmarked", "codes", "lone colours"].includes(endKind))) return undefined;
  const isUnnamed = ["gaps", "codes", "lone colours"].includes(endKind);
  if (isUnnamed) corners.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  if (layout.hasCorridors && dice.chance(0.1)) cutOff(dice, layout.grid, corners);
  const isLines = layout.isLattice && dice.chance(layout.rooms ? 0.9 : 0.42);
  const paints = layout.isRoads ? ROAD_PAINTS : { ...PAINTS, ...LEVEL_PAINTS };
  const paintName = dice.weighted(
    isLines ? LINE_PAINTS : sharesOf(paints, (needs) => needs.every((need) => layout[need])),
  );
  if (layout.isRoads && !["given", "words"].includes(endKind)) return undefined;
  if (layout.rooms && paintName === "thin spacers") return undefined;
  const paint = isLines ? undefined : paints[paintName][1](dice);
  if (
    (paintName === "thin spacers" || paint?.isBare) &&
    (layout.isShaped || layout.isSlight || ["labels outside", "arrows"].includes(endKind))
  )
    return undefined;
  if (endKind === "unmarked" && !layout.hasCorridors && !paintName.startsWith("values")) return undefined;
  const habits = [layoutName, paintName, endKind];
  const canvas = new Canvas(dice.one([5, 5, 8, 30]), dice.one([6, 6, 9, 28]));
  const isSpacers = paintName === "thin spacers";
  const drawn = isSpacers
    ? drawSpacers(dice, canvas, layout)
    : isLines
      ? drawBorders(dice, canvas, layout, paintName)
      : drawBlocks(dice, canvas, layout, paint);
  const ends = corners.map((cell) => drawn.place(cell, cell.side));
  const isInOrder = (ends[0][0] - ends[1][0] || ends[0][1] - ends[1][1]) < 0;
  if (String(ends[0]) === String(ends[1]) || (isUnnamed && !isInOrder)) return undefined;
  const { kinds } = drawn;
  if (layout.rooms && isLines) furnish(dice, canvas, layout, drawn, ends);
  const about = { rows: kinds.length, columns: kinds[0].length, room: { top: 0, left: 0, bottom: 0, right: 0 } };
  const looks = addFloorData(dice, canvas, drawn, ends, habits, isSpacers || layout.rooms ? { isBare: true } : paint);
  if (
    !markEnds(
      dice,
      canvas,
      endKind,
      ends,
      corners.map(({ side }) => side),
      looks,
      habits,
      about.room,
    )
  )
    return undefined;
  const hasKey = paint?.legend && (paint.needsLegend || dice.chance(0.4));
  if (hasKey) drawKey(dice, canvas, about, paint.legend);
  const isTextFile =
    !hasKey &&
    paint?.isText &&
    [...canvas.cells.values()].every(({ fill }) => fill === null) &&
    endKind !== "defined names" &&
    dice.chance(0.4);
  if (!isLines && !isSpacers && !isTextFile && !paint.isBare && dice.chance(0.06)) {
    outlineBlocks(dice, canvas, kinds);
    habits.push("outlined blocks");
  }
  const grid = isLines || isTextFile || layout.isShaped ? undefined : addLines(dice, canvas, about, habits);
  for (const [name, [share, draw]] of isTextFile ? [] : Object.entries(CLUTTER)) {
    const isClear = (!paint?.isBare || name !== "size line") && !(hasKey && name === "rulers");
    if (isClear && dice.chance(share) && draw(dice, canvas, { ...about, grid, hasKey, ...looks }) !== false)
      habits.push(name);
  }
  const isShown =
    layout.hasFrame || ["rulers", "grid lines", "a border round it all"].some((habit) => habits.includes(habit));
  const box = extentOf(canvas, kinds, ends, isShown);
  const copy = endKind === "given" && dice.chance(0.25) ? addCopy(dice, canvas, about) : undefined;
  if (!isTextFile && (layout.hasFrame || grid || habits.includes("rulers")) && !paint?.isBare && dice.chance(0.12)) {
    const fill = isLines || canvas.at(...ends[0]).fill !== null || dice.chance(0.7) ? 0xffffff : null;
    canvas.box(-4, -5, about.rows + 12, about.columns + 16, (cell) => Object.assign(cell, { fill: cell.fill ?? fill }));
    if (fill === null && grid && layout.hasFrame) canvas.rule(-4, -5, about.rows + 12, about.columns + 16, grid);
    habits.push("a canvas");
  }
  if (isTextFile) canvas.sizes = undefined;
  else if (!isSpacers) canvas.sizes.widths.fill(dice.one([20, 20, 22, 26, 30, 40, 64, 64]));
  if (!isTextFile && dice.chance(0.04)) canvas.sizes.widths.set([31, 27, 35], canvas.left);
  const canMove = (cell, next, side) =>
    next[0] >= box.top &&
    next[0] <= box.bottom &&
    next[1] >= box.left &&
    next[1] <= box.right &&
    drawn.canMove(cell, next, side);
  const route = routeBetween(...ends, canMove);
  if (!route && !layout.hasCorridors) return undefined;
  const area = {
    ...canvas.spot([0, 0]),
    top: canvas.top + box.top,
    left: canvas.left + box.left,
    bottom: canvas.top + box.bottom,
    right: canvas.left + box.right,
  };
  const [start, end] = ends.map((cell) => addressOf(canvas.spot(cell)));
  const sheets = [canvas.toSheet("Sheet1")];
  if (!isTextFile && dice.chance(0.12)) {
    const kind = dice.weighted(sharesOf(ORDINARY));
    sheets.unshift(ordinarySheet(dice, kind, "Workings"));
    habits.push(kind);
  }
  const options = { ...(endKind === "given" && { start, end }), ...(dice.chance(0.1) && { range: rangeOf(area) }) };
  const expected = endKind === "unmarked" ? undefined : { start, end, steps: route && route.length - 1 };
  return {
    habits,
    sheets,
    options,
    expected,
    truth: { area, copy, canvas, kinds, ends, canMove, hasFrame: layout.hasFrame },
  };
}

function bookOf(sheets) {
  const names = sheets.map(({ name }) => name);
  return { sheetNames: names, searchOrder: names, readSheet: async (name) => sheets[names.indexOf(name)] };
}

/** `isHeldOut` picks among the drawings that have a held-out habit, or among those that have none. */
export function randomDrawing(seed, isHeldOut) {
  for (const dice = new Dice(`drawing ${seed}`); ; ) {
    const drawing = dice.chance(0.06)
      ? dice.one([warehouse, warehouse, warehouse, roomsAndCorridors])(dice)
      : tryDrawing(dice);
    if (drawing && drawing.habits.some((habit) => HELD_OUT.has(habit)) === isHeldOut)
      return { ...drawing, book: bookOf(drawing.sheets) };
  }
}

export function randomPremises(seed) {
  const drawing = premises(new Dice(`premises ${seed}`));
  return { ...drawing, book: bookOf(drawing.sheets) };
}

export function ordinaryWorkbook(seed, isHeldOut) {
  const dice = new Dice(`ordinary ${seed}`);
  const kind = dice.weighted(
    Object.fromEntries(Object.entries(sharesOf(ORDINARY)).filter(([name]) => HELD_OUT.has(name) === isHeldOut)),
  );
  const sheets = [ordinarySheet(dice, kind, "Sheet1")];
  return { habits: [kind], sheets, book: bookOf(sheets), options: {} };
}
