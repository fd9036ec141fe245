import { expect, test } from "vitest";
import { hexOf } from "../../src/basics/colors.js";
import { createWorkbook, drawBoards, generateBoards, solveBoard } from "../../src/index.js";
import { END_COLOR, START_COLOR } from "../../src/map/end-marks.js";
import { parseAddress } from "../../src/sheet/address.js";
import { textEdit } from "../../src/sheet/edits.js";
import { convert, soffice } from "../support/libreoffice.js";
import { expectValid } from "../support/validate.js";

test.skipIf(!soffice)(
  "in a star workbook a clash turns red, and the answer shows a word",
  async () => {
    const dealt = generateBoards({ kind: "stars", size: 10, seed: "a" });
    const { marks } = solveBoard(dealt.boards[0]);
    const played = (cells) =>
      createWorkbook([...drawBoards(dealt), ...cells.map((cell) => textEdit("Puzzle", parseAddress(cell), "*"))]);
    const games = {
      touching: ["B4", "C5", "K13"],
      crowded: ["B4", "F4", "K4", "K13"],
      begun: marks.slice(1),
      solved: marks,
    };
    const files = await Promise.all(Object.entries(games).map(async ([name, cells]) => [name, await played(cells)]));
    const pages = await convert(Object.fromEntries(files), "html");
    const standings = Object.values(pages).map((page) => [
      String(page)
        .toLowerCase()
        .split(`bgcolor="${hexOf(END_COLOR).toLowerCase()}"`).length - 1,
      new RegExp(`color="${hexOf(START_COLOR)}">Solved`, "i").test(page),
    ]);
    expect(standings).toEqual([
      [2, false],
      [3, false],
      [0, false],
      [0, true],
    ]);
    await expectValid(files[0][1]);
  },
  120_000,
);
