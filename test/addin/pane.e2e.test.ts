import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { createWorkbook, drawMaze, generate, generateBoards, solveBoard } from "../../src/index.js";
import { parseRange } from "../../src/sheet/address.js";
import { OUR_RULE } from "../../src/sheet/edits.js";
import { chromiumPath, expectText, expectUsable } from "../support/browser.js";
import { drawingEdit, LEVEL, WHITE, workbookBytes } from "../support/drawing.js";
import { makeIt } from "../support/page.js";
import { cellsIn, cellsRuledIn, looksOf, modelOf, selecting, TRAIL, TRAIL_INDEX, useExcel } from "./excel.js";

const WALK = "Walk from the active cell";
const CARVE = "Carve the selection";
const PREPARE = "Prepare it for drawing";
const DEAL = "Deal at the active cell";
const COLOR = `--color ${TRAIL_INDEX}`;
const DRAWING = ["#########", "#S w y  #", "####### #", "#E      #", "#########"];
const KEY = { w: WHITE, y: { format: { fill: 0xffffee } } };
const SMALL = await workbookBytes(drawingEdit(DRAWING, { key: KEY }));
const BLANK = await createWorkbook([{ op: "add-sheet", sheet: "Sheet1" }]);
const TWO = await workbookBytes(drawingEdit(DRAWING), drawingEdit(DRAWING, { at: "B12" }));
const NUMBERED = await workbookBytes(
  drawingEdit(DRAWING, { key: { "#": { value: 1 }, " ": { value: 0 }, w: { value: 0 }, y: { value: 0 } } }),
);
/** A rule that colours the floor, so that a trail needs a rule of its own. */
const floorRule = (range) => ({ type: "Custom", ranges: [range], formula: "=TRUE", fill: "#FFFFFF" });
const example = (name) => readFileSync(`examples/${name}.xlsx`);

describe.skipIf(!chromiumPath)("the add-in, against a stand-in for Excel", () => {
  const { openPane, byCommand } = useExcel();

  test.each([
    ["island", "I7"],
    ["borders", "F6"],
    ["loops", "E5"],
  ])("walks and solves %s as the command does, and clears", async (name, start) => {
    const bytes = example(name);
    const pane = await openPane(bytes, selecting(start));
    await pane.run(WALK);
    expect(await pane.looks()).toEqual(
      await byCommand(`walk in.xlsx --rule right-hand --start ${start} ${COLOR}`, bytes),
    );
    await pane.run("Solve");
    expect(await pane.looks()).toEqual(await byCommand(`solve in.xlsx ${COLOR}`, bytes));
    await pane.run("Clear");
    expect(await pane.looks()).toEqual(looksOf(pane.before));
  });

  test("solves over two floors, and paints each", async () => {
    const floor = (sheet, end) =>
      workbookBytes(
        drawingEdit(["#######", `#${end}    #`, "# ### #", "#    U#", "#######"], {
          sheet,
          key: { U: { value: "Up" } },
        }),
      );
    const others = [await modelOf(await floor("Attic", "E"))];
    const pane = await openPane(await floor("Ground", "S"), { ...selecting("C3"), others });
    await pane.run("Walls, stops, doors, prices…");
    await pane.page.getByText("Floors", { exact: true }).click();
    await pane.page.getByLabel("Attic").click();
    await pane.page.getByLabel("Stairs", { exact: true }).selectOption("Up");
    await pane.outcome();
    expect(await pane.run("Solve")).toContain("to Attic!C3 in 13 steps");
    const model = await pane.model();
    const painted = (sheet) => cellsIn(TRAIL, sheet).length + cellsRuledIn(sheet).length;
    expect([model, model.others[0]].map(painted)).toEqual([6, 6]);
  });

  test("solves by way of a stop", async () => {
    const bytes = await workbookBytes(
      drawingEdit(["#######", "#S   E#", "# ### #", "#     #", "#######"], { at: "A1" }),
    );
    const pane = await openPane(bytes, selecting("B2"));
    await pane.run("Walls, stops, doors, prices…");
    await pane.page.getByText("Ways of moving, and stops").click();
    await pane.page.getByLabel("Stops on the way").fill("D4");
    await pane.page.keyboard.press("Enter");
    await pane.page.getByLabel("Visit them in the best order").waitFor();
    expect(await pane.run("Solve")).toContain("by D4 in 8 steps");
  });

  test("solves by the legend's rules, marking keys and jumps, and a walk refuses them", async () => {
    const bytes = await workbookBytes(drawingEdit(LEVEL.drawing, LEVEL));
    const pane = await openPane(bytes, selecting("C3"));
    await pane.run("Walls, stops, doors, prices…");
    await pane.page.getByLabel("Show every colour and value").check();
    await makeIt(pane.page, '"Gate"', "Door");
    await makeIt(pane.page, '"K1"', "Key");
    expect(await pane.run("Solve")).toContain("It takes the key at G5.");
    const painted = async (color) => cellsIn(color, await pane.model());
    expect(await painted("#FF9100")).toEqual(["G5"]);
    expect(await painted(TRAIL)).toEqual(expect.arrayContaining(["F5", "J3"]));
    await makeIt(pane.page, '"P"', "Portal");
    await pane.run("Solve");
    expect([await painted("#E040FB"), await painted("#FF9100")]).toEqual([["C5", "K5"], []]);
    await expectUsable(pane.page);
    expect(await pane.run(WALK)).toContain("cannot honour this map's portals");
    await pane.run("Clear");
    expect(await pane.looks()).toEqual(looksOf(pane.before));
  });

  test("offers a warning's remedy as a button, which does the job again", async () => {
    const rows = ["#######", "#S <  E", "# ### #", "#     #", "#######"];
    const pane = await openPane(
      await workbookBytes(drawingEdit(rows, { key: { "<": { value: "<" } } })),
      selecting("C3"),
    );
    expect(await pane.run("Solve")).toMatch(/in 5 steps.*were taken as plain floor/s);
    expect(await pane.run("Make them one-way")).toContain("in 9 steps");
    expect(await pane.page.getByLabel("Arrows are one-way").isChecked()).toBe(true);
  });

  test("paints what can be reached when there is no way out", async () => {
    const bytes = await workbookBytes(drawingEdit(DRAWING.with(3, "#E  #   #")));
    const pane = await openPane(bytes);
    await pane.run("Solve");
    expect(await pane.looks()).toEqual(await byCommand(`solve in.xlsx ${COLOR}`, bytes));
    await pane.run("Clear");
    expect(await pane.looks()).toEqual(looksOf(pane.before));
  });

  test("the active cell picks one of two mazes, and a wall gives way to the marked start", async () => {
    const pane = await openPane(TWO);
    await pane.change(selecting("I14"));
    await pane.run(WALK);
    expect(cellsIn(TRAIL, await pane.model())).toContain("D15");
    await pane.run("Solve");
    expect(cellsIn(TRAIL, await pane.model())).toContain("D13");
    await pane.change(selecting("B2:J6"));
    expect(await pane.run(WALK)).toContain("B2 is not a floor cell");
    expect(cellsIn(TRAIL, await pane.model())).toContain("D3");
  });

  test("Clear is exact after a reload, and leaves a cell that the user repainted", async () => {
    const pane = await openPane(SMALL);
    const hatched = { fill: { color: "#FFFFFF", pattern: "Gray8", patternColor: "#FF0000" } };
    const cells = { ...pane.before.cells, H3: hatched };
    await pane.change({ cells });
    await pane.run("Solve");
    const painted = await pane.model();
    expect(cellsIn(TRAIL, painted)).toEqual(expect.arrayContaining(["D3", "E3", "G3", "H3", "F5"]));
    const F5 = { fill: { color: "#FF8800" } };
    await pane.change({ cells: { ...painted.cells, F5 } });
    await pane.reload();
    await pane.run("Clear");
    expect(await pane.looks()).toEqual(looksOf({ cells: { ...cells, F5 }, edges: {} }));
    expect((await pane.model()).settings).toEqual({});
    expect(await pane.run("Clear")).toContain("no trail");
  });

  test("pauses, goes on and stops, and Clear finds the paint from anywhere on a vast sheet", async () => {
    const pane = await openPane(SMALL, selecting("C3"));
    const trailLength = async () => cellsIn(TRAIL, await pane.model()).length;
    await pane.speed("Home");
    await pane.speed("ArrowRight");
    await pane.speed("ArrowRight");
    await pane.press(WALK);
    await expect.poll(trailLength).toBeGreaterThan(0);
    await pane.press("Pause");
    await pane.speed("End");
    const { syncs } = await pane.model();
    await pane.page.waitForTimeout(200);
    expect((await pane.model()).syncs).toBe(syncs);
    await pane.speed("Home");
    await pane.press("Go on");
    await expect.poll(async () => (await pane.model()).syncs).toBeGreaterThan(syncs);
    expect(await pane.run("Stop")).toContain("Stopped");
    expect(await trailLength()).toBeLessThan(12);
    await pane.change({ ...selecting("A900:ZZ9000"), used: parseRange("A1:ZZ9000") });
    await pane.run("Clear");
    expect(await pane.looks()).toEqual(looksOf(pane.before));
  });

  test.each([
    ["borders", "C3:N10"],
    ["blocks", "A1:P12"],
  ])("carves %s as the command does", async (style, range) => {
    const pane = await openPane(BLANK, selecting(range));
    await pane.tab("Carve");
    await pane.page.getByLabel("Walls").selectOption(style);
    await pane.page.getByLabel("Seed").fill("monday");
    await pane.run(CARVE);
    const line = `generate --into in.xlsx --range ${range} --style ${style} --seed monday`;
    expect(await pane.looks()).toEqual(await byCommand(line, BLANK));
    const { widths, heights } = await pane.model();
    expect([widths[4], heights[4]]).toEqual([15, 15]);
  });

  test("asks before carving over something, and can skip to the finished maze", async () => {
    const pane = await openPane(SMALL, selecting("B2:K9"));
    await pane.tab("Carve");
    await pane.speed("Home");
    await pane.page.getByLabel("Seed").fill("x");
    await pane.press(CARVE);
    expect(await pane.run("Leave it")).toBe("Nothing was changed.");
    expect(await pane.looks()).toEqual(looksOf(pane.before));
    await pane.press(CARVE);
    await pane.press("Draw over it");
    await pane.run("Skip to the end");
    expect(await pane.looks()).toEqual(
      await byCommand("generate --into in.xlsx --range B2:K9 --seed x --force", SMALL),
    );
  });

  test("prepares a range, and asks about a formula that shows nothing", async () => {
    const pane = await openPane(BLANK, { ...selecting("B2:D3"), cells: { C2: { formula: '=""' } } });
    await pane.tab("Carve");
    await pane.press(PREPARE);
    await expectText(pane.notice).toContain("1 cell");
    await pane.run("Draw over it");
    const model = await pane.model();
    expect(cellsIn("#000000", model)).toEqual(["B2", "B3", "C2", "C3", "D2", "D3"]);
    expect([model.widths, model.heights]).toEqual([
      { 1: 15, 2: 15, 3: 15 },
      { 1: 15, 2: 15 },
    ]);
  });

  test("solves and deals Puzzle X as the command does", async () => {
    const bytes = example("puzzle-x");
    const rules = [{ type: "Custom", ranges: ["B4:K13"], formula: `=AND(${OUR_RULE},TRUE)`, fill: "#000000" }];
    const pane = await openPane(bytes, { rules });
    await pane.tab("Puzzle X");
    await pane.run("Solve the board");
    expect(await pane.looks()).toEqual(await byCommand("x solve in.xlsx", bytes));

    await pane.change({ cells: {}, edges: {}, rules: [], ...selecting("B4") });
    await pane.page.getByLabel("Seed").fill("deal");
    await pane.run(DEAL);
    const { cells, edges } = await byCommand("x generate --size 10 --seed deal");
    const board = Object.entries(cells).filter(([, { fill }]) => fill);
    expect(await pane.looks()).toEqual({ cells: Object.fromEntries(board), edges });
  });

  test("deals a star board, checks it, and solves it", async () => {
    const pane = await openPane(BLANK, selecting("B4"));
    await pane.tab("Stars");
    await pane.page.getByLabel("Seed").fill("deal");
    await pane.run(DEAL);
    const [drawn] = generateBoards({ kind: "stars", size: 8, seed: "deal" }).boards;
    await pane.run("Check");
    await expectText(pane.notice).toContain("with 8 stars to go");
    const [first] = solveBoard(drawn).marks;
    const { cells } = await pane.model();
    await pane.change({ cells: { ...cells, [first]: { ...cells[first], formula: '=""' } } });
    await pane.press("Solve the board");
    await expectText(pane.notice).toContain(`formulas in ${first}`);
    await pane.run("Draw over it");
    const starred = Object.entries((await pane.model()).cells).filter(([, { value }]) => value === "★");
    expect(starred.map(([address]) => address).sort()).toEqual(solveBoard(drawn).marks.toSorted());
    await expectUsable(pane.page);
  });

  test("sees walls that each kind of conditional format draws, and puts its trail above the rules", async () => {
    const route = cellsIn(TRAIL, await byCommand(`solve in.xlsx ${COLOR}`, SMALL));
    const pane = await openPane(NUMBERED, { name: "Ann's, 1!", names: { Wall: "=1" } });
    const wall = { ranges: ["B2:J3", "B4:J6"], fill: "#000000" };
    const scale = {
      minimum: { type: "LowestValue", color: "#FFFFFF" },
      maximum: { type: "HighestValue", color: "#000000" },
    };
    const custom = { ...wall, type: "Custom", formula: "=B2=Wall" };
    for (const rules of [
      [custom, { type: "DataBar", ranges: ["M:M"] }, { type: "TopBottom", ranges: ["M1:M9"] }],
      [{ ...wall, type: "CellValue", cellValue: { operator: "EqualTo", formula1: "=1", formula2: null } }],
      [{ ...wall, type: "ContainsText", text: { operator: "BeginsWith", text: "1" } }],
      [{ ranges: wall.ranges, type: "ColorScale", scale }],
      [custom, { ...wall, type: "PresetCriteria", preset: { criterion: "NonBlanks" }, fill: "#FFFFFF" }],
    ]) {
      await pane.change({ rules });
      expect(await pane.run("Solve"), rules.at(-1).type).toMatch(/black/i);
      const model = await pane.model();
      expect(cellsIn(TRAIL, model)).toEqual(route);
      if (rules.at(-1).preset) expect(model.rules[0].fill.toUpperCase()).toBe(TRAIL);
      await pane.run("Clear");
      expect(await pane.model()).toMatchObject({ rules });
    }
  });

  test.each([
    ["details", "Conditional format number 2, on C3:I3, was left out"],
    ["everything", "Conditional format number 2 of this sheet was left out"],
  ])("a rule that fails to load (%s) is named, and the rest still works", async (unreadable, warning) => {
    const walls = { type: "Custom", ranges: ["B2:J6"], formula: "=B2=1", fill: "#000000" };
    const rules = [{ type: "DataBar", ranges: ["M:M"] }, { ...floorRule("C3:I3"), unreadable }, walls];
    const pane = await openPane(NUMBERED, { rules });
    const said = await pane.run("Solve");
    expect(said).toContain(warning);
    expect(said.match(/left out/g)).toHaveLength(1);
    expect(said).toMatch(/black/i);
    // The unknown rule may hide the cells' own fills.
    expect(cellsRuledIn(await pane.model())).toContain("D3");
    expect(await pane.run("Clear")).toContain("Took the trail off");
    expect((await pane.model()).rules).toEqual(rules);
    expect(await pane.looks()).toEqual(looksOf(pane.before));
    await pane.change(selecting("M2:T9"));
    await pane.tab("Carve");
    await pane.run(CARVE);
    expect((await pane.model()).edges).not.toEqual({});
  });

  test("many rules take no more syncs than one, a bad one takes few, and an interruption is not blamed on it", async () => {
    const pane = await openPane(SMALL);
    const syncsFor = async (rules) => {
      await pane.change({ rules, syncs: 0 });
      expect(await pane.run("Clear")).toContain("no trail");
      return (await pane.model()).syncs;
    };
    const rules = Array(64).fill(floorRule("M1"));
    const usual = await syncsFor(rules.slice(0, 1));
    expect(await syncsFor(rules)).toBe(usual);
    const bad = { ...rules[0], unreadable: "details" };
    expect(await syncsFor(rules.with(40, bad))).toBeLessThanOrEqual(usual + 12);
    await pane.change({ rules: [{ ...bad, errorCode: "InactiveWorkbook" }] });
    expect(await pane.run("Solve")).toContain("Another workbook");
  });

  test("a long trail takes few rules, whatever the list separator, and Clear deletes those alone", async () => {
    const rows = 250;
    const drawing = ["###", "#S#", ...Array(rows).fill("# #"), "#E#", "###"];
    const rules = [
      { ...floorRule("C4:C100"), ranges: ["C4:C100", `C101:C${rows + 3}`] },
      floorRule("M1"),
      floorRule("M2"),
    ];
    const pane = await openPane(await workbookBytes(drawingEdit(drawing)), { rules, listSeparator: ";" });
    await pane.run("Solve");
    const model = await pane.model();
    expect(cellsRuledIn(model)).toEqual(Array.from({ length: rows }, (_, row) => `C${row + 4}`).sort());
    expect(model.rules).toHaveLength(rules.length + 3);
    await pane.run("Clear");
    expect((await pane.model()).rules).toEqual(rules);
    expect(await pane.looks()).toEqual(looksOf(pane.before));
  });

  test("work on one part of a sheet leaves the trail of another, until Clear", async () => {
    const rules = ["C3:I3", "C5:I5", "C13:I13"].map(floorRule);
    const pane = await openPane(TWO, { rules, ...selecting("B2:J6") });
    const trail = async () => {
      const model = await pane.model();
      return { fills: cellsIn(TRAIL, model), ruled: cellsRuledIn(model), settings: model.settings };
    };
    await pane.run("Solve");
    const first = await trail();
    expect(first.ruled).toEqual(first.fills.filter((cell) => cell !== "I4"));
    for (const [tab, button, range] of [
      ["Carve", CARVE, "M2:T9"],
      ["Carve", PREPARE, "M12:T19"],
      ["Puzzle X", DEAL, "W2"],
    ]) {
      await pane.change(selecting(range));
      await pane.tab(tab);
      await pane.run(button);
      expect(await trail(), button).toEqual(first);
    }

    await pane.tab("Walk");
    await pane.change(selecting("B12:J16"));
    await pane.run("Solve");
    await pane.run("Solve");
    expect((await trail()).fills).toEqual(expect.arrayContaining([...first.fills, "D13"]));
    expect((await pane.model()).rules).toHaveLength(rules.length + 2);

    await pane.tab("Carve");
    await pane.press(PREPARE);
    await pane.run("Draw over it");
    expect(await trail()).toEqual(first);
    await pane.reload();
    await pane.run("Clear");
    expect(await trail()).toEqual({ fills: [], ruled: [], settings: {} });
    expect((await pane.model()).rules).toEqual(rules);
  });

  test("Clear takes off trails of two colours that lie far apart, without reading what is between", async () => {
    const covered = [{ fill: 0xffffee, ranges: "ZZ90000:ZZ90000" }];
    const settings = {
      "mazesheet.trail.{00000000-0001-0000-0000-000000000000}": JSON.stringify({
        version: 1,
        colors: [0x123456],
        covered,
      }),
    };
    const pane = await openPane(SMALL, { settings, ...selecting("B2:J6") });
    const farCell = (color) => ({ ...pane.before.cells, ZZ90000: { fill: { color } } });
    await pane.change({ cells: farCell("#123456") });
    await pane.run("Solve");
    expect(cellsIn("#123456", await pane.model())).toEqual(["ZZ90000"]);
    await pane.change({ syncs: 0 });
    await pane.run("Clear");
    expect(await pane.looks()).toEqual(looksOf({ cells: farCell("#FFFFEE"), edges: {} }));
    expect((await pane.model()).syncs).toBeLessThan(12);
  });

  test("hidden rows and columns stay hidden", async () => {
    const hidden = { hiddenRows: [2, 3], hiddenColumns: [1, 3] };
    const pane = await openPane(BLANK, { ...hidden, ...selecting("B2:F6") });
    await pane.tab("Carve");
    await pane.run(CARVE);
    const { widths, heights, hiddenRows, hiddenColumns } = await pane.model();
    expect({ hiddenRows, hiddenColumns }).toEqual(hidden);
    expect([widths, heights]).toEqual([
      { 2: 15, 4: 15, 5: 15 },
      { 1: 15, 4: 15, 5: 15 },
    ]);
  });

  test("a rule that only fills leaves the cells' own borders as walls", async () => {
    const bytes = example("borders");
    const pane = await openPane(bytes, { rules: [floorRule("C3:Y15")], ...selecting("F6") });
    await pane.run("Solve");
    expect(await pane.looks()).toEqual(await byCommand(`solve in.xlsx ${COLOR}`, bytes));
  });

  test("sees borders that a conditional format draws", async () => {
    const floor = Object.fromEntries([...".,"].map((mark) => [mark, { value: mark }]));
    const bytes = await workbookBytes(drawingEdit(["S,..", ".,..", "...E"], { key: floor }));
    const edge = (range, side, formula = "=TRUE") => ({ type: "Custom", ranges: [range], formula, edges: [side] });
    const frame = [
      edge("B2:E2", "EdgeTop"),
      edge("B4:E4", "EdgeBottom"),
      edge("B2:B4", "EdgeLeft"),
      edge("E2:E4", "EdgeRight"),
    ];
    const pane = await openPane(bytes, { rules: [...frame, edge("B2:E4", "EdgeLeft", '=B2=","')] });
    expect(await pane.run("Solve")).toContain("borders");
    expect(cellsIn(TRAIL, await pane.model())).toEqual(["B2", "B3", "B4", "C4", "D4", "E4"]);
  });

  test("handles protection, odd selections and a cell in edit mode", async () => {
    const pane = await openPane(SMALL, { protection: {} });
    expect(await pane.run("Solve")).toContain("Unprotect Sheet");
    await pane.change({ protection: { allowFormatCells: true }, ...selecting("A1:XFD1048576") });
    await pane.run("Solve");
    expect(cellsIn(TRAIL, await pane.model())).toContain("D3");
    await pane.tab("Carve");
    expect(await pane.run(CARVE)).toContain("Unprotect Sheet");
    await pane.change({ protection: undefined });
    expect(await pane.run(CARVE)).toContain("whole rows or columns");
    await pane.change(selecting("A1:ZZ900"));
    expect(await pane.run(PREPARE)).toContain("at most 100,000 cells");
    await pane.change({ selection: null });
    expect(await pane.run(CARVE)).toContain("one block of cells");

    const before = await pane.looks();
    await pane.change({ isEditing: true, ...selecting("M2:T9") });
    await pane.press(CARVE);
    await expectText(pane.notice).toContain("Press Enter or Esc");
    await pane.press("Stop");
    await pane.change({ isEditing: false });
    expect(await pane.outcome()).toBe("Nothing was changed.");
    expect(await pane.looks()).toEqual(before);
  });

  test("a slow sync folds steps", async () => {
    const pane = await openPane(example("borders"), { syncMilliseconds: 60, ...selecting("F6") });
    await pane.speed("Home");
    await pane.page.getByRole("slider").evaluate((slider) => {
      slider.value = (Number(slider.min) + Number(slider.max)) / 2;
      slider.dispatchEvent(new Event("input"));
    });
    const [, steps] = /(\d+) steps/.exec(await pane.run(WALK));
    expect((await pane.model()).syncs).toBeLessThan(steps / 3);
  });

  test("a large maze goes in chunks, within the payload limits", async () => {
    const bytes = await createWorkbook(drawMaze(generate({ rows: 80, columns: 90, seed: "large" })));
    const pane = await openPane(BLANK, selecting("B2:CM81"));
    await pane.tab("Carve");
    await pane.page.getByLabel("Seed").fill("large");
    await pane.speed("Home");
    await pane.press(CARVE);
    await pane.run("Skip to the end");
    await pane.speed("End");
    await pane.tab("Walk");
    await pane.run("Solve");
    expect(await pane.looks()).toEqual(await byCommand(`solve in.xlsx ${COLOR}`, bytes));
  });

  test.each(["light", "dark"])("is usable at 320 px in %s", async (colorScheme) => {
    const pane = await openPane(SMALL, selecting("B2:K9"), { colorScheme });
    const check = async (name) => {
      await expectUsable(pane.page);
      if (process.env.SCREENSHOTS)
        await pane.page.screenshot({ path: `${process.env.SCREENSHOTS}/${colorScheme}-${name}.png` });
    };
    await pane.run("Solve");
    await check("walk");
    await pane.tab("Puzzle X");
    await pane.change(selecting("M2:N4"));
    await pane.run("Solve the board");
    await check("error");
    await pane.change(selecting("B2:K9"));
    await pane.tab("Carve");
    await pane.speed("Home");
    await pane.press(CARVE);
    await expectText(pane.notice).toContain("Draw over");
    await check("question");
    await pane.press("Draw over it");
    await pane.press("Pause");
    await check("busy");
  });

  test("says what it needs in an older Excel", async () => {
    await expectText((await openPane(BLANK, { minorVersion: 8 })).notice).toContain("Office 2021");
  });
});
