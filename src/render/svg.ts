import { hexOf } from "../basics/colors.js";
import type { Item, Scene } from "./scene.js";

const ANCHORS = { left: "start", center: "middle", right: "end" };

function escaped(text: string): string {
  return text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function elementOf(item: Item): string {
  if ("scene" in item) {
    return `<g transform="translate(${item.at.join(" ")}) scale(${item.scale})${item.turn ? ` rotate(${item.turn})` : ""}">\n${item.scene.items.map(elementOf).join("")}</g>\n`;
  }
  if ("text" in item) {
    const { text, at, size, color, align = "left", isBold } = item;
    const style = `font-size="${size}" font-weight="${isBold ? 700 : 400}" text-anchor="${ANCHORS[align]}" fill="${hexOf(color)}"`;
    return `<text x="${at[0]}" y="${at[1]}" ${style}>${escaped(text)}</text>\n`;
  }
  const { path, fill, stroke, width = 1, isSharp } = item;
  const ends = `stroke-linecap="${isSharp ? "square" : "round"}" stroke-linejoin="${isSharp ? "miter" : "round"}"`;
  const pen = stroke === undefined ? "" : ` stroke="${hexOf(stroke)}" stroke-width="${width}" ${ends}`;
  return path === ""
    ? ""
    : `<path fill="${fill === undefined ? "none" : hexOf(fill)}"${item.isEvenOdd ? ' fill-rule="evenodd"' : ""}${pen} d="${path}"/>\n`;
}

/** On white, or on the picture in a data URL, at `scale` pixels to a unit. */
export function sceneSvg({ width, height, items }: Scene, scale: number, title: string, backdrop?: string): string {
  const size = `width="${Math.ceil(width * scale)}" height="${Math.ceil(height * scale)}" viewBox="0 0 ${width.toFixed(3)} ${height.toFixed(3)}"`;
  const paper = `<${backdrop ? `image href="${backdrop}"` : "rect"} width="100%" height="100%" fill="#FFFFFF"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif">\n<title>${escaped(title)}</title>\n${paper}\n${items.map(elementOf).join("")}</svg>\n`;
}
