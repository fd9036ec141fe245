// What each of the Photo page's tools does to what the user has said so far.
import type { PointEnds } from "../../map/picture.js";
import type { Point } from "../../maze/grid.js";
import { type Area, heightOf, widthOf } from "../../sheet/address.js";
import type { PhotoEdits } from "../worker/photo-jobs.js";

export const TOOLS = {
  start: { name: "Start", prompt: "Tap where the start is.", whenSolved: "Tap to move the start." },
  end: { name: "End", prompt: "Tap where the end is.", whenSolved: "Tap to move the end." },
  draw: { name: "Draw", prompt: "Draw along a wall that was missed." },
  rub: { name: "Rub out", prompt: "Rub over what is no wall." },
  crop: { name: "Crop", prompt: "Drag a box round the maze." },
} as const;

export type Tool = keyof typeof TOOLS;

/** In pixels: a smaller box was a slip of the finger. */
const LEAST_CROP = 16;

/** `shown` is the part of the picture that is on show, and `ends` are the ends as they stand. Nothing comes of a slip. */
export function edited(
  edits: PhotoEdits,
  tool: Tool,
  points: readonly Point[],
  shown: Area,
  ends: PointEnds,
): PhotoEdits | undefined {
  if (tool === "start" || tool === "end") return { ...edits, ...ends, [tool]: points.at(-1) };
  if (tool !== "crop") return { ...edits, touchUps: [...(edits.touchUps ?? []), { tool, points }] };
  const box = boxAround(points, shown);
  return Math.min(widthOf(box), heightOf(box)) < LEAST_CROP ? undefined : croppedTo(edits, box, shown);
}

/** From the first point to the last, within what is shown. */
export function boxAround(points: readonly Point[], shown: Area): Area {
  const [[left, right], [top, bottom]] = [widthOf(shown), heightOf(shown)].map((length, axis) =>
    [points[0], points[points.length - 1]]
      .map((point) => Math.max(0, Math.min(length - 1, Math.round(point[axis]))))
      .sort((a, b) => a - b),
  );
  return { top, left, bottom, right };
}

/** `box` counts from the top left of `shown`, and may reach beyond it. Ends that fall outside it are let go. */
export function croppedTo({ start, end, within, touchUps = [] }: PhotoEdits, box: Area, shown: Area): PhotoEdits {
  const moved = ([x, y]: Point): Point => [x - box.left, y - box.top];
  const isIn = ([x, y]: Point): boolean => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  const kept = (point: Point | undefined): Point | undefined => (point && isIn(point) ? moved(point) : undefined);
  return {
    crop: {
      top: shown.top + box.top,
      left: shown.left + box.left,
      bottom: shown.top + box.bottom,
      right: shown.left + box.right,
    },
    start: kept(start),
    end: kept(end),
    within: kept(within),
    touchUps: touchUps.map(({ tool, points }) => ({ tool, points: points.map(moved) })),
  };
}
