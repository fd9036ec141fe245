import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { answer, openWorkbook } from "../../src/index.js";
import { chromiumPath, downloaded, expectUsable, useBrowser } from "../support/browser.js";
import { useServer } from "../support/command.js";
import { CALM, choose, drop, notice, PHONE, pixelOf, press, reload } from "../support/page.js";

const WAREHOUSE = readFileSync("examples/warehouse.xlsx");
const SIZE = [14, 18];

describe.skipIf(!chromiumPath)("a floor plan in the web app", () => {
  const open = useBrowser();
  const server = useServer();
  const opened = async (options = CALM) => {
    const page = await open(`${server.url}#/maze`, options);
    await drop(page, "warehouse.xlsx", WAREHOUSE);
    await notice(page).toContain("12 tours");
    return page;
  };
  const click = async (page, column, row) => page.mouse.click(...(await pixelOf(page, SIZE, column + 0.5, row + 0.5)));

  test.each([
    ["a desktop", CALM],
    ["a phone", PHONE],
  ])("on %s, a day's orders need nothing typed, and give the command's workbook", async (_, options) => {
    const book = await openWorkbook(WAREHOUSE);
    const day = await answer(book, { arrows: true, start: "Dock", tour: "Orders[Bay]", by: "Orders[Order]" });
    const page = await opened(options);
    await press(page, "Make them one-way");
    await notice(page).toContain(`of ${day.totals.cost} steps in all`);
    await press(page, "Next");
    await notice(page).toContain(`SO-1001: ${day.tours[0].cost} steps`);
    await page.getByLabel("Show", { exact: true }).selectOption({ label: "SO-1012" });
    await notice(page).toContain(`SO-1012: ${day.tours[11].cost} steps`);
    await expectUsable(page);
    const saved = await openWorkbook((await downloaded(page, "Download the workbook")).bytes);
    expect(saved.sheetNames.slice(-2)).toEqual(["Tours", "Traffic"]);
    expect((await saved.readSheet("Orders")).valueAt(1, 5)).toBe(day.picks[0].distance);
    await reload(page);
    await notice(page).toContain(`of ${day.totals.cost} steps in all`);
  });

  test("any bay is chosen by a click or a search, and a second end replaces the first", async () => {
    const page = await opened();
    await page.getByLabel("Find").selectOption("route");
    await notice(page).toContain("Click the end");
    await click(page, 17, 2);
    await notice(page).toContain("The shortest way is 27 steps.");
    expect(await page.getByLabel("End at").inputValue()).toBe("F-20");
    await page.getByLabel("End at").fill("a-19");
    await notice(page).toContain("The shortest way is 12 steps.");
    await page.getByLabel("Find").selectOption("pairs");
    await notice(page).toContain("8 of 8 trips have a route");
  });

  test("in Watch too, a bay can be clicked", async () => {
    const page = await opened();
    await choose(page, "Watch");
    await notice(page).toContain("no start yet");
    await click(page, 0, 2);
    await notice(page).toContain("no end yet");
    await click(page, 17, 2);
    await page.getByLabel("Who finds the way").selectOption("bfs");
    await notice(page).toMatch(/From .* in 17 steps/);
  });
});
