// Random maps with rules, and a search that shares nothing with ours: one step at a time, over whole records.
import { Random } from "../../src/basics/random.js";
import { addressOf } from "../../src/sheet/address.js";
import { workbookOf } from "./drawing.js";

const SIDES = { "↑": [-1, 0], "→": [0, 1], "↓": [1, 0], "←": [0, -1] };
const CORNERS = [-1, 1].flatMap((down) => [-1, 1].map((across) => [down, across]));
const KNIGHTS = CORNERS.flatMap(([down, across]) => [
  [2 * down, across],
  [down, 2 * across],
]);
const ICE = 0xbdd7ee;

/** Each feature's options, and the values that it scatters on the floor. */
export const FEATURES = {
  arrows: { options: { arrows: true }, values: [..."↑→↓←↑→"] },
  portals: { options: { portal: ["P", "Q"] }, values: [..."PPPQQ"] },
  doors: { options: { door: ["A=a", "B=b"] }, values: [..."AAAaBBb"] },
  ice: { options: { ice: "#BDD7EE" } },
  prices: { options: { cost: "value" }, values: [0.5, 2, 2, 3, 7, 9] },
  diagonal: { options: { diagonal: true }, isGait: true },
  king: { options: { diagonal: true, diagonalCost: 1, cutCorners: true }, isGait: true },
  "short diagonals": { options: { diagonal: true, diagonalCost: 0.75 }, isGait: true },
  "long cuts": { options: { diagonal: true, diagonalCost: 2.5, cutCorners: true }, isGait: true },
  "no squeezing": { options: { diagonal: true, cutCorners: true, noSqueeze: true }, isGait: true },
  knight: { options: { moves: "knight" }, isGait: true },
  "no way up": { options: { moves: "left,right,down" }, clashes: ["knight"] },
  turns: { options: { turnCost: 1.5 }, clashes: ["knight"] },
  floors: { options: { floors: ["F0", "F1"], stairs: "L" } },
  stops: { options: {} },
  "any order": { options: { anyOrder: true } },
  racks: { options: {} },
};

/** A place is a list of `[floor, row, column]`, any of which will do. */
export async function randomMap(seed, names) {
  const random = new Random(seed);
  const has = (name) => names.includes(name);
  const [rows, columns] = [7 + random.below(2), 7 + random.below(3)];
  const isInner = (row, column) => row % (rows - 1) > 0 && column % (columns - 1) > 0;
  const floors = Array.from({ length: has("floors") ? 2 : 1 }, () =>
    Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) => ({ isWall: !isInner(row, column) })),
    ),
  );
  const all = floors.flatMap((grid, floor) =>
    grid.flatMap((line, row) => line.map((_, column) => [floor, row, column])),
  );
  const cellAt = ([floor, row, column]) => floors[floor]?.[row]?.[column] ?? { isWall: true };
  let free = random.shuffle(all.filter(([, row, column]) => isInner(row, column)));
  if (has("floors")) {
    const isStairs = (spot, flights = free.slice(0, 2)) =>
      flights.some((own) => String(own.slice(1)) === String(spot.slice(1)));
    for (const spot of all.filter((own) => isStairs(own))) cellAt(spot).value = "L";
    free = free.filter((spot) => !cellAt(spot).value);
  }
  for (const value of names.flatMap((name) => FEATURES[name].values ?? [])) cellAt(free.pop()).value = value;
  const spots = free.splice(0, has("stops") || has("any order") ? 5 : 2);
  // Stops in a random order could hardly ever be made without going up.
  if (has("no way up") && has("stops")) spots.sort((a, b) => a[1] - b[1]).splice(1, 0, spots.pop());
  for (const spot of free.filter(() => random.below(3) === 0)) cellAt(spot).isWall = true;
  const around = ([floor, row, column]) =>
    Object.values(SIDES).map(([down, across]) => [floor, row + down, column + across]);
  const isRack = spots.map(
    (spot) =>
      has("racks") && around(spot).some((next) => !cellAt(next).isWall && !spots.map(String).includes(String(next))),
  );
  for (const [at, spot] of spots.entries())
    if (isRack[at]) Object.assign(cellAt(spot), { isWall: true, value: `Rack ${at}` });
  const open = all.filter((spot) => !cellAt(spot).isWall);
  for (const spot of open.filter((_, at) => has("ice") && (at === 0 || random.below(5) < 2))) cellAt(spot).isIce = true;

  const nameOf = ([floor, row, column]) => (has("floors") ? `F${floor}!` : "") + addressOf({ row, column });
  const [start, end, ...via] = spots.map((spot, at) => (isRack[at] ? `rack ${at}` : nameOf(spot)));
  const places = spots.map((spot, at) => (isRack[at] ? around(spot).filter((next) => !cellAt(next).isWall) : [spot]));
  const area = { top: 0, left: 0, bottom: rows - 1, right: columns - 1 };
  const changeOf = ({ isWall, isIce, value }) => ({ value, format: { fill: isWall ? 0 : isIce ? ICE : null } });
  const edits = floors.map((grid, floor) => ({
    op: "cells",
    sheet: `F${floor}`,
    area,
    changeAt: (row, column) => changeOf(grid[row][column]),
  }));
  const reading = { range: `A1:${addressOf({ row: rows - 1, column: columns - 1 })}`, wall: "black", boundary: "area" };
  const options = Object.assign({ ...reading, start, end, via }, ...names.map((name) => FEATURES[name].options));
  return { book: await workbookOf(...edits), options, cellAt, all, places, nameOf };
}

/** The moves from a state `{ at, keys, sliding, made }`, each as `[state, cost]`, and whether a state finishes. */
export function naiveRules({ options, cellAt, all, places: [starts, ends, ...stops] }) {
  const isIn = (place, at) => place.some((own) => String(own) === String(at));
  const isOpen = (at, keys) =>
    !cellAt(at).isWall && !(/^[AB]$/.test(cellAt(at).value) && !keys.includes(cellAt(at).value.toLowerCase()));
  const shifted = ([floor, row, column], [down, across]) => [floor, row + down, column + across];
  const mayGo = ({ at, keys }, way) => {
    const arrow = SIDES[cellAt(at).value];
    if (options.moves === "left,right,down" && way[0] < 0) return false;
    const pointing = options.moves === "knight" ? way.map((part) => Math.trunc(part / 2) + 0) : way;
    const flanks = [
      [way[0], 0],
      [0, way[1]],
    ].map((flank) => shifted(at, flank));
    if (options.noSqueeze && CORNERS.includes(way) && !flanks.some((flank) => isOpen(flank, keys))) return false;
    const isTight = CORNERS.includes(way) && !options.cutCorners;
    const passed = isTight ? [way, [way[0], 0], [0, way[1]]] : [way];
    return (!arrow || String(arrow) === String(pointing)) && passed.every((own) => isOpen(shifted(at, own), keys));
  };
  const entered = (before, at, way) => {
    const { value, isIce } = cellAt(at);
    const keys = /^[ab]$/.test(value) ? [...new Set(before.keys + value)].sort().join("") : before.keys;
    const sliding = isIce && way && mayGo({ at, keys }, way) ? way : undefined;
    const made = [...before.made];
    for (const [stop, place] of stops.entries())
      made[stop] ||= !sliding && isIn(place, at) && (options.anyOrder || stop === 0 || made[stop - 1]);
    return { at, keys, sliding, made, facing: options.turnCost && way };
  };
  const ways = options.moves === "knight" ? KNIGHTS : [...Object.values(SIDES), ...(options.diagonal ? CORNERS : [])];
  const movesFrom = (state) => {
    const { at, sliding } = state;
    const { value } = cellAt(at);
    const lengthOf = (way) => (CORNERS.includes(way) ? (options.diagonalCost ?? Math.SQRT2) : 1);
    const steps = (sliding ? [sliding] : ways).filter((way) => mayGo(state, way)).map((way) => [shifted(at, way), way]);
    const isJoined = (other) =>
      cellAt(other).value === value &&
      String(other) !== String(at) &&
      (/^[PQ]$/.test(value) || (value === "L" && String(other.slice(1)) === String(at.slice(1))));
    const jumps = sliding ? [] : all.filter(isJoined).map((other) => [other]);
    const priceOf = (spot) => (typeof cellAt(spot).value === "number" ? cellAt(spot).value : 1);
    const turning = (way) => {
      if (!state.facing || !way) return 0;
      const [[a, b], [c, d]] = [state.facing, way];
      return (options.turnCost * Math.abs(Math.atan2(a * d - b * c, a * c + b * d))) / (Math.PI / 2);
    };
    const costOf = (next, way) => lengthOf(way) * priceOf(next) + turning(way);
    return [...steps, ...jumps].map(([next, way]) => [entered(state, next, way), costOf(next, way)]);
  };
  return {
    firsts: starts.map((at) => entered({ keys: "", made: stops.map(() => false) }, at)),
    movesFrom,
    isDone: ({ at, sliding, made }) => !sliding && isIn(ends, at) && made.every(Boolean),
  };
}

/** The least cost, or null, and how many routes have it. Every move must cost something. */
export function naiveSolve(map) {
  const { firsts, movesFrom, isDone } = naiveRules(map);
  const known = new Map(firsts.map((state) => [JSON.stringify(state), { state, cost: 0, routes: 1 }]));
  const waiting = [...known.values()];
  const best = { cost: null, routes: 0 };
  while (waiting.length > 0) {
    const { state, cost, routes } = waiting.sort((a, b) => b.cost - a.cost).pop();
    if (best.cost !== null && cost > best.cost + 1e-9) break;
    if (isDone(state)) Object.assign(best, { cost, routes: best.routes + routes });
    // A step and a jump to the same cell are one route.
    const moves = new Map(isDone(state) ? [] : movesFrom(state).map((move) => [JSON.stringify(move), move]));
    for (const [next, price] of moves.values()) {
      const key = JSON.stringify(next);
      if (!known.has(key)) waiting.push(known.set(key, { state: next, cost: Number.POSITIVE_INFINITY }).get(key));
      const record = known.get(key);
      if (cost + price < record.cost - 1e-9) Object.assign(record, { cost: cost + price, routes: 0 });
      if (cost + price < record.cost + 1e-9) record.routes += routes;
    }
  }
  return best;
}

/** What a path of addresses costs by the naive rules, or infinity if it breaks one. */
export function naiveCost(map, path) {
  const { firsts, movesFrom, isDone } = naiveRules(map);
  let tried = firsts.filter(({ at }) => map.nameOf(at) === path[0]).map((state) => [state, 0]);
  for (const address of path.slice(1)) {
    tried = tried
      .flatMap(([state, cost]) => movesFrom(state).map(([next, price]) => [next, cost + price]))
      .filter(([{ at }]) => map.nameOf(at) === address);
  }
  return Math.min(...tried.filter(([state]) => isDone(state)).map(([, cost]) => cost));
}
