import { createCanvas } from "@napi-rs/canvas";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { REGION_COLORS } from "../../src/annotate/colors.js";
import { hexOf } from "../../src/basics/colors.js";
import { decodePicture, loadCanvases } from "../../src/cli/canvas.js";
import {
  createWorkbook,
  drawBoards,
  findBoard,
  generateBoards,
  markBoard,
  openFile,
  solveBoard,
} from "../../src/index.js";
import { boardPicture, picturePng } from "../../src/render/pictures.js";
import { FONT } from "../drawings/font.js";
import { drawingEdit, workbookOf } from "../support/drawing.js";

const ROWS = ["AABBB", "AABCB", "DACCC", "DDDEC", "DEEEE"];
const KIND = { kind: "stars" };
const read = async (content, options = {}) =>
  findBoard(await openFile(Buffer.from(content), { decodePicture }), { ...KIND, ...options });
const joined = (between, cellOf = String) =>
  ROWS.map((row) => [...row].map((letter) => cellOf(letter)).join(between)).join("\n");
const numberOf = (letter) => letter.charCodeAt(0) - 65;
const keyOf = (changeOf) => Object.fromEntries([..."ABCDE"].map((letter) => [letter, changeOf(numberOf(letter))]));
const boards = fc
  .record({ size: fc.integer({ min: 5, max: 11 }), seed: fc.uuid() })
  .map((options) => generateBoards({ ...KIND, stars: 1, difficulty: "easy", ...options }).boards[0]);

function addressOf(rows, stars) {
  const size = rows.length;
  const upright = rows.flatMap((row) => [...row.slice(1)].map((letter, at) => Number(letter !== row[at])));
  const level = rows.slice(1).flatMap((row, above) => [...row].map((letter, at) => Number(letter !== rows[above][at])));
  const digits = (bits) =>
    bits.join("").replace(/.{1,5}/g, (five) => Number.parseInt(five.padEnd(5, "0"), 2).toString(32));
  return `https://puzz.link/p?starbattle/${size}/${size}/${stars}/${digits(upright)}${digits(level)}`;
}

describe("text", () => {
  test.each(
    Object.entries({
      letters: joined(""),
      "mixed case, with Windows line ends": joined("").replace("AAB", "aAb").replaceAll("\n", "\r\n"),
      "spaced, under a title": `Queens of the day\n\n${joined(" ")}\n\n`,
      "double-spaced": joined("").replaceAll("\n", "\n\n"),
      "numbers and commas": joined(",", numberOf),
      "an empty column": joined(",").replace(/^.,/gm, "$&,"),
      Markdown: joined(" | ").replace(/.+/g, "| $& |").replace("\n", "\n|---|---|---|---|---|\n"),
      semicolons: joined(";", (letter) => numberOf(letter) + 8),
      "words and tabs": joined("\t", (letter) => ["red", "tan", "blue", "pink", "grey"][numberOf(letter)]),
      "one line": ROWS.join("/"),
      lists: JSON.stringify(ROWS.map((row) => [...row].map(numberOf))),
      "coloured squares": joined("", (letter) => [..."🟥🟧🟨🟩🟦"][numberOf(letter)]),
      "an address": addressOf(ROWS, 1),
      "an address for playing": addressOf(ROWS, 1).replace("starbattle/", "starbattle_play/"),
      "an address with a variant": addressOf(ROWS, 1).replace("starbattle/", "starbattle/v:/"),
    }),
  )("reads alike: %s", async (_, text) => {
    expect(await read(text)).toMatchObject({ rows: ROWS, range: "A1:E5" });
  });

  test("an address says how many stars, unless the user does", async () => {
    const { rows } = generateBoards({ ...KIND, size: 10, seed: "a" }).boards[0];
    expect(await read(addressOf(rows, 2))).toMatchObject({ rows, stars: 2 });
    expect((await read(addressOf(rows, 2), { stars: 1 })).stars).toBe(1);
    expect((await read(rows.join("\n"))).stars).toBe(2);
  });

  test.each([
    [joined("").replaceAll("E", "D"), /has 4 regions, and one of 5 x 5 needs 5/],
    [joined("").replace("DDDEC", "DDFEC"), /has 6 regions.*Look at C4/],
    [joined("").replace("DACCC", "DACC"), /Line 3 has 4 cells/],
    [ROWS.slice(1).join("\n"), /4 rows and 5 columns/],
    [addressOf(ROWS, 1).slice(0, -2), /cut short/],
    ["https://puzz.link/p?starbattle/900/900/1/0", /limit is 25 x 25/],
  ])("a fault is named: %j", async (text, message) => {
    await expect(read(text)).rejects.toThrow(message);
  });
});

describe("a sheet", () => {
  const coloured = drawingEdit(ROWS, {
    key: keyOf((region) => ({ format: { fill: REGION_COLORS[region] } })),
    at: "C4",
  });
  const typed = (rows, at) =>
    drawingEdit(rows, {
      at,
      key: Object.fromEntries([...rows.join("").replaceAll(" ", "")].map((value) => [value, { value }])),
    });

  test("is read by its colours, with a title, rulers and a player's marks", async () => {
    const book = await workbookOf(coloured, typed(["T", " ", " abcde", "1 x", "2  ♛", "3·", "4", "5"], "B1"));
    expect(await findBoard(book, KIND)).toMatchObject({
      rows: ROWS,
      range: "C4:G8",
      filled: ["E5"],
      crossed: ["D4", "C6"],
    });
  });

  test.each([
    ["a note", { value: "try here first" }],
    ["a formula", { formula: '""', value: "" }],
  ])("is not marked over %s, unless by force", async (_, change) => {
    const { rows } = generateBoards({ ...KIND, size: 5, seed: "a" }).boards[0];
    const board = drawingEdit(rows, { key: keyOf((region) => ({ format: { fill: REGION_COLORS[region] } })) });
    const [cell] = solveBoard(await findBoard(await workbookOf(board), KIND)).marks;
    const book = await workbookOf(board, drawingEdit(["n"], { at: cell, key: { n: change } }));
    const drawn = await findBoard(book, KIND);
    const answer = solveBoard(drawn);
    expect(() => markBoard(drawn, answer)).toThrow(new RegExp(`text or formulas in ${cell}\\..*force: true`));
    expect((await read(await book.save(markBoard(drawn, answer, { force: true })))).filled).toEqual(answer.marks);
  });

  test("of letters keeps them when it is solved, and reads back", async () => {
    const { rows } = generateBoards({ ...KIND, size: 5, seed: "a" }).boards[0];
    const book = await workbookOf(typed(rows, "B2"));
    const drawn = await findBoard(book, KIND);
    const answer = solveBoard(drawn);
    expect(await read(await book.save(markBoard(drawn, answer)))).toMatchObject({ rows, filled: answer.marks });
  });

  test("with two boards asks which", async () => {
    const book = await workbookOf(coloured, typed(ROWS, "K4"));
    await expect(findBoard(book, KIND)).rejects.toMatchObject({ code: "several-boards" });
    expect((await findBoard(book, { ...KIND, range: "K4:O8" })).rows).toEqual(ROWS);
  });

  test("that we drew reads back", async () => {
    const dealt = generateBoards({ ...KIND, size: 10, count: 2, seed: "a" });
    expect(await read(await createWorkbook(drawBoards(dealt)), { sheet: "Puzzle 2" })).toEqual(dealt.boards[1]);
  });
});

describe("a picture", () => {
  /** A phone's screen: bars, words and buttons round a board in colours, in thick lines, or in tiles with gaps. */
  function screenshot({ rows, size }, { style, isDark, pitch, quality }, [star, cross]) {
    const [side, left, top] = [size * pitch, 23, 170];
    const canvas = createCanvas(side + 2 * left, side + 420);
    const pen = canvas.getContext("2d");
    const box = (color, ...place) => Object.assign(pen, { fillStyle: color }).fillRect(...place);
    box(isDark ? "#1b1f23" : "#f6f4ef", 0, 0, canvas.width, canvas.height);
    box("#0a66c2", 0, 0, canvas.width, 70);
    for (const at of [0, 1]) box("#999999", left + (at * side) / 2, top + side + 50, side / 2 - 12, 48);
    Object.assign(pen, { font: `24px ${FONT}` }).fillText("No. 412   0:37", left, 125);
    const eachCell = (use) => {
      for (const [y, row] of rows.entries())
        for (const [x, letter] of [...row].entries()) use(letter, x, y, left + x * pitch, top + y * pitch);
    };
    const gap = style === "tiles" ? 2 : 0;
    eachCell((letter, _x, _y, x, y) =>
      box(
        style === "lines" ? "white" : hexOf(REGION_COLORS[numberOf(letter)]),
        x + gap,
        y + gap,
        pitch - 2 * gap,
        pitch - 2 * gap,
      ),
    );
    if (style !== "tiles")
      eachCell((letter, column, row, x, y) => {
        const widthTo = (other) => (other === letter ? 1 : 4);
        for (const step of [0, 1]) {
          const [upright, level] = [rows[row][column + 2 * step - 1], rows[row + 2 * step - 1]?.[column]].map(widthTo);
          box("#111111", x + step * pitch - upright / 2, y, upright, pitch);
          box("#111111", x, y + step * pitch - level / 2, pitch, level);
        }
      });
    for (const [{ row, column }, radius] of [
      [star, 0.28],
      [cross, 0.07],
    ]) {
      Object.assign(pen, { fillStyle: "black" }).beginPath();
      pen.arc(left + (column + 0.5) * pitch, top + (row + 0.5) * pitch, radius * pitch, 0, 7);
      pen.fill();
    }
    return quality < 100 ? canvas.encode("jpeg", quality) : canvas.encode("png");
  }

  test("of a phone's screen gives the board and the marks on it", async () => {
    const looks = fc.record({
      style: fc.constantFrom("colours", "lines", "tiles"),
      isDark: fc.boolean(),
      pitch: fc.integer({ min: 34, max: 90 }),
      quality: fc.constantFrom(70, 90, 100),
    });
    const property = fc.asyncProperty(boards, looks, async (drawn, look) => {
      const bytes = await screenshot(drawn, look, [
        { row: 1, column: 2 },
        { row: 3, column: 0 },
      ]);
      expect(await read(bytes)).toMatchObject({ rows: drawn.rows, filled: ["C2"], crossed: ["A4"] });
    });
    await fc.assert(property, { numRuns: 40 });
  }, 120_000);

  test("of our own reads back, with or without its stars", async () => {
    const property = fc.asyncProperty(boards, fc.boolean(), async (drawn, isSolved) => {
      const picture = boardPicture(drawn, isSolved ? solveBoard(drawn) : undefined);
      const { rows, filled } = await read(await picturePng(picture, await loadCanvases()));
      expect([rows, filled.length]).toEqual([drawn.rows, isSolved ? drawn.size : 0]);
    });
    await fc.assert(property, { numRuns: 10 });
  }, 60_000);
});
