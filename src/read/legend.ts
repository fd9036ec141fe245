import { hexOf } from "../basics/colors.js";
import { areaOf, type DrawnMaze, spotAt } from "../map/drawn-maze.js";
import { BLOCK, OUTSIDE } from "../maze/maze.js";
import { fillLook, fillName, valueLook, valueName } from "../sheet/looks.js";
import { fillsAndValues, type Trait } from "./traits.js";
import { strokesIn } from "./views.js";

/** One colour or value found in a maze, and the role that it was given. */
export interface LegendEntry {
  readonly kind: "fill" | "value";
  /** As the options `wall` and `cost` take it. */
  readonly look: string;
  readonly name: string;
  readonly color?: string;
  readonly cells: number;
  /** "mixed" is partly wall and partly floor, as a blank is where colours make the walls. */
  readonly role: "wall" | "floor" | "start" | "end" | "mixed";
}

/** Of fills, and as many of values. */
const MOST_ENTRIES = 60;

/** The fills and then the values of a maze, each with the commonest first. */
export function legendOf({ placed }: DrawnMaze): LegendEntry[] {
  const view = placed.source?.cells?.view;
  if (!view) return [];
  const area = areaOf(placed);
  const [cells, walls, starts, ends] = [0, 1, 2, 3].map(() => new Uint32Array(view.looks.length));
  for (let row = area.top, cell = 0; row <= area.bottom; row++) {
    for (let index = view.indexOf(row, area.left); index <= view.indexOf(row, area.right); index++, cell++) {
      if (placed.maze.kinds[cell] !== OUTSIDE) cells[view.ids[index]]++;
      if (placed.maze.kinds[cell] === BLOCK) walls[view.ids[index]]++;
    }
  }
  if (placed.start >= 0) starts[view.idAt(spotAt(placed, placed.start))]++;
  for (const goal of placed.goals) ends[view.idAt(spotAt(placed, goal))]++;
  const entry = (kind: LegendEntry["kind"], { sample: { fill, value }, ids, count }: Trait): LegendEntry => {
    const [wall, start, end] = [walls, starts, ends].map((counts) => ids.reduce((sum, id) => sum + counts[id], 0));
    const role =
      wall === count ? "wall" : wall > 0 ? "mixed" : start === count ? "start" : end === count ? "end" : "floor";
    if (kind === "value") return { kind, look: valueLook(value), name: valueName(value), cells: count, role };
    const color = fill === null ? undefined : hexOf(fill);
    return { kind, look: fillLook(fill), name: fillName(fill), color, cells: count, role };
  };
  const traits = fillsAndValues(view.looks, cells);
  return (["fill", "value"] as const).flatMap((kind) =>
    traits[`${kind}s`].slice(0, MOST_ENTRIES).map((trait) => entry(kind, trait)),
  );
}

/** Whether borders are walls, where there are any. */
export function hasBorderWalls({ placed: { source }, walls }: DrawnMaze): boolean | undefined {
  const { cells } = source ?? {};
  return cells && strokesIn(cells.view, cells.area).length > 0 ? walls === "borders" : undefined;
}
