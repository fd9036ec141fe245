import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { chromiumPath, expectText, expectUsable, useBrowser } from "../support/browser.js";
import { useServer } from "../support/command.js";
import {
  answerOn,
  boardOn,
  choose,
  notice,
  PHONE,
  press,
  saveTime,
  solveBoardOn,
  startRanked,
} from "../support/page.js";

async function playRanked(page, nickname) {
  await startRanked(page);
  await solveBoardOn(page);
  await page.locator(".finished input:focus").waitFor();
  await saveTime(page, nickname);
  await expectText(page.locator(".scores .mine")).toContain(nickname);
  await page.waitForFunction(() => document.querySelector(".mine").getBoundingClientRect().bottom <= innerHeight);
}

describe.skipIf(!chromiumPath)("Puzzle X in the web app", () => {
  const open = useBrowser();
  const server = useServer();

  test("Puzzle X is played to the shared table, where markup stays text", async () => {
    const page = await open(`${server.url}#/x`);
    const nickname = "<img src=x onerror=a()>";
    await playRanked(page, nickname);
    expect(await page.locator(".scores img").count()).toBe(0);
    expect((await (await fetch(`${server.url}api/scores?size=10`)).json()).scores).toMatchObject([{ nickname }]);
  });

  test("the daily board has a table, with a place and a streak", async () => {
    const page = await open(`${server.url}#/x`);
    await choose(page, "Daily");
    await press(page, "Start today’s board");
    await page.locator(".cover").waitFor({ state: "detached" });
    await solveBoardOn(page);
    await saveTime(page, "Lark");
    await notice(page).toBe("Saved. You are number 1 of 1. Your streak is 1 day.");
    await expectText(page.locator(".scores .mine")).toContain("Lark");
  });

  test("a practice clock keeps its time over a reload and a change of mode, and stops in an idle tab", async () => {
    const began = Date.now();
    const page = await open(`${server.url}#/x`, { prepare: (own) => own.clock.setFixedTime(began) });
    await choose(page, "Practice");
    await page.locator(".board").waitFor();
    await page.clock.setFixedTime(began + 20_000);
    await expectText(page.locator(".clock")).toBe("0:20.0");
    await page.reload();
    await page.locator(".board").waitFor();
    await page.clock.setFixedTime(began + 30_000);
    await choose(page, "Editor");
    await page.clock.setFixedTime(began + 90_000);
    await choose(page, "Practice");
    await expectText(page.locator(".clock")).toBe("0:30.0");
    await page.clock.setFixedTime(began + 86_400_000);
    await expectText(page.locator(".clock")).toBe("5:30.0");
  });

  test("on a static host, best times stay in the browser", async () => {
    const prepare = (page) =>
      page.route("**/*", (route) =>
        route.fulfill({ path: join("dist/web", new URL(route.request().url()).pathname.replace("/some/folder/", "")) }),
      );
    const page = await open(`${server.url}some/folder/index.html#/x`, { prepare });
    await playRanked(page, "Alone");
    await page.reload();
    await expectText(page.locator(".scores")).toMatch(/in this browser.*Alone/s);
  });

  test("practice shows conflicts and hints, and can be won by keyboard alone", async () => {
    const page = await open(`${server.url}#/x`);
    for (const name of ["Ranked", "Daily"]) await page.getByRole("radio", { name }).press("ArrowRight");
    await page.locator(".board").waitFor();
    await page.getByRole("button", { name: "Hint" }).press("Enter");
    await notice(page).toMatch(/^Look at (row|column) \w\.$/);
    for (const said of [/only one of its white cells/, /Put an X at/]) {
      await page.keyboard.press("Enter");
      await notice(page).toMatch(said);
    }
    await page.keyboard.press("Tab");
    let at = 0;
    for (const column of await answerOn(page)) {
      for (; at !== column; at = (at + 1) % 8) await page.keyboard.press("ArrowRight");
      for (const key of ["Space", "ArrowDown"]) await page.keyboard.press(key);
    }
    await notice(page).toContain("Solved in");
    await page.getByLabel("Difficulty").selectOption("classic");
    for (const cell of await page
      .locator(".board tr:not(:has(.black)) button")
      .all()
      .then((cells) => cells.slice(0, 2)))
      await cell.click();
    expect(await page.locator(".board .clash").count()).toBe(2);
  });

  test("the editor says how many answers a board has, and steps through the solver", async () => {
    const page = await open(`${server.url}#/x`);
    await choose(page, "Editor");
    await press(page, "Step forward");
    await notice(page).toMatch(/One answer\. \w+ is the only white cell/);
    await press(page, "All white");
    await notice(page).toContain("Several answers.");
    await press(page, "All black");
    await notice(page).toContain("No answer.");
  });

  test("the editor loses nothing to a smaller size, can undo, and holds its board still on a phone", async () => {
    const page = await open(`${server.url}#/x`, PHONE);
    await choose(page, "Editor");
    const top = () => page.locator(".board").evaluate((board) => board.getBoundingClientRect().top + scrollY);
    const blacks = async () => (await boardOn(page)).filter((label) => label.includes("black"));
    const [board, before] = [await blacks(), await top()];
    for (const size of ["4", "6"]) await page.getByLabel("Size").fill(size);
    expect(await blacks()).toEqual(board);
    for (const name of ["All white", "All black"]) {
      await press(page, name);
      expect(await top()).toBe(before);
    }
    for (const name of ["Undo", "Undo"]) await press(page, name);
    expect(await blacks()).toEqual(board);
  });

  test("on a phone a large board has cells for fingers, and a hint scrolls to its cell", async () => {
    const page = await open(`${server.url}#/x`, PHONE);
    await choose(page, "Practice");
    await page.getByLabel("Size").fill("30");
    await expect.poll(() => page.locator(".board button").count()).toBe(900);
    expect((await page.locator(".board td").first().boundingBox()).width).toBeGreaterThanOrEqual(29);
    const isInSight = (hint) => {
      const { x, y, width, height } = hint.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2) === hint;
    };
    for (let move = 0; move < 4; move++) {
      for (const name of ["Hint", "Why?", "Show me"]) await press(page, name);
      await expect.poll(() => page.locator(".hint").evaluate(isInSight)).toBe(true);
      await page.locator(".hint").tap();
    }
  });

  test("a size that is typed before the first board is dealt is the one that is dealt", async () => {
    const page = await open(`${server.url}#/x`);
    await page.getByRole("radio", { name: "Practice" }).evaluate(async (practice) => {
      const typed = new Promise((done) => {
        new MutationObserver((_, observer) => {
          observer.disconnect();
          const size = Object.assign(document.querySelector("input[type=number]"), { value: "12" });
          done(size.dispatchEvent(new Event("input", { bubbles: true })));
        }).observe(document.body, { childList: true, subtree: true });
      });
      practice.click();
      await typed;
    });
    await page.locator(".board").waitFor();
    expect(await page.locator(".board button").count()).toBe(144);
  });

  test("a wide nickname stays within the table on a phone", async () => {
    const page = await open(`${server.url}#/x`, PHONE);
    await playRanked(page, "﷽".repeat(12) + "W".repeat(12));
    await expectUsable(page);
  });
});
