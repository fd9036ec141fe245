// Takes the pictures that the themes name out of the icon sets, as plain paths, with a raster of each that mazes fill.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Parser } from "htmlparser2";
import svgpath from "svgpath";

import { fieldOf } from "./theme-field.mjs";

const CURVE_STEPS = 8;
const iconsOf = (set) => createRequire(import.meta.url)(`@iconify-json/fluent-emoji-${set}/icons.json`).icons;

const ICON_SETS = ["high-contrast", "flat"].map(iconsOf);

const oval = (x, y, across, down) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;
const OUTLINES = {
  path: ({ d }) => d,
  circle: ({ cx = 0, cy = 0, r }) => oval(cx, cy, r, r),
  ellipse: ({ cx = 0, cy = 0, rx, ry }) => oval(cx, cy, rx, ry),
  rect: ({ x = 0, y = 0, width, height, rx = 0 }) => {
    const bend = (across, down) => `a${rx} ${rx} 0 0 1 ${across * rx} ${down * rx}`;
    const [long, tall] = [width - 2 * rx, height - 2 * rx];
    return `M${Number(x) + Number(rx)} ${y}h${long}${bend(1, 1)}v${tall}${bend(-1, 1)}h${-long}${bend(-1, -1)}v${-tall}${bend(1, -1)}z`;
  },
};

function colorOf(fill) {
  const digits = fill === "currentColor" ? "000" : /^#([\da-f]+)$/i.exec(fill)[1];
  return Number.parseInt(digits.length === 3 ? digits.replace(/./g, "$&$&") : digits, 16);
}

function shapesOf(name, icon) {
  if (!icon || /url\(#|stroke=/.test(icon.body.replace(/clip-path="[^"]*"/g, "")))
    throw new Error(`The icon "${name}" is missing, or is not plain shapes.`);
  const [shapes, stack] = [[], [{}]];
  const onopentag = (tag, own) => {
    const all = { ...stack.at(-1), ...own, ...(tag === "defs" && { isHidden: true }) };
    stack.push(all);
    if (!OUTLINES[tag] || all.isHidden || all.fill === "none" || Number(all.opacity ?? all["fill-opacity"] ?? 1) < 0.5)
      return;
    const path = svgpath(OUTLINES[tag](own))
      .transform(all.transform ?? "")
      .abs()
      .unarc()
      .unshort()
      .round(2)
      .toString();
    shapes.push({ path, fill: colorOf(all.fill), isEvenOdd: all["fill-rule"] === "evenodd" || undefined });
  };
  new Parser({ onopentag, onclosetag: () => stack.pop() }, { xmlMode: true }).end(icon.body);
  return shapes;
}

function polygonsOf({ path }) {
  const polygons = [];
  svgpath(path).iterate(([command, ...numbers], _, x, y) => {
    if (command === "M") polygons.push([]);
    const points = { H: [numbers[0], y], V: [x, numbers[0]] }[command] ?? numbers;
    const controls = [[x, y], ...points.flatMap((own, at) => (at % 2 ? [] : [[own, points[at + 1]]]))];
    for (let step = controls.length > 2 ? 1 : CURVE_STEPS; step <= CURVE_STEPS && controls.length > 1; step++) {
      let left = controls;
      while (left.length > 1)
        left = left
          .slice(1)
          .map((to, at) => to.map((own, axis) => left[at][axis] + ((own - left[at][axis]) * step) / CURVE_STEPS));
      polygons.at(-1).push(left[0]);
    }
  });
  return polygons;
}

export function artOf(name, isShape) {
  const [ink, colour] = ICON_SETS.map((set) => shapesOf(name, set[name]));
  return { ink, colour, ...(isShape && fieldOf(colour.map((shape) => ({ ...shape, polygons: polygonsOf(shape) })))) };
}

export function themeArt() {
  const themes = Object.values(JSON.parse(readFileSync("src/render/themes.json", "utf8")));
  const scenes = themes.flatMap((theme) => theme.scenes);
  const shapes = new Set(scenes.map(([shape]) => shape));
  const names = new Set([
    ...scenes.flatMap((scene) => scene.slice(0, 3)),
    ...themes.flatMap(({ trimmings }) => trimmings),
  ]);
  return JSON.stringify(Object.fromEntries(Array.from(names, (name) => [name, artOf(name, shapes.has(name))])));
}
