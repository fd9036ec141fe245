import PdfDocument from "pdfkit";
import { brightness, channels, type Rgb } from "../basics/colors.js";
import { joined } from "../formats/zipped/compression.js";
import type { Scene } from "../render/scene.js";
import type { Typeface } from "./typeface.js";

/** Black ink alone, so that a press does not mix its greys from four. */
function blackInkOf(color: Rgb): PDFKit.Mixins.ColorValue {
  return [0, 0, 0, Math.round(100 * (1 - brightness(color)))];
}

const PLAIN_OPERATORS: Record<string, string> = { M: "m", L: "l", Z: "h" };

/** A path as one piece of a page. pdfkit would write each line of it alone, which is most of a thick book's time. */
function operatorsOf(document: PDFKit.PDFDocument, path: string): string {
  if (/^(?:[ML]-?[\d.]+ -?[\d.]+|Z)*$/.test(path))
    return path.replace(/([MLZ])([^MLZ]*)/g, (_, command, point) => `${point} ${PLAIN_OPERATORS[command]}\n`);
  const operators: string[] = [];
  const recorder: PDFKit.PDFDocument = Object.create(document);
  recorder.addContent = (operator) => {
    operators.push(operator);
    return recorder;
  };
  recorder.path(path);
  return operators.join("\n");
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
        // With features, the stretch is shaped whole, which right-to-left scripts need. Without, words are kept for next time.
        document.text(text, left + x * item.size, item.at[1], {
          lineBreak: false,
          baseline: "alphabetic",
          features: /^[ -~]*$/.test(text) ? undefined : [],
        });
      }
    } else if (item.path !== "" && (item.fill ?? item.stroke) !== undefined) {
      const { path, fill, stroke, width = 1, isSharp } = item;
      const rule = item.isEvenOdd ? "even-odd" : "non-zero";
      if (fill !== undefined) document.fillColor(inkOf(fill));
      if (stroke !== undefined)
        document
          .strokeColor(inkOf(stroke))
          .lineWidth(width)
          .lineCap(isSharp ? "square" : "round")
          .lineJoin(isSharp ? "miter" : "round");
      document.addContent(operatorsOf(document, path));
      if (stroke === undefined) document.fill(rule);
      else if (fill === undefined) document.stroke();
      else document.fillAndStroke(rule);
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
