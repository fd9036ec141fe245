import { IntList } from "../basics/int-list.js";
import { type Area, heightOf, overlap, union, widthOf } from "../sheet/address.js";
import type { TwoTone } from "./pixels.js";

/** Some of a picture's pixels: those where `mask` holds `value`. */
export interface InkPixels {
  readonly mask: Uint8Array;
  readonly value: number;
  readonly width: number;
  readonly box: Area;
}

const SMALL = 1;
const LARGE = 2;
/** A shape this much shorter than the longest may be a letter or an arrow. */
const LARGE_SHARE = 0.3;

function encloses(outer: Area, { top, left, bottom, right }: Area): boolean {
  return top > outer.top && left > outer.left && bottom < outer.bottom && right < outer.right;
}

/** All the pixels of a tone, and those in its large outer shapes: the frame and the walls that hang on it. */
export function inkOf(
  { tones, width }: Pick<TwoTone, "tones" | "width">,
  tone: number,
): { all: InkPixels; large: InkPixels } | undefined {
  const mask = new Uint8Array(tones.length);
  const seeds = new IntList();
  /** Marks the shape that holds a pixel, a run at a time. */
  const flood = (first: number, mark: number): Area => {
    const isNew = (pixel: number): boolean => tones[pixel] === tone && mask[pixel] < mark;
    const box = { top: Math.floor(first / width), left: width, bottom: 0, right: 0 };
    for (seeds.push(first); seeds.length > 0; ) {
      const seed = seeds.pop();
      if (!isNew(seed)) continue;
      const y = Math.floor(seed / width);
      let from = seed;
      let to = seed;
      while (from > y * width && isNew(from - 1)) from--;
      while (to + 1 < (y + 1) * width && isNew(to + 1)) to++;
      mask.fill(mark, from, to + 1);
      box.left = Math.min(box.left, from - y * width);
      box.right = Math.max(box.right, to - y * width);
      box.bottom = Math.max(box.bottom, y);
      for (let step = -width; step <= width; step += 2 * width) {
        // One pixel further each way, since thin lines often meet only corner to corner.
        const start = Math.max(from - 1, y * width) + step;
        const end = Math.min(to + 1, (y + 1) * width - 1) + step;
        for (let pixel = start; pixel <= end; pixel++)
          if (isNew(pixel) && (pixel === start || !isNew(pixel - 1))) seeds.push(pixel);
      }
    }
    return box;
  };
  // The shorter side counts, so that a rule under a title is not large.
  const sizeOf = (box: Area): number => Math.min(heightOf(box), widthOf(box));
  const shapes: { first: number; box: Area }[] = [];
  let whole: Area | undefined;
  let largest: number = 0;
  for (let first = 0; first < tones.length; first++) {
    if (tones[first] !== tone || mask[first] !== 0) continue;
    const box = flood(first, SMALL);
    whole = whole ? union(whole, box) : box;
    largest = Math.max(largest, sizeOf(box));
    if (Math.max(heightOf(box), widthOf(box)) >= LARGE_SHARE * largest) shapes.push({ first, box });
  }
  if (!whole) return undefined;
  const core = shapes
    .map(({ box }) => box)
    .filter((box) => sizeOf(box) >= LARGE_SHARE * largest)
    .reduce(union);
  // A straight stretch of the frame between two gaps is thin, but it lies along the rest. A drawn route lies within.
  const isOnEdge = (box: Area): boolean => overlap(box, core) !== undefined && !encloses(core, box);
  const box = shapes
    .filter(({ box }) => isOnEdge(box) && Math.max(heightOf(box), widthOf(box)) >= LARGE_SHARE * largest)
    .map(({ first }) => flood(first, LARGE))
    .reduce(union, core);
  return { all: { mask: tones, value: tone, width, box: whole }, large: { mask, value: LARGE, width, box } };
}

/** How the ink lies along the edge of its box: the number of gaps in it, the share that it covers, and how deep it usually is. */
export function frameOf(
  { mask, value, width, box }: InkPixels,
  inset: number,
): { gaps: number; cover: number; depth: number } {
  const across = widthOf(box);
  const down = heightOf(box);
  const topLeft = box.top * width + box.left;
  const bottomRight = box.bottom * width + box.right;
  const sides = [
    [topLeft, 1, across, width, down],
    [topLeft, width, down, 1, across],
    [bottomRight, -1, across, -width, down],
    [bottomRight, -width, down, -1, across],
  ];
  const depths: number[] = [];
  let gaps = 0;
  for (const [corner, along, length, inward, most] of sides) {
    for (let at = 0, wasInk = true; at < length; at++) {
      let depth = inset;
      while (depth < most && mask[corner + at * along + depth * inward] === value) depth++;
      if (depth > inset) depths.push(depth);
      else if (wasInk && at > inset && at < length - 1 - inset) gaps++;
      wasInk = depth > inset || at <= inset;
    }
  }
  return {
    gaps,
    cover: depths.length / (2 * (across + down)),
    depth: depths.sort((a, b) => a - b)[depths.length >> 2] ?? 0,
  };
}
