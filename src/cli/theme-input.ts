import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { builtInThemes, mixedTheme, THEMES, type Theme, themeNames } from "../render/theme.js";
import { builtPath, readInput } from "./files.js";

export function readBuilt(name: string): Promise<Uint8Array> {
  return readInput(builtPath(`web/${name}`));
}

/** What --theme names: ours, or folders of pictures, with commas between. */
export async function themeInput(list: string, pathOf: (name: string) => string = String): Promise<Theme> {
  const filesIn = (name: string): Promise<string[] | undefined> => readdir(pathOf(name)).catch(() => undefined);
  // A folder's own name may have a comma in it.
  const names = list.includes(",") && (await filesIn(list)) ? [list] : themeNames(list);
  const builtIn = builtInThemes(readBuilt);
  const themes = names.map(async (name) => {
    const files = Object.hasOwn(THEMES, name.toLowerCase()) ? undefined : await filesIn(name);
    return files ? folderTheme(pathOf(name), files) : builtIn(name);
  });
  return mixedTheme(await Promise.all(themes));
}

async function folderTheme(folder: string, names: readonly string[]): Promise<Theme> {
  const [{ ownTheme, THEME_FILES }, { decodePicture }] = await Promise.all([
    import("../formats/own-theme.js"),
    import("./canvas.js"),
  ]);
  const files = names
    .filter((fileName) => THEME_FILES.test(fileName) && !fileName.startsWith("."))
    .map(async (fileName) => ({ name: fileName, bytes: await readInput(join(folder, fileName)) }));
  return ownTheme(await Promise.all(files), decodePicture);
}
