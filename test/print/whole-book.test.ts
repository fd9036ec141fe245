import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createCanvas } from "@napi-rs/canvas";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadCanvases } from "../../src/cli/canvas.js";
import { Dealer } from "../../src/print/dealer.js";
import { runsOf } from "../../src/print/directions.js";
import { boxOf } from "../../src/print/paper.js";
import { sceneOf } from "../../src/print/plan.js";
import { planWorksheets } from "../../src/print/worksheets.js";
import { renderScene } from "../../src/render/canvas.js";
import { THEMES } from "../../src/render/theme.js";
import { itemsOf, plan, textsOn, themeNamed, typeface } from "../support/book.js";
import { mazesheet, scratchFolder } from "../support/command.js";
import { sampleOf } from "../support/samples.js";

const cwd = scratchFolder();
const canvases = await loadCanvases();
const mazes = (count, more = {}) => ({ kind: "mazes", count, ...more });
const pixelsOf = (scene) => renderScene(typeface.outlined(scene), 1, canvases);
const dealt = (section, more = {}) =>
  new Dealer({
    seed: "a",
    trim: "A4",
    box: { x: 0, y: 0, width: 520, height: 620 },
    isLevel: true,
    onDealt() {},
    ...more,
  }).deal(section);

/** Whether a part of a canvas is all white. */
function isBare(context, ...box) {
  return context.getImageData(...box.map(Math.round)).data.every((value) => value === 255);
}

function expectWithinMargins(book, page) {
  const [context, { x, y, width, height }] = [pixelsOf(sceneOf(book, page - 1)), boxOf(book.paper, page)];
  expect(isBare(context, x, y, width, height)).toBe(false);
  Object.assign(context, { fillStyle: "white" }).fillRect(x - 2, y - 2, width + 4, height + 4);
  expect([page, isBare(context, 0, 0, book.paper.width - 1, book.paper.height - 1)]).toEqual([page, true]);
}

test.each(Object.keys(THEMES))("the %s theme gives each maze a task, and keeps to the margins", async (name) => {
  const theme = await themeNamed(name);
  const book = plan([mazes(8)], { theme, age: 7, trim: "6x9", belongsTo: true });
  const tasks = book.puzzles.map(({ page }) =>
    textsOn(book, page).find((text) => theme.scenes.some(({ errand }) => errand.task === text)),
  );
  expect(new Set(tasks).size).toBe(8);
  for (const page of [
    1,
    2,
    3,
    ...book.puzzles.map((puzzle) => puzzle.page),
    book.puzzles[0].answerPage,
    book.puzzles.at(-1).answerPage + 1,
  ])
    expectWithinMargins(book, page);
});

describe("a cover", () => {
  const coverOf = (pages, options = {}) =>
    plan([mazes(1, { rows: 6 })], { pages, title: "Spine", ...options }).cover(typeface);
  const spineTexts = (cover) => cover.items.filter(({ turn }) => turn === 90).flatMap(({ scene }) => scene.items);

  test("is sized by the pages and the paper", () => {
    const sizeOf = ({ width, height }) => [width, height].map((side) => Number((side / 72).toFixed(4)));
    expect([sizeOf(coverOf(116)), sizeOf(coverOf(116, { paper: "cream" }))]).toEqual([
      [17.5112, 11.25],
      [17.54, 11.25],
    ]);
  });

  test("has words on its spine only where 7 points fit clear of the folds", () => {
    expect([79, 102].flatMap((pages) => spineTexts(coverOf(pages)))).toEqual([]);
    const [{ size }] = spineTexts(coverOf(104));
    expect(size).toBeGreaterThanOrEqual(7);
    expect(size).toBeLessThan((104 * 0.002252 - 0.125) * 72);
  });

  test("cuts a long title short on its spine, and does not shrink it", () => {
    const cover = coverOf(200, { trim: "4x6", title: "Mazes and More Mazes ".repeat(7), author: "A. Name" });
    expect(spineTexts(cover)).toEqual([expect.objectContaining({ text: expect.stringMatching(/^Mazes.*\.\.\.$/) })]);
    expect(spineTexts(cover)[0].size).toBeGreaterThanOrEqual(7);
  });

  test.each(["sea", "elegant"])(
    "of %s fills its bleed, and leaves the barcode's place white under a long blurb",
    async (name) => {
      const blurb = "Words that go on and on. ".repeat(45);
      const cover = coverOf(24, {
        theme: await themeNamed(name),
        trim: "6x9",
        blurb,
        title: "A Very Long Title for a Rather Small Book of Mazes",
      });
      const context = pixelsOf(cover);
      expect([
        isBare(context, 0, 0, 1, 1),
        isBare(context, 9 + 432 - 18 - 144 + 1, 9 + 648 - 18 - 86.4 + 1, 142, 84),
      ]).toEqual([false, true]);
      const texts = itemsOf(cover).filter(({ text }) => text);
      expect(texts.map(({ text }) => text).join(" ")).toContain(blurb.trim());
      expect(texts.filter(({ at: [x, y], size }) => y - size < 27 || y > (x < 441 ? 552 : 639))).toEqual([]);
    },
  );
});

test("a book has exactly the pages asked for, in the proportions asked for", () => {
  const layouts = fc.record({
    pages: fc.integer({ min: 24, max: 70 }),
    perPage: fc.constantFrom(1, 2, 4, 6),
    singleSided: fc.boolean(),
    dividers: fc.boolean(),
  });
  const property = fc.property(layouts, (layout) => {
    const book = plan([mazes(2, { rows: 7 }), { kind: "x", count: 1, size: 7, difficulty: "easy" }], layout);
    const [many, few] = ["maze", "x"].map((kind) => book.puzzles.filter((puzzle) => puzzle.kind === kind).length);
    expect(book.pages).toHaveLength(layout.pages);
    expect(Math.abs(many - 2 * few)).toBeLessThanOrEqual(2);
    expect(book.pages.filter((_, at) => textsOn(book, at + 1)[0] === "Notes").length).toBeLessThanOrEqual(3);
    if (layout.singleSided)
      for (const { page } of book.puzzles) expect([page % 2, textsOn(book, page + 1)]).toEqual([1, []]);
    for (const page of [book.puzzles[0].page, book.puzzles[0].answerPage]) expectWithinMargins(book, page);
  });
  fc.assert(property, { numRuns: sampleOf(5) });
  expect(() => plan([mazes(5)], { pages: 4 })).toThrow("at least 5 pages, not 4");
});

test("a short book spends no page on dividers unasked, and fills its key", () => {
  const sections = [mazes(10), { kind: "x", count: 10 }];
  expect([plan(sections).pages.length, plan(sections, { dividers: true }).pages.length]).toEqual([28, 36]);
});

test("the author's own pages are set in full, as text", () => {
  const text = `${"Many <words> & more. ".repeat(400)}\n\nThe end.`;
  const book = plan([mazes(1)], { front: [{ title: "Welcome", text }], copyright: "Mine\nISBN 1", author: "A" });
  expect([textsOn(book, 2), textsOn(book, 3)[1], textsOn(book, 4)[0]]).toEqual([
    ["Mine", "ISBN 1"],
    "Welcome",
    "Welcome",
  ]);
  expect([4, 5, 6].flatMap((page) => textsOn(book, page).slice(0, -1)).join(" ")).toBe(
    `Welcome ${text.replace(/\s+/g, " ")}`,
  );
});

test.each([
  [{ pages: 600 }, /600 pages, and at 8.5x11 on white paper KDP takes 24 to 590/],
  [{ pages: 560, paper: "cream" }, /24 to 550/],
  [{ pages: 24, trim: "11x8.5" }, /does not print a trim of 11x8.5/],
])("the printer's limits are warned of: %j", (options, warning) => {
  expect(plan([mazes(1, { rows: 6 })], options).warnings).toEqual([expect.stringMatching(warning)]);
});

test("a class's mazes are even when asked, and by default with a theme", async () => {
  const spreadOf = (puzzles) =>
    Math.max(
      ...["effort", "steps"].map(
        (key) => Math.max(...puzzles.map((own) => own[key])) / Math.min(...puzzles.map((own) => own[key])),
      ),
    );
  expect(spreadOf(dealt(mazes(30), { age: 6 }))).toBeGreaterThan(2);
  for (const more of [{ even: true }, { theme: await themeNamed("winter") }])
    expect(spreadOf(dealt(mazes(30), { age: 6, ...more }))).toBeLessThanOrEqual(1.44);
});

test("mixed shapes take turns from the first page", () => {
  const book = plan([mazes(60, { shape: ["square", "hex", "triangle", "circle"] })]);
  const isRound = ({ page }) => itemsOf(sceneOf(book, page - 1)).some(({ path = "" }) => path.includes("A"));
  expect(book.puzzles.slice(0, 5).filter(isRound).length).toBeLessThanOrEqual(2);
});

test("long words wrap, and are never sent to the trim that they are on", () => {
  const sheets = (mask, trim) => () => planWorksheets({ trim, puzzles: mazes(1, { mask }) }, typeface);
  expect(sheets("HAPPY BIRTHDAY", "11x8.5")().pages).toHaveLength(2);
  expect(sheets("HAPPY BIRTHDAY", "8.5x11")).toThrow("such as 11x8.5");
  expect(sheets("CONGRATULATIONS EVERYONE", "11x8.5")).toThrow(/Choose shorter words\.$/);
});

test("digits keep their order in a right-to-left title", () => {
  expect(runsOf("מבוכים 2026 (א)").map(({ text }) => text)).toEqual([" )א(", "2026", "מבוכים "]);
});

test("light ink has no solid black cell", () => {
  const fillsOf = (lightInk) =>
    itemsOf(dealt({ kind: "x", count: 1 }, { lightInk })[0].scene(0.03, false)).flatMap(({ fill }) => fill ?? []);
  expect([fillsOf(false), fillsOf(true)]).toEqual([[0], [0xc4c4c4]]);
});

describe("a user's own pictures", () => {
  const disc = (name, fill, stroke) => {
    const canvas = createCanvas(300, 300);
    const pen = canvas.getContext("2d");
    Object.assign(pen, { fillStyle: "white" }).fillRect(0, 0, 300, 300);
    Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, lineWidth: 6 }).arc(150, 150, 140, 0, 7);
    pen.fill();
    pen.stroke();
    pen.fillStyle = "black";
    for (const box of [
      [80, 90, 45, 45],
      [175, 90, 45, 45],
      [80, 180, 140, 45],
    ])
      pen.fillRect(...box);
    mkdirSync(join(cwd, "own"), { recursive: true });
    writeFileSync(join(cwd, "own", name), canvas.toBuffer("image/png"));
  };
  disc("pumpkin.png", "#ff8000", "#ff8000");
  disc("round-face.png", "white", "black");

  test.each(["pumpkin", "round-face"])("a %s gives a maze of its silhouette, sized by age or grade", async (name) => {
    for (const [flags, rooms] of [
      ["--age 6", 80],
      ["--difficulty medium", 200],
    ]) {
      await mazesheet(`generate --mask own/${name}.png ${flags} -o shape.maze.json`, { cwd });
      const { cells } = JSON.parse(readFileSync(join(cwd, "shape.maze.json"), "utf8"));
      expect(cells.join("").replaceAll(".", "").length / rooms).toBeCloseTo(1, 0.6);
      expect([cells[0][0], cells.every((row) => /^\.*[^.]+\.*$/.test(row))]).toEqual([".", true]);
    }
  });

  test("make a theme, for a book and its cover", async () => {
    const { json } = await mazesheet("book --theme own --mazes 2 --cover cover.pdf -o book.pdf --json", { cwd });
    expect([json.puzzles.length, String(readFileSync(join(cwd, "cover.pdf")).subarray(0, 4))]).toEqual([2, "%PDF"]);
    writeFileSync(join(cwd, "own/theme.json"), '{"version":1,"shapes":["pear"]}');
    expect((await mazesheet("book --theme own --dry-run", { cwd })).stderr).toContain('a picture "pear"');
    expect((await mazesheet("book --theme jungle --dry-run", { cwd })).stderr).toContain("must be animals");
  });
});
