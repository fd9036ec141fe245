import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isField, SteadyButton } from "../ui/fields.js";

/** Plain data, so that it can be kept. */
export interface History<State> {
  readonly past: readonly State[];
  readonly present: State;
  readonly future: readonly State[];
}

/** One that is absent cannot be done now. */
export interface Undoing {
  readonly undo?: () => void;
  readonly redo?: () => void;
}

const MOST_UNDOS = 100;

export function historyOf<State>(present: State): History<State> {
  return { past: [], present, future: [] };
}

export function advanced<State>({ past, present }: History<State>, next: State): History<State> {
  return { past: [...past.slice(1 - MOST_UNDOS), present], present: next, future: [] };
}

export function undoing<State>(
  { past, present, future }: History<State>,
  set: (next: History<State>) => void,
): Undoing {
  const undo = (): void =>
    set({ past: past.slice(0, -1), present: past[past.length - 1], future: [present, ...future] });
  const redo = (): void => set({ past: [...past, present], present: future[0], future: future.slice(1) });
  return { undo: past.length > 0 ? undo : undefined, redo: future.length > 0 ? redo : undefined };
}

/** Ctrl+Z and Ctrl+Y, for as long as the component is shown. A field that is being typed in keeps them for itself. */
export function useUndoKeys({ undo, redo }: Undoing): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (!(event.ctrlKey || event.metaKey) || !/^[zy]$/i.test(event.key) || isField(event.target)) return;
      // The browser would undo the typing in the last field as well.
      event.preventDefault();
      (event.shiftKey || event.key === "y" ? redo : undo)?.();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [undo, redo]);
}

export function UndoButtons({ undo, redo }: Undoing): JSX.Element {
  useUndoKeys({ undo, redo });
  return (
    <div class="row">
      <SteadyButton onClick={undo}>Undo</SteadyButton>
      <SteadyButton onClick={redo}>Redo</SteadyButton>
    </div>
  );
}
