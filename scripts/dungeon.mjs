// The example levels: painted cells, a legend with codes, and two coins that no player could pick up.
import { createWorkbook } from "../dist/lib/index.js";

const TILES = {
  ".": { code: 0, name: "Floor", fill: 0xf1e7cf },
  "#": { code: 1, name: "Wall", fill: 0x3b3b4f },
  "~": { code: 2, name: "Water", fill: 0x7cc4f2 },
  o: { code: 5, name: "Coin", fill: 0xffd400 },
  k: { code: 6, name: "Key", fill: 0xb98cf2 },
  D: { code: 7, name: "Door", fill: 0x9c5a1e },
  S: { code: 8, name: "Start", fill: 0x2fb44a },
  E: { code: 9, name: "Exit", fill: 0xe03131 },
};

const LEVELS = {
  Cellar: [
    "###################",
    "#S....#.....#..o..#",
    "#.....#..o..#.....#",
    "#..o........#..k..#",
    "#.....#.....##.####",
    "###.###.~~~.......#",
    "#.....#.~~~~.####D#",
    "#.o...#..~~..#....#",
    "#.....########.##.#",
    "#...o.#.o..o.#.#E.#",
    "###################",
  ],
  Crypt: [
    "###################",
    "#..o..#....o....#E#",
    "#.###.#.#######.#.#",
    "#.#k..#.#..o..#.#.#",
    "#.#####.#.###.#.#D#",
    "#....S......#.....#",
    "#.###.#####.#.###.#",
    "#.#o#.~~~~~.#...#o#",
    "#.#.#.~~~~~.###.###",
    "#....o~~~~~......o#",
    "###################",
  ],
};

function levelSheet([sheet, rows]) {
  const area = { top: 1, left: 1, bottom: rows.length, right: rows[0].length };
  const tiles = Object.values(TILES);
  const key = { top: 2, left: area.right + 2, bottom: tiles.length + 1, right: area.right + 3 };
  const tileAt = (row, column) => ({ format: { fill: TILES[rows[row - 1][column - 1]].fill } });
  const keyAt = (row, column) => {
    if (row < key.top) return column === key.left ? { value: "Legend", format: { font: { bold: true } } } : undefined;
    const { code, name, fill } = tiles[row - key.top];
    const color = "Wall Door Exit".includes(name) ? 0xffffff : 0;
    return column === key.left ? { value: code, format: { fill, font: { color }, align: "center" } } : { value: name };
  };
  return [
    { op: "add-sheet", sheet },
    { op: "cells", sheet, area, changeAt: tileAt },
    { op: "cells", sheet, area: { ...key, top: 1 }, changeAt: keyAt },
    { op: "size", sheet, area: { ...area, top: 0, left: 0, right: key.left }, width: 28, height: 28 },
    { op: "present", sheet, landscape: true },
  ];
}

export function dungeon() {
  return createWorkbook(Object.entries(LEVELS).flatMap(levelSheet));
}
