import { join } from "node:path";
import type { Command } from "commander";
import { choiceOf } from "../basics/kinds.js";
import type { Options } from "../basics/options.js";
import { counted } from "../basics/words.js";
import { LOOSE_FORMATS, type LooseFormat } from "../print/loose.js";
import type { WORKSHEET_OPTIONS } from "../print/options.js";
import { LOOK_OPTIONS } from "../print/options.js";
import type { OnProgress, Plan } from "../print/plan.js";
import type { Printed } from "../print/print.js";
import type { BoardSection, MazeSection } from "../print/spec.js";
import type { Typeface } from "../print/typeface.js";
import type { Theme } from "../render/theme.js";
import { makeFolder, type Output, readInput, writeOutputs } from "./files.js";
import { type AnimationFlags, addOptions, checkAnimation, type OutputFlags, refuseUnused } from "./options.js";
import { report } from "./report.js";
import { progress, startProgress } from "./terminal/progress.js";

export interface PrintFlags extends OutputFlags, Options<typeof WORKSHEET_OPTIONS> {
  readonly cover?: string;
  readonly font?: string;
  readonly pictures?: string;
  readonly pictureFormat?: LooseFormat;
}

export interface WorksheetFlags extends PrintFlags, AnimationFlags {}

export function addPrintOptions(command: Command): Command {
  addOptions(command, LOOK_OPTIONS)
    .option("--font <file>", "a .ttf or .otf file, for scripts that the built-in font lacks")
    .option("--pictures <folder>", "write each puzzle and answer as a numbered picture too");
  const pictureFormat = { kind: choiceOf(LOOSE_FORMATS), placeholder: "format", help: "of those (default: svg)" };
  return addOptions(command, { pictureFormat });
}

export function addWorksheetOptions(command: Command): Command {
  return addPrintOptions(command.optionsGroup("Worksheets, with -o FILE.pdf:")).optionsGroup("Options:");
}

/** Also refuses the worksheet options with any other output, where they would do nothing. */
export function wantsWorksheets(flags: WorksheetFlags & { into?: string }): boolean {
  if (flags.into === undefined && /\.pdf$/i.test(flags.output ?? "")) return true;
  refuseUnused(
    flags,
    ["title", "trim", "font", "lightInk", "even", "pictures", "pictureFormat"],
    "is for worksheets, which -o FILE.pdf makes.",
  );
  return false;
}

/** Plans a printed work, writes it if -o names a file, and reports. */
export async function print(
  flags: PrintFlags,
  theme: Theme | undefined,
  plan: (typeface: Typeface, onProgress: OnProgress) => Plan,
): Promise<void> {
  const [{ printed }, { readBuilt }] = await Promise.all([import("../print/print.js"), import("./theme-input.js")]);
  if (flags.pictures === undefined) refuseUnused(flags, ["pictureFormat"], "needs a folder. Add --pictures FOLDER.");
  const font = flags.font === undefined ? undefined : await readInput(flags.font);
  await startProgress();
  const work = await printed({ read: readBuilt, font, theme, onProgress: progress }, (typeface) =>
    plan(typeface, progress),
  );
  const outputs: Output[] = [];
  if (flags.output) outputs.push({ path: flags.output, content: await work.toPdf() });
  if (flags.cover) outputs.push({ path: flags.cover, content: await work.toCoverPdf() });
  const loose = flags.pictures === undefined ? [] : await looseOutputs(work, flags.pictures, flags.pictureFormat);
  await writeOutputs([...outputs, ...loose]);
  const { trim } = work.plan.paper;
  const { seed, pages, puzzles, warnings } = work;
  const summary = `${counted(pages, "page")} of ${trim}: ${counted(puzzles.length, "puzzle")} with answers, from seed ${seed}.`;
  report(flags, {
    json: { trim, seed, pages, puzzles, warnings },
    lines: [
      summary,
      ...(flags.cover ? [`Wrote ${flags.cover}.`] : []),
      ...(loose.length > 0 ? [`Wrote ${counted(loose.length, "file")} in ${flags.pictures}.`] : []),
    ],
    warnings,
  });
}

async function looseOutputs(work: Printed, folder: string, format?: LooseFormat): Promise<Output[]> {
  const canvases = format === "png" ? await (await import("./canvas.js")).loadCanvases() : undefined;
  const files = await (canvases ? work.toPngs(canvases) : work.toSvgs());
  await makeFolder(folder);
  return files.map(({ name, content }) => ({ path: join(folder, name), content }));
}

export async function printWorksheets(
  flags: WorksheetFlags,
  puzzles: MazeSection | BoardSection,
  theme?: Theme,
): Promise<void> {
  checkAnimation(".pdf", flags);
  const { planWorksheets } = await import("../print/worksheets.js");
  await print(flags, theme, (typeface, onProgress) =>
    planWorksheets({ ...flags, theme, puzzles }, typeface, onProgress),
  );
}
