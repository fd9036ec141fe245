import { distancesFrom, STEPS } from "./canvas.js";
import { WALL } from "./layouts.js";
import { BRIGHTS, DARKS, PALES } from "./paints.js";

// How game levels and town maps look: the floor is what is drawn, or several kinds of tile are all wall.

const ROOMS = ["Hall", "Cave", "Crypt", "Cellar", "Shop", "Vault", "Pond", "Armoury", "Lair", "Study", "Forge", "Well"];
const TERRAIN = [
  [0x006600, "Forest"],
  [0x0066ff, "Water"],
  [0x595959, "Mountain"],
  [0xc00000, "Lava"],
  [0x843c0c, "Rock"],
  [0xffc000, "Building"],
  [0x7030a0, "Zone 4"],
  [0x00b0f0, "Type B"],
];

/** Gives the same one of some looks to all the cells of each lump of wall. */
function byLump(dice, looks) {
  const chosen = new Map();
  return ({ grid, row, column }) => {
    if (!chosen.has(`${row},${column}`)) {
      const look = dice.one(looks);
      const isNear = (_, [y, x]) => grid[y]?.[x] === WALL && Math.abs(y - row) + Math.abs(x - column) < 9;
      for (const key of distancesFrom([row, column], isNear).keys()) if (!chosen.has(key)) chosen.set(key, look);
    }
    return chosen.get(`${row},${column}`);
  };
}

/** The paints that only a layout of roads takes. Its ends are given, or marked in words. */
export const ROAD_PAINTS = {
  "a coloured path on blank": [
    5,
    (dice) => {
      const floor = { fill: dice.one([...BRIGHTS, ...PALES, 0x70ad47]), value: dice.one([null, null, "x", 1, "→"]) };
      return { wall: () => ({}), floor: () => floor, isBare: true };
    },
  ],
  "a typed path on blank": [
    3,
    (dice) => {
      const value = dice.one([1, 1, 0, "o", "x", "p", "*", "."]);
      const item = () => (dice.chance(0.03) ? dice.between(2, 6) : value);
      return { wall: () => ({}), floor: () => ({ value: item() }), isBare: true };
    },
  ],
  "a room in each cell": [
    2,
    (dice) => {
      const [fills, isNamed] = [
        dice.one([[null], [...PALES.slice(0, 1), ...dice.shuffle([...BRIGHTS]).slice(0, 3)]]),
        dice.chance(0.7),
      ];
      const isNumbered = dice.chance(0.6);
      const floor = () => ({
        fill: dice.chance(0.6) ? fills[0] : dice.one(fills),
        value: isNamed || !fills[0] ? `${dice.one(ROOMS)}${isNumbered ? ` ${dice.below(99)}` : ""}` : null,
      });
      return { wall: () => ({}), floor, isBare: true };
    },
  ],
  "roads through a field": [
    4,
    (dice) => {
      const [field, road] = [
        dice.one([0x92d050, 0x00b050, 0xa9d18e, 0xffffff, 0xffe699]),
        dice.one([0xbfbfbf, 0x9dc3e6, 0xffc000, 0x7f7f7f, 0xc69c6d]),
      ];
      const codes = dice.one([[null, null], [null, null], dice.shuffle([0, 1, 2, 3])]);
      return {
        wall: () => ({ fill: field, value: codes[0] }),
        floor: () => ({ fill: road, value: codes[1] }),
        isBare: true,
      };
    },
  ],
  "a walkway among rooms": [
    4,
    (dice) => {
      const [floorFill, ...fills] = dice.shuffle([...BRIGHTS, ...PALES]);
      const [isLettered, isOneFill] = [dice.chance(0.6), dice.chance(0.4)];
      const rooms = Array.from("KCBDLMH", (letter, at) => ({
        fill: fills[isOneFill ? 0 : at % 4],
        value: isLettered ? letter : null,
      }));
      const floor = { fill: floorFill, value: isLettered ? dice.one(["W", "H2", "R", null]) : null };
      return { wall: byLump(dice, rooms), floor: () => floor, isBare: true };
    },
  ],
  "roads in codes": [
    3,
    (dice) => {
      const [wall, floor] = dice.one([
        [1, 0],
        [1, 0],
        [0, 1],
        ["#", "."],
        [10, 1],
        ["wall", "road"],
      ]);
      return { wall: () => ({ value: wall }), floor: () => ({ value: floor }), isText: true };
    },
  ],
};

export const LEVEL_PAINTS = {
  "terrain in colours": [
    6,
    (dice) => {
      const kinds = dice.shuffle([...TERRAIN]).slice(0, dice.between(2, 4));
      const isCoded = dice.chance(0.4);
      const looks = kinds.map(([fill], at) => ({ fill, value: isCoded ? at + 1 : null }));
      const floor = { fill: dice.one([null, null, 0xe2efda, 0xffe699]), value: isCoded ? 0 : null };
      const legend = [
        ...looks.map((look, at) => [look, kinds[at][1]]),
        [floor, dice.one(["Empty", "Ground", "Plain"])],
      ];
      return { wall: byLump(dice, looks), floor: () => floor, legend };
    },
  ],
  "terrain in signs": [
    4,
    (dice) => {
      const [floor, ...signs] = dice.one([
        [".", "#", "T"],
        [null, "#", "%"],
        [0, 1, 2],
        [null, 1, 2],
        [".", "@", "T", "W"],
        [0, 1, 2, 3],
        ["grass", "tree", "water", "wall"],
        [null, "X", "O"],
      ]);
      const legend = signs.map((value, at) => [{ value }, ["Wall", "Shelf", "Tree"][at]]);
      return {
        wall: byLump(
          dice,
          signs.map((value) => ({ value })),
        ),
        floor: () => ({ value: floor }),
        isText: true,
        legend,
      };
    },
  ],
  "numbers over a threshold": [
    3,
    (dice) => {
      const [low, least, most] = dice.one([
        [9, 900, 999],
        [20, 200, 255],
        [0, 60, 100],
        [5, 50, 58],
        [40, 60, 99],
        [9, 60, 99],
        [30, -40, -1],
      ]);
      return {
        wall: () => ({ value: dice.between(least, most) }),
        floor: () => ({ value: dice.between(0, low) }),
        isText: true,
        isBare: true,
      };
    },
  ],
  "codes that a legend explains": [
    3,
    (dice) => {
      const [wall, floor] = dice.shuffle([0, 1, 2, 3, 7]);
      const fills = dice.one([[null, null], dice.shuffle([...BRIGHTS])]);
      const looks = [wall, floor].map((value, at) => ({ value, fill: fills[at] }));
      const names = dice.one([
        ["Wall", "Floor"],
        ["Mur", "Chemin"],
        ["Obstacle", "Free"],
        ["壁", "通路"],
      ]);
      return {
        wall: () => looks[0],
        floor: () => looks[1],
        legend: looks.map((look, at) => [look, names[at]]),
        needsLegend: true,
      };
    },
  ],
  "a code at each corner": [
    5,
    (dice) => {
      const [floor, corners] = [dice.one([".", null, 0]), dice.one([[7, 9, 1, 3], [..."/\\LJ"], [3, 4, 5, 6]])];
      const wall = ({ grid, row, column }) => {
        const [up, right, down, left] = STEPS.map(([y, x]) => grid[row + y]?.[column + x] === WALL);
        const isCorner = up !== down && left !== right;
        return { value: isCorner ? corners[2 * Number(up) + Number(left)] : up || down ? "+" : "-" };
      };
      return { wall, floor: () => ({ value: floor }), isText: true, isBare: true };
    },
    "hasFrame",
  ],
  "walls before solid rock": [
    2,
    (dice) => {
      const [face, floor] = [dice.one([...DARKS.slice(1), 0xa6a6a6]), dice.one([null, 0xffd966, ...PALES])];
      const isFace = ({ grid, row, column }) =>
        [-1, 0, 1].some((down) => [-1, 0, 1].some((across) => grid[row + down]?.[column + across] === 0));
      return { wall: (at) => ({ fill: isFace(at) ? face : 0 }), floor: () => ({ fill: floor }) };
    },
  ],
};
