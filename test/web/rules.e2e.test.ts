import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { generate, openWorkbook, walk } from "../../src/index.js";
import { chromiumPath, downloaded, expectUsable, useBrowser } from "../support/browser.js";
import { useServer } from "../support/command.js";
import { drawingEdit, LEVEL, workbookBytes } from "../support/drawing.js";
import { CALM, choose, drop, makeIt, notice, PHONE, press, reload } from "../support/page.js";

describe.skipIf(!chromiumPath)("a map's rules, from the legend", () => {
  const open = useBrowser();
  const server = useServer();
  const opened = async (options = CALM) => {
    const page = await open(`${server.url}#/maze`, options);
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

  test("ways of moving are chosen under the legend, and a refusal's remedy is a button", async () => {
    const page = await open(`${server.url}#/maze`, CALM);
    await drop(page, "field.txt", ["#######", "#S....#", "#.↘...#", "#....E#", "#######"].join("\n"));
    await page.getByLabel("Who finds the way").selectOption("astar");
    await notice(page).toContain("in 6 steps.");
    await press(page, "Make them one-way");
    await notice(page).toContain("The arrow at C3 points to a corner.");
    await press(page, "Allow such moves");
    await notice(page).toContain("in 4 steps, at a cost of 4.828.");
    await page.getByLabel("Move diagonally too").waitFor();
    await page.getByLabel("Cost of a quarter turn").fill("2");
    await page.getByLabel("Cost of a quarter turn").blur();
    await notice(page).toContain("at a cost of 5.828. It makes 0.5 quarter turns.");
    await expectUsable(page);
    const saved = JSON.parse((await downloaded(page, "JSON")).bytes);
    expect(saved.rules).toEqual({ arrows: true, diagonal: true, turnCost: 2 });
    await downloaded(page, "Text");
    await page.getByText("That .txt file cannot hold").waitFor();
  });

  // Version 2 only let a maze have rules, so its records without the last serve for version 1.
  test.each([1, 2])("the mazes that version %i of the database kept all open", async (version) => {
    const page = await open(`${server.url}icon.svg`, CALM);
    await page.evaluate(
      async ([text, version]) => {
        const { labels, mazes } = JSON.parse(text, (_, value) =>
          value?.isTyped ? Uint8Array.from(value.bytes) : value,
        );
        const request = indexedDB.open("mazesheet", version);
        request.onupgradeneeded = () => {
          const labelStore = request.result.createObjectStore("labels", { keyPath: "id", autoIncrement: true });
          const mazeStore = request.result.createObjectStore("mazes");
          request.result.createObjectStore("files");
          for (const [at, label] of labels.slice(0, version + 1).entries()) {
            labelStore.put(label);
            mazeStore.put(mazes[at], label.id);
          }
        };
        await new Promise((resolve) => Object.assign(request, { onsuccess: resolve }));
        request.result.close();
      },
      [readFileSync("test/fixtures/kept-mazes-v2.json", "utf8"), version],
    );
    await page.goto(`${server.url}#/maze`);
    if (version === 2) {
      // It is a text in windows-1252, with one-way arrows.
      await notice(page).toContain("From B2 to F2 in 8 steps.");
      await page.getByRole("button", { name: /^Drawing/ }).click();
    }
    await notice(page).toContain("From A1 to E3 in 14 steps.");
    await page.getByRole("button", { name: /^Seed kept/ }).click();
    await notice(page).toContain(`in ${walk(generate({ rows: 3, columns: 4, seed: "kept" })).steps} steps`);
  });
});
