import { colorFamily, goesBy } from "../basics/color-names.js";
import { isBlack } from "../basics/colors.js";
import { listed } from "../basics/words.js";
import { cellCount } from "../sheet/address.js";
import {
  CLASSES,
  fillName,
  isBorderFlag,
  isSameFill,
  NO_VALUE,
  NOT,
  type Paint,
  tryLook,
  valueKey,
  valueName,
} from "../sheet/looks.js";
import { PEN_WEIGHTS } from "../sheet/style.js";
import { type Look, penOf, type Stroke } from "../sheet/view.js";
import type { Evidence } from "./evidence.js";

/**
 * What is wall in an area. Our own guesses are spelled as values of --wall too, and read by the same code, so the
 * flags that a doubt offers give exactly the reading that it names.
 */
export interface Walls {
  readonly flags: readonly string[];
  /** By look id. */
  readonly blocks: Uint8Array;
  /** Present when the walls are borders. */
  readonly isWallLine?: (stroke: Stroke) => boolean;
  /** Thin rows and columns are the walls, and the cells where they cross were left bare. */
  readonly hasCorners: boolean;
}

/** Before a look that is floor, whatever came before it. */
export const CORNERS = "corners";
export const NO_WALLS = "none";

export const isWallFlag = (flag: string): boolean => !flag.startsWith(NOT);
export const lookIn = (flag: string): string => (isWallFlag(flag) ? flag : flag.slice(NOT.length));

/** Reads flags against one area, and remembers which looks each one matches. */
export class WallReader {
  private readonly evidence: Evidence;
  private readonly matches = new Map<string, Uint8Array | undefined>();

  constructor(evidence: Evidence) {
    this.evidence = evidence;
  }

  /** By look id. Undefined when no cell of the area looks like that. */
  matching(look: string): Uint8Array | undefined {
    if (!this.matches.has(look)) {
      const test = tryLook(look, this.evidence.present);
      this.matches.set(look, test && Uint8Array.from(this.evidence.view.looks, (shown) => Number(test(shown))));
    }
    return this.matches.get(look);
  }

  read(flags: readonly string[]): Walls {
    const { view, marks } = this.evidence;
    const borders = flags.filter(isBorderFlag);
    const blocks = new Uint8Array(view.looks.length);
    for (const flag of this.blockFlags(flags)) {
      const ids = this.matching(lookIn(flag)) ?? [];
      const spared = new Set(marks.flatMap((mark) => (isWallFlag(flag) && !this.covers(flag, mark) ? mark.id : [])));
      for (let id = 0; id < ids.length; id++) if (ids[id] && !spared.has(id)) blocks[id] = Number(isWallFlag(flag));
    }
    const isWallLine = borders.length > 0 ? this.lineTest(borders) : undefined;
    return { flags, blocks, isWallLine, hasCorners: flags.includes(CORNERS) };
  }

  /** Finishes the sentence "Walls are …", with only those flags that made a difference. */
  describe({ flags, blocks }: Pick<Walls, "flags" | "blocks">): string {
    const firstFloor = flags.findIndex((flag, at) => at > 0 && !isWallFlag(flag));
    const turn = flags.findIndex((flag, at) => at > firstFloor && isWallFlag(flag) && flag !== CORNERS);
    const say = (someFlags: readonly string[]): string => this.describe({ flags: someFlags, blocks });
    if (firstFloor > 0 && turn > 0) return `${say(flags.slice(0, turn))}, and also ${say(flags.slice(turn))}`;
    const { view, counts } = this.evidence;
    const shownBy = (role: number, ...all: string[]): Look[] =>
      view.looks.filter(
        (_, id) => counts[id] && blocks[id] === role && all.every((eachFlag) => this.matching(eachFlag)?.[id]),
      );
    const cellsOf = (looks: readonly string[], role: number): string[] => {
      const used = looks.filter((look) => shownBy(role, look).length > 0);
      const classes = used.filter((look) => this.classOf(look));
      const values = used.filter((look) => this.isValue(look));
      const fills = used.flatMap((look) => ([...classes, ...values].includes(look) ? [] : shownBy(role, look)));
      const names = fills.filter(({ fill }, at) => fills.findIndex((other) => isSameFill(other.fill, fill)) === at);
      const fillNames = names.map(({ fill }) => fillName(fill));
      const valueNames = values.map((look) => valueName(shownBy(role, look)[0].value));
      return [
        ...(names.length > 0 ? [`${listed(fillNames, "or", 4)} cells`] : []),
        ...(values.length > 0 ? [`cells holding ${listed(valueNames, "or")}`] : []),
        ...classes.map((look) => this.classOf(look) as string),
      ];
    };
    const looks = this.blockFlags(flags).filter(isWallFlag);
    const isAmongWalls = (floor: string): boolean => looks.some((look) => shownBy(0, floor, look).length > 0);
    const excepted = flags.flatMap((flag) => (isWallFlag(flag) ? [] : lookIn(flag))).filter(isAmongWalls);
    const borders = flags.filter(isBorderFlag);
    const parts = [
      ...(borders.length > 0 ? [this.lineWords(borders)] : []),
      ...cellsOf(looks, 1),
      ...(flags.includes(CORNERS) ? ["the corners between them"] : []),
    ];
    const exception = excepted.length > 0 ? `, but for ${listed(cellsOf(excepted, 0))}` : "";
    return parts.length > 0 ? listed(parts) + exception : "the edges of the drawing alone";
  }

  /** Whether a cell of this fill is a block whatever it holds. */
  isWallFill({ flags }: Walls, fill: Paint["fill"]): boolean {
    const matches = (look: string): boolean =>
      [null, NO_VALUE].every((value) => tryLook(look, this.evidence.present)?.({ fill, value }));
    return isWallFlag(this.blockFlags(flags).findLast((flag) => matches(lookIn(flag))) ?? NOT);
  }

  /** Among borders, black cells are solid, unless black is the paper. */
  private blockFlags(flags: readonly string[]): string[] {
    const { fills, area } = this.evidence;
    const black = fills.find(({ sample: { fill } }) => fill !== null && isBlack(fill));
    const looks = flags.filter((flag) => !isBorderFlag(flag) && flag !== CORNERS);
    return flags.some(isBorderFlag) && black && black.count < 0.8 * cellCount(area) ? ["black", ...looks] : looks;
  }

  private isValue(look: string): boolean {
    return this.evidence.present.some(({ value }) => value !== null && valueKey(value) === look.trim().toLowerCase());
  }

  private classOf(look: string): string | undefined {
    return this.isValue(look) ? undefined : CLASSES.get(look.trim().toLowerCase())?.words;
  }

  /** A mark is floor, unless a look names the very thing that makes it a mark. */
  private covers(look: string, mark: Evidence["marks"][number]): boolean {
    if (!this.matching(look)?.[mark.id]) return false;
    if (this.isValue(look)) return !mark.colorRole;
    if (this.classOf(look)) return !mark.label && !mark.colorRole && !mark.isLoneFill && !mark.isLoneValue;
    return !mark.label && mark.arrow === undefined;
  }

  private lineTest(flags: readonly string[]): (stroke: Stroke) => boolean {
    const kinds = flags.map((flag) => flag.trim().toLowerCase().split(":")[1] ?? "all");
    const isOfKind = (stroke: Stroke, kind: string): boolean => {
      const least = PEN_WEIGHTS.findIndex((weight) => weight.toLowerCase() === kind);
      const { weight, color } = penOf(stroke);
      if (least >= 0) return PEN_WEIGHTS.indexOf(weight) >= least;
      return kind === "all" || goesBy(color, kind) || tryLook(kind, [{ fill: color, value: null }]) !== undefined;
    };
    const walls = new Set(this.evidence.strokes.filter((stroke) => kinds.some((kind) => isOfKind(stroke, kind))));
    return (stroke) => walls.has(stroke);
  }

  private lineWords(flags: readonly string[]): string {
    const { strokes } = this.evidence;
    const pens = strokes.filter(this.lineTest(flags)).map(penOf);
    if (pens.length === strokes.length || pens.length === 0) return "borders";
    const weights = [...new Set(pens.map(({ weight }) => weight))];
    const isByWeight = strokes.filter((stroke) => weights.includes(penOf(stroke).weight)).length === pens.length;
    return `${listed(isByWeight ? weights : [...new Set(pens.map(({ color }) => colorFamily(color)))], "or")} borders`;
  }
}
