import { checkByteCount, MAX_TEXT_BYTES } from "../../basics/limits.js";
import { type Chunks, joined } from "../zipped/compression.js";
import { damaged } from "../zipped/damage.js";
import { type Element, parseXml, utf16Encoding } from "../zipped/xml.js";
import { elementLength, RowScanner } from "./row-scanner.js";

const SHEET_DATA = /<!--.*?(?:-->|$)|<([\w.-]+:)?sheetData(?:\s[^>]*?)?(\/?)>/gs;
const [SPACE, BANG, SLASH, LESS, QUESTION] = [..." !/<?"].map((character) => character.charCodeAt(0));

async function* asUtf8(chunks: Chunks): AsyncGenerator<Uint8Array> {
  let decoder: TextDecoder | null | undefined;
  for await (const chunk of chunks) {
    if (decoder === undefined) decoder = utf16Encoding(chunk) ? new TextDecoder(utf16Encoding(chunk)) : null;
    yield decoder ? new TextEncoder().encode(decoder.decode(chunk, { stream: true })) : chunk;
  }
}

/**
 * Reads a sheet part in three steps: what comes before the cells, the rows, and the rest. A large sheet does
 * not fit in a string, so the rows stream.
 */
export class SheetStream {
  private readonly part: string;
  private readonly chunks: AsyncIterator<Uint8Array>;
  private bytes: Uint8Array = new Uint8Array(0);
  private at = 0;
  private head = "";
  private prefix = "";
  /** The opening tag of the cells, which may declare their prefix. */
  private opening = "";
  private hasRows = true;

  private constructor(chunks: Chunks, part: string) {
    this.chunks = asUtf8(chunks);
    this.part = part;
  }

  static async open(chunks: Chunks, part: string): Promise<SheetStream> {
    const stream = new SheetStream(chunks, part);
    while (!stream.findCells()) await stream.needMore();
    return stream;
  }

  /** The sheet as far as its cells, which is all that is known before the rows are read. */
  start(): Element {
    const root = /<([\w.:-]+)/.exec(this.head.replace(/<!--.*?-->/gs, ""))?.[1];
    return parseXml(`${this.head}${this.opening}</${this.prefix}sheetData></${root}>`, this.part);
  }

  newScanner(): RowScanner {
    return new RowScanner(this.prefix, this.part);
  }

  /** Scans the next row. False means that it has not been unzipped yet, or that there are no more: call `more`. */
  nextRow(scanner: RowScanner): boolean {
    const { bytes } = this;
    while (this.hasRows) {
      while (this.at < bytes.length && bytes[this.at] <= SPACE) this.at++;
      if (this.at + 1 >= bytes.length) return false;
      if (bytes[this.at] !== LESS) throw damaged(`${this.part} has stray text after row ${scanner.row + 1}`);
      const kind = bytes[this.at + 1];
      if (kind !== SLASH && kind !== BANG && kind !== QUESTION) {
        const end = scanner.scan(bytes, this.at);
        this.at = end ?? this.at;
        return end !== undefined;
      }
      const length = elementLength(bytes, this.at);
      if (length === undefined) return false;
      if (kind === SLASH) this.hasRows = false;
      else this.at += length;
    }
    return false;
  }

  /** Unzips more rows. False when there are none. */
  async more(): Promise<boolean> {
    if (this.hasRows) await this.needMore();
    return this.hasRows;
  }

  /** The whole sheet but for its rows. Call it when they have been read. */
  async finish(): Promise<Element> {
    while (await this.readOn());
    return parseXml(`${this.head}${this.opening}${new TextDecoder().decode(this.bytes.subarray(this.at))}`, this.part);
  }

  private findCells(): boolean {
    const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(this.bytes);
    for (const match of text.matchAll(SHEET_DATA)) {
      if (match[0].startsWith("<!--")) continue;
      this.head = text.slice(0, match.index).replace(/^\ufeff/, "");
      this.prefix = match[1] ?? "";
      this.opening = match[0].replace(/\/>$/, ">");
      const encoder = new TextEncoder();
      this.at = encoder.encode(text.slice(0, match.index + match[0].length)).length;
      if (match[2]) {
        this.bytes = joined([encoder.encode(`</${this.prefix}sheetData>`), this.bytes.subarray(this.at)]);
        this.at = 0;
      }
      return true;
    }
    return false;
  }

  private async needMore(): Promise<void> {
    if (!(await this.readOn())) throw damaged(`${this.part} is cut short`);
  }

  /** At least doubles what is waiting, so that a long row is not scanned over and over. */
  private async readOn(): Promise<boolean> {
    const waiting = this.bytes.subarray(this.at);
    checkByteCount(waiting.length, MAX_TEXT_BYTES, `One piece of ${this.part}`);
    const parts = [waiting];
    for (let added = 0; added <= waiting.length; ) {
      const next = await this.chunks.next();
      if (next.done) break;
      parts.push(next.value);
      added += next.value.length;
    }
    this.bytes = joined(parts);
    this.at = 0;
    return parts.length > 1;
  }
}
