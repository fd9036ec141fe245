import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { clockTime } from "../basics/words.js";

/** Runs from `startedAt`, a `Date.now()`, until it is given its final `milliseconds`. */
export function Clock({ startedAt, milliseconds }: { startedAt?: number; milliseconds?: number }): JSX.Element {
  const [, tick] = useState(0);
  const isRunning = startedAt !== undefined && milliseconds === undefined;
  useEffect(() => {
    const timer = isRunning ? setInterval(() => tick(Date.now()), 100) : undefined;
    return () => clearInterval(timer);
  }, [isRunning]);
  return (
    <span class="clock" role="timer">
      {clockTime(milliseconds ?? (startedAt === undefined ? 0 : Math.max(0, Date.now() - startedAt)))}
    </span>
  );
}

/** The `startedAt` of a game that is taken up where it was left, after `spent` milliseconds. Time away does not count. */
export function useResumed(game: unknown, spent: number): number {
  return useMemo(() => Date.now() - spent, [game]);
}
