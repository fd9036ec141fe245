import { execFileSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { makeBook, makeWorksheets } from "../../dist/lib/print/index.js";
import { decodePicture } from "../../src/cli/canvas.js";
import { findBoard, openFile, solveBoard, solvePicture } from "../../src/index.js";
import { findProgram } from "../support/programs.js";

const pdftoppm = findProgram("pdftoppm");

async function pagesOf(printable) {
  const pdf = await printable.toPdf();
  const pages = printable.puzzles.map(({ page }) => String(page));
  const scan = (page) => execFileSync(pdftoppm, ["-r", "110", "-png", "-f", page, "-l", page, "-"], { input: pdf });
  return Promise.all(pages.map((page) => openFile(scan(page), { decodePicture })));
}

async function expectSolvedDownwards(pages) {
  for (const page of pages) {
    const { status, warnings, start, end } = await solvePicture(page);
    expect([status, warnings, start[1] < end[1]]).toEqual(["solved", [], true]);
  }
}

describe.skipIf(!pdftoppm)("our own printed pages read back with no warning", () => {
  test.each([
    ["of each shape", { count: 8, shape: ["square", "hex", "triangle", "circle"] }],
    ["of blocks", { count: 3, style: "blocks" }],
  ])("mazes %s", async (_, section) => {
    const book = await makeBook({ trim: "6x9", seed: "back", sections: [{ kind: "mazes", ...section }] });
    await expectSolvedDownwards(await pagesOf(book));
  });

  test.each([
    { age: 6, theme: "animals" },
    { age: 8, theme: "vehicles" },
    { age: 10, rounded: true },
  ])("worksheets of %o", async (options) => {
    const sheets = await makeWorksheets({ ...options, seed: "back", puzzles: { kind: "mazes", count: 3 } });
    await expectSolvedDownwards(await pagesOf(sheets));
  });

  test.each(["x", "stars"])("boards of %s", async (kind) => {
    const book = await makeBook({ seed: "back", sections: [{ kind, count: 4 }] });
    for (const page of await pagesOf(book)) {
      const board = await findBoard(page, { kind });
      expect([solveBoard(board).status, board.warnings]).toEqual(["solved", []]);
    }
  });
});
