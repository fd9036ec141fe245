// A day's orders on a large plan, through the whole command.
import assert from "node:assert";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createWorkbook } from "../dist/lib/index.js";
import { printTable, ran, time } from "./measure.mjs";
import { seeded, sheetOf } from "./plans.mjs";

const COMMAND = resolve("dist/bin/mazesheet.cjs");
const SIDE = 300;
const WALL = { weight: "thick", color: 0 };
const RACK = 0xbdd7ee;

/** Racks two deep, with aisles of some width between them and a cross aisle every 20 rows. Each cell of a rack is a bay. */
function planOf({ aisle, isOneWay }) {
  const bays = [];
  const changeAt = (row, column) => {
    const borders = [row === 0, column === SIDE - 1, row === SIDE - 1, column === 0].map((isWall) =>
      isWall ? WALL : undefined,
    );
    if (borders.some(Boolean)) return { value: row + column === 0 ? "Dock" : undefined, format: { borders } };
    if (row % 20 < 3 || row > SIDE - 4 || column < 3 || column > SIDE - 4) return undefined;
    if (column % (aisle + 2) >= 2) return isOneWay ? { value: "↓↑"[Math.floor(column / (aisle + 2)) % 2] } : undefined;
    bays.push(`R${column}-${row}`);
    return { value: bays.at(-1), format: rack };
  };
  const rack = { fill: RACK };
  const rows = Array.from({ length: SIDE }, (_, row) =>
    Array.from({ length: SIDE }, (_, column) => changeAt(row, column)),
  );
  return { edits: sheetOf("Plan", rows, (change) => change), bays };
}

/** Lines fall to orders at random, so some orders are twice as long as most. */
function workbookOf(shape, lines) {
  const { edits, bays } = planOf(shape);
  const random = seeded("orders");
  const rows = Array.from({ length: lines }, () => [`SO-${random.below(lines / 10)}`, bays[random.below(bays.length)]]);
  return createWorkbook([...edits, ...sheetOf("Orders", [["Order", "Bay"], ...rows])]);
}

const RUNS = [
  ["5,000 lines in 500 orders, aisles 3 wide", { aisle: 3 }, 5000, []],
  ["The same with `--traffic`", { aisle: 3 }, 5000, ["--traffic"]],
  ["The same in one-way aisles 1 wide", { aisle: 1, isOneWay: true }, 5000, ["--arrows"]],
  ["50,000 lines in 5,000 orders, aisles 3 wide", { aisle: 3 }, 50_000, []],
];

export async function benchOrders() {
  const folder = mkdtempSync(join(tmpdir(), "mazesheet-bench-"));
  const rows = [];
  for (const [name, shape, lines, flags] of RUNS) {
    writeFileSync(join(folder, "day.xlsx"), await workbookOf(shape, lines));
    const question = ["day.xlsx", "--start", "Dock", "--tour", "Orders!B:B", "--by", "Orders!A:A", ...flags];
    const { ms, mb, stdout } = ran([COMMAND, "solve", ...question, "-o", "out.xlsx", "--json"], folder);
    assert.equal(JSON.parse(stdout).picks.filter(({ order }) => order).length, lines, name);
    rows.push([name, time(ms), `${mb.toFixed(0)} MB`]);
  }
  printTable(["Tours by order, on a 300 x 300 plan", "Time", "Memory"], rows);
  rmSync(folder, { recursive: true });
}
