import type { CellValue } from "./style.js";

/** By the way that they point: the four sides clockwise from the north, then the corners from the north-east. */
const ARROWS = [
  /^[↑⇑⇧⬆▲^]$/u,
  /^([→⇒⇨➡➔►▶⮕]|[-=]*>+)$/u,
  /^[↓⇓⇩⬇▼v]$/iu,
  /^([←⇐⇦⬅◄◀]|<+[-=]*)$/u,
  /^[↗⇗⬈]$/u,
  /^[↘⇘⬊]$/u,
  /^[↙⇙⬋]$/u,
  /^[↖⇖⬉]$/u,
];
const BOTH_WAYS = [/^[↕⇕⇅]$/u, /^([↔⇔⇄⇆]|<[-=]*>)$/u];

/** The set of ways that a cell's arrows point, as bits. Arrows may stand together, as `→↓` does at a junction. */
export function waysOf(value: CellValue): number {
  if (typeof value !== "string" || value.length > 30 || /[^\P{L}vV]|\d/u.test(value)) return 0;
  const text = value.replace(/[\ufe0e\ufe0f\s]/gu, "");
  const ofOne = (sign: string): number =>
    ARROWS.reduce(
      (ways, arrow, way) => ways | (Number(arrow.test(sign) || BOTH_WAYS[way & 5]?.test(sign) === true) << way),
      0,
    );
  const parts = Array.from(text, ofOne);
  return ofOne(text) || (parts.includes(0) || /^v+$/i.test(text) ? 0 : parts.reduce((a, b) => a | b, 0));
}

/** The one side that an arrow points to. */
export function arrowOf(value: CellValue): number | undefined {
  const side = [1, 2, 4, 8].indexOf(waysOf(value));
  return side < 0 ? undefined : side;
}
