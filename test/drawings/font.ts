import { GlobalFonts } from "@napi-rs/canvas";
import { CANVAS_FONT } from "../../src/render/canvas.js";

for (const weight of ["400Regular", "700Bold"])
  GlobalFonts.registerFromPath(
    `node_modules/@expo-google-fonts/noto-sans/${weight}/NotoSans_${weight}.ttf`,
    CANVAS_FONT,
  );

/** The family for all text in the tests' pictures, which are then the same on every machine. */
export const FONT = `"${CANVAS_FONT}"`;
