// Solves a board as a person would, always by the simplest step that is open.
import { GRADES, type Grade } from "../../basics/grades.js";
import type { Board, Square } from "../board.js";
import type { Rating } from "../kind.js";
import { both, type CellSet, cellsAt, spotAt, spotsIn } from "./cells.js";
import { blockCounting, shareCounting } from "./deductions/blocks.js";
import { confined } from "./deductions/confined.js";
import { contradiction, MOST_SHORT_ROUNDS } from "./deductions/contradiction.js";
import type { Inference, Technique } from "./deductions/finding.js";
import { lastPlace } from "./deductions/last-place.js";
import { starving } from "./deductions/starving.js";
import { StarsPosition } from "./position.js";

export interface GradedFinding extends Inference {
  readonly grade: Grade;
}

/** A few seconds of trying. */
const PATIENCE = 300_000;
/** The longest trial, in rounds of simple steps, before a search is used. */
const MOST_LONG_ROUNDS = 30;
/** What a step counts towards a board's effort, when only a search finds it. */
const SEARCH_EFFORT = 300;

/** Simplest first, each with the grade that needs it. With several stars to a unit, nothing can begin without `starving`. */
function techniquesFor({ quota }: Board): [Grade, Technique][] {
  const patience = { left: PATIENCE };
  return [
    ["easy", lastPlace],
    ["easy", confined(1, 1)],
    [quota > 1 ? "medium" : "hard", confined(2, 2)],
    [quota > 1 ? "easy" : "medium", starving],
    ["hard", confined(3, Number.POSITIVE_INFINITY)],
    ["hard", blockCounting],
    // With one star to a row, counting a region's stars in some lines finds nothing that the simpler steps do not.
    ["hard", (position) => (quota > 1 ? shareCounting(position) : undefined)],
    ["expert", (position) => contradiction(position, MOST_SHORT_ROUNDS, patience)],
  ];
}

const spotsOf = (squares: readonly Square[] = []): number[] => squares.map(({ row, column }) => spotAt(row, column));

/** With the marks and crosses that are made. */
export function positionOf(board: Board): StarsPosition {
  const position = new StarsPosition(board);
  const [stars, crosses] = [board.given, board.crossed].map((squares) => cellsAt(board.size, spotsOf(squares)));
  position.take({ stars, crosses });
  return position;
}

/**
 * The steps from a board's marks and crosses, for as long as techniques up to a grade find one. Given the `answer`, it
 * always gets there: by long trials, and at last by taking a star from that.
 */
export function* findingsOn(
  board: Board,
  hardest: Grade,
  answer?: readonly Square[],
): Generator<GradedFinding, CellSet[]> {
  const position = positionOf(board);
  const techniques = techniquesFor(board);
  const patience = { left: PATIENCE / 4 };
  if (answer)
    techniques.push([
      "expert",
      (trialPosition) => contradiction(trialPosition, MOST_LONG_ROUNDS, patience) ?? bySearch(trialPosition, answer),
    ]);
  const stuck: CellSet[] = [];
  // A grade's techniques are used only when the easier ones are stuck, so that the board really needs that grade.
  for (let level = 0; position.starsLeft > 0 && level <= GRADES.indexOf(hardest); ) {
    const finding = firstOf(techniques, level, position);
    if (!finding) {
      level = stuck.push(position.open.slice());
      continue;
    }
    yield finding;
    position.take(finding);
  }
  return stuck;
}

function firstOf(
  techniques: readonly [Grade, Technique][],
  level: number,
  position: StarsPosition,
): GradedFinding | undefined {
  for (const [grade, technique] of techniques) {
    const finding = GRADES.indexOf(grade) <= level && technique(position);
    if (finding) return Object.assign(finding, { grade });
  }
  return undefined;
}

function bySearch({ size, open }: StarsPosition, answer: readonly Square[]): Inference {
  const stars = cellsAt(size, spotsIn(both(cellsAt(size, spotsOf(answer)), open)).slice(0, 1));
  return {
    stars,
    units: [],
    effort: SEARCH_EFFORT,
    why: (words) => `No short reason shows here. Only a long search finds that ${words.cells(stars)} has a star.`,
  };
}

/** The grade is that of the hardest step, and the effort is the sum over them all. */
export function ratingOf(findings: readonly GradedFinding[]): Rating {
  const grade = GRADES[findings.reduce((most, finding) => Math.max(most, GRADES.indexOf(finding.grade)), 0)];
  return { grade, effort: Math.round(findings.reduce((sum, { effort }) => sum + effort, 0)) };
}

/**
 * The cells left open by each grade that gets stuck, from the easiest, up to `hardest`. Their number is the board's
 * grade, if that is reached, and a board that is reasoned out has exactly one answer.
 */
export function stuckCells(board: Board, hardest: Grade): CellSet[] {
  for (const steps = findingsOn(board, hardest); ; ) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
