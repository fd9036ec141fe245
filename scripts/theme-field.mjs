// Which parts of a picture a maze may fill. Its eyes, wheels and windows stay as drawing.
const ART_SIZE = 32;
const ROWS = 200;
/** As shares of the picture: parts are taken, the largest first, until the maze has this much. */
const ENOUGH = 0.58;
/** A smaller part is never taken for its size. */
const LARGE = 0.07;
/** A smaller part is lost in the maze, unless it is dark or touches one that is. */
const SPECK = 0.012;
/** Of 255, in any one channel: a colour that is this near its neighbour's is only shading. */
const SHADING = 42;
/** In pixels. Drawing between the maze and the paper that is no thicker is only an outline, and would leave no way in. */
const RIM = 10;

const channelsOf = (color) => [color >> 16, (color >> 8) & 255, color & 255];
const isDark = (color) => channelsOf(color).reduce((sum, level) => sum + level) < 240;
const areAlike = (a, b) => channelsOf(a).every((level, at) => Math.abs(level - channelsOf(b)[at]) < SHADING);

/** The colour of each pixel, or -1. */
function painted(shapes) {
  const colors = new Int32Array(ROWS * ROWS).fill(-1);
  for (const { polygons, fill, isEvenOdd } of shapes) {
    const edges = polygons.flatMap((polygon) => polygon.map((from, at) => [from, polygon[(at + 1) % polygon.length]]));
    for (let row = 0; row < ROWS; row++) {
      const y = ((row + 0.5) * ART_SIZE) / ROWS;
      const crossings = edges
        .filter(([from, to]) => from[1] < y !== to[1] < y)
        .map(([from, to]) => {
          const x = from[0] + ((y - from[1]) * (to[0] - from[0])) / (to[1] - from[1]);
          return {
            column: Math.max(0, Math.min(ROWS, Math.round((x * ROWS) / ART_SIZE))),
            turn: Math.sign(to[1] - from[1]),
          };
        })
        .sort((a, b) => a.column - b.column);
      let winding = 0;
      for (const [at, { column, turn }] of crossings.slice(0, -1).entries()) {
        winding += turn;
        if (isEvenOdd ? at % 2 === 0 : winding !== 0)
          colors.fill(fill, row * ROWS + column, row * ROWS + crossings[at + 1].column);
      }
    }
  }
  return colors;
}

const around = (pixel) => [
  pixel - ROWS,
  pixel + ROWS,
  ...(pixel % ROWS ? [pixel - 1] : []),
  ...((pixel + 1) % ROWS ? [pixel + 1] : []),
];

/** How far each pixel of drawing is from one with that sign, up to the thickness of a rim. */
function depthsFrom(signs, sign) {
  const depths = new Map();
  for (let pixel = 0; pixel < signs.length; pixel++)
    if (signs[pixel] === "o" && around(pixel).some((next) => (signs[next] ?? ".") === sign)) depths.set(pixel, 1);
  for (const [pixel, depth] of depths)
    for (const next of depth < RIM ? around(pixel) : [])
      if (signs[next] === "o" && !depths.has(next)) depths.set(next, depth + 1);
  return depths;
}

/** Each area of one colour, with those that it touches. */
function partsOf(colors) {
  const partAt = new Array(colors.length);
  const parts = [];
  for (const [first, color] of colors.entries()) {
    if (color < 0 || partAt[first]) continue;
    const part = { color, pixels: [first], neighbours: new Set() };
    partAt[first] = part;
    for (const pixel of part.pixels)
      for (const next of around(pixel))
        if (colors[next] === color && !partAt[next]) {
          partAt[next] = part;
          part.pixels.push(next);
        }
    parts.push(part);
  }
  for (const part of parts)
    for (const next of part.pixels.flatMap(around))
      if (partAt[next] && partAt[next] !== part) part.neighbours.add(partAt[next]);
  return parts.sort((a, b) => b.pixels.length - a.pixels.length);
}

/** `rows` have `#` for the maze, `o` for drawing and `.` for paper, each after the length of its run. */
export function fieldOf(shapes) {
  const colors = painted(shapes);
  const parts = partsOf(colors);
  const total = parts.reduce((sum, { pixels }) => sum + pixels.length, 0);
  const shareOf = (some) => [...some].reduce((sum, { pixels }) => sum + pixels.length, 0) / total;
  const taken = new Set();
  const take = (first) => {
    const group = new Set([first]);
    for (const part of group)
      for (const other of part.neighbours) if (areAlike(first.color, other.color)) group.add(other);
    for (const part of group) taken.add(part);
  };
  for (const part of parts)
    if (taken.size === 0 || (shareOf(taken) < ENOUGH && shareOf([part]) > LARGE && !isDark(part.color))) take(part);
  const isEye = (part) => !taken.has(part) && isDark(part.color) && part.pixels.length > 6;
  for (const part of parts) {
    const near = [...part.neighbours];
    if (shareOf([part]) < SPECK && ![part, ...near].some(isEye) && near.some((other) => taken.has(other)))
      taken.add(part);
  }
  const signs = Array.from(colors, (color) => (color < 0 ? "." : "o"));
  for (const { pixels } of taken) for (const pixel of pixels) signs[pixel] = "#";
  const fromPaper = depthsFrom(signs, ".");
  const fromMaze = depthsFrom(signs, "#");
  const isRim = (pixel) => fromPaper.get(pixel) + fromMaze.get(pixel) <= RIM + 1;
  for (const { pixels } of parts)
    if (pixels.filter(isRim).length > 0.45 * pixels.length) for (const pixel of pixels) signs[pixel] = "#";
  const rows = signs.join("").match(new RegExp(`.{${ROWS}}`, "g"));
  return { rows: rows.map((row) => row.replace(/(.)\1{2,}/g, (run) => run.length + run[0])), tint: parts[0].color };
}
