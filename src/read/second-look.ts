// What may be wrong with a reading that has no rival.

import { byGiving, type Note, type Remedy } from "../basics/notes.js";
import { listed } from "../basics/words.js";
import { cellAt, type DrawnMaze } from "../map/drawn-maze.js";
import { breadthFirst } from "../maze/solvers/bfs.js";
import {
  addressOf,
  cellCount,
  contains,
  distance,
  encloses,
  grown,
  onSheet,
  parseAddress,
  rangeOf,
  type Spot,
} from "../sheet/address.js";
import { fillLook, isPaper, valueLook, valueName } from "../sheet/looks.js";
import type { Look } from "../sheet/view.js";
import { answerOf, routeOf } from "./decide.js";
import { FEATURES, usedBox } from "./features.js";
import type { Hypothesis } from "./measure.js";
import { QUALITIES } from "./paint.js";
import type { Trait } from "./traits.js";
import { lookIn } from "./walls.js";

const DARK = 0.55;
/** What `rareWallKind` gives a look that one wall in twenty has. */
const VERY_RARE = 0.8;

/** At most one note. `place` has the flags that a remedy needs to stay on this sheet. */
export function secondLook(best: Hypothesis, drawn: DrawnMaze, place: Remedy["options"]): Note[] {
  const checks = [wallsCrossed, wayBarred, copiesJoined, codesGuessed, drawingLeft, edgeAssumed];
  return checks.flatMap((check) => check(best, drawn, place)).slice(0, 1);
}

/** However sure the score, a route through what looks like wall is worth a word. */
function wallsCrossed(best: Hypothesis, drawn: DrawnMaze, place: Remedy["options"]): Note[] {
  const { view, fills, lines, area, marks, counts } = best.evidence;
  const { walls, wall, floor } = best;
  const shades = fills.flatMap(({ sample, ids }) => (walls.blocks[ids[0]] ? QUALITIES.darkness(sample) || [] : []));
  const darkness = Math.max(Math.min(DARK, ...shades) - 0.03, floor.darkness + 0.1);
  const ends = [drawn.start ?? [], drawn.ends].flat().map((end) => parseAddress(end));
  const routes = lines.filter(({ tips }) => tips.every((tip) => ends.some((end) => distance(tip, end) < 3)));
  const spared = [...ends.map((end) => view.lookAt(end)), ...routes.map(({ id }) => view.looks[id])].map(lookOf);
  const isCustom = !isPriced(best) && wall.wallValue > 2 * floor.wallValue;
  const isWallValue = (look: Look): boolean =>
    isCustom ? QUALITIES.wallValue(look) : !walls.isWallLine && floor.wallSign < 0.5 && QUALITIES.wallSign(look);
  const isLike = (look: Look): boolean => (wall.colored ? QUALITIES.darkness(look) > darkness : isWallValue(look));
  // A green or red patch that is no end was kept out of the walls only for its colour.
  const patches = marks.filter(({ colorRole, label, id }) => colorRole && !label && wall.colored && counts[id] > 2);
  const named = best.corrections.walls.map((flag) => best.reader.matching(lookIn(flag)));
  const isSuspect = view.looks.map(
    (look, id) =>
      !walls.blocks[id] &&
      (isLike(look) || patches.some((mark) => mark.id === id)) &&
      !spared.includes(lookOf(look)) &&
      !named.some((ids) => ids?.[id]),
  );
  const spot = isSuspect.includes(true) && routeOf(drawn).find((onRoute) => isSuspect[view.idAt(onRoute)]);
  if (!spot) return [];
  const text = `The route crosses ${addressOf(spot)}, which looks like a wall but was taken as floor.`;
  const options = {
    ...place,
    range: rangeOf(area),
    wall: [...walls.flags, lookOf(view.lookAt(spot))],
  };
  return [
    { code: "crosses-likely-wall", cells: [addressOf(spot)], text, remedies: [{ action: "make it a wall", options }] },
  ];
}

/** Where the walls have several looks, what hems an end in, or a rare look among them, may be a search's colours. */
function wayBarred(best: Hypothesis, drawn: DrawnMaze): Note[] {
  const isShutIn = FEATURES.endsShutIn(best);
  const hasRareLook = Number(FEATURES.rareWallKind(best)) > VERY_RARE;
  if (!FEATURES.severalLooks(best) || !(isShutIn || hasRareLook) || !answerOf(drawn) || routeOf(drawn)[0]) return [];
  const trouble = isShutIn ? "An end is shut in on every side" : "A few cells of a rare look may bar the way";
  const text = `${trouble}, if the walls are ${best.reader.describe(best.walls)}.`;
  return [{ code: "way-barred", cells: [drawn.range], text, remedies: [byGiving("say otherwise", "wall")] }];
}

/** Copies of a maze with no frame pass for one, but for their ends, which repeat at the same offset. */
function copiesJoined({ marked, corrections }: Hypothesis, drawn: DrawnMaze): Note[] {
  const starts = marked.start?.spots ?? [];
  const ends = marked.end?.spots ?? [];
  const [shift, endShift] = [starts, ends].map(
    ([first, next]) => next && distance(first, next) > 3 && `${next.row - first.row} ${next.column - first.column}`,
  );
  if (corrections.range || !shift || shift !== endShift) return [];
  const text = `${drawn.range} may be copies of one maze, since its ends are marked again at ${addressOf(starts[1])} and ${addressOf(ends[1])}.`;
  return [{ code: "copies-joined", cells: [drawn.range], text, remedies: [byGiving("choose one", "range")] }];
}

/** The numbers that much of the floor holds, though custom does not take them for floor. */
function floorCodes({ evidence, walls }: Hypothesis): Trait[] {
  return evidence.values.filter(
    ({ sample, ids, count }) =>
      !walls.blocks[ids[0]] &&
      count > Math.max(3, cellCount(evidence.area) / 20) &&
      typeof sample.value === "number" &&
      !QUALITIES.floorValue(sample),
  );
}

/** Beside a sign for wall, several such numbers are prices. */
const isPriced = (best: Hypothesis): boolean => best.wall.wallSign === 1 && floorCodes(best).length > 2;

/** Where plain values are the walls, custom speaks for only a few, such as 1 among 0s. The rest is a guess by shape. */
function codesGuessed(best: Hypothesis, drawn: DrawnMaze): Note[] {
  const { evidence, walls, wall, reader } = best;
  const others = floorCodes(best);
  const isGuess = wall.cells > 0 && wall.colored < 0.5 && !walls.isWallLine && !evidence.view.sheet.declared;
  if (!isGuess || isPriced(best) || (wall.floorValue < 0.5 && others.length === 0)) return [];
  const floor =
    others.length > 0
      ? `, and that ${listed(others.map(({ sample }) => valueName(sample.value)))} ${others.length > 1 ? "are" : "is"} floor`
      : "";
  const text = `Only their shape says that the walls are ${reader.describe(walls)}${floor}.`;
  return [{ code: "codes-guessed", cells: [drawn.range], text, remedies: [byGiving("say otherwise", "wall")] }];
}

/** A ruler or a side table that is taken in with an open maze makes a way round it. */
function drawingLeft(best: Hypothesis, drawn: DrawnMaze): Note[] {
  const { view, area, rulersBeside } = best.evidence;
  const box = usedBox(best);
  if (best.corrections.range || view.sheet.declared || best.walls.isWallLine || encloses(box, best.inside)) return [];
  const isBeyond = (spot: Spot): boolean => {
    const { isDrawn, strokes } = view.lookAt(spot);
    if (spot.row === area.top || spot.column === area.left) return !!FEATURES.holdsTwoRulers(best);
    return !isDrawn && !strokes.some(Boolean) && !rulersBeside.includes(true);
  };
  const spot = routeOf(drawn).find((onRoute) => !contains(box, onRoute.row, onRoute.column) && isBeyond(onRoute));
  if (!spot) return [];
  const text = `The route goes round the walls by ${addressOf(spot)}, which may be no part of the maze.`;
  return [
    {
      code: "goes-round-walls",
      cells: [addressOf(spot)],
      text,
      remedies: [byGiving("say where the maze is", "range")],
    },
  ];
}

/** A bare floor shows no edge, so a wall that reaches the last row or column need not shut the way. */
function edgeAssumed(
  { evidence, corrections, outline, floor, inside, walls }: Hypothesis,
  drawn: DrawnMaze,
  place: Remedy["options"],
): Note[] {
  const { placed } = drawn;
  if (corrections.range || evidence.view.sheet.declared || outline.walled > 0.85 || floor.bare < 0.9) return [];
  const goals = outline.doors.map((door) => cellAt(placed, door));
  const reachesEdge = (start: number): boolean => !!breadthFirst(placed.maze, { start, goals });
  if (!answerOf(drawn) || routeOf(drawn)[0] || ![placed.start, placed.goals[0]].every(reachesEdge)) return [];
  const text = `No frame shows where the maze stops, and there may be a way round outside ${drawn.range}.`;
  const options = { ...place, range: rangeOf(onSheet(grown(inside, 1))), wall: walls.flags, boundary: "area" as const };
  return [{ code: "way-round-outside", cells: [drawn.range], text, remedies: [{ action: "allow it", options }] }];
}

const lookOf = ({ fill, value }: Look): string => (isPaper(fill) ? valueLook(value) : fillLook(fill));
