import { generate } from "../../src/index.js";
import { cellsOf, gridOf, STEPS } from "./canvas.js";

// Where the walls are, as rows of FLOOR, WALL and OUT. A layout of corridors shows by its shape which look is wall.

export const [FLOOR, WALL, OUT] = [0, 1, 2];
const ALGORITHMS = ["backtracker", "backtracker", "kruskal", "prim", "wilson", "division", "binary-tree"];

function lattice(dice, options = {}, most = 12) {
  const [rows, columns] = [dice.between(2, most), dice.between(3, most)];
  const algorithm = options.mask ? "backtracker" : dice.one(ALGORITHMS);
  const braid = dice.one([0, 0, 0, 0.3, 1]);
  const { grid, kinds } = generate({
    rows,
    columns,
    algorithm,
    braid,
    seed: String(dice.next()),
    style: "blocks",
    ...options,
  }).placed.maze;
  return gridOf(grid.rows, grid.columns, (row, column) => kinds[row * grid.columns + column]);
}

/** Corridors that wander as a hand draws them, on no lattice. */
function wandering(dice, rows = dice.between(6, 24), columns = dice.between(6, 24)) {
  const grid = gridOf(rows, columns, () => WALL);
  const isFloor = (row, column) => grid[row]?.[column] === FLOOR;
  const sloppiness = dice.one([0, 0.03, 0.12]);
  for (const stack = [[dice.below(rows), dice.below(columns)]]; stack.length > 0; ) {
    const [row, column] = stack.at(-1);
    grid[row][column] = FLOOR;
    const isFree = ([y, x], [down, across]) =>
      grid[y]?.[x] === WALL &&
      STEPS.filter(([dy, dx]) => isFloor(y + dy, x + dx)).length === 1 &&
      (dice.chance(sloppiness * 4) ||
        [-1, 1].every((way) => !isFloor(y + down + way * across, x + across + way * down)));
    const step = dice.shuffle([...STEPS]).find((own) => isFree([row + own[0], column + own[1]], own));
    if (step) stack.push([row + step[0], column + step[1]]);
    else stack.pop();
  }
  return grid.map((line) => line.map((kind) => (dice.chance(sloppiness) ? FLOOR : kind)));
}

function framed(grid, depth = 1) {
  return gridOf(
    grid.length + 2 * depth,
    grid[0].length + 2 * depth,
    (row, column) => grid[row - depth]?.[column - depth] ?? WALL,
  );
}

function fill(grid, top, left, rows, columns, kind) {
  for (let row = top; row < top + rows; row++)
    for (let column = left; column < left + columns; column++)
      if (grid[row]?.[column] !== undefined) grid[row][column] = kind;
}

function field(dice, least = 8, most = 30) {
  return gridOf(dice.between(least, most), dice.between(least, most), () => FLOOR);
}

function room(dice, grid, top, left, rows, columns) {
  fill(grid, top, left, rows, columns, WALL);
  fill(grid, top + 1, left + 1, rows - 2, columns - 2, FLOOR);
  for (let doors = dice.between(1, 4); doors > 0; doors--) {
    if (dice.chance(0.5)) fill(grid, top + dice.one([0, rows - 1]), left + dice.between(1, columns - 2), 1, 1, FLOOR);
    else fill(grid, top + dice.between(1, rows - 2), left + dice.one([0, columns - 1]), 1, 1, FLOOR);
  }
}

/** Wall that touches no floor, even at a corner, is outside. */
function hollowed(grid) {
  const touches = (row, column) =>
    [-1, 0, 1].some((down) => [-1, 0, 1].some((across) => grid[row + down]?.[column + across] === FLOOR));
  return gridOf(grid.length, grid[0].length, (row, column) => (touches(row, column) ? grid[row][column] : OUT));
}

const unframed = (grid) => grid.slice(1, -1).map((line) => line.slice(1, -1));
const corridors = (grid, more = {}) => ({ grid, hasCorridors: true, hasFrame: true, ...more });
const open = (dice, grid, share = 0.35) => (dice.chance(share) ? { grid: framed(grid), hasFrame: true } : { grid });

export const LAYOUTS = {
  lattice: [22, (dice) => corridors(lattice(dice), { isLattice: true })],
  "large lattice": [1, (dice) => corridors(lattice(dice, {}, 32), { isLattice: true })],
  "lattice with no frame": [4, (dice) => corridors(unframed(lattice(dice)), { hasFrame: false })],
  "hand-drawn": [12, (dice) => corridors(framed(wandering(dice)))],
  "hand-drawn with no frame": [8, (dice) => corridors(wandering(dice), { hasFrame: false })],
  "thick frame": [2, (dice) => corridors(framed(wandering(dice), 2), { isSealed: true })],
  "lattice with halls": [
    5,
    (dice) => {
      const grid = unframed(lattice(dice));
      for (let holes = grid.length + dice.below(20); holes > 0; holes--)
        fill(
          grid,
          dice.below(grid.length),
          dice.below(grid[0].length),
          dice.one([1, 1, 2]),
          dice.one([1, 1, 3]),
          FLOOR,
        );
      return corridors(framed(grid));
    },
  ],
  "wide corridors": [
    5,
    (dice) => {
      const [wall, floor] = dice.one([
        [1, 2],
        [1, 3],
        [2, 2],
        [1, 4],
      ]);
      const stretch = (line, across) =>
        line.flatMap((item, at) =>
          Array(at % 2 ? across : wall)
            .fill([item])
            .flat(),
        );
      const wide = dice.chance(0.3) ? floor + 2 : floor;
      return corridors(
        stretch(
          lattice(dice, {}, 7).map((line) => stretch(line, wide)),
          dice.chance(0.2) ? 1 : floor,
        ).map((line) => [...line]),
        { isSealed: wall > 1 },
      );
    },
  ],
  shaped: [
    4,
    (dice) => {
      const shapes = [
        (x, y) => x < 0.5 || y > 0.5,
        (x, y) => Math.hypot(x - 0.5, y - 0.5) < 0.5,
        (x, y) => Math.abs(x - 0.5) < 0.2 || Math.abs(y - 0.5) < 0.2,
      ];
      const mask = dice.chance(0.3)
        ? dice.one(["HI", "A", "LOT", "S1"])
        : { rows: 9, columns: 9, covers: dice.one(shapes) };
      const size =
        typeof mask === "string"
          ? { rows: 9, columns: 7 * mask.length }
          : { rows: dice.between(6, 12), columns: dice.between(6, 12) };
      return corridors(lattice(dice, { mask, ...size }), { isLattice: true, isShaped: true });
    },
  ],
  notched: [
    5,
    (dice) => {
      const [across, down, isLeft, isTop] = [
        0.3 + 0.4 * dice.fraction(),
        0.3 + 0.4 * dice.fraction(),
        dice.chance(0.5),
        dice.chance(0.5),
      ];
      const mask = { rows: 9, columns: 9, covers: (x, y) => x < across !== isLeft || y < down !== isTop };
      const most = dice.one([6, 11]);
      return corridors(lattice(dice, { mask, rows: dice.between(4, most), columns: dice.between(4, most) }), {
        isLattice: true,
        isShaped: true,
        hasDoors: true,
      });
    },
  ],
  small: [
    6,
    (dice) =>
      open(
        dice,
        field(dice, 4, 8).map((line) => line.map(() => Number(dice.chance(0.28)))),
        0.25,
      ),
  ],
  "typed in a moment": [
    6,
    (dice) => {
      const [rows, columns, share] = [dice.between(1, 4), dice.between(2, 6), dice.one([0, 0.15, 0.3])];
      const grid = framed(gridOf(rows, columns, () => Number(dice.chance(share))));
      return corridors(grid, { isSealed: true, isSlight: true, isTiny: true });
    },
  ],
  scatter: [
    7,
    (dice) => {
      const share = dice.one([0.1, 0.2, 0.3, 0.38]);
      return open(
        dice,
        field(dice, 8, 24).map((line) => line.map(() => Number(dice.chance(share)))),
      );
    },
  ],
  obstacles: [
    9,
    (dice) => {
      const grid = field(dice);
      for (let count = dice.between(1, 9); count > 0; count--) {
        const [top, left, long, short] = [
          dice.below(grid.length),
          dice.below(grid[0].length),
          dice.between(2, 10),
          dice.one([1, 1, 1, 2, 4]),
        ];
        if (dice.chance(0.65)) fill(grid, top, left, long, short, WALL);
        if (dice.chance(0.65)) fill(grid, top, left, short, long, WALL);
      }
      // A field that is drawn to show a search is often the same above as below.
      if (dice.chance(0.15))
        for (let row = 0; 2 * row < grid.length; row++) grid[grid.length - 1 - row] = [...grid[row]];
      return open(dice, grid);
    },
  ],
  "occupancy map": [
    4,
    (dice) => {
      const grid = field(dice, 14, 44);
      for (let count = dice.between(1, 6); count > 0; count--)
        room(
          dice,
          grid,
          dice.below(grid.length - 6),
          dice.below(grid[0].length - 6),
          dice.between(4, 16),
          dice.between(4, 20),
        );
      return open(dice, grid, 0.2);
    },
  ],
  bars: [
    2,
    (dice) => {
      const grid = field(dice, 6, 14);
      for (let column = 1, pitch = dice.between(2, 3); column < grid[0].length - 1; column += pitch)
        fill(grid, (column / pitch) & 1, column, grid.length - 1, 1, WALL);
      return open(dice, grid);
    },
  ],
  racks: [
    3,
    (dice) => {
      const grid = field(dice, 10, 24);
      const [deep, aisle] = [dice.between(1, 2), dice.between(1, 2)];
      for (let column = 1; column + deep < grid[0].length; column += deep + aisle)
        fill(grid, 2, column, grid.length - 4, deep, WALL);
      if (dice.chance(0.4)) fill(grid, grid.length >> 1, 0, 1, 99, FLOOR);
      return { ...open(dice, grid, 0.7), hasRacks: true };
    },
  ],
  "pac-man": [
    3,
    (dice) => {
      const half = lattice(dice, { braid: 1, rows: dice.between(6, 11), columns: dice.between(3, 6) });
      const grid = half.map((line) => [...line.slice(0, -1), ...line.slice(0, -2).reverse()]);
      const tunnel = (grid.length >> 1) | 1;
      fill(grid, tunnel, 0, 1, 99, FLOOR);
      if (dice.chance(0.5)) grid.splice(tunnel, 0, [...grid[tunnel]]);
      // The arcade's board has hollow boxes at its sides, beside the tunnel.
      for (const left of dice.chance(0.5) ? [0, grid[0].length - 3] : []) {
        fill(grid, tunnel - 3, left, 3, 3, WALL);
        fill(grid, tunnel - 2, left && left + 1, 1, 2, FLOOR);
      }
      return corridors(grid, { isSealed: true });
    },
  ],
  dungeon: [
    3,
    (dice) => {
      const grid = field(dice, 14, 28).map((line) => line.map(() => WALL));
      let last;
      for (let count = dice.between(3, 7); count > 0; count--) {
        const at = [dice.below(grid.length - 4), dice.below(grid[0].length - 4)];
        fill(grid, ...at, dice.between(3, 6), dice.between(3, 8), FLOOR);
        if (last) fill(grid, Math.min(at[0], last[0]), at[1], Math.abs(at[0] - last[0]) + 1, 1, FLOOR);
        if (last) fill(grid, last[0], Math.min(at[1], last[1]), 1, Math.abs(at[1] - last[1]) + 1, FLOOR);
        last = at;
      }
      return { grid: hollowed(framed(grid)), hasFrame: true, isShaped: true, isSealed: true };
    },
  ],
  "empty room": [1, (dice) => ({ grid: framed(field(dice, 2, 8)), hasFrame: true, isSealed: true })],
  "one corridor": [
    2,
    (dice) =>
      corridors(
        lattice(dice, dice.one([{ rows: 1 }, { columns: 1 }, { rows: 2, columns: 2 }, { rows: 1, columns: 2 }])),
        {
          isLattice: true,
          isSealed: true,
          isSlight: true,
        },
      ),
  ],
  caves: [
    3,
    (dice) => {
      let grid = field(dice, 14, 30).map((line) => line.map(() => Number(dice.chance(0.42))));
      for (let round = 0; round < 3; round++) {
        const before = grid;
        const near = (row, column) =>
          cellsOf(gridOf(3, 3, () => 0)).filter(([y, x]) => before[row + y - 1]?.[column + x - 1] !== FLOOR).length;
        grid = gridOf(grid.length, grid[0].length, (row, column) => Number(near(row, column) > 4));
      }
      return { grid: framed(grid), hasFrame: true, isSealed: true };
    },
  ],
  "nested rings": [
    3,
    (dice) => {
      const grid = field(dice, 11, 23);
      for (let inset = 1; 2 * inset + 3 <= Math.min(grid.length, grid[0].length); inset += 2)
        room(dice, grid, inset, inset, grid.length - 2 * inset, grid[0].length - 2 * inset);
      return corridors(framed(grid));
    },
  ],
  offices: [
    3,
    (dice) => {
      const grid = field(dice, 11, 26);
      const [hall, pitch] = [dice.between(4, grid.length - 6), dice.between(4, 7)];
      for (const row of [hall - 1, hall + 2]) fill(grid, row, 0, 1, 99, WALL);
      for (let column = 0; column < grid[0].length - 1; column += pitch) {
        if (column > 0) fill(grid, 0, column - 1, 99, 1, WALL);
        for (const row of [hall - 1, hall + 2]) fill(grid, row, column + dice.below(2), 1, 1, FLOOR);
      }
      fill(grid, hall, 0, 2, 99, FLOOR);
      return { grid: framed(grid), hasFrame: true };
    },
  ],
  spiral: [
    2,
    (dice) => {
      const grid = field(dice, 7, 21).map((line) => line.map(() => WALL));
      let [row, column, side] = [0, 0, 1];
      const isFree = (far) => grid[row + far * STEPS[side][0]]?.[column + far * STEPS[side][1]];
      for (let turns = 0; turns < 2; ) {
        grid[row][column] = FLOOR;
        if (isFree(1) === WALL && isFree(2) !== FLOOR)
          [row, column, turns] = [row + STEPS[side][0], column + STEPS[side][1], 0];
        else [side, turns] = [(side + 1) % 4, turns + 1];
      }
      return corridors(framed(grid));
    },
  ],
  "town blocks": [
    3,
    (dice) => {
      const grid = field(dice, 11, 26);
      const [tall, wide] = [dice.between(2, 4), dice.between(2, 5)];
      for (let row = 1; row + tall < grid.length; row += tall + 1)
        for (let column = 1; column + wide < grid[0].length; column += wide + 1)
          if (dice.chance(0.85)) fill(grid, row, column, tall + Number(dice.chance(0.15)), wide, WALL);
      return open(dice, grid, 0.6);
    },
  ],
  tetrominoes: [
    3,
    (dice) => {
      const grid = field(dice, 9, 22);
      for (let count = (grid.length * grid[0].length) >> 4; count > 0; count--) {
        const at = [dice.below(grid.length), dice.below(grid[0].length)];
        for (let cells = 0; cells < 4; cells++, at[dice.below(2)]++) fill(grid, ...at, 1, 1, WALL);
      }
      return open(dice, grid, 0.6);
    },
  ],
  switchbacks: [
    2,
    (dice) => {
      const grid = field(dice, 7, 21);
      for (let row = 1, pitch = dice.between(2, 3); row < grid.length - 1; row += pitch) {
        fill(grid, row, 0, 1, 99, WALL);
        fill(grid, row, dice.below(grid[0].length - 1), 1, dice.between(1, 2), FLOOR);
      }
      return { grid: framed(grid), hasFrame: true };
    },
  ],
  "a hall in the middle": [
    2,
    (dice) => {
      const grid = lattice(dice, { rows: dice.between(6, 12), columns: dice.between(6, 12) });
      const [tall, wide] = [dice.one([3, 5]), dice.one([3, 5, 7])];
      fill(grid, ((grid.length - tall) >> 1) | 1, ((grid[0].length - wide) >> 1) | 1, tall, wide, FLOOR);
      return corridors(grid);
    },
  ],
  "two sides framed": [
    2,
    (dice) => {
      const [grid, isTop] = [lattice(dice), dice.chance(0.5)];
      return corridors(isTop ? grid.slice(0, -1).map((line) => line.slice(0, -1)) : grid.slice(1, -1), {
        hasFrame: false,
      });
    },
  ],
  furnished: [
    2,
    (dice) => {
      const grid = framed(field(dice, 9, 22));
      for (let count = dice.between(4, 12); count > 0; count--)
        fill(grid, dice.below(grid.length), dice.below(grid[0].length), dice.between(1, 3), dice.between(1, 4), WALL);
      return { grid, hasFrame: true };
    },
  ],
  "cut from solid rock": [
    4,
    (dice) => {
      const grid = field(dice, 4, dice.one([8, 12, 22])).map((line) => line.map(() => WALL));
      const at = [grid.length - 1, dice.below(grid[0].length)];
      for (let runs = dice.between(4, 12), axis = 0; runs > 0; runs--, axis = 1 - axis) {
        const to = dice.below(axis ? grid[0].length : grid.length);
        for (; at[axis] !== to; at[axis] += Math.sign(to - at[axis])) grid[at[0]][at[1]] = FLOOR;
      }
      return open(dice, grid, 0.8);
    },
  ],
  roads: [
    9,
    (dice) => {
      const grid = field(dice, 6, dice.one([12, 24, 40])).map((line) => line.map(() => WALL));
      const [wide, paved] = [dice.one([1, 1, 1, 2, 3]), [[dice.below(grid.length), dice.below(grid[0].length)]]];
      const hasBranches = dice.chance(0.8);
      for (let runs = dice.between(4, 16), axis = 0; runs > 0; runs--, axis = 1 - axis) {
        const at = [...(hasBranches ? dice.one(paved) : paved.at(-1))];
        const to = dice.below(axis ? grid[0].length : grid.length);
        for (; at[axis] !== to; at[axis] += Math.sign(to - at[axis])) paved.push([...at]);
        paved.push(at);
      }
      for (const cell of paved) fill(grid, ...cell, wide, wide, FLOOR);
      for (let halls = dice.one([0, 0, 3]); halls > 0; halls--) fill(grid, ...dice.one(paved), 3, 4, FLOOR);
      return { grid, isRoads: true };
    },
  ],
  streets: [
    4,
    (dice) => {
      const grid = field(dice, 8, 36).map((line) => line.map(() => WALL));
      const wide = dice.one([1, 1, 2]);
      for (let row = dice.below(3); row < grid.length; row += wide + dice.between(2, 6))
        fill(grid, row, 0, wide, dice.chance(0.8) ? 99 : dice.between(6, 30), FLOOR);
      for (let column = dice.below(3); column < grid[0].length; column += wide + dice.between(2, 9))
        fill(grid, 0, column, dice.chance(0.8) ? 99 : dice.between(6, 30), wide, FLOOR);
      return { grid, isRoads: true };
    },
  ],
  building: [
    7,
    (dice) => {
      const grid = gridOf(2 * dice.between(8, 26) + 1, 2 * dice.between(8, 30) + 1, () => WALL);
      const rooms = [];
      const odd = (least, most) => 2 * dice.between(least >> 1, (most - 1) >> 1) + 1;
      const divide = (top, left, rows, columns) => {
        const isAcross = rows > columns;
        const length = isAcross ? rows : columns;
        if (length < 13 || (length < 25 && dice.chance(0.3))) return rooms.push([top, left, rows, columns]);
        const first = odd(5, length - 6);
        const door = isAcross ? [top + first, left + odd(0, columns) - 1] : [top + odd(0, rows) - 1, left + first];
        grid[door[0]][door[1]] = FLOOR;
        divide(top, left, isAcross ? first : rows, isAcross ? columns : first);
        if (isAcross) return divide(top + first + 1, left, rows - first - 1, columns);
        return divide(top, left + first + 1, rows, columns - first - 1);
      };
      divide(1, 1, grid.length - 2, grid[0].length - 2);
      const isShaped = rooms.length > 4 && dice.chance(0.5);
      if (isShaped) {
        const [top, left, rows, columns] = rooms.splice(dice.one([0, -1]), 1)[0];
        fill(grid, top - 1, left - 1, rows + 2, columns + 2, WALL);
      }
      for (const box of rooms) fill(grid, ...box, FLOOR);
      return { grid, rooms, isLattice: true, hasFrame: true, isSealed: true, isShaped };
    },
  ],
  "halls and passages": [
    4,
    (dice) => {
      const cells = field(dice, 14, 32).map((line) => line.map(() => -1));
      const rooms = [];
      const wide = dice.one([1, 2]);
      for (let count = dice.between(3, 8); count > 0; count--)
        rooms.push([
          dice.below(cells.length - 5),
          dice.below(cells[0].length - 5),
          dice.between(2, 8),
          dice.between(2, 8),
        ]);
      const inside = (row, column) => cells[row]?.[column] >= 0;
      for (const [at, [top, left]] of rooms.slice(1).entries()) {
        const [lastTop, lastLeft] = rooms[at];
        fill(cells, Math.min(top, lastTop), left, Math.abs(top - lastTop) + 1, wide, FLOOR);
        fill(cells, lastTop, Math.min(left, lastLeft), wide, Math.abs(left - lastLeft) + 1, FLOOR);
      }
      for (const box of rooms) fill(cells, ...box, FLOOR);
      const isOpen = (row, column) =>
        [Math.floor, Math.ceil].every((down) =>
          [Math.floor, Math.ceil].every((across) => inside(down((row - 1) / 2), across((column - 1) / 2))),
        );
      const grid = gridOf(2 * cells.length + 1, 2 * cells[0].length + 1, (row, column) =>
        isOpen(row, column) ? FLOOR : WALL,
      );
      const whole = rooms.filter(([top, left, rows, columns]) => inside(top + rows - 1, left + columns - 1));
      const boxes = whole.map(([top, left, rows, columns]) => [
        2 * top + 1,
        2 * left + 1,
        2 * rows - 1,
        2 * columns - 1,
      ]);
      return { grid, rooms: boxes, isLattice: true, hasFrame: true, isSealed: true, isShaped: true, hasNoDoors: true };
    },
  ],
  "rooms in rows": [
    3,
    (dice) => {
      const [size, down, across] = [dice.between(3, 6), dice.between(2, 3), dice.between(2, 4)];
      const isWall = (at) => at % (size + 1) === size;
      const grid = gridOf(down * (size + 1) - 1, across * (size + 1) - 1, (y, x) => Number(isWall(y) || isWall(x)));
      for (const [y, x] of cellsOf(gridOf(down, across, () => 0)).map((cell) => cell.map((at) => at * (size + 1)))) {
        fill(grid, y + size, x + dice.below(size), 1, 1, FLOOR);
        fill(grid, y + dice.below(size), x + size, 1, 1, FLOOR);
      }
      return open(dice, grid, 0.8);
    },
  ],
  "race track": [
    2,
    (dice) => {
      const [grid, wide] = [field(dice, 12, 26), dice.between(2, 4)];
      const [rows, columns] = [grid.length, grid[0].length];
      fill(grid, wide, wide, rows - 2 * wide, columns - 2 * wide, WALL);
      for (let bends = dice.between(1, 4); bends > 0; bends--) {
        fill(grid, dice.one([0, rows - wide + 1]), dice.below(columns), wide - 1, dice.between(1, 3), WALL);
        fill(grid, dice.below(rows), dice.one([0, columns - wide + 1]), dice.between(1, 3), wide - 1, WALL);
      }
      return { grid: framed(grid), hasFrame: true };
    },
  ],
  "slanting walls": [
    3,
    (dice) => {
      const grid = field(dice, 10, 24);
      for (let count = dice.between(3, 8); count > 0; count--) {
        const [top, left, way] = [dice.below(grid.length), dice.below(grid[0].length), dice.one([-1, 1])];
        for (let step = dice.between(2, 7); step >= 0; step--) fill(grid, top + step, left + way * step, 1, 2, WALL);
      }
      return open(dice, grid, 0.6);
    },
  ],
};
