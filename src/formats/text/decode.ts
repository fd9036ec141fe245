import { checkByteCount, MAX_TEXT_BYTES } from "../../limits.js";
import { unsupported } from "../sniff.js";

/** Text as people save it: UTF-8 or UTF-16, with or without a BOM, or else in Windows' Western encoding. */
export function decodeText(bytes: Uint8Array): string {
  checkByteCount(bytes.length, MAX_TEXT_BYTES, "The text");
  const head = bytes.subarray(0, 400);
  const zeros = (parity: number): number => head.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  const isLittle = (head[0] === 0xff && head[1] === 0xfe) || (odd > head.length / 8 && even < odd / 4);
  const isBig = (head[0] === 0xfe && head[1] === 0xff) || (even > head.length / 8 && odd < even / 4);
  const text = decodeAs(isLittle ? "utf-16le" : isBig ? "utf-16be" : "utf-8", bytes).replace(/[\0\x1a]+$/, "");
  if (/[\0-\x08\x0e-\x1a]/.test(text.slice(0, 100_000)))
    throw unsupported("damaged, or binary data of a kind that we do not know");
  return text;
}

function decodeAs(encoding: string, bytes: Uint8Array): string {
  try {
    return new TextDecoder(encoding, { fatal: encoding === "utf-8" }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
