// The tile numbers of a layer.
import { MazesheetError } from "../../basics/errors.js";
import { throughWebStream } from "../zipped/compression.js";
import { type Chunk, damaged, type Layer } from "./tiled-map.js";

/** The top four bits of a tile's number say how it is turned. */
export const TILE_BITS = 0x0fffffff;
export const FLIPPED_ACROSS = 0x80000000;
export const FLIPPED_DOWN = 0x40000000;
const PACKINGS: Record<string, CompressionFormat> = { zlib: "deflate", gzip: "gzip" };

export function chunksOf({ chunks, data, width, height }: Layer): Chunk[] {
  return chunks ?? (data === undefined ? [] : [{ x: 0, y: 0, width, height, data }]);
}

/** A chunk's tile numbers, row by row. */
export async function gidsOf({ data, width, height }: Chunk, { name, compression }: Layer): Promise<ArrayLike<number>> {
  const misfit = (): MazesheetError => damaged(`layer "${name}" does not hold ${width} x ${height} tiles`);
  if (typeof data !== "string") {
    if (data.length !== width * height) throw misfit();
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
    const packed = [Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0))];
    const parts = compression ? throughWebStream(packed, new DecompressionStream(PACKINGS[compression])) : packed;
    // Filling past the end throws, so a small file cannot unpack into a huge one.
    for await (const part of parts) {
      bytes.set(part, length);
      length += part.length;
    }
  } catch {
    throw misfit();
  }
  if (length !== bytes.length) throw misfit();
  const view = new DataView(bytes.buffer);
  return Uint32Array.from({ length: width * height }, (_, at) => view.getUint32(4 * at, true));
}
