import type { Note } from "../../basics/notes.js";
import { grouped, listed } from "../../basics/words.js";
import { FLOOR } from "../../maze/maze.js";
import type { DrawnMaze } from "../drawn-maze.js";
import { addressAt } from "../drawn-maze.js";
import { cellsWhere } from "../map-cells.js";
import type { Tile } from "../tiles.js";
import type { Sign } from "./applied.js";
import { decorationAt } from "./decoration.js";
import { rulesOn, SIGNS } from "./index.js";

/** A warning names this many cells, and counts the rest. */
const MOST_NAMED = 3;

/** A game asks many questions of one map, and most maps have no such cells. */
const SIGNS_BY_LEGEND = new WeakMap<readonly Tile[], readonly Sign[]>();

function signsOn(drawn: DrawnMaze): readonly Sign[] {
  const { source, floors } = drawn.placed;
  if (!source) return floors ? SIGNS : [];
  const legend = source.legend ?? source.tiles().legend;
  if (legend.every(({ value }) => typeof value !== "string")) return [];
  const signs = SIGNS_BY_LEGEND.get(legend) ?? SIGNS.filter((sign) => legend.some(({ value }) => sign.is(value)));
  SIGNS_BY_LEGEND.set(legend, signs);
  return signs;
}

/** A warning for each kind of cell that a person would read as a rule, and that the rules in force leave out. */
export function unheeded(drawn: DrawnMaze): Note[] {
  const { placed } = drawn;
  const isPlainFloor = (cell: number): boolean =>
    placed.maze.kinds[cell] === FLOOR &&
    cell !== placed.start &&
    !placed.goals.includes(cell) &&
    !decorationAt(placed, cell)?.isFixture;
  const signs = signsOn(drawn).filter((sign) => !rulesOn(placed).some((rule) => rule.sign === sign));
  return signs.flatMap(({ words, remedy, is }): Note[] => {
    const found = cellsWhere(drawn, ({ value }) => is(value)).filter(isPlainFloor);
    if (found.length === 0) return [];
    const cells = found.slice(0, MOST_NAMED).map((cell) => addressAt(placed, cell));
    const places = listed(found.length > MOST_NAMED ? [...cells, `${grouped(found.length - MOST_NAMED)} more`] : cells);
    const text = `${words} on the floor, at ${places}, were taken as plain floor.`;
    return [{ code: "rule-unheeded", cells, text, remedies: [remedy] }];
  });
}
