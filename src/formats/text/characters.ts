import { checkGridSize } from "../../map/grid-sheet.js";

export const SIZE_LINE = /^\s*\d+(\s*[ ,;x×]\s*\d+){0,5}\s*$/i;
/** A longer text is judged by this many lines, spread over it. */
const SAMPLE_LINES = 400;

/** Lines as a cell for each character, without the titles, size lines and legends around them. */
export function characterRows(lines: readonly string[]): string[] {
  const body = withoutCaptions(lines.map((line) => line.replaceAll("\ufe0f", "")));
  // "# # #" with a blank floor has a space between its cells.
  const isSpaced =
    body.every((line) => /^(?:. )*.?$/su.test(line.slice(0, 2000))) && body.some((line) => line.trimEnd().length > 4);
  // An emoji takes two units of a string, so this is the least that the width can be.
  checkGridSize(body.length, body.reduce((widest, line) => Math.max(widest, line.length), 0) >> 1);
  return isSpaced ? body.map((line) => line.replace(/(.) ?/gsu, "$1")) : body;
}

/** Captions above and below go. One between two drawings becomes a blank line. */
export function withoutCaptions(lines: readonly string[]): string[] {
  const kept = blankedCaptions(lines);
  return kept.slice(kept.findIndex(isWritten), kept.findLastIndex(isWritten) + 1);
}

/** How many lines `withoutCaptions` takes off the top. */
export function captionsAbove(lines: readonly string[]): number {
  return Math.max(0, blankedCaptions(lines).findIndex(isWritten));
}

const isWritten = (line: string): boolean => line.trim() !== "";

function blankedCaptions(lines: readonly string[]): string[] {
  const sample = lines
    .filter((_, index) => index % Math.ceil(lines.length / SAMPLE_LINES) === 0)
    .map((line) => line.slice(0, 2000));
  const linesWith = new Map<string, number>();
  for (const line of sample)
    for (const character of new Set(line)) linesWith.set(character, (linesWith.get(character) ?? 0) + 1);
  const width = sample.map((line) => line.trimEnd().length).sort((a, b) => a - b)[sample.length >> 1];
  const isCaption = (line: string, index: number): boolean => {
    const isOuter = index < 4 || index === lines.length - 1;
    if (
      isOuter &&
      SIZE_LINE.test(line) &&
      line.trimEnd().length !== width &&
      (/\d\D+\d/.test(line) || line.length < width / 2)
    )
      return true;
    if (!/\p{L}{2}|[=:]/u.test(line)) return false;
    const ink = [...line.slice(0, 2000).replace(/\s/g, "")];
    const isRare = (character: string): boolean => (linesWith.get(character) ?? 0) <= Math.max(2, sample.length / 3);
    // A row with a label in it still runs from wall to wall.
    if (line.trimEnd().length === width && ![ink[0], ink[ink.length - 1]].some(isRare)) return false;
    const rare = ink.filter(isRare);
    return new Set(rare).size >= 3 && rare.length > ink.length / 2;
  };
  return lines.map((line, index) => (isCaption(line, index) ? "" : line));
}
