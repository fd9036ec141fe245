import { describe, expect, test } from "vitest";
import { findMaze, findMazes, openFile, solve } from "../../src/index.js";
import { legendOf } from "../../src/read/legend.js";
import { parseAddress } from "../../src/sheet/address.js";
import { BLACK, drawingEdit, drawnBook, linesOf, TWO_WAYS, workbookOf } from "../support/drawing.js";

const fill = (color, value = undefined) => ({ format: { fill: color }, value });
const route = async (book, options = {}) => {
  const drawn = await findMaze(await book, options);
  const { start, end, steps } = solve(drawn);
  return { range: drawn.range, start, end, steps };
};

const SMALL = `
  #######
  #S#   #
  # # # #
  #   #E#
  #######`;
const SMALL_ROUTE = { range: "B2:H6", start: "C3", end: "G5", steps: 10 };
const GAPS = `
  # #####
  # #   #
  # # # #
  #   # #
  ##### #`;

describe("walls", () => {
  test("near-black is wall, and the reading says so", async () => {
    const drawn = await findMaze(await drawnBook(SMALL.replace("#S#", "#S%"), { key: { "%": fill(0x0d0d0d) } }));
    expect(drawn.reading).toBe("Walls are black cells; the ends are labelled.");
    expect(solve(drawn).steps).toBe(10);
  });

  test("nobody leaves by a gap and goes round a frame that is not a rectangle", async () => {
    const book = drawnBook(`
      #####
      #   #
      # # #
      # #S
      # ####E####
      # #    #  #
      # # ## ## #
      #   #     #
      ###########`);
    expect(await route(book)).toMatchObject({ start: "E5", end: "H6", steps: 18 });
  });

  test("a maze with no way through is read as it is drawn", async () => {
    expect(await route(drawnBook(SMALL.replace("#   #E#", "# # #E#")))).toMatchObject({ steps: null });
  });

  test("a straight corridor between the gaps does not cut a maze in two", async () => {
    expect(await route(drawnBook(["# #####", "#     #", "# # # #", "# # # #", "# #####"]))).toEqual({
      range: "B2:H6",
      start: "C2",
      end: "C6",
      steps: 4,
    });
  });

  test("an empty room is a maze", async () => {
    expect(await route(drawnBook(["#####", "#S  #", "#  E#", "#####"]))).toMatchObject({ steps: 3 });
  });

  test("two close readings with different answers are refused, and --wall settles it", async () => {
    const book = await drawnBook(TWO_WAYS.drawing, TWO_WAYS);
    await expect(findMaze(book)).rejects.toMatchObject({
      code: "ambiguous-walls",
      message: expect.stringMatching(/blue.*orange|orange.*blue/),
    });
    expect((await route(book, { wall: "#E26B0A" })).steps).toBe(17);
    expect((await route(book, { wall: "blue" })).steps).toBe(13);
  });

  test("two routes of one length get a warning, when each crosses the other's walls", async () => {
    const book = await drawnBook(["Saaaaaaaaa", ...Array(4).fill("bababababa"), "bbbbbbbbbE"], TWO_WAYS);
    expect((await findMaze(book)).warnings).toEqual([expect.stringContaining("the route goes another way")]);
    for (const wall of ["blue", "#E26B0A"]) expect((await route(book, { wall })).steps).toBe(14);
  });

  test("ends that are given on what is usually wall make it the floor, or else the message offers that", async () => {
    const drawing = ["111111111", "100000001", "101111101", "101000101", "100010001", "111111111"];
    const book = await drawnBook(drawing, { key: { 0: { value: 0 }, 1: { value: 1 } } });
    const ends = { start: "B2", end: "J7" };
    const offered = await findMaze(book, ends).then(
      () => ({}),
      ({ note }) => note.remedies[0].options,
    );
    expect((await route(book, { ...ends, ...offered })).steps).toBe(13);
  });

  test("--wall with a look that is not there names it", async () => {
    await expect(findMaze(await drawnBook(SMALL), { wall: "purple" })).rejects.toThrow(/no maze.*purple/);
  });

  test("a table is no maze", async () => {
    const book = await openFile(new TextEncoder().encode("Item,Price,Count\nApple,3,1\nPear,4,2\nPlum,5,9\nFig,1,1\n"));
    await expect(findMaze(book)).rejects.toMatchObject({ code: "no-maze" });
  });

  test("the legend gives each kind of tile its count and role", async () => {
    const legend = legendOf(await findMaze(await drawnBook(SMALL)));
    expect(legend.map(({ look, cells, role }) => `${look} ${cells} ${role}`)).toEqual([
      "black 24 wall",
      "unfilled 9 floor",
      "Start 1 start",
      "End 1 end",
    ]);
  });
});

describe("ends", () => {
  test.each([
    ["Début", "Sortie"],
    ["ANFANG", "Ziel"],
    ["Inicio", "Salida"],
    ["Salida", "Meta"],
    ["старт", "Финиш"],
    ["入口", "出口"],
    ["Start →", " end! "],
    ["s", "f"],
    ["A", "B"],
    ["Ｓ", "Ｇ"],
  ])("%s and %s are labels", async (start, end) => {
    expect(await route(drawnBook(SMALL, { key: { S: { value: start }, E: { value: end } } }))).toEqual(SMALL_ROUTE);
  });

  test("one green cell is the start and one red cell the end", async () => {
    expect(await route(drawnBook(SMALL, { key: { S: fill(0x92d050), E: fill(0xc00000) } }))).toEqual(SMALL_ROUTE);
  });

  test("of two gaps the first is the start, unless a label outside says otherwise", async () => {
    expect(await route(drawnBook(GAPS))).toMatchObject({ start: "C2", end: "G6" });
    const labelled = drawnBook([" E", ...linesOf(GAPS), "     S"], { at: "B1" });
    expect(await route(labelled)).toMatchObject({ range: "B2:H6", start: "G6", end: "C2" });
  });

  test("the active cell starts a maze whose end is known", async () => {
    const book = await drawnBook(SMALL.replace("S", " "));
    const readSheet = async (name) => Object.assign(await book.readSheet(name), { activeCell: { row: 2, column: 4 } });
    expect(await route({ ...book, readSheet })).toMatchObject({ start: "E3", steps: 4 });
    expect(await route({ ...book, readSheet }, { start: "$c$3" })).toEqual(SMALL_ROUTE);
  });

  test("A1, a wall or the end itself is no start, just because it was selected", async () => {
    const book = await drawnBook(SMALL.replace("S", " "));
    for (const cell of ["A1", "B2", "G5"]) {
      const readSheet = async (name) => Object.assign(await book.readSheet(name), { activeCell: parseAddress(cell) });
      expect((await findMaze({ ...book, readSheet })).start, cell).toBeNull();
    }
  });

  test.each([
    [2, 5],
    [128, 200],
  ])("of a lone %i and a lone %i the lower is the start, with a warning", async (low, high) => {
    const key = { "#": { value: 1 }, " ": { value: 0 }, S: { value: high }, E: { value: low } };
    const drawn = await findMaze(await drawnBook(SMALL, { key }));
    expect([drawn.start, drawn.ends, drawn.notes.map(({ code }) => code)]).toEqual(["G5", ["C3"], ["ends-guessed"]]);
  });

  test("an arrow that points in at a gap is the start", async () => {
    const key = { "^": { value: "↑" } };
    const book = drawnBook([" ^", ...linesOf(GAPS), "     ^"], { key });
    expect(await route(book)).toMatchObject({ start: "G7", end: "C3" });
  });

  test("of several end labels the nearest wins, but several starts are a question", async () => {
    expect(await route(drawnBook(SMALL.replace("#   #E#", "#  E#E#")))).toMatchObject({ end: "E5", steps: 4 });
    await expect(route(drawnBook(SMALL.replace("#   #E#", "#  S#E#")))).rejects.toThrow(/C3 and E5.*"start"/);
  });

  test("stops lettered A, B, C are no ends", async () => {
    const key = Object.fromEntries([..."ABC"].map((value) => [value, { value }]));
    await expect(
      route(drawnBook(["#######", "#A# C #", "# # # #", "#   #B#", "#######"], { key })),
    ).rejects.toMatchObject({ code: "missing-end" });
  });

  test("a label on a wall opens that cell", async () => {
    const drawn = await findMaze(
      await drawnBook(SMALL.replace("#E#", "# E"), { key: { E: { ...BLACK, value: "End" } } }),
    );
    expect([solve(drawn).steps, drawn.warnings]).toEqual([11, []]);
  });

  test("an end on a wall or outside names the cell", async () => {
    const book = await drawnBook(SMALL);
    await expect(findMaze(book, { start: "D3" })).rejects.toThrow("The start, D3, is a wall");
    await expect(findMaze(book, { end: "Z99" })).rejects.toThrow("Z99, is outside the maze at B2:H6");
  });
});

describe("choosing a maze", () => {
  const two = () => workbookOf(drawingEdit(SMALL), drawingEdit(SMALL, { at: "K2" }));

  test("with two on a sheet, the message lists both", async () => {
    await expect(findMaze(await two())).rejects.toThrow(/B2:H6 and K2:Q6/);
    expect((await findMazes(await two())).map(({ range }) => range)).toEqual(["B2:H6", "K2:Q6"]);
  });

  test("five hundred on a sheet are each found", async () => {
    const band = linesOf(SMALL).map((line) => `${line} `.repeat(25));
    const found = await findMazes(await drawnBook(Array.from({ length: 20 }, () => [...band, ""]).flat()));
    expect(found.map((drawn) => solve(drawn).steps)).toEqual(Array(500).fill(10));
  });

  test.each([[{ range: "K2:Q6" }], [{ range: "J:R" }], [{ start: "L3" }], [{ end: "P5" }]])(
    "%o chooses",
    async (options) => {
      expect(await route(two(), options)).toMatchObject({ range: "K2:Q6", steps: 10 });
    },
  );

  test("the sheet that holds a maze is found, and --sheet takes any letter case", async () => {
    const book = await workbookOf(
      drawingEdit(["n"], { sheet: "Notes", key: { n: { value: "Some notes" } } }),
      drawingEdit(SMALL, { sheet: "Level 1" }),
    );
    expect((await findMaze(book)).sheet).toBe("Level 1");
    expect((await findMaze(book, { sheet: "LEVEL 1" })).sheet).toBe("Level 1");
    await expect(findMaze(book, { sheet: "Level 2" })).rejects.toThrow(/"Notes" or "Level 1"/);
  });
});
