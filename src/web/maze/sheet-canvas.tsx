import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { addressAt } from "../../map/drawn-maze.js";
import { planOf } from "../../map/plan.js";
import { BLOCK } from "../../maze/maze.js";
import { MazePainter, type MazeShown } from "./paint-maze.js";
import { type Showing, Viewport } from "./viewport.js";

/** A maze as we read or made it. */
export function SheetCanvas({ drawn, look, moment, ...showing }: MazeShown & Showing): JSX.Element {
  const { placed } = drawn;
  const painter = useMemo(() => new MazePainter(), []);
  return (
    <Viewport
      {...showing}
      grid={placed.maze.grid}
      origin={placed.floors ? undefined : placed.origin}
      firstCursor={Math.max(0, placed.start)}
      describe={(cell) =>
        `${addressAt(placed, cell)}, ${planOf(drawn)?.thingAt(cell)?.name ?? (placed.maze.kinds[cell] === BLOCK ? "wall" : "floor")}`
      }
      paint={(context, camera, size) => painter.paint(context, size, camera, { drawn, look, moment })}
    />
  );
}
