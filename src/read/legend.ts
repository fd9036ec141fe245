// The legend as we read it: each kind of tile and of border in a map, and the role that it was given.

import { hexOf } from "../basics/colors.js";
import { lazily } from "../basics/remembering.js";
import { areaOf, type DrawnMaze, spotAt } from "../map/drawn-maze.js";
import type { KindAsRead } from "../map/source.js";
import { NO_CELL } from "../maze/grid.js";
import { OUTSIDE } from "../maze/maze.js";
import { fillName, isPaper, valueKey, valueLook, valueName } from "../sheet/looks.js";
import { OTHER_VALUE, penOf, type View } from "../sheet/view.js";
import { ROLES } from "./ends/labels.js";
import { roleIn } from "./judge/differences.js";
import { type Finding, sureness } from "./judge/findings.js";
import { sum } from "./judge/model.js";
import type { Reading } from "./judge/reading.js";
import { nameOfKind, namesOfLines } from "./tiles/naming.js";
import { traitsOf } from "./tiles/traits.js";

export interface LegendEntry {
  readonly kind: "tile" | "border";
  /** As the options `wall` and `cost` take it. */
  readonly look: string;
  /** How it looks: 'black', '"#"' or 'thick borders'. */
  readonly name: string;
  /** What the sheet's own legend calls it. */
  readonly meaning?: string;
  readonly color?: string;
  /** For a border, it counts edges. */
  readonly cells: number;
  readonly role: "wall" | "floor" | "start" | "end";
  /** How likely it is that we are right about wall or floor, from 0.5 to 1. */
  readonly sure: number;
  /** The values that its cells hold, the commonest first, where they differ. */
  readonly values?: readonly { readonly look: string; readonly cells: number }[];
  /** How many more different values they hold. */
  readonly moreValues?: number;
}

/** The values that are listed for one kind. */
const MOST_VALUES = 100;

/** The names are worked out only when they are asked for. */
export function kindsAsRead(best: Reading, finding: Finding | undefined): () => KindAsRead[] {
  const { evidence, roles } = best;
  return lazily(() => {
    const surenessOf = (at: number, isWall: (reading: Reading) => boolean | undefined): number =>
      finding && evidence.settled[at] === undefined ? sureness(finding, isWall) : 1;
    const tiles = evidence.kinds.map((kind, at): KindAsRead => {
      const { look, fill, value } = nameOfKind(evidence, kind);
      const shownFill = fill ?? (isPaper(kind.sample.fill) ? undefined : fillName(kind.sample.fill));
      const shownValue =
        kind.content === "value" ? valueName(kind.sample.value) : value === "nothing" ? "blank" : value;
      const words = [shownFill, shownValue].filter((part) => part !== undefined).join(", ");
      return {
        look,
        words,
        ids: kind.ids,
        name: kind.sample.name,
        isWall: roles[at],
        sure: surenessOf(at, (reading) => roleIn(reading, kind.sample)),
      };
    });
    const lines = evidence.lines.map(({ stroke, inner, outer }, at): KindAsRead => {
      const [{ look, words }] = namesOfLines(evidence, [stroke]);
      const line = { color: penOf(stroke).color, edges: inner + outer };
      return {
        look,
        words,
        ids: [],
        line,
        isWall: best.walls.lines.has(stroke),
        sure: surenessOf(tiles.length + at, ({ walls }) => walls.lines.has(stroke)),
      };
    });
    return [...tiles, ...lines.reverse()];
  });
}

/** Empty for a maze that was not read from cells. */
export function legendOf({ placed }: DrawnMaze): LegendEntry[] {
  const { view, kinds } = placed.source?.cells ?? {};
  if (!view || !kinds) return [];
  const area = areaOf(placed);
  const counts = new Uint32Array(view.looks.length);
  for (let row = area.top, cell = 0; row <= area.bottom; row++) {
    for (let index = view.indexOf(row, area.left); index <= view.indexOf(row, area.right); index++, cell++)
      if (placed.maze.kinds[cell] !== OUTSIDE) counts[view.ids[index]]++;
  }
  const idAt = (cell: number): number => view.idAt(spotAt(placed, cell));
  const ends = { start: placed.start === NO_CELL ? [] : [idAt(placed.start)], end: placed.goals.map(idAt) };

  return kinds().flatMap(({ look, words: name, name: meaning, ids, line, isWall, sure }): LegendEntry[] => {
    const cells = line?.edges ?? sum(ids.map((id) => counts[id]));
    const end = ROLES.find((role) => ends[role].filter((id) => ids.includes(id)).length === cells);
    const role = isWall ? "wall" : (end ?? "floor");
    const color = line?.color ?? view.looks[ids[0]].fill;
    const entry = {
      look,
      name,
      meaning,
      color: color === null ? undefined : hexOf(color),
      cells,
      role,
      sure: Number(sure.toFixed(2)),
    } as const;
    return cells === 0 ? [] : [{ kind: line ? "border" : "tile", ...entry, ...valuesOf(view, ids, counts) }];
  });
}

function valuesOf(
  { looks }: View,
  ids: readonly number[],
  counts: Uint32Array,
): Pick<LegendEntry, "values" | "moreValues"> {
  const own = new Uint32Array(counts.length);
  for (const id of ids) own[id] = counts[id];
  const traits = traitsOf(looks, own, ({ value }) => valueKey(value));
  if (traits.length < 2) return {};
  const values = traits
    .filter(({ sample }) => sample.value !== null && sample.value !== OTHER_VALUE)
    .map(({ sample, count }) => ({ look: valueLook(sample.value), cells: count }));
  return {
    values: values.slice(0, MOST_VALUES),
    ...(values.length > MOST_VALUES && { moreValues: values.length - MOST_VALUES }),
  };
}
