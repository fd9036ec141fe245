import { checkGridSize, declaredSheet } from "../../map/grid-sheet.js";
import { EAST, hasSide, NORTH, SOUTH, sideSet, WEST } from "../../maze/sides.js";
import type { Sheet } from "../../sheet/sheet.js";
import { BOX_CHARACTERS } from "./box-characters.js";
import { withoutCaptions } from "./characters.js";

const ARMS = new Map(
  BOX_CHARACTERS.flatMap((characters, arms) => [...characters].map((character) => [character, arms] as const)),
);
const POSTS = "+o·•";
const ACROSS = (1 << EAST) | (1 << WEST);
const DOWN = (1 << NORTH) | (1 << SOUTH);
/** Dashes that meet a bar, or a long run of them that is no arrow. */
const WALL_OF_DASHES = /\|--|--\||(?<![<-])-{3,}(?![->])/;
const WORDS = { walls: ["borders:all"], words: "the drawn lines" };

/** A maze of thin lines, such as `+--+`, `o---o`, `|_|` or box-drawing characters, with a cell for each room. */
export function readLineDrawing(given: readonly string[]): Sheet | undefined {
  const sample = given
    .slice(0, 60)
    .map((line) => line.slice(0, 400))
    .join("");
  if (!/[|¦\u2500-\u257f]/.test(sample)) return undefined;
  const lines = withoutCaptions(given);
  if (lines.length < 2) return undefined;
  const corner = lines.slice(0, 60).map((line) => line.slice(0, 400));
  // Dots that stand apart are rooms. Those that touch are a floor of pellets, with a cell for each character.
  const hasPellets = corner.some((line, y) =>
    [...line.matchAll(/\./g)].some(({ index }) => line[index + 1] === "." || corner[y + 1]?.[index] === "."),
  );
  const ink = [...corner.join("").replace(hasPellets ? /\s/g : /[\s.]/g, "")];
  const share = (test: (character: string) => boolean): number => ink.filter(test).length / ink.length;
  checkGridSize(
    lines.length,
    lines.reduce((widest, line) => Math.max(widest, line.length >> 2), 1),
  );
  if (share((character) => "_|".includes(character)) > 0.85 && ink.includes("_")) return readUnderscores(lines);
  const isDrawing = share((character) => ARMS.has(character) || POSTS.includes(character)) > 0.6;
  const hasRoof =
    [...lines[0].slice(0, 400)].some((character) => (ARMS.get(character) ?? 0) & ACROSS) ||
    share((character) => ((ARMS.get(character) ?? 0) & ACROSS) !== 0) > 0.1;
  return isDrawing && hasRoof ? readLattice(lines) : undefined;
}

/** Evenly spaced positions that include all of these. */
function lattice(positions: ReadonlySet<number>): number[] {
  const sorted = [...positions].sort((a, b) => a - b);
  const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));
  const pitch = sorted.reduce((common, position) => divisor(common, position - sorted[0]), 0);
  if (pitch === 0) return sorted;
  return Array.from({ length: (sorted[sorted.length - 1] - sorted[0]) / pitch + 1 }, (_, at) => sorted[0] + at * pitch);
}

function readLattice(lines: readonly string[]): Sheet | undefined {
  const armsAt = (y: number, x: number): number => ARMS.get(lines[y]?.[x]) ?? 0;
  let hasPosts = false;
  const across = new Set<number>();
  const down = new Set<number>();
  for (const [y, line] of lines.entries()) {
    const hasBars = /[|<>]/.test(line) && !/^\s*[+|]?[-=]{2}/.test(line);
    for (let x = 0; x < line.length; x++) {
      const arms = armsAt(y, x);
      const isPost =
        POSTS.includes(line[x]) &&
        (((armsAt(y, x - 1) | armsAt(y, x + 1)) & ACROSS) | ((armsAt(y - 1, x) | armsAt(y + 1, x)) & DOWN)) !== 0;
      hasPosts ||= isPost;
      // A dash in a room may be part of an arrow.
      const isDash = hasBars && (line[x] === "-" || line[x] === "=");
      // Anything but a plain stretch of line is a corner, a junction or the end of a wall.
      if (isPost || (arms !== 0 && arms !== ACROSS)) across.add(x);
      if (isPost || (arms !== 0 && arms !== DOWN && !isDash)) down.add(y);
    }
  }
  // Posts show every place where rooms part, and rooms between them may differ in size.
  const [xs, ys] = [across, down].map((positions) =>
    hasPosts ? [...positions].sort((a, b) => a - b) : lattice(positions),
  );
  // With no posts, a wall that runs through the middle of the rooms shows that each character is a cell.
  const isOffLattice = (line: string, y: number): boolean => WALL_OF_DASHES.test(line) && !ys.includes(y);
  if (xs.length < 2 || ys.length < 2 || (!hasPosts && lines.some(isOffLattice))) return undefined;
  // In a long wall, a door may take only part of the way from post to post.
  const lineAcross = (y: number, from: number, to: number): boolean =>
    (hasSide(armsAt(y, from + 1), WEST) || (to - from > 2 && hasSide(armsAt(y, from + 2), WEST))) &&
    !/ {2}|^\S+ \S+$/.test(lines[y].slice(from + 1, to));
  const lineDown = (x: number, from: number, to: number): boolean =>
    hasSide(armsAt(from + 1, x), NORTH) && lines.slice(from + 1, to).every((line) => (line[x] ?? " ") !== " ");
  const rows = ys.length - 1;
  const columns = xs.length - 1;
  return declaredSheet({ rows, columns, ...WORDS }, (row, column) => {
    const top = ys[row];
    const bottom = ys[row + 1];
    const left = xs[column];
    const right = xs[column + 1];
    const sides = [
      lineAcross(top, left, right),
      lineDown(right, top, bottom),
      lineAcross(bottom, left, right),
      lineDown(left, top, bottom),
    ];
    // A label may stand in a gap of the frame.
    const inside = lines.slice(row === 0 ? top : top + 1, row === rows - 1 ? bottom + 1 : bottom);
    const text = inside
      .map((line) => line.slice(column === 0 ? 0 : left + 1, column === columns - 1 ? undefined : right))
      .join("");
    const value = text.replace(/[\s|¦=—–+·•\u2500-\u257f-]|\bo\b/g, "");
    return {
      lines: sideSet(sides),
      value: /^\d+$/.test(value) ? Number(value) : value || null,
    };
  });
}

/** Each line is a row of rooms with their floors, under a first line that is the roof. */
function readUnderscores(lines: readonly string[]): Sheet | undefined {
  const bars = new Set<number>();
  for (const line of lines) for (const { index } of line.matchAll(/\|/g)) bars.add(index);
  // A roof of separate strokes shows where rooms part, even where no wall stands.
  const stroke = /^\s*(_+)(?: \1)+\s*$/.exec(lines[0].slice(0, 2000))?.[1];
  if (stroke) bars.add(lines[0].indexOf("_") + stroke.length);
  const xs = lattice(bars);
  if (xs.length < 2 || lines.length < 2) return undefined;
  return declaredSheet({ rows: lines.length - 1, columns: xs.length - 1, ...WORDS }, (row, column) => {
    const above = lines[row];
    const line = lines[row + 1];
    const left = xs[column];
    const right = xs[column + 1];
    const sides = [above[left + 1] === "_", line[right] === "|", line[left + 1] === "_", line[left] === "|"];
    const value = line.slice(left + 1, right).replace(/[\s_]/g, "") || null;
    return { lines: sideSet(sides), value };
  });
}
