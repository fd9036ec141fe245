import { brightness, mixed } from "../../src/basics/colors.js";
import { BOX_CHARACTERS } from "../../src/formats/text/box-characters.js";
import { columnName } from "../../src/sheet/address.js";
import { STEPS } from "./canvas.js";
import { WALL } from "./layouts.js";

// How walls and floor look. Each paint gives `wall` and `floor`, the fill and value of a cell.

export const DARKS = [
  0x000000, 0x404040, 0x595959, 0x7f7f7f, 0x002060, 0x0070c0, 0x7030a0, 0x843c0c, 0xc00000, 0x375623, 0x1f4e78,
];
export const BRIGHTS = [
  0xffc000, 0xff0000, 0x00b050, 0x00b0f0, 0xed7d31, 0x4472c4, 0xa6a6a6, 0xbfbfbf, 0xffff00, 0x92d050, 0xf4b084,
];
export const PALES = [0xffff99, 0xddebf7, 0xe2efda, 0xfce4d6, 0xf2f2f2, 0xfff2cc, 0xe7e6e6, 0xbdd7ee];
const WALL_AND_FLOOR = [
  [1, 0],
  [1, 0],
  [1, 0],
  [1, 0],
  [1, null],
  ["#", null],
  ["#", "."],
  ["X", null],
  ["x", "o"],
  ["W", "P"],
  ["wall", null],
  [-1, 0],
  ["█", null],
  ["w", null],
  [true, false],
];
const ODD_VALUES = [
  [0, 1],
  [0, 1],
  [2, 0],
  [2, 1],
  ["M", null],
  ["*", null],
  [9, 0],
  [5, null],
  [100, 1],
  ["B", "."],
  [0, null],
  ["H", "F"],
];

const paper = (dice) => dice.one([null, null, null, 0xffffff]);
const color = (dice) => dice.one([0, 0, 0, ...DARKS, ...BRIGHTS]);
const looks = (wall, floor) => ({ wall: () => wall, floor: () => floor });
const ruled = (dice, [wall, floor]) => {
  const [dark, light] = dice.chance(0.15)
    ? [0xffc7ce, 0xc6efce]
    : [color(dice), dice.chance(0.7) ? null : dice.one(PALES)];
  return looks({ fill: dark, value: wall }, { fill: light, value: floor });
};
const bare = ([wall, floor]) => ({ ...looks({ value: wall }, { value: floor }), isText: true });

const armsAt = ({ grid, row, column }) =>
  STEPS.reduce(
    (arms, [down, across], side) => arms | (Number(grid[row + down]?.[column + across] === WALL) << side),
    0,
  );

/** By name: how common it is, the paint, and what a layout must have for a person to be able to read it. */
export const PAINTS = {
  black: [12, (dice) => looks({ fill: 0 }, { fill: paper(dice) })],
  coloured: [14, (dice) => looks({ fill: color(dice) }, { fill: paper(dice) })],
  "coloured floor": [5, (dice) => looks({ fill: dice.one(DARKS) }, { fill: dice.one([...PALES, 0xffff00, 0x92d050]) })],
  "light walls on a dark floor": [
    2,
    (dice) => looks({ fill: dice.one([...PALES, 0xffc000]) }, { fill: dice.one(DARKS.slice(1)) }),
    "hasCorridors",
    "hasFrame",
  ],
  "only the floor is coloured": [
    2,
    (dice) => ({ ...looks({ value: dice.one([null, "#", 1]) }, { fill: dice.one(BRIGHTS) }), isBare: true }),
    "hasCorridors",
    "hasFrame",
  ],
  "frame of another colour": [
    5,
    (dice) => {
      const [frame, inner, floor] = [dice.one([0, ...DARKS]), color(dice), paper(dice)];
      return { wall: ({ isFrame }) => ({ fill: isFrame ? frame : inner }), floor: () => ({ fill: floor }) };
    },
    "hasFrame",
  ],
  "walls of mixed colours": [
    2,
    (dice) => {
      const [fills, floor] = [dice.shuffle([...DARKS]).slice(0, dice.one([2, 2, 3, 6])), paper(dice)];
      return { wall: () => ({ fill: dice.one(fills) }), floor: () => ({ fill: floor }) };
    },
  ],
  "a colour for each part": [
    3,
    (dice) => {
      const fills = dice.shuffle([...BRIGHTS, ...DARKS, 0xff9999, 0x9bc2e6]).slice(0, dice.between(2, 5));
      const [pitch, isAcross, isNumbered] = [dice.between(2, 6), dice.chance(0.6), dice.chance(0.4)];
      const wall = ({ row, column }) => ({
        fill: fills[Math.floor((isAcross ? column : row) / pitch) % fills.length],
        value: isNumbered ? 100 + row * 40 + column : null,
      });
      return { wall, floor: () => ({}) };
    },
  ],
  "tile codes": [
    2,
    (dice) => {
      const [floor, first] = [dice.one([-1, 0, 0]), dice.between(1, 30)];
      const codes = [first, first + dice.between(1, 16), first + dice.between(17, 40)];
      const wall = ({ isFrame }) => ({ value: isFrame ? codes[0] : dice.one(codes.slice(1)) });
      return { wall, floor: () => ({ value: floor }), isText: true };
    },
    "hasCorridors",
    "hasFrame",
  ],
  values: [14, (dice) => bare(dice.one(WALL_AND_FLOOR))],
  "odd values": [4, (dice) => bare(dice.one(ODD_VALUES)), "hasCorridors", "hasFrame"],
  "odd values on a blank floor": [3, (dice) => bare([dice.one(["M", "*", "O", 2, "B", 9, "="]), null])],
  "frame of another value": [
    2,
    (dice) => {
      const [frame, inner, floor] = dice.one([
        ["X", 1, null],
        ["#", "*", null],
        [2, 1, 0],
        [-1, 1, 0],
        [9, 1, 0],
      ]);
      return {
        wall: ({ isFrame }) => ({ value: isFrame ? frame : inner }),
        floor: () => ({ value: floor }),
        isText: true,
      };
    },
    "hasFrame",
  ],
  "blank walls": [
    3,
    (dice) => ({ ...bare([null, dice.one([1, "p", "o", 0, "x"])]), isBare: true }),
    "hasCorridors",
    "hasFrame",
  ],
  "values coloured by a rule": [12, (dice) => ruled(dice, dice.one(WALL_AND_FLOOR))],
  "odd values coloured by a rule": [6, (dice) => ruled(dice, dice.one(ODD_VALUES))],
  "black cells among zeros": [
    2,
    (dice) => looks({ fill: dice.one([0, 0, ...DARKS]) }, { value: dice.one([0, 1, "."]) }),
  ],
  "box characters": [
    2,
    (dice) => {
      const style = dice.one([0, 2]);
      const glyph = (arms) =>
        BOX_CHARACTERS[arms].length > 2 ? BOX_CHARACTERS[arms][style] : arms & 5 ? "│┃║"[style] : "─━═"[style];
      return { wall: (at) => ({ value: glyph(armsAt(at)) }), floor: () => ({}), isText: true };
    },
    "hasCorridors",
    "hasFrame",
  ],
  "labelled walls": [
    4,
    (dice) => {
      const [frame, inner, floor, isNumbered] = [
        dice.one(DARKS),
        dice.one([...BRIGHTS, ...DARKS]),
        paper(dice),
        dice.chance(0.4),
      ];
      const wall = ({ isFrame, row, column }) =>
        isNumbered
          ? { fill: inner, value: row * 40 + column }
          : isFrame
            ? { fill: frame }
            : { fill: inner, value: `${columnName(column)}-${row}` };
      return { wall, floor: () => ({ fill: floor }) };
    },
  ],
  "255 for wall": [3, (dice) => (dice.chance(0.5) ? bare([255, 0]) : ruled(dice, [255, 0]))],
  "two greys": [3, (dice) => looks({ fill: dice.one([0x7f7f7f, 0x595959]) }, { fill: dice.one([0xbfbfbf, 0xd9d9d9]) })],
  "two shades of brick": [
    3,
    (dice) => {
      const [fill, floor] = [dice.one(DARKS), paper(dice)];
      return {
        wall: ({ row }) => ({ fill: row % 2 ? fill : mixed(fill, 0xffffff, 0.25) }),
        floor: () => ({ fill: floor }),
      };
    },
  ],
  "pictures for walls": [3, (dice) => bare([dice.one(["🧱", "🌲", "⬛", "♣"]), dice.one([null, null, "⬜"])])],
  "yes and no": [
    3,
    (dice) =>
      bare(
        dice.one([
          ["N", "Y"],
          ["no", "yes"],
          ["closed", "open"],
        ]),
      ),
    "hasCorridors",
    "hasFrame",
  ],
  "crossed-out cells": [
    3,
    (dice) => looks({ fill: dice.one([...BRIGHTS, ...DARKS]), value: dice.one(["×", "///", "XX"]) }, {}),
  ],
  "walls that fade": [
    2,
    (dice) => {
      const [from, to] = dice.shuffle([...DARKS]);
      return { wall: ({ grid, row }) => ({ fill: mixed(from, to, row / grid.length) }), floor: () => ({}) };
    },
  ],
  "a chequered floor": [
    2,
    (dice) => {
      const [fill, tiles] = [dice.one(DARKS), dice.shuffle([null, 0xffffff, ...PALES])];
      const isBanded = dice.chance(0.5);
      return {
        wall: () => ({ fill }),
        floor: ({ row, column }) => ({ fill: tiles[(row + (isBanded ? 0 : column)) % 2] }),
      };
    },
  ],
  "signs, some of them coloured": [
    2,
    (dice) => {
      const [value, fill, share] = [dice.one(["X", "#", 1, "W"]), color(dice), dice.one([0.3, 0.7, 0.95])];
      const floor = value === 1 ? dice.one([0, null]) : null;
      return { wall: () => ({ value, fill: dice.chance(share) ? fill : null }), floor: () => ({ value: floor }) };
    },
  ],
  "black, typed in here and there": [
    2,
    (dice) => {
      const [value, share] = [dice.one([1, "x", 0, 99]), dice.one([0.05, 0.4, 0.9])];
      return { wall: () => ({ fill: 0, value: dice.chance(share) ? value : null }), floor: () => ({}) };
    },
  ],
  "patched with another black": [
    5,
    (dice) => {
      const [fill, patch] = dice.shuffle([0, 0x0d0d0d, 0x262626, 0x404040, 0x222b35, 0x3a3838, 0x595959]);
      const [share, floor] = [dice.one([0.02, 0.1]), paper(dice)];
      return { wall: () => ({ fill: dice.chance(share) ? patch : fill }), floor: () => ({ fill: floor }) };
    },
  ],
  "white and unfilled floor": [
    2,
    (dice) => {
      const [fill, share] = [color(dice), dice.one([0.1, 0.5, 0.9])];
      return { wall: () => ({ fill }), floor: () => ({ fill: dice.chance(share) ? 0xffffff : null }) };
    },
  ],
  "bars and dashes": [
    2,
    (dice) => {
      const floor = dice.one([null, null, "."]);
      const wall = ({ grid, row, column }) => {
        const [isTall, isWide] = [1, 0].map((down) =>
          [-1, 1].some((way) => grid[row + way * down]?.[column + way * (1 - down)] === WALL),
        );
        return { value: isTall === isWide ? "+" : isTall ? "|" : "-" };
      };
      return { wall, floor: () => ({ value: floor }), isText: true };
    },
    "hasCorridors",
    "hasFrame",
  ],
  "a sign among prices": [
    2,
    (dice) => {
      const [value, most] = [dice.one(["X", "#", -1, "W"]), dice.one([3, 5, 9])];
      return { wall: () => ({ value }), floor: () => ({ value: dice.between(1, most) }), isText: true, isBare: true };
    },
  ],
  "typed signs": [
    6,
    (dice) => bare([dice.one([..."##*%@Xx+"]), dice.one([null, null, null, ".", ".", "-", "_", "O"])]),
  ],
  "ones for the way": [3, () => bare([0, 1]), "hasCorridors"],
  "letters beside the walls": [
    3,
    (dice) => {
      const [value, floor, share] = [dice.one([..."#@%X"]), dice.one([".", ".", null]), dice.one([0.1, 0.5, 1])];
      const [letter, sides] = [dice.one([..."hknr"]), dice.one([STEPS, [STEPS[0], STEPS[2]], [STEPS[1]]])];
      const isBeside = ({ grid, row, column }) =>
        sides.some(([down, across]) => grid[row + down]?.[column + across] === WALL);
      return {
        wall: () => ({ value }),
        floor: (at) => ({ value: isBeside(at) && dice.chance(share) ? letter : floor }),
        isText: true,
      };
    },
  ],
  "a code for pellets": [
    2,
    (dice) => {
      const [pellet, share] = [dice.one([2, 6, 7]), dice.one([0.6, 0.9])];
      return { ...bare([1, 0]), floor: () => ({ value: dice.chance(share) ? pellet : 0 }) };
    },
    "hasCorridors",
    "hasFrame",
  ],
  "a tile for each shape of wall": [
    2,
    (dice) => {
      const [floor, first] = [dice.one([0, 0, 1, -1]), dice.one([2, 10, 32])];
      return { ...bare([first, floor]), wall: (at) => ({ value: first + armsAt(at) }), isBare: true };
    },
    "hasCorridors",
    "hasFrame",
  ],
  "tiles by name": [
    1,
    (dice) => {
      const floor = dice.one(["floor", "grass", null]);
      const wall = (at) => ({ value: `${["end", "side", "top", "corner"][armsAt(at) % 4]}_wall` });
      return { wall, floor: () => ({ value: floor }), isText: true };
    },
  ],
  "walls that cost too much": [3, (dice) => bare([dice.one([99, 999, 1000, "inf", "∞"]), dice.one([1, 1, 0])])],
  "walls in a word": [2, (dice) => bare([dice.one(["Mauer", "muro", "rock", "tree", "Hecke"]), null])],
  "walls with a shaded foot": [
    3,
    (dice) => {
      const [fill, floor] = [dice.one(DARKS.slice(1)), dice.one([null, ...PALES])];
      const wall = ({ grid, row, column }) => ({ fill: grid[row + 1]?.[column] === WALL ? fill : mixed(fill, 0, 0.4) });
      return { wall, floor: () => ({ fill: floor }) };
    },
  ],
};

const lighter = (dice, { wallFill }) => {
  const fills = [...BRIGHTS, ...PALES].filter(
    (fill) => fill !== wallFill && brightness(fill) > Math.min(0.8, brightness(wallFill ?? 0) + 0.1),
  );
  return dice.one(fills);
};

/** What people put on the floor. Each gets the floor's cells, with their distance from the start, and the route. */
export const FLOOR_DATA = {
  nothing: [40, () => undefined],
  "route in colour": [
    10,
    (dice, on) => {
      const fill = dice.one(
        [lighter(dice, on), 0xffff00, 0xff99cc, 0x00b0f0, 0x969696, 0xff0000].filter((own) => !on.fills.has(own)),
      );
      const value = dice.chance(0.25) && !on.isValued ? dice.one(["*", "u", "p"]) : undefined;
      for (const cell of on.route) Object.assign(cell, { fill, value: value ?? cell.value });
    },
  ],
  "route in symbols": [
    4,
    (dice, on) => {
      const symbols = dice.one(
        [["*"], [7], ["·"], ["→", "↓"], ["R", "D", "U", "L"]].filter(([first]) => !on.values.has(first)),
      );
      for (const cell of on.route) cell.value = dice.one(symbols);
    },
  ],
  "route in numbers": [
    3,
    (_, { route }) => {
      for (const [index, cell] of route.entries()) cell.value = index + 2;
    },
    "hasNoCodes",
  ],
  distances: [
    5,
    (dice, on) => {
      const isShaded = dice.chance(0.3) && on.wallFill !== null && brightness(on.wallFill) < 0.4;
      for (const { cell, distance } of on.floor.filter((own) => own.distance !== undefined)) {
        cell.value = distance;
        if (isShaded) cell.fill = mixed(0xfcfcff, 0xffc000, Math.min(1, distance / 40));
      }
    },
    "hasMarkedWalls",
  ],
  "state numbers": [
    4,
    (dice, on) => {
      const [isAll, first] = [dice.chance(0.5), dice.one([0, 1, 11])];
      for (const [index, cell] of (isAll ? on.all : on.floor.map((own) => own.cell)).entries())
        cell.value = first + index;
    },
    "hasColoredWalls",
  ],
  "a search's colours": [
    3,
    (dice, on) => {
      const [seen, edge, reach] = [lighter(dice, on), lighter(dice, on), dice.between(3, 14)];
      for (const { cell, distance } of on.floor) if (distance <= reach) cell.fill = distance === reach ? edge : seen;
    },
    "hasColoredWalls",
    "hasOwnColor",
  ],
  terrain: [
    5,
    (dice, on) => {
      for (let kinds = dice.between(1, 3); kinds > 0; kinds--) {
        const look =
          on.wallFill === null
            ? { value: dice.one(["~", 3, 4, ","].filter((value) => !on.values.has(value))) }
            : { fill: lighter(dice, on), ...(on.isValued && { value: 2 + kinds }) };
        for (let patches = dice.between(1, 4); patches > 0; patches--) {
          const { cell: centre } = dice.one(on.floor);
          const reach = dice.between(0, 2);
          for (const { cell } of on.floor)
            if (Math.max(Math.abs(cell.row - centre.row), Math.abs(cell.column - centre.column)) <= reach)
              Object.assign(cell, look);
        }
      }
    },
    "isLarge",
    "hasOwnColor",
  ],
  "a few highlighted cells": [
    4,
    (dice, on) => {
      const fill = lighter(dice, on);
      for (const { cell } of dice.shuffle([...on.floor]).slice(0, dice.one([1, 1, 3, 4])))
        cell.fill = fill ?? cell.fill;
    },
    "hasDarkWalls",
    "hasOwnColor",
  ],
  "roads over grass": [
    8,
    (dice, on) => {
      const [ground, road, pitch] = [dice.one([0xa9d18e, 0xffe699, 0x9dc3e6]), lighter(dice, on), dice.between(5, 12)];
      const [top, left] = [on.all[0].row + dice.between(1, 2), on.all[0].column + dice.between(1, 2)];
      const [bottom, right] = [on.all.at(-1).row - 2, on.all.at(-1).column - 2];
      const kerbs = dice.chance(0.6) ? on.ends : [];
      for (const { cell } of on.floor) {
        if (kerbs.some(({ row, column }) => row === cell.row || column === cell.column)) {
          cell.fill = road;
          continue;
        }
        const isWithin = cell.row >= top && cell.column >= left && cell.row <= bottom && cell.column <= right;
        cell.fill = isWithin && ((cell.row - top) % pitch === 0 || (cell.column - left) % pitch === 0) ? road : ground;
      }
    },
    "hasColoredWalls",
    "hasOwnColor",
    "isLarge",
  ],
  "a few letters": [
    3,
    (dice, on) => {
      const fill = dice.one([undefined, 0xffff00, 0xff99cc]);
      for (const value of "HIJKLMNO".slice(0, dice.between(4, 8))) {
        const { cell } = dice.one(on.floor);
        Object.assign(cell, { value, fill: on.fills.has(fill) ? cell.fill : (fill ?? cell.fill) });
      }
    },
    "isLarge",
  ],
  "A* scores": [
    3,
    (dice, on) => {
      const reach = dice.between(5, 30);
      for (const { cell, distance } of on.floor)
        if (distance < reach) cell.value = dice.chance(0.02) ? null : `g=${distance} f=${distance + dice.below(9)}`;
    },
    "hasColoredWalls",
  ],
  "a few words": [
    3,
    (dice, on) => {
      for (let count = dice.between(3, 9); count > 0; count--)
        dice.one(on.floor).cell.value = dice.one(["key", "coin", "trap", "Kitchen", "note", "ghost"]);
    },
    "isLarge",
  ],
  "items in their own colours": [
    8,
    (dice, on) => {
      const fills = dice.shuffle([...BRIGHTS, 0x7030a0, 0x843c0c, 0x0070c0].filter((own) => !on.fills.has(own)));
      const [isColored, first] = [on.wallFill !== null || dice.chance(0.5), dice.one([4, 11, 230])];
      for (let kind = dice.between(1, 6); kind > 0; kind--) {
        const value = on.isValued ? (on.values.has(0) || on.values.has(1) ? first + kind : "DKCHNQ"[kind - 1]) : null;
        for (const { cell } of dice.shuffle([...on.floor]).slice(0, dice.one([1, 2, 3, 4, 8])))
          Object.assign(cell, { value, fill: isColored ? fills[kind] : cell.fill });
      }
    },
    "isLarge",
  ],
  pellets: [
    3,
    (dice, on) => {
      const [value, share] = [dice.one(["•", "∙", "$"]), dice.one([0.15, 0.6, 1])];
      for (const { cell } of on.floor) if (dice.chance(share)) cell.value = value;
    },
    "hasColoredWalls",
  ],
  "visit counts": [
    3,
    (dice, on) => {
      const reach = dice.between(5, 40);
      for (const { cell, distance } of on.floor) if (distance < reach) cell.value = dice.between(1, 4);
    },
    "hasColoredWalls",
  ],
  coordinates: [
    3,
    (_, on) => {
      for (const { cell } of on.floor) cell.value = `(${cell.row},${cell.column})`;
    },
    "hasColoredWalls",
  ],
  "values of states": [
    3,
    (_, on) => {
      for (const { cell, distance = 99 } of on.floor) cell.value = Number((0.9 ** distance).toFixed(2));
    },
    "hasColoredWalls",
  ],
  "dead ends filled in": [
    3,
    (dice, on) => {
      const [look, reach] = [
        dice.one([{ fill: 0xd9d9d9 }, { fill: 0xffc7ce }, { value: "x" }, { value: "-" }]),
        dice.between(5, 40),
      ];
      if (on.fills.has(look.fill) || on.isValued) return;
      for (const { cell, distance } of on.floor)
        if (distance < reach && !on.route.includes(cell)) Object.assign(cell, look);
    },
    "hasDarkWalls",
  ],
  "a policy in arrows": [
    2,
    (dice, on) => {
      const arrows = dice.one(["↑→↓←", "^>v<", "URDL"]);
      for (const { cell } of on.floor) cell.value = dice.one([...arrows]);
    },
    "hasColoredWalls",
  ],
  "a colour scale of distances": [
    2,
    (dice, on) => {
      const [near, far] = dice.one([
        [0x63be7b, 0xf8696b],
        [0xf8696b, 0x63be7b],
        [0xfcfcff, 0x5a8ac6],
      ]);
      const longest = Math.max(1, ...on.floor.map(({ distance = 0 }) => distance));
      for (const { cell, distance } of on.floor.filter((own) => own.distance !== undefined)) {
        const share = Math.round((32 * distance) / longest) / 16;
        cell.value = distance;
        cell.fill = share < 1 ? mixed(near, 0xffeb84, share) : mixed(0xffeb84, far, share - 1);
      }
    },
    "hasDarkWalls",
    "hasOwnColor",
  ],
  "a search and its route": [
    3,
    (dice, on) => {
      const [seen, way] = dice.shuffle(
        [0xffff00, 0x9bc2e6, 0xffc000, 0xd9d9d9, 0xff99cc].filter((own) => !on.fills.has(own)),
      );
      for (const { cell, distance } of on.floor) if (distance <= on.route.length) cell.fill = seen;
      for (const cell of on.route) cell.fill = way;
    },
    "hasDarkWalls",
    "hasOwnColor",
  ],
  rewards: [
    3,
    (dice, on) => {
      const reward = dice.one([-1, -0.04, -0.1]);
      for (const { cell } of on.floor) cell.value = dice.chance(0.04) ? dice.one([10, -10, -100]) : reward;
    },
    "hasColoredWalls",
  ],
  "parents' addresses": [
    3,
    (dice, on) => {
      const reach = dice.between(5, 40);
      for (const { cell, distance } of on.floor)
        if (distance > 0 && distance < reach) cell.value = `${columnName(cell.column - 1)}${cell.row + 1}`;
    },
    "hasColoredWalls",
  ],
  "times on the route": [
    3,
    (dice, { route }) => {
      const prefix = dice.one(["t", "t=", "#"]);
      for (const [index, cell] of route.entries()) cell.value = `${prefix}${index + 1}`;
    },
    "hasColoredWalls",
  ],
};
