import { ownTheme } from "../../formats/own-theme.js";
import { zipped } from "../../formats/zipped/zip.js";
import { SHAPES, type Shape } from "../../maze/grid.js";
import type { LooseFormat } from "../../print/loose.js";
import { type OnProgress, planBook, sceneOf } from "../../print/plan.js";
import { type Printed, printed } from "../../print/print.js";
import { type BookOptions, textPageOf } from "../../print/spec.js";
import type { Typeface } from "../../print/typeface.js";
import { planWorksheets } from "../../print/worksheets.js";
import type { KindId } from "../../puzzles/board.js";
import { renderScene } from "../../render/canvas.js";
import type { Scene } from "../../render/scene.js";
import { builtInTheme } from "../../render/theme.js";
import { readAsset } from "./assets.js";
import { CANVASES, decodePicture } from "./canvases.js";
import type { NamedFile } from "./maze-data.js";

type Switch = "singleSided" | "dividers" | "copyright" | "belongsTo" | "rounded" | "lightInk" | "even" | "weave";
type Words = "title" | "subtitle" | "author" | "blurb" | "front" | "back" | "message" | "theme" | "trim" | "seed";

/** An empty text, or a number of 0, leaves the choice to us. */
export interface BookOrder
  extends Readonly<Record<Switch, boolean> & Record<Words, string>>,
    Required<Pick<BookOptions, "perPage" | "paper">> {
  readonly mazes: number;
  /** Of Puzzle X. */
  readonly boards: number;
  readonly stars: number;
  readonly age: number;
  readonly pages: number;
  readonly shape: Shape | "all";
  /** Makes it a set of worksheets, of this kind. */
  readonly sheets?: { readonly kind: "mazes" | KindId; readonly count: number };
  readonly font?: Uint8Array;
  /** A theme of the user's own. */
  readonly pictures?: readonly NamedFile[];
}

export interface BookPreview {
  readonly pages: number;
  readonly warnings: readonly string[];
  readonly samples: readonly { readonly name: string; readonly picture: ImageData }[];
}

const PREVIEW_PIXELS = 700;

function pictureOf(scene: Scene, typeface: Typeface, pixels: number): ImageData {
  const context = renderScene(typeface.outlined(scene), pixels / scene.width, CANVASES);
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}

async function planned(order: BookOrder, onProgress: OnProgress): Promise<Printed> {
  const { weave, font, pictures } = order;
  const theme = pictures?.length
    ? await ownTheme(pictures, decodePicture)
    : order.theme
      ? await builtInTheme(order.theme, readAsset)
      : undefined;
  const shape = weave || theme ? undefined : order.shape === "all" ? SHAPES : order.shape;
  const mazes = { kind: "mazes", shape, weave, message: order.message.trim() || undefined } as const;
  const press = { read: readAsset, font, theme, onProgress };
  const age = order.age || undefined;
  if (order.sheets) {
    const { kind, count } = order.sheets;
    const puzzles = kind === "mazes" ? { ...mazes, count } : { kind, count };
    const look = { ...order, age, even: true, puzzles, theme: kind === "mazes" ? theme : undefined };
    return printed({ ...press, theme: look.theme }, (typeface) => planWorksheets(look, typeface, onProgress));
  }
  const sections = [
    { ...mazes, count: order.mazes },
    { kind: "x", count: order.boards },
    { kind: "stars", count: order.stars },
  ] as const;
  const [front, back] = [order.front, order.back].map((text) => (text.trim() ? [textPageOf(text)] : []));
  const pages = order.pages || undefined;
  // In a box on a page, a line ends only where its writer ends a paragraph.
  const blurb = order.blurb.trim().replace(/\n+/g, "\n\n") || undefined;
  const even = order.even || undefined;
  const options = { ...order, theme, sections, front, back, age, pages, blurb, even };
  return printed(press, (typeface) => planBook(options, typeface, onProgress));
}

export async function previewBook(order: BookOrder, report: OnProgress): Promise<BookPreview> {
  const { plan, typeface, cover, puzzles, warnings, pages } = await planned(order, (task, share) =>
    report(task, 2 * share),
  );
  const middle = puzzles[Math.floor(puzzles.length / 3)];
  const last = puzzles[puzzles.length - 1];
  const shown = order.sheets
    ? { "The first sheet": 1, "The key": last.answerPage }
    : {
        "The title page": 1,
        "A puzzle": middle.page,
        "The last puzzle": last.page,
        "A page of answers": middle.answerPage,
      };
  const samples = Object.entries(shown).map(([name, page]) => ({
    name,
    picture: pictureOf(sceneOf(plan, page - 1), typeface, PREVIEW_PIXELS),
  }));
  if (order.sheets) return { pages, warnings, samples };
  return {
    pages,
    warnings,
    samples: [{ name: "The cover", picture: pictureOf(...(await cover()), 2 * PREVIEW_PIXELS) }, ...samples],
  };
}

/** The pages, the cover, or a zip of each puzzle and answer as a picture. */
export type BookPart = "pages" | "cover" | LooseFormat;

export async function printBook(
  { part, ...order }: BookOrder & { part: BookPart },
  report: OnProgress,
): Promise<Uint8Array> {
  const work = await planned(order, report);
  if (part === "pages" || part === "cover") return work[part === "cover" ? "toCoverPdf" : "toPdf"]();
  return zipped(await (part === "png" ? work.toPngs(CANVASES) : work.toSvgs()));
}
