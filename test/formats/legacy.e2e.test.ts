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
