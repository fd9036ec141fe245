import { describe, expect, test } from "vitest";
import { openWorkbook } from "../../src/index.js";
import { drawingEdit } from "../support/drawing.js";
import { convert, soffice } from "../support/libreoffice.js";
import { expectedOf, liveBytes, randomRows, shownIn } from "./live-mazes.js";

const recalculated = (files, to) => convert(files, to, { recalculates: true });
const TYPED = Object.fromEntries([..."#SEse"].map((mark) => [mark, { value: mark }]));
const typing = (rows, at = "B7", key = {}) =>
  drawingEdit(rows, { sheet: "Live", at, key: { ...TYPED, " ": { value: null }, ...key } });

describe.skipIf(!soffice)("a live sheet, recalculated by LibreOffice", () => {
  test("follows walls that are changed at random, and the choice of hand", async () => {
    const files = {};
    const expected = {};
    const sheets = {};
    for (const rule of [undefined, "right-hand", "left-hand"]) {
      const live = await liveBytes(randomRows("first", 11, 14), rule && "right-hand");
      const book = await openWorkbook(live.bytes);
      const hand = rule === "left-hand" ? [typing(["h"], "E4", { h: { value: "Left" } })] : [];
      for (let seed = 0; seed < 10; seed++) {
        const rows = randomRows(seed, 11, 14);
        const name = `${rule} ${seed}`;
        files[name] = await book.save([typing(seed % 2 ? rows : rows.map((row) => row.toLowerCase())), ...hand]);
        expected[name] = expectedOf(rows, rule);
        sheets[name] = live;
      }
    }
    for (const [name, bytes] of Object.entries(await recalculated(files, "xlsx")))
      expect(await shownIn(bytes, sheets[name]), name).toEqual(expected[name]);
    const kinds = Object.values(expected).map(({ length }) => String(length).replace(/\d+/, "N").slice(0, 10));
    expect(new Set(kinds)).toEqual(new Set(["N", "The walker", "There is n"]));
  });

  test("says what is amiss in a sentence", async () => {
    const faults = {
      "  E": "no start",
      SSE: "more than one S",
      "S  ": "no end",
      SEE: "more than one E",
      "S?E": "holds an error",
    };
    for (const rule of [undefined, "right-hand"]) {
      const live = await liveBytes(["S E", "   "], rule);
      const book = await openWorkbook(live.bytes);
      const files = {};
      for (const row of Object.keys(faults))
        files[row] = await book.save([typing([row], "B7", { "?": { formula: "1/0" } })]);
      for (const [row, bytes] of Object.entries(await recalculated(files, "xlsx"))) {
        const { length, errors } = await shownIn(bytes, live);
        expect(length).toContain(faults[row]);
        if (!row.includes("?")) expect(errors).toEqual([]);
      }
    }
  });

  test("colours the route, and the walk as far as the chosen step", async () => {
    const rows = ["S #E", "#   "];
    const walker = await openWorkbook((await liveBytes(rows, "right-hand")).bytes);
    const files = {
      route: (await liveBytes(rows)).bytes,
      step: await walker.save([typing(["n"], "K4", { n: { value: 4 } })]),
    };
    const pages = await recalculated(files, "html");
    const count = (name, color) => String(pages[name]).split(`bgcolor="#${color}"`).length - 1;
    // Each shows in the maze and among the numbers.
    expect([count("route", "66C2FF"), count("step", "66C2FF"), count("step", "6A1B9A")]).toEqual([8, 2, 2]);
  });
});
