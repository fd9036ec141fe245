import { lazily, remembering } from "./remembering.js";

/** Adds fields that logs, copies and JSON leave out. */
export function withHidden<Shown extends object, Hidden extends object>(shown: Shown, hidden: Hidden): Shown & Hidden {
  for (const name in hidden) Object.defineProperty(shown, name, { value: hidden[name], configurable: true });
  return shown as Shown & Hidden;
}

type Works = Record<string, () => unknown>;
type Worked<Given extends Works> = { readonly [Name in keyof Given]: ReturnType<Given[Name]> };

const WORKS = Symbol("how to work out the lazy fields");

/** Objects that share their getters share a shape too, which makes them several times as quick to make and to read. */
const lazyField = remembering(
  (name: string): PropertyDescriptor => ({
    enumerable: true,
    get(this: { [WORKS]: Works }) {
      return this[WORKS][name]();
    },
  }),
);

/** Adds fields that copies and JSON have, but that are worked out only when read. They may hold millions of cells. */
export function withLazy<Shown extends object, Given extends Works>(shown: Shown, works: Given): Shown & Worked<Given> {
  if (!Object.hasOwn(shown, WORKS)) Object.defineProperty(shown, WORKS, { value: {}, configurable: true });
  for (const name in works) {
    (shown as { [WORKS]: Works })[WORKS][name] = lazily(works[name]);
    Object.defineProperty(shown, name, lazyField(name));
  }
  return shown as Shown & Worked<Given>;
}

/** As `{ ...base, ...more }`, which V8 takes ten times as long over when `more` has new fields. For what a game calls often. */
export function extended<Base extends object, More extends object>(
  base: Base,
  more: More,
): Omit<Base, keyof More> & More {
  return Object.assign({}, base, more);
}

export type Writable<Fields> = { -readonly [Name in keyof Fields]: Fields[Name] };
