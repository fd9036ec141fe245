// The parts of Tiled's JSON map format that bear on where one can walk.
import * as z from "zod/mini";
import { MazesheetError } from "../../errors.js";

const maybe = z.optional;
const count = z.int().check(z.nonnegative());
const gids = z.union([
  z.string(),
  z.custom<readonly number[]>((data) => Array.isArray(data) && data.every(Number.isInteger)),
]);
/** Before Tiled 1.2 they were a record. */
const properties = maybe(
  z.union([z.array(z.object({ name: z.string(), value: z.unknown() })), z.record(z.string(), z.unknown())]),
);
/** Tiled 1.9 wrote `class` where the others write `type`. */
const kinded = { type: maybe(z.string()), class: maybe(z.string()), properties };
const chunk = z.object({ x: z.int(), y: z.int(), width: count, height: count, data: gids });

const object = z.object({
  ...kinded,
  name: maybe(z.string()),
  x: z.number(),
  y: z.number(),
  width: z._default(z.number(), 0),
  height: z._default(z.number(), 0),
  rotation: z._default(z.number(), 0),
  gid: maybe(z.number()),
  ellipse: maybe(z.boolean()),
  polygon: maybe(z.unknown()),
  polyline: maybe(z.unknown()),
  text: maybe(z.unknown()),
});

const layer = z.object({
  ...kinded,
  name: z._default(z.string(), ""),
  width: z._default(count, 0),
  height: z._default(count, 0),
  offsetx: z._default(z.number(), 0),
  offsety: z._default(z.number(), 0),
  compression: maybe(z.string()),
  data: maybe(gids),
  chunks: maybe(z.array(chunk)),
  objects: maybe(z.array(object)),
  /** A group's own, which are checked as they are reached. */
  layers: maybe(z.array(z.unknown())),
});

const map = z.object({
  orientation: z._default(z.string(), "orthogonal"),
  width: count,
  height: count,
  tilewidth: z.number().check(z.positive()),
  tileheight: z.number().check(z.positive()),
  layers: z.array(z.unknown()),
  tilesets: z._default(
    z.array(
      z.object({ firstgid: count, tiles: maybe(z.union([z.array(z.object({ id: count, ...kinded })), z.object({})])) }),
    ),
    [],
  ),
});

export type Chunk = z.infer<typeof chunk>;
export type TiledObject = z.infer<typeof object>;
export type Layer = z.infer<typeof layer> & { readonly groups: readonly string[] };
export type TiledMap = Omit<z.infer<typeof map>, "layers"> & { readonly layers: readonly Layer[] };
export type Kinded = Pick<TiledObject, keyof typeof kinded>;

const DEEPEST = 50;

export function damaged(problem: string): MazesheetError {
  return new MazesheetError("damaged-file", `The Tiled map is damaged: ${problem}. Save it from Tiled again.`);
}

function parsed<Shape extends z.ZodMiniType>(shape: Shape, content: unknown, whose: string): z.infer<Shape> {
  const result = shape.safeParse(content);
  if (result.success) return result.data;
  throw damaged(`${whose}${result.error.issues[0].path.join(".") || "content"} is missing or of the wrong type`);
}

/** With its layers from the lowest, those in groups among them. */
export function tiledMapOf(content: unknown): TiledMap {
  const own = parsed(map, content, "its ");
  const flat = (layers: readonly unknown[], parent?: Layer): Layer[] =>
    layers.flatMap((each) => {
      const child = parsed(layer, each, "a layer's ");
      const [offsetx, offsety] = [child.offsetx + (parent?.offsetx ?? 0), child.offsety + (parent?.offsety ?? 0)];
      const placed = { ...child, offsetx, offsety, groups: parent ? [...parent.groups, parent.name] : [] };
      if (placed.groups.length > DEEPEST) throw damaged(`its groups are more than ${DEEPEST} deep`);
      return child.layers ? flat(child.layers, placed) : [placed];
    });
  return { ...own, layers: flat(own.layers) };
}

export function propertiesOf({ properties: own = [] }: Kinded): [name: string, value: unknown][] {
  return Array.isArray(own) ? own.map(({ name, value }) => [name, value]) : Object.entries(own);
}

export function chunksOf({ chunks, data, width, height }: Layer): Chunk[] {
  return chunks ?? (data === undefined ? [] : [{ x: 0, y: 0, width, height, data }]);
}

/** The top four bits of a tile's number say how it is turned. */
export const TILE_BITS = 0x0fffffff;
const PACKINGS: Record<string, CompressionFormat> = { zlib: "deflate", gzip: "gzip" };

/** A chunk's tile numbers, row by row. */
export async function gidsOf({ data, width, height }: Chunk, { name, compression }: Layer): Promise<ArrayLike<number>> {
  const misfit = damaged(`layer "${name}" does not hold ${width} x ${height} tiles`);
  if (typeof data !== "string") {
    if (data.length !== width * height) throw misfit;
    return data;
  }
  if (compression && !Object.hasOwn(PACKINGS, compression))
    throw new MazesheetError(
      "unsupported-file",
      `Layer "${name}" is packed with ${compression}. In Tiled's Map Properties, set Tile Layer Format to CSV or zlib.`,
    );
  const bytes = new Uint8Array(4 * width * height);
  let length = 0;
  try {
    const packed = new Blob([Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0))]).stream();
    // Filling past the end throws, so a small file cannot unpack into a huge one.
    for await (const part of compression
      ? packed.pipeThrough(new DecompressionStream(PACKINGS[compression]))
      : packed) {
      bytes.set(part, length);
      length += part.length;
    }
  } catch {
    throw misfit;
  }
  if (length !== bytes.length) throw misfit;
  const view = new DataView(bytes.buffer);
  return Uint32Array.from({ length: width * height }, (_, at) => view.getUint32(4 * at, true));
}
