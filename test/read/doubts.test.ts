import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { isComplete } from "../../src/basics/notes.js";
import { findMaze, findMazes, MazesheetError, openFile, openWorkbook, solve } from "../../src/index.js";
import { WEIGHTS } from "../../src/read/judge/model.js";
import { addressOf, rangeOf } from "../../src/sheet/address.js";
import { JOBS } from "../../src/web/worker/jobs.js";
import { Dice } from "../drawings/canvas.js";
import { ordinaryWorkbook, randomDrawing } from "../drawings/drawings.js";
import { mazesheet, scratchFolder } from "../support/command.js";
import { drawingEdit, drawnBook, TWO_WAYS, workbookBytes, workbookOf } from "../support/drawing.js";
import { sampleOf } from "../support/samples.js";
import { withWeights } from "./given.js";

const SMALL = ["#######", "#S#   #", "# # # #", "#   #E#", "#######"];
const seeds = (count) => Array.from({ length: count }, (_, at) => `doubts ${at}`);
const refusalOf = (error) => {
  if (error instanceof MazesheetError) return error;
  throw error;
};

/** Weights that are drawn together, so that every drawing has rivals whatever the fit. */
const timid = () =>
  Object.fromEntries(
    Object.entries(WEIGHTS).map(([model, table]) => [
      model,
      Object.fromEntries(Object.entries(table).map(([name, weight]) => [name, model === "least" ? -99 : weight / 3])),
    ]),
  );

test("following any hint gives the answer that it names", async () => {
  let followed = 0;
  await withWeights(timid(), async () => {
    for (const seed of seeds(sampleOf(30))) {
      const { book, options } = randomDrawing(seed, false);
      const { notes = [] } = await findMaze(book, options).catch(refusalOf);
      for (const { text, remedies } of notes.filter(({ code }) => code === "other-walls")) {
        const steps = /(?:route is|and is|which is) (\d+) steps/.exec(text)?.[1];
        if (steps === undefined) continue;
        const found = await findMazes(book, { ...options, ...remedies[0].options });
        expect(
          found.map((drawn) => drawn.start && drawn.ends[0] && solve(drawn, { via: options.via }).steps),
          `${seed} ${text}`,
        ).toContain(Number(steps));
        followed++;
      }
    }
  });
  expect(followed).toBeGreaterThan(10);
});

test("following one hint leaves another doubt standing", async () => {
  const key = { b: { format: { fill: 0x0070c0 } }, g: { format: { fill: 0x00b050 } } };
  const book = await drawnBook(["###########", "#S b   g E#", "# ### ### #", "#         #", "###########"], { key });
  const unsure = {
    ...WEIGHTS,
    rareKind: { always: -1 },
    layout: {},
    area: { always: 20, cutsADrawing: -20 },
    choice: { majorRolesUnlikely: -1 },
  };
  await withWeights(unsure, async () => {
    expect((await findMaze(book)).warnings).toHaveLength(2);
    const confirmed = await findMaze(book, { wall: "not:blue" });
    expect([solve(confirmed).steps, confirmed.warnings]).toEqual([
      8,
      [expect.stringContaining("green (#00B050) cells")],
    ]);
  });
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
    if (!held || /anything|cells|character|number|text|or more/.test(held)) continue;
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
      expect(json.error.message, line).toContain(message.slice(0, message.indexOf(". Say that")));
    }
    await expect((await inPage(bytes)).travel()).rejects.toMatchObject({ code, message });
  });

  test("passes on the same warning", async () => {
    const key = { S: { value: 2 }, E: { value: 5 } };
    const bytes = await saved("warned.xlsx", drawingEdit(SMALL, { key }));
    const [{ text }, ...others] = (await findMaze(await openWorkbook(bytes))).notes;
    expect([text, others]).toEqual([expect.stringContaining("we took C3 and G5"), []]);
    const warning = expect.stringContaining(text);
    expect((await run("solve warned.xlsx")).json.warnings).toEqual([warning]);
    expect((await run("inspect warned.xlsx")).json.mazes[0].warnings).toEqual([warning]);
    expect((await run("book --add-maze warned.xlsx -o warned.pdf")).json.warnings).toContainEqual(warning);
    expect((await inPage(bytes)).data.notes.map((note) => note.text)).toEqual([text]);
  });
});

describe("what is easy to misread", () => {
  /** The steps of our answer, and of those that its remedies lead to. */
  const stepsOffered = async (book, options = {}) => {
    const found = await findMaze(book, options).catch(refusalOf);
    const remedies = (found.notes ?? [found.note]).flatMap((note) => note.remedies ?? []).filter(isComplete);
    const others = await Promise.all(remedies.map((remedy) => findMaze(book, { ...options, ...remedy.options })));
    return [...(found.notes ? [found] : []), ...others].map((drawn) => solve(drawn).steps);
  };
  const textOf = (rows) => openFile(new TextEncoder().encode(rows.join("\n")));

  test("a sign that is usual for walls is not walked through without a word", async () => {
    const drawing = ["#########", "#S  X  E#", "# ##### #", "# #   # #", "# # # # #", "#   #   #", "#########"];
    expect(await stepsOffered(await textOf(drawing))).toContain(18);
  });

  test("tile codes that custom says nothing of are told by their shape", async () => {
    const rows = [
      "77777777777",
      "7S333733337",
      "77773737737",
      "73333335557",
      "73777777757",
      "7555333335E",
      "77777777777",
    ];
    expect(await stepsOffered(await textOf(rows))).toContain(13);
  });

  test("copies with no frame that touch are not taken for one maze with one start", async () => {
    const bars = ["S#   # ", ...Array(6).fill(" # # # "), "   #  E"];
    const drawn = await findMaze(await workbookOf(drawingEdit([...bars, ...bars])));
    expect(drawn.warnings).toContainEqual(expect.stringContaining("marked as the start: B2 and B10"));
  });

  test("the colours of a search do not shut an end in", async () => {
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
    expect(await stepsOffered(book, { start: "M13", end: "C3" })).toContain(20);
  });

  test("a search's rare colour does not bar the way among walls of many colours", async () => {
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
    expect(await stepsOffered(await workbookOf(drawingEdit(rows, { key })))).toContain(32);
  });

  test("no route comes with the reading that has one", async () => {
    const csv = "S,,,#,,,,x\n#,#,,#,,#,\n,,,#,,#,\n,#,#,#,,#,\n,,,#,,,E\n,,,,,,\n,,,,,,\n7\n";
    expect((await stepsOffered(await textOf([csv]))).some((steps) => steps > 0)).toBe(true);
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
