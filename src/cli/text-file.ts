import { unlessRefused } from "../basics/errors.js";
import { writeOutput } from "./files.js";

/**
 * Writes a maze or board as text. It may replace the input only if that held nothing else, which shows in its being
 * what `bare` writes: the same drawing with no trail or answer. A `*` of an earlier trail stands on one of `floors`.
 */
export function writeText(path: string, text: string, bare: () => string, floors = "*"): Promise<void> {
  const keepsAllOf = async (held: Uint8Array): Promise<boolean> => {
    const { decodeText } = await import("../formats/text/decode.js");
    const tidy = (lines: string): string => lines.replace(/[ \r]+$/gm, "").trimEnd();
    const old = unlessRefused(() => decodeText(held)) ?? "";
    const wanted = tidy(bare());
    return [...floors].some((symbol) => tidy(old.replaceAll("*", symbol)) === wanted);
  };
  return writeOutput(path, text, { keepsAllOf });
}
