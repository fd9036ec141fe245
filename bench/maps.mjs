// Floor plans and map rules, through the whole command.
import assert from "node:assert";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createWorkbook, findMaze, openFile, solve } from "../dist/lib/index.js";
import { printTable, ran, time, timed } from "./measure.mjs";
import { mazeRows, planOf, seeded, sheetOf, TOURS, textOf } from "./plans.mjs";

const COMMAND = resolve("dist/bin/mazesheet.cjs");
const [SIDE, PLACES, PAIRS, KEYS] = [300, 200, 10_000, 12];

function planWorkbook() {
  const random = seeded("plan");
  const { rows, racks } = planOf(SIDE, SIDE, true);
  const names = random.some(racks, PLACES).map(([row, column], at) => (rows[row][column] = `Bay ${at + 1}`));
  const wall = { fill: 0 };
  const changeOf = (value) =>
    value === "#"
      ? { format: wall }
      : value === " "
        ? undefined
        : { value, format: value.length > 1 ? wall : undefined };
  const trips = Array.from({ length: PAIRS }, () => [names[random.below(PLACES)], names[random.below(PLACES)]]);
  return createWorkbook([
    ...sheetOf("Plan", rows, changeOf),
    ...sheetOf("Trips", [["From", "To"], ...trips]),
    ...sheetOf("Picks", [["Location"], ...names.map((name) => [name])]),
  ]);
}

/** Every key can be had at once, and every door is on the way out, so that all 4,096 sets of keys are searched. */
async function keyMaze() {
  const rows = mazeRows({ size: 50, braid: 0.3, seed: "keys" });
  const letters = [..."bcdhijklmnqr"].slice(0, KEYS);
  rows[98].fill("#", 84, 100);
  rows[99].splice(83, 17, " ", " ", " ", " ", ...letters.map((letter) => letter.toUpperCase()), "E");
  for (const row of [0, 100]) rows[row].fill("#");
  for (const line of rows) [line[0], line[100]] = ["#", "#"];
  rows[97].fill(" ", 83, 100);
  rows[98][83] = " ";
  rows[1][1] = "S";
  const rooms = Array.from({ length: 47 * 49 }, (_, at) => [3 + 2 * Math.floor(at / 49), 3 + 2 * (at % 49)]);
  for (const [at, [row, column]] of seeded("keys").some(rooms, KEYS).entries()) rows[row][column] = letters[at];
  return { text: textOf(rows), doors: letters.flatMap((letter) => ["--door", `${letter.toUpperCase()}=${letter}`]) };
}

export async function benchMaps() {
  const folder = mkdtempSync(join(tmpdir(), "mazesheet-bench-"));
  const { text, doors } = await keyMaze();
  writeFileSync(join(folder, "plan.xlsx"), await planWorkbook());
  writeFileSync(join(folder, "keys.txt"), text);
  const row = (name, line, check) => {
    const { ms, mb, stdout } = ran([COMMAND, "solve", ...line, "--json"], folder);
    assert(check(JSON.parse(stdout)), name);
    return [name, time(ms), `${mb.toFixed(0)} MB`];
  };
  const plan = ["plan.xlsx", "--arrows", "-o", "out.xlsx"];
  printTable(
    ["Whole command", "Time", "Memory"],
    [
      row(
        "10,000 pairs among 200 racks, on a 300 x 300 plan",
        [...plan, "--pairs", "Trips!A:B"],
        ({ costs }) => costs.filter(Number.isFinite).length === PAIRS,
      ),
      row(
        "A tour of those 200 racks",
        [...plan, "--start", "B2", "--tour", "Picks!A:A"],
        ({ picks }) => picks.filter(({ order }) => order).length === PLACES,
      ),
      row(
        "One route on that plan, beside those lists",
        [...plan, "--start", "B2", "--end", "B9"],
        ({ steps }) => steps > 0,
      ),
      row(
        "That route with a cost for turns",
        [...plan, "--start", "B2", "--end", "B9", "--turn-cost", "2"],
        ({ turns }) => turns >= 0,
      ),
      row("12 keys on a 101 x 101 maze", ["keys.txt", ...doors], ({ keys }) => keys.length === KEYS),
    ],
  );
  rmSync(folder, { recursive: true });
  await benchTours();
}

async function benchTours() {
  const known = JSON.parse(readFileSync(new URL("tour-bounds.json", import.meta.url), "utf8"));
  const rows = [];
  for (const [kind, bests] of Object.entries(known)) {
    const gaps = [];
    let slowest = 0;
    for (const [seed, best] of Object.entries(bests)) {
      const { text, options } = TOURS[kind](seed);
      const drawn = await findMaze(await openFile(new TextEncoder().encode(text)), options);
      const { ms, result } = timed(() => solve(drawn, options), 1);
      gaps.push(100 * (result.cost / best - 1));
      slowest = Math.max(slowest, ms);
    }
    const percent = (gap) => `${gap.toFixed(2)}%`;
    rows.push([
      kind,
      gaps.length,
      percent(gaps.reduce((a, b) => a + b) / gaps.length),
      percent(Math.max(...gaps)),
      time(slowest),
    ]);
  }
  printTable(["Round trips", "Instances", "Mean excess over the bound", "Worst", "Slowest"], rows);
}
