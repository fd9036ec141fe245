import { getBOMEncoding, normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { MazesheetError } from "../../basics/errors.js";
import { checkByteCount, MAX_TEXT_BYTES } from "../../basics/limits.js";
import { byGiving } from "../../basics/notes.js";

/** Binary data shows itself well within this many characters. */
const CHECKED_CHARACTERS = 100_000;

/** `encoding` is a WHATWG label. A byte-order mark overrides it. */
export function decodeText(bytes: Uint8Array, encoding = "utf-8"): string {
  checkByteCount(bytes.length, MAX_TEXT_BYTES, "The text");
  const name = getBOMEncoding(bytes) ?? encodingNamed(encoding);
  const refusal = (): MazesheetError =>
    new MazesheetError(
      "bad-encoding",
      `The file is not ${name.toUpperCase()} text. It is damaged, of a kind that we do not know, or in another encoding, such as windows-1252, gbk or shift_jis.`,
      { remedies: [byGiving("name its encoding", "encoding")] },
    );
  let text: string;
  try {
    text = new TextDecoder(name, { fatal: true }).decode(bytes);
  } catch {
    throw refusal();
  }
  // DOS editors end a file with Ctrl-Z, and some pad it with zeros.
  let end = text.length;
  while (text[end - 1] === "\0" || text[end - 1] === "\x1a") end--;
  if (/[\0-\x08\x0e-\x1a]/.test(text.slice(0, Math.min(end, CHECKED_CHARACTERS)))) throw refusal();
  return text.slice(0, end);
}

export function encodingNamed(label: string): string {
  const name = normalizeEncoding(label);
  if (name !== null && name !== "replacement") return name;
  throw new MazesheetError(
    "bad-option",
    `"${label}" is not a known encoding. Give one such as windows-1252, gbk, shift_jis or utf-16le.`,
  );
}
