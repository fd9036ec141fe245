import { describe, expect, test } from "vitest";
import { loadCanvases } from "../../src/cli/canvas.js";
import { generateBoards, hintFor } from "../../src/index.js";
import { dailyOrder } from "../../src/jobs/boards/daily.js";
import { STARS } from "../../src/puzzles/stars/index.js";
import { boardPicture, picturePng } from "../../src/render/pictures.js";
import { chromiumPath, expectText, expectUsable, useBrowser } from "../support/browser.js";
import { useServer } from "../support/command.js";
import { boardOn, choose, notice, PHONE, press, saveTime, send, touches } from "../support/page.js";

/** Its first step rules out several cells. */
const MANY_CROSSES = { kind: "stars", size: 7, seed: "paste" };

const cellOn = (page, address) => page.locator(`.board button[aria-label^="${address},"]`);

async function rowsOn(page) {
  await page.locator('.board button[aria-label*="region B"]').first().waitFor();
  const letters = (await boardOn(page)).map((label) => /region (.)/.exec(label)[1]).join("");
  return letters.match(new RegExp(`.{${Math.sqrt(letters.length)}}`, "g"));
}

async function solveOn(page) {
  const rows = await rowsOn(page);
  for (const { row, column } of STARS.answer(STARS.decode(rows), { row: 0, column: 0 }).marks)
    await page
      .locator(".board button")
      .nth(row * rows.length + column)
      .dblclick();
}

describe.skipIf(!chromiumPath)("stars in the web app", () => {
  const open = useBrowser();
  const server = useServer();
  const openIn = async (mode, options = {}) => {
    const page = await open(`${server.url}#/stars`, options);
    await choose(page, mode);
    return page;
  };

  test("a ranked game goes to the table of its own kind", async () => {
    const page = await openIn("Ranked");
    await page.getByRole("button", { name: /^Start/ }).click();
    await page.locator(".cover").waitFor({ state: "detached" });
    await solveOn(page);
    await saveTime(page, "Vega");
    await expectText(page.locator(".scores .mine")).toContain("Vega");
    expect((await (await fetch(`${server.url}api/scores?size=6&kind=stars`)).json()).scores).toHaveLength(1);
  });

  test("the daily board is that of the day in any time zone, and outlasts a reload and midnight", async () => {
    const now = new Date("2027-01-05T23:30:00Z");
    const prepare = (page) => page.clock.setFixedTime(now);
    const page = await openIn("Daily", { ...PHONE, timezoneId: "Pacific/Auckland", prepare, mayFail: true });
    const { rows } = generateBoards(dailyOrder("stars", "2027-01-05")).boards[0];
    // The server's own day is another, so it will not start this one.
    await page.route("**/api/games", (route) => route.abort());
    for (const name of ["Start today’s board", "Play it off the table"]) await press(page, name);
    expect(await rowsOn(page)).toEqual(rows);
    await expectUsable(page);
    await cellOn(page, "A1").click();
    await page.clock.setFixedTime(new Date("2027-01-06T00:10:00Z"));
    await page.reload();
    await notice(page).toContain("A new day has begun.");
    await press(page, "Today’s board");
    await expect.poll(() => rowsOn(page)).not.toEqual(rows);
    await press(page, "Back to the last board");
    expect([await rowsOn(page), (await boardOn(page))[0]]).toEqual([rows, "A1, region A, ruled out"]);
  });

  test("a hint stays until it is carried out, and a new board leaves a way back", async () => {
    const page = await openIn("Practice", PHONE);
    const rows = await rowsOn(page);
    const { y, height } = await page.locator(".board").boundingBox();
    expect(y + height).toBeLessThan(PHONE.viewport.height);
    await cellOn(page, "A1").tap();
    await press(page, "New board");
    await press(page, "Back to the last board");
    expect(await rowsOn(page)).toEqual(rows);
    await press(page, "Restart");
    expect(await page.evaluate(() => document.activeElement.textContent)).toBe("Restart");
    await send(
      page,
      "paste",
      { texts: { "text/plain": generateBoards(MANY_CROSSES).boards[0].rows.join("\n") } },
      "Open a screenshot",
    );
    for (const name of ["Why?", "Show me"]) await press(page, name);
    const count = await page.locator(".board .hint").count();
    expect(count).toBeGreaterThan(1);
    for (let left = count; left > 0; left--) {
      await notice(page).toContain("Cross out");
      expect(await page.locator(".board .hint").count()).toBe(left);
      await page.locator(".board .hint").first().tap();
    }
    await notice(page).not.toContain("Cross out");
  });

  test("on a phone a finger crosses out on a board that scrolls", async () => {
    const page = await openIn("Practice", PHONE);
    await page.getByLabel("Size").fill("12");
    await expect.poll(() => page.locator(".board button").count(), { timeout: 30_000 }).toBe(144);
    await page.evaluate(() => scrollTo(0, 0));
    const touch = await touches(page);
    const middles = [];
    for (const address of ["A2", "B2", "D2"]) {
      const { x, y, width, height } = await cellOn(page, address).boundingBox();
      middles.push([x + width / 2, y + height / 2]);
    }
    for (const [at, point] of middles.entries()) await touch(at ? "touchMove" : "touchStart", point);
    await touch("touchEnd");
    await expect.poll(async () => (await boardOn(page)).filter((label) => label.includes("ruled out")).length).toBe(4);
  });

  test("a drag crosses out, stars that touch clash, and a hint shows its reason", async () => {
    const page = await openIn("Practice");
    await rowsOn(page);
    for (const name of ["Hint", "Why?", "Show me"]) await press(page, name);
    await notice(page).toMatch(/(Star|Cross out) [A-H]\d/);
    for (const look of [".hint", ".aside"]) expect(await page.locator(`.board ${look}`).count()).toBeGreaterThan(0);
    await cellOn(page, "A1").hover();
    await page.mouse.down();
    await cellOn(page, "D1").hover();
    await page.mouse.up();
    expect((await boardOn(page)).filter((label) => label.includes("ruled out"))).toHaveLength(4);
    for (const address of ["C4", "D5"]) await cellOn(page, address).dblclick();
    expect(await page.locator(".board .clash").count()).toBe(2);
    expect(await cellOn(page, "H4").evaluate((cell) => getComputedStyle(cell).backgroundImage)).toContain("gradient");
  });

  test("a pasted screenshot gets a hint", async () => {
    const [drawn] = generateBoards({ kind: "stars", size: 7, seed: "paste" }).boards;
    const base64 = Buffer.from(await picturePng(boardPicture(drawn), await loadCanvases())).toString("base64");
    const page = await openIn("Practice");
    await send(page, "paste", { file: { name: "shot.png", base64 } }, "Open a screenshot");
    await notice(page).toBe(hintFor({ ...drawn, range: "A1:G7" }).stages[0].text);
    expect(await rowsOn(page)).toEqual(drawn.rows);
  });

  test("the editor says how a board stands as it is painted", async () => {
    const page = await openIn("Editor");
    await notice(page).toContain("One answer. It is medium.");
    await press(page, "Start afresh");
    await page.locator(".brush", { hasText: "B" }).click();
    await cellOn(page, "C3").click();
    await notice(page).toContain("has 2 regions, and one of 6 x 6 needs 6");
    await expectUsable(page);
  });
});
