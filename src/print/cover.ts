// The wrap-around cover: its back, spine and front on one page, in colour.
import { BLACK, brightness, mixed, type Rgb, WHITE } from "../basics/colors.js";
import { MazesheetError } from "../basics/errors.js";
import { generate } from "../jobs/generate/generate.js";
import { disc, rectangle, roundedBox } from "../maze/paths.js";
import { artAt } from "../render/errand.js";
import { mazeScene } from "../render/maze-scene.js";
import type { Item, Scene } from "../render/scene.js";
import type { Theme } from "../render/theme.js";
import type { Titles } from "./front-matter.js";
import { cellsOf, centred, paragraph, placed, text } from "./page-parts.js";
import { type Box, inset, type Paper, within } from "./paper.js";
import { BARCODE, BLEED, FEWEST_FOR_SPINE_TEXT, FOLD_ROOM, SAFE, type Stock, spineOf } from "./printer-rules.js";
import type { Puzzle } from "./puzzle.js";
import type { Typeface } from "./typeface.js";

export interface CoverFacts extends Titles {
  readonly paper: Paper;
  readonly stock: Stock;
  readonly pages: number;
  readonly theme?: Theme;
  readonly age?: number;
  /** Its paragraphs. */
  readonly blurb?: readonly string[];
  readonly amounts: string;
  readonly showpiece: Puzzle;
  /** The puzzles of each section, from the easiest. */
  readonly lots: readonly (readonly Puzzle[])[];
}

type Look = Pick<Theme, "colors" | "lettering" | "pictures">;

const PLAIN: Look = {
  colors: { ground: 0x1c4e9c, title: 0xffd84a, words: WHITE },
  lettering: "playful",
  pictures: [],
};
/** In points. Smaller text cannot be read on a spine. */
const LEAST_TEXT = 7;
/** In points. With less room, the back cover shows no sample puzzles. */
const LEAST_SAMPLE = 50;
/** Round the front's card, as shares of its width and height, with a turn in degrees. */
const STICKERS = [
  [-0.01, 0.13, -10],
  [1.01, 0.9, 8],
  [1.01, 0.1, 12],
  [-0.01, 0.9, -8],
  [-0.04, 0.53, 6],
  [1.04, 0.48, -6],
];

function recoloured(scene: Scene, colorOf: (color: Rgb) => Rgb): Scene {
  const itemOf = (item: Item): Item =>
    "scene" in item
      ? { ...item, scene: recoloured(item.scene, colorOf) }
      : "text" in item
        ? item
        : {
            ...item,
            ...(item.fill !== undefined && { fill: colorOf(item.fill) }),
            ...(item.stroke !== undefined && { stroke: colorOf(item.stroke) }),
          };
  return { ...scene, items: scene.items.map(itemOf) };
}

function fitted(scene: Scene, box: Box): Item {
  const scale = Math.min(box.width / scene.width, box.height / scene.height);
  return {
    scene,
    scale,
    at: [box.x + (box.width - scene.width * scale) / 2, box.y + (box.height - scene.height * scale) / 2],
  };
}

/** White, with a shadow. */
function card({ x, y, width, height }: Box, ground: Rgb): Item[] {
  const radius = 0.05 * Math.min(width, height);
  const drop = 0.015 * width;
  return [
    { path: roundedBox(x + drop, y + drop, width, height, radius), fill: mixed(ground, BLACK, 0.3) },
    { path: roundedBox(x, y, width, height, radius), fill: WHITE },
  ];
}

export function coverScene(facts: CoverFacts, typeface: Typeface): Scene {
  const { paper, theme: look = PLAIN } = facts;
  const spine = spineOf(facts.pages, facts.stock);
  const width = 2 * (paper.width + BLEED) + spine;
  const height = paper.height + 2 * BLEED;
  const [back, front] = [BLEED, BLEED + paper.width + spine].map((x) => ({
    x,
    y: BLEED,
    width: paper.width,
    height: paper.height,
  }));
  const pitch = paper.width / 11;
  const { ground } = look.colors;
  const pattern = generate({
    rows: Math.ceil(height / pitch) + 1,
    columns: Math.ceil(width / pitch) + 1,
    seed: facts.title,
  });
  const walls = mazeScene({ ...pattern, placed: { ...pattern.placed, start: -1, goals: [] } }, { lineWidth: 0.16 });
  const frames =
    look.lettering === "elegant"
      ? [inset(back, 0, BARCODE.height + SAFE / 2), front].flatMap((side) =>
          [1.1, 1.35].map((share) => within(side, share * SAFE)),
        )
      : [];
  return {
    width,
    height,
    items: [
      { path: rectangle(0, 0, width, height), fill: ground },
      ...(frames.length > 0
        ? []
        : [
            {
              scene: recoloured(walls, () => mixed(ground, WHITE, 0.07)),
              at: [-pitch / 2, -pitch / 2] as const,
              scale: pitch,
            },
          ]),
      ...frames.map((frameBox, at) => ({
        path: rectangle(frameBox.x, frameBox.y, frameBox.width, frameBox.height),
        stroke: look.colors.title,
        width: at % 2 ? 0.8 : 2,
      })),
      ...backItems(facts, look, typeface, back),
      ...spineItems(facts, look, typeface, { ...front, x: front.x - spine, width: spine }),
      ...frontItems(facts, look, typeface, within(front, 2.2 * SAFE)),
    ],
  };
}

function frontItems(
  { title, subtitle, author, age, showpiece }: CoverFacts,
  look: Look,
  typeface: Typeface,
  box: Box,
): Item[] {
  const { colors, lettering, pictures } = look;
  const unit = Math.min(box.width, 0.8 * box.height);
  const isElegant = lettering === "elegant";
  const titleIn = (titleBox: Box, color: Rgb): [Item[], Box] =>
    centred(typeface, title, titleBox, unit / (isElegant ? 8.5 : 6), 0.32, { isBold: true, color });
  const top = inset(box, isElegant ? 0.04 * box.height : 0, 0);
  const [shadow] = titleIn({ ...top, x: top.x + unit / 200, y: top.y + unit / 130 }, mixed(colors.ground, BLACK, 0.45));
  const [titleLines, rest] = titleIn(top, colors.title);
  const line = age === undefined || age > 12 ? subtitle : `${subtitle}, for age ${age}`;
  const [subtitleLines, below] = centred(typeface, line, inset(rest, -unit / 22, 0), unit / 21, 0.16, {
    isBold: true,
    color: colors.words,
  });
  const room = inset(below, unit / 22, author ? unit / 7.5 : unit / 20);
  const side = Math.min(room.width * (pictures.length > 0 && !isElegant ? 0.8 : 0.92), room.height * 1.25);
  const tall = Math.min(room.height, side * 1.1);
  const panel = {
    x: room.x + (room.width - side) / 2,
    y: room.y + (room.height - tall) / 2,
    width: side,
    height: tall,
  };
  const ink = isElegant ? colors.title : mixed(colors.ground, BLACK, 0.45);
  // An elegant cover has no card, so its puzzle is drawn in gold on the ground itself.
  const drawing = isElegant
    ? recoloured(showpiece.scene(0.1, false), (color) => mixed(ink, colors.ground, brightness(color)))
    : recoloured(showpiece.inColour(mixed(colors.ground, WHITE, 0.87)), (color) => (color === BLACK ? ink : color));
  const stickers = (isElegant ? [] : STICKERS.slice(0, pictures.length)).flatMap(([across, down, turn], at) => {
    const x = panel.x + across * side;
    const y = panel.y + down * tall;
    const radius = unit * (at < 2 ? 0.105 : 0.08);
    const picture = {
      width: 0,
      height: 0,
      items: [artAt(pictures[at].colour, -0.72 * radius, -0.72 * radius, 1.44 * radius)],
    };
    return [
      { path: disc([x, y], radius), fill: mixed(colors.ground, WHITE, 0.78), stroke: colors.title, width: unit / 130 },
      { scene: picture, at: [x, y] as const, scale: 1, turn },
    ];
  });
  const [authorLines] = centred(typeface, author ?? "", inset(box, box.height - unit / 12, 0), unit / 20, 1, {
    isBold: true,
    color: colors.words,
  });
  return [
    ...(isElegant ? [] : [...shadow, ...card(panel, colors.ground)]),
    ...titleLines,
    ...subtitleLines,
    fitted(drawing, within(panel, stickers.length > 0 ? 0.07 * side : 0.02 * side)),
    ...stickers,
    ...authorLines,
  ];
}

function spineItems(
  { title, author, pages }: CoverFacts,
  { colors }: Look,
  typeface: Typeface,
  { x, y, width, height }: Box,
): Item[] {
  // Letters reach about 0.8 of their size above the line, and 0.25 below.
  const largest = Math.min(24, (width - 2 * FOLD_ROOM) / 1.1);
  if (pages < FEWEST_FOR_SPINE_TEXT || largest < LEAST_TEXT) return [];
  const room = height - 4 * SAFE;
  const whole = author ? `${title}  ·  ${author}` : title;
  const line = typeface.widthOf(whole, LEAST_TEXT, true) <= room ? whole : typeface.clip(title, room, LEAST_TEXT, true);
  const size = Math.min(largest, room / typeface.widthOf(line, 1, true));
  const words = text(line, [0, 0.27 * size], size, { align: "center", isBold: true, color: colors.words });
  return [{ scene: { width: 0, height: 0, items: [words] }, at: [x + width / 2, y + height / 2], scale: 1, turn: 90 }];
}

function backItems(
  { title, blurb, amounts, lots }: CoverFacts,
  { colors, pictures, lettering }: Look,
  typeface: Typeface,
  side: Box,
): Item[] {
  const box = inset(within(side, 2.6 * SAFE), 0, BARCODE.height - (lettering === "elegant" ? -SAFE / 2 : SAFE));
  const unit = Math.min(box.width, 0.8 * box.height);
  const usual = [
    `Sharpen a pencil: ${amounts} are waiting inside, in order from the gentlest to the trickiest.`,
    "Every one can be solved, no two are alike, and all the answers are at the back.",
  ];
  let [items, rest] = centred(typeface, title, inset(box, 0.03 * box.height, 0), unit / 12, 0.2, {
    isBold: true,
    color: colors.title,
  });
  const paragraphs = blurb ?? usual;
  const heightAt = (size: number): number =>
    paragraphs.reduce((sum, words) => sum + (1.45 * typeface.wrap(words, box.width - 2, size).length + 0.6) * size, 0);
  let size = Math.max(LEAST_TEXT, unit / 25);
  while (size >= LEAST_TEXT + 0.5 && heightAt(size) > 0.45 * rest.height) size -= 0.5;
  if (heightAt(size) > rest.height)
    throw new MazesheetError("bad-option", "The blurb is too long for the back of a cover of that size. Shorten it.");
  for (const words of paragraphs) {
    const [lines, below] = paragraph(typeface, words, rest, size, { align: "center", color: colors.words });
    items = [...items, ...lines];
    rest = below;
  }
  const all = lots.filter(({ length }) => length > 0);
  const samples = [
    ...new Set(
      [0.15, 0.4, 0.65].map((share, at) => all[at % all.length][Math.floor(share * all[at % all.length].length)]),
    ),
  ];
  const hasPictures = lettering === "playful" && pictures.length > 0 && rest.height > unit / 2;
  const tall = Math.min(rest.height - (hasPictures ? unit / 5 : unit / 20), unit * 0.42);
  const top = rest.y + (rest.height - tall - (hasPictures ? unit / 6 : 0)) / 2;
  const wide = Math.min(rest.width, 1.2 * tall * samples.length, (rest.width * samples.length) / 3);
  const places = cellsOf(
    { x: rest.x + (rest.width - wide) / 2, y: top, width: wide, height: tall },
    samples.length,
    1,
    unit / 35,
  );
  const row = hasPictures
    ? cellsOf({ ...rest, y: top + tall + unit / 22, height: unit / 8 }, Math.min(6, pictures.length), 1, 0)
    : [];
  return [
    ...items,
    ...(tall < LEAST_SAMPLE ? [] : samples).flatMap((puzzle, at) => [
      ...card(places[at], colors.ground),
      placed(puzzle.dressed ?? puzzle, within(places[at], unit / 70), false),
    ]),
    ...row.flatMap(({ x, y, width, height }, at) => [
      { path: disc([x + width / 2, y + height / 2], height / 2), fill: mixed(colors.ground, WHITE, 0.78) },
      artAt(
        pictures[(6 + at) % pictures.length].colour,
        x + width / 2 - 0.35 * height,
        y + 0.15 * height,
        0.7 * height,
      ),
    ]),
    {
      path: rectangle(
        side.x + side.width - SAFE - BARCODE.width,
        side.y + side.height - SAFE - BARCODE.height,
        BARCODE.width,
        BARCODE.height,
      ),
      fill: WHITE,
    },
  ];
}
