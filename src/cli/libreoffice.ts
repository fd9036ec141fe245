import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { MazesheetError } from "../basics/errors.js";
import { SAVE_AS_XLSX } from "../formats/open.js";
import { onInterrupt } from "./interrupt.js";

/** LibreOffice can hang on a damaged file. */
const TIME_LIMIT_SECONDS = 60;
const USUAL_FOLDERS = ["/Applications/LibreOffice.app/Contents/MacOS", "C:\\Program Files\\LibreOffice\\program"];
const SETTINGS = [
  ["/org.openoffice.Office.Common/Security/Scripting", "DisableMacrosExecution", "true"],
  ["/org.openoffice.Office.Common/Security/Scripting", "MacroSecurityLevel", "3"],
  ["/org.openoffice.Office.Common/Security/Scripting", "BlockUntrustedRefererLinks", "true"],
  // 1 is "never update links to other files".
  ["/org.openoffice.Office.Calc/Content/Update", "Link", "1"],
];

function findLibreOffice(): string | undefined {
  const folders = [...(process.env.PATH ?? "").split(delimiter).filter(Boolean), ...USUAL_FOLDERS];
  return folders
    .flatMap((folder) => ["soffice", "libreoffice", "soffice.exe"].map((name) => join(folder, name)))
    .find(existsSync);
}

/** Has LibreOffice turn an .xls, .xlsb or .ods file into an .xlsx, in a profile of its own that runs no macros. */
export async function convertWorkbook(bytes: Uint8Array): Promise<Uint8Array> {
  const program = findLibreOffice();
  if (!program) {
    const message = `To make an .xlsx of an .xls, .xlsb or .ods workbook takes LibreOffice, which is not installed. ${SAVE_AS_XLSX}`;
    throw new MazesheetError("unsupported-file", message);
  }
  const folder = await mkdtemp(join(tmpdir(), "mazesheet-"));
  const removeFolder = (): Promise<void> => rm(folder, { recursive: true, force: true, maxRetries: 3 });
  const release = onInterrupt(removeFolder);
  try {
    const profile = join(folder, "profile");
    const items = SETTINGS.map(
      ([path, name, value]) =>
        `<item oor:path="${path}"><prop oor:name="${name}"><value>${value}</value></prop></item>`,
    );
    await mkdir(join(profile, "user"), { recursive: true });
    await writeFile(
      join(profile, "user", "registrymodifications.xcu"),
      `<oor:items xmlns:oor="http://openoffice.org/2001/registry">${items.join("")}</oor:items>`,
    );
    await writeFile(join(folder, "book"), bytes);
    const options = [`-env:UserInstallation=${pathToFileURL(profile)}`, "--headless", "--norestore"];
    const hasFinished = await run(program, [
      ...options,
      "--convert-to",
      "xlsx:Calc MS Excel 2007 XML",
      "--outdir",
      folder,
      join(folder, "book"),
    ]);
    const converted = hasFinished ? await readFile(join(folder, "book.xlsx")).catch(() => undefined) : undefined;
    if (converted) return converted;
    const cause = hasFinished
      ? "it may be damaged or password-protected"
      : `it took more than ${TIME_LIMIT_SECONDS} seconds`;
    throw new MazesheetError("damaged-file", `LibreOffice could not read the workbook: ${cause}. ${SAVE_AS_XLSX}`);
  } finally {
    release();
    await removeFolder();
  }
}

/** False when it had to be stopped. */
function run(program: string, args: readonly string[]): Promise<boolean> {
  // The launcher starts other processes, and a group of their own lets us stop them all.
  const detached = process.platform !== "win32";
  const child = spawn(program, args, { stdio: "ignore", detached });
  const stop = (): boolean => child.pid !== undefined && process.kill(detached ? -child.pid : child.pid, "SIGKILL");
  const release = onInterrupt(stop);
  const timer = setTimeout(stop, TIME_LIMIT_SECONDS * 1000);
  return new Promise<boolean>((resolve) => {
    child.on("error", () => resolve(true)).on("exit", (_code, signal) => resolve(signal === null));
  }).finally(() => {
    clearTimeout(timer);
    release();
  });
}
