import { describe, expect, test } from "vitest";
import { loadCanvases } from "../../src/cli/canvas.js";
import { generateBoards, hintFor } from "../../src/index.js";
import { dailyOrder } from "../../src/jobs/boards/daily.js";
import { STARS } from "../../src/puzzles/stars/index.js";
import { boardPicture, picturePng } from "../../src/render/pictures.js";
import { chromiumPath, expectText, expectUsable, useBrowser } from "../support/browser.js";
import { useServer } from "../support/command.js";
import { boardOn, choose, notice, PHONE, press, saveTime, send } from "../support/page.js";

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

  test("the daily board is that of the day in any time zone, and outlasts a reload", async () => {
    const now = new Date("2027-01-05T23:30:00Z");
    const prepare = (page) => page.clock.setFixedTime(now);
    const page = await openIn("Daily", { ...PHONE, timezoneId: "Pacific/Auckland", prepare });
    expect(await rowsOn(page)).toEqual(generateBoards(dailyOrder("stars", now)).boards[0].rows);
    await expectUsable(page);
    await solveOn(page);
    await page.reload();
    await notice(page).toContain("Solved in");
  });

  test("a drag crosses out, stars that touch clash, and a hint shows its reason", async () => {
    const page = await openIn("Practice");
    await rowsOn(page);
    await press(page, "Hint");
    await notice(page).toMatch(/(Star|Cross out) [A-H]\d/);
    for (const look of [".hint", ".aside"]) expect(await page.locator(`.board ${look}`).count()).toBeGreaterThan(0);
    await cellOn(page, "A1").hover();
    await page.mouse.down();
    await cellOn(page, "D1").hover();
    await page.mouse.up();
    expect((await boardOn(page)).filter((label) => label.includes("ruled out"))).toHaveLength(4);
    for (const address of ["C4", "D5"]) await cellOn(page, address).dblclick();
    expect(await page.locator(".board .clash").count()).toBe(2);
  });

  test("a pasted screenshot gets a hint", async () => {
    const [drawn] = generateBoards({ kind: "stars", size: 7, seed: "paste" }).boards;
    const base64 = Buffer.from(await picturePng(boardPicture(drawn), await loadCanvases())).toString("base64");
    const page = await openIn("Practice");
    await send(page, "paste", { file: { name: "shot.png", base64 } }, "Open a screenshot");
    await notice(page).toBe(hintFor({ ...drawn, range: "A1:G7" }).text);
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
