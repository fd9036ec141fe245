// A finding in words: as one step of an explanation, or as a hint in stages.
import type { Board, Square } from "../board.js";
import { type Deduction, type Lesson, lessonOf, type Stage } from "../kind.js";
import { cellsAt, squaresIn } from "./cells.js";
import { type Chain, shortestChain } from "./deductions/chain.js";
import { whyDead } from "./deductions/contradiction.js";
import type { Inference } from "./deductions/finding.js";
import { positionOf } from "./reasoning.js";
import type { Wording } from "./wording.js";

export function deductionOf(finding: Inference, words: Wording): Deduction {
  const { stars = [], crosses = [], units } = finding;
  const text = `${finding.why(words)} ${moveOf(finding, words)}`;
  return { text, marks: squaresIn(stars), crosses: squaresIn(crosses), units };
}

function moveOf({ stars, crosses = [] }: Pick<Inference, "stars" | "crosses">, words: Wording): string {
  return stars ? `Star ${words.cells(stars)}.` : `Cross out ${words.cells(crosses)}.`;
}

/** Where the next step is a supposition, the shortest one is taken in its place. */
export function lessonFor(board: Board, finding: Inference, words: Wording): Lesson {
  const chain = finding.isSupposition && shortestChain(positionOf(board));
  if (chain) return lessonOfChain(chain, words);
  const where = finding.units.length > 0 ? `Look at ${words.mixedUnits(finding.units)}.` : "";
  return lessonOf(deductionOf(finding, words), { where, why: finding.why(words), move: moveOf(finding, words) });
}

function lessonOfChain({ spot, links, end, dead }: Chain, words: Wording): Lesson {
  const tried = cellsAt(end.size, [spot]);
  const cells = squaresIn(tried);
  let supposed: Record<"marks" | "crosses", readonly Square[]> = { marks: cells, crosses: [] };
  const opening = `Suppose that ${words.cells(tried)} had a star.`;
  const stages: Stage[] = [
    {
      part: "where",
      text: `Look at ${words.cells(tried)}. What would follow if it had a star?`,
      units: [],
      cells,
      supposed,
    },
  ];
  for (const link of links) {
    const { marks, crosses, units } = deductionOf(link, words);
    const outcome = link.stars
      ? `So there would be ${marks.length > 1 ? "stars" : "a star"} at`
      : "That would rule out";
    const text = `${link.why(words)} ${outcome} ${words.cells(link.stars ?? link.crosses ?? [])}.`;
    supposed = { marks: [...supposed.marks, ...marks], crosses: [...supposed.crosses, ...crosses] };
    stages.push({ part: "why", text, units, cells: [...marks, ...crosses], supposed });
  }
  stages.push(
    { part: "why", text: `Then ${whyDead(end, dead, words)}.`, units: dead, supposed },
    {
      part: "move",
      text: `So ${words.cells(tried)} has no star. ${moveOf({ crosses: tried }, words)}`,
      units: [],
      cells,
    },
  );
  const text = [opening, ...stages.slice(1).map((stage) => stage.text)].join(" ");
  return { text, marks: [], crosses: cells, units: dead, stages };
}
