// What the values of the `wall` option make of the looks and the lines of an area.

import { goesBy } from "../../basics/color-names.js";
import { ALSO, CLASSES, isBorderFlag, isWallFlag, lookIn, type Paint, tryLook, valueKey } from "../../sheet/looks.js";
import { PEN_WEIGHTS } from "../../sheet/style.js";
import { penOf, type Stroke } from "../../sheet/view.js";
import type { Mark } from "../ends/marks.js";

/** What is wall in an area. */
export interface Walls {
  /** By look id. */
  readonly blocks: Uint8Array;
  /** Empty where all the walls are blocks. */
  readonly lines: ReadonlySet<Stroke>;
  /** Thin rows and columns are the walls, and the cells where they cross were left bare. */
  readonly hasCorners: boolean;
}

export const CORNERS = "corners";
export const NO_WALLS = "none";

/** True for wall, false for floor, and undefined where the reader is to judge. */
export type Verdict = boolean | undefined;

/** Whether some flags list all the walls, so that whatever they leave out is floor. */
export function isWholeList(flags: readonly string[]): boolean {
  return flags.some((flag) => isWallFlag(flag) && !flag.startsWith(ALSO));
}

/** "borders" alone says that some lines are walls, and leaves it to the reader which. */
export const isSomeBorders = (flag: string): boolean => /^(also:)?\s*borders?\s*$/i.test(flag);

/** The flags that name cells. */
export function cellFlags(flags: readonly string[]): string[] {
  return flags.filter((flag) => !isBorderFlag(flag) && ![CORNERS, NO_WALLS].includes(lookIn(flag)));
}

/** By look id. `marks` are those that could be the ends. */
export function verdictsOnLooks(
  flags: readonly string[],
  looks: readonly Paint[],
  present: readonly Paint[],
  marks: readonly Mark[],
): Verdict[] {
  const verdicts = new Array<Verdict>(looks.length).fill(isWholeList(flags) ? false : undefined);
  for (const flag of cellFlags(flags)) {
    const test = tryLook(lookIn(flag), present);
    if (!test) continue;
    const isWall = isWallFlag(flag);
    const spared = new Set(marks.filter((mark) => isWall && !covers(lookIn(flag), mark, present)).map(({ id }) => id));
    for (const [id, look] of looks.entries())
      if (test(look)) verdicts[id] = spared.has(id) ? (verdicts[id] ?? false) : isWall;
  }
  return verdicts;
}

/** A mark is floor, unless a look names the very thing that makes it a mark. */
function covers(look: string, mark: Mark, present: readonly Paint[]): boolean {
  const key = look.trim().toLowerCase();
  if (present.some(({ value }) => value !== null && valueKey(value) === key)) return !mark.colorRole;
  if (CLASSES.has(key)) return !mark.label && !mark.colorRole && !mark.isLoneFill && !mark.isLoneValue;
  return !mark.label && mark.arrow === undefined;
}

export function verdictOnLine(flags: readonly string[], stroke: Stroke): Verdict {
  const last = flags.findLast((flag) => isBorderFlag(flag) && namesLine(flag, stroke));
  if (last) return isSomeBorders(last) ? undefined : isWallFlag(last);
  return isWholeList(flags) ? false : undefined;
}

/** Each word after "borders:" must fit. A weight takes in the heavier ones, unless "only" is among the words. */
function namesLine(flag: string, stroke: Stroke): boolean {
  const { weight, color } = penOf(stroke);
  const words = lookIn(flag).trim().toLowerCase().split(":").slice(1);
  return words.every((word) => {
    const least = PEN_WEIGHTS.findIndex((name) => name.toLowerCase() === word);
    const lead = PEN_WEIGHTS.indexOf(weight) - least;
    if (least >= 0) return words.includes("only") ? lead === 0 : lead >= 0;
    return (
      ["all", "only"].includes(word) ||
      goesBy(color, word) ||
      tryLook(word, [{ fill: color, value: null }]) !== undefined
    );
  });
}
