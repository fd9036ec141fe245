// The tilesets and templates of a map, some of which lie in files of their own.
import { unlessRefused } from "../../basics/errors.js";
import type { Note } from "../../basics/notes.js";
import { listed } from "../../basics/words.js";
import { decodeText } from "../text/decode.js";
import { TILE_BITS } from "./tile-data.js";
import {
  classOf,
  propertiesOf,
  type Template,
  type TiledObject,
  type TiledTile,
  type Tileset,
  templateOf,
  tilesetOf,
  tilesOf,
} from "./tiled-map.js";
import { tiledContentOf } from "./tmx.js";

export type ReadBeside = (path: string) => Promise<Uint8Array | undefined>;

/** A tile, with the tileset that it belongs to. */
export interface Sprite {
  readonly tile: TiledTile;
  readonly tileset: Tileset;
}

/** An object with all that it takes from its template, and the class and properties of its tile. */
export interface WholeObject extends TiledObject {
  readonly sprite?: Sprite;
}

/** Finds a tile by the number that a map or a template has for it. */
export type SpriteFinder = (gid: number) => Sprite | undefined;

export class LinkedFiles {
  private readonly readBeside?: ReadBeside;
  private readonly contents = new Map<string, Promise<unknown>>();
  private readonly templates = new Map<string, Promise<{ template: Template; spriteOf: SpriteFinder } | undefined>>();
  private readonly missing = new Set<string>();

  constructor(readBeside: ReadBeside | undefined) {
    this.readBeside = readBeside;
  }

  get notes(): Note[] {
    if (this.missing.size === 0) return [];
    const names = listed(
      Array.from(this.missing, (path) => `"${path}"`),
      "and",
      4,
    );
    const text = `The map needs ${names}, which could not be read, so any walls marked there are left out. Keep such files with the map and open them together, or embed them in Tiled.`;
    return [{ code: "file-missing", text }];
  }

  /** `folder` is that of the file which lists the tilesets, as a path from the map. */
  async spritesOf(listedTilesets: readonly Tileset[], folder = ""): Promise<SpriteFinder> {
    const tilesets: { tileset: Tileset; tiles: Map<number, TiledTile> }[] = [];
    for (const entry of listedTilesets.toSorted((a, b) => b.firstgid - a.firstgid)) {
      const content = entry.source === undefined ? entry : await this.read(pathFrom(folder, entry.source), tilesetOf);
      const tileset = { ...content, firstgid: entry.firstgid };
      tilesets.push({ tileset, tiles: tilesOf(tileset) });
    }
    return (gid) => {
      const found = tilesets.find(({ tileset }) => tileset.firstgid <= (gid & TILE_BITS));
      return (
        found && { tileset: found.tileset, tile: found.tiles.get((gid & TILE_BITS) - found.tileset.firstgid) ?? {} }
      );
    };
  }

  async whole(object: TiledObject, spriteOf: SpriteFinder): Promise<WholeObject> {
    const linked = object.template === undefined ? undefined : await this.templateAt(object.template);
    const base = linked?.template.object;
    const sprite = object.gid ? spriteOf(object.gid) : base?.gid ? linked?.spriteOf(base.gid) : undefined;
    // Each source of properties overrides those before it.
    const sources = [sprite?.tile ?? {}, base ?? {}, object];
    return {
      ...base,
      ...object,
      sprite,
      type: undefined,
      class: sources.map(classOf).findLast(Boolean),
      properties: Object.assign({}, ...sources.map(propertiesOf)),
    };
  }

  private templateAt(path: string): Promise<{ template: Template; spriteOf: SpriteFinder } | undefined> {
    const load = async () => {
      const template = await this.read(path, templateOf);
      const tilesets = template?.tileset ? [template.tileset] : [];
      return template && { template, spriteOf: await this.spritesOf(tilesets, path.replace(/[^/]*$/, "")) };
    };
    const loading = this.templates.get(path) ?? load();
    this.templates.set(path, loading);
    return loading;
  }

  private async read<Content>(path: string, parse: (content: unknown) => Content): Promise<Content | undefined> {
    const load = async (): Promise<unknown> => {
      const bytes = await this.readBeside?.(path);
      return bytes && unlessRefused(() => tiledContentOf(decodeText(bytes)));
    };
    const loading = this.contents.get(path) ?? load();
    this.contents.set(path, loading);
    const content = await loading;
    const parsed = unlessRefused(() => parse(content));
    if (parsed === undefined) this.missing.add(path);
    return parsed;
  }
}

function pathFrom(folder: string, path: string): string {
  return /^(\/|[a-z]:)/i.test(path) ? path : folder + path;
}
