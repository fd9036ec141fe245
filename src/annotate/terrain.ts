import { mixed, type Rgb, WHITE } from "../basics/colors.js";
import type { Rules } from "../maze/rules/index.js";

/** A cell that a rule gives a part of its own. Those that belong together share a colour. */
export interface Fixture {
  readonly kind: "portal" | "stairs" | "door" | "key";
  readonly color: Rgb;
}

/** How a map's rules look, in every medium. */
export interface Terrain {
  readonly fixtures: ReadonlyMap<number, Fixture>;
  fillAt(cell: number): Rgb | undefined;
  /** For media that have only text to draw with. */
  symbolAt(cell: number): string | undefined;
}

const [ICE_COLOR, DEAR_COLOR, CHEAP_COLOR, STAIRS_COLOR] = [0xd3f1f8, 0xc49a5a, 0xdff2d8, 0x5f6368];
const PORTAL_COLORS = [0x8e24aa, 0xef6c00, 0x00897b, 0xc2185b, 0x3949ab, 0x6d4c41];
const LOCK_COLORS = [0xb8860b, 0x00838f, 0xad1457, 0x558b2f, 0x4527a0, 0xd84315];
const SHADES = 8;
const SYMBOLS = { portal: "O", stairs: "≡", door: "D", key: "K" };
const ARROWS = new Map([..."↑→↓←↗↘↙↖"].map((arrow, way) => [1 << way, arrow])).set(0b0101, "↕").set(0b1010, "↔");

const known = new WeakMap<Rules, Terrain>();
const NO_RULES: Rules = {};

/** Remembered, since a player asks for it at every frame. */
export function terrainOf(rules: Rules = NO_RULES): Terrain {
  if (!known.has(rules)) known.set(rules, newTerrain(rules));
  return known.get(rules) as Terrain;
}

function newTerrain({ portals = [], stairs = [], locks = [], ice, prices, arrows }: Rules): Terrain {
  const all = (
    cells: readonly number[],
    kind: Fixture["kind"],
    colors: readonly Rgb[],
    at: number,
  ): [number, Fixture][] => cells.map((cell) => [cell, { kind, color: colors[at % colors.length] }]);
  const fixtures = new Map([
    ...portals.flatMap((cells, at) => all(cells, "portal", PORTAL_COLORS, at)),
    ...all(stairs.flat(), "stairs", [STAIRS_COLOR], 0),
    ...locks.flatMap(({ doors, keys }, at) => [
      ...all(doors, "door", LOCK_COLORS, at),
      ...all(keys, "key", LOCK_COLORS, at),
    ]),
  ]);
  const dearest = prices?.byCell.reduce((most, price) => Math.max(most, price), 1) ?? 1;
  return {
    fixtures,
    fillAt(cell) {
      const price = prices?.byCell[cell] ?? 1;
      if (ice?.[cell]) return ICE_COLOR;
      if (price <= 1) return price < 1 ? CHEAP_COLOR : undefined;
      return mixed(WHITE, DEAR_COLOR, Math.ceil((SHADES * Math.log(price)) / Math.log(dearest)) / SHADES);
    },
    symbolAt(cell) {
      const kind = fixtures.get(cell)?.kind;
      return kind ? SYMBOLS[kind] : arrows?.[cell] ? (ARROWS.get(arrows[cell]) ?? "+") : undefined;
    },
  };
}
