// The parts of Tiled's JSON formats that bear on where one can walk.

import * as z from "zod/mini";
import { MazesheetError } from "../../basics/errors.js";
import { isObject } from "../../basics/kinds.js";

const maybe = z.optional;
const count = z.int().check(z.nonnegative());
const zeroUnlessGiven = z._default(z.number(), 0);
const gids = z.union([
  z.string(),
  z.custom<readonly number[]>((data) => Array.isArray(data) && data.every(Number.isInteger)),
]);
const record = z.record(z.string(), z.unknown());
/** Before Tiled 1.2 they were a record. */
const properties = maybe(z.union([z.array(z.object({ name: z.string(), value: z.unknown() })), record]));
/** Tiled 1.9 wrote `class` where the others write `type`. */
const kinded = { type: maybe(z.string()), class: maybe(z.string()), properties };
const chunk = z.object({ x: z.int(), y: z.int(), width: count, height: count, data: gids });
const point = z.object({ x: zeroUnlessGiven, y: zeroUnlessGiven });

/** What an object leaves out may come from its template. */
const object = z.object({
  ...kinded,
  name: maybe(z.string()),
  x: zeroUnlessGiven,
  y: zeroUnlessGiven,
  width: maybe(z.number()),
  height: maybe(z.number()),
  rotation: maybe(z.number()),
  gid: maybe(z.number()),
  template: maybe(z.string()),
  ellipse: maybe(z.boolean()),
  polygon: maybe(z.array(point)),
  polyline: maybe(z.array(point)),
  text: maybe(z.unknown()),
});

const tile = z.object({
  ...kinded,
  imagewidth: maybe(z.number()),
  imageheight: maybe(z.number()),
  /** Its collision shapes. */
  objectgroup: maybe(z.object({ objects: z._default(z.array(object), []) })),
});

const TILESET = z.object({
  ...kinded,
  firstgid: z._default(count, 1),
  source: maybe(z.string()),
  tilewidth: maybe(z.number()),
  tileheight: maybe(z.number()),
  objectalignment: maybe(z.string()),
  tileoffset: maybe(point),
  /** Before Tiled 1.2 the tiles were a record by id, and their properties another. */
  tiles: maybe(z.union([z.array(z.extend(tile, { id: count })), z.record(z.string(), tile)])),
  tileproperties: maybe(z.record(z.string(), record)),
});

const TEMPLATE = z.object({ object, tileset: maybe(TILESET) });

const LAYER = z.object({
  ...kinded,
  name: z._default(z.string(), ""),
  width: z._default(count, 0),
  height: z._default(count, 0),
  offsetx: zeroUnlessGiven,
  offsety: zeroUnlessGiven,
  compression: maybe(z.string()),
  data: maybe(gids),
  chunks: maybe(z.array(chunk)),
  objects: maybe(z.array(object)),
  /** A group's own, which are checked as they are reached. */
  layers: maybe(z.array(z.unknown())),
});

const MAP = z.object({
  orientation: z._default(z.string(), "orthogonal"),
  width: count,
  height: count,
  tilewidth: z.number().check(z.positive()),
  tileheight: z.number().check(z.positive()),
  layers: z.array(z.unknown()),
  tilesets: z._default(z.array(TILESET), []),
});

export type Chunk = z.infer<typeof chunk>;
export type TiledObject = z.infer<typeof object>;
export type TiledTile = z.infer<typeof tile>;
export type Tileset = z.infer<typeof TILESET>;
export type Template = z.infer<typeof TEMPLATE>;
/** With the groups that it lies in, and their offsets added to its own. */
export type Layer = z.infer<typeof LAYER> & { readonly groups: readonly z.infer<typeof LAYER>[] };
export type TiledMap = Omit<z.infer<typeof MAP>, "layers"> & { readonly layers: readonly Layer[] };
export type Kinded = Pick<TiledObject, keyof typeof kinded>;

/** Groups within groups. No real map comes near it, and a deeper one could overflow the stack. */
const DEEPEST = 50;

export function damaged(problem: string): MazesheetError {
  return new MazesheetError("damaged-file", `The Tiled map is damaged: ${problem}. Save it from Tiled again.`);
}

function parsed<Shape extends z.ZodMiniType>(shape: Shape, content: unknown, whose: string): z.infer<Shape> {
  const result = shape.safeParse(content);
  if (result.success) return result.data;
  throw damaged(`${whose}${result.error.issues[0].path.join(".") || "content"} is missing or of the wrong type`);
}

export function tilesetOf(content: unknown): Tileset {
  // Every field is optional, so any other JSON would pass for a tileset with no walls.
  parsed(z.object({ tilewidth: z.number() }), content, "a tileset's ");
  return parsed(TILESET, content, "a tileset's ");
}

export function templateOf(content: unknown): Template {
  return parsed(TEMPLATE, content, "a template's ");
}

/** With its layers from the lowest, those in groups among them. */
export function tiledMapOf(content: unknown): TiledMap {
  const map = parsed(MAP, content, "its ");
  const flat = (layers: readonly unknown[], parent?: Layer): Layer[] =>
    layers.flatMap((each) => {
      const child = parsed(LAYER, each, "a layer's ");
      const placed = {
        ...child,
        offsetx: child.offsetx + (parent?.offsetx ?? 0),
        offsety: child.offsety + (parent?.offsety ?? 0),
        groups: parent ? [...parent.groups, parent] : [],
      };
      if (placed.groups.length > DEEPEST) throw damaged(`its groups are more than ${DEEPEST} deep`);
      return child.layers ? flat(child.layers, placed) : [placed];
    });
  return { ...map, layers: flat(map.layers) };
}

/** The members of a property that is a class count as properties too. */
export function propertiesOf({ properties: list = [] }: Kinded): [name: string, value: unknown][] {
  const entries = Array.isArray(list)
    ? list.map(({ name, value }): [string, unknown] => [name, value])
    : Object.entries(list);
  return entries.flatMap(([name, value]) => (isObject(value) ? Object.entries(value) : [[name, value]]));
}

export function classOf(thing: Kinded): string | undefined {
  return thing.class || thing.type || undefined;
}

/** The tiles that a tileset says anything about, by their ids. */
export function tilesOf({ tiles = [], tileproperties = {} }: Tileset): Map<number, TiledTile> {
  const byId = new Map<number, TiledTile>(
    Array.isArray(tiles)
      ? tiles.map((entry) => [entry.id, entry])
      : Object.entries(tiles).map(([id, entry]) => [Number(id), entry]),
  );
  for (const [id, values] of Object.entries(tileproperties))
    byId.set(Number(id), { ...byId.get(Number(id)), properties: values });
  return byId;
}
