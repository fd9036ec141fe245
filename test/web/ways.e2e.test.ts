import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { findMaze, openFile, openWorkbook } from "../../src/index.js";
import { chromiumPath, downloaded, expectText, expectUsable, useBrowser } from "../support/browser.js";
import { useServer } from "../support/command.js";
import { drawingEdit, workbookBytes } from "../support/drawing.js";
import { CALM, choose, drop, newDrawing, notice, PHONE, pixelOf, press, reload } from "../support/page.js";

const FLOORS = [
  ["Ground", ["#######", "#S    #", "# ### #", "#    U#", "#######"]],
  ["Attic", ["#######", "#E    #", "# ### #", "#    U#", "#######"]],
];
const building = () =>
  workbookBytes(...FLOORS.map(([sheet, rows]) => drawingEdit(rows, { sheet, at: "A1", key: { U: { value: "Up" } } })));

describe.skipIf(!chromiumPath)("the web app's jobs", () => {
  const open = useBrowser();
  const server = useServer();
  const mazes = (options = CALM) => open(`${server.url}#/maze`, options);

  test("the first screen says what it is, and leads to a class's worksheets", async () => {
    const page = await open(server.url, PHONE);
    await expectText(page.locator("main")).toContain("Mazesheet reads what you drew");
    await expectUsable(page);
    await page.getByRole("link", { name: "Make worksheets" }).click();
    await notice(page).toBe("28 pages.");
    await expectUsable(page);
    const { name, bytes } = await downloaded(page, "Download the PDF");
    expect([name, bytes.toString("latin1").match(/\/Type \/Page\b/g).length]).toEqual(["worksheets.pdf", 28]);
  });

  test("with large text, every link at the top is in view", async () => {
    const page = await open(server.url, PHONE);
    await page.evaluate(() => document.documentElement.style.setProperty("font-size", "26px"));
    for (const link of await page.locator(".top a").all()) {
      const { x, width } = await link.boundingBox();
      expect(x + width).toBeLessThanOrEqual(PHONE.viewport.width);
    }
  });

  test("a drawing takes stops and diagonals, keeps them, and gives a replay", async () => {
    const page = await mazes();
    await newDrawing(page, 5, 7, "blocks");
    await choose(page, "Watch");
    await choose(page, "Add stop");
    await page.mouse.click(...(await pixelOf(page, [5, 7], 5.5, 1.5)));
    await notice(page).toContain("by F2 in 6 steps");
    await page.getByLabel("Stops on the way").fill("B4, F2");
    await page.keyboard.press("Enter");
    await page.getByLabel("Move diagonally too").check();
    await notice(page).toContain("by B4 and F2 in 8 steps");
    await reload(page);
    await notice(page).toContain("by B4 and F2 in 8 steps");
    const book = await openWorkbook((await downloaded(page, "Replay workbook")).bytes);
    expect(book.sheetNames).toContain("Replay");
  });

  test("sheets are joined as floors, and each keeps its own corrections", async () => {
    const page = await mazes();
    await drop(page, "house.xlsx", await building());
    const which = page.getByLabel("Which maze");
    await which.selectOption({ index: 0 });
    await page.getByText("Floors", { exact: true }).click();
    await page.getByLabel("Attic", { exact: true }).click();
    await page.getByLabel("Stairs", { exact: true }).selectOption("Up");
    await notice(page).toContain("to Attic!B2 in 13 steps");
    await which.selectOption({ index: 1 });
    await notice(page).not.toContain("13 steps");
    await which.selectOption({ index: 0 });
    await notice(page).toContain("to Attic!B2 in 13 steps");
    const book = await openWorkbook((await downloaded(page, "Workbook")).bytes);
    expect(book.sheetNames).toEqual(["Ground", "Attic"]);
  });

  test("a weave is carved, downloaded and linked to", async () => {
    const page = await mazes();
    await choose(page, "Carve");
    await page.getByLabel("Passages cross over and under").check();
    await press(page, "Carve");
    await notice(page).toContain("A weave");
    const json = (await downloaded(page, "JSON")).bytes;
    expect((await findMaze(await openFile(json))).grid.shape).toBe("weave");
    await press(page, "Copy link");
    const other = await open(await page.getByLabel(/^Link/).inputValue(), CALM);
    await notice(other).toContain("steps");
    expect(JSON.parse((await downloaded(other, "JSON")).bytes).cells).toEqual(JSON.parse(json).cells);
  });

  test("a kept drawing has its name and picture, and Undo brings back one that was forgotten", async () => {
    const page = await mazes();
    await newDrawing(page, 5, 7, "blocks");
    await page.getByLabel("Name of this drawing").fill("Cellar");
    await newDrawing(page, 6, 8, "blocks");
    await page.locator(".kept", { hasText: "Cellar" }).locator("canvas").waitFor();
    page.once("dialog", (dialog) => dialog.accept());
    await press(page, "Forget Cellar");
    await page.locator(".kept").waitFor({ state: "detached" });
    await press(page, "Undo");
    await reload(page);
    await expect.poll(() => page.getByLabel("Name of this drawing").inputValue()).toBe("Cellar");
  });

  test("Play keeps the arrow keys after a zoom button", async () => {
    const page = await mazes();
    await newDrawing(page, 5, 7, "blocks");
    await choose(page, "Play");
    await press(page, "Zoom in");
    await page.keyboard.press("ArrowDown");
    await expectText(page.locator(".stage")).toMatch(/[12] steps?/);
  });

  test("one's own pictures outlast a reload, and typing does not stop a PDF", async () => {
    const page = await open(`${server.url}#/book`, CALM);
    const buffer = readFileSync("docs/gallery/live.png");
    await page.getByLabel("Use pictures of your own…").setInputFiles({ name: "a.png", mimeType: "image/png", buffer });
    await page.getByText("1 file").waitFor();
    await reload(page);
    await page.getByText("1 file").waitFor();
    expect(await page.getByLabel("Theme").count()).toBe(0);
    const download = page.waitForEvent("download");
    await press(page, "Download the PDF");
    await page.getByLabel("Author").fill("Typed meanwhile");
    expect((await download).suggestedFilename()).toBe("My Puzzle Book.pdf");
  });
});
