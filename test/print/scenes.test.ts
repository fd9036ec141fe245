import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { GRADES } from "../../src/basics/grades.js";
import { canFit, rowsToHold } from "../../src/jobs/generate/fit/fit.js";
import { showpieceOf } from "../../src/print/showpiece.js";
import { planWorksheets } from "../../src/print/worksheets.js";
import { THEMES } from "../../src/render/theme.js";
import { plan, textsOn, themeNamed, typeface } from "../support/book.js";
import { mazesheet, scratchFolder } from "../support/command.js";

const cwd = scratchFolder();
const mazes = (count, more = {}) => ({ kind: "mazes", count, ...more });
const sea = await themeNamed("sea");
const shapesIn = (puzzles) => new Set(puzzles.map(({ shape }) => shape)).size;

test.each(Object.keys(THEMES))(
  "%s has 24 scenes with shapes and tasks of their own, for the youngest too",
  async (name) => {
    const { scenes } = await themeNamed(name);
    expect(scenes.length).toBeGreaterThanOrEqual(24);
    expect([shapesIn(scenes), new Set(scenes.map(({ errand }) => errand.task)).size]).toEqual([
      scenes.length,
      scenes.length,
    ]);
    expect(scenes.filter(({ shape }) => !canFit(shape, rowsToHold(shape, 30)))).toEqual([]);
  },
);

test("no two of 24 pupils get the same scene", () => {
  const { dealt } = planWorksheets({ theme: sea, age: 4, seed: "a", puzzles: mazes(24) }, typeface);
  expect([shapesIn(dealt), new Set(dealt.map(({ sort }) => sort))]).toEqual([24, new Set(["fitted"])]);
});

test.each([
  ["over two sections", [mazes(10), mazes(20)], {}],
  ["of a given length", [mazes(1)], { pages: 44 }],
])("a book %s uses every scene before it repeats one", (_, sections, options) => {
  const { dealt } = plan(sections, { theme: sea, age: 4, ...options });
  expect(dealt.length).toBeGreaterThan(sea.scenes.length);
  expect(shapesIn(dealt.slice(0, sea.scenes.length))).toBe(sea.scenes.length);
});

test("themes mix, and the cells are square where fitted ones cannot serve", async () => {
  const theme = await themeNamed("Sea, space");
  expect(theme.scenes.length).toBe(THEMES.sea.scenes.length + THEMES.space.scenes.length);
  const sections = [mazes(1), mazes(1, { shape: "hex" }), mazes(1, { style: "blocks" })];
  expect(plan(sections, { theme, age: 8 }).dealt.map(({ sort }) => sort)).toEqual(["fitted", "hex", "square"]);
});

test.each([
  ["themed mazes", mazes(16), sea],
  ["plain mazes", mazes(16), undefined],
  ["boards", { kind: "stars", count: 16 }, undefined],
])("a book of %s for age 6 rises through all four grades", (_, section, theme) => {
  const { dealt } = plan([section], { theme, age: 6 });
  expect(dealt.map(({ grade }) => grade)).toEqual(GRADES.flatMap((grade) => Array(4).fill(grade)));
  expect(dealt.at(-1).effort).toBeGreaterThan(dealt[0].effort);
});

test("a child's book ends with a certificate, and a short list of contents is left out", () => {
  const has = (book, words) => book.pages.map((_, at) => textsOn(book, at + 1).includes(words));
  const forChild = plan([mazes(8)], { age: 6, pages: 20 });
  expect([has(forChild, "Certificate").indexOf(true), has(forChild, "Contents").indexOf(true)]).toEqual([19, 2]);
  const plain = plan([mazes(4, { difficulty: "easy" })]);
  expect([...has(plain, "Certificate"), ...has(plain, "Contents")]).not.toContain(true);
  expect(has(plan([mazes(4)], { age: 6, certificate: false }), "Certificate")).not.toContain(true);
});

test("the cover shows one of the book's own puzzles, of its commonest kind", () => {
  const { dealt } = plan([mazes(2), { kind: "x", count: 3 }]);
  expect(dealt.slice(2)).toContain(showpieceOf(dealt, undefined, ""));
});

test("each puzzle and answer can be a numbered picture", async () => {
  await mazesheet("book --theme sea --age 5 --mazes 1 --x 1 --seed a --pictures art", { cwd });
  expect(readdirSync(join(cwd, "art"))).toEqual([
    "answer-001.svg",
    "answer-002.svg",
    "puzzle-001.svg",
    "puzzle-002.svg",
    "tasks.txt",
  ]);
  const read = (name) => readFileSync(join(cwd, "art", name), "utf8");
  expect(read("answer-002.svg").length).toBeGreaterThan(read("puzzle-002.svg").length);
  expect(read("tasks.txt")).toMatch(/^001\teasy\t.+\n002\teasy\t.+\n\n.*Fluent Emoji/);
  await mazesheet("generate --count 1 -o one.pdf --pictures png --picture-format png", { cwd });
  expect(readFileSync(join(cwd, "png", "answer-001.png")).toString("latin1", 1, 4)).toBe("PNG");
});
