import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BOX_CHARACTERS } from "../../src/formats/text/box-characters.js";
import { readText } from "../../src/formats/text/read-text.js";
import { mazeCsv, mazeText } from "../../src/formats/text/write-text.js";
import { findBoard, findMaze, openFile, solve } from "../../src/index.js";
import { generate } from "../../src/jobs/generate/generate.js";
import { finalFrame } from "../../src/jobs/routes/trip.js";

const place = { sheet: "Maze", origin: { row: 0, column: 0 } };
const carve = (options) => generate({ rows: 5, columns: 7, seed: "text", place, ...options });
const linesOf = (drawn) => mazeText(drawn, finalFrame(drawn)).trimEnd().split("\n");
const routeOf = (drawn) => `${drawn.range} ${solve(drawn).path?.join(" ")}`;
const read = async (content, options = {}) => routeOf(await findMaze(await openFile(Buffer.from(content)), options));

const blocks = (wall, floor, separator = "") => ({
  style: "blocks",
  write: (lines) =>
    lines.map((line) => Array.from(line, (cell) => ({ "#": wall, " ": floor })[cell] ?? cell[0]).join(separator)),
});
const borders = (write) => ({ style: "borders", write });
/** Rooms three characters wide, cut down to one or two. */
const narrowed = (lines, kept) =>
  lines.map((line) =>
    line
      .replace("Start", " S ")
      .replace("End", " E ")
      .replace(/./g, (character, x) => (kept.includes(x % 4) ? character : "")),
  );
const boxed = (lines) =>
  lines.map((line, y) =>
    line.replace(/[-+|]/g, (character, x) => {
      const arms = [lines[y - 1]?.[x] === "|", line[x + 1] === "-", lines[y + 1]?.[x] === "|", line[x - 1] === "-"];
      const set = arms.reduce((sum, isArm, side) => sum | (Number(isArm) << side), 0);
      return { "-": "─", "|": "│" }[character] ?? BOX_CHARACTERS[set][0];
    }),
  );
const withoutRooms = (lines) => boxed(narrowed(lines, [0, 1])).filter((_, y) => y % 2 === 0);
const underscored = (lines) =>
  narrowed(lines, [0, 1]).flatMap((line, y, all) =>
    y % 2 ? [] : line.replace(/./g, (character, x) => (character === "-" ? "_" : all[y - 1]?.[x] === "|" ? "|" : " ")),
  );

const FORMS = {
  hashes: blocks("#", " "),
  "hashes and dots": blocks("#", "."),
  "X and dots": blocks("X", "."),
  "full blocks": blocks("█", " "),
  emoji: blocks("⬛", "⬜"),
  digits: blocks("1", "0"),
  "spaced digits": blocks("1", "0", " "),
  "spaced hashes": blocks("#", " ", " "),
  commas: blocks("1", "0", ","),
  "commas and spaces": blocks("1", "0", ", "),
  "commas with a blank floor": blocks("#", "", ","),
  semicolons: blocks("1", "0", ";"),
  tabs: blocks("X", "", "\t"),
  bars: blocks("1", "0", "|"),
  quotes: blocks('"#"', '""', ","),
  "+---+": borders((lines) => narrowed(lines, [0, 1, 2, 3])),
  "+--+": borders((lines) => narrowed(lines, [0, 1, 2])),
  "+-+": borders((lines) => narrowed(lines, [0, 2])),
  "o---o": borders((lines) => narrowed(lines, [0, 1, 2, 3]).map((line) => line.replaceAll("+", "o"))),
  "box drawing": borders((lines) => boxed(narrowed(lines, [0, 1, 2, 3]))),
  "compact box drawing": { ...borders(withoutRooms), isUnlabelled: true },
  "|_|": { ...borders(underscored), isUnlabelled: true },
};
const size = (least, most) => fc.integer({ min: least, max: most });

/** Gathers every case that is misread or refused, which says more than the first would. */
async function faultsIn(form, habits, runs) {
  const faults = [];
  for (const { above = [], below = [], end = "\n", isTrimmed, ...shape } of fc.sample(habits, runs)) {
    const drawn = carve({ ...shape, seed: String(shape.seed), style: form.style });
    const lines = form.write(linesOf(drawn)).map((line) => (isTrimmed ? line.replace(/ +$/, "") : line));
    const text = [...above, ...lines, ...below].join(end);
    const options = form.isUnlabelled ? { start: drawn.start, end: drawn.ends[0] } : {};
    const found = await read(text, options).catch((error) => error.message);
    if (found !== routeOf(drawn)) faults.push(`${JSON.stringify(text.slice(0, 90))}…${below} ${found.slice(0, 50)}`);
  }
  return faults.join("\n");
}

describe.each(Object.entries(FORMS))("a maze of %s", (name, form) => {
  test("is read with any title, legend and line end", async () => {
    const habits = fc.record({
      seed: fc.nat(),
      rows: size(3, 9),
      columns: size(3, 9),
      above: fc.constantFrom([], ["11 15"], ["11,15"], ["My maze"], ["Level 3: the garden, by Ann", ""], ["", ""]),
      below: fc.constantFrom([], [""], ["", "S = start, E = end"], ["", "Legend:", "# wall", "S start", "E exit"]),
      end: fc.constantFrom("\n", "\r\n", "\r"),
      isTrimmed: fc.boolean(),
    });
    expect(await faultsIn(form, habits, 20)).toBe("");
  });

  test("is read when tiny, or one room wide", async () => {
    // With no posts, nothing in a bare corridor shows how many rooms it has.
    const corridors = name.includes("box") ? [] : ["1x2", "2x1", "1x9", "9x1"];
    const shapes = [...corridors, "2x2", "2x3"].map((shape) => shape.split("x").map(Number));
    const examples = shapes.map(([rows, columns]) => ({ rows, columns, seed: 1 }));
    expect(await faultsIn(form, fc.constant(examples[0]), { examples, numRuns: examples.length })).toBe("");
  });
});

test.each([
  ["UTF-8 with a BOM", (text) => Buffer.from(`\ufeff${text}`)],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["UTF-16 with no BOM", (text) => Buffer.from(text, "utf16le"), "utf-16le"],
  ["big-endian UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ["Windows-1252", (text) => Buffer.from(text, "latin1"), "Windows-1252"],
  ["UTF-16 with a BOM, whatever is named", (text) => Buffer.from(`\ufeff${text}`, "utf16le"), "gbk"],
])("text in %s is read", async (_name, encode, encoding) => {
  const drawn = carve({ style: "blocks" });
  const text = blocks("1", "0", ";").write(linesOf(drawn)).join("\r\n").replace("S", "Départ").replace("E", "Arrivée");
  expect(routeOf(await findMaze(await openFile(encode(text), { encoding })))).toBe(routeOf(drawn));
});

test("Windows-1252 is not Latin-1", async () => {
  const bytes = Buffer.from("#####\n#S#E#\n# # #\n#   #\n#####".replaceAll("#", "\x95"), "latin1");
  expect((await findMaze(await openFile(bytes, { encoding: "latin1" }))).reading).toContain('"•"');
});

test.each([
  ["gbk", "\xa1\xf6"],
  ["shift_jis", "\x81\xa1"],
  ["windows-1252", "\xa7"],
  ["utf-16le", "#"],
])("a maze in %s is refused until that is named, and is then as wide as it was drawn", async (encoding, wall) => {
  const text = "#####\n#S#E#\n#.#.#\n#...#\n#####".replaceAll("#", wall);
  const bytes = Buffer.from(text, encoding === "utf-16le" ? "utf16le" : "latin1");
  await expect(openFile(bytes)).rejects.toMatchObject({
    code: "bad-encoding",
    message: expect.stringContaining("encoding"),
  });
  expect(routeOf(await findMaze(await openFile(bytes, { encoding })))).toBe("A1:E5 B2 B3 B4 C4 D4 D3 D2");
});

test("an encoding that there is not is refused", async () => {
  await expect(openFile(Buffer.from("#"), { encoding: "ansi" })).rejects.toThrow('"ansi" is not a known encoding');
});

test.each([
  ["borders", mazeText],
  ["blocks", mazeText],
  ["blocks", mazeCsv],
])("what we write of %s reads back, with or without its trail (%#)", async (style, write) => {
  const shapes = fc.record({ rows: size(1, 12), columns: size(2, 12), braid: fc.constantFrom(0, 1), seed: fc.uuid() });
  await fc.assert(
    fc.asyncProperty(shapes, fc.boolean(), async (shape, hasTrail) => {
      const drawn = carve({ ...shape, style });
      const text = write(drawn, finalFrame(drawn, hasTrail ? solve(drawn) : undefined));
      expect(await read(text), text).toBe(routeOf(drawn));
    }),
    { numRuns: 60 },
  );
});

test("rooms of uneven sizes, and doors in long walls, are read", async () => {
  const lines = ["+-----+--+", "| S   |E |", "|     |  |", "+-  --+  +", "|        |", "+-----+--+"];
  expect(await read(lines.join("\n"))).toBe("A1:B2 A1 A2 B2 B1");
});

test.each(["", "  ", ",,"])("a stray row of %j under a CSV's first does not cut the maze", async (stray) => {
  const drawn = carve({ style: "blocks" });
  expect(await read(FORMS.commas.write(linesOf(drawn)).toSpliced(1, 0, stray).join("\n"))).toBe(routeOf(drawn));
});

describe("text that went through an editor or the mail", () => {
  const drawn = carve({ style: "blocks", rows: 6, columns: 12, braid: 1 });
  const lines = FORMS.hashes.write(linesOf(drawn));
  const tabbed = (line, stop) => line.replace(new RegExp(`.{${stop}}`, "g"), (piece) => piece.replace(/ {2,}$/, "\t"));

  test.each([
    ["tabs for every 8 spaces", lines.map((line) => tabbed(line, 8))],
    ["tabs for every 4 spaces", lines.map((line) => tabbed(line, 4))],
    ["double spacing", lines.flatMap((line) => [line, ""])],
    ...[1, 4, 9, 12].map((at) => [`a blank line before line ${at}`, lines.toSpliced(at, 0, "")] as const),
  ])("is the same maze with %s", async (_, slipped) => {
    expect(slipped).not.toEqual(lines);
    expect(await read(slipped.join("\n"))).toBe(routeOf(drawn));
  });

  test("is still two mazes when a blank line parts them", async () => {
    await expect(read([...lines, "", ...lines].join("\n"))).rejects.toMatchObject({ code: "several-mazes" });
  });
});

test("ends given in a CSV file with a title are told that its lines are not counted", async () => {
  const rows = blocks("1", "0", ",").write(linesOf(carve({ style: "blocks" })));
  const warnings = async (above, options) =>
    (await findMaze(readText([...above, ...rows].join("\n")), options)).warnings;
  const title = ["Level one", "11 15"];
  expect(await warnings(title, { start: "B2" })).toEqual([expect.stringContaining("do not count the 2 lines above")]);
  expect([await warnings(title, {}), await warnings([], { start: "B2" })]).toEqual([[], []]);
});

describe("pyamaze's table of rooms", () => {
  const rooms = ['"(1, 1)",0,0,0,1', '"(2, 1)",1,0,1,0', '"(1, 2)",0,0,0,1', '"(2, 2)",0,1,1,0'];
  const ends = { start: "A1", end: "B1" };

  test.each(["\n", "\r\r\n"])("is read with %j between its lines", async (lineEnd) => {
    expect(await read(["  cell  ,E,W,N,S", ...rooms].join(lineEnd), ends)).toBe("A1:B2 A1 A2 B2 B1");
  });

  test("names a room that is missing, and a line that is not a room", async () => {
    await expect(read(["cell,E,W,N,S", ...rooms.slice(1)].join("\n"), ends)).rejects.toThrow("(1, 1) is missing");
    await expect(read(["cell,E,W,N,S", ...rooms, "oops"].join("\n"), ends)).rejects.toThrow("line 6");
  });
});

describe("a Moving AI map", () => {
  const map = "type octile\nheight 5\nwidth 5\nmap\n@@@@@\n@.TG@\n@.WS@\n@...@\n@@@@@\n";

  test("has floor at . G and S, which are not ends", async () => {
    expect(await read(map, { start: "B2", end: "D2" })).toBe("A1:E5 B2 B3 B4 C4 D4 D3 D2");
    await expect(read(map)).rejects.toMatchObject({ code: "missing-end" });
  });

  test("has water that is crossed from water, and never entered from land", async () => {
    const lake = "type octile\nheight 3\nwidth 5\nmap\n.WWW.\n.W@W.\n.....\n";
    expect(await read(lake, { start: "B2", end: "D2" })).toBe("A1:E3 B2 B1 C1 D1 D2");
    expect(await read(lake, { start: "A1", end: "E1" })).toBe("A1:E3 A1 A2 A3 B3 C3 D3 E3 E2 E1");
    expect(await read(lake, { start: "A1", end: "C1" })).toBe("A1:E3 undefined");
  });

  test("must match its header", async () => {
    await expect(read(map.replace("@...@", "@..."))).rejects.toThrow(/line 8 has 4 cells/);
  });
});

test.each([
  ["#", ".", ""],
  ["#", ".", " "],
  ["#", ".", ","],
  ["1", "0", ";"],
  ["1", "0", "\t"],
])("a Puzzle X board of %j and %j parted by %j is read", async (black, white, separator) => {
  const rows = [".#..", "#X##", "....", "##.#"];
  const lines = rows.map((row) =>
    Array.from(row, (cell) => ({ "#": black, ".": white })[cell] ?? cell).join(separator),
  );
  for (const above of [[], ["4"], ["Puzzle of the day"]]) {
    const { range, board } = await findBoard(readText([...above, ...lines].join("\n")));
    expect([range, board.white.join(""), board.given]).toEqual(["A1:D4", "1011010011110010", [{ row: 1, column: 1 }]]);
  }
});
