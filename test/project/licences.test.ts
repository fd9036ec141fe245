import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sceneOf } from "../../src/print/plan.js";
import { planWorksheets } from "../../src/print/worksheets.js";
import { itemsOf, themeNamed, typeface } from "../support/book.js";
import { mazesheet, scratchFolder } from "../support/command.js";

const cwd = scratchFolder();

test.each(["bin", "web", "addin"])("each package that dist/%s bundles has the terms of its licence there", (folder) => {
  const entries = readFileSync(`dist/${folder}/THIRD-PARTY-LICENSES.txt`, "utf8").split(/^-{80}$/m);
  expect(entries.length).toBeGreaterThan(1);
  expect(entries.filter((entry) => !/permission|redistribut|licensed/i.test(entry))).toEqual([]);
});

test("a themed worksheet and a themed picture say whose the icons are", async () => {
  const puzzles = { kind: "mazes", count: 1 };
  const sheets = planWorksheets({ theme: await themeNamed("sea"), trim: "4x6", puzzles }, typeface);
  expect(
    itemsOf(sceneOf(sheets, 0))
      .map(({ text }) => text)
      .join(" "),
  ).toContain("Microsoft");
  await mazesheet("generate --theme sea -o sea.svg", { cwd });
  expect(readFileSync(join(cwd, "sea.svg"), "utf8")).toContain("Fluent Emoji, © Microsoft Corporation");
});
