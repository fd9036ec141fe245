import { describe, expect, test } from "vitest";
import { chromiumPath, expectText, useBrowser } from "../support/browser.js";
import { useServer } from "../support/command.js";
import { boardOn, choose, press, saveTime, solveBoardOn, startRanked } from "../support/page.js";

const main = (page) => expectText(page.locator("main"));

/** The server answers these requests at once, but the page gets no reply until `letGo`, which waits for it to land. */
async function held(page, pattern) {
  const [urls, replies] = [[], []];
  let open;
  const gate = new Promise((resolve) => {
    open = resolve;
  });
  await page.route(pattern, async (route) => {
    urls.push(route.request().url());
    const reply = route.fetch().then((response) => gate.then(() => route.fulfill({ response })));
    replies.push(reply.catch(() => undefined));
  });
  const letGo = async () => {
    await expect.poll(() => urls.length).toBeGreaterThan(0);
    open();
    await Promise.all(replies);
    await page.evaluate(() => new Promise((done) => setTimeout(done, 200)));
  };
  return { urls, letGo };
}

describe.skipIf(!chromiumPath)("a ranked game over a bad connection", () => {
  const open = useBrowser();
  const server = useServer();
  const namesAt = async (size) =>
    (await (await fetch(`${server.url}api/scores?size=${size}`)).json()).scores.map(({ nickname }) => nickname);
  const started = async () => {
    const page = await open(`${server.url}#/x`, { mayFail: true });
    await startRanked(page);
    return page;
  };
  const solved = async () => {
    const page = await started();
    await solveBoardOn(page);
    await main(page).toContain("Solved in");
    return page;
  };

  test("a late reply to Save does not mark the next board as saved", async () => {
    const page = await solved();
    const [first, save] = [await boardOn(page), await held(page, "**/score")];
    await saveTime(page, "Early");
    await press(page, "New board");
    await expect.poll(() => boardOn(page)).not.toEqual(first);
    await save.letGo();
    await main(page).not.toContain("Saved.");
    await solveBoardOn(page);
    await saveTime(page, "Later");
    await main(page).toContain("Saved.");
    expect(await namesAt(10)).toEqual(expect.arrayContaining(["Early", "Later"]));
  });

  test("replies that come out of order stay with their own size", async () => {
    const page = await solved();
    const [save, list] = [await held(page, "**/score"), await held(page, "**/scores?size=10&*")];
    await saveTime(page, "Ten");
    await choose(page, "12X");
    await main(page).toContain("No times yet");
    await choose(page, "10X");
    await choose(page, "12X");
    await Promise.all([save.letGo(), list.letGo()]);
    expect(await page.locator("main").innerText()).not.toMatch(/Ten|Saved/);
    await choose(page, "10X");
    await expectText(page.locator(".scores .mine")).toContain("Ten");
    expect(await namesAt(12)).toEqual([]);
  });

  test("a double click deals one board, and saves one time", async () => {
    const page = await open(`${server.url}#/x`);
    const deal = await held(page, "**/games");
    await page.getByRole("button", { name: "Start 10X" }).dblclick();
    await deal.letGo();
    await solveBoardOn(page);
    const save = await held(page, "**/score");
    await page.locator(".finished input").fill("Twice");
    await page.getByRole("button", { name: "Save my time" }).dblclick();
    await save.letGo();
    await main(page).toContain("Saved.");
    expect([deal.urls.length, save.urls.length, await page.getByRole("alert").count()]).toEqual([1, 1, 0]);
  });

  test("a save whose reply was lost is found again, and counts once", async () => {
    const page = await solved();
    await page.route("**/score", (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await saveTime(page, "Lost");
    await expectText(page.getByRole("alert")).toContain("does not answer");
    await press(page, "Try again");
    await expectText(page.locator(".scores .mine")).toContain("Lost");
    expect((await namesAt(10)).filter((name) => name === "Lost")).toHaveLength(1);
  });

  test("a finish that hangs stops the clock, and is sent again by itself", async () => {
    const page = await started();
    await page.route("**/finish", () => undefined, { times: 1 });
    await solveBoardOn(page);
    await main(page).toContain("Solved!");
    const shown = await page.locator(".clock").innerText();
    await main(page).toContain("does not answer");
    expect(await page.locator(".clock").innerText()).toBe(shown);
    await main(page).toContain("Solved in");
  });

  test("Try again saves the nickname as it stands by then", async () => {
    const page = await solved();
    await page.route("**/score", (route) => route.abort(), { times: 1 });
    await saveTime(page, "Tpyo");
    await page.getByRole("alert").waitFor();
    await page.locator(".finished input").fill("Typo");
    await press(page, "Try again");
    await main(page).toContain("Saved.");
    expect((await namesAt(10)).filter((name) => /^T(yp|py)o/.test(name))).toEqual(["Typo"]);
  });

  test("a time that was left unsaved can be gone back to, and one that is removed is said to be", async () => {
    const page = await solved();
    await press(page, "New board");
    await press(page, "Back to my unsaved time");
    await saveTime(page, "Gone");
    await main(page).toContain("You are number");
    await page.route("**/scores?*", (route) => route.fulfill({ json: { scores: [] } }));
    await main(page).toContain("Your time is no longer in the table.");
  });

  test("a game that the server has forgotten does not play on", async () => {
    const page = await started();
    await page.clock.setFixedTime(Date.now() + 2.1 * 3_600_000);
    await main(page).toContain("too long ago");
    await startRanked(page);
  });

  test("a list that fails says so, and the table then fills by itself", async () => {
    await saveTime(await solved(), "Other");
    const prepare = (page) => page.route("**/scores?*", (route) => route.abort(), { times: 1 });
    const page = await open(`${server.url}#/x`, { prepare, mayFail: true });
    await main(page).toContain("could not be fetched");
    expect(await page.locator("main").innerText()).not.toContain("No times yet");
    await expectText(page.locator(".scores")).toContain("Other");
  });

  test("a game outlasts a reload and a restart of the server, before and after it is solved", async () => {
    const page = await started();
    const board = await boardOn(page);
    await server.restart();
    await page.reload();
    await expect.poll(() => boardOn(page)).toEqual(board);
    await solveBoardOn(page);
    await main(page).toContain("Solved in");
    const time = await page.locator(".clock").innerText();
    await server.restart();
    await page.reload();
    await saveTime(page, "Survivor");
    await expectText(page.locator(".scores .mine")).toContain(`${time}`);
  });
});
