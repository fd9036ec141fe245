import type { SingleBar } from "cli-progress";
import { onInterrupt } from "../interrupt.js";

let bar: SingleBar | undefined;
let release: (() => void) | undefined;

/** Starts a bar on standard error, if that is a terminal. Until then, `progress` does nothing. */
export async function startProgress(): Promise<void> {
  if (bar || !process.stderr.isTTY) return;
  const { default: bars } = await import("cli-progress");
  const format = "{bar} {percentage}%  {task}";
  bar = new bars.SingleBar({ format, barsize: 24, clearOnComplete: true, linewrap: true }, bars.Presets.shades_classic);
  bar.start(1, 0, { task: "" });
  release = onInterrupt(stopProgress);
}

/** `share` is of the whole command, from 0 to 1. */
export function progress(task: string, share: number): void {
  bar?.update(share, { task });
  bar?.render();
}

export function stopProgress(): void {
  bar?.stop();
  release?.();
  bar = release = undefined;
}
