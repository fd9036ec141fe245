// What a floor plan adds to the picture of a maze.

import { inkOn, WHITE } from "../basics/colors.js";
import type { Placed } from "../map/drawn-maze.js";
import { tileOf } from "../map/map-cells.js";
import type { Plan, Thing } from "../map/plan.js";
import { decorationAt } from "../map/rules/decoration.js";
import { BLOCK, OUTSIDE } from "../maze/maze.js";
import { rectangle } from "../maze/paths.js";
import type { Frame } from "../maze/playback.js";
import { hasSide } from "../maze/sides.js";
import { type Area, heightOf, overlap, widthOf } from "../sheet/address.js";
import { fitted } from "./map-items.js";
import type { Item } from "./scene.js";

/** In pixels. A smaller text could not be read. */
const LEAST_TEXT = 6;

function thingsIn({ things }: Plan, part: Area): Thing[] {
  return things.filter(({ box }) => overlap(box, part));
}

/** A pale line round each rack, so that those of one colour are told apart. */
export function outlineItems(plan: Plan, part: Area): Item[] {
  const racks = thingsIn(plan, part).filter(({ isRack }) => isRack);
  const path = racks.map(({ box }) => rectangle(box.left, box.top, widthOf(box), heightOf(box))).join("");
  return [{ path, stroke: WHITE, width: 0.05, isSharp: true }];
}

/** The frame with a wall only where the plan has a line or stops, and none round a rack or a block as such. */
export function wallsOfPlan(frame: Frame, placed: Placed): Frame {
  const { grid } = frame;
  const hasLine = (cell: number, side: number): boolean => !!tileOf(placed, cell)?.lines?.[side];
  const openAt = (cell: number): number => {
    let open = frame.openAt(cell);
    for (let side = 0; side < grid.sideCount(cell); side++) {
      if (!hasSide(grid.innerSides(cell), side)) continue;
      const next = grid.across(cell, side);
      const isByBlock =
        frame.kindAt(next) !== OUTSIDE && (frame.kindAt(next) === BLOCK || frame.kindAt(cell) === BLOCK);
      if (isByBlock && !hasLine(cell, side) && !hasLine(next, grid.back(cell, side))) open |= 1 << side;
    }
    return open;
  };
  return { ...frame, kindAt: (cell) => frame.kindAt(cell), openAt };
}

/** The names of places, but for those on cells that are drawn as something else. `scale` is in pixels to a cell. */
export function labelItems(placed: Placed, plan: Plan, part: Area, scale = Number.POSITIVE_INFINITY): Item[] {
  return thingsIn(plan, part).flatMap(({ name, cells, box, isRack }) => {
    const isUnderEnd = cells.length === 1 && [placed.start, ...placed.goals].includes(cells[0]);
    if (isUnderEnd || cells.some((cell) => decorationAt(placed, cell)?.isFixture)) return [];
    const middle = [box.left + widthOf(box) / 2, box.top + heightOf(box) / 2] as const;
    // As in a sheet, a name on the floor may run on beyond its cell.
    const room = isRack ? widthOf(box) - 0.08 : Math.max(2, widthOf(box));
    const text = fitted(name, middle, room, heightOf(box) > 1 ? 0.7 : 0.45, inkOn(plan.fillAt(cells[0]) ?? WHITE));
    return text.size * scale < LEAST_TEXT ? [] : text;
  });
}
