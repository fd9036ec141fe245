import { readFileSync } from "node:fs";
import { planBook, sceneOf } from "../../src/print/plan.js";
import { loadTypeface } from "../../src/print/typeface.js";
import { builtInTheme } from "../../src/render/theme.js";

const read = async (name) => readFileSync(`dist/web/${name}`);

export const typeface = await loadTypeface(read, undefined, undefined);
export const themeNamed = (name) => builtInTheme(name, read);
export const plan = (sections, options = {}) => planBook({ seed: "a", sections, ...options }, typeface);

/** Every item of a page, with the scale that it is drawn at. */
export function itemsOf({ items }, scale = 1) {
  return items.flatMap((item) => (item.scene ? itemsOf(item.scene, scale * item.scale) : { ...item, scale }));
}

export const textsOn = (book, page) => itemsOf(sceneOf(book, page - 1)).flatMap(({ text }) => text ?? []);
