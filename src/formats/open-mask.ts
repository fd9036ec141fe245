import type { Mask } from "../maze/mask.js";
import { findMask } from "../read/find-mask.js";
import { type Helpers, openFile } from "./open.js";
import { checkPicture } from "./picture/picture-formats.js";
import { pictureMask } from "./picture/picture-mask.js";
import { sniff } from "./sniff.js";

/** The shape in a picture, a drawn sheet or a text file. */
export async function openMask(bytes: Uint8Array, helpers: Helpers = {}): Promise<Mask> {
  if (sniff(bytes) !== "picture" || !helpers.decodePicture) return findMask(await openFile(bytes, helpers));
  checkPicture(bytes);
  return pictureMask(await helpers.decodePicture(bytes));
}
