// How likely each kind of tile, and each kind of border, is to be wall, before any of them is tried. Borders are judged
// first, then the main kinds of tile, and then the rare ones, each in the light of those before.

import type { Evidence } from "./evidence.js";
import { LINE_MODEL } from "./features/line.js";
import { MAIN_KIND_MODEL } from "./features/main-kind.js";
import { RARE_KIND_MODEL } from "./features/rare-kind.js";
import { chanceOf, type Model, ramp } from "./model.js";

/** Something to judge, and the model that judges it. */
export interface Part<Subject = unknown> {
  readonly model: Model<Subject>;
  readonly subject: Subject;
  /** The logarithm of the odds that it is wall. */
  readonly odds: number;
}

function judged<Subject>(model: Model<Subject>, subject: Subject): Part {
  return { model: model as Model<unknown>, subject, odds: model.score(subject) };
}

/** Each kind and then each line. */
export function partsOf(evidence: Evidence): Part[] {
  const { kinds, settled, edges } = evidence;
  const isWall = (at: number, { odds }: Part): number => Number(settled[at] ?? chanceOf(odds));
  const lines = evidence.lines.map((line) => judged(LINE_MODEL, { line, evidence }));
  const linedWalls = Math.max(
    0,
    ...lines.map((part, at) => isWall(kinds.length + at, part) * ramp(evidence.lines[at].inner / edges, 0, 0.05)),
  );

  const main = kinds.filter(({ isMain }) => isMain);
  const mainParts = kinds.map((kind) =>
    kind.isMain
      ? judged(MAIN_KIND_MODEL, { kind, others: main.filter((other) => other !== kind), evidence, linedWalls })
      : undefined,
  );
  const walls = kinds.filter((_, at) => mainParts[at] && isWall(at, mainParts[at]) > 0.5);
  const floors = main.filter((kind) => !walls.includes(kind));
  return [
    ...kinds.map((kind, at) => mainParts[at] ?? judged(RARE_KIND_MODEL, { kind, evidence, walls, floors })),
    ...lines,
  ];
}
