import { copyFileSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { openWorkbook } from "../../src/index.js";
import { chromiumPath, downloaded, expectText, expectUsable, useBrowser } from "../support/browser.js";
import { scratchFolder, useServer } from "../support/command.js";
import { CALM, drop, notice, reload } from "../support/page.js";

describe.skipIf(!chromiumPath)("the web app in one file", () => {
  const open = useBrowser();
  const server = useServer();
  const copy = join(scratchFolder(), "mailed to me.html");
  const opened = (hash = "#/maze") => {
    copyFileSync("dist/mazesheet.html", copy);
    return open(pathToFileURL(copy).href + hash, { ...CALM, offline: true });
  };

  test("reads a workbook, gives it back with a live sheet, and keeps it over a reload", async () => {
    expect(statSync("dist/mazesheet.html").size).toBeLessThan(5_000_000);
    const page = await opened();
    await drop(page, "island.xlsx", readFileSync("examples/island.xlsx"));
    await notice(page).toContain("169 steps");
    await expectUsable(page);
    const { name, bytes } = await downloaded(page, "Live workbook");
    expect([name, (await openWorkbook(bytes)).sheetNames.at(-1)]).toEqual(["island.xlsx", "Live"]);
    await reload(page);
    await notice(page).toContain("169 steps");
  });

  test("prints a themed book, with its fonts and pictures", async () => {
    const page = await opened("#/book");
    await page.getByLabel("Theme").selectOption("space");
    await notice(page).toContain("pages.");
    expect((await downloaded(page, "Download the PDF")).bytes.toString("latin1")).toMatch(/^%PDF.*FontFile/s);
  });

  test("solves a photo", async () => {
    const page = await opened("#/photo");
    await page.locator("input[type=file]").first().setInputFiles("examples/photo.jpg");
    await notice(page).toContain("Solved.");
  });

  test("is where a double-click on index.html leads", async () => {
    const page = await open(`${pathToFileURL(resolve("dist/web/index.html"))}#/book`, {
      prepare: (blank) => blank.removeAllListeners("console"),
    });
    await expectText(page.locator("nav [aria-current]")).toBe("Print");
    expect(page.url()).toMatch(/mazesheet\.html#\/book$/);
  });

  test("is offered by the served app", async () => {
    const page = await open(`${server.url}#/maze`);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("link", { name: "as one file" }).click(),
    ]);
    expect(readFileSync(await download.path()).equals(readFileSync("dist/mazesheet.html"))).toBe(true);
  });

  test.each(["mazesheet.html", "addin/index.html"])("%s says what it needs where no script runs", async (name) => {
    const page = await open(pathToFileURL(resolve("dist", name)).href, { javaScriptEnabled: false });
    await expectText(page.locator("body")).toContain("Mazesheet has not started. It needs");
  });
});
