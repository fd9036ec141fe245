import { cellAt, type DrawnMaze, drawnMaze, floorCell, spotAt } from "../document/drawn-maze.js";
import { NO_CELL } from "../maze/grid.js";
import { BLOCK } from "../maze/maze.js";
import { byGiving, type Note } from "../notes.js";
import { addressOf, distance, groupsOf, type Spot, topLeft } from "../sheet/address.js";
import { listed } from "../words.js";
import type { Ends, Source } from "./ends.js";
import { ROLES, type Role, WORD } from "./labels.js";
import { fillName, isPaper } from "./looks.js";
import type { Hypothesis } from "./measure.js";
import { kindAt, mazeOf } from "./plan.js";
import { isWallFlag } from "./walls.js";

/** The ends that the user gave. */
export type Given = Readonly<Record<Role, readonly Spot[]>>;

/** What finishes "the start is …", and "the ends are …" where that differs. */
const WORDS: Record<Source, readonly string[]> = {
  given: ["as given"],
  word: ["labelled"],
  letter: ["labelled"],
  name: ["a defined name", "defined names"],
  color: ["coloured", "the green and the red cell"],
  arrow: ["at an arrow", "at the arrows"],
  code: ["a value that no other cell has", "the two values that no other cell has"],
  loneFill: ["a colour that hardly any cell has", "the two colours that hardly any cell has"],
  gap: ["a gap in the frame", "the gaps in the frame"],
  active: ["the active cell"],
};

/** The maze that a hypothesis stands for. It refuses a given end that is not on its floor. */
export function layOut(hypothesis: Hypothesis, given: Given, asked: readonly string[] = []): DrawnMaze {
  const { evidence, plan, inside, finder, reader, walls, outline } = hypothesis;
  const { view, area } = evidence;
  const position = { maze: mazeOf(plan, inside), origin: topLeft(inside) };
  const notes: Note[] = [...view.sheet.notes];
  // Like a label, a cell given just outside a gap means that gap.
  const meant = (spot: Spot, role: Role): Spot => {
    const [gap] = kindAt(plan, spot) > BLOCK && outline.walled > 0.7 ? finder.spotsMeant([spot], 1) : [];
    if (!gap) return spotAt(position, floorCell(position, addressOf(spot), role));
    const text = `The ${role}, ${addressOf(spot)}, is just outside the maze, so the gap at ${addressOf(gap)} was taken.`;
    notes.push({ code: "end-at-gap", cells: [addressOf(spot)], text });
    return gap;
  };
  const told = ROLES.filter((role) => given[role].length > 0);
  const givenEnd = (role: Role): Ends[Role] => ({ spots: given[role].map((at) => meant(at, role)), source: "given" });
  const ends = finder.find(Object.fromEntries(told.map((role) => [role, givenEnd(role)])));
  const starts = groupsOf(ends.start?.spots ?? []).map(([first]) => first);
  const cells = starts.map(addressOf);
  if (starts.length > 1)
    notes.push({ code: "several-starts", cells, text: `Several cells are marked as the start: ${listed(cells)}.` });
  const start = starts.length === 1 ? cellAt(position, starts[0]) : NO_CELL;
  const goals = (ends.end?.spots ?? []).map((spot) => cellAt(position, spot));
  const isWallFill = (fill: number | null): boolean => reader.isWallFill(walls, fill);
  const source = { view, area, flags: walls.flags, isWallFill };
  const words = asked.some(isWallFlag)
    ? `${reader.describe(walls)}, as asked`
    : (view.sheet.declared?.words ?? reader.describe(walls));
  const reading = `Walls are ${words}${floorColors(hypothesis)}; ${describeEnds(ends)}.`;
  const facts = { sheet: view.sheet.name, reading, notes: [...notes, ...endNotes(hypothesis, ends)] };
  return drawnMaze({ ...position, start, goals, source }, { ...facts, walls: plan.scale === 1 ? "blocks" : "borders" });
}

/** Names the colours that were taken for floor, since one of them may have been meant as wall. */
function floorColors({ evidence: { fills, marks, view }, walls, plan, inside }: Hypothesis): string {
  const names = fills
    .slice(0, 20)
    .filter(({ sample, ids }) => !isPaper(sample.fill) && !ids.some((id) => walls.blocks[id]))
    .filter(({ ids }) => ids.some((id) => !marks.some((mark) => mark.id === id && (mark.label || mark.colorRole))))
    .filter(({ ids }) => view.find(inside, (_, id) => id === ids[0]).some((spot) => kindAt(plan, spot) < BLOCK))
    .map(({ sample }) => fillName(sample.fill));
  const shown = names.length > 4 ? [...names.slice(0, 3), "other coloured"] : names;
  return names.length > 0 ? `, and ${listed(shown)} cells are floor` : "";
}

function describeEnds({ start, end }: Ends): string {
  const [first, second] = [start, end].map((own) => (own ? WORDS[own.source] : ["not marked"]));
  if (first[0] === second[0]) return `the ends are ${first.at(-1)}`;
  return `the start is ${first[0]} and the end is ${second[0]}`;
}

/** What a person might have read otherwise. */
function endNotes({ evidence, finder, reader, walls }: Hypothesis, ends: Ends): Note[] {
  const notes = evidence.marks.flatMap(({ label, spot, look: { fill } }) => {
    const role = label?.roles[0] as Role;
    const isCommon = evidence.fills.some(({ sample, count }) => sample.fill === fill && count > 2);
    const [cells, subject] = [[addressOf(spot)], `The ${role} label at ${addressOf(spot)}`];
    if (label && finder.isFloor(spot) && isCommon && reader.isWallFill(walls, fill))
      return { code: "label-on-wall", cells, text: `${subject} is on a wall, so that cell was taken as floor.` };
    if (label?.rank !== WORD || ends[role]?.source !== "gap") return [];
    return { code: "stray-label", cells, text: `${subject} is not in the maze or at a gap, so it was passed over.` };
  });
  // Only S with E or G is so usual that other lone letters cannot be the ends.
  const letters = evidence.values.filter(({ sample, count }) => count === 1 && /^[A-Z]$/.test(`${sample.value}`));
  const isOdd = letters.length > 2 && !letters.some(({ sample }) => /[EG]/.test(`${sample.value}`));
  // A route drawn in red is taken for one long end, which begins beside the start.
  const isTouching = ends.end?.spots.some((spot) => distance(spot, ends.start?.spots[0] ?? spot) === 1);
  const weak = ["code", "loneFill", "active", isOdd && "letter", isTouching && "color"];
  const guessed = ROLES.filter((role) => weak.includes(ends[role]?.source ?? ""));
  const cells = guessed.flatMap((role) => ends[role]?.spots ?? []).map(addressOf);
  const text = `No word marks the ${listed(guessed, "or")}, so we took ${listed(cells)}.`;
  const guess = { code: "ends-guessed", cells, text, remedies: [byGiving("say otherwise", ...guessed)] };
  return guessed.length > 0 ? [...notes, guess] : notes;
}
