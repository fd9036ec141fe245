import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { chromiumPath, downloaded, expectText, useBrowser } from "../support/browser.js";
import { mazesheet, scratchFolder, startServer } from "../support/command.js";

describe.skipIf(!chromiumPath)("the Book page", () => {
  const open = useBrowser();
  const folder = scratchFolder();

  test("counts the pages as the command does, and downloads the book", async () => {
    const server = await startServer(["serve", "--data", join(folder, "scores.db")]);
    try {
      const page = await open(`${server.url}#/book`);
      await page.getByLabel("Mazes", { exact: true }).fill("8");
      await page.getByLabel("Seed").fill("web");
      const { pages } = (await mazesheet("book --mazes 8 --x 12 --shape all --seed web --dry-run --json")).json;
      await expectText(page.locator(".notice")).toContain(`${pages} pages.`);
      const { name, bytes } = await downloaded(page, "Download the PDF");
      expect([name, bytes.toString("latin1").match(/\/Type \/Page\b/g).length]).toEqual(["My Puzzle Book.pdf", pages]);
      await page.getByLabel("Title", { exact: true }).fill("迷路");
      await expectText(page.getByRole("alert")).toContain('The font has no "迷"');
    } finally {
      await server.stop();
    }
  });
});
