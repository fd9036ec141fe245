// The library as a game uses it: many small jobs, through the public functions.
import assert from "node:assert";
import EasyStar from "easystarjs";
import PF from "pathfinding";
import * as ROT from "rot-js";
import { Random } from "../dist/lib/basics/random.js";
import { distanceField, fromArray, generate, routeFrom, solve, toArray } from "../dist/lib/index.js";
import { printTable, ratio, time, timed } from "./measure.mjs";

/** The mean milliseconds for one of some jobs, in the best of several rounds, and all their results. */
function each(jobs, work) {
  const { ms, result } = timed(() => jobs.map(work), 30);
  return { ms: ms / jobs.length, result };
}

function mazeRows(size, seed, braid = 0.3) {
  return toArray(generate({ size, braid, seed }));
}

/** Floor, with a fifth of its cells as scattered walls. */
function fieldRows(rows, columns, seed) {
  const random = new Random(seed);
  return Array.from({ length: rows }, () => Array.from({ length: columns }, () => Number(random.below(5) === 0)));
}

function floorsOf(rows) {
  return rows.flatMap((line, row) => line.flatMap((entry, column) => (entry ? [] : [[row, column]])));
}

function crowd(rowsFor) {
  const jobs = Array.from({ length: 5 }, (_, seed) => {
    const rows = rowsFor(seed);
    const random = new Random(`crowd ${seed}`);
    const floors = floorsOf(rows);
    const [goal, ...agents] = Array.from({ length: 201 }, () => floors[random.below(floors.length)]);
    return { rows, goal, agents };
  });
  const ours = each(jobs, ({ rows, goal, agents }) => {
    const field = distanceField(fromArray(rows), { to: goal });
    return agents.map((agent) => routeFrom(field, agent)?.length ?? 0);
  });
  const peer = each(jobs, ({ rows, goal, agents }) => {
    const finder = new ROT.Path.Dijkstra(goal[1], goal[0], (x, y) => rows[y]?.[x] === 0, { topology: 4 });
    // A search that it takes up again loses cells and gives longer routes, so it floods the map first.
    finder.compute(-1, -1, () => undefined);
    return agents.map(([y, x]) => {
      const route = [];
      finder.compute(x, y, (column, row) => route.push([row, column]));
      return route.length;
    });
  });
  return [ours, "rot-js Dijkstra", peer];
}

function smallMaps() {
  const jobs = Array.from({ length: 500 }, (_, seed) => mazeRows(10, seed));
  const ours = each(jobs, (rows) => solve(fromArray(rows), { start: [1, 1], end: [19, 19] }).cells.length);
  const [name, peer] = Object.entries({ BFS: PF.BreadthFirstFinder, "A*": PF.AStarFinder })
    .map(([search, Finder]) => [
      search,
      each(jobs, (rows) => new Finder().findPath(1, 1, 19, 19, new PF.Grid(rows)).length),
    ])
    .sort((a, b) => a[1].ms - b[1].ms)[0];
  return [ours, `pathfinding ${name}`, peer];
}

/** 300 trips of just 40 steps each, from all over the map. */
function shortTrips(rows) {
  const map = fromArray(rows);
  const random = new Random("short trips");
  const jobs = [];
  while (jobs.length < 300) {
    const [top, left] = [random.below(rows.length - 81), random.below(rows.length - 81)];
    const part = rows.slice(top, top + 81).map((line) => line.slice(left, left + 81));
    if (part[40][40] === 1) continue;
    const { distances } = distanceField(fromArray(part), { to: [40, 40] });
    const ends = floorsOf(part).filter(([row, column]) => distances[row][column] === 40);
    if (ends.length === 0) continue;
    const [row, column] = ends[random.below(ends.length)];
    jobs.push({ start: [top + 40, left + 40], end: [top + row, left + column] });
  }
  const finder = new EasyStar.js();
  finder.setGrid(rows);
  finder.setAcceptableTiles([0]);
  finder.enableSync();
  const peer = each(jobs, ({ start, end }) => {
    let length;
    finder.findPath(start[1], start[0], end[1], end[0], (path) => {
      length = path.length;
    });
    finder.calculate();
    return length;
  });
  return [each(jobs, (ends) => solve(map, ends).cells.length), "easystarjs", peer];
}

export function benchGames() {
  const works = {
    "200 agents to one goal, on a fresh 81 x 121 maze": () => crowd((seed) => mazeRows("40x60", seed)),
    "The same on a field with scattered walls": () => crowd((seed) => fieldRows(81, 121, `field ${seed}`)),
    "`fromArray` and `solve`, 21 x 21": smallMaps,
    "40 steps within a loaded 1001 x 1001 maze": () => shortTrips(mazeRows(500, "loaded")),
    "The same within a field with scattered walls": () => shortTrips(fieldRows(1001, 1001, "loaded")),
  };
  const rows = Object.entries(works).map(([name, work]) => {
    const [ours, peerName, peer] = work();
    assert.deepStrictEqual(ours.result, peer.result);
    return [name, time(ours.ms), `${peerName}: ${time(peer.ms)}`, ratio(peer.ms / ours.ms)];
  });
  printTable(["In a game", "Mazesheet", "Beside", "Ratio"], rows);
}
