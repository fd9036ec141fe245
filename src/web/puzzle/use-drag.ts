import { useRef, useState } from "preact/hooks";
import type { Square } from "../../puzzles/board.js";
import { isAt } from "./marking.js";

interface Drag {
  /** The cells that it has passed over, once there are two. */
  readonly squares: readonly Square[];
  readonly handlers: Record<
    "onPointerDown" | "onPointerMove" | "onPointerUp" | "onPointerCancel" | "onPointerLeave",
    (event: PointerEvent) => void
  >;
  /** Whether a click is only the end of a drag. One made with a key has no `detail`. */
  isTail(click: MouseEvent): boolean;
}

/** Follows a pointer over cells that have `data-row` and `data-column`. */
export function useDrag(onDrag: ((squares: readonly Square[]) => void) | undefined): Drag {
  const [squares, setSquares] = useState<readonly Square[]>([]);
  const trail = useRef<Square[]>([]);
  const wasDrag = useRef(false);
  const squareUnder = ({ clientX, clientY }: PointerEvent): Square | undefined => {
    const { row, column } =
      document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-row]")?.dataset ?? {};
    return row === undefined ? undefined : { row: Number(row), column: Number(column) };
  };
  const stop = (): void => {
    trail.current = [];
    setSquares([]);
  };
  const finish = (): void => {
    if (trail.current.length > 1) {
      onDrag?.(trail.current.filter((square, at, all) => all.findIndex((other) => isAt(other, square)) === at));
      wasDrag.current = true;
    }
    stop();
  };
  const handlers: Drag["handlers"] = {
    onPointerDown(event) {
      const square = onDrag && event.button === 0 ? squareUnder(event) : undefined;
      trail.current = square ? [square] : [];
      wasDrag.current = false;
    },
    onPointerMove(event) {
      const last = trail.current.at(-1);
      const next = squareUnder(event);
      if (!last || !next || isAt(last, next)) return;
      // A quick drag skips cells between two pointer events, so those are filled in.
      const steps = Math.max(Math.abs(next.row - last.row), Math.abs(next.column - last.column));
      const between = (axis: keyof Square, step: number): number =>
        Math.round(last[axis] + ((next[axis] - last[axis]) * step) / steps);
      for (let step = 1; step <= steps; step++)
        trail.current.push({ row: between("row", step), column: between("column", step) });
      setSquares([...trail.current]);
    },
    onPointerUp: finish,
    onPointerLeave: finish,
    onPointerCancel: stop,
  };
  return { squares, handlers, isTail: ({ detail }) => wasDrag.current && detail > 0 };
}
