import { SHAPES, type Shape } from "../../maze/grid.js";
import { renderScene } from "../../picture/canvas.js";
import { type OnProgress, type Plan, planBook, sceneOf } from "../../print/plan.js";
import { printable } from "../../print/print.js";
import { FONT_FILES, Typeface } from "../../print/typeface.js";
import { Setback } from "../setback.js";
import { CANVASES } from "./canvases.js";

export interface BookOrder {
  readonly title: string;
  readonly author: string;
  readonly mazes: number;
  /** Of Puzzle X. */
  readonly boards: number;
  readonly stars: number;
  readonly shape: Shape | "all";
  readonly trim: string;
  readonly seed: string;
  readonly font?: Uint8Array;
}

export interface BookPreview {
  readonly pages: number;
  readonly warnings: readonly string[];
  readonly samples: readonly { readonly name: string; readonly picture: ImageData }[];
}

const PREVIEW_PIXELS = 700;
const PATIENCE_MILLISECONDS = 30_000;

const fonts = new Map<string, Uint8Array>();

async function fontIn(name: string): Promise<Uint8Array> {
  const font =
    fonts.get(name) ??
    (await fetch(name, { signal: AbortSignal.timeout(PATIENCE_MILLISECONDS) })
      .then(async (reply) => (reply.ok ? new Uint8Array(await reply.arrayBuffer()) : undefined))
      .catch(() => undefined));
  if (!font) throw new Setback();
  fonts.set(name, font);
  return font;
}

function pictureOf(plan: Plan, page: number): ImageData {
  const scene = sceneOf(plan, page - 1);
  const context = renderScene(scene, PREVIEW_PIXELS / scene.width, CANVASES);
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}

async function planned(order: BookOrder, report: OnProgress): Promise<[Plan, Typeface]> {
  const [regular, bold] = await Promise.all([FONT_FILES.regular, FONT_FILES.bold].map(fontIn));
  const typeface = new Typeface({ regular, bold, own: order.font });
  const mazes = { kind: "mazes", count: order.mazes, shape: order.shape === "all" ? SHAPES : order.shape } as const;
  const boards = [
    { kind: "x", count: order.boards },
    { kind: "stars", count: order.stars },
  ] as const;
  return [planBook({ ...order, sections: [mazes, ...boards] }, typeface, report), typeface];
}

export async function previewBook(order: BookOrder, report: OnProgress): Promise<BookPreview> {
  const [plan] = await planned(order, (task, share) => report(task, 2 * share));
  const { puzzles, warnings } = plan;
  const [middle, last] = [puzzles[Math.floor(puzzles.length / 3)], puzzles[puzzles.length - 1]];
  const pages = {
    "The title page": 1,
    "A puzzle": middle.page,
    "The last puzzle": last.page,
    "A page of answers": middle.answerPage,
  };
  return {
    pages: plan.pages.length,
    warnings,
    samples: Object.entries(pages).map(([name, page]) => ({ name, picture: pictureOf(plan, page) })),
  };
}

export async function printBook(order: BookOrder, report: OnProgress): Promise<Uint8Array> {
  return printable(...(await planned(order, report)), report).toPdf();
}
