import PdfDocument from "pdfkit";
import { brightness, channels, type Rgb } from "../basics/colors.js";
import { joined } from "../formats/zipped/compression.js";
import type { Scene } from "../render/scene.js";
import type { Typeface } from "./typeface.js";

/** Black ink alone, so that a press does not mix its greys from four. */
function blackInkOf(color: Rgb): PDFKit.Mixins.ColorValue {
  return [0, 0, 0, Math.round(100 * (1 - brightness(color)))];
}

function draw(document: PDFKit.PDFDocument, { items }: Scene, typeface: Typeface, inkOf: typeof blackInkOf): void {
  for (const item of items) {
    if ("scene" in item) {
      document.save().transform(item.scale, 0, 0, item.scale, ...item.at);
      if (item.turn) document.rotate(item.turn);
      draw(document, item.scene, typeface, inkOf);
      document.restore();
    } else if ("text" in item) {
      const { left, settings } = typeface.placed(item);
      for (const { text, face, x } of settings) {
        document
          .registerFont(face.name, face.bytes as Buffer, face.member)
          .font(face.name, item.size)
          .fillColor(inkOf(item.color));
        // With features, the stretch is shaped whole, which right-to-left scripts need.
        document.text(text, left + x * item.size, item.at[1], {
          lineBreak: false,
          baseline: "alphabetic",
          features: [],
        });
      }
    } else if (item.path !== "") {
      const { path, fill, stroke, width = 1, isSharp } = item;
      if (fill !== undefined)
        document
          .fillColor(inkOf(fill))
          .path(path)
          .fill(item.isEvenOdd ? "even-odd" : "non-zero");
      if (stroke === undefined) continue;
      document
        .strokeColor(inkOf(stroke))
        .lineWidth(width)
        .lineCap(isSharp ? "square" : "round")
        .lineJoin(isSharp ? "miter" : "round");
      document.path(path).stroke();
    }
  }
}

/** Vector pages with their fonts embedded. The same pages give the same bytes. */
export async function pdfOf(
  pages: Iterable<Scene>,
  facts: { Title: string; Author?: string },
  typeface: Typeface,
  isColour = false,
): Promise<Uint8Array<ArrayBuffer>> {
  const info = {
    Title: facts.Title,
    Author: facts.Author ?? "",
    Creator: "Mazesheet",
    CreationDate: new Date(Date.UTC(2000, 0)),
  };
  // An empty name keeps pdfkit from loading a font of its own, which it would not embed.
  const document = new PdfDocument({ autoFirstPage: false, font: "", info });
  const chunks: Uint8Array[] = [];
  const finished = new Promise((resolve) => document.on("end", resolve));
  document.on("data", (chunk: Uint8Array) => chunks.push(chunk));
  for (const page of pages) {
    document.addPage({ size: [page.width, page.height], margin: 0 });
    draw(document, page, typeface, isColour ? channels : blackInkOf);
  }
  document.end();
  await finished;
  return joined(chunks);
}
