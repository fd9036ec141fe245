// Takes the pictures that the themes name out of the icon sets, as plain paths, with a coarse raster of each that mazes fill.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Parser } from "htmlparser2";
import svgpath from "svgpath";

const [SIZE, ROWS, CURVE_STEPS] = [32, 80, 8];
const iconsOf = (set) => createRequire(import.meta.url)(`@iconify-json/fluent-emoji-${set}/icons.json`).icons;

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

function rowsOf(shapes) {
  const polygons = shapes.flatMap(polygonsOf);
  return Array.from({ length: ROWS }, (_, row) => {
    const [y, line] = [((row + 0.5) * SIZE) / ROWS, Array(ROWS).fill(".")];
    for (const polygon of polygons) {
      const crossings = polygon
        .map((from, at) => [from, polygon[(at + 1) % polygon.length]])
        .filter(([from, to]) => from[1] < y !== to[1] < y)
        .map(([from, to]) =>
          Math.max(0, Math.round(((from[0] + ((y - from[1]) * (to[0] - from[0])) / (to[1] - from[1])) * ROWS) / SIZE)),
        )
        .sort((a, b) => a - b);
      for (let at = 0; at < crossings.length; at += 2) line.fill("#", crossings[at], crossings[at + 1]);
    }
    return line.join("");
  });
}

export function themeArt() {
  const [lines, colours] = ["high-contrast", "flat"].map(iconsOf);
  const themes = Object.values(JSON.parse(readFileSync("src/render/themes.json", "utf8")));
  const shapes = themes.flatMap((theme) => theme.shapes);
  const names = new Set([...shapes, ...themes.flatMap(({ pairs }) => pairs.flatMap((pair) => pair.slice(0, 2)))]);
  const entries = Array.from(names, (name) => {
    const [ink, colour] = [lines, colours].map((set) => shapesOf(name, set[name]));
    return [name, { ink, colour, rows: shapes.includes(name) ? rowsOf(colour) : undefined }];
  });
  return JSON.stringify(Object.fromEntries(entries));
}
