import assert from "node:assert";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createWorkbook, drawMaze, generate } from "../dist/lib/index.js";
import { printTable, ran, ratio, time } from "./measure.mjs";

const [COMMAND, PEER] = ["../dist/bin/mazesheet.cjs", "exceljs-peer.mjs"].map(
  (path) => new URL(path, import.meta.url).pathname,
);

/** A small maze that comes after twenty sheets of 500 orders each. */
function mazeAfterLists() {
  const headings = ["Order", "Customer", "Region", "Count", "Price"];
  const orderAt = (row) => [
    row,
    `Customer ${(row * 7) % 300}`,
    ["North", "South", "East"][row % 3],
    1 + (row % 9),
    (row * 37) / 100,
  ];
  const area = { top: 0, left: 0, bottom: 500, right: headings.length - 1 };
  const changeAt = (row, column) => ({ value: (row === 0 ? headings : orderAt(row))[column] });
  const lists = Array.from({ length: 20 }, (_, at) => `Orders ${at + 1}`).flatMap((sheet) => [
    { op: "add-sheet", sheet },
    { op: "cells", sheet, area, changeAt },
  ]);
  return createWorkbook([...lists, ...drawMaze(generate({ rows: 10, columns: 10, style: "blocks", seed: "bench" }))]);
}

export async function benchCommands() {
  const cwd = mkdtempSync(join(tmpdir(), "mazesheet-bench-"));
  const ours = (line, runs) => ran([COMMAND, ...line.split(" ")], cwd, runs);
  const blocks = (rooms, file, runs) =>
    ours(`generate --size ${rooms}x${rooms} --style blocks --seed bench -o ${file}`, runs);
  const cost = ({ cpu, mb }) => `${time(cpu)} CPU, ${mb} MB`;
  try {
    const made = blocks(500, "maze.xlsx", 5);
    const route = ours("solve maze.xlsx --json", 1).stdout;
    writeFileSync(join(cwd, "route.json"), route);
    blocks(500, "maze.txt", 1);
    const peerMade = ran([PEER, "generate", "maze.txt", "-", "peer.xlsx"], cwd, 2);
    const solved = ours("solve peer.xlsx -o solved.xlsx", 7);
    const peerSolved = ran([PEER, "paint", "peer.xlsx", "route.json", "peer-solved.xlsx"], cwd, 2);
    for (const file of ["solved.xlsx", "peer.xlsx", "peer-solved.xlsx"]) {
      assert.deepStrictEqual(JSON.parse(ours(`solve ${file} --json`, 1).stdout).path, JSON.parse(route).path, file);
    }
    const own = ours("solve maze.xlsx -o solved.xlsx", 5);
    const [hugeMade, hugeSolved] = [blocks(2700, "huge.xlsx", 2), ours("solve huge.xlsx -o solved.xlsx", 2)];
    blocks(10, "small.xlsx", 1);
    const [small, bare] = [ours("solve small.xlsx", 15), ran(["-e", "0"], cwd, 15)];
    writeFileSync(join(cwd, "lists.xlsx"), await mazeAfterLists());
    const afterLists = ours("solve lists.xlsx", 7);
    const grown = (name, huge, base) => [name, cost(huge), `ours at 1001: ${cost(base)}`, ratio(huge.cpu / base.cpu)];
    printTable(
      ["Whole command", "Mazesheet", "Beside", "Ratio"],
      [
        [
          "Read, solve, paint and save 1001 x 1001, as exceljs writes it",
          cost(solved),
          `exceljs: ${cost(peerSolved)}`,
          ratio(peerSolved.cpu / solved.cpu),
        ],
        ["Generate a workbook of that maze", cost(made), `exceljs: ${cost(peerMade)}`, ratio(peerMade.cpu / made.cpu)],
        grown("Read, solve, paint and save 5401 x 5401, 29x the cells", hugeSolved, own),
        grown("Generate that workbook", hugeMade, made),
        ["Solve a 21 x 21 workbook", time(small.ms), `\`node -e 0\`: ${time(bare.ms)}`, ratio(small.ms / bare.ms)],
        [
          "The same after 20 sheets of 500 orders",
          cost(afterLists),
          `alone: ${cost(small)}`,
          ratio(afterLists.cpu / small.cpu),
        ],
      ],
    );
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

export function benchBooks() {
  const cwd = mkdtempSync(join(tmpdir(), "mazesheet-bench-"));
  try {
    const [small, large] = [50, 250].map((count) =>
      ran([COMMAND, ...`book --mazes ${count} --x ${count} --seed bench -o book.pdf`.split(" ")], cwd),
    );
    const themed = ran(
      [COMMAND, ..."book --mazes 500 --theme animals --seed bench --cover cover.pdf -o book.pdf".split(" ")],
      cwd,
    );
    printTable(
      ["Book", "Mazesheet", "Beside", "Ratio"],
      [
        ["250 mazes and 250 boards", time(large.ms), `50 and 50: ${time(small.ms)}`, ratio(large.ms / small.ms)],
        ["500 mazes with a theme and a cover", time(themed.ms), "", ""],
      ],
    );
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
