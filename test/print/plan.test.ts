import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { GRADES } from "../../src/basics/grades.js";
import { findMaze, generate, generateBoards } from "../../src/index.js";
import { firstSide } from "../../src/maze/sides.js";
import { parseBookFile } from "../../src/print/book-file.js";
import { boardIdentity, mazeIdentity } from "../../src/print/identity.js";
import { sceneOf } from "../../src/print/plan.js";
import { Typeface } from "../../src/print/typeface.js";
import { itemsOf, plan, textsOn } from "../support/book.js";
import { drawnBook } from "../support/drawing.js";

test.each(["8.5x11", "A5", "4x6"])(
  "on %s, puzzles rise in difficulty, point to their answers, and use no line or text too fine",
  (trim) => {
    const book = plan(
      [
        { kind: "mazes", count: 16, shape: ["square", "hex", "triangle", "circle"] },
        { kind: "x", count: 8 },
      ],
      { trim },
    );
    for (const kind of ["maze", "x"]) {
      const grades = book.puzzles.filter((puzzle) => puzzle.kind === kind).map(({ grade }) => GRADES.indexOf(grade));
      expect(grades).toEqual(grades.toSorted());
      expect(new Set(grades).size).toBeGreaterThanOrEqual(3);
    }
    for (const { number, page, answerPage } of book.puzzles) {
      expect(textsOn(book, page)).toEqual(
        expect.arrayContaining([`Puzzle ${number}`, String(page), `Answer on page ${answerPage}`]),
      );
      expect(textsOn(book, answerPage)).toContain(`Puzzle ${number}, page ${page}`);
    }
    const contents = textsOn(book, 3);
    expect(Number(contents[contents.indexOf("Mazes: Hard") + 2])).toBe(
      book.puzzles.find(({ grade }) => grade === "hard").page,
    );
    const items = book.pages.flatMap((_, index) => itemsOf(sceneOf(book, index)));
    expect(
      Math.min(...items.filter(({ stroke }) => stroke !== undefined).map(({ width, scale }) => width * scale)),
    ).toBeGreaterThanOrEqual(0.75);
    expect(Math.min(...items.filter(({ text }) => text).map(({ size, scale }) => size * scale))).toBeGreaterThanOrEqual(
      7,
    );
  },
);

test.each([
  [100, 0.375],
  [145, 0.5],
  [300, 0.625],
  [500, 0.75],
  [670, 0.875],
])("%i puzzles get a gutter of %d in", (count, inches) => {
  const { paper, warnings } = plan([{ kind: "mazes", count, rows: 5 }], { trim: "8x10" });
  expect(paper.gutter / 72 - 0.2).toBeCloseTo(inches);
  expect(warnings).toEqual([]);
});

describe("no two puzzles are the same", () => {
  test("a maze mirrored has the same identity, and another maze has not", () => {
    const shapes = fc.constantFrom(
      { shape: "square", rows: 5 },
      { shape: "triangle", rows: 4, columns: 7 },
      { shape: "circle", rows: 4 },
    );
    fc.assert(
      fc.property(shapes, fc.string(), (recipe, seed) => {
        const { maze } = generate({ ...recipe, seed }).placed;
        const { grid } = maze;
        const cells = [...maze.open.keys()];
        const mirror = (cell) =>
          cells.find(
            (other) =>
              Math.hypot(
                grid.centre(other)[0] + grid.centre(cell)[0] - grid.width,
                grid.centre(other)[1] - grid.centre(cell)[1],
              ) < 0.01,
          );
        const open = new Uint8Array(grid.size);
        for (const cell of cells) {
          for (let sides = maze.open[cell]; sides; sides &= sides - 1) {
            const [from, to] = [mirror(cell), mirror(grid.across(cell, firstSide(sides)))];
            open[from] |=
              1 <<
              [0, 1, 2, 3, 4, 5].find((side) => grid.innerSides(from) & (1 << side) && grid.across(from, side) === to);
          }
        }
        expect(mazeIdentity({ ...maze, open })).toBe(mazeIdentity(maze));
        expect(mazeIdentity(generate({ ...recipe, seed: `${seed} again` }).placed.maze)).not.toBe(mazeIdentity(maze));
      }),
      { numRuns: 30 },
    );
  });

  test("a board turned has the same identity", () => {
    const { board } = generateBoards({ size: 7, seed: "a" }).boards[0];
    expect(
      boardIdentity({
        ...board,
        white: board.white.map((_, cell) => board.white[(6 - (cell % 7)) * 7 + Math.floor(cell / 7)]),
      }),
    ).toBe(boardIdentity(board));
  });

  test("the 192 mazes of 3 x 3 are 28 when turned and mirrored, and it says so", () => {
    expect(() => plan([{ kind: "mazes", count: 29, rows: 3, algorithm: "wilson" }])).toThrow("Only 28 different mazes");
  });
});

describe("refusals", () => {
  test("a maze too fine for a pencil names a size that fits", () => {
    const withSize = (rows, columns) => plan([{ kind: "mazes", count: 1, rows, columns }], { trim: "6x9" });
    let message = "";
    try {
      withSize(100, 80);
    } catch (error) {
      ({ message } = error);
    }
    const [, rows, columns] = /too fine for a pencil.*At most (\d+)x(\d+) would fit/.exec(message).map(Number);
    expect(withSize(rows, columns).warnings).toEqual([expect.stringContaining("24 to 828")]);
    expect(() => withSize(rows + 2, columns + 2)).toThrow("too fine");
  });

  test("a title that the font cannot set asks for a font", () => {
    expect(() => plan([{ kind: "x", count: 1 }], { title: "迷路の本" })).toThrow(/no "迷".*"font"/);
    expect(textsOn(plan([{ kind: "x", count: 1 }], { title: "Лабиринты" }), 1)[0]).toBe("Лабиринты");
  });

  test("a user's maze with no way through, or given twice, is named", async () => {
    const own = async (...drawings) => [
      {
        kind: "own",
        puzzles: await Promise.all(
          drawings.map(async (rows, index) => ({
            name: `${index}.xlsx`,
            puzzle: await findMaze(await drawnBook(rows)),
          })),
        ),
      },
    ];
    const open = ["#####", "#S#E#", "#   #", "#####"];
    await expect(own(open, open.toReversed()).then(plan)).rejects.toThrow(/1\.xlsx: The book has this puzzle already/);
    await expect(own(open.with(2, "# # #")).then(plan)).rejects.toThrow(/0\.xlsx: The maze has no way through/);
  });

  test.each([
    [
      '{"version":1,"sections":[{"kind":"x","count":1},{"kind":"mazes","count":0}]}',
      "sections[1].count must be a whole number",
    ],
    ['{"version":1,"sections":[{"kind":"x","count":1,"colour":3}]}', "sections[0].colour is not a field"],
    ['{"version":1,"sections":[{"kind":"sudoku"}]}', "sections[0].kind must be mazes"],
    ['{"version":2,"sections":[]}', "version must be 1"],
    ["{", "JSON is not valid"],
  ])("the book file %s names its fault", (text, message) => {
    expect(() => parseBookFile(text)).toThrow(message);
  });
});

test("a WOFF2 font, whose letters would print blank, is refused", () => {
  const font = (name) => readFileSync(`dist/web/NotoSans-${name}.ttf`);
  const own = readFileSync("node_modules/@fontsource/fredoka/files/fredoka-latin-400-normal.woff2");
  expect(() => new Typeface({ regular: font("Regular"), bold: font("Bold"), own })).toThrow(/WOFF2.*\.ttf/);
});
