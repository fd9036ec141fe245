// What a user does on a page of the web app.
import { SquareGrid } from "../../src/maze/grids/square.js";
import { solvePuzzle } from "../../src/puzzles/x/solver.js";
import { fitted } from "../../src/web/maze/camera.js";
import { downloaded, expectText } from "./browser.js";

export const CALM = { reducedMotion: "reduce" };
export const SMALL = ["#######", "#S~  E#", "# ### #", "#     #", "#######"];
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();
export const notice = (page) => expectText(page.locator(".notice").first());
export const textOf = async (page) => String((await downloaded(page, "Text")).bytes);

export async function pixelOf(page, [rows, columns], x, y) {
  const box = await page.locator("canvas[tabindex]").boundingBox();
  const camera = fitted(new SquareGrid(rows, columns), box, true);
  return [box.x + camera.x + x * camera.scale, box.y + camera.y + y * camera.scale];
}

export async function drag(page, size, from, to) {
  await page.mouse.move(...(await pixelOf(page, size, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await pixelOf(page, size, ...to)));
  await page.mouse.up();
}

export async function send(page, kind, { file = undefined, texts = {} }, whenShown = "Open a file") {
  await page.getByText(whenShown).waitFor();
  await page.evaluate(
    ([kind, file, texts]) => {
      const data = new DataTransfer();
      if (file) data.items.add(new File([Uint8Array.from(atob(file.base64), (byte) => byte.charCodeAt(0))], file.name));
      for (const [type, text] of Object.entries(texts)) data.setData(type, text);
      document.body.dispatchEvent(
        kind === "drop"
          ? new DragEvent(kind, { dataTransfer: data, bubbles: true })
          : new ClipboardEvent(kind, { clipboardData: data, bubbles: true }),
      );
    },
    [kind, file, texts],
  );
}

export const drop = (page, name, bytes) =>
  send(page, "drop", { file: { name, base64: Buffer.from(bytes).toString("base64") } });

export const PHONE = { ...CALM, hasTouch: true, viewport: { width: 375, height: 700 } };

/** Gives a function that puts fingers down, moves them or lifts them. */
export async function touches(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...points) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
}

export async function newDrawing(page, rows, columns, walls) {
  await choose(page, "Draw");
  await page.getByLabel("Rows").fill(String(rows));
  await page.getByLabel("Columns").fill(String(columns));
  await press(page, `New, in ${walls}`);
}

export const boardOn = (page) =>
  page.locator(".board button").evaluateAll((buttons) => buttons.map((button) => button.ariaLabel));

export async function answerOn(page) {
  const labels = await boardOn(page);
  const white = Uint8Array.from(labels, (label) => Number(!label.includes("black")));
  return solvePuzzle({ size: Math.sqrt(labels.length), given: [], white }).answer;
}

export async function startRanked(page) {
  await page.getByRole("button", { name: /^Start \d+X/ }).click();
  await page.locator(".cover").waitFor({ state: "detached" });
}

export async function solveBoardOn(page) {
  const answer = await answerOn(page);
  for (const [row, column] of answer.entries())
    await page
      .locator(".board button")
      .nth(row * answer.length + column)
      .dispatchEvent("click");
}

export async function saveTime(page, nickname) {
  await page.locator(".finished input").fill(nickname);
  await press(page, "Save my time");
}

/** Gives a look of the legend a part other than wall or floor. */
export const makeIt = (page, name, label) => page.getByLabel(`Something else that ${name} is`).selectOption({ label });

/** Waits until the page has no write under way, as a person's reload would. */
export async function reload(page) {
  await page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => Object.assign(request, { onsuccess: resolve }));
    await new Promise((resolve) => setTimeout(resolve, 300));
    if ((await indexedDB.databases()).length === 0) return;
    const opening = indexedDB.open("mazesheet");
    await done(opening);
    // A read queues behind a write, and the page holds back at most one more.
    for (let turn = 0; turn < 3; turn++) await done(opening.result.transaction("labels").objectStore("labels").count());
    opening.result.close();
  });
  await page.reload();
}
