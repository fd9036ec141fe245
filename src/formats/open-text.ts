import type { Loose } from "../basics/kinds.js";
import type { Book } from "../map/book.js";
import { MAZE_FORMAT, parseJson, readMazeJson } from "./maze-json.js";
import { unsupported } from "./sniff.js";
import { decodeText } from "./text/decode.js";
import { readText } from "./text/read-text.js";
import type { ReadBeside } from "./tiled/linked-files.js";

/** Every format shows itself within this many characters. */
const HEAD_CHARACTERS = 2000;

async function levelsOfJson(content: Loose): Promise<Book | undefined> {
  return (await import("./levels/json.js")).readLevelsJson(content);
}

/** Opens any of the formats that are text, telling it by content. */
export async function openText(
  bytes: Uint8Array,
  { encoding, readBeside }: { encoding?: string; readBeside?: ReadBeside },
): Promise<Book> {
  const text = decodeText(bytes, encoding);
  const head = text.slice(0, HEAD_CHARACTERS).trimStart();
  const tiled = () => import("./tiled/read-tiled.js");
  if (/^\{\s*"/.test(head)) {
    const content = parseJson(text);
    const isTiled = content.type === "map" || "tilewidth" in content;
    if (isTiled) return (await tiled()).readTiled(content, readBeside);
    return (content.format === MAZE_FORMAT ? undefined : await levelsOfJson(content)) ?? readMazeJson(content);
  }
  // A list of grids. One grid by itself is read as any table is.
  const list = /^\[\s*(\{|\[\s*\[)/.test(head) ? await levelsOfJson(parseJson(text)) : undefined;
  if (list) return list;
  if (!/^<(\?xml|!doctype|html|svg|table|meta|map\s)/i.test(head)) return readText(text);
  if (!/<map\s[^>]*tilewidth/.test(head)) throw unsupported("a web page or XML");
  const { tiledContentOf } = await import("./tiled/tmx.js");
  return (await tiled()).readTiled(tiledContentOf(text), readBeside);
}
