import { describe, expect, test } from "vitest";
import { findMaze, findMazes, solve } from "../../src/index.js";
import { readingsOn } from "../../src/read/judge/search.js";
import { legendOf } from "../../src/read/legend.js";
import { nameWalls } from "../../src/read/tiles/naming.js";
import { NOTHING_TOLD } from "../../src/read/told.js";
import { rangeOf } from "../../src/sheet/address.js";
import { randomDrawing } from "../drawings/drawings.js";
import { drawingEdit, drawnBook, LEVEL, workbookOf } from "../support/drawing.js";
import { sampleOf } from "../support/samples.js";

const filled = (fill, value = undefined) => ({ format: { fill }, value });
const valued = (signs) => Object.fromEntries(Object.entries(signs).map(([sign, value]) => [sign, { value }]));
const MAZE = ["###########", "#S  #     #", "### # ### #", "#   # #   #", "# ### # ###", "#     #  E#", "###########"];
const STEPS = 28;

/** The maze, with each wall and each floor cell changed as a function says. */
function bookWith(wallAt, floorAt = () => undefined) {
  const edit = drawingEdit(MAZE);
  const changeAt = (row, column) =>
    ({ "#": wallAt, " ": floorAt })[MAZE[row - 1][column - 1]]?.(row, column) ?? edit.changeAt(row, column);
  return workbookOf({ ...edit, changeAt });
}
const kindsOf = async (book, options) =>
  legendOf(await findMaze(await book, options)).filter(({ role }) => role === "wall" || role === "floor");

describe("kinds of tile", () => {
  test("shades that fade into each other are one kind", async () => {
    const kinds = await kindsOf(bookWith((row, column) => filled(0x102060 + 0x020202 * (row * 5 + column))));
    expect(kinds.map(({ role, cells }) => `${role} ${cells}`)).toEqual(["wall 48", "floor 27"]);
  });

  test("numbers that differ in every cell are one kind, and the huge ones another", async () => {
    const book = await bookWith(
      (row, column) => ({ value: 900 + row * 11 + column }),
      (row, column) => ({ value: row * 11 + column }),
    );
    const kinds = await kindsOf(book);
    expect(kinds.map(({ look, role }) => `${look} ${role}`)).toEqual([">=912 wall", expect.stringMatching(/floor$/)]);
    expect(solve(await findMaze(book)).steps).toBe(STEPS);
  });

  test.each([
    ["just above the floor's", (cell) => 60 + (cell % 39), (cell) => 1 + (cell % 40)],
    ["above a floor of digits", (cell) => 60 + (cell % 39), (cell) => 1 + (cell % 9)],
    ["below 0", (cell) => -1 - (cell % 30), (cell) => cell % 40],
  ])("walls may be numbers that lie %s", async (_, wall, floor) => {
    const [wallAt, floorAt] = [wall, floor].map((of) => (row, column) => ({ value: of(7 * (row * 11 + column)) }));
    expect(solve(await findMaze(await bookWith(wallAt, floorAt))).steps).toBe(STEPS);
  });

  test("a kind lists the labels that its cells hold, and counts those that it leaves out", async () => {
    const edit = drawingEdit(Array(12).fill("r".repeat(12)), { key: {} });
    const changeAt = (row, column) => (column === 1 ? undefined : filled(0xffc000, `Bay ${row}-${column}`));
    const [racks] = await kindsOf(workbookOf({ ...edit, changeAt }), { range: "B2:M13", wall: "#FFC000" });
    expect([racks.cells, racks.values.length, racks.moreValues]).toEqual([132, 100, 32]);
  });

  test("each kind's look names just its own cells", async () => {
    let checked = 0;
    for (let seed = 0; seed < sampleOf(25); seed++) {
      const { book, truth } = randomDrawing(`kinds ${seed}`, false);
      const place = { sheet: "Sheet1", range: rangeOf(truth.area), boundary: "area" };
      const [drawn] = await findMazes(book, place);
      const kinds = legendOf(drawn).filter(({ kind, role }) => kind === "tile" && role === "wall");
      for (const { look, cells } of kinds.slice(0, 3)) {
        const [told] = await findMazes(book, { ...place, wall: look });
        expect(told.placed.maze.kinds.filter((kind) => kind === 1).length, `${seed} ${look}`).toBe(cells);
        checked++;
      }
    }
    expect(checked).toBeGreaterThan(15);
  });

  test("the options that name a reading's walls give that reading", async () => {
    for (let seed = 0; seed < sampleOf(25); seed++) {
      const { book } = randomDrawing(`names ${seed}`, false);
      const sheet = await book.readSheet("Sheet1");
      const [best] = readingsOn(sheet, NOTHING_TOLD, { isVouchedFor: true });
      const told = {
        ...NOTHING_TOLD,
        range: best.evidence.area,
        boundary: best.boundary,
        walls: nameWalls(best).flags,
      };
      const [again] = readingsOn(sheet, told, { isVouchedFor: true });
      expect(again.bitmap.points, `${seed} ${told.walls}`).toEqual(best.bitmap.points);
    }
  });
});

describe("the sheet's own legend", () => {
  const FIELD = [
    "ffffffffffffff",
    "fs   ww   ff f",
    "f  w ww      f",
    "f    bb  fff f",
    "f  w ww      f",
    "f  w ww ff  ef",
    "ffffffffffffff",
  ];
  const key = {
    w: filled(0x0066ff),
    f: filled(0x006600),
    b: filled(0x996633),
    s: filled(0xd60093),
    e: filled(0x00b0f0),
  };
  const names = valued({ 1: "Eau", 2: "Forêt", 3: "Pont", 4: "Départ", 5: "Arrivée", "=": "=" });
  const FORMS = {
    "samples before the names": ["w1", "f2", "b3", "s4", "e5"],
    "samples after them": ["1w", "2f", "3b", "4s", "5e"],
    "a sign between": ["w=1", "f=2", "b=3", "s=4", "e=5"],
    "an empty row between entries": ["w1", "", "f2", "", "b3", "", "s4", "", "e5"],
    "one row": ["w1 f2 b3 s4 e5"],
  };
  const bookOf = (legend, at = "R2") =>
    workbookOf(drawingEdit(FIELD, { key }), drawingEdit(legend, { key: { ...key, ...names }, at }));

  test.each(Object.keys(FORMS))("names the kinds and the ends, with %s", async (form) => {
    const drawn = await findMaze(await bookOf(FORMS[form]));
    expect([drawn.start, drawn.ends, solve(drawn).steps]).toEqual(["C3", ["N7"], 15]);
    const roles = legendOf(drawn).flatMap(({ meaning, role }) => (meaning ? `${meaning} ${role}` : []));
    expect(roles).toEqual(["Forêt wall", "Eau wall", "Pont floor", "Départ start", "Arrivée end"]);
  });

  test("is left out of the map that it touches", async () => {
    expect((await findMaze(await bookOf(FORMS["samples before the names"], "P2"))).range).toBe("B2:O8");
  });

  test("gives names that serve as looks, for walls, rules and ends, and in a copy", async () => {
    const book = await bookOf(FORMS["samples before the names"]);
    const options = { range: "B2:O8", wall: "forêt", cost: "Eau=9", start: "Arrivée", end: "Départ" };
    const drawn = await findMaze(book, options);
    expect(solve(structuredClone(drawn), { cost: "Eau=9" })).toMatchObject({ start: "N7", end: "C3", cost: 15 });
  });

  test.each([
    ["0 = wall", "1 = path", 0],
    ["1: Wall", "0: Path", 1],
  ])("may be written out, as %s and %s", async (first, second, wall) => {
    const combs = ["0000000", "1010101", "1010101", "1111111"];
    const legend = drawingEdit(["a", "b"], { key: valued({ a: first, b: second }), at: "K2" });
    const [drawn] = await findMazes(await workbookOf(drawingEdit(combs, { key: valued({ 0: 0, 1: 1 }) }), legend), {
      range: "B2:H5",
    });
    expect(drawn.reading).toContain(`Walls are cells holding ${wall}`);
  });

  test("counts within a range that takes it in", async () => {
    const book = await bookOf(FORMS["samples before the names"]);
    const drawn = await findMaze(book, { range: "A1:Z30", wall: "not:Eau" });
    expect(legendOf(drawn).find(({ meaning }) => meaning === "Eau").role).toBe("floor");
    expect((await findMaze(book, { wall: "not:Eua" })).warnings).toContainEqual(expect.stringContaining('like "Eua"'));
  });

  test("the names of things in a level are no legend", async () => {
    expect((await findMaze(await drawnBook(LEVEL.drawing, LEVEL))).ends).toEqual(["K3"]);
  });

  test("a ruler beside a wall of the word wall is no legend", async () => {
    const ruler = drawingEdit([..."1234567"], {
      key: valued(Object.fromEntries([..."1234567"].map((n) => [n, Number(n)]))),
      at: "A2",
    });
    const book = await workbookOf(drawingEdit(MAZE, { key: valued({ "#": "wall" }) }), ruler);
    expect(solve(await findMaze(book)).steps).toBe(STEPS);
  });
});

describe("maps that are no plain maze", () => {
  const ROAD = ["rrrrrr    r ", "     r    r ", "  rrrrrrrrrr", "  r      r  ", "  r      r  ", "rrrrrr   rrr"];
  const ends = { start: "B2", end: "B7" };

  test.each([
    ["a colour on blank", { r: filled(0xffc000) }],
    ["a sign on blank", { r: { value: "o" } }],
    ["a road through a field", { r: filled(0xbfbfbf), " ": filled(0x92d050) }],
  ])("the floor may be what is drawn: %s", async (_, key) => {
    expect(solve(await findMaze(await drawnBook(ROAD, { key }), ends)).steps).toBe(15);
  });

  test("two signs may both be wall", async () => {
    const book = await bookWith(
      (_, column) => ({ value: column < 6 ? "#" : "X" }),
      () => ({ value: "." }),
    );
    expect(solve(await findMaze(book)).steps).toBe(STEPS);
  });

  test("thick borders are walls round tinted rooms and dark furniture, and a thin one is a door", async () => {
    const pen = (weight) => ({ weight, color: 0 });
    const edit = drawingEdit(Array(8).fill("x".repeat(12)));
    const changeAt = (row, column) => {
      const partition = column === 6 ? pen(row === 8 ? "thin" : "thick") : null;
      const outer = [row === 1, column === 12, row === 8, column === 1].map((isOuter) =>
        isOuter ? pen("thick") : null,
      );
      const isDesk = column === 9 && row > 1 && row < 6;
      return {
        format: { borders: outer.with(1, partition ?? outer[1]), fill: isDesk ? 0 : column < 7 ? 0xddebf7 : 0xfff2cc },
      };
    };
    const drawn = await findMaze(await workbookOf({ ...edit, changeAt }), { start: "B2", end: "K4" });
    // Down to the door, and up the far side of the desk.
    expect(solve(drawn).steps).toBe(7 + 9 + 5);
    expect(legendOf(drawn).flatMap(({ kind, name, role }) => (kind === "border" ? `${name}: ${role}` : []))).toEqual([
      "thick borders: wall",
      "thin borders: floor",
    ]);
  });
});

describe("what the user says is final", () => {
  const key = { r: filled(0xffc000), y: filled(0x00b0f0), k: { value: "Key" } };
  const PATHS = ["rrrrr", "r   y", "r   y", "rrrk "];

  test("with a walkable look, all else is wall, but for the ends and what a rule names", async () => {
    const book = await drawnBook(PATHS, { key });
    const stepsWith = async (options) =>
      solve(await findMaze(book, { range: "B2:F5", start: "F2", end: "F5", ...options }), { cost: options.cost }).steps;
    expect(await stepsWith({ walkable: "#FFC000" })).toBeNull();
    expect(await stepsWith({ walkable: ["#FFC000", "Key"] })).toBe(11);
    expect(await stepsWith({ walkable: "#FFC000", cost: "blue=1" })).toBe(3);
    expect(await stepsWith({ walkable: "#FFC000", end: "Key" })).toBe(10);
  });

  test("beside walls that are given, a walkable look only makes an exception", async () => {
    const drawn = await findMaze(await drawnBook(PATHS, { key }), {
      range: "B2:F5",
      wall: "coloured",
      walkable: "blue",
      start: "C3",
      end: "F3",
    });
    expect(solve(drawn).steps).toBe(3);
  });

  test("a walkable look that no cell has is refused by its name", async () => {
    await expect(findMaze(await drawnBook(PATHS, { key }), { walkable: "purple" })).rejects.toThrow(
      /a floor that looks like "purple"/,
    );
  });

  test("also: adds a wall to those that are guessed, where a bare look lists them all", async () => {
    const book = await drawnBook(["#######", "#S y E#", "# ### #", "#     #", "#######"], { key });
    const stepsWith = async (wall) => solve(await findMaze(book, { wall, range: "B2:H6" })).steps;
    expect([await stepsWith("also:blue"), await stepsWith("blue")]).toEqual([8, 6]);
  });

  test.each([
    [">5", 7],
    [">=5", 9],
    ["7 or 9", 5],
    ["numbers and not 1 and not 5", 7],
  ])("the look %s takes in %i cells", async (wall, cells) => {
    const book = await drawnBook(["11579", "15799", "11188"], { key: valued({ 1: 1, 5: 5, 7: 7, 8: 8, 9: 9 }) });
    const drawn = await findMaze(book, { range: "B2:F4", wall, boundary: "area" });
    expect(drawn.placed.maze.kinds.filter((kind) => kind === 1)).toHaveLength(cells);
  });

  test("a range is the range of the result, whatever is in it", async () => {
    const roomy = await findMaze(await drawnBook(MAZE), { range: "A1:P12" });
    expect([roomy.range, solve(roomy).steps, roomy.warnings]).toEqual(["A1:P12", STEPS, []]);
    for (let seed = 0; seed < sampleOf(20); seed++) {
      const { book, truth } = randomDrawing(`range ${seed}`, false);
      const range = rangeOf({
        ...truth.area,
        right: truth.area.right + (seed % 4),
        bottom: truth.area.bottom + (seed % 3),
      });
      const [drawn] = await findMazes(book, { sheet: "Sheet1", range });
      expect(drawn.range, `${seed}`).toBe(range);
    }
  });
});
