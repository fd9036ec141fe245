import { Parser } from "htmlparser2";
import { squarePaper } from "../../annotate/maze.js";
import { checkCellCount } from "../../basics/limits.js";
import { ONLY_SHEET } from "../../map/grid-sheet.js";
import { areaAt } from "../../sheet/address.js";
import type { CellChange, Format } from "../../sheet/edits.js";
import { createWorkbook } from "../xlsx/workbook.js";
import { formatOf } from "./cell-style.js";

interface HtmlCell {
  readonly attributes: Readonly<Record<string, string | undefined>>;
  text: string;
}

/** The rows of the first table, and the page's style sheets. */
function tableIn(html: string): { rows: HtmlCell[][]; css: string } {
  const rows: HtmlCell[][] = [];
  const styles: HtmlCell = { attributes: {}, text: "" };
  let depth = 0;
  let tables = 0;
  let open: HtmlCell | undefined;
  const isOwn = (): boolean => depth === 1 && tables === 1;
  new Parser({
    onopentag(name, attributes) {
      if (name === "table" && depth++ === 0) tables++;
      else if (name === "style") open = styles;
      else if (name === "tr" && isOwn()) rows.push([]);
      else if ((name === "td" || name === "th") && isOwn()) {
        open = { attributes, text: "" };
        (rows.at(-1) ?? rows[rows.push([]) - 1]).push(open);
      }
    },
    ontext(text) {
      if (open) open.text += text;
    },
    onclosetag(name) {
      if (name === "style" || ((name === "td" || name === "th") && isOwn())) open = undefined;
      if (name === "table") depth--;
    },
  }).end(html);
  return { rows, css: styles.text };
}

/** Cells copied from Excel or Google Sheets, as a workbook. Their HTML carries the fills and borders. */
export function workbookOfHtml(html: string): Promise<Uint8Array> | undefined {
  const { rows, css } = tableIn(html);
  if (rows.every((row) => row.length === 0)) return undefined;
  const classes = Array.from(css.matchAll(/\.([\w-]+)\s*\{([^{}]*)\}/g), ([, name, style]) => ({ name, style }));
  const cells: CellChange[][] = rows.map(() => []);
  const formats = new Map<string, Format>();
  const classStyles = new Map<string, string>();
  let columns = 1;
  for (const [row, line] of rows.entries()) {
    let column = 0;
    for (const { attributes, text: written } of line) {
      const names = attributes.class ?? "";
      if (!classStyles.has(names)) {
        const matching = classes.filter(({ name }) => names.split(/\s+/).includes(name));
        classStyles.set(names, matching.map((rule) => rule.style).join(";"));
      }
      // Weakest first, as in CSS. Classes rank by their place in the style sheet, and not in the attribute.
      const style = [`background:${attributes.bgcolor}`, classStyles.get(names), attributes.style].join(";");
      if (!formats.has(style)) formats.set(style, formatOf(style));
      const text = written.trim();
      const change = {
        format: formats.get(style),
        value: text === "" ? undefined : Number.isFinite(Number(text)) ? Number(text) : text,
      };
      const [down, across] = [attributes.rowspan, attributes.colspan].map((span) =>
        Math.max(1, Number.parseInt(span ?? "", 10) || 1),
      );
      while (cells[row][column]) column++;
      columns = Math.max(columns, column + across);
      checkCellCount(cells.length, columns, "What was pasted");
      for (const spanned of cells.slice(row, row + down)) {
        for (let step = 0; step < across; step++)
          spanned[column + step] = step > 0 && style.includes("mso-ignore") ? {} : change;
      }
    }
  }
  const sheet = ONLY_SHEET;
  const area = areaAt({ row: 0, column: 0 }, cells.length, columns);
  return createWorkbook([
    { op: "add-sheet", sheet },
    { op: "cells", sheet, area, changeAt: (row, column) => cells[row][column] },
    ...squarePaper(sheet, area),
  ]);
}
