import { hexOf, isBlack, isWhite, type Rgb, toHsl } from "./colors.js";

/** The hue in degrees at which each family gives way to the next. */
const HUE_NAMES: readonly [below: number, name: string][] = [
  [15, "red"],
  [42, "orange"],
  [68, "yellow"],
  [168, "green"],
  [188, "cyan"],
  [258, "blue"],
  [292, "purple"],
  [342, "pink"],
  [360, "red"],
];

/** What a family is called where it is dark. Nobody calls a dark yellow yellow. */
const DARK_NAMES: Record<string, string> = { orange: "brown", yellow: "olive", cyan: "teal", pink: "purple" };
/** It is yellow by its hue, but Excel's palette calls it Orange. */
const EXCEL_ORANGE = 0xffc000;
/** Lightness, from 0 to 1, below which a colour is called dark. */
const DARK = 0.36;
/** Lightness above which it is called light. */
const LIGHT = 0.75;

/** Released names for --wall go by hue alone, but for brown. They must keep matching. */
function hueName(color: Rgb): string {
  if (isBlack(color)) return "black";
  if (isWhite(color)) return "white";
  const { hue, saturation, lightness } = toHsl(color);
  if (saturation < 0.15) return "grey";
  const name = HUE_NAMES.find(([below]) => hue < below)?.[1] ?? "red";
  return name === "orange" && lightness < DARK ? "brown" : name;
}

/** The everyday word for a colour. */
export function colorFamily(color: Rgb): string {
  const name = hueName(color);
  const { hue, saturation, lightness } = toHsl(color);
  if (lightness < DARK) return DARK_NAMES[name] ?? name;
  if (name === "pink" && hue < 315 && lightness < LIGHT) return saturation > 0.8 ? "magenta" : "purple";
  if (name === "red" && lightness > LIGHT) return "pink";
  return (name === "yellow" || name === "orange") && saturation < 0.45 ? "tan" : name;
}

/** The family, with "dark" or "light" before it where a person would add that. */
export function colorName(color: Rgb): string {
  const family = colorFamily(color);
  const { lightness } = toHsl(color);
  if (["black", "white", "pink"].includes(family)) return family;
  const isDark = lightness < (Object.values(DARK_NAMES).includes(family) ? 0.24 : DARK - 0.06);
  return isDark ? `dark ${family}` : lightness > LIGHT ? `light ${family}` : family;
}

/** Whether a user may call a colour by this name, in any spelling that we print or have printed. */
export function goesBy(color: Rgb, name: string): boolean {
  const plain = (text: string): string => text.replace(/[\s_-]/g, "").replace("gray", "grey");
  const excelName = (rgb: Rgb): string => (rgb === EXCEL_ORANGE ? "orange" : hueName(rgb));
  return [hueName, colorFamily, colorName, excelName].some((nameOf) => plain(nameOf(color)) === plain(name));
}

/** A name for a colour that none of the others has. */
export function distinctName(color: Rgb, others: readonly Rgb[]): string {
  const name = colorName(color);
  return others.some((other) => other !== color && colorName(other) === name) ? `${name} (${hexOf(color)})` : name;
}
