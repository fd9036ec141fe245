import { addressOf, areaAt } from "../../src/sheet/address.js";
import { Canvas, cellsOf, gridOf, pen, routeBetween, STEPS } from "./canvas.js";
import { CLUTTER } from "./clutter.js";
import { FLOOR, OUT, WALL } from "./layouts.js";
import { BRIGHTS, DARKS, PALES } from "./paints.js";

// Floor plans: buildings whose walls are borders, and warehouses of labelled racks.

/** Tints the rooms of a building, draws its doors as light lines, and puts furniture in it. */
export function furnish(dice, canvas, { grid, rooms, hasNoDoors }, { kinds }, ends) {
  const [isZoned, isNamed, isFurnished] = [0.5, 0.4, 0.6].map((share) => dice.chance(share));
  const [furniture, isLabelled] = [dice.one([0, 0, ...DARKS, 0xf4b084, 0xffc000]), dice.chance(0.4)];
  for (const [at, [top, left, rows, columns]] of rooms.entries()) {
    const box = [top >> 1, left >> 1, (rows + 1) >> 1, (columns + 1) >> 1];
    const fill = isZoned && dice.chance(0.7) ? dice.one([...PALES, 0xa9d18e, 0x8faadc, 0xffd966]) : undefined;
    if (fill) canvas.box(...box, (cell) => Object.assign(cell, { fill }));
    if (isNamed) canvas.at(box[0], box[1]).value = `${dice.one(["Office", "Store", "Lab"])} ${at}`;
    for (let count = isFurnished && box[2] > 3 && box[3] > 3 ? dice.between(0, 3) : 0; count > 0; count--) {
      const corner = [box[0] + dice.between(1, box[2] - 3), box[1] + dice.between(1, box[3] - 3)];
      canvas.box(...corner, dice.between(1, 2), 2, (cell, down, across) => {
        const [row, column] = [corner[0] + down, corner[1] + across];
        if (ends.some((end) => Math.abs(end[0] - row) + Math.abs(end[1] - column) < 2)) return;
        Object.assign(cell, { fill: furniture, value: isLabelled ? `Desk ${row}-${column}` : null });
        kinds[row][column] = WALL;
      });
    }
  }
  // Notes stand about, inside the building and out.
  for (let notes = dice.one([0, 0, 3, 8]); notes > 0; notes--) {
    const cell = canvas.at(dice.below(kinds.length), dice.below(kinds[0].length));
    if (cell.fill === null) cell.value ??= `${dice.one(["Trap", "Statue", "Altar", "Note"])} ${notes}`;
  }
  const walls = new Set([...canvas.cells.values()].flatMap(({ borders }) => borders.map((line) => line?.weight)));
  const door = dice.one([undefined, pen("thin", 0xff0000), walls.has("thin") ? undefined : pen("thin"), pen("hair")]);
  const roomAt = ([row, column]) =>
    rooms.findIndex(
      ([top, left, rows, columns]) => row >= top && row < top + rows && column >= left && column < left + columns,
    );
  for (const [row, column] of door && !hasNoDoors && !walls.has(door.weight) ? cellsOf(kinds) : [])
    for (const [side, [down, across]] of STEPS.entries()) {
      const edge = [2 * row + 1 + down, 2 * column + 1 + across];
      if (grid[edge[0]][edge[1]] === FLOOR && roomAt(edge) < 0) canvas.at(row, column).borders[side] = door;
    }
}

/** Labelled racks, with or without a wall round them, and a question that names some of them. */
export function warehouse(dice) {
  const [blocks, deep, aisle, long] = [
    dice.between(2, dice.one([3, 7])),
    dice.between(1, 2),
    dice.between(1, 3),
    dice.between(3, 12),
  ];
  const wall = dice.one(["blocks", "blocks", "border", "none"]);
  const style = dice.one(["one fill", "one fill", "zones", "boxes"]);
  const [frame, clear] = [Number(wall === "blocks"), wall === "none" ? 1 : dice.between(1, 3)];
  const inset = frame + clear;
  const [rows, columns] = [long + 2 * inset, blocks * (deep + aisle) - aisle + 2 * inset];
  const canvas = new Canvas(dice.between(4, 8), dice.between(6, 8));
  const kinds = gridOf(rows, columns, () => FLOOR);
  const fills = dice.shuffle([...PALES, ...BRIGHTS]);
  const [wallFill, isBoxed, crossing] = [
    dice.one(DARKS),
    style === "boxes" || dice.chance(0.4),
    long > 7 && dice.chance(0.5) ? long >> 1 : -1,
  ];
  const labels = [];
  canvas.box(0, 0, rows, columns, (cell, row, column) => {
    const [down, across] = [row - inset, column - inset];
    const block = Math.floor(across / (deep + aisle));
    const isFrame = frame && (row % (rows - 1) === 0 || column % (columns - 1) === 0);
    const isRack =
      down >= 0 && down < long && down !== crossing && across >= 0 && block < blocks && across % (deep + aisle) < deep;
    if (isFrame || isRack) kinds[row][column] = WALL;
    if (isFrame) cell.fill = wallFill;
    if (!isRack || isFrame) return;
    Object.assign(cell, {
      value: `R${across}-${down + 1}`,
      fill: style === "boxes" ? null : fills[style === "zones" ? block % 4 : 0],
    });
    if (isBoxed) cell.borders.fill(pen("thin"));
    labels.push(cell.value);
  });
  if (wall === "border") canvas.outline(0, 0, rows, columns, pen("thick"));
  const ends = [
    [rows - 1 - frame, frame],
    [frame, columns - 1 - frame],
  ];
  const placeFill = dice.one([null, null, 0xffff00]);
  for (const [at, value] of ["Dock", "Packing"].entries())
    Object.assign(canvas.at(...ends[at]), { value, fill: placeFill });
  const about = { rows, columns, room: { top: 1, left: 0, bottom: 1, right: 0 }, wallLook: { fill: wallFill } };
  for (const name of ["title", "legend", "side table"])
    if (dice.chance(CLUTTER[name][0])) CLUTTER[name][1](dice, canvas, about);
  canvas.sizes.widths.fill(dice.one([40, 50, 64]));
  const addresses = ends.map((end) => addressOf(canvas.spot(end)));
  const options = dice.one([
    { start: "Dock", end: "Packing" },
    { start: "Dock", end: dice.one(labels), via: [dice.one(labels)] },
    { isVouchedFor: true, listed: { names: dice.shuffle([...labels]).slice(0, 6) } },
    { start: addresses[0], end: addresses[1] },
  ]);
  const canMove = (_, [row, column]) => kinds[row]?.[column] === FLOOR;
  const area = areaAt(canvas.spot([0, 0]), rows, columns);
  const truth = { area, canvas, kinds, ends, canMove, hasFrame: wall !== "none" };
  return {
    habits: ["warehouse", `racks in ${style}`, `outer wall: ${wall}`],
    sheets: [canvas.toSheet("Sheet1")],
    options,
    truth,
  };
}

/** Walled rooms, and corridors of another colour between their doors. Outside looks just like a room's floor. */
export function roomsAndCorridors(dice) {
  const [down, across, pitch] = [dice.between(1, 3), dice.between(2, 4), dice.between(10, 14)];
  const canvas = new Canvas(dice.between(2, 8), dice.between(2, 8));
  const kinds = gridOf(down * pitch, across * pitch, () => OUT);
  const [ground, wall, corridor] = [
    dice.one([null, null, ...PALES]),
    dice.one([0, 0xff0000, 0x595959]),
    dice.one([0x843c0c, 0xa6a6a6, 0xffc000]),
  ];
  const paint = ([row, column], kind, fill) => {
    kinds[row][column] = kind;
    canvas.at(row, column).fill = fill;
  };
  canvas.box(0, 0, kinds.length, kinds[0].length, (cell) => Object.assign(cell, { fill: ground }));
  const centres = cellsOf(gridOf(down, across, () => 0)).map((at) => {
    const size = [0, 1].map(() => dice.between(5, pitch - 3));
    const corner = at.map((index, axis) => index * pitch + dice.between(1, pitch - size[axis] - 1));
    canvas.box(...corner, ...size, (_, row, column) => {
      const isWall = row % (size[0] - 1) === 0 || column % (size[1] - 1) === 0;
      paint([corner[0] + row, corner[1] + column], isWall ? WALL : FLOOR, isWall ? wall : ground);
    });
    return corner.map((start, axis) => start + (size[axis] >> 1));
  });
  for (const [index, centre] of centres.slice(1).entries()) {
    const at = [...centre];
    const to = centres[(index + 1) % across === 0 ? index + 1 - across : index];
    for (const axis of dice.shuffle([0, 1]))
      for (; at[axis] !== to[axis]; at[axis] += Math.sign(to[axis] - at[axis]))
        if (kinds[at[0]][at[1]] !== FLOOR) paint(at, FLOOR, corridor);
  }
  canvas.sizes.widths.fill(22);
  const ends = dice.shuffle(centres).slice(0, 2);
  const [start, end] = ends.map((cell) => addressOf(canvas.spot(cell)));
  const canMove = (_, [row, column]) => kinds[row]?.[column] === FLOOR;
  const truth = { area: areaAt(canvas.spot([0, 0]), kinds.length, kinds[0].length), canvas, kinds, ends, canMove };
  const expected = { start, end, steps: routeBetween(...ends, canMove).length - 1 };
  return {
    habits: ["rooms and corridors"],
    sheets: [canvas.toSheet("Sheet1")],
    options: { start, end },
    expected,
    truth,
  };
}
