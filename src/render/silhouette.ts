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
