import { describe, expect, test } from "vitest";
import { decodePicture } from "../../src/cli/canvas.js";
import { USUAL } from "../drawings/camera.js";
import { photoOf } from "../drawings/photos.js";
import { chromiumPath, downloaded, expectUsable, useBrowser } from "../support/browser.js";
import { useServer } from "../support/command.js";
import { CALM, choose, drop, notice, PHONE, press } from "../support/page.js";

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
    const page = await open(server.url, PHONE);
    await drop(page, "hexagons.jpg", bytes);
    await notice(page).toBe("Solved. Tap to move the start.");
    const [early, middle, late] = [0.2, 0.5, 0.8].map((share) => doors[Math.floor(share * doors.length)]);
    expect([early, late].map(await routeTest(page))).toEqual([true, true]);
    await choose(page, "Set the end");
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
    const give = (name, buffer) =>
      page.getByLabel("Open a picture…").setInputFiles({ name, mimeType: "image/jpeg", buffer });
    await give("notes.txt", Buffer.from("# #"));
    await notice(page).toContain("not a picture");
    await give("grid.jpg", bytes);
    await press(page, "Open it as cells");
    await page.getByText("Walls are the dark lines").waitFor();
    await press(page, "Draw the route on the picture");
    await notice(page).toContain("Solved.");
  });
});
