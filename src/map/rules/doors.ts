import { WHITE } from "../../basics/colors.js";
import { MazesheetError } from "../../basics/errors.js";
import { either, recordOf, TEXT, TEXTS } from "../../basics/kinds.js";
import { byGiving } from "../../basics/notes.js";
import type { Options, OptionTable } from "../../basics/options.js";
import { listed } from "../../basics/words.js";
import type { Point } from "../../maze/grid.js";
import { disc, rectangle } from "../../maze/paths.js";
import { Layers } from "../../maze/space/layers.js";
import type { Emit, Space } from "../../maze/space/space.js";
import { DIAGONAL } from "../../maze/space/space.js";
import type { Decoration, Frontier, Glyph, RouteReport } from "./applied.js";
import { lineAround, says } from "./applied.js";
import type { MapRule } from "./rule.js";
import type { RuleMap } from "./rule-map.js";

const OPTIONS = {
  door: {
    kind: either(recordOf(TEXT), TEXTS),
    placeholder: "door=key",
    repeats: true,
    help: "cells of one look are shut until one of the other is entered",
  },
} as const satisfies OptionTable;

const COLORS = [0xb8860b, 0x00838f, 0xad1457, 0x558b2f, 0x4527a0, 0xd84315];

/** Doors that are shut until one of the keys has been entered, with the looks that name them. */
interface Lock {
  readonly doorLook: string;
  readonly keyLook: string;
  readonly doors: readonly number[];
  readonly keys: readonly number[];
}

export const DOORS: MapRule<typeof OPTIONS> = {
  options: OPTIONS,
  looksNamed: (options) => looksIn(options).flat(),
  // A door alone is only a way through. It is a key that makes it a rule.
  sign: { words: "Keys", remedy: byGiving("lock their doors", "door"), is: says(/^(\w+ )?key\b|^key\d|🔑|🗝/iu) },
  apply(options, map) {
    const locks = looksIn(options).map(([doorLook, keyLook]) => lockOf(map, doorLook, keyLook));
    if (locks.length === 0) return undefined;
    const decorations = decorationsOf(locks);
    return {
      words: "doors and keys",
      hasMemory: true,
      wrap: (inner) => withDoors(inner, locks),
      decorationAt: (cell) => decorations.get(cell),
      report: ({ cells }) => keysTaken(map, locks, cells),
      blame: (frontier) => shutDoorAt(map, locks, frontier),
    };
  },
};

function looksIn({ door = [] }: Options<typeof OPTIONS>): [door: string, key: string][] {
  if (typeof door !== "string" && !Array.isArray(door)) return Object.entries(door);
  return [door].flat().map((text) => {
    const [, doorLook, keyLook] = /^(.+?)=(.+)$/s.exec(text) ?? [];
    if (keyLook?.trim()) return [doorLook.trim(), keyLook.trim()];
    throw new MazesheetError("bad-option", `A door is given as its look and its key's, like D1=K1, not "${text}".`);
  });
}

function lockOf(map: RuleMap, doorLook: string, keyLook: string): Lock {
  const doors = map.cellsOf(doorLook, "a door");
  const keys = map.cellsOf(keyLook, "a key");
  const isKey = new Set(keys);
  const both = doors.find((cell) => isKey.has(cell));
  if (both === undefined) return { doorLook, keyLook, doors, keys };
  const text = `${map.addressOf(both)} looks like both the door "${doorLook}" and its key "${keyLook}". Give them looks of their own.`;
  throw new MazesheetError("bad-option", text);
}

/** For each cell of the doors or of the keys, the set of locks that it belongs to, as bits. */
function locksByCell(locks: readonly Lock[], part: "doors" | "keys"): Map<number, bigint> {
  const sets = new Map<number, bigint>();
  for (const [index, lock] of locks.entries())
    for (const cell of lock[part]) sets.set(cell, (sets.get(cell) ?? 0n) | (1n << BigInt(index)));
  return sets;
}

/** A layer for each set of keys held. A shut door bars the diagonals beside it as a wall does. */
function withDoors(inner: Space, locks: readonly Lock[]): Space {
  const { cells } = inner;
  const advice = "A state is one of the map's cells with one set of keys. Use fewer keys, or a smaller map.";
  const layers = new Layers(cells, 2 ** locks.length, advice);
  const needed = locksByCell(locks, "doors");
  const given = locksByCell(locks, "keys");
  const isDoorOrKey = new Uint8Array(cells);
  for (const cell of [...needed.keys(), ...given.keys()]) isDoorOrKey[cell] = 1;
  const entered = (held: bigint, cell: number): number => layers.of(held | (given.get(cell) ?? 0n)) * cells + cell;

  // The state whose moves are being listed. A closure for each state would halve the speed.
  let layer = 0;
  let from = 0;
  let outer: Emit;
  const isShut = (cell: number): boolean =>
    isDoorOrKey[cell] === 1 && ((needed.get(cell) ?? 0n) & ~layers.memories[layer]) !== 0n;
  const each: Emit = (next, cost, way) => {
    if (way >= DIAGONAL && inner.allowsDiagonal?.(from, way, isShut) === false) return;
    if (isDoorOrKey[next] === 0) outer(layer * cells + next, cost, way);
    else if (!isShut(next)) outer(entered(layers.memories[layer], next), cost, way);
  };
  return {
    ...inner,
    states: layers.states,
    enter: (cell) => entered(0n, cell),
    moves(state, emit) {
      layer = (state / cells) | 0;
      from = state - layer * cells;
      outer = emit;
      inner.moves(from, each);
    },
  };
}

function keysTaken(map: RuleMap, locks: readonly Lock[], route: Int32Array): RouteReport {
  const firstVisits = locks.map(({ keys }) => {
    const isKey = new Set(keys);
    return route.findIndex((cell) => isKey.has(cell));
  });
  const takenAt = [...new Set(firstVisits)].filter((step) => step >= 0).sort((a, b) => a - b);
  const keys = takenAt.map((step) => map.addressOf(route[step]));
  const sentence = keys.length > 0 ? `It takes the ${keys.length > 1 ? "keys" : "key"} at ${listed(keys)}.` : undefined;
  return { facts: { keys }, sentence, takenAt };
}

function shutDoorAt(map: RuleMap, locks: readonly Lock[], { next, canReach }: Frontier): string | undefined {
  const shut = locks.filter(({ doors }) => doors.includes(next));
  if (shut.length === 0) return undefined;
  const lock = shut.find(({ keys }) => !keys.some(canReach));
  if (!lock) return `The door at ${map.addressOf(next)} is shut, and there is no way back to it with its key.`;
  const where = lock.keys.length > 0 ? `at ${map.addressOf(lock.keys[0])} is out of reach` : "is not on the map";
  return `The door "${lock.doorLook}" at ${map.addressOf(next)} is shut, and its key "${lock.keyLook}" ${where}.`;
}

/** A door and its key share a colour. */
function decorationsOf(locks: readonly Lock[]): Map<number, Decoration> {
  const decorations = new Map<number, Decoration>();
  for (const [index, { doors, keys }] of locks.entries()) {
    const color = COLORS[index % COLORS.length];
    const door: Glyph[] = [
      { pathAt: ([x, y]) => rectangle(x - 0.4, y - 0.4, 0.8, 0.8), fill: color },
      { pathAt: ([x, y]) => disc([x, y - 0.08], 0.12) + rectangle(x - 0.05, y - 0.05, 0.1, 0.28), fill: WHITE },
    ];
    const key: Glyph[] = [
      { pathAt: (centre) => disc(centre, 0.42), fill: WHITE },
      { pathAt: keyPath, stroke: color, width: 0.09 },
    ];
    for (const cell of doors) decorations.set(cell, { isFixture: true, symbol: "D", glyphs: door });
    for (const cell of keys) decorations.set(cell, { isFixture: true, symbol: "K", glyphs: key });
  }
  return decorations;
}

function keyPath(centre: Point): string {
  const bow = disc([centre[0] - 0.18, centre[1]], 0.12);
  return bow + lineAround(centre, [-0.06, 0], [0.3, 0], [0.3, 0.14]) + lineAround(centre, [0.16, 0], [0.16, 0.11]);
}
