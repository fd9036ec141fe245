import { describe, expect, test } from "vitest";
import { openWorkbook } from "../../src/index.js";
import { chromiumPath, downloaded, expectUsable, useBrowser } from "../support/browser.js";
import { useServer } from "../support/command.js";
import { drawingEdit, LEVEL, workbookBytes } from "../support/drawing.js";
import { CALM, choose, drop, makeIt, notice, PHONE, press, reload } from "../support/page.js";

describe.skipIf(!chromiumPath)("a map's rules, from the legend", () => {
  const open = useBrowser();
  const server = useServer();
  const opened = async (options = CALM) => {
    const page = await open(server.url, options);
    await drop(page, "level.xlsx", await workbookBytes(drawingEdit(LEVEL.drawing, LEVEL)));
    await page.getByLabel("Who finds the way").selectOption("astar");
    await notice(page).toContain("From C3 to K3 in 8 steps.");
    return page;
  };

  test.each([
    ["a desktop", CALM],
    ["a phone", PHONE],
  ])("on %s, each changes the route, and they outlast a reload", async (_, options) => {
    const page = await opened(options);
    await makeIt(page, "blue", "Price");
    await notice(page).toContain("in 8 steps, at a cost of 16.");
    await page.getByLabel("Price of blue").fill("1.5");
    await page.getByLabel("Price of blue").blur();
    await notice(page).toContain("at a cost of 9.");
    await makeIt(page, "blue", "Ice");
    await page.getByLabel("Show every colour and value").check();
    await makeIt(page, '"Gate"', "Door");
    await page.getByText("A door has no key yet").waitFor();
    await makeIt(page, '"K1"', "Key");
    await notice(page).toContain("in 20 steps. It takes the key at G5.");
    await makeIt(page, '"P"', "Portal");
    await notice(page).toContain("in 5 steps. It jumps from C5 to K5.");
    await expectUsable(page);
    await reload(page);
    await notice(page).toContain("It jumps from C5 to K5.");
    const book = await openWorkbook((await downloaded(page, "Workbook")).bytes);
    const sheet = await book.readSheet("Sheet1");
    expect(
      [
        [3, 2],
        [2, 4],
      ].map((spot) => !!sheet.styles[sheet.styleIdAt(...spot)].hasTrail),
    ).toEqual([true, false]);
  });

  test("arrows get a warning whose button heeds them, and nothing then ignores the rule", async () => {
    const page = await opened();
    await press(page, "Make them one-way");
    await notice(page).toContain("whose arrow only leads away");
    expect(await page.getByLabel("Who finds the way").locator("option").allTextContents()).toEqual([
      "Breadth first",
      "A*",
      "Dijkstra",
    ]);
    await press(page, "Copy link");
    await page.getByText("A link holds only walls").waitFor();
    await choose(page, "Play");
    await notice(page).toContain("Play knows only walls");
  });

  test("a look can be the start or the end", async () => {
    const page = await opened();
    await page.getByLabel("Show every colour and value").check();
    await makeIt(page, '"K1"', "Start");
    await makeIt(page, '"P"', "End");
    await notice(page).toContain("From G5 to C5 in 4 steps.");
  });

  test("a maze kept by version 1 of the database opens", async () => {
    const page = await opened();
    const blank = `${server.url}icon.svg`;
    await reload(page);
    await notice(page).toContain("From C3");
    await page.goto(blank);
    await page.evaluate(async () => {
      const done = (request) =>
        new Promise((resolve) => Object.assign(request, { onsuccess: () => resolve(request.result) }));
      const now = await done(indexedDB.open("mazesheet"));
      const [[label], [maze]] = await Promise.all(
        ["labels", "mazes"].map((name) => done(now.transaction(name).objectStore(name).getAll())),
      );
      now.close();
      await done(indexedDB.deleteDatabase("mazesheet"));
      const request = indexedDB.open("mazesheet", 1);
      request.onupgradeneeded = () => {
        request.result.createObjectStore("labels", { keyPath: "id", autoIncrement: true }).put(label);
        request.result.createObjectStore("mazes").put(maze, label.id);
        request.result.createObjectStore("files");
      };
      (await done(request)).close();
    });
    await page.goto(server.url);
    await notice(page).toContain("From C3 to K3 in 8 steps.");
  });
});
