import assert from "node:assert";
import EasyStar from "easystarjs";
import PF from "pathfinding";
import * as ROT from "rot-js";
import { fromArray, generate, generateBoards, measure, solve, toArray } from "../dist/lib/index.js";
import { solvePuzzle } from "../dist/lib/puzzles/x/solver.js";
import { printTable, ratio, time, timed } from "./measure.mjs";

const fastest = (peers) => Object.entries(peers).sort((a, b) => a[1].ms - b[1].ms)[0];

/** Everyone starts from the same rows of 1 and 0. */
function routes() {
  const rows = toArray(generate({ rows: 500, style: "blocks", seed: "bench" }));
  const ours = timed(() => solve(fromArray(rows, { start: [1, 1], end: [999, 999] })).steps + 1, 25);
  const withFinder = (Finder) => timed(() => new Finder().findPath(1, 1, 999, 999, new PF.Grid(rows)).length);
  const easy = timed(() => {
    const finder = new EasyStar.js();
    let length;
    finder.setGrid(rows);
    finder.setAcceptableTiles([0]);
    finder.enableSync();
    finder.findPath(1, 1, 999, 999, (path) => {
      length = path.length;
    });
    finder.calculate();
    return length;
  });
  const peers = {
    "pathfinding BFS": withFinder(PF.BreadthFirstFinder),
    "pathfinding A*": withFinder(PF.AStarFinder),
    easystarjs: easy,
  };
  for (const { result } of Object.values(peers)) assert.strictEqual(result, ours.result);
  return [ours, ...fastest(peers)];
}

function carving() {
  const ours = timed(() => generate({ rows: 500, seed: "bench" }), 15);
  assert.deepStrictEqual((({ loops, unreachableParts }) => [loops, unreachableParts])(measure(ours.result)), [0, 0]);
  const withMap = (Generator) =>
    timed(() => {
      let floor = 0;
      new Generator(1001, 1001).create((_x, _y, wall) => {
        floor += 1 - wall;
      });
      return floor;
    }, 9);
  const peers = { "rot-js Eller": withMap(ROT.Map.EllerMaze), "rot-js Divided": withMap(ROT.Map.DividedMaze) };
  // A perfect maze of n rooms has 2n - 1 floor cells in blocks.
  assert.strictEqual(peers["rot-js Eller"].result, 2 * 500 * 500 - 1);
  return [ours, ...fastest(peers)];
}

export function benchPeers() {
  const row = (name, [ours, peerName, peer]) => [
    name,
    time(ours.ms),
    `${peerName}: ${time(peer.ms)}`,
    ratio(peer.ms / ours.ms),
  ];
  const rows = [
    row("Shortest route, 1001 x 1001 blocks, grid building included", routes()),
    row("Backtracker, 500 x 500 rooms", carving()),
  ];
  const [small, large] = [1000, 4000].map((size) => {
    const { board } = generateBoards({ size, seed: "bench" }).boards[0];
    return timed(() => assert.strictEqual(solvePuzzle(board).status, "solved"));
  });
  rows.push([
    "Puzzle X solved and proved unique, 4000 x 4000",
    time(large.ms),
    `ours at 1000: ${time(small.ms)}`,
    ratio(large.ms / small.ms),
  ]);
  printTable(["In memory", "Mazesheet", "Beside", "Ratio"], rows);
}
