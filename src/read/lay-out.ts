import { byGiving, type Note } from "../basics/notes.js";
import { lazily } from "../basics/remembering.js";
import { listed } from "../basics/words.js";
import { cellAt, type DrawnMaze, drawnMaze, spotAt } from "../map/drawn-maze.js";
import { addressLabelsIn, labelKey } from "../map/labels.js";
import { Places } from "../map/places.js";
import { tilesOf } from "../map/tiles.js";
import { NO_CELL } from "../maze/grid.js";
import { BLOCK } from "../maze/maze.js";
import { addressOf, contains, groupsOf, rangeOf, type Spot, topLeft } from "../sheet/address.js";
import { fillName, isPaper } from "../sheet/looks.js";
import { endNotes } from "./end-notes.js";
import type { EndEvidence, MarkedEnds } from "./ends.js";
import { ROLES, type Role } from "./labels.js";
import type { Hypothesis } from "./measure.js";
import { kindAt, mazeOf } from "./plan.js";
import { nearby } from "./views.js";
import { isWallFlag } from "./walls.js";

/** The ends that the user gave, as cells or as the labels and colours that are looked up in each reading. */
export type Given = Readonly<Record<Role, readonly (Spot | string)[]>>;

/** What finishes "the start is …", and "the ends are …" where that differs. */
const WORDS: Record<EndEvidence, readonly string[]> = {
  given: ["as given"],
  word: ["labelled"],
  letter: ["labelled"],
  name: ["a defined name", "defined names"],
  color: ["coloured", "the green and the red cell"],
  arrow: ["at an arrow", "at the arrows"],
  code: ["a value that no other cell has", "the two values that no other cell has"],
  loneFill: ["a colour that hardly any cell has", "the two colours that hardly any cell has"],
  gap: ["a gap in the frame", "the gaps in the frame"],
  centre: ["in the middle"],
  active: ["the active cell"],
};

/** The maze that a hypothesis stands for. It refuses a given end that is not on its floor. */
export function layOut(hypothesis: Hypothesis, given: Given, asked: readonly string[] = []): DrawnMaze {
  const { evidence, plan, inside, finder, reader, walls, outline } = hypothesis;
  const { view, area } = evidence;
  const position = { maze: mazeOf(plan, inside), origin: topLeft(inside) };
  const isWallFill = (fill: number | null): boolean => reader.isWallFill(walls, fill);
  const source = {
    tiles: lazily(() => tilesOf(view, inside, walls.isWallLine)),
    flags: walls.flags,
    addressLabels: addressLabelsIn(view.sheet.values),
    ifNoRoute: view.sheet.declared?.ifNoRoute,
    cells: { view, area, isWallFill },
  };
  const facts = { sheet: view.sheet.name, walls: plan.scale === 1 ? "blocks" : "borders" } as const;
  const map = { ...facts, placed: { ...position, start: NO_CELL, goals: [], source } };
  const byAddress = new Places(map);
  const byLabel = new Places(map, true);
  const notes: Note[] = [...view.sheet.notes];
  // Like a label, a cell given just outside a gap means that gap.
  const meant = (end: Spot | string, role: Role): readonly number[] => {
    const isOutside = typeof end !== "string" && kindAt(plan, end) > BLOCK && outline.walled > 0.7;
    const [gap] = isOutside ? finder.spotsMeant([end], 1) : [];
    const name = typeof end === "string" ? end : addressOf(end);
    if (!gap) {
      const place = (name === end ? byLabel : byAddress).find(name, role);
      if (name === end) notes.push(...beyondOpenEdge(hypothesis, name, role));
      return place;
    }
    const text = `The ${role}, ${name}, is just outside the maze, so the gap at ${addressOf(gap)} was taken.`;
    notes.push({ code: "end-at-gap", cells: [name], text });
    return [cellAt(position, gap)];
  };
  const told = ROLES.filter((role) => given[role].length > 0);
  const [startPlaces, endPlaces] = ROLES.map((role) => given[role].map((end) => meant(end, role)));
  const givenEnd = (role: Role): MarkedEnds[Role] => ({
    spots: (role === "start" ? startPlaces : endPlaces).flat().map((cell) => spotAt(position, cell)),
    source: "given",
  });
  const ends = finder.find(Object.fromEntries(told.map((role) => [role, givenEnd(role)])));
  const [starts, goals] = ROLES.map((role) => (ends[role]?.spots ?? []).map((spot) => cellAt(position, spot)));
  const cells = told.includes("start") ? [] : groupsOf(ends.start?.spots ?? []).map(([first]) => addressOf(first));
  if (cells.length > 1) notes.push(severalStarts(cells));
  const start = told.includes("start") ? { start: starts[0], starts } : cells.length === 1 && { start: starts[0] };
  const described = asked.some(isWallFlag)
    ? `${reader.describe(walls)}, as asked`
    : (view.sheet.declared?.words ?? reader.describe(walls));
  const words = described + floorColors(hypothesis, described);
  const marked = { start: ends.start?.source, end: ends.end?.source };
  notes.push(...byAddress.notes, ...endNotes(hypothesis, ends));
  const placed = {
    ...map.placed,
    ...start,
    goals,
    ...(told.includes("end") && { endPlaces }),
    source: { ...source, words, marked },
  };
  return drawnMaze(placed, { ...facts, reading: readingOf(words, marked), notes });
}

/** A label just outside a door means the door. With no frame, it is as likely that the maze was cut short. */
function beyondOpenEdge({ evidence: { view }, inside, outline }: Hypothesis, name: string, role: Role): Note[] {
  if (outline.walled > 0.7) return [];
  const spots = view.find(nearby(view, inside), ({ value }) => value !== null && labelKey(value) === labelKey(name));
  if (spots.length === 0 || spots.some(({ row, column }) => contains(inside, row, column))) return [];
  const text = `The ${role}, "${name}", is just outside ${rangeOf(inside)}, so the floor beside it was taken.`;
  return [{ code: "end-at-gap", cells: spots.map(addressOf), text, remedies: [byGiving("take it in", "range")] }];
}

export function severalStarts(cells: readonly string[]): Note {
  return { code: "several-starts", cells, text: `Several cells are marked as the start: ${listed(cells)}.` };
}

/** Names the colours that were taken for floor, since one of them may have been meant as wall. */
function floorColors({ evidence: { fills, marks, view }, walls, plan, inside }: Hypothesis, described: string): string {
  const names = fills
    .slice(0, 20)
    .filter(({ sample, ids }) => !isPaper(sample.fill) && !ids.some((id) => walls.blocks[id]))
    .filter(({ ids }) => ids.some((id) => !marks.some((mark) => mark.id === id && (mark.label || mark.colorRole))))
    .filter(({ ids }) => view.find(inside, (_, id) => id === ids[0]).some((spot) => kindAt(plan, spot) < BLOCK))
    .map(({ sample }) => fillName(sample.fill))
    .filter((name) => !described.includes(`but for ${name}`));
  const shown = names.length > 4 ? [...names.slice(0, 3), "other coloured"] : names;
  return names.length > 0 ? `, and ${listed(shown)} cells are floor` : "";
}

export function readingOf(walls: string, { start, end }: Partial<Record<Role, string>>): string {
  const [first, second] = [start, end].map((source) => WORDS[source as EndEvidence] ?? ["not marked"]);
  const ends = first[0] === second[0] ? `ends are ${first.at(-1)}` : `start is ${first[0]} and the end is ${second[0]}`;
  return `Walls are ${walls}; the ${ends}.`;
}
