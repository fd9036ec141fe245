import { MazesheetError } from "../basics/errors.js";
import type { Scene } from "../render/scene.js";
import type { Theme } from "../render/theme.js";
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
  return {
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
