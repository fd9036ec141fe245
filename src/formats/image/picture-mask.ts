import type { Pixels } from "../../document/picture.js";
import { MazesheetError } from "../../errors.js";
import type { Mask } from "../../maze/mask.js";
import { ringOf } from "../../sheet/address.js";
import { DARK, LIGHT, twoTone } from "./pixels.js";

/** Rooms along the longer side of a picture that has more pixels than that. */
const USUAL_ROOMS = 44;

/** The shape in a picture: whatever is not its background, cropped to fit. */
export function pictureMask(pixels: Pixels): Mask {
  const { width, height, tones } = twoTone(pixels);
  const ring = ringOf({ top: 0, left: 0, bottom: height - 1, right: width - 1 });
  const background =
    ring.every(({ row, column }) => tones[row * width + column] === DARK) && tones.includes(LIGHT) ? DARK : LIGHT;
  let [top, left, bottom, right] = [height, width, -1, -1];
  for (let pixel = 0; pixel < tones.length; pixel++) {
    if (tones[pixel] === background) continue;
    bottom = Math.floor(pixel / width);
    top = Math.min(top, bottom);
    left = Math.min(left, pixel % width);
    right = Math.max(right, pixel % width);
  }
  if (bottom < 0)
    throw new MazesheetError("bad-option", "The mask's picture is blank. Draw a dark shape on a light ground.");
  const [tall, wide] = [bottom - top + 1, right - left + 1];
  const scale = Math.min(1, USUAL_ROOMS / Math.max(tall, wide));
  return {
    rows: Math.ceil(tall * scale),
    columns: Math.ceil(wide * scale),
    covers: (across, down) =>
      tones[(top + Math.floor(down * tall)) * width + left + Math.floor(across * wide)] !== background,
  };
}
