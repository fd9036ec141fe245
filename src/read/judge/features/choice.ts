// What speaks against a choice of roles, before the map is laid out.

import type { Look } from "../../../sheet/view.js";
import { type EdgeCell, isInk, sharesAlong } from "../../areas/edges.js";
import { isHeavy, partsFloor } from "../../tiles/lines.js";
import { type Choice, hasLines, regretOf } from "../choices.js";
import { haveSameValue, sharesFill } from "../custom.js";
import type { SeenKind } from "../evidence.js";
import { Model, ramp, sum } from "../model.js";

const kindsAs = ({ evidence, roles }: Choice, isWall: boolean): SeenKind[] =>
  evidence.kinds.filter((_, at) => roles[at] === isWall);
const mainKindsAs = (choice: Choice, isWall: boolean): SeenKind[] =>
  kindsAs(choice, isWall).filter(({ isMain }) => isMain);

/** None of the main walls, or the lines, is likely by its own features. */
function noSureWall({ odds, roles, evidence: { kinds } }: Choice): number {
  return ramp(Math.max(...odds.filter((_, at) => roles[at] && (kinds[at]?.isMain ?? true))), 6, -2);
}

function noWalls({ evidence, roles, walls }: Choice): boolean {
  const hasInnerLines = evidence.lines.some(({ stroke, inner }) => inner > 0 && walls.lines.has(stroke));
  return !hasInnerLines && !evidence.kinds.some((_, at) => roles[at]);
}

/** More than one main kind of wall, or of floor. Between lines, the floor is often tinted room by room. */
function manyKinds(choice: Choice): number {
  const floors = hasLines(choice) ? 0 : mainKindsAs(choice, false).length;
  // Racks are coloured zone by zone.
  const walls = new Set(mainKindsAs(choice, true).map((kind) => kind.isNumbered || kind)).size;
  return ramp(walls, 1, 4) + ramp(floors, 1, 4);
}

/** A wall has the same fill as a floor, where fills tell cells apart, or the same value, where values are no data. */
function splitsALook(choice: Choice): number {
  const { kinds } = choice.evidence;
  const floors = kindsAs(choice, false).filter(
    ({ mark, isUnderEnd, isMain }) => isMain || !(mark?.label || isUnderEnd),
  );
  const isSplit = (isAlike: (wall: SeenKind, floor: SeenKind) => boolean): boolean =>
    kindsAs(choice, true).some((wall) => floors.some((floor) => isAlike(wall, floor)));
  const hasSameFill = (wall: SeenKind, floor: SeenKind): boolean =>
    sharesFill(wall, floor) && kinds.some(({ isMain, shade }) => isMain && shade !== wall.shade);
  const isData = floors.some(({ isMain, content }) => isMain && content === "numbers");
  return Number(isSplit(hasSameFill)) + Number(!isData && isSplit(haveSameValue));
}

/** Its walls, its floor or other ink go on beyond an edge. */
function drawingGoesOn({ evidence, walls: { blocks, lines } }: Choice): number {
  const { view, rim, rulersBeside, kinds, kindIds } = evidence;
  const worstShare = (test: (cell: EdgeCell, outer: Look) => boolean): number =>
    Math.max(
      ...sharesAlong(rim, (cell) => test(cell, view.looks[cell.outer])).map((share, at) =>
        rulersBeside[at] ? 0 : share,
      ),
    );
  const isOpen = ({ index, inner, outer, side }: EdgeCell): boolean =>
    !blocks[inner] && !blocks[outer] && !lines.has(view.strokeAt(index, side));
  const wall = worstShare((cell, { strokes, isDrawn }) =>
    lines.size > 0 ? lines.has(strokes[cell.side]) : blocks[cell.outer] === 1 && isDrawn,
  );
  const floor = worstShare(
    (cell, { strokes, isDrawn }) =>
      isOpen(cell) && kinds[kindIds[cell.outer]]?.isMain && (isDrawn || strokes.every(Boolean)),
  );
  const ink = worstShare((cell, outer) => isOpen(cell) && isInk(outer));
  // Wall all along an edge is a thick frame.
  return ramp(wall, 0, 0.25) * ramp(wall, 1, 0.9) + floor + Math.sqrt(ink);
}

/** A heavy line parts two cells of floor, and is taken for no wall. */
function walksThroughHeavyLines({ evidence: { lines }, walls }: Choice): boolean {
  return lines.some(
    (line) => isHeavy(line) && !walls.lines.has(line.stroke) && partsFloor(line, (id) => walls.blocks[id]),
  );
}

export const CHOICE_MODEL = new Model<Choice>("choice", {
  against: {
    majorRolesUnlikely: (choice) => regretOf(choice, true),
    noSureWall,
    noWalls,
    manyKinds,
    splitsALook,
    lines: hasLines,
    ruledBlocks: (choice) =>
      !hasLines(choice) && ramp(sum(choice.evidence.lines.map(({ inner }) => inner)) / choice.evidence.edges, 0.2, 0.8),
    drawingGoesOn,
    racksAtTheEdge: (choice) =>
      mainKindsAs(choice, true).some(({ isLabelled, shape }) => isLabelled && shape.onRim > 0) &&
      1 - choice.evidence.boxed,
    walksThroughRacks: (choice) => kindsAs(choice, false).some(({ isNumbered }) => isNumbered),
    walksThroughHeavyLines,
  },
});
