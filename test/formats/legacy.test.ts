import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { mazesheet, scratchFolder } from "../support/command.js";
import { drawingEdit, workbookBytes } from "../support/drawing.js";
import { convert, soffice } from "../support/libreoffice.js";

const folder = scratchFolder();

describe.skipIf(!soffice)("through LibreOffice", () => {
  test.concurrent.each(["ods", "xls"])("an .%s workbook is read, whatever its name", async (format) => {
    const bytes = await workbookBytes(drawingEdit(["#######", "#S#   #", "#   #E#", "#######"]));
    const path = join(folder, `${format}.dat`);
    writeFileSync(path, (await convert({ maze: bytes }, format)).maze);
    const { json } = await mazesheet(["solve", path, "--json"], { env: { TMPDIR: folder } });
    expect(json.path?.join(" ") ?? json).toBe("C3 C4 D4 E4 E3 F3 G3 G4");
  });

  test("no profile is left behind", () => {
    expect(readdirSync(folder).filter((name) => name.startsWith("mazesheet-"))).toEqual([]);
  });
});

// Elsewhere it is also looked for where its installer puts it.
test.runIf(process.platform === "linux")("without LibreOffice, the message says to save as .xlsx", async () => {
  const path = join(folder, "old.xls");
  writeFileSync(path, Buffer.concat([Buffer.from("d0cf11e0a1b11ae1", "hex"), Buffer.from("Workbook", "utf16le")]));
  const { exit, stderr } = await mazesheet(["solve", path], { env: { PATH: folder } });
  expect([exit, stderr]).toEqual([2, expect.stringMatching(/LibreOffice, which is not installed.*save it as \.xlsx/s)]);
});
