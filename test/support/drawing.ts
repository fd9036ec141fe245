import { createWorkbook, openWorkbook } from "../../src/index.js";
import { parseAddress } from "../../src/sheet/address.js";

export const BLACK = { format: { fill: 0x000000 } };
export const WHITE = { format: { fill: 0xffffff } };
const USUAL_KEY = { "#": BLACK, S: { value: "Start" }, E: { value: "End" } };

/** The lines of a drawing in a template string, without their shared indent. */
export function linesOf(drawing) {
  const lines = drawing.split("\n").filter((line, index, all) => line.trim() || (index > 0 && index < all.length - 1));
  const indent = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  return lines.map((line) => line.slice(indent));
}

/** Edits that draw a cell for each character. `key` gives each character's change; others leave the cell alone. */
export function drawingEdit(drawing, { key = {}, at = "B2", sheet = "Sheet1" } = {}) {
  const lines = Array.isArray(drawing) ? drawing : linesOf(drawing);
  const { row: top, column: left } = parseAddress(at);
  const area = {
    top,
    left,
    bottom: top + lines.length - 1,
    right: left + Math.max(...lines.map((line) => line.length)) - 1,
  };
  const changes = { ...USUAL_KEY, ...key };
  return { op: "cells", sheet, area, changeAt: (row, column) => changes[lines[row - top][column - left]] };
}

export function workbookBytes(...edits) {
  const sheets = [...new Set(edits.map(({ sheet }) => sheet))];
  return createWorkbook([...sheets.map((sheet) => ({ op: "add-sheet", sheet })), ...edits]);
}

export async function workbookOf(...edits) {
  return openWorkbook(await workbookBytes(...edits));
}

export function drawnBook(drawing, options = {}) {
  return workbookOf(drawingEdit(drawing, options));
}

/** Two combs that lock together. No feature tells them apart, so either may be the wall whatever the weights. */
export const TWO_WAYS = {
  drawing: ["aaaaaaaaaa", "bababababa", "bababababa", "bababababE", "bababababa", "Sababababa", "bbbbbbbbbb"],
  key: { a: { format: { fill: 0x00b0f0 } }, b: { format: { fill: 0xe26b0a } } },
};

/** A short way over blue cells, an arrow against it and a gate; a key in a side corridor; and two Ps. */
export const LEVEL = {
  drawing: ["###########", "#S ~~ < gE#", "# ####### #", "#P   k###P#", "###########"],
  key: {
    "~": { format: { fill: 0x00b0f0 } },
    "<": { value: "←" },
    g: { value: "Gate" },
    k: { value: "K1" },
    P: { value: "P" },
  },
};
