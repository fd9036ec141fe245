// A block of 2 by 2 cells holds at most one star.
import { capitalised, counted } from "../../../basics/words.js";
import { both, type CellSet, isEmpty, joined, lowestBit, noCells, roomIn, without } from "../cells.js";
import type { StarsPosition } from "../position.js";
import { starCount, type Wording } from "../wording.js";
import { type Inference, type Technique, unitsToFill } from "./finding.js";
import { squeezed } from "./starving.js";

/** What a step counts towards a board's effort, when it is about two lines. */
const PAIR_EFFORT = 7;
/** The same for a step about a band of lines, to which its width is added. */
const SHARE_EFFORT = 10;
/** In lines. A wider band is tried only where it begins at the board's edge. */
const WIDEST_BAND = 4;

/** The open cells of so many lines side by side, and the stars that they need. */
function bandOf(
  position: StarsPosition,
  first: number,
  width: number,
): { lines: number[]; cells: CellSet; need: number } {
  const lines = Array.from({ length: width }, (_, at) => first + at);
  const cells = lines.map((line) => position.openIn(line)).reduce(joined);
  return { lines, cells, need: lines.reduce((sum, line) => sum + position.needs[line], 0) };
}

/** The fewest blocks that cover a line and the next, each as the places along them where its star may be. */
export function blocksAlong({ size, open }: StarsPosition, line: number): number[] {
  let places = line < size ? open[line] | open[line + 1] : 0;
  for (let row = 0; line >= size && row < size; row++) if ((open[row] >> (line - size)) & 3) places |= 1 << row;
  const earliest: number[] = [];
  for (let left = places; left !== 0; left &= ~(3 << lowestBit(left))) earliest.push(lowestBit(left));
  // Going back from the far end shows how late each star can be.
  for (let at = earliest.length - 1, left = places; at >= 0; at--) {
    const latest = 31 - Math.clz32(left);
    earliest[at] = (1 << earliest[at]) | (1 << latest);
    left &= ((1 << latest) - 1) >> 1;
  }
  return earliest;
}

export function firstLinesOfPairs(size: number): number[] {
  const lines: number[] = [];
  for (let line = 0; line < 2 * size; line++) if (line % size < size - 1) lines.push(line);
  return lines;
}

/** Two lines need as many stars as there are blocks that cover them, so each block holds one. */
export const blockCounting: Technique = (position) => {
  const { size, needs } = position;
  for (const line of firstLinesOfPairs(size)) {
    const along = blocksAlong(position, line);
    if (along.length === 0 || along.length !== needs[line] + needs[line + 1]) continue;
    const { lines, cells } = bandOf(position, line, 2);
    const blocks = along.map((places) =>
      cells.map((bits, row) => (line < size ? bits & places : bits * ((places >> row) & 1))),
    );
    const lead = (words: Wording): string =>
      `${capitalised(words.units(lines))} need ${starCount(blocks.length)}, and their open cells fit in just ${counted(blocks.length, "square")} of 2 by 2 cells. Two stars in one such square would touch, so each holds exactly one.`;
    const facts = { units: lines, effort: PAIR_EFFORT };
    const spare = blocks.reduce(without, cells);
    if (!isEmpty(spare))
      return {
        ...facts,
        crosses: spare,
        why: (words) =>
          `${lead(words)} A star at ${words.cells(spare, "or")} would leave too few squares for the others.`,
      };
    for (const block of blocks) {
      const finding = squeezed(
        position,
        { cells: block, need: 1 },
        facts,
        () => "that square",
        (words) => `${lead(words)} The star of one of them can be only at ${words.cells(block, "or")}.`,
      );
      if (finding) return finding;
    }
    for (const unit of unitsToFill(position)) {
      const inside = blocks.filter((block) => isEmpty(without(block, position.units[unit])));
      const crosses = inside.reduce(without, position.openIn(unit));
      if (inside.length !== needs[unit] || isEmpty(crosses)) continue;
      const why = (words: Wording): string =>
        `${lead(words)} ${capitalised(counted(inside.length, "square lies", "squares lie"))} within ${words.units([unit])}, so that has its ${inside.length > 1 ? "stars" : "star"} among ${words.cells(inside.reduce(joined))}.`;
      return { ...facts, crosses, units: [...lines, unit], why };
    }
  }
  return undefined;
};

/** The least, or the most, that each region can give some lines adds up to just what they need. */
export const shareCounting: Technique = (position) => {
  const { size, needs } = position;
  const regions = unitsToFill(position).filter((unit) => unit >= 2 * size);
  for (let width = 1; width < size; width++)
    for (let first = 0; first < 2 * size; first++) {
      const spare = size - width - (first % size);
      if (spare < 0 || (width > WIDEST_BAND && first % size > 0)) continue;
      const band = bandOf(position, first, width);
      const parts = regions.flatMap((region) => {
        const cells = position.openIn(region);
        const need = needs[region];
        const inside = both(cells, band.cells);
        const outside = without(cells, band.cells);
        return isEmpty(inside)
          ? []
          : { region, inside, outside, least: need - roomIn(outside, need), most: roomIn(inside, need) };
      });
      for (const bound of ["least", "most"] as const) {
        if (parts.reduce((sum, part) => sum + part[bound], 0) !== band.need) continue;
        const givers = parts.filter((part) => part[bound] > 0);
        const lead = (words: Wording): string => {
          const shares = givers.map((part) => `${part[bound]} from ${words.units([part.region])}`).join(", ");
          const reason =
            bound === "least"
              ? "the regions cannot fit all their stars elsewhere without two touching, so they must give at least"
              : "stars may not touch, so the regions can give at most";
          return `${capitalised(words.units(band.lines))} ${width > 1 ? "need" : "needs"} ${starCount(band.need)}. But ${reason} ${shares}. That is just as many, so each gives exactly that.`;
        };
        const facts = {
          units: [...band.lines, ...givers.map(({ region }) => region)],
          effort: SHARE_EFFORT + Math.min(width, WIDEST_BAND),
        };
        const finding = fromShares(
          position,
          parts.map((part) => ({ ...part, share: part[bound] })),
          facts,
          lead,
        );
        if (finding) return finding;
      }
    }
  return undefined;
};

interface Share {
  readonly region: number;
  readonly inside: CellSet;
  readonly outside: CellSet;
  /** The stars inside, exactly. */
  readonly share: number;
}

function fromShares(
  position: StarsPosition,
  shares: readonly Share[],
  facts: Pick<Inference, "units" | "effort">,
  lead: (words: Wording) => string,
): Inference | undefined {
  const groups = shares.flatMap(({ region, inside, outside, share }) => [
    { region, cells: inside, need: share, where: "in" },
    { region, cells: outside, need: position.needs[region] - share, where: "outside" },
  ]);
  const crosses = groups.reduce(
    (all, { cells, need }) => (need === 0 ? joined(all, cells) : all),
    noCells(position.size),
  );
  if (!isEmpty(crosses)) return { ...facts, crosses, why: lead };
  for (const group of groups.filter(({ need }) => need > 0)) {
    const finding = squeezed(
      position,
      group,
      facts,
      (words) => `the part of ${words.units([group.region])} ${group.where} those lines`,
      lead,
    );
    if (finding) return finding;
  }
  return undefined;
}
