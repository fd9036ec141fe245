import type { ComponentChildren, JSX } from "preact";

/** What every mode of the Puzzle X page gets. It hands its own parts to `layout`. */
export interface PuzzleProps {
  layout(parts: Partial<Record<"bar" | "above" | "board" | "below" | "panel", ComponentChildren>>): JSX.Element;
}
