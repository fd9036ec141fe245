import {
  addressAt,
  cellAt,
  cellOfWhole,
  cellOnFloor,
  type DrawnMaze,
  floorsOf,
  spotAt,
} from "../document/drawn-maze.js";
import { eachCell } from "../document/map-cells.js";
import { locksIn, looksNamedBy, pricesIn, type RuleOptions } from "../document/rule-options.js";
import { MazesheetError, oneOf } from "../errors.js";
import { NO_CELL } from "../maze/grid.js";
import type { Rules } from "../maze/moves/index.js";
import { DIAGONAL } from "../maze/moves/space.js";
import { byGiving } from "../notes.js";
import { waysOf } from "../sheet/arrows.js";
import { ARROWS } from "../sheet/looks.js";
import { grouped } from "../words.js";
import { NamedLooks } from "./looks.js";
import { pricesOf } from "./prices.js";

export const MOVES = ["steps", "knight"] as const;
const [MOST_PORTALS, LONGEST_DIAGONAL] = [1000, 1000];

export interface MoveOptions extends RuleOptions {
  /** Also move corner to corner, at a cost of √2. */
  readonly diagonal?: boolean;
  /** With `diagonal`: its length, in place of √2. */
  readonly diagonalCost?: number;
  /** With `diagonal`: the two cells beside the move need not be open. */
  readonly cutCorners?: boolean;
  /** "knight" for a chess knight's jumps, over any walls. */
  readonly moves?: (typeof MOVES)[number];
}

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

function gaitOf({ placed }: DrawnMaze, options: MoveOptions): Pick<Rules, "diagonal" | "knight"> {
  const { diagonal, diagonalCost: length = Math.SQRT2, cutCorners = false } = options;
  const isKnight = oneOf("kind of move", options.moves ?? "steps", MOVES) === "knight";
  const { shape } = placed.maze.grid;
  const refuse = (text: string): never => {
    throw new MazesheetError("bad-option", text);
  };
  if (!diagonal && (cutCorners || options.diagonalCost !== undefined))
    refuse(`${cutCorners ? "--cut-corners" : "--diagonal-cost"} is about diagonal moves. Add --diagonal.`);
  if (diagonal && isKnight) refuse("A knight has no diagonal moves. Leave out --diagonal, or --moves.");
  if ((diagonal || isKnight) && shape !== "square")
    refuse(
      `${diagonal ? "--diagonal" : "--moves knight"} needs square cells, and this is a ${shape} maze. Leave it out.`,
    );
  if (!(length > 0 && length <= LONGEST_DIAGONAL))
    refuse(`--diagonal-cost takes a number above 0 and up to ${LONGEST_DIAGONAL}, not ${length}.`);
  return { diagonal: diagonal ? { length, cutsCorners: cutCorners } : undefined, knight: isKnight || undefined };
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
  eachCell(drawn, looks.testFor(ARROWS, "--arrows"), (cell, value) => {
    looks.checkIsFloor(cell, "--arrows");
    ways[cell] = waysOf(value);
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
