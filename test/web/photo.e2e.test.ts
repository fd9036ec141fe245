import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { decodePicture, loadCanvases } from "../../src/cli/canvas.js";
import { generateBoards } from "../../src/index.js";
import { boardPicture, picturePng } from "../../src/render/pictures.js";
import { USUAL } from "../drawings/camera.js";
import { photoOf } from "../drawings/photos.js";
import { chromiumPath, downloaded, expectUsable, useBrowser } from "../support/browser.js";
import { useServer } from "../support/command.js";
import { CALM, choose, drop, notice, PHONE, press, reload, send, touches } from "../support/page.js";
import { drawMaze, markedMaze, paperOf } from "../support/sketches.js";

const give = (page, name, buffer) =>
  page.getByLabel("Open a picture…").setInputFiles({ name, mimeType: "image/png", buffer });

/** Where points of a picture of this width are on the screen. */
async function onScreen(page, width, ...points) {
  const box = await page.locator(".photo canvas").boundingBox();
  return points.map(([x, y]) => [box.x + (x * box.width) / width, box.y + (y * box.width) / width]);
}

async function swipe(page, width, ...points) {
  const touch = await touches(page);
  const [first, ...rest] = await onScreen(page, width, ...points);
  await touch("touchStart", first);
  for (const point of rest) await touch("touchMove", point);
  await touch("touchEnd");
}

/** Whether the route is drawn near a point of the saved picture. */
async function routeTest(page) {
  const { width, data } = await decodePicture((await downloaded(page, "Save the picture")).bytes);
  const isPink = (pixel) => data[4 * pixel + 2] > data[4 * pixel + 1] + 70 && data[4 * pixel] > 180;
  return ([x, y]) =>
    [-4, 0, 4].some((down) =>
      [-4, 0, 4].some((across) => isPink(Math.round(y + down) * width + Math.round(x + across))),
    );
}

describe.skipIf(!chromiumPath)("a photo in the web app", () => {
  const open = useBrowser();
  const server = useServer();

  test("one with no cells goes to its own page, where a tap moves an end", async () => {
    const { bytes, doors } = await photoOf({ shape: "hex", page: "plain", faults: USUAL, seed: "web" });
    const page = await open(`${server.url}#/maze`, PHONE);
    await drop(page, "hexagons.jpg", bytes);
    await notice(page).toBe("Solved. Tap to move the start.");
    const [early, middle, late] = [0.2, 0.5, 0.8].map((share) => doors[Math.floor(share * doors.length)]);
    expect([early, late].map(await routeTest(page))).toEqual([true, true]);
    await choose(page, "End");
    const { width } = await page.locator(".photo canvas").boundingBox();
    await page
      .locator(".photo canvas")
      .tap({ position: { x: (middle[0] * width) / 1200, y: (middle[1] * width) / 1200 } });
    await notice(page).toBe("Solved. Tap to move the end.");
    expect([early, late].map(await routeTest(page))).toEqual([true, false]);
    await expectUsable(page);
  });

  test("one of a grid opens as cells too, and a file with no maze is refused", async () => {
    const { bytes } = await photoOf({ shape: "square", page: "plain", faults: USUAL, seed: "web" });
    const page = await open(`${server.url}#/photo`, CALM);
    await give(page, "grid.jpg", bytes);
    await notice(page).toContain("Solved.");
    await give(page, "notes.txt", Buffer.from("# #"));
    await notice(page).toContain("not a picture");
    await press(page, "Open it as cells");
    await page.getByText("Walls are the dark lines").waitFor();
    await press(page, "Draw the route on the picture");
    await notice(page).toContain("Solved.");
  });

  test("a finger draws and rubs out a wall, with undo, and all of it outlasts a reload", async () => {
    const { canvas, doors, rooms } = markedMaze({ shape: "hex" });
    const page = await open(`${server.url}#/photo`, PHONE);
    await give(page, "hex.png", await canvas.encode("png"));
    await notice(page).toContain("Solved.");
    await choose(page, "Draw");
    await swipe(page, 560, ...doors[5]);
    await notice(page).toContain("There is no route.");
    await reload(page);
    await notice(page).toContain("There is no route.");
    await choose(page, "Rub out");
    await swipe(page, 560, rooms[5], rooms[6]);
    await notice(page).toContain("Solved.");
    await press(page, "Undo");
    await notice(page).toContain("There is no route.");
    await expectUsable(page);
  });

  test("of two mazes one is chosen, or cropped to", async () => {
    const paper = paperOf(1000, 480);
    markedMaze({}, paper);
    const { rooms } = drawMaze(paper.pen, { size: 6, at: [620, 80], seed: "other" });
    const page = await open(`${server.url}#/photo`, PHONE);
    await give(page, "two.png", await paper.canvas.encode("png"));
    await notice(page).toContain("more than one maze");
    await notice(page).not.toMatch(/\d,\d/);
    await press(page, "Use the other maze");
    await notice(page).toBe("Tap where the start is.");
    for (const point of await onScreen(page, 1000, rooms[0], rooms.at(-1))) await page.touchscreen.tap(...point);
    await notice(page).toBe("Solved. Tap to move the end.");
    await choose(page, "Crop");
    await swipe(page, 1000, [580, 40], [700, 200], [930, 390]);
    await notice(page).toBe("Solved. Tap to move the start.");
    const { width } = await decodePicture((await downloaded(page, "Save the picture")).bytes);
    expect(Math.abs(width - 350)).toBeLessThan(8);
  });

  test("a picture with no maze is shown all the same, and zoom keeps its place", async () => {
    const page = await open(`${server.url}#/photo`, CALM);
    await give(page, "blank.png", await paperOf().canvas.encode("png"));
    await notice(page).toContain("No maze was found. Crop the picture to it, or set both its ends.");
    const frame = page.locator(".photo-window");
    const middle = () => frame.evaluate((own) => (own.scrollTop + own.clientHeight / 2) / own.scrollHeight);
    await press(page, "Zoom in");
    await frame.evaluate((own) => own.scrollTo(0, 0));
    const before = await middle();
    await press(page, "Zoom in");
    expect(await middle()).toBeCloseTo(before, 1);
    expect(before).toBeLessThan(0.35);
  });

  test.each([
    ["maze", "stars"],
    ["photo", "x"],
    ["x", "stars"],
    ["book", "x"],
  ])("a board that is dropped on the %s page goes to that of %s", async (from, kind) => {
    const [board] = generateBoards({ kind, size: 7, seed: "dropped" }).boards;
    const bytes =
      from === "book"
        ? readFileSync("examples/puzzle-x.xlsx")
        : await picturePng(boardPicture(board), await loadCanvases());
    const page = await open(`${server.url}#/${from}`, CALM);
    await send(
      page,
      "drop",
      { file: { name: "board", base64: Buffer.from(bytes).toString("base64") } },
      "Download this app",
    );
    await expect.poll(() => page.url(), { timeout: 20_000 }).toContain(`#/${kind}`);
    await notice(page).toContain("Look at");
  });
});
