import bidiFactory, { type Bidi } from "bidi-js";

export interface DirectionRun {
  /** In the order that it is read. */
  readonly text: string;
  readonly isRightToLeft: boolean;
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
// Its types describe an ES module, and Node loads it as CommonJS.
const bidi = (bidiFactory as unknown as () => Bidi)();

/** The stretches of a line that each run one way, from left to right as they are printed. */
export function runsOf(line: string): DirectionRun[] {
  if (!RIGHT_TO_LEFT.test(line)) return [{ text: line, isRightToLeft: false }];
  const embedding = bidi.getEmbeddingLevels(line);
  const runs: number[][] = [];
  for (const at of bidi.getReorderedIndices(line, embedding)) {
    const last = runs.at(-1)?.at(-1);
    if (last !== undefined && Math.abs(last - at) === 1 && embedding.levels[last] === embedding.levels[at])
      runs[runs.length - 1].push(at);
    else runs.push([at]);
  }
  return runs.map((places) => {
    const text = line.slice(Math.min(...places), Math.max(...places) + 1);
    const isRightToLeft = embedding.levels[places[0]] % 2 === 1;
    return {
      text: isRightToLeft ? text.replace(/./gu, (sign) => bidi.getMirroredCharacter(sign) ?? sign) : text,
      isRightToLeft,
    };
  });
}
