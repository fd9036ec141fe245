// A theme is data: a few words and colours, and the names of pictures.

import { parseColor, type Rgb } from "../basics/colors.js";
import { MazesheetError } from "../basics/errors.js";
import { choiceOf, taken } from "../basics/kinds.js";
import { Random } from "../basics/random.js";
import { lazily, remembering } from "../basics/remembering.js";
import { type Mask, maskOfRows } from "../maze/mask.js";
import type { PathItem, Scene } from "./scene.js";
import { figureMask, silhouetteOf } from "./silhouette.js";
import specs from "./themes.json" with { type: "json" };

/** As in themes.json. In a user's own theme, a scene may have empty names for its shape or its ends. */
export interface ThemeSpec {
  readonly title: string;
  readonly lettering: string;
  /** Of the cover: its ground, its title, and the rest of its words. */
  readonly colors: readonly string[];
  /** Each is a picture that the maze fills, one for the start, one for the goal, and the task. */
  readonly scenes: readonly (readonly string[])[];
  /** Small pictures for the empty corners. */
  readonly trimmings: readonly string[];
  /** For the sections of each grade. */
  readonly headings: readonly string[];
}

/** A picture in a square of `ART_SIZE`, as lines for black ink and in colour. `figureMask` explains `rows`. */
export interface ArtData {
  readonly ink: readonly PathItem[];
  readonly colour?: readonly PathItem[];
  readonly rows?: readonly string[];
  /** The colour of the part that a maze fills. Without it, the maze fills the picture's silhouette. */
  readonly tint?: Rgb;
}

/** The side of the square that each picture is drawn in. */
export const ART_SIZE = 32;

export type Art = Readonly<Record<"ink" | "colour", Scene & { readonly items: readonly PathItem[] }>>;

/** Who is to get where. */
export interface Quest {
  readonly start: Art;
  readonly goal: Art;
  readonly task: string;
  readonly trimmings: readonly Art[];
  /** What the maze fills, which the pictures keep clear of. */
  readonly shape?: Mask;
  readonly credit?: string;
}

export interface ThemeScene {
  readonly shape?: Mask;
  readonly errand?: Quest;
}

export interface Theme extends Pick<ThemeSpec, "title" | "headings"> {
  readonly lettering: "playful" | "elegant";
  readonly colors: { readonly ground: Rgb; readonly title: Rgb; readonly words: Rgb };
  readonly scenes: readonly ThemeScene[];
  readonly pictures: readonly Art[];
  /** Where its pictures come from. It is printed with them. */
  readonly credit?: string;
}

export const THEMES: Readonly<Record<string, ThemeSpec>> = specs;
export const MIXED = "mixed";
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
  const shapeOf = remembering((name: string): Mask => {
    const { rows = ["#"], colour = [], tint } = dataOf(name);
    return tint === undefined ? maskOfRows(silhouetteOf(rows)) : figureMask(rows, ART_SIZE, { parts: colour, tint });
  });
  const scenes = spec.scenes.map(([shape, start, goal, task], index): ThemeScene => {
    const others = spec.trimmings.filter((name) => name !== start && name !== goal);
    const trimmings = others.map((_, at) => artOf(others[(index + at) % others.length]));
    return {
      shape: shape ? shapeOf(shape) : undefined,
      errand: start ? { start: artOf(start), goal: artOf(goal), task, trimmings, credit } : undefined,
    };
  });
  const [ground, title, words] = spec.colors.map((color) => parseColor(color) ?? 0);
  const names = [...spec.scenes.flatMap((scene) => scene.slice(1, 3)), ...spec.scenes.map(([shape]) => shape)];
  return {
    title: spec.title,
    headings: spec.headings,
    credit,
    lettering: taken("The lettering", spec.lettering, choiceOf(["playful", "elegant"])),
    colors: { ground, title, words },
    scenes,
    pictures: [...new Set(names)].filter(Boolean).map(artOf),
  };
}

/** The scenes of several themes, in turn. The first gives the colours. */
export function mixedTheme(themes: readonly Theme[]): Theme {
  if (themes.length === 1) return themes[0];
  const inTurn = <Part>(lists: readonly (readonly Part[])[]): Part[] =>
    lists
      .flatMap((list) => [...list.entries()])
      .sort(([a], [b]) => a - b)
      .map(([, part]) => part);
  return {
    ...themes[0],
    title: "All Sorts of Mazes",
    headings: ["Setting Out", "On the Way", "Further On", "The Last Stretch"],
    scenes: inTurn(themes.map(({ scenes }) => scenes)),
    pictures: inTurn(themes.map(({ pictures }) => pictures)),
    credit: themes.find(({ credit }) => credit)?.credit,
  };
}

/** The names in a list such as "sea, space". "mixed" stands for all that are for children. */
export function themeNames(list: string): string[] {
  const playful = Object.keys(THEMES).filter((name) => THEMES[name].lettering === "playful");
  const names = list.split(",").map((name) => name.trim());
  return [...new Set(names.flatMap((name) => (name.toLowerCase() === MIXED ? playful : name)))];
}

type Read = (file: string) => Promise<Uint8Array>;

/** Gives our themes by name, and reads their pictures only once. `read` gives a file that the build put with the web app. */
export function builtInThemes(read: Read): (name: string) => Promise<Theme> {
  const known = choiceOf([...Object.keys(THEMES), MIXED]);
  const art = lazily(async () => JSON.parse(new TextDecoder().decode(await read(ART_FILE))));
  return async (name) => themeOf(THEMES[taken("The theme", name.toLowerCase(), known)], await art(), CREDIT);
}

/** `list` is as for `themeNames`. */
export async function builtInTheme(list: string, read: Read): Promise<Theme> {
  return mixedTheme(await Promise.all(themeNames(list).map(builtInThemes(read))));
}

/** A theme's scenes in the order that a seed gives them. */
export function scenesInOrder({ scenes }: Theme, seed: string): ThemeScene[] {
  return new Random(`${seed} scenes`).shuffle([...scenes]);
}
