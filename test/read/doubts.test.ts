import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { unlessRefused } from "../../src/basics/errors.js";
import { isComplete, noteText } from "../../src/basics/notes.js";
import { findMaze, findMazes, MazesheetError, openFile, openWorkbook, solve } from "../../src/index.js";
import { findingsAmong } from "../../src/read/decide.js";
import { doubtsAbout } from "../../src/read/doubts.js";
import { hypothesesOn } from "../../src/read/hypotheses.js";
import { layOut } from "../../src/read/lay-out.js";
import { surveyOf } from "../../src/read/survey.js";
import { addressOf, rangeOf } from "../../src/sheet/address.js";
import { JOBS } from "../../src/web/worker/jobs.js";
import { Dice } from "../drawings/canvas.js";
import { ordinaryWorkbook, randomDrawing } from "../drawings/drawings.js";
import { mazesheet, scratchFolder } from "../support/command.js";
import { drawingEdit, TWO_WAYS, workbookBytes, workbookOf } from "../support/drawing.js";
import { sampleOf } from "../support/samples.js";
import { readingGiven } from "./given.js";

const SMALL = ["#######", "#S#   #", "# # # #", "#   #E#", "#######"];
const seeds = (count) => Array.from({ length: count }, (_, at) => `doubts ${at}`);
const refusalOf = (error) => {
  if (error instanceof MazesheetError) return error;
  throw error;
};

test("following any hint gives the reading that it names, with no question", async () => {
  let followed = 0;
  for (const seed of seeds(sampleOf(10))) {
    const { book, options } = randomDrawing(seed, false);
    const sheet = await book.readSheet("Sheet1");
    const { corrections, given } = surveyOf(sheet, options, true);
    // The scores are drawn together, so that every drawing has rivals whatever the weights.
    const byArea = [...hypothesesOn(sheet, corrections)].map((hypotheses) =>
      hypotheses.map((hypothesis) => ({ ...hypothesis, score: 3 + hypothesis.score / 10 })),
    );
    const [finding, ...others] = findingsAmong(byArea, true);
    const first = unlessRefused(() => layOut(finding.best, given));
    if (!first) continue;
    const question = { corrections, given, namesSheet: book.searchOrder.length > 1, namesRange: others.length > 0 };
    const notes = doubtsAbout(finding, first, question);
    const doubts = notes.filter(({ code }) => ["ambiguous-walls", "other-walls"].includes(code));
    for (const { action, options: hint } of doubts.flatMap(({ remedies }) => remedies.filter(isComplete))) {
      if (action === "make it a wall") continue;
      const drawn = await findMaze(book, { ...options, ...hint });
      if (action === "allow it") {
        expect(drawn.range, seed).toBe(hint.range);
        continue;
      }
      const [, walls, range] = /^take (.*?)(?: in ([A-Z]+\d+:\w+)|, with \w+ beyond them)?$/.exec(action);
      expect(drawn.reading, seed).toContain(`Walls are ${walls}, as asked`);
      expect(drawn.range, seed).toBe(range ?? doubts[0].cells[0]);
      followed++;
    }
  }
  expect(followed).toBeGreaterThan(15);
});

describe("a correction", () => {
  test("makes a maze of any ordinary sheet", async () => {
    for (const seed of seeds(sampleOf(20))) {
      const { book, sheets } = ordinaryWorkbook(seed, false);
      const [used] = sheets[0].usedAreas();
      const range = rangeOf({ ...used, bottom: used.top + 7, right: used.left + 5 });
      const found = await findMazes(book, { range }).catch(refusalOf);
      expect(found, `${seed} ${range}`).toEqual([expect.objectContaining({ sheet: "Sheet1" })]);
    }
  });

  test("is taken over a likelier reading", async () => {
    const book = await workbookOf(drawingEdit(SMALL, { key: { "#": { value: 1 }, " ": { value: 0 } } }));
    const drawn = await findMaze(book, { wall: "0" });
    expect(drawn.reading).toMatch(/^Walls are cells holding 0, as asked/);
    expect(solve(drawn).path).not.toContain("C4");
    expect(solve(await findMaze(book)).path).toContain("C4");
  });

  test("stays on the sheet that has the maze, or else on the active one", async () => {
    const table = drawingEdit(["111", "111", "111"], { sheet: "Notes", key: { 1: { value: 1 } } });
    const book = await workbookOf(table, drawingEdit(SMALL, { sheet: "Level" }));
    expect((await findMaze(book, { range: "B2:H6" })).sheet).toBe("Level");
    expect((await findMaze(book, { wall: "black" })).sheet).toBe("Level");
    expect((await findMaze(book, { range: "B2:D4" })).sheet).toBe("Notes");
  });
});

test("the sentence names the looks of the walls, and no others", async () => {
  let checked = 0;
  for (const seed of seeds(sampleOf(40))) {
    const { book, options } = randomDrawing(seed, false);
    const { reading, placed } = await findMaze(book, options).catch(refusalOf);
    const [, held] = /^Walls are cells holding ([^;,]+?)(;|, and )/.exec(reading ?? "") ?? [];
    if (!held || /anything|cells/.test(held)) continue;
    const { maze, origin, source } = placed;
    const spots = [...maze.kinds.keys()].flatMap((cell) => {
      const [row, column] = [Math.floor(cell / maze.grid.columns), cell % maze.grid.columns];
      return maze.kinds[cell] === 1 ? { row: origin.row + row, column: origin.column + column } : [];
    });
    const shown = new Set(spots.map((spot) => JSON.stringify(source.cells.view.lookAt(spot).value).toLowerCase()));
    expect([...shown].sort(), `${seed} ${addressOf(origin)}`).toEqual(held.toLowerCase().split(" or ").sort());
    checked++;
  }
  expect(checked).toBeGreaterThan(3);
});

describe("every front end", () => {
  const cwd = scratchFolder();
  const run = (line) => mazesheet(`${line} --json`, { cwd });
  const saved = async (name, edit) => {
    const bytes = await workbookBytes(edit);
    writeFileSync(join(cwd, name), bytes);
    return bytes;
  };
  const inPage = async (bytes) => {
    const { data } = await JOBS.open({ file: new File([bytes], "maze.xlsx") }, () => undefined);
    return { data, travel: () => JOBS.travel({ data, methods: ["bfs"] }, () => undefined) };
  };

  test("asks the same question of a maze that can be read two ways", async () => {
    const bytes = await saved("two.xlsx", drawingEdit(TWO_WAYS.drawing, TWO_WAYS));
    const { code, message } = await findMaze(await openWorkbook(bytes)).catch(refusalOf);
    expect(code).toBe("ambiguous-walls");
    for (const line of ["solve two.xlsx", "inspect two.xlsx", "book --add-maze two.xlsx -o two.pdf"]) {
      const { exit, json } = await run(line);
      expect([exit, json.error.code], line).toEqual([2, code]);
      expect(json.error.message, line).toContain(message.slice(0, message.indexOf(". Take")));
    }
    await expect((await inPage(bytes)).travel()).rejects.toMatchObject({ code, message });
  });

  test("passes on the same warning", async () => {
    const key = { S: { value: "Start", format: { fill: 0 } } };
    const bytes = await saved("warned.xlsx", drawingEdit(SMALL, { key }));
    const { warnings } = await findMaze(await openWorkbook(bytes));
    expect(warnings).toEqual([expect.stringContaining("label at C3 is on a wall")]);
    expect((await run("solve warned.xlsx")).json.warnings).toEqual(warnings);
    expect((await run("inspect warned.xlsx")).json.mazes[0].warnings).toEqual(warnings);
    const { json } = await run("book --add-maze warned.xlsx -o warned.pdf");
    expect(json.warnings).toContainEqual(expect.stringContaining(warnings[0]));
    expect((await inPage(bytes)).data.notes.map(({ text }) => text)).toEqual(warnings);
  });
});

describe("what is easy to misread", () => {
  /** The doubts that are left when a reading has no rival. */
  const sureOf = async (book, range, wall, options) => {
    const { drawn, doubts } = await readingGiven(book, [{ range, wall, score: 20 }], options);
    return { drawn, doubts, warnings: doubts.map(noteText) };
  };

  test("a route through a sign that is usual for walls gets a warning, whose hint makes it a wall", async () => {
    const drawing = ["#########", "#S  X  E#", "# ##### #", "# #   # #", "# # # # #", "#   #   #", "#########"];
    const book = await openFile(new TextEncoder().encode(drawing.join("\n")));
    const { drawn, doubts } = await sureOf(book, "A1:I7", ["#"]);
    const [{ text, remedies }] = doubts;
    expect([solve(drawn).steps, text]).toEqual([6, expect.stringContaining("crosses E2, which looks like a wall")]);
    expect(solve(await findMaze(book, remedies[0].options)).steps).toBe(18);
  });

  test("tile codes that custom says nothing of get a warning", async () => {
    const rows = [
      "77777777777",
      "7S333733337",
      "77773737737",
      "73333335557",
      "73777777757",
      "7555333335E",
      "77777777777",
    ];
    const { warnings } = await sureOf(await openFile(new TextEncoder().encode(rows.join("\n"))), "A1:K6", ["7"]);
    expect(warnings).toEqual([expect.stringContaining("walls are cells holding 7, and that 3 and 5 are floor")]);
  });

  test("copies with no frame that touch get a warning", async () => {
    const bars = ["S#   # ", ...Array(6).fill(" # # # "), "   #  E"];
    const book = await workbookOf(drawingEdit([...bars, ...bars]));
    const { warnings } = await sureOf(book, "B2:H17", ["black"], { start: "B2", end: "H17" });
    expect(warnings).toEqual([expect.stringContaining("marked again at B10 and H17")]);
  });

  test("the colours of a search, which shut an end in, get a warning", async () => {
    // The walls fade from row to row, so that no list of colours is right, and "coloured" takes in the search.
    const rows = Array.from({ length: 26 }, (_, row) =>
      Array.from({ length: 26 }, (_, column) => {
        const isWall =
          row % 25 === 0 || column % 25 === 0 || (row % 5 > 1 && column % 5 > 1 && row < 24 && column < 24);
        const isSeen = Math.abs(row - 11) + Math.abs(column - 11) < 4 && (row !== 11 || column !== 11);
        return isWall ? String.fromCharCode(97 + row) : isSeen ? "~" : " ";
      }).join(""),
    );
    const key = Object.fromEntries(rows.map(([letter], row) => [letter, { format: { fill: 0x040404 * row } }]));
    const book = await workbookOf(drawingEdit(rows, { key: { ...key, "~": { format: { fill: 0x7030a0 } } } }));
    const { warnings } = await sureOf(book, "B2:AA27", ["coloured"], { start: "M13", end: "C3" });
    expect(warnings).toEqual([expect.stringContaining("An end is shut in")]);
  });

  test("a search's rare colour, which bars the way among walls of many colours, gets a warning", async () => {
    const plan = [
      "########################",
      "########################",
      "##S      ~            ##",
      "##        ~           ##",
      "########   ~#######   ##",
      "########    #######   ##",
      "########    #######   ##",
      "##          ###       ##",
      "##          ###       ##",
      "##   ##########   ######",
      "##          ###       ##",
      "##          ###      E##",
      "########################",
      "########################",
    ];
    const dice = new Dice("tiles");
    const rows = plan.map((line) => line.replace(/#/g, () => dice.one([..."abcdef"])));
    const fills = [0x0070c0, 0x404040, 0x7030a0, 0x595959, 0x375623, 0x002060, 0x843c0c];
    const key = Object.fromEntries(Array.from("abcdef~", (sign, at) => [sign, { format: { fill: fills[at] } }]));
    const { drawn, warnings } = await sureOf(await workbookOf(drawingEdit(rows, { key })), "B2:Y15", ["coloured"]);
    expect([solve(drawn).status, warnings]).toEqual(["no-route", [expect.stringContaining("a rare look")]]);
  });

  test("no route comes with the reading that has one", async () => {
    const csv = "S,,,#,,,,x\n#,#,,#,,#,\n,,,#,,#,\n,#,#,#,,#,\n,,,#,,,E\n,,,,,,\n,,,,,,\n7\n";
    const book = await openFile(new TextEncoder().encode(csv));
    // With a route, a rival counts from twice as far behind.
    const { drawn, doubts } = await readingGiven(book, [
      { range: "A1:G5", wall: ["#"], score: 20 },
      { range: "A1:H8", wall: ["#"], score: 13 },
    ]);
    const { remedies } = doubts.find(({ code }) => code === "other-walls");
    expect(solve(drawn).status).toBe("no-route");
    expect(solve(await findMaze(book, remedies[0].options)).steps).toBeGreaterThan(0);
  });

  test("given ends do not make a maze of the active sheet's table while another sheet has one", async () => {
    const key = { "#": { value: 3 }, " ": { value: 7 }, S: { value: 7 }, E: { value: 7 } };
    const table = drawingEdit(["#  #   ", " S  # #", "   #   ", "#    E ", " #  #  "], { key, sheet: "Scores" });
    const drawn = await findMaze(await workbookOf(table, drawingEdit(SMALL)), { start: "C3", end: "G5" });
    expect(drawn.sheet).toBe("Sheet1");
  });

  test("an address in a text with a title gets a word on how lines are counted", async () => {
    const book = await openFile(new TextEncoder().encode(["Level one: the cellar", ...SMALL].join("\n")));
    expect((await findMaze(book, { start: "B2" })).warnings).toEqual([
      expect.stringContaining("do not count the 1 line"),
    ]);
    expect((await findMaze(book)).warnings).toEqual([]);
  });
});
