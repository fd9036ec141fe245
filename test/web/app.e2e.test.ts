import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import {
  createWorkbook,
  drawMaze,
  findMaze,
  generate,
  mazeJson,
  openWorkbook,
  paintTrail,
  solve,
  walk,
} from "../../src/index.js";
import { chromiumPath, downloaded, expectText, expectUsable, useBrowser } from "../support/browser.js";
import { useServer } from "../support/command.js";
import { drawingEdit, workbookBytes } from "../support/drawing.js";
import {
  CALM,
  choose,
  drag,
  drop,
  newDrawing,
  notice,
  pixelOf,
  press,
  SMALL,
  send,
  textOf,
  touches,
} from "../support/page.js";
import { partsOf } from "../support/validate.js";

describe.skipIf(!chromiumPath)("the web app", () => {
  const open = useBrowser();
  const server = useServer();

  test("opens on a maze that is moving, and stands still under reduced motion", async () => {
    const moving = await open(`${server.url}#/maze`);
    await expect.poll(async () => Number(await moving.getByLabel("Position").inputValue())).toBeGreaterThan(3);
    const calm = await open(`${server.url}#/maze`, CALM);
    await notice(calm).toMatch(/From B2 to .* steps/);
    expect(await calm.getByRole("button", { name: "Pause" }).count()).toBe(0);
  });

  test("draw, undo, walk from a click, and find the drawing with its own start after a reload", async () => {
    const page = await open(`${server.url}#/maze`, CALM);
    await newDrawing(page, 5, 7, "blocks");
    await drag(page, [5, 7], [2.5, 2.5], [4.5, 2.5]);
    await drag(page, [5, 7], [2.5, 1.5], [4.5, 1.5]);
    for (const name of ["Undo", "Undo", "Redo"]) await press(page, name);
    await choose(page, "Watch");
    await page.mouse.click(...(await pixelOf(page, [5, 7], 2.5, 3.5)));
    await notice(page).toContain("From C4 to F4 in 3 steps.");
    await expect
      .poll(async () => {
        const later = await page.context().newPage();
        await later.goto(`${server.url}#/maze`);
        return textOf(later);
      })
      .toBe("#######\n#S****#\n#*### #\n#****E#\n#######\n");
    await press(page, "Back to its own ends");
    await notice(page).toContain("From B2 to F4");
  });

  test("borders are drawn along the lines, and by keyboard", async () => {
    const page = await open(`${server.url}#/maze`, CALM);
    await newDrawing(page, 3, 4, "borders");
    await drag(page, [3, 4], [0.1, 1], [2.9, 1]);
    for (const key of ["ArrowDown", "Shift+ArrowRight"]) await page.locator("canvas[tabindex]").press(key);
    await page.getByLabel(/With the trail/).uncheck();
    expect((await textOf(page)).split("\n").slice(2, 4)).toEqual(["+---+---+---+   +", "|   |           |"]);
  });

  test("a dropped workbook comes back with just the trail painted, and circling is explained", async () => {
    const bytes = readFileSync("examples/island.xlsx");
    const page = await open(`${server.url}#/maze`, CALM);
    await drop(page, "island.xlsx", bytes);
    await notice(page).toContain("The walker was circling");
    await page.getByLabel("Position").fill("60");
    await notice(page).toContain("full circle");
    const book = await openWorkbook(bytes);
    const drawn = await findMaze(book);
    const [got, wanted] = await Promise.all(
      [(await downloaded(page, "Workbook")).bytes, await book.save(paintTrail(drawn, walk(drawn), 37))].map(partsOf),
    );
    expect(got).toEqual(wanted);
    expect((await downloaded(page, "PNG")).bytes.subarray(1, 4).toString()).toBe("PNG");
  });

  test.each([
    ["Excel", "<style>.xl65\n{background:black;mso-pattern:black none}</style>", "class=xl65"],
    [
      "Google Sheets",
      "<style>td {border: 1px solid #cccccc;}</style>",
      'style="overflow:hidden;background-color:rgb(67, 67, 67);"',
    ],
  ])("cells pasted from %s keep their fills", async (_, head, wall) => {
    const rows = SMALL.map(
      (row) =>
        `<tr>${row.replace(/./g, (cell) => (cell === "#" ? `<td ${wall}></td>` : `<td>${cell.replace("~", "")}</td>`))}</tr>`,
    );
    const page = await open(`${server.url}#/maze`, CALM);
    await send(page, "paste", { texts: { "text/html": `${head}<table>${rows.join("")}</table>`, "text/plain": "\t" } });
    await notice(page).toContain("From B2 to F2 in 4 steps.");
  });

  test("a bad file or link says why, and the maze stays", async () => {
    const page = await open(`${server.url}#/maze?v=1&maze=abc`, CALM);
    await expectText(page.getByRole("alert")).toContain("link is damaged");
    await drop(page, "cut.xlsx", readFileSync("examples/island.xlsx").subarray(0, 900));
    await expectText(page.getByRole("alert")).toContain("workbook is damaged");
    await press(page, "OK");
    await notice(page).toMatch(/From B2 to/);
  });

  test("carve, scrub back, and restore from the link", async () => {
    const page = await open(`${server.url}#/maze`, CALM);
    await choose(page, "Carve");
    await page.getByLabel("Seed").fill("a & b");
    await press(page, "Carve");
    await notice(page).toContain("from seed a & b");
    const pictureAt = async (position) => {
      await page.getByLabel("Position").fill(position);
      return page.locator("canvas[tabindex]").evaluate((canvas) => canvas.toDataURL());
    };
    const [early, late, again] = [await pictureAt("40"), await pictureAt("300"), await pictureAt("40")];
    expect([early === again, early === late]).toEqual([true, false]);
    await notice(page).toMatch(/\d+ on the stack/);
    await press(page, "Copy link");
    const other = await open(await page.getByLabel(/^Link/).inputValue(), CALM);
    const made = generate({ rows: 14, columns: 22, seed: "a & b" });
    await notice(other).toContain(`in ${walk(made).steps} steps`);
    expect(JSON.parse((await downloaded(other, "JSON")).bytes).cells).toEqual(JSON.parse(mazeJson(made)).cells);
  });

  test("a version 1 link to a drawing can be played by keys or pointer", async () => {
    const file =
      '{"format":"mazesheet-maze","version":1,"shape":"square","walls":"borders","origin":"A1","start":"A1","ends":["A2"],"cells":["2c","29"]}';
    const page = await open(`${server.url}#/maze?v=1&maze=${deflateSync(file).toString("base64url")}`, CALM);
    await notice(page).toContain("From A1 to A2");
    await choose(page, "Play");
    for (const key of ["Down", "Right", "Left", "Right", "Down", "Left"])
      await page.locator("canvas[tabindex]").press(`Arrow${key}`);
    await notice(page).toMatch(/You took 5 steps.* 2 fewer/);
    await press(page, "Start again");
    for (const point of [
      [1.5, 0.5],
      [1.5, 1.5],
      [0.5, 1.5],
    ])
      await page.mouse.click(...(await pixelOf(page, [2, 2], ...point)));
    await notice(page).toContain("That is the shortest route!");
  });

  test("a race counts each runner's steps", async () => {
    const page = await open(`${server.url}#/maze?v=1&seed=race&rows=8&columns=8`, CALM);
    await choose(page, "Race");
    const made = generate({ rows: 8, seed: "race" });
    await expectText(page.locator(".race p")).toMatch(
      new RegExp(
        `Right hand\\s+\\d\\w\\w: ${walk(made).steps} steps.*A\\*\\s+\\d\\w\\w: \\d+ looked at \\+ ${solve(made).steps} steps`,
        "s",
      ),
    );
  });

  test("a race has one clock, so the walker with fewer steps is placed ahead", async () => {
    const page = await open(`${server.url}#/maze?v=1&shape=hex&seed=2&rows=14&columns=22&braid=0.6`, CALM);
    await notice(page).toContain("steps");
    await choose(page, "Race");
    await expectText(page.locator(".race .done")).toMatch(/(\n.*){3}/);
    const tallies = (await page.locator(".race .done").allInnerTexts()).map((text) => text.match(/\d+/g).map(Number));
    const byPlace = tallies.sort(([a], [b]) => a - b).map(([, ...counts]) => counts.reduce((a, b) => a + b));
    expect(byPlace).toEqual(byPlace.toSorted((a, b) => a - b));
  });

  test("the examples show what their names say", async () => {
    const page = await open(`${server.url}#/maze`, CALM);
    await page.getByText("Examples").click();
    await press(page, "An island");
    await notice(page).toMatch(/was circling.*never leads to the end/);
    await press(page, "No way through");
    await notice(page).toContain("There is no route");
    await choose(page, "Race");
    await expectText(page.locator(".race .trouble")).toContain("No route");
    expect(await page.locator(".race .done").count()).toBe(0);
  });

  test("a 1001 x 1001 workbook is read in the worker, where it can be cancelled", async () => {
    const made = generate({ rows: 500, style: "blocks", seed: "big" });
    const file = {
      name: "big.xlsx",
      mimeType: "application/zip",
      buffer: Buffer.from(await createWorkbook(drawMaze(made))),
    };
    const page = await open(`${server.url}#/maze`, CALM);
    await notice(page).toContain("From B2");
    await page.evaluate(() =>
      new MutationObserver((_, observer) => {
        const cancel = [...document.querySelectorAll("button")].find((button) => button.textContent === "Cancel");
        cancel?.click();
        if (cancel) observer.disconnect();
        globalThis.wasCancelled ||= !!cancel;
      }).observe(document.body, { childList: true, subtree: true }),
    );
    // A quick machine would be done before Cancel shows, so the first order never reaches its worker.
    await page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (order) {
        if (order.name !== "open" || globalThis.wasCancelled) postMessage.call(this, order);
      };
    });
    await page.getByLabel("Open a file").setInputFiles(file);
    await page.waitForFunction(() => globalThis.wasCancelled);
    await expectText(page.locator("h2").first()).toBe("Your own maze");
    await page.getByLabel("Open a file").setInputFiles(file);
    await notice(page).toContain(`From C3 to ${made.ends[0]} in ${walk(made).steps.toLocaleString("en")} steps`);
  });

  test("the picture does not depend on those before it, at a width that ends within a pixel", async () => {
    const page = await open(`${server.url}#/maze`, CALM);
    await notice(page).toContain("From B2");
    const lastAlpha = (canvas) => canvas.getContext("2d").getImageData(canvas.width - 1, 99, 1, 1).data[3];
    await page.locator(".sheet").evaluate((sheet) => Object.assign(sheet.style, { width: "600.5px" }));
    await page.waitForFunction(() => document.querySelector("canvas").width === 599);
    expect(await page.locator("canvas[tabindex]").evaluate(lastAlpha)).toBe(255);
  });

  test("on a phone, a tap draws, a pinch does not, and a carving comes into view", async () => {
    const page = await open(`${server.url}#/maze`, { ...CALM, hasTouch: true, viewport: { width: 375, height: 700 } });
    await newDrawing(page, 5, 7, "blocks");
    await page.touchscreen.tap(...(await pixelOf(page, [5, 7], 3.5, 1.5)));
    const [x, y] = await pixelOf(page, [5, 7], 2.5, 2.5);
    const touch = await touches(page);
    await touch("touchStart", [x, y]);
    await touch("touchStart", [x, y], [x + 60, y]);
    await touch("touchMove", [x - 30, y], [x + 90, y]);
    await touch("touchEnd");
    await page.getByLabel(/With the trail/).uncheck();
    expect(await textOf(page)).toBe("#######\n#S #  #\n#     #\n#    E#\n#######\n");
    await choose(page, "Carve");
    await press(page, "Carve");
    await notice(page).toContain("from seed");
    expect((await page.locator("canvas[tabindex]").boundingBox()).y).toBeGreaterThan(0);
  });

  test("a zoomed view follows the player", async () => {
    const page = await open(`${server.url}#/maze`, CALM);
    await drop(page, "hall.txt", `${"#".repeat(40)}\n#S${" ".repeat(36)}E#\n#${" #".repeat(19)}#\n${"#".repeat(40)}\n`);
    await notice(page).toContain("From B2 to AM2");
    await choose(page, "Play");
    for (const key of ["+", "+", "+", "+", "ArrowRight"]) await page.locator("canvas[tabindex]").press(key);
    const showsPlayer = (canvas) =>
      new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer).includes(
        0xff9a1b6a,
      );
    await expect.poll(() => page.locator("canvas[tabindex]").evaluate(showsPlayer)).toBe(true);
  });

  test("a maze without ends asks for them, and its legend has one-off labels as one kind", async () => {
    const key = Object.fromEntries([..."jklmnqru"].map((value) => [value, { value }]));
    const page = await open(`${server.url}#/maze`, CALM);
    await drop(
      page,
      "plain.xlsx",
      await workbookBytes(drawingEdit(["#######", "#jklmn#", "# ### #", "# qru #", "#######"], { key })),
    );
    await notice(page).toContain("no start yet");
    expect(await page.getByRole("button", { name: "Play", exact: true }).isDisabled()).toBe(true);
    expect(await page.locator(".legend button").count()).toBe(6);
    await page.mouse.click(...(await pixelOf(page, [5, 7], 1.5, 1.5)));
    await notice(page).toContain("no end yet");
    await page.mouse.click(...(await pixelOf(page, [5, 7], 5.5, 1.5)));
    await notice(page).toContain("From C3 to G3");
    await page.mouse.click(...(await pixelOf(page, [5, 7], 5.5, 1.5)));
    await notice(page).toContain("That is the end, so the start cannot go there.");
  });

  test.each([
    ["light", 1280],
    ["dark", 360],
  ])("every screen is usable in %s at %i px", async (colorScheme, width) => {
    const page = await open(`${server.url}#/maze`, { ...CALM, colorScheme, viewport: { width, height: 760 } });
    for (const link of await page.locator("nav a").all()) {
      await link.click();
      await page.locator("main .card").first().waitFor();
      await expectUsable(page);
      for (const mode of (await page.locator(".modes input").all()).slice(1)) {
        await mode.check();
        await expectUsable(page);
      }
    }
  });
});
