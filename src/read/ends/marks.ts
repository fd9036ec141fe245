import { colorFamily, colorName } from "../../basics/color-names.js";
import { colorDistance, WHITE } from "../../basics/colors.js";
import {
  type Area,
  cellCount,
  contains,
  groupsOf,
  isWithin,
  neighboursOf,
  type Spot,
  spotsIn,
} from "../../sheet/address.js";
import { arrowOf } from "../../sheet/arrows.js";
import { CLASSES, isPaper, type Paint, valueKey } from "../../sheet/looks.js";
import type { Look, View } from "../../sheet/view.js";
import { nearby } from "../areas/views.js";
import { legendsOn } from "../tiles/sheet-legend.js";
import type { Trait } from "../tiles/traits.js";
import { type EndLabel, labelOf, type Role, WORD } from "./labels.js";

/** A cell that may say something about the ends. */
export interface Mark {
  readonly spot: Spot;
  readonly id: number;
  readonly look: Look;
  readonly label?: EndLabel;
  readonly colorRole?: Role;
  /** The side that it points to. */
  readonly arrow?: number;
  /** Its value, or its colour, is one of the two or three in the area that hardly any cell has. */
  readonly isLoneValue: boolean;
  readonly isLoneFill: boolean;
}

const COLOR_ROLES: Record<string, Role> = { green: "start", red: "end", pink: "end" };
/** Clockwise from the top. East and west begin with O in much of Europe. */
const COMPASS = /^n,[eo],s,[wo]$/;
/** Fills that are nearer than this count as one colour. */
const NEAR_SHADE = 30;
/** The same for a format that declares its walls, such as a picture, whose colours are less exact. */
const FAR_SHADE = 150;
const MANY_FILLS = 4;
const A = "a".charCodeAt(0);
/** With more rare looks than this, none of them stands out as an end. */
const MOST_LONE = 3;
const MOST_KINDS = 20;
/** Cells that are considered as ends. */
const MOST_MARKS = 200;
/** In cells. A defined name for a larger range is no end. */
const LARGEST_NAMED_END = 64;

/** Whether it says which end it is. */
export const isSigned = ({ label, colorRole }: Mark): boolean => !!(label ?? colorRole);

export function colorRoleOf({ fill }: Pick<Look, "fill">): Role | undefined {
  return fill === null ? undefined : COLOR_ROLES[colorFamily(fill)];
}

/** The cells that defined names give this role, or any role. */
export function namedSpots({ sheet }: View, role?: Role): Spot[] {
  const names = sheet.names.filter(({ name }) =>
    labelOf(name)?.roles.some((labelRole) => labelRole === (role ?? labelRole)),
  );
  return names.flatMap(({ area }) => (cellCount(area) > LARGEST_NAMED_END ? [] : [...spotsIn(area)]));
}

/** The marks in and around an area, in reading order. A letter or colour that is all over it is paint, and no mark. */
export function marksOf(
  view: View,
  area: Area,
  { fills, values }: Record<"fills" | "values", readonly Trait[]>,
  looks: readonly (Look & Paint)[] = view.looks,
): Mark[] {
  const most = Math.max(2, Math.min(cellCount(area) / 12, 9), cellCount(area) / 100);
  const valueCounts = new Map(values.map(({ sample, count }) => [valueKey(sample.value), count]));
  // Walls that fade have many shades, each of them rare.
  const alike = (fill: number | null): number =>
    fills
      .slice(0, MOST_KINDS)
      .reduce(
        (sum, { sample, count }) => sum + (colorDistance(sample.fill ?? WHITE, fill ?? WHITE) < NEAR_SHADE ? count : 0),
        0,
      );
  const lone = (rare: readonly Trait[]): number[] => (rare.length > MOST_LONE ? [] : rare.flatMap(({ ids }) => ids));
  const loneValues = lone(
    values
      .slice(1, values.length < MOST_KINDS ? undefined : 0)
      .filter(({ sample, count }) => count === 1 && sample.value !== null && !CLASSES.get("lines")?.has(sample)),
  );
  // An odd shade of a common colour, as at the tip of a line in a picture, marks nothing.
  const common = fills.filter(({ count }, rank) => count > 2 || rank === 0).map(({ sample }) => sample.fill ?? WHITE);
  const farShade = view.sheet.declared ? FAR_SHADE : NEAR_SHADE;
  const isShade = (fill: number): boolean =>
    common.some((other) => colorName(other) === colorName(fill) && colorDistance(other, fill) < farShade);
  const loneFills = lone(
    fills.filter(({ count, sample: { fill } }) => count < 3 && !isPaper(fill) && !isShade(fill ?? 0)),
  );
  /** Stops lettered A, B, C and so on are no ends. */
  const isInAlphabet = (key: string): boolean =>
    [0, 1, 2].every((step) => valueCounts.has(String.fromCharCode(Math.max(key.charCodeAt(0) - 2, A) + step)));
  /** An X is far more often a wall, so it is the exit only where it stands alone with an E and no S. */
  const isLetterMeant = (key: string): boolean =>
    key === "x" ? valueCounts.get(key) === 1 && valueCounts.has("e") && !valueCounts.has("s") : !isInAlphabet(key);
  // Beside labelled ends, a few red cells are more likely walls.
  const isLabelled = values.filter(({ sample, count }) => count === 1 && labelOf(sample.value)).length > 1;
  const mostColored = fills.length >= MOST_KINDS ? -1 : isLabelled ? 2 : most;
  // In a picture, a red route comes in many shades, some of them rare.
  const roleCounts = new Map<Role | undefined, number>();
  for (const { sample, count } of view.sheet.declared ? fills : []) {
    const role = colorRoleOf(sample);
    roleCounts.set(role, (roleCounts.get(role) ?? 0) + count);
  }
  const labelInLegend = ({ name, value, fill }: Paint): EndLabel | undefined => {
    const label = labelOf(name ?? null);
    return label && (isPaper(fill) ? (valueCounts.get(valueKey(value)) ?? 0) : alike(fill)) <= most ? label : undefined;
  };
  const meanings = looks.map((look, id) => {
    const isRare = (valueCounts.get(valueKey(look.value)) ?? 0) <= most;
    const found = (isRare ? labelOf(look.value) : undefined) ?? labelInLegend(look);
    const label = found && (found.rank === WORD || isLetterMeant(valueKey(look.value))) ? found : undefined;
    const role = colorRoleOf(look);
    const colorRole = role && (roleCounts.get(role) ?? alike(look.fill)) <= mostColored ? role : undefined;
    const arrow = isRare ? arrowOf(look.value) : undefined;
    const isLoneValue = loneValues.includes(id);
    const isLoneFill = loneFills.includes(id);
    const isMark = label || colorRole || arrow !== undefined || isLoneValue || isLoneFill;
    return isMark ? { id, look, label, colorRole, arrow, isLoneValue, isLoneFill } : undefined;
  });
  const isLetter = (row: number, column: number): boolean =>
    /^[a-z]{1,2}$/i.test(valueKey(view.lookAt({ row, column }).value));
  const isInRuler = ({ row, column }: Spot): boolean => {
    const [down, across] = contains(area, row, area.left) ? [1, 0] : [0, 1];
    const hasNext = [-1, 1].some((way) => isLetter(row + way * down, column + way * across));
    return !contains(area, row, column) && isLetter(row, column) && hasNext;
  };
  const lettersRound = (centre: Spot): string =>
    neighboursOf(centre)
      .map((spot) => valueKey(view.lookAt(spot).value))
      .join();
  const isInCompass = (spot: Spot): boolean =>
    isLetter(spot.row, spot.column) &&
    neighboursOf(spot).some((at) => contains(view.area, at.row, at.column) && COMPASS.test(lettersRound(at)));
  const isWord = (row: number, column: number): boolean => labelOf(view.lookAt({ row, column }).value)?.rank === WORD;
  /** Start just above End, each with its place written after it. */
  const isInTable = ({ row, column }: Spot): boolean => {
    const isEntry = (at: number): boolean =>
      isWord(at, column) &&
      !view.lookAt({ row: at, column: column - 1 }).isDrawn &&
      view.lookAt({ row: at, column: column + 1 }).value !== null &&
      !isWord(at, column + 1);
    return isEntry(row) && (isEntry(row - 1) || isEntry(row + 1));
  };
  const entries = legendsOn(view.sheet).flatMap((legend) => (legend.isPlain ? legend.entries : []));
  const isInLegend = (spot: Spot): boolean => entries.some((entry) => isWithin(entry.area, spot));
  const spots = view
    .find(nearby(view, area), (_, id) => !!meanings[id])
    .filter((spot) => ![isInRuler, isInCompass, isInLegend, isInTable].some((isIn) => isIn(spot)));
  const marks = spots.slice(0, MOST_MARKS).map((spot) => ({ ...meanings[view.idAt(spot)], spot }) as Mark);
  // Among walls of many colours, a few bricks here and there are red or green.
  const isBrick = ({ colorRole, look }: Mark): boolean =>
    !!colorRole &&
    look.value === null &&
    groupsOf(marks.flatMap((mark) => (mark.colorRole === colorRole ? mark.spot : []))).length > 2;
  return fills.length > MANY_FILLS ? marks.filter((mark) => !isBrick(mark)) : marks;
}
