// Routes with diagonals on maps in the Moving AI format. MOVING_AI names a folder of .map and .map.scen files.
import assert from "node:assert";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import PF from "pathfinding";
import { fromArray, generate, solve, toArray } from "../dist/lib/index.js";
import { printTable, ratio, time, timed } from "./measure.mjs";
import { seeded } from "./plans.mjs";

const [SIDE, QUERIES] = [512, 60];

function publishedMaps(folder) {
  const linesOf = (name) => readFileSync(join(folder, name), "utf8").trimEnd().split(/\r?\n/);
  return readdirSync(folder)
    .filter((name) => name.endsWith(".map"))
    .map((name) => {
      const rows = linesOf(name)
        .slice(4)
        .map((line) => Array.from(line, (cell) => Number(!".GS".includes(cell))));
      const all = linesOf(`${name}.scen`).slice(1);
      // Evenly through the file, which runs from the shortest routes to the longest.
      const lines = Array.from({ length: QUERIES }, (_, at) => all[Math.floor(((at + 0.5) * all.length) / QUERIES)]);
      const queries = lines
        .map((line) => line.split("\t").slice(4).map(Number))
        .map(([x, y, toX, toY, length]) => ({ start: [y, x], end: [toY, toX], length }));
      return { name, rows, queries };
    });
}

/** Two maps like those of its maze and random sets. */
function generatedMaps() {
  const random = seeded("maps");
  const blocks = toArray(generate({ size: (SIDE - 2) / 5, seed: "maps" }));
  const blockAt = (at) => 2 * Math.floor(at / 5) + Number(at % 5 > 0);
  const mapOf = (name, isWall) => {
    const rows = Array.from({ length: SIDE }, (_, row) =>
      Array.from({ length: SIDE }, (_, column) => isWall(row, column)),
    );
    const floor = rows.flatMap((line, row) => line.flatMap((wall, column) => (wall ? [] : [[row, column]])));
    const any = () => floor[random.below(floor.length)];
    return { name, rows, queries: Array.from({ length: QUERIES }, () => ({ start: any(), end: any() })) };
  };
  return [
    mapOf("A maze with corridors 4 wide", (row, column) => blocks[blockAt(row)]?.[blockAt(column)] ?? 1),
    mapOf("Obstacles on 10% of a field", () => Number(random.below(10) === 0)),
  ];
}

export function benchMovingAi() {
  const maps = process.env.MOVING_AI ? publishedMaps(process.env.MOVING_AI) : generatedMaps();
  const options = { diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles, heuristic: PF.Heuristic.octile };
  const table = maps.map(({ name, rows, queries }) => {
    const [maze, grid] = [fromArray(rows), new PF.Grid(rows)];
    const [plain, ours] = ["astar", undefined].map((algorithm) =>
      timed(() => queries.map(({ start, end }) => solve(maze, { start, end, diagonal: true, algorithm }).cost ?? 0), 3),
    );
    // It writes on the grid that it searches, so each search needs a fresh copy. That is timed apart.
    const peers = [new PF.AStarFinder(options), new PF.JumpPointFinder(options)].map((finder) => {
      const spent = { copying: 0, searching: 0 };
      for (const [at, { start, end, length = ours.result[at] }] of queries.entries()) {
        const copy = timed(() => grid.clone(), 1);
        const path = timed(() => finder.findPath(start[1], start[0], end[1], end[0], copy.result), 1);
        spent.copying += copy.ms;
        spent.searching += path.ms;
        for (const own of [ours.result[at], plain.result[at], PF.Util.pathLength(path.result)])
          assert(Math.abs(own - length) <= 1e-5 * length, name);
      }
      return spent;
    });
    const each = (ms) => time(ms / QUERIES);
    const searching = Math.min(...peers.map((peer) => peer.searching));
    const copying = Math.min(...peers.map((peer) => peer.copying));
    return [
      name,
      each(ours.ms),
      each(plain.ms),
      ...peers.map((peer) => each(peer.searching)),
      each(copying),
      ratio((searching + copying) / ours.ms),
      ratio(searching / ours.ms),
    ];
  });
  printTable(
    [
      "A route with diagonals",
      "Ours",
      "Our plain A*",
      "Its A*",
      "Its jump points",
      "Its copy of the grid",
      "Ratio",
      "Without the copy",
    ],
    table,
  );
}
