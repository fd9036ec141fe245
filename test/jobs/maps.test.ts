import { describe, expect, test } from "vitest";
import { JUMP_COLOR, KEY_COLOR } from "../../src/annotate/colors.js";
import { clearTrail, findMaze, mazeSvg, openFile, openWorkbook, paintTrail, solve, walk } from "../../src/index.js";
import { describeTrip } from "../../src/jobs/routes/describe-trip.js";
import { Run } from "../../src/jobs/routes/run.js";
import { solve as solveJob } from "../../src/jobs/routes/solve.js";
import { LEAPT, TAKEN } from "../../src/maze/trace.js";
import { parseRange } from "../../src/sheet/address.js";
import { drawingEdit, drawnBook, workbookOf } from "../support/drawing.js";

const textBook = (rows) => openFile(new TextEncoder().encode(rows.join("\n")));
async function solved(rows, options = {}) {
  const drawn = await findMaze(await textBook(rows), { wall: "#", ...options });
  const trip = solve(drawn, options);
  return { ...trip, drawn, trip, said: describeTrip(trip) };
}
const corridor = (inside) => ["#".repeat(inside.length + 2), `#${inside}#`, "#".repeat(inside.length + 2)];
const valued = (names) => Object.fromEntries(Object.entries(names).map(([sign, value]) => [sign, { value }]));
const rack = (value) => ({ value, format: { fill: 0 } });

describe("with no route, it says why", () => {
  test.each([
    ["S A a E", { door: "A=a" }, 'The door "A" at D2 is shut, and its key "a" at F2 is out of reach.'],
    ["a<S A E", { door: "A=a", arrows: true }, "The door at F2 is shut, and there is no way back to it with its key."],
    ["S  <  E", { arrows: true }, "The way on is past E2, whose arrow only leads away."],
    ["S~~~~~.", { ice: "~", end: "E2" }, "One can slide over E2, but nothing stops the slide there."],
  ])("%s", async (inside, options, reason) => {
    const { status, blocked } = await solved(corridor(inside), options);
    expect([status, blocked.reason, blocked.wallsToRemove]).toEqual(["no-route", reason, null]);
  });

  test("a stop that is a trap is named as where the route fails", async () => {
    const { said } = await solved(corridor("E S >  "), { arrows: true, via: ["H2"] });
    expect(said).toContain("There is no route from H2 to B2. That stop reaches 3 cells.");
  });
});

describe("what looks like a rule", () => {
  test("gets a warning that names the option, until it is given", async () => {
    const rows = corridor("S → ← E");
    const { drawn, warnings } = await solved(rows);
    expect(warnings).toEqual([
      "Arrows on the floor, at D2 and F2, were taken as plain floor. Make them one-way with { arrows: true }.",
    ]);
    expect(walk(drawn).warnings[0]).toContain("Use solve to make them one-way with { arrows: true }.");
    expect((await solved(rows, { arrows: true })).warnings).toBeUndefined();
  });

  test("but not an arrow that marks an end", async () => {
    expect((await solved(["#####", "→   →", "#####"])).warnings).toBeUndefined();
  });

  test.each([
    ["Red key", '"door"'],
    ["Portal 1", '"portal"'],
    ["Stairs", '"stairs"'],
  ])("%s", async (value, flag) => {
    const drawn = await findMaze(await drawnBook(corridor("S k E"), { key: valued({ k: value }) }), { wall: "black" });
    expect(solve(drawn).warnings).toEqual([expect.stringContaining(flag)]);
  });
});

describe("a rule that cannot be honoured is refused", () => {
  test.each([
    [{ portal: "Q" }, 'looks like "Q"'],
    [{ door: "P" }, "like D1=K1"],
    [{ door: "P=P" }, "both the door"],
    [{ ice: "P", algorithm: "bfs" }, "cannot honour ice"],
    [{ stairs: "P" }, "two floors"],
    [{ cutCorners: true }, "Add diagonal"],
    [{ diagonal: true, moves: "knight" }, "no diagonal moves"],
    [{ cost: "value" }, "holds a number"],
    [{ arrows: true }, 'looks like "arrows"'],
    [{ scale: "wide" }, "scale must be"],
  ])("%o", (options, message) => expect(solved(corridor("SP PE"), options)).rejects.toThrow(message));

  test("by a walker", async () => {
    const { drawn } = await solved(corridor("SP PE"));
    expect(() => walk(drawn, { portal: "P" })).toThrow("cannot honour portal");
  });

  test("when its look was read as wall", async () => {
    const drawn = await findMaze(await textBook(corridor("SP PE")), { wall: ["#", "P"] });
    expect(() => solve(drawn, { portal: "P" })).toThrow("C2 was read as a wall");
  });
});

describe("keys", () => {
  const letters = [..."абвгдежзийклмнопрстуфхцчшщъыьэюяαβγδ"];
  const door = letters.map((letter) => `${letter.toUpperCase()}=${letter}`);

  test("may be any number, when each leads to the next", async () => {
    const { keys } = await solved(corridor(`S${letters.map((letter) => letter + letter.toUpperCase()).join("")}E`), {
      door,
    });
    expect(keys).toHaveLength(36);
  });

  test("that can be held in too many sets are refused, with the limit", async () => {
    const field = Array.from(
      { length: 100 },
      (_, row) => `#${(row < 6 ? letters.slice(6 * row, 6 * row + 6).join("") : "").padEnd(100)}#`,
    );
    const rows = [
      "#".repeat(102),
      `${"#S".padEnd(101)}#`,
      ...field,
      "# ".padEnd(102, "#"),
      `# ${letters.join("").toUpperCase()}E`.padEnd(102, "#"),
      "#".repeat(102),
    ];
    await expect(solved(rows, { door })).rejects.toThrow("limit of 50,000,000 states");
  });
});

describe("counting", () => {
  test("a route through cells that cost nothing enters none twice", async () => {
    // Corner to corner of a 3 by 3 grid there are 12 such routes.
    const { cost, routes } = await solved(["#######", "#S000##", "##000##", "##000E#", "#######"], {
      cost: "value",
      count: true,
    });
    expect([cost, routes]).toEqual([1, "12"]);
  });

  test("too many of them are refused", async () => {
    const rows = Array(12).fill("0".repeat(12));
    await expect(solved(rows, { cost: "value", count: true, wall: "none", start: "A1", end: "L12" })).rejects.toThrow(
      "cost 0",
    );
  });
});

describe("a place", () => {
  const PLAN = ["#########", "#d      #", "# rr# q #", "#      g#", "#########"];
  const key = { d: { value: "Loading  Dock" }, r: rack("Rack 1"), q: rack("C3"), g: { format: { fill: 0xffff00 } } };
  const tripOn = async (options) =>
    solve(await findMaze(await drawnBook(PLAN, { key }), { wall: "black", ...options }), options);

  test("is a label in any case and spacing, a colour, or an address on its sheet", async () => {
    expect(await tripOn({ start: " loading dock", end: "yellow" })).toMatchObject({ start: "C3", end: "I5", steps: 8 });
    expect(await tripOn({ start: "Sheet1!D3", end: "#FFFF00" })).toMatchObject({ start: "D3", steps: 7 });
  });

  test("that is a rack is reached from its nearest side, by label or by address", async () => {
    for (const start of ["Rack 1", "D4"])
      expect(await tripOn({ start, end: "I5" })).toMatchObject({ start: "E5", steps: 4 });
  });

  test("that could be an address is one, with a warning, unless labels come first", async () => {
    expect((await tripOn({ start: "I5", end: "I3", via: ["C3"] })).warnings).toEqual([
      expect.stringContaining("{ byLabel: true }"),
    ]);
    expect(await tripOn({ start: "I5", end: "C3", byLabel: true })).toMatchObject({ steps: 1 });
  });

  test.each(["Rack 2", "1", "blank"])("that the plan lacks is refused by name: %s", (end) =>
    expect(tripOn({ start: "I5", end })).rejects.toThrow(`The end, "${end}", is not a cell`),
  );

  test("may be named just outside its door", async () => {
    const book = await drawnBook(["  n", "## ####", "#    E#", "#######"], { key: valued({ n: "North gate" }) });
    expect(solve(await findMaze(book, { start: "north gate", range: "B3:H5" }))).toMatchObject({
      start: "D3",
      steps: 4,
    });
  });
});

describe("a jump and a key", () => {
  const LEVEL = ["#########", "#S P#P a#", "#####A###", "#####  E#", "#########"];
  const options = { portal: "P", door: "A=a", wall: "black" };
  const bookOf = () => drawnBook(LEVEL, { key: valued({ P: "P", A: "A", a: "a" }) });

  test("have their own colours in a trail, which clear takes off", async () => {
    const book = await bookOf();
    const drawn = await findMaze(book, options);
    const edits = paintTrail(drawn, solve(drawn, options), "#66C2FF");
    const { changeAt } = edits.find(({ op }) => op === "cells");
    expect([3, 4, 5, 6, 8].map((column) => changeAt(2, column)?.format.trail)).toEqual([
      0x66c2ff,
      JUMP_COLOR,
      undefined,
      JUMP_COLOR,
      KEY_COLOR,
    ]);
    const painted = await openWorkbook(await book.save(edits));
    const cleared = await openWorkbook(await painted.save(await clearTrail(painted)));
    expect((await painted.readSheet("Sheet1")).hasTrail()).toBe(true);
    expect((await cleared.readSheet("Sheet1")).hasTrail()).toBe(false);
  });

  test("get them in a replay only as they happen", async () => {
    const run = new Run(
      solveJob(await findMaze(await bookOf(), options), { ...options, record: true }).course.recording,
    );
    const tones = Array.from({ length: run.length + 1 }, (_, at) =>
      [12, 16].map((cell) => run.frameAt(at).toneAt(cell)).join(),
    );
    expect([...new Set(tones)].slice(-2)).toEqual(
      [
        [LEAPT, 2],
        [LEAPT, TAKEN],
      ].map(String),
    );
  });

  test("break the line of a picture, and an arc joins it", async () => {
    const drawn = await findMaze(await bookOf(), options);
    const svg = mazeSvg(drawn, { trip: solve(drawn, options) });
    expect(svg).toContain('d="M1.5 1.5L3.5 1.5M5.5 1.5');
    expect(svg).toMatch(/stroke="#E040FB"[^>]* d="M3.5 1.5A/);
  });
});

describe("floors", () => {
  const key = valued({ L: "Lift" });
  const bookOf = (upper = "B2") =>
    workbookOf(
      drawingEdit(["#####", "#S L#", "#####"], { key, sheet: "Ground" }),
      drawingEdit(["#######", "#  L E#", "#######"], { key, sheet: "Top floor", at: upper }),
    );
  const options = { floors: ["ground", "Top floor"], stairs: "lift" };

  test("are each painted at their own addresses", async () => {
    const drawn = await findMaze(await bookOf(), options);
    const trip = solve(drawn, { ...options, via: ["'Top floor'!C3"] });
    expect(trip).toMatchObject({ start: "Ground!C3", via: ["Top floor!C3"], end: "Top floor!G3", steps: 9 });
    const painted = paintTrail(drawn, trip).filter(({ op }) => op === "cells");
    expect(painted.map(({ sheet, area }) => [sheet, area])).toEqual([
      ["Ground", parseRange("B2:F4")],
      ["Top floor", parseRange("B2:H4")],
    ]);
    expect(painted.map(({ changeAt }) => [2, 3, 4, 5].filter((column) => changeAt(2, column)).length)).toEqual([3, 4]);
  });

  test("are joined only where the stairs share an address", async () => {
    const { blocked } = solve(await findMaze(await bookOf("C2"), options), options);
    expect(blocked.reason).toBe('No stairs that can be reached lead to "Top floor".');
  });

  test("need an address to say which", async () => {
    await expect(findMaze(await bookOf(), { ...options, start: "D3" })).rejects.toThrow("like Ground!D3");
  });
});

test("a cut corner never goes through a line between two rooms", async () => {
  const rows = ["+---+---+---+", "| S |   | E |", "+   +   +   +", "|           |", "+---+---+---+"];
  const options = { diagonal: true, cutCorners: true, diagonalCost: 1, wall: undefined };
  expect((await solved(rows, options)).path).toEqual(["A1", "B2", "C1"]);
  const walled = ["+---+---+", "| S |   |", "+   +   +", "|   | E |", "+---+---+"];
  expect((await solved(walled, options)).status).toBe("no-route");
});
