import { describe, expect, test } from "vitest";
import { chromiumPath, expectText, useBrowser } from "../support/browser.js";
import { useServer } from "../support/command.js";
import { CALM, choose, newDrawing, notice, PHONE, pixelOf, press, textOf, touches } from "../support/page.js";

const steps = (page) => expectText(page.locator(".stage .spread > span:not(.clock)"));

async function swipe(page, ...points) {
  const touch = await touches(page);
  await touch("touchStart", points[0]);
  for (const point of points.slice(1)) await touch("touchMove", point);
  await touch("touchEnd");
}

describe.skipIf(!chromiumPath)("keys and touch", () => {
  const open = useBrowser();
  const server = useServer();

  test("a game has the keys from its start, and only arrows move the player", async () => {
    const page = await open(`${server.url}#/maze`, CALM);
    await newDrawing(page, 5, 7, "blocks");
    await choose(page, "Play");
    for (const key of ["ArrowRight", "ArrowRight", "Space", "Enter"]) await page.keyboard.press(key);
    await steps(page).toBe("2 steps");
    await press(page, "Start again");
    await page.keyboard.press("ArrowDown");
    await steps(page).toBe("1 step");
    await page.getByLabel(/With the trail/).focus();
    const far = await pixelOf(page, [5, 7], 3.5, 2.5);
    await page.mouse.click(...far);
    await page.keyboard.press("ArrowDown");
    await steps(page).toBe("2 steps");
  });

  test("a swipe over a fitted maze scrolls the page, and leaves the maze where it is", async () => {
    const page = await open(`${server.url}#/maze`, PHONE);
    await notice(page).toContain("From B2");
    const picture = () => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
    const before = await picture();
    await swipe(page, ...[450, 420, 380, 330, 280].map((y) => [180, y]));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    expect((await picture()) === before).toBe(true);
  });

  test("a finger that drifts draws one straight wall", async () => {
    const page = await open(`${server.url}#/maze`, PHONE);
    await newDrawing(page, 4, 12, "borders");
    const [[left, y], [right]] = [await pixelOf(page, [4, 12], 0, 2), await pixelOf(page, [4, 12], 11, 2)];
    const wobble = Array.from({ length: 41 }, (_, at) => [left + ((right - left) * at) / 40, y + (at % 2 ? 4 : -4)]);
    await swipe(page, ...wobble);
    await page.getByLabel(/With the trail/).uncheck();
    const lines = (await textOf(page)).split("\n");
    expect([lines[4], lines.join("").split("|").length - 1]).toEqual([`${"+---".repeat(11)}+   +`, 8]);
  });

  test("a refused download shows its message on the screen", async () => {
    const page = await open(`${server.url}#/book`, PHONE);
    await page.getByLabel("Title", { exact: true }).fill("迷路");
    await press(page, "Download the PDF");
    const alert = page.locator(".panel").getByRole("alert");
    await expectText(alert).toContain("The font has no");
    const { y, height } = await alert.boundingBox();
    expect([y >= 0, y + height <= PHONE.viewport.height + 1]).toEqual([true, true]);
  });
});
