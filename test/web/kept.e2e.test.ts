import { deflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { openWorkbook } from "../../src/index.js";
import { chromiumPath, downloaded, expectText, useBrowser } from "../support/browser.js";
import { useServer } from "../support/command.js";
import { drawingEdit, workbookBytes } from "../support/drawing.js";
import {
  boardOn,
  CALM,
  choose,
  drag,
  drop,
  newDrawing,
  notice,
  pixelOf,
  reload,
  SMALL,
  solveBoardOn,
  startRanked,
  textOf,
} from "../support/page.js";

const OLD_MAZE =
  '{"format":"mazesheet-maze","version":1,"shape":"square","walls":"borders","origin":"A1","start":"A1","ends":["A2"],"cells":["2c","29"]}';

const goTo = (page, name) => page.getByRole("link", { name, exact: true }).click();

async function drawWall(page, row) {
  await drag(page, [5, 7], [2.5, row + 0.5], [4.5, row + 0.5]);
}

async function wallsOf(page) {
  await page.getByLabel(/With the trail/).uncheck();
  return (await textOf(page)).split("\n").slice(1, 4);
}

describe.skipIf(!chromiumPath)("work in the web app", () => {
  const open = useBrowser();
  const server = useServer();

  test("a workbook keeps its other sheets and its name, over a reload and a Wall click on its start", async () => {
    const page = await open(`${server.url}#/maze`, CALM);
    await drop(
      page,
      "my.maze.v2.xlsx",
      await workbookBytes(drawingEdit(SMALL), drawingEdit(["S"], { sheet: "Notes" })),
    );
    await notice(page).toContain("From C3");
    await choose(page, "Draw");
    await page.mouse.click(...(await pixelOf(page, [5, 7], 1.5, 1.5)));
    await reload(page);
    const { name, bytes } = await downloaded(page, "Workbook");
    expect([name, (await openWorkbook(bytes)).sheetNames]).toEqual(["my.maze.v2.xlsx", ["Sheet1", "Notes"]]);
  });

  test("a drawing outlasts a file that is opened, and another tab that draws on it", async () => {
    const page = await open(`${server.url}#/maze`, CALM);
    await newDrawing(page, 5, 7, "blocks");
    await drawWall(page, 2);
    await reload(page);
    const other = await page.context().newPage();
    await other.goto(`${server.url}#/maze`);
    await drawWall(other, 1);
    await reload(other);
    await drawWall(page, 3);
    await drop(page, "maze.txt", SMALL.join("\n"));
    await notice(page).toContain("From B2");
    await reload(page);
    await page.locator(".kept").first().click();
    await expectText(page.locator("#own-maze")).toBe("Your own maze");
    expect(await wallsOf(page)).toEqual(["#S    #", "# ### #", "# ###E#"]);
    await reload(other);
    expect(await wallsOf(other)).toEqual(["#S### #", "# ### #", "#    E#"]);
  });

  test("what the first release stored still opens", async () => {
    const stored = {
      drawing: `v=1&maze=${deflateSync(OLD_MAZE).toString("base64url")}`,
      nickname: "Old hand",
    };
    const page = await open(`${server.url}#/book`, CALM);
    await page.evaluate((all) => {
      for (const [key, text] of Object.entries(all)) localStorage.setItem(`mazesheet.${key}`, text);
    }, stored);
    await goTo(page, "Mazes");
    await notice(page).toContain("From A1 to A2");
    await reload(page);
    await notice(page).toContain("From A1 to A2");
    await goTo(page, "Puzzle X");
    await startRanked(page);
    await solveBoardOn(page);
    expect(await page.locator(".finished input").inputValue()).toBe("Old hand");
  });

  test("forms and settings outlast a change of page and a reload", async () => {
    const page = await open(`${server.url}#/maze`, CALM);
    await page.getByLabel("Who finds the way").selectOption("astar");
    await choose(page, "Race");
    await page.getByLabel("Left hand", { exact: true }).check();
    await choose(page, "Carve");
    await page.getByLabel("Generator").selectOption("prim");
    await goTo(page, "Print");
    await choose(page, "Book");
    await page.getByLabel("Author").fill("Me");
    const seed = await page.getByLabel("Seed").inputValue();
    await reload(page);
    expect([await page.getByLabel("Author").inputValue(), await page.getByLabel("Seed").inputValue()]).toEqual([
      "Me",
      seed,
    ]);
    await goTo(page, "Mazes");
    expect(await page.getByLabel("Generator").inputValue()).toBe("prim");
    await choose(page, "Race");
    await expectText(page.locator(".race b")).toContain("Left hand");
    await choose(page, "Watch");
    expect(await page.getByLabel("Who finds the way").inputValue()).toBe("astar");
  });

  test.each(["Practice", "Editor"])("the board under %s outlasts another mode and a reload", async (mode) => {
    const page = await open(`${server.url}#/x`, CALM);
    await choose(page, mode);
    const before = await boardOn(page);
    await page.locator(".board button:not(.black)").first().click();
    const after = await boardOn(page);
    expect(after).not.toEqual(before);
    await choose(page, "Ranked");
    await reload(page);
    await choose(page, mode);
    expect(await boardOn(page)).toEqual(after);
  });

  test("a game goes on after a reload, and Ctrl+Z in it or in a field leaves the maze alone", async () => {
    const page = await open(`${server.url}#/maze`, CALM);
    await newDrawing(page, 5, 7, "blocks");
    await drawWall(page, 2);
    await page.getByLabel("Rows").press("Control+z");
    await choose(page, "Play");
    for (const key of ["ArrowDown", "ArrowDown", "Control+z"]) await page.keyboard.press(key);
    await reload(page);
    await expectText(page.locator(".stage")).toContain("2 steps");
    expect(await wallsOf(page)).toEqual(["#S    #", "# ### #", "#    E#"]);
  });

  test("a browser that keeps nothing says so, and works on", async () => {
    const prepare = (page) =>
      page.addInitScript(() => Object.defineProperty(globalThis, "indexedDB", { value: undefined }));
    const page = await open(`${server.url}#/maze`, { ...CALM, prepare });
    await drop(page, "maze.txt", SMALL.join("\n"));
    await notice(page).toContain("From B2 to F2");
    await expectText(page.locator(".panel")).toContain("will not keep the maze");
  });
});
