import { capitalised } from "../../../basics/words.js";
import { bitsIn, type CellSet, isEmpty, joined, without } from "../cells.js";
import type { StarsPosition } from "../position.js";
import { starCount, type Wording } from "../wording.js";
import type { Inference, Technique } from "./finding.js";

/** Some regions lie within some rows, or columns, that need just as many stars; or those lines lie within the regions. */
export function confined(fewestLines: number, mostLines: number): Technique {
  return (position) => {
    let best: Inference | undefined;
    for (const first of [0, position.size]) {
      const reaches = reachesOf(position, first);
      for (const lines of candidates(position, first, reaches, mostLines)) {
        const count = bitCount(lines);
        if (count < fewestLines || count > mostLines || (best && best.effort <= effortOf(count))) continue;
        best = findingIn(position, first, reaches, lines) ?? best;
      }
    }
    return best;
  };
}

const effortOf = (lines: number): number => 2 * Math.min(lines, 5);

function bitCount(bits: number): number {
  let count = 0;
  for (let left = bits; left !== 0; left &= left - 1) count++;
  return count;
}

/** For each region, the set of lines in which it has open cells. `first` is the unit of the first line. */
function reachesOf({ size, units, open }: StarsPosition, first: number): number[] {
  return open.map((_, region) => {
    const cells = units[2 * size + region];
    let reach = 0;
    for (let row = 0; row < size; row++) {
      const bits = cells[row] & open[row];
      if (bits !== 0) reach |= first === 0 ? 1 << row : bits;
    }
    return reach;
  });
}

/** The sets of lines that a person would look at: neighbours, any two, and those of one or two regions. */
function candidates({ size, needs }: StarsPosition, first: number, reaches: readonly number[], most: number): number[] {
  const open: number[] = [];
  for (let line = 0; line < size; line++) if (needs[first + line] > 0) open.push(1 << line);
  if (most === 1) return open;
  const sets: number[] = [];
  for (let from = 0; from < open.length; from++)
    for (let to = from + 1, run = open[from]; to < open.length; to++) {
      run |= open[to];
      sets.push(most === 2 ? open[from] | open[to] : run);
    }
  for (let region = 0; most > 2 && region < size; region++)
    for (let other = region; other < size; other++) sets.push(reaches[region] | reaches[other]);
  return sets;
}

function findingIn(
  position: StarsPosition,
  first: number,
  reaches: readonly number[],
  lineSet: number,
): Inference | undefined {
  const { size, needs } = position;
  let wanted = 0;
  let within = 0;
  let meeting = 0;
  for (let at = 0; at < size; at++) {
    if ((lineSet >> at) & 1) wanted += needs[first + at];
    if ((reaches[at] & lineSet) === 0) continue;
    meeting += needs[2 * size + at];
    if ((reaches[at] & ~lineSet) === 0) within += needs[2 * size + at];
  }
  if (within === meeting || (within !== wanted && meeting !== wanted)) return undefined;
  return confinement(position, first, reaches, lineSet, wanted, within === wanted);
}

/** With `areRegionsWithin`, the regions lie within the lines. Otherwise the lines lie within the regions. */
function confinement(
  position: StarsPosition,
  first: number,
  reaches: readonly number[],
  lineSet: number,
  wanted: number,
  areRegionsWithin: boolean,
): Inference | undefined {
  const { size } = position;
  const lines = bitsIn(lineSet).map((line) => first + line);
  const regions = reaches.flatMap((reach, region) =>
    reach & lineSet && (!areRegionsWithin || (reach & ~lineSet) === 0) ? 2 * size + region : [],
  );
  const [inner, outer] = areRegionsWithin ? [regions, lines] : [lines, regions];
  const openIn = (units: readonly number[]): CellSet => units.map((unit) => position.openIn(unit)).reduce(joined);
  const crosses = without(openIn(outer), openIn(inner));
  const why = (words: Wording): string =>
    `${capitalised(words.units(inner))} can have ${inner.length > 1 ? "their" : "its"} ${wanted > 1 ? starCount(wanted) : "star"} only in ${words.units(outer)}, which ${outer.length > 1 ? "take" : "takes"} no more.`;
  return isEmpty(crosses) ? undefined : { crosses, units: [...inner, ...outer], effort: effortOf(lines.length), why };
}
