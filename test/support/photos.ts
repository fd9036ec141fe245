import { decodePicture } from "../../src/cli/canvas.js";
import { MazesheetError, openFile, solvePicture } from "../../src/index.js";
import { faultOf, photoOf } from "../drawings/photos.js";

export async function gradeOf(order) {
  const photo = await photoOf(order);
  const route = await solvePicture(await openFile(photo.bytes, { decodePicture })).catch((error) =>
    error instanceof MazesheetError ? undefined : Promise.reject(error),
  );
  return !route ? "refused" : !faultOf(route.points, photo) ? "right" : route.warnings.length > 0 ? "warned" : "silent";
}
