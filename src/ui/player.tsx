import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { grouped } from "../basics/words.js";
import { IconButton } from "./fields.js";

export interface Player {
  readonly length: number;
  readonly position: number;
  readonly isPlaying: boolean;
  /** Steps a second. */
  readonly speed: number;
  seek(position: number): void;
  toggle(): void;
  setSpeed(speed: number): void;
}

/** The user's own speed, if they have set one. */
export interface ChosenSpeed {
  readonly value: number | undefined;
  onChange(speed: number): void;
}

/** A run plays in about this time, unless a speed is chosen. */
const USUAL_SECONDS = 20;
/** The speed slider ends at 10 to this power steps a second. */
const FASTEST_POWER = 6;

/** Plays from the beginning whenever `show` changes. For those who ask for less motion it shows the end instead. */
export function usePlayer(show: unknown, length: number, chosen: ChosenSpeed, leastSpeed = 14): Player {
  const [state, setState] = useState({ position: 0, isPlaying: false });
  const speed = chosen.value ?? Math.round(Math.max(leastSpeed, length / USUAL_SECONDS));
  useLayoutEffect(() => {
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    setState({ position: isCalm ? length : 0, isPlaying: show !== undefined && !isCalm });
  }, [show, length]);
  useEffect(() => {
    if (!state.isPlaying) return undefined;
    let last = performance.now();
    let owed = 0;
    let request = requestAnimationFrame(function tick(now) {
      owed += (Math.max(0, Math.min(now - last, 250)) / 1000) * speed;
      last = now;
      const steps = Math.floor(owed);
      owed -= steps;
      if (steps > 0)
        setState((old) =>
          old.isPlaying
            ? { position: Math.min(length, old.position + steps), isPlaying: old.position + steps < length }
            : old,
        );
      request = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(request);
  }, [state.isPlaying, speed, length]);
  return {
    length,
    speed,
    setSpeed: chosen.onChange,
    position: Math.min(state.position, length),
    isPlaying: state.isPlaying,
    seek: (position) => setState({ position: Math.max(0, Math.min(length, position)), isPlaying: false }),
    toggle: () =>
      setState(({ position, isPlaying }) => ({ position: position >= length ? 0 : position, isPlaying: !isPlaying })),
  };
}

export function SpeedControl({ speed, setSpeed }: Pick<Player, "speed" | "setSpeed">): JSX.Element {
  const change = ({ currentTarget }: { currentTarget: HTMLInputElement }): void =>
    setSpeed(Number((10 ** currentTarget.valueAsNumber).toPrecision(2)));
  return (
    <label class="speed">
      Speed
      <input
        type="range"
        min={0}
        max={FASTEST_POWER}
        step={0.1}
        value={Math.log10(speed)}
        aria-valuetext={`${speed} steps a second`}
        onInput={change}
      />
      <span aria-hidden="true">{grouped(speed)}/s</span>
    </label>
  );
}

export function PlayerBar({ player }: { player: Player }): JSX.Element {
  const { length, position, isPlaying, seek, toggle } = player;
  return (
    <fieldset class="player" aria-label="Playback" disabled={length === 0}>
      <IconButton icon={isPlaying ? "pause" : "play"} label={isPlaying ? "Pause" : "Play"} isPrimary onClick={toggle} />
      <IconButton icon="back" label="Step back" onClick={() => seek(position - 1)} />
      <IconButton icon="forward" label="Step forward" onClick={() => seek(position + 1)} />
      <input
        class="scrub"
        type="range"
        aria-label="Position"
        min={0}
        max={length}
        value={position}
        onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
      />
      <SpeedControl {...player} />
    </fieldset>
  );
}
