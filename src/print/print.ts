import { MazesheetError } from "../basics/errors.js";
import type { Canvases } from "../render/canvas.js";
import { type Picture, picturePng, pictureSvg } from "../render/pictures.js";
import type { Scene } from "../render/scene.js";
import type { Theme } from "../render/theme.js";
import { type LooseFile, type LooseFormat, looseFiles } from "./loose.js";
import type { ListedPuzzle } from "./paginate.js";
import { pdfOf } from "./pdf.js";
import { type OnProgress, type Plan, sceneOf } from "./plan.js";
import { loadTypeface, type Typeface } from "./typeface.js";

/** A book or a set of worksheets, planned and ready to print. */
export interface Printable {
  readonly seed: string;
  readonly pages: number;
  readonly puzzles: readonly ListedPuzzle[];
  readonly warnings: readonly string[];
  toPdf(): Promise<Uint8Array<ArrayBuffer>>;
  /** A book's back, spine and front on one page, in colour. */
  toCoverPdf(): Promise<Uint8Array<ArrayBuffer>>;
  /** Each puzzle and each answer as a numbered SVG file, and a list of their tasks. */
  toSvgs(): Promise<{ readonly name: string; readonly content: string }[]>;
}

/** @internal What a front end hands in. */
export interface Press {
  /** A file that the build put with the web app. */
  read(file: string): Promise<Uint8Array>;
  readonly font?: Uint8Array;
  readonly theme?: Theme;
  readonly onProgress?: OnProgress;
}

/** @internal */
export interface Printed extends Printable {
  readonly plan: Plan;
  readonly typeface: Typeface;
  cover(): Promise<[Scene, Typeface]>;
  toPngs(canvases: Canvases): Promise<LooseFile<Uint8Array | string>[]>;
}

/** @internal */
export async function printed(
  { read, font, theme, onProgress }: Press,
  planWith: (typeface: Typeface) => Plan,
): Promise<Printed> {
  const typeface = await loadTypeface(read, font, theme?.lettering);
  const plan = planWith(typeface);
  const { seed, pages, puzzles, warnings } = plan;
  const facts = { Title: plan.title, Author: plan.author };
  function* scenes(): Generator<Scene> {
    for (let index = 0; index < pages.length; index++) {
      onProgress?.("Drawing pages", 0.5 + index / pages.length / 2);
      yield sceneOf(plan, index);
    }
  }
  const cover = async (): Promise<[Scene, Typeface]> => {
    if (!plan.cover) throw new MazesheetError("bad-option", "Worksheets have no cover. Make a book.");
    const coverTypeface = theme ? typeface : await loadTypeface(read, font, "playful");
    return [plan.cover(coverTypeface), coverTypeface];
  };
  const loose = <Content>(
    format: LooseFormat,
    draw: (picture: Picture) => Content | Promise<Content>,
  ): Promise<LooseFile<Content | string>[]> =>
    looseFiles({ puzzles: plan.dealt, credit: theme?.credit }, format, (picture, share) => {
      onProgress?.("Drawing pictures", 0.5 + share / 2);
      return draw({ ...picture, scene: typeface.outlined(picture.scene) });
    });
  return {
    toSvgs: () => loose("svg", pictureSvg),
    toPngs: (canvases) => loose("png", (picture) => picturePng(picture, canvases)),
    seed,
    pages: pages.length,
    puzzles,
    warnings,
    plan,
    typeface,
    cover,
    toPdf: () => pdfOf(scenes(), facts, typeface),
    toCoverPdf: () => cover().then(([scene, coverTypeface]) => pdfOf([scene], facts, coverTypeface, true)),
  };
}
