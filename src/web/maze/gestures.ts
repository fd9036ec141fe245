import type { Point } from "../../maze/grid.js";

/** What pointers can do on a canvas. Points are in pixels. */
export interface GestureHandlers {
  tap(at: Point): void;
  /** When given, one pointer does this and does not pan. `slack` is how far this kind of pointer strays by itself. */
  drag?(at: Point, phase: "start" | "move" | "end", slack: number): void;
  pan(across: number, down: number): void;
  zoom(factor: number, at: Point): void;
}

interface Pointer {
  readonly slack: number;
  /** Where it was when it last counted as having moved. */
  at: Point;
  isDragging: boolean;
  hasMoved: boolean;
  canTap: boolean;
}

/** Pixels that a press may move and still be a click. */
const MOUSE_SLACK = 4;
/** The same for a finger, which is less steady. */
const FINGER_SLACK = 9;

const apart = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** Tells taps, drags, pans and pinches apart, and passes over the trembling of a hand. */
export class Gestures {
  private readonly pointers = new Map<number, Pointer>();

  get isActive(): boolean {
    return this.pointers.size > 0;
  }

  press(event: PointerEvent, handlers: GestureHandlers, canTap: boolean): void {
    const isAlone = !this.isActive;
    for (const other of this.pointers.values()) Object.assign(other, { isDragging: false, canTap: false });
    this.pointers.set(event.pointerId, {
      slack: event.pointerType === "mouse" ? MOUSE_SLACK : FINGER_SLACK,
      at: [event.offsetX, event.offsetY],
      isDragging: isAlone && event.button === 0 && handlers.drag !== undefined,
      hasMoved: false,
      canTap: canTap && isAlone && event.button === 0,
    });
  }

  move({ pointerId, offsetX, offsetY }: PointerEvent, { drag, pan, zoom }: GestureHandlers): void {
    const pointer = this.pointers.get(pointerId);
    if (!pointer) return;
    const { at: last, slack, hasMoved, isDragging }: Pointer = pointer;
    const at: Point = [offsetX, offsetY];
    if ((isDragging || !hasMoved) && apart(at, last) <= slack) return;
    Object.assign(pointer, { at, hasMoved: true, canTap: false });
    if (isDragging) {
      if (!hasMoved) drag?.(last, "start", slack);
      drag?.(at, "move", slack);
      return;
    }
    const other = [...this.pointers.values()].find((candidate) => candidate !== pointer)?.at;
    if (other) zoom(apart(at, other) / apart(last, other) || 1, other);
    pan((at[0] - last[0]) / this.pointers.size, (at[1] - last[1]) / this.pointers.size);
  }

  release({ pointerId, type, offsetX, offsetY }: PointerEvent, { tap, drag }: GestureHandlers): void {
    const pointer = this.pointers.get(pointerId);
    this.pointers.delete(pointerId);
    if (type !== "pointerup" || !pointer) return;
    if (pointer.canTap) tap(pointer.at);
    else if (pointer.isDragging && pointer.hasMoved) drag?.([offsetX, offsetY], "end", pointer.slack);
  }
}
