import { MazesheetError } from "../../basics/errors.js";
import { byGiving } from "../../basics/notes.js";
import { grouped } from "../../basics/words.js";
import { addressAt, cellAt, cellOfWhole, cellOnFloor, type DrawnMaze, floorsOf, spotAt } from "../../map/drawn-maze.js";
import { eachCell } from "../../map/map-cells.js";
import { locksIn, looksNamedBy, pricesIn } from "../../map/rule-options.js";
import { NO_CELL } from "../../maze/grid.js";
import type { Rules } from "../../maze/rules/index.js";
import { DIAGONAL } from "../../maze/rules/space.js";
import { waysOf } from "../../sheet/arrows.js";
import { ARROWS } from "../../sheet/looks.js";
import { gaitOf, type MoveOptions } from "./gait.js";
import { NamedLooks } from "./looks.js";
import { pricesOf } from "./prices.js";

const MOST_PORTALS = 1000;

/** @internal The rules that some options ask for, cell by cell. */
export function rulesOf(drawn: DrawnMaze, options: MoveOptions): Rules {
  if (drawn.placed.rules) return drawn.placed.rules;
  const looks = new NamedLooks(drawn, looksNamedBy(options));
  const [portal, ice, stairs] = [options.portal, options.ice, options.stairs].map((own = []) => [own].flat());
  const [prices, locks] = [pricesIn(options), locksIn(options)];
  const lockOf = ([door, key]: readonly string[]) => {
    const [doors, keys] = [door, key].map((look) => looks.cellsOf(look, "--door"));
    const both = doors.find(Set.prototype.has, new Set(keys));
    if (both === undefined) return { door, key, doors, keys };
    const text = `${addressAt(drawn.placed, both)} looks like both the door "${door}" and its key "${key}". Give them looks of their own.`;
    throw new MazesheetError("bad-option", text);
  };
  return {
    ...gaitOf(drawn, options),
    portals: portal.length > 0 ? portal.map((look) => portalsOf(looks, look)) : undefined,
    stairs: stairs.length > 0 ? stairs.flatMap((look) => flightsOf(looks, look)) : undefined,
    arrows: options.arrows ? arrowsOf(looks, options) : undefined,
    prices: prices.length > 0 ? pricesOf(looks, prices) : undefined,
    locks: locks.length > 0 ? locks.map(lockOf) : undefined,
    ice: ice.length > 0 ? iceOf(looks, ice) : undefined,
  };
}

function portalsOf(looks: NamedLooks, look: string): number[] {
  const cells = looks.cellsOf(look, "--portal");
  if (cells.length <= MOST_PORTALS) return cells;
  const text = `${grouped(cells.length)} cells look like "${look}", and one portal may have at most ${grouped(MOST_PORTALS)}. Give it a look of its own.`;
  throw new MazesheetError("too-large", text);
}

function flightsOf(looks: NamedLooks, look: string): number[][] {
  const [{ placed }, floors] = [looks.drawn, floorsOf(looks.drawn)];
  if (floors.length < 2)
    throw new MazesheetError("bad-option", "Stairs need two floors or more.", {
      remedies: [byGiving("name each floor's sheet", "floor")],
    });
  const cells = new Set(looks.cellsOf(look, "--stairs"));
  return floors.slice(1).flatMap((upper, below) =>
    [...cells].flatMap((cell) => {
      const own = cellOnFloor(placed, floors[below], cell);
      const above = own === NO_CELL ? own : cellAt(upper.placed, spotAt(floors[below].placed, own));
      const top = above === NO_CELL ? above : cellOfWhole(placed, upper, above);
      return cells.has(top) ? [[cell, top]] : [];
    }),
  );
}

function arrowsOf(looks: NamedLooks, { diagonal }: MoveOptions): Uint8Array {
  const { drawn } = looks;
  const ways = new Uint8Array(drawn.placed.maze.grid.size);
  const known = new Map<unknown, number>();
  eachCell(drawn, looks.testFor(ARROWS, "--arrows"), (cell, value) => {
    if (looks.isExempt(cell, ARROWS, "--arrows")) return;
    ways[cell] = known.get(value) ?? waysOf(value);
    known.set(value, ways[cell]);
    if (diagonal || ways[cell] < 1 << DIAGONAL) return;
    const address = addressAt(drawn.placed, cell);
    const remedies = [{ action: "allow such moves", options: { diagonal: true } }];
    throw new MazesheetError("bad-cell", `The arrow at ${address} points to a corner.`, { cells: [address], remedies });
  });
  return ways;
}

function iceOf(looks: NamedLooks, named: readonly string[]): Uint8Array {
  const isIce = new Uint8Array(looks.drawn.placed.maze.grid.size);
  for (const look of named) for (const cell of looks.cellsOf(look, "--ice")) isIce[cell] = 1;
  return isIce;
}

/** @internal The steps at which a route first comes to a key of each lock. */
export function keysTaken(cells: Int32Array, { locks = [] }: Rules): number[] {
  const firsts = locks.map(({ keys }) => cells.findIndex(Set.prototype.has, new Set(keys)));
  return [...new Set(firsts)].filter((step) => step >= 0).sort((a, b) => a - b);
}
