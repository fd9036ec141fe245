import { describe, expect, test } from "vitest";
import { findMaze, openWorkbook } from "../../src/index.js";
import { withArea } from "../../src/jobs/reading/correct.js";
import { chromiumPath, downloaded, expectText, expectUsable, useBrowser } from "../support/browser.js";
import { useServer } from "../support/command.js";
import { drawingEdit, TWO_WAYS, workbookBytes } from "../support/drawing.js";
import { CALM, choose, drop, notice, PHONE, pixelOf, press, SMALL, send } from "../support/page.js";

const POND = { key: { "~": { format: { fill: 0x66ccff } } } };
const reading = (page) => expectText(page.locator(".reading"));

/** Takes the keyboard's cursor to a cell of the user's sheet, and uses the tool there. */
async function useToolAt(page, address) {
  const canvas = page.locator("canvas[tabindex]");
  const placeOf = (text) => [text.charCodeAt(0), Number.parseInt(text.slice(1), 10)];
  await canvas.press("ArrowLeft");
  const [from, to] = [placeOf(await page.locator(".zoom .unseen").textContent()), placeOf(address)];
  for (const [axis, keys] of [
    ["Left", "Right"],
    ["Up", "Down"],
  ].entries())
    for (let left = Math.abs(to[axis] - from[axis]); left > 0; left--)
      await canvas.press(`Arrow${keys[Number(to[axis] > from[axis])]}`);
  await canvas.press("Enter");
}

describe.skipIf(!chromiumPath)("correcting a reading", () => {
  const open = useBrowser();
  const server = useServer();

  test("the legend makes a colour wall, and the chooser picks another maze", async () => {
    const page = await open(`${server.url}#/maze`, CALM);
    await drop(page, "two.xlsx", await workbookBytes(drawingEdit(SMALL, POND), drawingEdit(SMALL, { at: "K2" })));
    await notice(page).toContain("From C3 to G3 in 4 steps.");
    await press(page, "blue is wall");
    await notice(page).toContain("From C3 to G3 in 8 steps.");
    await reading(page).toMatch(/^Walls are black or blue/);
    await press(page, "blue is floor");
    await notice(page).toContain("in 4 steps.");
    await page.getByLabel("Which maze").selectOption({ index: 1 });
    await notice(page).toContain("From L3 to P3");
  });

  test("a legend click keeps the ends that were placed", async () => {
    const page = await open(`${server.url}#/maze`, CALM);
    await drop(page, "pond.xlsx", await workbookBytes(drawingEdit(SMALL, POND)));
    await notice(page).toContain("From C3");
    await page.mouse.click(...(await pixelOf(page, [5, 7], 3.5, 3.5)));
    await notice(page).toContain("From E5 to G3");
    await press(page, "blue is wall");
    await reading(page).toContain("blue");
    await notice(page).toContain("From E5 to G3");
  });

  test.each([
    ["a desktop", CALM],
    ["a phone", PHONE],
  ])("on %s, a maze that can be read two ways has no answer until a picture is picked", async (_, options) => {
    const page = await open(`${server.url}#/maze`, options);
    await drop(page, "two.xlsx", await workbookBytes(drawingEdit(TWO_WAYS.drawing, TWO_WAYS)));
    await notice(page).toContain("can be read in ways that give different answers");
    expect(await page.locator("main").innerText()).not.toMatch(/in \d+ steps/);
    await page.getByRole("button", { name: /^Take blue \(#00B0F0\) cells B2/ }).click();
    await reading(page).toContain("Walls are blue (#00B0F0) cells");
    await expectUsable(page);
    await press(page, "Done");
    await notice(page).toMatch(/From B7 to K5 in 23 steps/);
  });

  test("a reading that was picked holds when the area is dragged", () => {
    const picked = { range: "B2:K8", wall: ["blue"], boundary: "area" };
    expect(withArea({ picked, start: "B7" }, "B2:K7")).toEqual({
      picked: { wall: ["blue"], boundary: "area" },
      start: "B7",
      range: "B2:K7",
    });
  });

  test("a sheet with no maze opens on its cells, where an area and ends make one, and it downloads whole", async () => {
    const key = Object.fromEntries([..."abc"].map((name, at) => [name, { value: ["Maths", "Art", "Sport"][at] }]));
    const table = drawingEdit(["abcab", "bacca", "abbca", "cabac"], { key, sheet: "Week" });
    const page = await open(`${server.url}#/maze`, CALM);
    await drop(page, "week.xlsx", await workbookBytes(table));
    await notice(page).toMatch(/no maze on sheet "Week".*drag over its cells/);
    for (const corner of ["B2", "F4"]) await useToolAt(page, corner);
    await expectText(page.locator("figcaption")).toContain("at B2:F4");
    for (const name of ['"Maths" is floor', '"Art" is floor', '"Sport" is wall']) await press(page, name);
    await reading(page).toContain('Walls are cells holding "Sport"');
    for (const [tool, address] of [
      ["Start", "B2"],
      ["End", "D4"],
    ]) {
      await choose(page, tool);
      await useToolAt(page, address);
    }
    await reading(page).toContain("the ends are as given");
    await press(page, "Done");
    await notice(page).toContain("From B2 to D4");
    const book = await openWorkbook((await downloaded(page, "Workbook")).bytes);
    expect((await findMaze(book, { range: "B2:F4", wall: "Sport" })).sheet).toBe("Week");
  });

  test("a drag over the cells sets the area", async () => {
    const page = await open(`${server.url}#/maze`, CALM);
    await drop(page, "maze.xlsx", await workbookBytes(drawingEdit(SMALL)));
    await press(page, "Not right? Correct the reading");
    await expectText(page.locator("figcaption")).toContain("at B2:H6");
    const { x, y, width, height } = await page.locator("canvas[tabindex]").boundingBox();
    await page.mouse.move(x + 0.2 * width, y + 0.2 * height);
    await page.mouse.down();
    await page.mouse.move(x + 0.4 * width, y + 0.6 * height, { steps: 4 });
    await page.mouse.up();
    await expectText(page.locator("figcaption")).toMatch(/at (?!B2:H6)\w+:\w+/);
    await press(page, "Take back my corrections");
    await expectText(page.locator("figcaption")).toContain("at B2:H6");
  });

  test("what was pasted is not told about a sheet", async () => {
    const page = await open(`${server.url}#/maze`, CALM);
    await send(page, "paste", { texts: { "text/html": "<table><tr><td>Name<td>Age<tr><td>Ann<td>9</table>" } });
    await notice(page).toContain("There is no maze that we can see.");
    await send(page, "paste", { texts: { "text/plain": SMALL.join("\n") } });
    await notice(page).toContain("From B2");
    expect(await page.locator("main").innerText()).not.toMatch(/sheet "/i);
  });
});
