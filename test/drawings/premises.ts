// A building as a planner draws it: thick borders for walls with gaps for doors, and labelled racks or desks in colours.

import { areaAt } from "../../src/sheet/address.js";
import { Canvas, cellsOf, distancesFrom, gridOf, pen, STEPS } from "./canvas.js";
import { FLOOR, WALL } from "./layouts.js";
import { BRIGHTS, DARKS, PALES } from "./paints.js";

const NAMINGS = [
  (block, number) => `${"ABCDEFGHJKLMNPQR"[block % 16]}-${String(number).padStart(2, "0")}`,
  (block, number) => `Bay ${100 * block + number}`,
  (block, number) => `D${100 * (block + 1) + number}`,
  (block, number) => `Desk ${block + 1}.${number}`,
];

class Premises {
  /** Each wall line, as the two cells that it parts. */
  lines = new Set();
  /** The cells of each label. */
  things = new Map();

  constructor(dice, rows, columns) {
    const [isZoned, isOutlined] = [dice.chance(0.5), dice.chance(0.5)];
    Object.assign(this, { dice, rows, columns, isOutlined, wall: pen(dice.one(["thick", "thick", "medium"])) });
    this.canvas = new Canvas(dice.between(2, 5), dice.between(1, 3));
    this.kinds = gridOf(rows, columns, () => FLOOR);
    this.fills = dice.shuffle([...PALES, ...PALES, ...BRIGHTS, 0x8497b0, 0xa6a6a6]).slice(0, isZoned ? 3 : 1);
    this.nameOf = dice.one(NAMINGS);
    this.canvas.outline(0, 0, rows, columns, this.wall);
  }

  /** Along one side of a run of cells, with a door of this many cells somewhere in it. */
  addWall(cells, side, door) {
    const first = this.dice.between(1, cells.length - door - 1);
    for (const [at, cell] of cells.entries()) {
      if (at >= first && at < first + door) continue;
      const next = [cell[0] + STEPS[side][0], cell[1] + STEPS[side][1]];
      this.canvas.at(...cell).borders[side] = this.wall;
      this.lines.add(`${cell} ${next}`).add(`${next} ${cell}`);
    }
  }

  addThing(top, left, rows, columns, block) {
    const { canvas } = this;
    const name = this.nameOf(block, [...this.things.values()].filter((thing) => thing.block === block).length + 1);
    const cells = [];
    canvas.box(top, left, rows, columns, (cell, row, column) => {
      cell.fill = this.fills[block % this.fills.length];
      this.kinds[top + row][left + column] = WALL;
      cells.push([top + row, left + column]);
      const areOuter = [row === 0, column === columns - 1, row === rows - 1, column === 0];
      for (const [side, isOuter] of areOuter.entries())
        if (isOuter && this.isOutlined) cell.borders[side] ??= pen("thin");
    });
    canvas.at(top, left).value = name;
    if (cells.length > 1) canvas.merges.push(areaAt(canvas.spot([top, left]), rows, columns));
    this.things.set(name, { cells, block });
  }

  isOpen = (cell, next) => this.kinds[next[0]]?.[next[1]] === FLOOR && !this.lines.has(`${cell} ${next}`);

  /** The floor from which a label is reached, by some of its sides. */
  standsOf(name, sides = [0, 1, 2, 3]) {
    const { cells } = this.things.get(name);
    if (this.kinds[cells[0][0]][cells[0][1]] === FLOOR) return cells;
    const beyond = (cell, side) => [cell[0] + STEPS[side][0], cell[1] + STEPS[side][1]];
    return cells.flatMap((cell) => sides.map((side) => beyond(cell, side)).filter((next) => this.isOpen(cell, next)));
  }
}

const run = (count, cellAt) => Array.from({ length: count }, (_, at) => cellAt(at));

function racked(dice) {
  const [tall, wide, aisle] = [dice.one([1, 1, 2, 3]), dice.one([1, 1, 2]), dice.between(1, 3)];
  const [aisles, bays, parts] = [dice.between(2, 6), dice.between(3, 7), dice.between(1, 2)];
  const [side, head, foot] = [dice.one([0, 0, 1, 2, 4]), dice.between(1, 3), dice.one([2, 3, 7, 8])];
  const [pitch, long] = [2 * wide + aisle, bays * tall + 2];
  const plan = new Premises(dice, head + parts * long - 2 + foot, aisles * pitch + 2 * side);
  for (const [block, part] of cellsOf(gridOf(aisles, parts, () => 0)))
    for (const [bay, hand] of cellsOf(gridOf(bays, 2, () => 0)))
      plan.addThing(head + part * long + bay * tall, side + block * pitch + hand * (wide + aisle), tall, wide, block);
  if (foot > 6) {
    const [top, left] = [plan.rows - 4, plan.columns - 4];
    plan.addWall(
      run(4, (at) => [top, left + at]),
      0,
      0,
    );
    plan.addWall(
      run(4, (at) => [top + at, left]),
      3,
      1,
    );
    plan.canvas.at(top + 2, left + 1).value = "Office";
  }
  return plan;
}

/** Rooms on both sides of a corridor. */
function offices(dice) {
  const [rooms, wide, deep, corridor] = [
    dice.between(2, 5),
    dice.between(6, 9),
    dice.between(5, 8),
    dice.between(2, 3),
  ];
  const plan = new Premises(dice, 2 * deep + corridor, rooms * wide);
  const [tall, long, inset, isNamed] = [dice.one([1, 1, 2]), dice.one([1, 2, 2]), dice.below(2), dice.chance(0.6)];
  for (const [half, room] of cellsOf(gridOf(2, rooms, () => 0))) {
    const [top, left] = [half * (deep + corridor), room * wide];
    plan.addWall(
      run(wide, (at) => [half ? top : deep - 1, left + at]),
      half ? 0 : 2,
      dice.between(1, 2),
    );
    if (room > 0)
      plan.addWall(
        run(deep, (at) => [top + at, left]),
        3,
        0,
      );
    if (isNamed) plan.canvas.at(half ? top : deep - 1, left + 2).value = `Room ${half + 1}${room}`;
    for (let row = top + 1; row + tall < top + deep; row += tall + 1)
      for (const column of [left + inset, left + wide - inset - long].filter(() => dice.chance(0.8)))
        plan.addThing(row, column, tall, long, half * rooms + room);
  }
  return Object.assign(plan, { door: [deep, 0] });
}

export function premises(dice) {
  const kind = dice.one([racked, offices]);
  const plan = kind(dice);
  const { canvas, rows, columns, kinds, door = [rows - 1, 0] } = plan;
  const entrance = dice.one(["Dock", "Reception", "Goods in"]);
  const isOutside = dice.chance(0.4);
  if (isOutside) canvas.at(...door).borders[3] = null;
  canvas.at(door[0], door[1] - Number(isOutside)).value = entrance;
  const labels = [...plan.things.keys()];
  plan.things.set(entrance, { cells: [door] });
  if (dice.chance(0.2)) {
    const isClear = ([row, column]) =>
      [-1, 0, 1].every((down) =>
        [-1, 0, 1].every(
          (across) =>
            kinds[row + down]?.[column + across] === FLOOR &&
            !canvas.at(row + down, column + across).borders.some(Boolean),
        ),
      );
    const pillar = dice.one([0, ...DARKS]);
    for (const cell of dice.shuffle(cellsOf(kinds)).slice(0, 30))
      if (isClear(cell) && canvas.at(...cell).value === null) {
        canvas.at(...cell).fill = pillar;
        kinds[cell[0]][cell[1]] = WALL;
      }
  }
  if (dice.chance(0.7)) canvas.at(-2, 0).value = "Unit 4, ground floor";
  for (const [at, fill] of dice.chance(0.6) ? plan.fills.entries() : []) {
    canvas.at(1, columns + 2).value = "Key";
    canvas.at(2 + at, columns + 2).fill = fill;
    canvas.at(2 + at, columns + 3).value = (
      kind === racked ? ["Fast movers", "Slow movers", "Bulk"] : ["Sales", "Finance", "Hot desks"]
    )[at];
  }
  canvas.sizes.widths.fill(dice.one([20, 26, 40, 50]));
  const names = dice.shuffle(labels).slice(0, 8);
  const options = dice.one([
    { start: entrance, end: names[0] },
    { start: names[0], end: names[1] },
    { isVouchedFor: true, listed: { names } },
    {},
    { isVouchedFor: true, start: entrance, listed: { names } },
  ]);
  const stepsBetween = (from, to) =>
    Math.min(
      ...plan
        .standsOf(from)
        .flatMap((start) => plan.standsOf(to).map((end) => distancesFrom(start, plan.isOpen).get(String(end)))),
    );
  const area = areaAt(canvas.spot([0, 0]), rows, columns);
  return {
    habits: ["premises", kind.name, plan.isOutlined ? "outlined" : "not outlined"],
    sheets: [canvas.toSheet("Sheet1")],
    options,
    truth: {
      area,
      canvas,
      kinds,
      ends: [door, door],
      canMove: plan.isOpen,
      hasFrame: true,
      plan,
      names,
      entrance,
      stepsBetween,
    },
  };
}
