const encoder = new TextEncoder();
const CHUNK_BYTES = 1 << 18;

/** Builds XML straight into bytes. Joining millions of small strings takes several times as long. */
export class ByteWriter {
  private bytes = new Uint8Array(2 * CHUNK_BYTES);
  private length = 0;

  get isFull(): boolean {
    return this.length >= CHUNK_BYTES;
  }

  /** Hands over what has been written, and starts again. */
  take(): Uint8Array {
    const written = this.bytes.slice(0, this.length);
    this.length = 0;
    return written;
  }

  text(text: string): void {
    this.reserve(3 * text.length);
    this.length += encoder.encodeInto(text, this.bytes.subarray(this.length)).written;
  }

  copy(source: Uint8Array, start = 0, end = source.length): void {
    this.reserve(end - start);
    const { bytes } = this;
    let length = this.length;
    // For a few bytes, making a typed-array view costs more than copying them in a loop.
    if (end - start > 96) bytes.set(source.subarray(start, end), length);
    else for (let at = start; at < end; at++) bytes[length++] = source[at];
    this.length += end - start;
  }

  private reserve(count: number): void {
    if (this.length + count <= this.bytes.length) return;
    const larger = new Uint8Array(2 * (this.length + count));
    larger.set(this.bytes);
    this.bytes = larger;
  }
}
