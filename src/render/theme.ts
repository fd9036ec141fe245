// A theme is data: a few words and colours, and the names of pictures.

import { parseColor, type Rgb } from "../basics/colors.js";
import { MazesheetError } from "../basics/errors.js";
import { choiceOf, taken } from "../basics/kinds.js";
import { type Mask, maskOfRows } from "../maze/mask.js";
import type { PathItem, Scene } from "./scene.js";
import { silhouetteOf } from "./silhouette.js";
import specs from "./themes.json" with { type: "json" };

/** As in themes.json, and in the theme.json of a user's folder. */
export interface ThemeSpec {
  readonly title: string;
  readonly lettering: string;
  /** Of the cover: its ground, its title, and the rest of its words. */
  readonly colors: readonly string[];
  /** The pictures that mazes fill. */
  readonly shapes: readonly string[];
  /** A picture for the start, one for the goal, and the task. */
  readonly pairs: readonly (readonly string[])[];
  /** For the sections of each grade. */
  readonly headings: readonly string[];
}

/** A picture in a square of `ART_SIZE`, as lines for black ink and in colour. In `rows`, `#` is where it has any. */
export interface ArtData {
  readonly ink: readonly PathItem[];
  readonly colour?: readonly PathItem[];
  readonly rows?: readonly string[];
}

/** The side of the square that each picture is drawn in. */
export const ART_SIZE = 32;

export type Art = Readonly<Record<"ink" | "colour", Scene>>;

/** Who is to get where. */
export interface Quest {
  readonly start: Art;
  readonly goal: Art;
  readonly task: string;
  readonly credit?: string;
}

export interface Theme extends Pick<ThemeSpec, "title" | "headings"> {
  readonly lettering: "playful" | "elegant";
  readonly colors: { readonly ground: Rgb; readonly title: Rgb; readonly words: Rgb };
  readonly shapes: readonly Mask[];
  readonly errands: readonly Quest[];
  readonly pictures: readonly Art[];
  /** Where its pictures come from. It is printed with them. */
  readonly credit?: string;
}

export const THEMES: Readonly<Record<string, ThemeSpec>> = specs;
/** The build makes it, from the pictures that the themes name. */
const ART_FILE = "theme-art.json";
const CREDIT = "Pictures are from Fluent Emoji, © Microsoft Corporation, under the MIT licence.";

export function themeOf(spec: ThemeSpec, art: Readonly<Record<string, ArtData>>, credit?: string): Theme {
  const dataOf = (name: string): ArtData => {
    if (Object.hasOwn(art, name)) return art[name];
    throw new MazesheetError("bad-option", `The theme names a picture "${name}", and has none of that name.`);
  };
  const artOf = (name: string): Art => {
    const { ink, colour = ink } = dataOf(name);
    return {
      ink: { width: ART_SIZE, height: ART_SIZE, items: ink },
      colour: { width: ART_SIZE, height: ART_SIZE, items: colour },
    };
  };
  const [ground, title, words] = spec.colors.map((color) => parseColor(color) ?? 0);
  return {
    ...spec,
    credit,
    lettering: taken("The lettering", spec.lettering, choiceOf(["playful", "elegant"])),
    colors: { ground, title, words },
    shapes: spec.shapes.map((name) => maskOfRows(silhouetteOf(dataOf(name).rows ?? ["#"]))),
    errands: spec.pairs.map(([start, goal, task]) => ({ start: artOf(start), goal: artOf(goal), task, credit })),
    pictures: [...new Set([...spec.pairs.flatMap((pair) => pair.slice(0, 2)), ...spec.shapes])].map(artOf),
  };
}

/** `read` gives a file that the build put with the web app. */
export async function builtInTheme(name: string, read: (file: string) => Promise<Uint8Array>): Promise<Theme> {
  const spec = THEMES[taken("The theme", name.trim().toLowerCase(), choiceOf(Object.keys(THEMES)))];
  return themeOf(spec, JSON.parse(new TextDecoder().decode(await read(ART_FILE))), CREDIT);
}

/** A theme's shape and errand for the nth maze. */
export function turnOf({ shapes, errands }: Theme, index: number): { shape?: Mask; errand?: Quest } {
  return { shape: shapes[index % shapes.length], errand: errands[index % errands.length] };
}
