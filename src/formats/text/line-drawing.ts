import { EAST, NORTH, SOUTH, WEST } from "../../maze/grids/square.js";
import { hasSide } from "../../maze/sides.js";
import type { Sheet } from "../../sheet/sheet.js";
import { checkGridSize, declaredSheet } from "../grid-sheet.js";
import { BOX_CHARACTERS } from "./box-characters.js";
import { withoutCaptions } from "./characters.js";

const ARMS = new Map(
  BOX_CHARACTERS.flatMap((characters, arms) => [...characters].map((character) => [character, arms] as const)),
);
const POSTS = "+o·•";
const ACROSS = (1 << EAST) | (1 << WEST);
const DOWN = (1 << NORTH) | (1 << SOUTH);
const WORDS = { walls: ["borders:all"], words: "the drawn lines" };

/** A maze of thin lines, such as `+--+`, `o---o`, `|_|` or box-drawing characters, with a cell for each room. */
export function readLineDrawing(given: readonly string[]): Sheet | undefined {
  const sample = given
    .slice(0, 60)
    .map((line) => line.slice(0, 400))
    .join("");
  if (!/[|¦\u2500-\u257f]/.test(sample)) return undefined;
  const lines = withoutCaptions(given);
  const ink = [
    ...lines
      .slice(0, 60)
      .map((line) => line.slice(0, 400))
      .join("")
      .replace(/\s/g, ""),
  ];
  const share = (test: (character: string) => boolean): number => ink.filter(test).length / ink.length;
  checkGridSize(
    lines.length,
    lines.reduce((widest, line) => Math.max(widest, line.length >> 2), 1),
  );
  if (share((character) => "_|".includes(character)) > 0.85 && ink.includes("_")) return readUnderscores(lines);
  const isDrawing = share((character) => ARMS.has(character) || POSTS.includes(character)) > 0.6;
  return isDrawing && share((character) => ((ARMS.get(character) ?? 0) & ACROSS) !== 0) > 0.1
    ? readLattice(lines)
    : undefined;
}

/** Evenly spaced positions that include all of these. */
function lattice(positions: ReadonlySet<number>): number[] {
  const sorted = [...positions].sort((a, b) => a - b);
  const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));
  const pitch = sorted.reduce((common, position) => divisor(common, position - sorted[0]), 0);
  return pitch === 0
    ? []
    : Array.from(
        { length: ((sorted.at(-1) as number) - sorted[0]) / pitch + 1 },
        (_, index) => sorted[0] + index * pitch,
      );
}

function readLattice(lines: readonly string[]): Sheet | undefined {
  const armsAt = (y: number, x: number): number => ARMS.get(lines[y][x]) ?? 0;
  const [across, down] = [new Set<number>(), new Set<number>()];
  for (const [y, line] of lines.entries()) {
    for (let x = 0; x < line.length; x++) {
      const isPost = POSTS.includes(line[x]) && ((armsAt(y, x - 1) | armsAt(y, x + 1)) & ACROSS) !== 0;
      // A dash in a room may be part of an arrow.
      const isDash = /[-=]/.test(line[x]) && /[|<>]/.test(line);
      if (isPost || armsAt(y, x) & DOWN) across.add(x);
      if (isPost || (armsAt(y, x) & ACROSS && !isDash)) down.add(y);
    }
  }
  const [xs, ys] = [lattice(across), lattice(down)];
  if (xs.length < 2 || ys.length < 2) return undefined;
  const lineAcross = (y: number, x: number): boolean =>
    hasSide(armsAt(y, x + 1), WEST) || (xs[1] - xs[0] > 2 && hasSide(armsAt(y, x + 2), WEST));
  const lineDown = (y: number, x: number): boolean => hasSide(armsAt(y + 1, x), NORTH);
  const [rows, columns] = [ys.length - 1, xs.length - 1];
  return declaredSheet({ rows, columns, ...WORDS }, (row, column) => {
    const [top, bottom, left, right] = [ys[row], ys[row + 1], xs[column], xs[column + 1]];
    const sides = [lineAcross(top, left), lineDown(top, right), lineAcross(bottom, left), lineDown(top, left)];
    // A label may stand in a gap of the frame.
    const inside = lines.slice(row === 0 ? top : top + 1, row === rows - 1 ? bottom + 1 : bottom);
    const text = inside
      .map((line) => line.slice(column === 0 ? 0 : left + 1, column === columns - 1 ? undefined : right))
      .join("");
    const value = text.replace(/[\s|¦=—–+·•\u2500-\u257f-]|\bo\b/g, "");
    return {
      lines: sides.reduce((set, isWall, side) => set | (Number(isWall) << side), 0),
      value: /^\d+$/.test(value) ? Number(value) : value || null,
    };
  });
}

/** Each line is a row of rooms with their floors, under a first line that is the roof. */
function readUnderscores(lines: readonly string[]): Sheet | undefined {
  const xs = lattice(new Set(lines.flatMap((line) => Array.from(line.matchAll(/\|/g), ({ index }) => index))));
  if (xs.length < 2 || lines.length < 2) return undefined;
  return declaredSheet({ rows: lines.length - 1, columns: xs.length - 1, ...WORDS }, (row, column) => {
    const [above, line, left, right] = [lines[row], lines[row + 1], xs[column], xs[column + 1]];
    const sides = [above[left + 1] === "_", line[right] === "|", line[left + 1] === "_", line[left] === "|"];
    const value = line.slice(left + 1, right).replace(/[\s_]/g, "") || null;
    return { lines: sides.reduce((set, isWall, side) => set | (Number(isWall) << side), 0), value };
  });
}
