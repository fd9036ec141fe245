// A theme from a user's own pictures, with or without a theme.json among them.
import * as z from "zod/mini";
import { MazesheetError } from "../basics/errors.js";
import { type ArtData, THEMES, type Theme, type ThemeSpec, themeOf } from "../render/theme.js";
import { parseJson } from "./maze-json.js";
import type { Helpers } from "./open.js";
import { artOf } from "./picture/picture-art.js";
import { checkPicture } from "./picture/picture-formats.js";
import { decodeText } from "./text/decode.js";

export const THEME_FILES = /\.(png|jpe?g|gif|bmp|webp)$|^theme\.json$/i;
const MOST_PICTURES = 100;

function specIn(bytes: Uint8Array): Partial<ThemeSpec & Record<"shapes", string[]> & Record<"pairs", string[][]>> {
  const texts = z.array(z.string());
  const shape = z.strictObject({
    version: z.literal(1),
    title: z.optional(z.string()),
    lettering: z.optional(z.string()),
    colors: z.optional(texts.check(z.length(3))),
    shapes: z.optional(texts),
    pairs: z.optional(z.array(texts.check(z.length(3)))),
    scenes: z.optional(z.array(texts.check(z.length(4)))),
    trimmings: z.optional(texts),
    headings: z.optional(texts.check(z.length(4))),
  });
  const { data, error } = shape.safeParse(parseJson(decodeText(bytes)));
  if (data) return data;
  const [issue] = error.issues;
  throw new MazesheetError(
    "bad-option",
    `In theme.json, ${issue.code === "unrecognized_keys" ? issue.keys[0] : issue.path.join(".")} is not right. It needs version 1, and takes a title, lettering, 3 colors, shapes, pairs of [start, goal, task], scenes of [shape, start, goal, task], trimmings and 4 headings.`,
  );
}

/** A picture goes by its file's name without the ending. Unless theme.json says otherwise, each leads to the next. */
export async function ownTheme(
  files: readonly { name: string; bytes: Uint8Array }[],
  decode: NonNullable<Helpers["decodePicture"]>,
): Promise<Theme> {
  const pictures = files.filter(({ name }) => !/\.json$/i.test(name)).sort((a, b) => (a.name < b.name ? -1 : 1));
  if (pictures.length === 0 || pictures.length > MOST_PICTURES)
    throw new MazesheetError("bad-option", `A theme has 1 to ${MOST_PICTURES} pictures, not ${pictures.length}.`);
  const art = new Map<string, ArtData>();
  for (const { name, bytes } of pictures) {
    try {
      checkPicture(bytes);
      art.set(name.replace(/\.\w+$/, ""), artOf(await decode(bytes)));
    } catch (error) {
      throw error instanceof MazesheetError ? new MazesheetError(error.code, `${name}: ${error.note.text}`) : error;
    }
  }
  const names = [...art.keys()];
  const wordsOf = (name: string): string => name.replace(/^\d+|[-_]/g, " ").trim() || "picture";
  const chain = names.map((name, at) => {
    const next = names[(at + 1) % names.length];
    return [name, next, `Help the ${wordsOf(name)} reach the ${wordsOf(next)}.`];
  });
  const file = files.find((candidate) => !pictures.includes(candidate));
  const { shapes = names, pairs = names.length > 1 ? chain : [], ...given } = file ? specIn(file.bytes) : {};
  const scenes = Array.from({ length: Math.max(shapes.length, pairs.length) }, (_, at) => [
    shapes[at % shapes.length] ?? "",
    ...(pairs[at % pairs.length] ?? []),
  ]);
  const usual = { ...THEMES.sea, title: "My Maze Book", headings: [], trimmings: [], scenes };
  return themeOf({ ...usual, ...given }, Object.fromEntries(art));
}
