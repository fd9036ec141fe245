import { create, type Font } from "fontkit";
import { MazesheetError } from "../basics/errors.js";
import { byGiving } from "../basics/notes.js";
import type { Item, Scene, Text } from "../render/scene.js";
import type { Theme } from "../render/theme.js";
import { runsOf } from "./directions.js";
import { LONGEST_TEXT } from "./spec.js";

/** Font files. The user's `own` sets all the text that it has the letters for. */
export interface Fonts {
  readonly regular: Uint8Array;
  readonly bold: Uint8Array;
  /** It sets all bold text that it has the letters for. */
  readonly display?: Uint8Array;
  readonly own?: Uint8Array;
}

export interface Face {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly font: Font;
  /** For one font of a collection. */
  readonly member?: string;
}

/** A stretch of a line in one font, as that must be given it. `x` is where it begins, at a size of 1. */
export interface FontRun {
  readonly text: string;
  readonly face: Face;
  readonly x: number;
}

const DISPLAY_FILES = { playful: "Fredoka-Bold.ttf", elegant: "PlayfairDisplay-Bold.ttf" };

/** `read` gives a file that the build put with the web app. */
export async function loadTypeface(
  read: (file: string) => Promise<Uint8Array>,
  ownFont: Uint8Array | undefined,
  lettering: Theme["lettering"] | undefined,
): Promise<Typeface> {
  const [regular, bold, display] = await Promise.all([
    read("NotoSans-Regular.ttf"),
    read("NotoSans-Bold.ttf"),
    lettering && read(DISPLAY_FILES[lettering]),
  ]);
  return new Typeface({ regular, bold, display, own: ownFont });
}

function faceOf(name: string, bytes: Uint8Array): Face {
  const refusal = (problem: string): MazesheetError =>
    new MazesheetError(
      "unsupported-file",
      `The font ${problem}. Give a TrueType or OpenType file (.ttf, .otf or .ttc).`,
    );
  let face: Face;
  try {
    const opened = create(bytes as Buffer);
    const font = "fonts" in opened ? opened.fonts[0] : opened;
    font.layout("A");
    face = { name, bytes, font, member: "fonts" in opened ? (font.postscriptName ?? undefined) : undefined };
  } catch {
    throw refusal("cannot be read");
  }
  // These kinds of font can be measured, but their letters would be blank in the PDF.
  if (face.font.type === "WOFF2") throw refusal("is a WOFF2 web font, which cannot go into a PDF");
  if (!("glyf" in face.font || "CFF " in face.font)) throw refusal("has no outlines of a kind that a PDF can hold");
  return face;
}

/** Chooses a font for each text, and measures it. */
export class Typeface {
  private readonly regular: Face;
  private readonly bold: Face[];
  private readonly own: Face[];

  constructor({ regular, bold, display, own: ownFont }: Fonts) {
    this.regular = faceOf("regular", regular);
    this.bold = [...(display ? [faceOf("display", display)] : []), faceOf("bold", bold)];
    this.own = ownFont ? [faceOf("own", ownFont)] : [];
  }

  /** Refuses a text that would print as empty boxes. */
  faceFor(text: string, isBold = false): Face {
    const faces = [...this.own, ...(isBold ? this.bold : [this.regular])];
    const lacking = ({ font }: Face): string | undefined =>
      [...text].find((letter) => !font.hasGlyphForCodePoint(letter.codePointAt(0) as number));
    const face = faces.find((candidate) => lacking(candidate) === undefined);
    if (face) return face;
    throw new MazesheetError("bad-option", `The font has no "${lacking(faces[0])}" for "${text}".`, {
      remedies: [byGiving("give a font file that has it", "font")],
    });
  }

  /** A line from left to right, and its width at a size of 1. */
  set(line: string, isBold = false): { settings: FontRun[]; width: number } {
    let width = 0;
    const settings = runsOf(line).map(({ text, isRightToLeft }) => {
      const face = this.faceFor(text, isBold);
      const { advanceWidth, direction } = face.font.layout(text);
      // The font goes by the script alone, so it would turn Arabic digits round, and leave a lone comma and space as they are.
      const setting = {
        face,
        x: width,
        text: (direction === "rtl") === isRightToLeft ? text : [...text].reverse().join(""),
      };
      width += advanceWidth / face.font.unitsPerEm;
      return setting;
    });
    return { settings, width };
  }

  widthOf(text: string, size: number, isBold = false): number {
    return this.set(text, isBold).width * size;
  }

  /** Where a text's line begins, and its parts. */
  placed({ text, at: [x], size, align = "left", isBold }: Text): { left: number; settings: FontRun[] } {
    const { settings, width } = this.set(text, isBold);
    return { left: x - width * size * { left: 0, center: 0.5, right: 1 }[align], settings };
  }

  /** The same scene with the very outlines of its letters, for a canvas that has none of our fonts. */
  outlined(scene: Scene): Scene {
    const outlinesOf = (item: Text): Item => {
      const { left, settings } = this.placed(item);
      const paths = settings.flatMap(({ text, face: { font }, x }) => {
        const { glyphs, positions } = font.layout(text);
        const unit = item.size / font.unitsPerEm;
        let pen = left + x * item.size;
        return glyphs.map(({ path }, at) => {
          const { xOffset, yOffset, xAdvance } = positions[at];
          pen += xAdvance * unit;
          return path
            .scale(unit, -unit)
            .translate(pen + (xOffset - xAdvance) * unit, item.at[1] - yOffset * unit)
            .toSVG();
        });
      });
      return { path: paths.join(""), fill: item.color };
    };
    return {
      ...scene,
      items: scene.items.map((item) =>
        "scene" in item ? { ...item, scene: this.outlined(item.scene) } : "text" in item ? outlinesOf(item) : item,
      ),
    };
  }

  /** Breaks at spaces, and within a word only when it is wider than a line. */
  wrap(text: string, width: number, size: number, isBold = false): string[] {
    const fits = (line: string): boolean => this.widthOf(line.trim(), size, isBold) <= width;
    const lines = [""];
    for (const word of text.split(/(?<= )/)) {
      for (const piece of fits(word)
        ? [word]
        : Array.from(new Intl.Segmenter().segment(word), ({ segment }) => segment)) {
        if (fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece;
        else lines.push(piece);
      }
    }
    return lines.map((line) => line.trim());
  }

  /** One line, cut short if it must be. */
  clip(text: string, width: number, size: number, isBold = false): string {
    return this.widthOf(text, size, isBold) <= width
      ? text
      : `${this.wrap(text, width - 2 * size, size, isBold)[0]}...`;
  }
}

/** A user's text on one line. */
export function plainText(text: string | undefined, what: string, longest = LONGEST_TEXT): string | undefined {
  const line = text
    ?.normalize()
    .replace(/\p{Cf}|\ufe0f/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  if (!line || line.length <= longest) return line || undefined;
  throw new MazesheetError(
    "bad-option",
    `The ${what} has ${line.length} characters, and the limit is ${longest}. Shorten it.`,
  );
}
