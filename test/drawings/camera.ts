// What a phone or a scanner does to a page.
import { createCanvas } from "@napi-rs/canvas";

/** The reader was tuned on these. */
export const SEEN = ["tilt", "perspective", "shadow", "blur", "noise"];
/** It was not tuned on these, which are for measuring. */
export const HELD_OUT = ["curl", "lens", "glare", "shake", "show-through", "lamp", "wood", "crease", "small", "hand"];

/** Gives the file, and where each point of the page has gone. With no faults it is a screenshot. */
export async function photograph(page, faults, random, size = undefined) {
  const { width: pageWidth, height: pageHeight } = page;
  const [has, between] = [(fault) => faults.includes(fault), (low, high) => low + (high - low) * random.fraction()];
  const either = (fault, most) => (has(fault) ? between(0.4 * most, most) * (random.below(2) ? 1 : -1) : 0);
  const [width, height] = size ?? (has("small") ? [570, 760] : [1200, 1600]);
  const zoom = (has("perspective") ? between(0.76, 0.88) : 1.05) * (width / 1200);
  const [turn, leanX, leanY] = [either("tilt", 0.2), either("perspective", 1.2e-4), either("perspective", 2e-4)];
  const [curl, barrel, cos, sin] = [either("curl", 28), either("lens", 0.07), Math.cos(turn), Math.sin(turn)];
  const sourceOf = (px, py) => {
    const [x, y] = [(px - width / 2) / zoom, (py - height / 2) / zoom];
    const depth = (1 + leanX * x + leanY * y) / (1 + (barrel * (x * x + y * y)) / 640_000);
    const [u, v] = [(x * cos + y * sin) / depth, (y * cos - x * sin) / depth];
    return [u + pageWidth / 2, v + pageHeight / 2 + (curl && curl * Math.cos(u / 260))];
  };
  const place = (point) => {
    let guess = [width / 2, height / 2];
    for (let round = 0; round < 40; round++) {
      const [u, v] = sourceOf(...guess).map((own, axis) => 0.6 * zoom * (point[axis] - own));
      guess = [guess[0] + u * cos - v * sin, guess[1] + u * sin + v * cos];
    }
    return guess;
  };

  const { data } = marred(page, has, between).getImageData(0, 0, pageWidth, pageHeight);
  const canvas = createCanvas(width, height);
  const pen = canvas.getContext("2d");
  const image = pen.createImageData(width, height);
  const [edge, depth, softness] = [between(0, 6.3), has("shadow") ? between(0.25, 0.5) : 0, between(8, 60)];
  const [spotX, spotY, grain] = [between(0.3, 0.7), between(0.3, 0.7), has("noise") ? between(8, 24) : 0];
  const cast = has("lamp") ? [1, 0.84, 0.6] : [1, 1, 1];
  const [out, edgeX, edgeY] = [image.data, Math.cos(edge), Math.sin(edge)];
  const [hasLamp, hasHand, hasGlare, hasWood] = ["lamp", "hand", "glare", "wood"].map(has);
  const table = has("perspective") ? [104, 66, 38] : [255, 255, 255];
  for (let y = 0, to = 0; y < height; y++)
    for (let x = 0; x < width; x++, to += 4) {
      const source = sourceOf(x + 0.5, y + 0.5);
      const [u, v] = [source[0] - 0.5, source[1] - 0.5];
      const fromSpot = (x / width - spotX) ** 2 + (y / height - spotY) ** 2;
      let light = depth
        ? 0.93 - depth / (1 + Math.exp(((x - width / 2) * edgeX + (y - height / 2) * edgeY) / softness))
        : 1;
      if (hasLamp) light /= 1 + 4 * fromSpot;
      if (hasHand && x > spotX * width && Math.abs(y / height - spotY) < 0.13)
        light *= 1 - 0.4 * Math.min(1, (x / width - spotX) * 30) * Math.sin((y / height - spotY) * 48.3) ** 2;
      const [veil, speck] = [
        hasGlare ? 0.55 * Math.exp(-fromSpot / 0.012) : 0,
        grain && grain * (random.fraction() - 0.5),
      ];
      const isPage = u >= 0 && v >= 0 && u < pageWidth - 1 && v < pageHeight - 1;
      for (let channel = 0, at = 4 * (Math.floor(v) * pageWidth + Math.floor(u)); channel < 3; channel++, at++) {
        const [above, below] = [
          data[at] + (u % 1) * (data[at + 4] - data[at]),
          data[at + 4 * pageWidth] + (u % 1) * (data[at + 4 * pageWidth + 4] - data[at + 4 * pageWidth]),
        ];
        const own = isPage
          ? above + (v % 1) * (below - above)
          : hasWood
            ? table[channel] * (1.3 + 0.45 * Math.sin(y / 3 + 5 * Math.sin(x / 90) + 3 * Math.sin(y / 23)))
            : table[channel];
        out[to + channel] = own * light * cast[channel] * (1 - veil) + 255 * veil + speck;
      }
      out[to + 3] = 255;
    }
  pen.putImageData(image, 0, 0);
  if (has("blur"))
    Object.assign(pen, { filter: `blur(${(between(0.7, 1.7) * width) / 1200}px)` }).drawImage(canvas, 0, 0);
  for (const shift of has("shake") ? [2, -3, 2] : [])
    Object.assign(pen, { filter: "none", globalAlpha: 0.5 }).drawImage(canvas, shift, shift / 2);
  return {
    bytes: await (faults.length > 0 ? canvas.encode("jpeg", has("noise") ? 55 : 85) : canvas.encode("png")),
    place,
  };
}

/** What has happened to the paper itself. */
function marred(page, has, between) {
  const pen = page.getContext("2d");
  if (has("show-through")) {
    Object.assign(pen, { globalAlpha: 0.11, globalCompositeOperation: "multiply" }).setTransform(
      -1,
      0,
      0,
      1,
      page.width + 17,
      23,
    );
    pen.drawImage(page, 0, 0);
    pen.resetTransform();
  }
  if (has("crease"))
    Object.assign(pen, { globalAlpha: 0.2, globalCompositeOperation: "source-over", fillStyle: "black" }).fillRect(
      0,
      between(0.4, 0.6) * page.height,
      page.width,
      5,
    );
  return pen;
}
