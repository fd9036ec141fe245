import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { decodePicture } from "../../src/cli/canvas.js";
import { findMaze, generate, openFile, solve } from "../../src/index.js";
import { mazesheet, scratchFolder } from "../support/command.js";
import { findProgram } from "../support/programs.js";

const cwd = scratchFolder();
const poppler = (line) => execFileSync(line.split(" ")[0], line.split(" ").slice(1), { cwd, maxBuffer: 1 << 28 });
const picture = (file, page, more = "") => poppler(`pdftoppm -png -r 110 -f ${page} -l ${page} ${more}${file}`);
const LONG_TITLE = "An Extraordinarily Long Title <with> (brackets) & Supercalifragilisticexpialidociousness ".repeat(
  2,
);

/** The inches between the ink of a PGM page and each of its edges. */
function marginsOf(bytes, dpi) {
  const [header, width, height] = /^P5\s(\d+) (\d+)\s255\s/.exec(bytes.toString("latin1", 0, 30));
  const edges = { left: Infinity, right: Infinity, top: Infinity, bottom: Infinity };
  for (const [pixel, grey] of bytes.subarray(header.length).entries()) {
    if (grey === 255) continue;
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    for (const [edge, room] of Object.entries({ left: x, right: width - 1 - x, top: y, bottom: height - 1 - y }))
      edges[edge] = Math.min(edges[edge], room / dpi);
  }
  return edges;
}

describe.skipIf(!findProgram("pdftoppm"))("a book, read back with poppler", () => {
  const BOOK = ["book", resolve("examples/book.json"), "--title", LONG_TITLE, "--author", "A. Name", "--json"];
  let book;
  beforeAll(async () => {
    book = (await mazesheet([...BOOK, "-o", "book.pdf"], { cwd })).json;
  });

  test("has its trim, embedded fonts, no images or transparency, and the pages that a dry run promised", async () => {
    expect(String(poppler("pdfinfo book.pdf"))).toMatch(
      new RegExp(`Pages: +${book.pages}\\n.*Page size: +432 x 648 pts`, "s"),
    );
    expect(String(poppler("pdffonts book.pdf")).trim().split("\n").slice(2)).toEqual(
      Array(2).fill(expect.stringMatching(/NotoSans.* yes yes yes/)),
    );
    expect(readFileSync(join(cwd, "book.pdf"), "latin1")).not.toMatch(/\/SMask|\/ca |\/CA |\/Subtype \/Image/);
    expect((await mazesheet([...BOOK, "--dry-run", "-o", "dry.pdf"], { cwd })).json).toEqual(book);
    expect(readdirSync(cwd)).not.toContain("dry.pdf");
  });

  test("keeps its ink inside the margins on every page, with the gutter at the spine", () => {
    poppler("pdftoppm -gray -r 40 book.pdf page");
    const pages = readdirSync(cwd)
      .filter((name) => name.startsWith("page-"))
      .sort()
      .map((name) => marginsOf(readFileSync(join(cwd, name)), 40));
    expect(pages).toHaveLength(book.pages);
    for (const [index, { left, right, top, bottom }] of pages.entries()) {
      expect(Math.min(left, right, top, bottom)).toBeGreaterThanOrEqual(0.45);
      expect(index % 2 === 0 ? left : right).toBeGreaterThanOrEqual(0.54);
    }
  });

  test("is the same from the same seed, by the command or the library", async () => {
    const { makeBook } = await import("../../dist/lib/print/index.js");
    await mazesheet("book --mazes 4 --x 2 --seed same -o same.pdf", { cwd });
    const made = await makeBook({
      seed: "same",
      sections: [
        { kind: "mazes", count: 4 },
        { kind: "x", count: 2 },
      ],
    });
    expect(readFileSync(join(cwd, "same.pdf")).equals(await made.toPdf())).toBe(true);
  });

  test("has a maze that our picture reader solves to the route drawn in its key", async () => {
    const { json } = await mazesheet("book --mazes 1 --size 14x11 --answers-per-page 4 --seed key -o one.pdf --json", {
      cwd,
    });
    const [{ page, answerPage }] = json.puzzles;
    const drawn = await findMaze(await openFile(picture("one.pdf", page), { decodePicture }));
    const { path } = solve(drawn);
    // In the key the walls are grey and the route is black. Text has grey edges too, but no run as long as a wall.
    const { data, width } = await decodePicture(picture("one.pdf", answerPage, "-r 220 -x 0 -y 250 -W 940 -H 1100 "));
    const isWall = (pixel, stride) =>
      Array.from({ length: 30 }, (_, step) => data[4 * (pixel + step * stride)]).every(
        (grey) => grey > 120 && grey < 215,
      );
    const pixels = [...Array(data.length / 4).keys()].filter((pixel) => data[4 * pixel] > 120 && data[4 * pixel] < 215);
    const xs = pixels
      .filter((pixel) => isWall(pixel, width))
      .map((pixel) => pixel % width)
      .sort((a, b) => a - b);
    const [left, top] = [xs[0], Math.floor(pixels.find((pixel) => isWall(pixel, 1)) / width)];
    const cell = (xs.at(-1) - left) / 11;
    const onRoute = [...Array(14 * 11).keys()].filter(
      (at) =>
        data[
          4 *
            (Math.round(top + (Math.floor(at / 11) + 0.5) * cell) * width + Math.round(left + ((at % 11) + 0.5) * cell))
        ] < 80,
    );
    expect(onRoute).toEqual([...solve(drawn).course.cells].sort((a, b) => a - b));
    expect(path).toHaveLength(solve(generate({ rows: 14, columns: 11, seed: "key" })).steps + 1);
  });

  test("a worksheet is a page with a name line and its key, or a page for each pupil", async () => {
    expect((await mazesheet("generate --age 6 -o sheet.pdf --json", { cwd })).json.pages).toBe(2);
    expect(String(poppler("pdftotext sheet.pdf -"))).toMatch(/Name.*Date.*\f.*Answers/s);
    const { makeWorksheets } = await import("../../dist/lib/print/index.js");
    expect((await makeWorksheets({ puzzles: { kind: "mazes", count: 7, columns: 5 } })).puzzles.at(-1)).toMatchObject({
      page: 7,
      answerPage: 8,
      grade: "easy",
    });
    const { json } = await mazesheet("x generate --age 9 --count 30 --trim A4 -o class.pdf --json", { cwd });
    expect([json.pages, new Set(json.puzzles.map(({ grade }) => grade))]).toEqual([33, new Set(["medium"])]);
    expect((await mazesheet("generate --trim A4 -o sheet.png", { cwd })).stderr).toContain("--trim is for worksheets");
  });
});
