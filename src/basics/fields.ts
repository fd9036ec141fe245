import { lazily } from "./remembering.js";

/** Adds fields that logs, copies and JSON leave out. */
export function withHidden<Shown extends object, Hidden extends object>(shown: Shown, hidden: Hidden): Shown & Hidden {
  for (const [name, value] of Object.entries(hidden)) Object.defineProperty(shown, name, { value, configurable: true });
  return shown as Shown & Hidden;
}

/** Adds a field that copies and JSON have, but that is worked out only when it is read. It may hold millions of cells. */
export function withLazy<Shown extends object, Name extends string, Value>(
  shown: Shown,
  name: Name,
  work: () => Value,
): Shown & { readonly [Key in Name]: Value } {
  return Object.defineProperty(shown, name, { enumerable: true, get: lazily(work) }) as never;
}
