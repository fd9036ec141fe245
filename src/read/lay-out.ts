import type { Rgb } from "../basics/colors.js";
import { byGiving, type Note } from "../basics/notes.js";
import { lazily } from "../basics/remembering.js";
import { listed } from "../basics/words.js";
import { cellAt, type DrawnMaze, drawnMaze, spotAt } from "../map/drawn-maze.js";
import { addressLabelsIn, labelKey } from "../map/labels.js";
import { Places } from "../map/places.js";
import { tilesOf } from "../map/tiles.js";
import { NO_CELL } from "../maze/grid.js";
import { BLOCK, FLOOR } from "../maze/maze.js";
import { addressOf, contains, groupsOf, rangeOf, type Spot, topLeft } from "../sheet/address.js";
import { ALSO, fillName, isPaper, isWallFlag } from "../sheet/looks.js";
import { nearby } from "./areas/views.js";
import type { EndEvidence, MarkedEnds } from "./ends/find-ends.js";
import { ROLES, type Role } from "./ends/labels.js";
import { isSigned } from "./ends/marks.js";
import { endNotes } from "./ends/notes.js";
import { kindAt, mazeOf } from "./judge/bitmap.js";
import type { SeenKind } from "./judge/evidence.js";
import type { Finding } from "./judge/findings.js";
import type { Reading } from "./judge/reading.js";
import { isWallFill } from "./judge/reading.js";
import { kindsAsRead } from "./legend.js";
import { nameWalls } from "./tiles/naming.js";
import { isSomeBorders, isWholeList } from "./tiles/walls.js";
import { isAllElseWall } from "./told.js";

/** The commonest colours that are looked at for the sentence. */
const MOST_COLORS = 20;

/** What finishes "the start is …", and "the ends are …" where that differs. */
const WORDS: Record<EndEvidence, readonly string[]> = {
  given: ["as given"],
  word: ["labelled"],
  letter: ["labelled"],
  name: ["a defined name", "defined names"],
  color: ["coloured", "the green and the red cell"],
  mark: ["at a mark", "the two marks that stand out"],
  arrow: ["at an arrow", "at the arrows"],
  code: ["a value that no other cell has", "the two values that no other cell has"],
  loneFill: ["a colour that hardly any cell has", "the two colours that hardly any cell has"],
  gap: ["a gap in the frame", "the gaps in the frame"],
  centre: ["in the middle"],
  active: ["the active cell"],
};

/** The maze that a reading stands for. It refuses a given end that is not on its floor. */
export function layOut(reading: Reading, finding?: Finding): DrawnMaze {
  const { evidence, bitmap, inside, finder, walls, outline } = reading;
  const { view, looks, key, told } = evidence;
  const { given } = told;
  const position = { maze: mazeOf(bitmap, inside), origin: topLeft(inside) };
  const named = nameWalls(reading);
  const source = {
    tiles: lazily(() => ({ ...tilesOf(view, looks, inside, walls.lines), ...(key.length > 0 && { key }) })),
    flags:
      isWholeList(told.walls) && !told.walls.some(isSomeBorders)
        ? told.walls
        : [...named.flags, ...told.walls.filter((flag) => !isWallFlag(flag))],
    addressLabels: addressLabelsIn(view.sheet.values),
    ifNoRoute: view.sheet.declared?.ifNoRoute,
    cells: {
      view,
      area: inside,
      kinds: kindsAsRead(reading, finding),
      isWallFill: (fill: Rgb | null) => isWallFill(reading, fill),
    },
  };
  const facts = { sheet: view.sheet.name, walls: bitmap.scale === 1 ? "blocks" : "borders" } as const;
  const map = { ...facts, placed: { ...position, start: NO_CELL, goals: [], source } };
  const byAddress = new Places(map, { faces: told.faces });
  const byLabel = new Places(map, { byLabel: true, faces: told.faces });
  const notes: Note[] = [...view.sheet.notes];
  // Like a label, a cell given just outside a gap means that gap.
  const meant = (end: Spot | string, role: Role): readonly number[] => {
    const isOutside = typeof end !== "string" && kindAt(bitmap, end) > BLOCK && outline.walled > 0.7;
    const [gap] = isOutside ? finder.spotsMeant([end], 1) : [];
    const name = typeof end === "string" ? end : addressOf(end);
    if (!gap) {
      const place = (name === end ? byLabel : byAddress).find(name, role);
      if (name === end) notes.push(...beyondOpenEdge(reading, name, role));
      return place;
    }
    const text = `The ${role}, ${name}, is just outside the maze, so the gap at ${addressOf(gap)} was taken.`;
    notes.push({ code: "end-at-gap", cells: [name], text });
    return [cellAt(position, gap)];
  };
  const givenRoles = ROLES.filter((role) => given[role].length > 0);
  const [startPlaces, endPlaces] = ROLES.map((role) => given[role].map((end) => meant(end, role)));
  const givenEnd = (role: Role): MarkedEnds[Role] => ({
    spots: (role === "start" ? startPlaces : endPlaces).flat().map((cell) => spotAt(position, cell)),
    source: "given",
  });
  const ends = finder.find(Object.fromEntries(givenRoles.map((role) => [role, givenEnd(role)])));
  const [starts, goals] = ROLES.map((role) => (ends[role]?.spots ?? []).map((spot) => cellAt(position, spot)));
  const cells = givenRoles.includes("start")
    ? []
    : groupsOf(ends.start?.spots ?? []).map(([first]) => addressOf(first));
  if (cells.length > 1) notes.push(severalStarts(cells));
  const start = givenRoles.includes("start")
    ? { start: starts[0], starts }
    : cells.length === 1 && { start: starts[0] };
  const declared = view.sheet.declared;
  const isAsked =
    told.walls.some((flag) => isWallFlag(flag) && !flag.startsWith(ALSO) && !declared?.walls.includes(flag)) ||
    isAllElseWall(told);
  const isDeclared = declared && told.walls.every((flag) => !isWallFlag(flag) || declared.walls.includes(flag));
  const described = isDeclared ? declared.words : named.words + (isAsked ? ", as asked" : "");
  const words = described + floorColors(reading, described);
  const marked = { start: ends.start?.source, end: ends.end?.source };
  notes.push(...byAddress.notes, ...endNotes(reading, ends));
  const placed = {
    ...map.placed,
    ...start,
    goals,
    ...(givenRoles.includes("end") && { endPlaces }),
    source: { ...source, words, marked },
  };
  return drawnMaze(placed, { ...facts, reading: readingOf(words, marked), notes });
}

/** A label just outside a door means the door. With no frame, it is as likely that the maze was cut short. */
function beyondOpenEdge({ evidence: { view, boxed }, inside, outline }: Reading, name: string, role: Role): Note[] {
  if (outline.walled > 0.7 || boxed > 0.5) return [];
  const spots = view.find(nearby(view, inside), ({ value }) => value !== null && labelKey(value) === labelKey(name));
  if (spots.length === 0 || spots.some(({ row, column }) => contains(inside, row, column))) return [];
  const text = `The ${role}, "${name}", is just outside ${rangeOf(inside)}, so the floor beside it was taken.`;
  return [{ code: "end-at-gap", cells: spots.map(addressOf), text, remedies: [byGiving("take it in", "range")] }];
}

export function severalStarts(cells: readonly string[]): Note {
  return { code: "several-starts", cells, text: `Several cells are marked as the start: ${listed(cells)}.` };
}

/** Names the colours that were taken for floor, since one of them may have been meant as wall. */
function floorColors({ evidence: { kinds, view }, roles, bitmap, inside }: Reading, described: string): string {
  const wallShades = kinds.flatMap(({ shade }, at) => (roles[at] ? shade : []));
  const colored = kinds.filter(
    ({ sample, shade, mark }) => !isPaper(sample.fill) && !wallShades.includes(shade) && !(mark && isSigned(mark)),
  );
  const isInside = ({ ids }: SeenKind): boolean =>
    bitmap.area === inside ||
    view.find(inside, (_, id) => id === ids[0]).some((spot) => kindAt(bitmap, spot) === FLOOR);
  const all = colored
    .slice(0, MOST_COLORS)
    .filter(isInside)
    .map(({ sample }) => fillName(sample.fill));
  const names = described.startsWith("all cells but") ? [] : [...new Set(all)];
  const shown = names.length > 4 ? [...names.slice(0, 3), "other coloured"] : names;
  return names.length > 0 ? `, and ${listed(shown)} cells are floor` : "";
}

export function readingOf(walls: string, { start, end }: Partial<Record<Role, string>>): string {
  const [first, second] = [start, end].map((source) => WORDS[source as EndEvidence] ?? ["not marked"]);
  const ends = first[0] === second[0] ? `ends are ${first.at(-1)}` : `start is ${first[0]} and the end is ${second[0]}`;
  return `Walls are ${walls}; the ${ends}.`;
}
