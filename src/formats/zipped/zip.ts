import { MazesheetError } from "../../basics/errors.js";
import { checkByteCount, MAX_UNZIPPED_BYTES } from "../../basics/limits.js";
import { type Chunks, type Deflated, deflate, inflate, joined } from "./compression.js";
import { damaged } from "./damage.js";

// The zip container, by hand: see "Zip" in docs/architecture.md for the measured reason.

export interface ZipEntry extends Deflated {
  readonly name: string;
  readonly method: number;
}

const STORED = 0;
const DEFLATED = 8;
const LOCAL_HEADER = 0x04034b50;
const DIRECTORY_HEADER = 0x02014b50;
const DIRECTORY_END = 0x06054b50;
const ZIP64_LOCATOR = 0x07064b50;
const IN_ZIP64 = 0xffffffff;
const IS_ENCRYPTED = 1;
const HAS_UTF8_NAME = 1 << 11;
/** 1 January 1980, as Excel writes it. A fixed date keeps the bytes the same from run to run. */
const DOS_DATE = 0x21;
/** Cell data packs about tenfold, and under a hundredfold without addresses. A zip bomb packs far tighter. */
const MAX_PACKING = 200;
/** An entry that unpacks to no more than this is read however tightly it is packed. */
const HARMLESS_BYTES = 32 * 2 ** 20;

/** Lists the entries. Their data stays compressed, as views into `bytes`. */
export function readZip(bytes: Uint8Array): ZipEntry[] {
  try {
    return readDirectory(bytes, new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
  } catch (error) {
    throw error instanceof RangeError ? damaged("its list of parts points outside the file") : error;
  }
}

function readDirectory(bytes: Uint8Array, view: DataView): ZipEntry[] {
  const short = (at: number): number => view.getUint16(at, true);
  const long = (at: number): number => view.getUint32(at, true);
  const huge = (at: number): number => Number(view.getBigUint64(at, true));

  const earliestEnd = Math.max(0, bytes.length - 22 - 0xffff);
  let end = bytes.length - 22;
  while (end >= earliestEnd && long(end) !== DIRECTORY_END) end--;
  if (end < earliestEnd) throw damaged("the file is cut short");
  const zip64End = end >= 20 && long(end - 20) === ZIP64_LOCATOR ? huge(end - 12) : undefined;
  const count = zip64End === undefined ? short(end + 10) : huge(zip64End + 32);
  if (count > 0xffff) throw new MazesheetError("too-large", "The workbook has more than the limit of 65,535 parts.");

  const entries: ZipEntry[] = [];
  for (let at = zip64End === undefined ? long(end + 16) : huge(zip64End + 48); entries.length < count; ) {
    if (long(at) !== DIRECTORY_HEADER) throw damaged("its list of parts is corrupt");
    if (short(at + 8) & IS_ENCRYPTED) {
      throw new MazesheetError("encrypted-file", "The file is a password-protected zip. Unpack it first.");
    }
    const extras = at + 46 + short(at + 28);
    const comment = extras + short(at + 30);
    let zip64 = extras;
    while (zip64 < comment && short(zip64) !== 1) zip64 += 4 + short(zip64 + 2);
    let wideFields = 0;
    const [size, packedSize, header] = [24, 20, 42].map((offset) =>
      long(at + offset) === IN_ZIP64 ? huge(zip64 + 4 + 8 * wideFields++) : long(at + offset),
    );
    const name = new TextDecoder().decode(bytes.subarray(at + 46, extras));
    const start = header + 30 + short(header + 26) + short(header + 28);
    if (long(header) !== LOCAL_HEADER || start + packedSize > bytes.length) throw damaged(`${name} is cut short`);
    checkByteCount(size, MAX_UNZIPPED_BYTES, `Unzipped, ${name}`);
    entries.push({
      name,
      method: short(at + 10),
      crc: long(at + 16),
      size,
      data: bytes.subarray(start, start + packedSize),
    });
    at = comment + short(at + 32);
  }
  // Entries that share their bytes could make the file that we write thousands of times as large.
  if (entries.reduce((sum, { data }) => sum + data.length, 0) > bytes.length) throw damaged("its parts overlap");
  return entries;
}

/** A sheet is read, and then read again to be painted. Keeping the last large part saves unzipping it twice. */
let lastUnzipped: WeakMap<ZipEntry, readonly Uint8Array[]> | undefined;

/** An entry's content, checked against its CRC and its declared size. */
export async function* unzip(entry: ZipEntry): AsyncGenerator<Uint8Array> {
  if (entry.method !== STORED && entry.method !== DEFLATED) throw damaged(`${entry.name} is packed in an unknown way`);
  if (entry.size > Math.max(HARMLESS_BYTES, MAX_PACKING * entry.data.length)) {
    throw new MazesheetError(
      "too-large",
      `${entry.name} unzips to over ${MAX_PACKING} times its zipped size, as a zip bomb does. Get a fresh copy.`,
    );
  }
  const known = lastUnzipped?.get(entry);
  if (known) return yield* known;
  const kept: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of inflate(entry.method === STORED ? { ...entry, data: storedBlocks(entry.data) } : entry)) {
      size += chunk.length;
      if (size > entry.size) break;
      // A plain view of Node's Buffer, so that hot loops see one array type.
      const plain = new Uint8Array(chunk.buffer, chunk.byteOffset, chunk.length);
      if (entry.size <= HARMLESS_BYTES) kept.push(plain);
      yield plain;
    }
  } catch {
    size = -1;
  }
  if (size !== entry.size) throw damaged(`${entry.name} is corrupt`);
  if (kept.length > 1) lastUnzipped = new WeakMap([[entry, kept]]);
}

/** Wraps bytes as deflate's uncompressed blocks, so that they get the same CRC check. */
function storedBlocks(data: Uint8Array): Uint8Array {
  const parts: Uint8Array[] = [];
  for (let start = 0; start === 0 || start < data.length; start += 0xffff) {
    const block = data.subarray(start, start + 0xffff);
    const isLast = start + 0xffff >= data.length;
    parts.push(
      Uint8Array.of(Number(isLast), block.length, block.length >> 8, ~block.length, ~block.length >> 8),
      block,
    );
  }
  return joined(parts);
}

export async function zipEntry(name: string, content: Chunks): Promise<ZipEntry> {
  return { name, method: DEFLATED, ...(await deflate(content)) };
}

export async function zipped(files: readonly { name: string; content: Uint8Array | string }[]): Promise<Uint8Array> {
  const entries = files.map(({ name, content }) =>
    zipEntry(name, [typeof content === "string" ? new TextEncoder().encode(content) : content]),
  );
  return writeZip(await Promise.all(entries));
}

export function writeZip(entries: readonly ZipEntry[]): Uint8Array<ArrayBuffer> {
  const body: Uint8Array[] = [];
  const directory: Uint8Array[] = [];
  let offset = 0;
  for (const { name, method, crc, size, data } of entries) {
    const nameBytes = new TextEncoder().encode(name);
    const flags = nameBytes.length === name.length ? 0 : HAS_UTF8_NAME;
    const shared = [20, flags, method, 0, DOS_DATE, ...[crc, data.length, size].flatMap(halves), nameBytes.length, 0];
    const header = record([...halves(LOCAL_HEADER), ...shared]);
    body.push(header, nameBytes, data);
    directory.push(record([...halves(DIRECTORY_HEADER), 20, ...shared, 0, 0, 0, 0, 0, ...halves(offset)]), nameBytes);
    offset += header.length + nameBytes.length + data.length;
  }
  const list = joined(directory);
  const end = [
    ...halves(DIRECTORY_END),
    0,
    0,
    entries.length,
    entries.length,
    ...halves(list.length),
    ...halves(offset),
    0,
  ];
  return joined([...body, list, record(end)]);
}

function halves(long: number): number[] {
  return [long & 0xffff, long >>> 16];
}

function record(shorts: readonly number[]): Uint8Array {
  return Uint8Array.from(shorts.flatMap((short) => [short & 0xff, short >> 8]));
}
