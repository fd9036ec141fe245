import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { builtInTheme, THEMES, type Theme } from "../render/theme.js";
import { builtPath, readInput } from "./files.js";

export function readBuilt(name: string): Promise<Uint8Array> {
  return readInput(builtPath(`web/${name}`));
}

/** What --theme names: one of ours, or else a folder of pictures. */
export async function themeInput(name: string, folder = name): Promise<Theme> {
  const names = Object.hasOwn(THEMES, name.toLowerCase()) ? undefined : await readdir(folder).catch(() => undefined);
  if (!names) return builtInTheme(name, readBuilt);
  const [{ ownTheme, THEME_FILES }, { decodePicture }] = await Promise.all([
    import("../formats/own-theme.js"),
    import("./canvas.js"),
  ]);
  const files = names
    .filter((fileName) => THEME_FILES.test(fileName) && !fileName.startsWith("."))
    .map(async (fileName) => ({ name: fileName, bytes: await readInput(join(folder, fileName)) }));
  return ownTheme(await Promise.all(files), decodePicture);
}
