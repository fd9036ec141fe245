import { listed } from "../../basics/words.js";
import { declaredSheet } from "../../map/grid-sheet.js";
import { EAST, NORTH, SOUTH, sideSet, WEST } from "../../maze/sides.js";
import type { Sheet } from "../../sheet/sheet.js";

const BITS = [1, 2, 4, 8];
const SIDE_NAMES = ["north", "east", "south", "west"];
/** Fewer rooms or codes than this could agree by chance. */
const LEAST_ROOMS = 9;
const LEAST_CODES = 5;
/** In the frame of a maze. */
const MOST_GAPS = 3;

/**
 * A number from 0 to 15, or a hex digit, for each room, with a bit for each side. Every program numbers the sides its
 * own way. The right way is the one in which all neighbours agree, and the frame shows whether a bit is wall or way.
 */
export function readSideCodes(given: readonly ArrayLike<string>[]): Sheet | undefined {
  const codes = codesIn(given);
  if (!codes) return undefined;
  const rows = codes.length;
  const columns = codes[0].length;
  const pairs = BITS.flatMap((bit) => BITS.flatMap((other) => (other === bit ? [] : [[bit, other]])));
  const agreeing = (down: number, across: number): number[] | undefined =>
    pairs.find(([ahead, behind]) =>
      codes.every((line, row) =>
        line.every((code, column) => {
          const next = codes[row + down]?.[column + across];
          return next === undefined || !(code & ahead) === !(next & behind);
        }),
      ),
    );
  const [east, west] = agreeing(0, 1) ?? [];
  const [south, north] = agreeing(1, 0) ?? [];
  const bits = [north, east, south, west];
  if (!BITS.every((bit) => bits.includes(bit))) return undefined;
  const frame = [
    ...codes[0].map((code) => code & bits[NORTH]),
    ...codes[rows - 1].map((code) => code & bits[SOUTH]),
    ...codes.flatMap((line) => [line[0] & bits[WEST], line[columns - 1] & bits[EAST]]),
  ];
  const isBitWall = [true, false].find((is) => frame.filter((bit) => bit > 0 !== is).length <= MOST_GAPS);
  if (isBitWall === undefined) return undefined;
  const key = listed(BITS.map((bit) => `${bit} ${SIDE_NAMES[bits.indexOf(bit)]}`));
  const words = `the sides that each room's number ${isBitWall ? "adds up" : "leaves out"} (${key})`;
  return declaredSheet({ rows, columns, walls: ["borders:all"], words, boundary: "area" }, (row, column) => ({
    lines: sideSet(bits.map((bit) => (codes[row][column] & bit) > 0 === isBitWall)),
  }));
}

/** Undefined unless the rows are a full table of such codes. It stops early, since most large tables are not. */
function codesIn(rows: readonly ArrayLike<string>[]): number[][] | undefined {
  const codes: number[][] = [];
  const seen = new Set<number>();
  for (const row of rows) {
    const fields = Array.from(row, (field) => field.trim());
    const line = fields
      .slice(0, fields.findLastIndex(Boolean) + 1)
      .map((field) =>
        /^[a-f]$/i.test(field) ? Number.parseInt(field, 16) : /^\d\d?$/.test(field) ? Number(field) : 16,
      );
    if (line.some((code) => code > 15) || line.length !== (codes[0] ?? line).length) return undefined;
    for (const code of line) seen.add(code);
    if (codes.push(line) > LEAST_CODES && seen.size < 3) return undefined;
  }
  return seen.size >= LEAST_CODES && codes.length > 1 && codes.length * codes[0].length >= LEAST_ROOMS
    ? codes
    : undefined;
}
