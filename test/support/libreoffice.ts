import { execFile } from "node:child_process";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, parse } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { findProgram } from "./programs.js";

/** For `describe.skipIf(!soffice)`. */
export const soffice = findProgram("soffice", "libreoffice");

/** It otherwise shows the results that the file has stored. */
const ALWAYS_RECALCULATE = `<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Office.Calc/Formula/Load"><prop oor:name="OOXMLRecalcMode"><value>0</value></prop></item>
</oor:items>`;

/**
 * Has LibreOffice save each file in the format `to`, and returns the results under the names given. Starting it
 * takes seconds, so pass all of a suite's files at once.
 */
export async function convert(files, to, { recalculates = false } = {}) {
  const folder = await mkdtemp(join(tmpdir(), "mazesheet-soffice-"));
  try {
    const names = Object.keys(files);
    const paths = names.map((name, index) => join(folder, `${index}${parse(name).ext || ".xlsx"}`));
    await Promise.all(names.map((name, index) => writeFile(paths[index], files[name])));
    // With a shared profile, a second LibreOffice hands its work to the first and exits.
    const profile = `-env:UserInstallation=${pathToFileURL(join(folder, "profile"))}`;
    if (recalculates) {
      await mkdir(join(folder, "profile/user"), { recursive: true });
      await writeFile(join(folder, "profile/user/registrymodifications.xcu"), ALWAYS_RECALCULATE);
    }
    const out = join(folder, "out");
    await promisify(execFile)(soffice, [profile, "--headless", "--convert-to", to, "--outdir", out, ...paths]);
    const read = async (name, index) => [name, await readFile(join(out, `${index}.${to.split(":")[0]}`))];
    return Object.fromEntries(await Promise.all(names.map(read)));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
