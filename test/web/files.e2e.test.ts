import { createCanvas } from "@napi-rs/canvas";
import { describe, expect, test } from "vitest";
import { chromiumPath, expectUsable, useBrowser } from "../support/browser.js";
import { useServer } from "../support/command.js";
import { CALM, drop, notice, PHONE, press, reload } from "../support/page.js";

const ROWS = ["#######", "#S#..E#", "#.#.#.#", "#.....#", "#######"];
const inEncoding = (wall) => Buffer.from(ROWS.join("\n").replaceAll("#", wall), "latin1");

describe.skipIf(!chromiumPath)("files in the web app", () => {
  const open = useBrowser();
  const server = useServer();
  const correctAgain = async (page) => {
    await press(page, "Not right? Correct the reading");
    await page.locator(".legend").first().waitFor();
    await page.locator("canvas").first().waitFor();
    expect(await page.getByRole("alert").count()).toBe(0);
  };

  test("a text that is not UTF-8 gets a choice of encodings, which is kept", async () => {
    const page = await open(`${server.url}#/maze`, PHONE);
    await drop(page, "chinese.txt", inEncoding("\xa1\xf6"));
    await notice(page).toContain("not UTF-8 text");
    await expectUsable(page);
    await page.getByLabel("Encoding of chinese.txt").selectOption("gbk");
    await notice(page).toContain("From B2 to F2 in 8 steps");
    await reload(page);
    await correctAgain(page);
  });

  test("a Windows-1252 text that version 2 of the database kept can still be read again", async () => {
    const page = await open(`${server.url}#/maze`, CALM);
    await drop(page, "old.txt", inEncoding("\xa7"));
    await page.getByLabel("Encoding of old.txt").selectOption("windows-1252");
    await notice(page).toContain("From B2");
    await reload(page);
    await page.goto(`${server.url}icon.svg`);
    await page.evaluate(async () => {
      const done = (request) =>
        new Promise((resolve) => Object.assign(request, { onsuccess: () => resolve(request.result) }));
      const now = await done(indexedDB.open("mazesheet"));
      const [[label], [maze]] = await Promise.all(
        ["labels", "mazes"].map((name) => done(now.transaction(name).objectStore(name).getAll())),
      );
      now.close();
      await done(indexedDB.deleteDatabase("mazesheet"));
      const { key, bytes, isPasted, corrections } = maze.file;
      const request = indexedDB.open("mazesheet", 2);
      request.onupgradeneeded = () => {
        request.result.createObjectStore("labels", { keyPath: "id", autoIncrement: true }).put(label);
        request.result
          .createObjectStore("mazes")
          .put({ ...maze, file: { key, bytes, isPasted, corrections } }, label.id);
        request.result.createObjectStore("files");
      };
      (await done(request)).close();
    });
    await page.goto(`${server.url}#/maze`);
    await notice(page).toContain("From B2 to F2 in 8 steps");
    await correctAgain(page);
  });

  test("a Tiled map takes its walls from a tileset that is chosen with it", async () => {
    const data = Array.from(ROWS.join(""), (cell) => (cell === "#" ? 2 : 1));
    const files = {
      "tiles.tsx": '<tileset tilewidth="8" tileheight="8"><tile id="1" type="wall"/></tileset>',
      "level.tmx": `<map width="7" height="5" tilewidth="8" tileheight="8"><tileset firstgid="1" source="../art/tiles.tsx"/>
        <layer name="All" width="7" height="5"><data encoding="csv">${data}</data></layer>
        <objectgroup><object name="Start" x="12" y="12"/><object name="End" x="44" y="12"/></objectgroup></map>`,
    };
    const page = await open(`${server.url}#/maze`, CALM);
    await page
      .getByLabel("Open a file…")
      .setInputFiles(
        Object.entries(files).map(([name, text]) => ({ name, mimeType: "text/xml", buffer: Buffer.from(text) })),
      );
    await notice(page).toContain("From B2 to F2 in 8 steps");
    expect(await page.locator(".reading").innerText()).toContain("the tiles that are marked as solid");
  });

  test("a picture that is larger than the canvas of an older iPhone is read whole", async () => {
    const pitch = 750;
    const canvas = createCanvas(7 * pitch, 5 * pitch);
    const pen = canvas.getContext("2d");
    for (const [at, cell] of [...ROWS.join("")].entries()) {
      pen.fillStyle = { "#": "black", S: "#00c000", E: "red" }[cell] ?? "white";
      pen.fillRect((at % 7) * pitch, Math.floor(at / 7) * pitch, pitch, pitch);
    }
    const page = await open(`${server.url}#/maze`, CALM);
    await drop(page, "large.png", canvas.toBuffer("image/png"));
    await notice(page).toContain("From B2 to F2 in 8 steps");
  });
});
