import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { exportLevels, levelFiles, openFile } from "../../src/index.js";
import { chromiumPath, downloaded, expectText, expectUsable, useBrowser } from "../support/browser.js";
import { useServer } from "../support/command.js";
import { CALM, choose, drop, notice, PHONE } from "../support/page.js";
import { partsOf } from "../support/validate.js";

const DUNGEON = readFileSync("examples/dungeon.xlsx");

describe.skipIf(!chromiumPath)("a level in the web app", () => {
  const open = useBrowser();
  const server = useServer();
  const opened = async (name, bytes, options = CALM) => {
    const page = await open(`${server.url}#/maze`, options);
    await drop(page, name, bytes);
    await page.getByRole("heading", { name }).waitFor();
    await choose(page, "Level");
    return page;
  };

  test.each([
    ["a desktop", CALM],
    ["a phone", PHONE],
  ])("on %s, it is checked, and exported as the library does", async (_, options) => {
    const page = await opened("dungeon.xlsx", DUNGEON, options);
    await notice(page).toContain("Coin: 2 of 7 cannot be reached from C3, at J11 and M11.");
    await page.getByLabel("Code of Coin").fill("50");
    await page.getByLabel("Code of Coin").blur();
    await page.getByLabel("All 2 levels").check();
    await page.getByLabel("Format").selectOption(".py");
    await page.getByLabel("Variable").fill("caves");
    await expectUsable(page);
    const levels = await exportLevels(await openFile(DUNGEON), { all: true, code: { Coin: 50 } });
    const [expected] = await levelFiles(levels, "dungeon.py", { name: "caves" });
    const { name, bytes } = await downloaded(page, "Download the level");
    expect({ name, content: String(bytes) }).toEqual(expected);

    const marked = await openFile((await downloaded(page, "Download with marks")).bytes);
    expect((await marked.readSheet("Cellar")).hasTrail()).toBe(true);
    await page.getByLabel("Must be within reach").selectOption({ label: "Key" });
    await notice(page).toContain("All can be reached");
  });

  test("several files come as one zip, and a name that no program takes is refused", async () => {
    const page = await opened("dungeon.xlsx", DUNGEON);
    await page.getByLabel("Variable").fill("2 d");
    await page.getByRole("button", { name: "Download the level" }).click();
    await expectText(page.getByRole("alert")).toContain("like dungeon_1");
    await page.getByLabel("All 2 levels").check();
    await page.getByLabel("Format").selectOption(".csv");
    const { bytes } = await downloaded(page, "Download the level");
    expect([...(await partsOf(bytes)).keys()]).toEqual(["dungeon-1.csv", "dungeon-2.csv"]);
  });

  test("a grid of codes becomes a workbook with all of them", async () => {
    const rows = ["0,0,0,0,0", "0,3,3,7,0", "0,0,0,0,0", "0,0,0,0,0"];
    const page = await opened("codes.csv", rows.join("\n"));
    await page.getByLabel("Format").selectOption(".xlsx");
    const book = await openFile((await downloaded(page, "Download the level")).bytes);
    expect((await exportLevels(book)).levels[0].rows.map(String)).toEqual(rows);
  });
});
