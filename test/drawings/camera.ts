// What a phone or a scanner does to a page.
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { marred } from "./paper.js";

/** Nearly every photo has these. */
export const USUAL = ["tilt", "perspective", "shadow", "blur", "noise"];
/** The reader was tuned on these too. */
export const SEEN = [
  ...["curl", "lens", "glare", "shake", "show-through", "lamp", "wood", "crease", "small", "hand"],
  ...["vignette", "dim", "cool", "overexposed", "sharpened", "stain", "crumple", "focus"],
];
/** It was not tuned on these, which are for measuring. */
export const HELD_OUT = ["screen", "cloth", "steep", "photocopy", "forwarded", "text", "flicker", "leaves"];

/** By the fraction of `place`. */
const mix = (from, to, place) => from + (place - (place | 0)) * (to - from);

/** Gives the file, and where each point of the page has gone. With no faults it is a screenshot. */
export async function photograph(page, faults, random, size = undefined) {
  const [has, between] = [(fault) => faults.includes(fault), (low, high) => low + (high - low) * random.fraction()];
  const [width, height] = size ?? (has("small") ? [570, 760] : [1200, 1600]);
  const shot = { has, between, width, height };
  const { width: pageWidth, height: pageHeight } = page;
  const { sourceOf, place } = lensOf([pageWidth / 2, pageHeight / 2], shot, random);
  const { data } = marred(page, has, between).getImageData(0, 0, pageWidth, pageHeight);
  const canvas = createCanvas(width, height);
  const pen = canvas.getContext("2d");
  const image = pen.createImageData(width, height);
  const { lightAt, veilAt } = lightingOf(shot);
  const grain = has("noise") ? between(8, 24) : 0;
  const cast = has("lamp") ? [1, 0.84, 0.6] : has("cool") ? [0.74, 0.88, 1] : [1, 1, 1];
  const [out, tableAt, isDim, row] = [image.data, tableOf(shot), has("dim"), 4 * pageWidth];
  for (let y = 0, to = 0; y < height; y++)
    for (let x = 0; x < width; x++, to += 4) {
      const source = sourceOf(x + 0.5, y + 0.5);
      const u = source[0] - 0.5;
      const v = source[1] - 0.5;
      const veil = veilAt(x, y);
      const light = lightAt(x, y) * (1 - veil);
      const added = 255 * veil + (grain && grain * (random.fraction() - 0.5));
      const isPage = u >= 0 && v >= 0 && u < pageWidth - 1 && v < pageHeight - 1;
      for (let channel = 0, at = (v | 0) * row + 4 * (u | 0); channel < 3; channel++, at++) {
        const own = isPage
          ? mix(mix(data[at], data[at + 4], u), mix(data[at + row], data[at + row + 4], u), v)
          : tableAt(x, y, channel);
        out[to + channel] = own * light * cast[channel] + added + (isDim ? 26 * (random.fraction() - 0.5) : 0);
      }
      out[to + 3] = 255;
    }
  pen.putImageData(image, 0, 0);
  const done = await developed(canvas, shot);
  return {
    bytes: await (faults.length > 0 ? done.encode("jpeg", has("noise") ? 55 : 85) : done.encode("png")),
    place,
  };
}

/** From the picture to the page, and back. */
function lensOf([middleU, middleV], { has, between, width, height }, random) {
  const either = (fault, most) => (has(fault) ? between(0.4 * most, most) * (random.below(2) ? 1 : -1) : 0);
  const zoom = (has("perspective") ? between(0.76, 0.88) : 1.05) * (width / 1200) * (has("steep") ? 0.9 : 1);
  const [turn, leanX] = [either("tilt", 0.2), either("perspective", 1.2e-4)];
  const [leanY, squash] = has("steep") ? [between(3e-4, 4.2e-4), 1.3] : [either("perspective", 2e-4), 1];
  const [curl, barrel, cos, sin] = [either("curl", 28), either("lens", 0.07), Math.cos(turn), Math.sin(turn)];
  const ripple = either("crumple", 5);
  const sourceOf = (px, py) => {
    const x = (px - width / 2) / zoom;
    const y = (squash * (py - height / 2)) / zoom;
    const depth = (1 + leanX * x + leanY * y) / (1 + (barrel * (x * x + y * y)) / 640_000);
    const u = (x * cos + y * sin) / depth;
    const v = (y * cos - x * sin) / depth;
    return [
      u + middleU + (ripple && ripple * Math.sin(v / 47 + u / 83)),
      v + middleV + (curl && curl * Math.cos(u / 260)) + (ripple && ripple * Math.sin(u / 53 - v / 71)),
    ];
  };
  const place = (point) => {
    let guess = [width / 2, height / 2];
    for (let round = 0; round < 40; round++) {
      const [u, v] = sourceOf(...guess).map((own, axis) => 0.6 * zoom * (point[axis] - own));
      guess = [guess[0] + u * cos - v * sin, guess[1] + (u * sin + v * cos) / squash];
    }
    return guess;
  };
  return { sourceOf, place };
}

/** How much light falls on each pixel, and how much of it is mirrored. */
function lightingOf({ has, between, width, height }) {
  const [edge, depth, softness] = [between(0, 6.3), has("shadow") ? between(0.25, 0.5) : 0, between(8, 60)];
  const [spotX, spotY, edgeX, edgeY] = [between(0.3, 0.7), between(0.3, 0.7), Math.cos(edge), Math.sin(edge)];
  const fromSpot = (x, y) => (x / width - spotX) ** 2 + (y / height - spotY) ** 2;
  const lights = Object.entries({
    shadow: (x, y) => 0.93 - depth / (1 + Math.exp(((x - width / 2) * edgeX + (y - height / 2) * edgeY) / softness)),
    lamp: (x, y) => 1 / (1 + 4 * fromSpot(x, y)),
    hand: (x, y) =>
      x > spotX * width && Math.abs(y / height - spotY) < 0.13
        ? 1 - 0.4 * Math.min(1, (x / width - spotX) * 30) * Math.sin((y / height - spotY) * 48.3) ** 2
        : 1,
    vignette: (x, y) => 1 - 1.4 * ((x / width - 0.5) ** 2 + (y / height - 0.5) ** 2),
    dim: () => 0.38,
    overexposed: () => 1.45,
    screen: (x, y) => 0.86 + 0.07 * Math.sin(x * 1.9) + 0.07 * Math.sin((x * edgeX + y * edgeY) / 4 + (x * y) / 30_000),
    flicker: (_, y) => 0.85 + 0.15 * Math.sin(y / (10 + softness / 3)),
    leaves: (x, y) =>
      1 - 0.35 / (1 + Math.exp(6 * (Math.sin(x / 41 + 2 * Math.sin(y / 67 + edge)) + Math.sin(y / 37 - x / 91) + 0.5))),
  }).flatMap(([fault, light]) => (has(fault) ? [light] : []));
  const haze = has("overexposed") ? 0.25 : 0;
  return {
    lightAt: lights.reduce(
      (all, light) => (x, y) => all(x, y) * light(x, y),
      () => 1,
    ),
    veilAt: has("glare") ? (x, y) => 0.55 * Math.exp(-fromSpot(x, y) / 0.012) : () => haze,
  };
}

function tableOf({ has }) {
  const plain = has("perspective") ? [104, 66, 38] : [255, 255, 255];
  if (has("wood"))
    return (x, y, channel) =>
      plain[channel] * (1.3 + 0.45 * Math.sin(y / 3 + 5 * Math.sin(x / 90) + 3 * Math.sin(y / 23)));
  if (has("cloth")) return (x, y, channel) => 240 - [18, 95, 95][channel] * (((x / 36) & 1) + ((y / 36) & 1));
  return (_x, _y, channel) => plain[channel];
}

/** What the lens and the phone's own software do to the whole picture. */
async function developed(canvas, { has, between, width, height }) {
  const pen = canvas.getContext("2d");
  const copyOf = (filter, scale = 1) => {
    const copy = createCanvas(width * scale, height * scale);
    Object.assign(copy.getContext("2d"), { filter }).drawImage(canvas, 0, 0, copy.width, copy.height);
    return copy;
  };
  if (has("blur")) pen.drawImage(copyOf(`blur(${(between(0.7, 1.7) * width) / 1200}px)`), 0, 0);
  if (has("focus") || has("sharpened")) {
    const [image, soft] = [canvas, copyOf("blur(2.6px)")].map((own) =>
      own.getContext("2d").getImageData(0, 0, width, height),
    );
    const [near, far] = [has("sharpened") ? -1.5 : 0, has("focus") ? 1 : -1.5];
    for (let [at, own] = [0, image.data]; at < own.length; at++)
      if (at % 4 < 3) own[at] += (far + ((near - far) * at) / own.length) * (soft.data[at] - own[at]);
    pen.putImageData(image, 0, 0);
  }
  for (const shift of has("shake") ? [2, -3, 2] : [])
    Object.assign(pen, { globalAlpha: 0.5 }).drawImage(canvas, shift, shift / 2);
  if (has("forwarded")) {
    const sent = await loadImage(await copyOf("none", 0.7).encode("jpeg", 18));
    Object.assign(pen, { globalAlpha: 1 }).drawImage(sent, 0, 0, width, height);
  }
  return canvas;
}
