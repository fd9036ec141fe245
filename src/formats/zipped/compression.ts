// Zip entries are raw deflate data with a CRC. So is gzip, which every platform does natively, CRC included.

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export interface Deflated {
  readonly data: Uint8Array;
  readonly crc: number;
  /** Before compression. */
  readonly size: number;
}

const GZIP_HEADER = Uint8Array.of(0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff);
const GZIP_TRAILER_BYTES = 8;
const CHUNK_BYTES = 1 << 18;

// Node's web streams cannot set a level or chunk size, and take five times as long over a large sheet.
const zlib = globalThis.process?.getBuiltinModule?.("node:zlib");

export function joined(chunks: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}

export async function collected(chunks: Chunks): Promise<Uint8Array<ArrayBuffer>> {
  const all: Uint8Array[] = [];
  for await (const chunk of chunks) all.push(chunk);
  return joined(all);
}

/** Fails on data that does not match its CRC or size. */
export function inflate({ data, crc, size }: Deflated): AsyncIterable<Uint8Array> {
  const trailer = new DataView(new ArrayBuffer(GZIP_TRAILER_BYTES));
  trailer.setUint32(0, crc, true);
  trailer.setUint32(4, size, true);
  const gzip = [GZIP_HEADER, data, new Uint8Array(trailer.buffer)];
  if (!zlib) return throughWebStream(gzip, new DecompressionStream("gzip"));
  const stream = zlib.createGunzip({ chunkSize: Math.max(1024, Math.min(size, CHUNK_BYTES)) });
  for (const part of gzip) stream.write(part);
  return stream.end();
}

export async function deflate(chunks: Chunks): Promise<Deflated> {
  const gzip = await collected(
    zlib ? await gzipInNode(zlib, chunks) : throughWebStream(chunks, new CompressionStream("gzip")),
  );
  const trailer = new DataView(gzip.buffer, gzip.length - GZIP_TRAILER_BYTES);
  return {
    data: gzip.subarray(GZIP_HEADER.length, -GZIP_TRAILER_BYTES),
    crc: trailer.getUint32(0, true),
    size: trailer.getUint32(4, true),
  };
}

async function gzipInNode(node: NonNullable<typeof zlib>, chunks: Chunks): Promise<Uint8Array[]> {
  const stream = node.createGzip({ level: 1, chunkSize: CHUNK_BYTES });
  const output: Uint8Array[] = [];
  const finished = new Promise((resolve, reject) => stream.on("end", resolve).on("error", reject));
  stream.on("data", (chunk: Uint8Array) => output.push(chunk));
  // One chunk is compressed on another thread while the next is being made.
  let written: Promise<unknown> | undefined;
  for await (const chunk of chunks) {
    await written;
    written = new Promise((resolve) => stream.write(chunk, resolve));
  }
  stream.end();
  await finished;
  return output;
}

/** It uses a reader, since Safari cannot loop over a stream with `for await`. */
export async function* throughWebStream(chunks: Chunks, transform: GenericTransformStream): AsyncGenerator<Uint8Array> {
  const writer = transform.writable.getWriter();
  const feed = async (): Promise<void> => {
    for await (const chunk of chunks) await writer.write(chunk);
    await writer.close();
  };
  // Aborting hands the failure to the reader below.
  feed().catch((error: unknown) => writer.abort(error).catch(() => undefined));
  const reader = transform.readable.getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
}
