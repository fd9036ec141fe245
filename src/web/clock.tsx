import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { clockTime } from "../basics/words.js";

const TICK_MILLISECONDS = 100;
/** With no key or pointer for this long, the player has walked away. */
const IDLE_MILLISECONDS = 5 * 60_000;

/** Shows what `read` gives, in milliseconds. */
export function Clock({ read, isRunning }: { read(): number; isRunning: boolean }): JSX.Element {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = isRunning ? setInterval(() => tick(Date.now()), TICK_MILLISECONDS) : undefined;
    return () => clearInterval(timer);
  }, [isRunning]);
  return (
    <span class="clock" role="timer">
      {clockTime(Math.max(0, read()))}
    </span>
  );
}

/**
 * The time spent on a game, which goes on from `spent`. It counts only while the game is on show and its player is there.
 * `keep` is the one that came with this `game`, and gets the time whenever that goes out of sight.
 */
export function useStopwatch(
  game: unknown,
  spent: number,
  isRunning: boolean,
  keep: (spent: number) => void,
): () => number {
  const watch = useMemo(() => ({ banked: spent, since: undefined as number | undefined }), [game]);
  const read = (): number =>
    watch.banked + (watch.since === undefined ? 0 : Math.min(Date.now() - watch.since, IDLE_MILLISECONDS));
  useLayoutEffect(() => {
    if (!isRunning) return undefined;
    const runOn = (): void =>
      void Object.assign(watch, { banked: read(), since: document.hidden ? undefined : Date.now() });
    const stop = (): void => {
      Object.assign(watch, { banked: read(), since: undefined });
      keep(watch.banked);
    };
    const listening = new AbortController();
    for (const name of ["pointerdown", "pointermove", "keydown", "pageshow"]) addEventListener(name, runOn, listening);
    addEventListener("pagehide", stop, listening);
    document.addEventListener("visibilitychange", () => (document.hidden ? stop() : runOn()), listening);
    runOn();
    return () => {
      listening.abort();
      stop();
    };
  }, [watch, isRunning]);
  return read;
}
