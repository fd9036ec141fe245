import { describe, expect, test } from "vitest";
import { readZip } from "../../src/formats/zipped/zip.js";
import { chromiumPath, downloaded, expectText, expectUsable, useBrowser } from "../support/browser.js";
import { mazesheet, useServer } from "../support/command.js";
import { notice, press } from "../support/page.js";

const pagesOf = async (mazes) =>
  (await mazesheet(`book --mazes ${mazes} --x 12 --shape all --seed web --dry-run --json`)).json.pages;

describe.skipIf(!chromiumPath)("the Book page", () => {
  const open = useBrowser();
  const server = useServer();

  test("counts the pages as the command does while a number is typed, and downloads only by its button", async () => {
    const page = await open(`${server.url}#/book`);
    let downloads = 0;
    page.on("download", () => downloads++);
    await page.getByLabel("Seed").fill("web");
    await notice(page).toContain(`${await pagesOf(24)} pages.`);
    await page.getByLabel("Mazes", { exact: true }).fill("8");
    expect(await page.locator(".notice").innerText()).toContain("Counting");
    await page.keyboard.press("Enter");
    const pages = await pagesOf(8);
    await notice(page).toContain(`${pages} pages.`);
    const { name, bytes } = await downloaded(page, "Download the PDF");
    const printed = bytes.toString("latin1").match(/\/Type \/Page\b/g).length;
    expect([name, printed, downloads]).toEqual(["My Puzzle Book.pdf", pages, 1]);
  });

  test("offers a theme and an exact length, and previews the cover that it downloads", async () => {
    const page = await open(`${server.url}#/book`);
    await page.getByLabel("Theme").selectOption("space");
    await page.getByText("Pages, and ink").click();
    await page.getByLabel("Exact length").fill("30");
    await notice(page).toContain("30 pages.");
    const cover = await page
      .getByRole("img", { name: "The cover" })
      .evaluate((canvas) => [canvas.width / canvas.height, ...canvas.getContext("2d").getImageData(700, 3, 1, 1).data]);
    const [, width, height] = /MediaBox \[0 0 (\S+) (\S+)\]/.exec(
      (await downloaded(page, "Download the cover")).bytes.toString("latin1"),
    );
    expect(width / 72).toBeCloseTo(17.25 + 30 * 0.002252, 3);
    expect(cover[0]).toBeCloseTo(width / height, 2);
    expect(cover[3]).toBeGreaterThan(2 * cover[1]);
    for (const format of ["SVG", "PNG"]) {
      const names = readZip(
        (await downloaded(page, `Each puzzle as ${format === "SVG" ? "an" : "a"} ${format} file`)).bytes,
      ).map(({ name }) => name);
      expect([names[1], names.at(-1)]).toEqual([`answer-001.${format.toLowerCase()}`, "tasks.txt"]);
    }
    await expectUsable(page);
  });

  test("an error goes with its cause, and a bad font can be taken back", async () => {
    const page = await open(`${server.url}#/book`);
    await page.getByLabel("Title", { exact: true }).fill("迷路");
    await expectText(page.getByRole("alert")).toContain('The font has no "迷"');
    await page.getByLabel("Title", { exact: true }).fill("Mazes");
    await notice(page).toMatch(/\d+ pages/);
    await page
      .getByLabel("Use a font")
      .setInputFiles({ name: "bad.ttf", mimeType: "font/ttf", buffer: Buffer.from("no") });
    await expectText(page.getByRole("alert")).toMatch(/font/);
    await press(page, "Use the usual font");
    await notice(page).toMatch(/\d+ pages/);
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  test.each(["**/*.ttf", "**/worker.js"])(
    "when %s cannot be loaded it says so plainly, and can try again",
    async (part) => {
      const prepare = (page) => page.context().route(part, (route) => route.abort());
      const page = await open(`${server.url}#/book`, { prepare, mayFail: true });
      await expectText(page.getByRole("alert")).toContain("Check the connection");
      await page.context().unroute(part);
      await press(page, "Try again");
      await notice(page).toMatch(/\d+ pages/);
    },
  );
});
