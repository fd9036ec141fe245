import { MazesheetError } from "../../basics/errors.js";
import { checkByteCount } from "../../basics/limits.js";
import { checkOptions } from "../../basics/options.js";
import { mazeJson, parseJson, readMazeJson } from "../../formats/maze-json.js";
import { collected } from "../../formats/zipped/compression.js";
import type { GenerateOptions } from "../../jobs/generate/options.js";
import { GENERATE_OPTIONS } from "../../jobs/generate/options.js";
import type { DrawnMaze } from "../../map/drawn-maze.js";

// A link's query. Every later release must open version 1:
// `v=1&seed=…` with the options that generate the maze, or `v=1&maze=…` with its .maze.json, deflated, in base64url.
// `n` is the length of the options, where it is given, since a part of them would be another maze.

export type Recipe = Pick<GenerateOptions, "algorithm" | "shape" | "style" | "rows" | "columns" | "braid" | "weave"> & {
  readonly seed?: string;
  readonly mask?: string;
};

const VERSION = "1";
const FIELDS = ["algorithm", "shape", "style", "seed", "mask", "rows", "columns", "braid", "weave"] as const;
/** Unpacked, so that a short link cannot fill the browser's memory. */
const MOST_BYTES = 40 * 2 ** 20;

async function* through(bytes: Uint8Array | string, transform: GenericTransformStream): AsyncGenerator<Uint8Array> {
  const reader = new Blob([bytes as BlobPart]).stream().pipeThrough<Uint8Array>(transform).getReader();
  for (let size = 0, next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    checkByteCount(size, MOST_BYTES, "The link's maze");
    yield next.value;
  }
}

function toBase64Url(bytes: Uint8Array): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64Url(text: string): Uint8Array {
  const base64 = text.replaceAll("-", "+").replaceAll("_", "/");
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}

function recipeOf(query: URLSearchParams): Recipe {
  const given = [...query].filter(([key]) => FIELDS.some((field) => field === key));
  return checkOptions(GENERATE_OPTIONS, {
    ...Object.fromEntries(given),
    weave: query.has("weave") || undefined,
  }) as Recipe;
}

export async function linkOf(source: Recipe | DrawnMaze): Promise<string> {
  if ("placed" in source) {
    const bytes = await collected(through(mazeJson(source), new CompressionStream("deflate")));
    return `v=${VERSION}&maze=${toBase64Url(bytes)}`;
  }
  const options = new URLSearchParams();
  for (const key of FIELDS) if (source[key] !== undefined) options.set(key, String(source[key]));
  return `v=${VERSION}&n=${String(options).length}&${options}`;
}

function damaged(): MazesheetError {
  return new MazesheetError("damaged-file", "That link is damaged or cut short. Ask for it again.");
}

function isWhole(query: URLSearchParams): boolean {
  const options = new URLSearchParams([...query].filter(([key]) => key !== "v" && key !== "n"));
  const hasOptions = FIELDS.some((field) => query.has(field));
  return hasOptions && String(options).length >= Number(query.get("n"));
}

export async function readLink(link: string): Promise<Recipe | DrawnMaze> {
  const query = new URLSearchParams(link);
  if (query.get("v") !== VERSION)
    throw new MazesheetError("unsupported-file", "That link was made by a newer Mazesheet, or is not whole.");
  const packed = query.get("maze");
  if (packed === null && !isWhole(query)) throw damaged();
  if (packed === null) return recipeOf(query);
  try {
    const bytes = await collected(through(fromBase64Url(packed), new DecompressionStream("deflate")));
    return readMazeJson(parseJson(new TextDecoder().decode(bytes))).maze as DrawnMaze;
  } catch (error) {
    throw error instanceof MazesheetError ? error : damaged();
  }
}
