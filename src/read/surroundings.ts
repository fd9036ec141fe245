import { FLOOR, OUTSIDE } from "../maze/maze.js";
import { type Area, cellCount, topLeft } from "../sheet/address.js";
import { isPaper } from "../sheet/looks.js";
import type { Evidence } from "./evidence.js";
import { EDGES, lineAt } from "./margins.js";
import { pointAt, type WallBitmap } from "./plan.js";
import type { Walls } from "./walls.js";

/**
 * The share of one side's cells that: have the area's own kind of `floor` or `wall` just beyond; are open, with `ink`
 * just beyond; are `outlined` by a line that stops there.
 */
export type SideShares = Record<"floor" | "wall" | "ink" | "outlined", number>;

/** Signs that a maze's box stops in the wrong place, for each of `EDGES`. */
export function sidesOf(
  evidence: Evidence,
  { blocks, isWallLine }: Walls,
  plan: WallBitmap,
  inside: Area,
): SideShares[] {
  const { view, isUsual, rulersBeside } = evidence;
  const { ids, looks, stride } = view;
  return EDGES.map((edge, at) => {
    const line = lineAt(inside, edge);
    const side = (4 - at) % 4;
    const out = [-stride, -1, stride, 1][at];
    const share = 1 / cellCount(line);
    const found = { floor: 0, wall: 0, ink: 0, outlined: 0 };
    const first = view.indexOf(line.top, line.left);
    const firstPoint = pointAt(plan, topLeft(line));
    const [step, pointStep] = at % 2 ? [stride, plan.scale * plan.width] : [1, plan.scale];
    for (let cell = cellCount(line) - 1; cell >= 0; cell--) {
      const index = first + cell * step;
      const point = firstPoint + cell * pointStep;
      const id = ids[index + out];
      const stroke = view.strokeAt(index, side);
      if (stroke > looks[id].strokes[side]) found.outlined += share;
      const isWall = isWallLine ? isWallLine(looks[id].strokes[side]) : blocks[id] && looks[id].isDrawn;
      if (plan.points[point] !== OUTSIDE && isWall) found.wall += share;
      if (plan.points[point] !== FLOOR || isWallLine?.(stroke)) continue;
      if (isUsual[id] && !blocks[id]) found.floor += share;
      if (looks[id].isDrawn && (looks[id].value !== null || !isPaper(looks[id].fill)) && !rulersBeside[at])
        found.ink += share;
    }
    return found;
  });
}
