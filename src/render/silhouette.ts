import type { Figure, Mask } from "../maze/mask.js";

/** Rows in which `#` is ink, cut down to it, and with all that the ink encloses filled in. */
export function silhouetteOf(rows: readonly string[]): string[] {
  const width = rows[0].length + 2;
  const text = ["", ...rows, ""].map((row) => `.${row}`.padEnd(width, ".")).join("");
  const outside = new Set([0]);
  for (const place of outside)
    for (const next of [place - 1, place + 1, place - width, place + width]) if (text[next] === ".") outside.add(next);
  const filled = rows.map((row, y) =>
    Array.from(row, (_, x) => (outside.has((y + 1) * width + x + 1) ? "." : "#")).join(""),
  );
  const inked = filled.filter((row) => row.includes("#"));
  const left = Math.min(...inked.map((row) => row.indexOf("#")));
  const right = Math.max(...inked.map((row) => row.lastIndexOf("#")));
  return filled
    .slice(filled.indexOf(inked[0]), filled.lastIndexOf(inked[inked.length - 1]) + 1)
    .map((row) => row.slice(left, right + 1));
}

/**
 * A picture as a mask. Its `rows` cover a square of `side` units: `#` is for the maze, `o` is drawing, and `.` is paper. A
 * number says how many of the next sign there are.
 */
export function figureMask(packed: readonly string[], side: number, picture: Pick<Figure, "parts" | "tint">): Mask {
  const rows = packed.map((row) => row.replace(/(\d+)(.)/g, (_, count, sign) => sign.repeat(Number(count))));
  const isDrawn = (row: string): boolean => /[#o]/.test(row);
  const drawn = rows.filter(isDrawn);
  const top = rows.findIndex(isDrawn);
  const left = Math.min(...drawn.map((row) => row.search(/[#o]/)));
  const height = rows.findLastIndex(isDrawn) + 1 - top;
  const width = Math.max(...drawn.map((row) => row.replace(/\.+$/, "").length)) - left;
  const signAt = (across: number, down: number): string =>
    rows[top + Math.floor(down * height)][left + Math.floor(across * width)];
  const unit = side / rows.length;
  const view = { x: left * unit, y: top * unit, width: width * unit };
  return {
    rows: height,
    columns: width,
    isScalable: true,
    covers: (across, down) => signAt(across, down) !== ".",
    figure: { ...picture, view, isPlain: (across, down) => signAt(across, down) === "#" },
  };
}
