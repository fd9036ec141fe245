import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { mazesheet, scratchFolder } from "../support/command.js";

const folder = scratchFolder();

// Elsewhere it is also looked for where its installer puts it.
test.runIf(process.platform === "linux")("without LibreOffice, the message says to save as .xlsx", async () => {
  const path = join(folder, "old.xls");
  writeFileSync(path, Buffer.concat([Buffer.from("d0cf11e0a1b11ae1", "hex"), Buffer.from("Workbook", "utf16le")]));
  const { exit, stderr } = await mazesheet(["solve", path], { env: { PATH: folder } });
  expect([exit, stderr]).toEqual([2, expect.stringMatching(/LibreOffice, which is not installed.*save it as \.xlsx/s)]);
});
