// The last page of a book, to fill in once all its puzzles are done.
import { BLACK } from "../basics/colors.js";
import { roundedBox, star } from "../maze/paths.js";
import type { Item } from "../render/scene.js";
import type { Theme } from "../render/theme.js";
import { pictureRow } from "./front-matter.js";
import { centred, quietText, rule } from "./page-parts.js";
import { type Box, inset, within } from "./paper.js";
import type { Typeface } from "./typeface.js";

/** `amounts` is like "40 mazes". */
export function certificatePage(typeface: Typeface, title: string, amounts: string, page: Box, theme?: Theme): Item[] {
  const unit = Math.min(page.width, 0.8 * page.height) / 30;
  const box = within(page, 2.5 * unit);
  const from = (share: number): Box => inset(box, share * box.height, 0);
  const middle = box.x + box.width / 2;
  const small = Math.max(8, 0.9 * unit);
  const blank = (label: string, share: number, width: number): Item[] => [
    rule(middle - width / 2, from(share).y, width),
    quietText(label, [middle, from(share).y + 1.4 * small], small, "center"),
  ];
  const frames = [2, 2 + 0.45 * unit].map((margin, at): Item => {
    const { x, y, width, height } = within(page, margin);
    return { path: roundedBox(x, y, width, height, unit * (at ? 0.7 : 1)), stroke: BLACK, width: at ? 0.8 : 2.5 };
  });
  const stars = [-1, 0, 1].map((place): Item => {
    const radius = (place ? 1.3 : 2.1) * unit;
    return { path: star([middle + 4.2 * unit * place, from(0.09).y], radius), stroke: BLACK, width: 1.5 };
  });
  return [
    ...frames,
    ...stars,
    ...centred(typeface, "Certificate", from(0.18), 3.2 * unit, 0.2, { isBold: true })[0],
    ...blank("Name", 0.46, 0.8 * box.width),
    ...centred(typeface, `has solved the ${amounts} of ${title}.`, from(0.53), 1.3 * unit, 0.36)[0],
    ...blank("Date", 0.79, 0.45 * box.width),
    ...(theme ? pictureRow(theme, { ...from(0.88), height: 0.11 * box.height }) : []),
  ];
}
