// A map from plain data: a clone, a JSON round trip, or a .maze.json.

import { MazesheetError } from "../basics/errors.js";
import type { Kind } from "../basics/kinds.js";
import { choiceOf, fieldsOf, listOf, oneOrMore, only, TEXT, taken } from "../basics/kinds.js";
import { kindsOf } from "../basics/options.js";
import { mazeOfText, openSidesIn } from "../maze/cell-text.js";
import { CARVED_SHAPES, NO_CELL } from "../maze/grid.js";
import { createGrid } from "../maze/grids/index.js";
import { weaveOf } from "../maze/grids/weave.js";
import type { Place } from "../maze/space/space.js";
import { parseAddress, splitSheet, tryAddress } from "../sheet/address.js";
import type { DrawnMaze, MapSite, Placed, PlaceName } from "./drawn-maze.js";
import { areaOf, cellOfWhole, drawnMaze, floorCell, floorsOf, WALL_STYLES } from "./drawn-maze.js";
import { PLACE_NAME } from "./ends.js";
import type { Mapped } from "./map-cells.js";
import { Places } from "./places.js";
import { RULE_OPTIONS, withRules } from "./rules/index.js";
import { sideBySide } from "./side-by-side.js";
import { PLAIN_TILES, sourceOf } from "./source.js";
import { FITTING, storedGrid } from "./stored-fitting.js";

type Damaged = (problem: string) => Error;

const CELLS = only(listOf(TEXT), "a list of rows of text", (rows) => Boolean(rows[0]));
const WALLS = choiceOf(WALL_STYLES);
const FLOOR_FIELDS = fieldsOf({ sheet: TEXT, walls: WALLS, origin: TEXT, cells: CELLS }, { tiles: PLAIN_TILES });
const SITE_FIELDS = fieldsOf(
  { shape: choiceOf([...CARVED_SHAPES, "weave"]), walls: WALLS },
  {
    origin: TEXT,
    cells: CELLS,
    tiles: PLAIN_TILES,
    letters: listOf(TEXT),
    floors: listOf(FLOOR_FIELDS),
    fitting: FITTING,
  },
);
const QUESTION_FIELDS = fieldsOf(
  {},
  {
    start: PLACE_NAME,
    ends: listOf(PLACE_NAME),
    given: fieldsOf(
      {},
      {
        start: PLACE_NAME,
        end: oneOrMore(PLACE_NAME),
        wall: listOf(TEXT),
        starts: listOf(TEXT),
        ends: listOf(listOf(TEXT)),
      },
    ),
    rules: fieldsOf({}, kindsOf(RULE_OPTIONS), true),
  },
);

/** A map's walls and tiles, with no ends and no rules. */
export type BareMap = MapSite & Pick<Placed, "source" | "letters">;

function fieldsIn<Fields>(stored: object, kind: Kind<Fields>, damaged: Damaged): Fields {
  try {
    return taken("", stored, kind);
  } catch (error) {
    throw error instanceof MazesheetError ? damaged(error.note.text.slice(0, -1)) : error;
  }
}

/** `stored` has the fields of a .maze.json. `damaged` makes the error for one that is no map. */
export function restoredSite(stored: object, damaged: Damaged): BareMap {
  const {
    shape,
    walls,
    origin = "A1",
    cells,
    tiles,
    letters,
    floors,
    fitting,
  } = fieldsIn(stored, SITE_FIELDS, damaged);
  if (floors?.length) {
    const mazes = floors.map((floor) => {
      const placed = { ...restoredSite({ ...floor, shape: "square" }, damaged), start: NO_CELL, goals: [] };
      return { sheet: floor.sheet, walls: floor.walls, placed };
    });
    return sideBySide(mazes);
  }
  if (!cells) throw damaged(`cells must be ${CELLS.wanted}`);
  if (shape !== "square" && (walls === "blocks" || tiles)) throw damaged("only a square maze can have blocks or tiles");
  const plainGrid =
    shape === "fitted"
      ? storedGrid(fitting, cells.length, damaged)
      : createGrid(shape === "weave" ? "square" : shape, cells.length, cells[0].length);
  const grid = shape === "weave" ? weaveOf(plainGrid, openSidesIn(cells.join(""))) : plainGrid;
  if (letters && letters.length !== grid.size) throw damaged("letters must have an entry for each cell");
  const site = { maze: mazeOfText(grid, cells, walls === "blocks", damaged), origin: parseAddress(origin) };
  return { ...site, letters, source: tiles && sourceOf(tiles, areaOf(site), damaged) };
}

/** Puts the ends and the rules that `stored` states on a map. */
export function restoredMaze(
  { maze, origin, floors, source, letters }: BareMap,
  stored: object,
  facts: Pick<DrawnMaze, "sheet" | "walls" | "reading" | "notes">,
  damaged: Damaged,
): DrawnMaze {
  const { start, ends = [], given = {}, rules = {} } = fieldsIn(stored, QUESTION_FIELDS, damaged);
  const bare = { maze, origin, floors, source, letters, start: NO_CELL, goals: [] };
  const cellsOf = (name: PlaceName, role: string): Place =>
    cellsStated({ sheet: facts.sheet, walls: facts.walls, placed: bare }, name, role);
  // A user may have put other ends in a copy, and what was given no longer holds for those.
  const startNames = start !== undefined && given.starts?.includes(String(start)) ? given.starts : undefined;
  const endNames = String(given.ends) === String(ends) ? given.ends : undefined;
  const startCells = start === undefined ? [NO_CELL] : cellsOf(start, "start");
  const placed: Placed = {
    ...bare,
    start: startCells[0],
    starts: startNames?.flatMap((name) => cellsOf(name, "start")) ?? (startCells.length > 1 ? startCells : undefined),
    goals: ends.flatMap((name) => cellsOf(name, "end")),
    endPlaces: endNames?.map((names) => names.flatMap((name) => cellsOf(name, "end"))),
    asked: { start: startNames && given.start, end: endNames && given.end, wall: given.wall },
  };
  return withRules(drawnMaze(placed, facts), rules);
}

/** A stored address is always an address, whatever labels the map has. */
export function cellsStated(map: Mapped, name: PlaceName, role: string): Place {
  if (typeof name !== "string") return [floorCell(map.placed, name, role)];
  const { sheet, rest } = splitSheet(name);
  const floor = floorsOf(map).find((each) => (map.placed.floors ? each.sheet === sheet : sheet === undefined));
  if (!floor || !tryAddress(rest)) return new Places(map).find(name, role);
  return [cellOfWhole(map.placed, floor, floorCell(floor.placed, rest, role))];
}
