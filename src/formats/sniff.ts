import { MazesheetError } from "../basics/errors.js";
import { isPicture } from "./picture/picture-formats.js";

/** "legacy" is .xls or .xlsb, which only a spreadsheet program can read. */
export type FileKind = "xlsx" | "ods" | "legacy" | "picture" | "text";

const OTHER_FILES: readonly [signature: RegExp, name: string][] = [
  [/^%PDF/, "a PDF"],
  [/^(II\*\0|MM\0\*)/, "a TIFF picture"],
  [/^\x1f\x8b/, "a gzip archive"],
  [/^\{\\rtf/, "a rich text document"],
];

function latin1(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

function includes(bytes: Uint8Array, text: string): boolean {
  const first = text.charCodeAt(0);
  for (let at = bytes.indexOf(first); at >= 0; at = bytes.indexOf(first, at + 1)) {
    if (bytes[at + 1] === text.charCodeAt(1) && latin1(bytes.subarray(at, at + text.length)) === text) return true;
  }
  return false;
}

export function unsupported(what: string): MazesheetError {
  return new MazesheetError(
    "unsupported-file",
    `The file is ${what}. Mazesheet reads workbooks, CSV, text, Tiled maps, and pictures such as PNG and JPEG: save the maze as one of those.`,
  );
}

/** Tells a file's format by its content, since names lie. */
export function sniff(bytes: Uint8Array): FileKind {
  if (bytes.length === 0)
    throw new MazesheetError("empty-file", "The file is empty (0 bytes). Save it again, or get a fresh copy.");
  const head = latin1(bytes.subarray(0, 128));
  if (/^PK[\x03\x05]/.test(head)) {
    const directory = bytes.subarray(-65_536);
    if (includes(directory, "xl/workbook.bin")) return "legacy";
    // An .ods says so at its start, unless someone has zipped it again by hand.
    const isOds =
      head.includes("opendocument.spreadsheet") ||
      (includes(directory, "META-INF/manifest.xml") &&
        includes(directory, "content.xml") &&
        !head.includes("opendocument."));
    return isOds ? "ods" : "xlsx";
  }
  if (head.startsWith("\xd0\xcf\x11\xe0")) {
    const hasStream = (name: string): boolean => includes(bytes, [...name].join("\0"));
    if (hasStream("EncryptedPackage")) {
      throw new MazesheetError(
        "encrypted-file",
        "The workbook is password-protected. Open it in Excel, take the password off (File > Info > Protect Workbook) and save it.",
      );
    }
    if (hasStream("Workbook") || hasStream("Book")) return "legacy";
    throw unsupported("a damaged workbook, or an Office document of another kind");
  }
  if (isPicture(bytes)) return "picture";
  const other = OTHER_FILES.find(([signature]) => signature.test(head));
  if (other) throw unsupported(other[1]);
  return "text";
}
