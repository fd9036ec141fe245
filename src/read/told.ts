// What the user has said about a sheet. It is final: the reader guesses only the rest.

import { addressLabelsIn, labelKey } from "../map/labels.js";
import { looksNamedBy } from "../map/rules/index.js";
import { type Area, grown, isWithin, parseRange, type Spot, splitSheet, tryAddress } from "../sheet/address.js";
import { ALSO, ARROWS, CLASSES, EVERYTHING, isBorderFlag, NOT, PRICES } from "../sheet/looks.js";
import type { Sheet } from "../sheet/sheet.js";
import { namedLevel } from "./areas/level-area.js";
import type { Role } from "./ends/labels.js";
import type { Boundary, FindOptions, Named } from "./find-options.js";

/** The ends that the user gave, as cells or as the labels and colours that are looked up in each reading. */
export type Given = Readonly<Record<Role, readonly (Spot | string)[]>>;

export interface Told {
  readonly range?: Area;
  /** Values of the `wall` option. Of those that match a cell, the last wins. */
  readonly walls: readonly string[];
  readonly boundary?: Boundary;
  readonly given: Given;
  /** Those of the given ends that are addresses. */
  readonly ends: readonly Spot[];
  /** The looks that rules name, which say nothing of walls or ends. */
  readonly ruled: readonly string[];
  readonly named?: Named;
  readonly faces?: FindOptions["faces"];
}

export const NOTHING_TOLD: Told = { walls: [], given: { start: [], end: [] }, ends: [], ruled: [] };

export const hasEnds = ({ start, end }: FindOptions): boolean => start !== undefined || end !== undefined;
export const isActive = (address = ""): boolean => address.trim().toLowerCase() === "active";
const isName = (end: unknown): end is string => typeof end === "string";

/** The options `wall` and `walkable` as one list. */
export function rolesGiven({ wall = [], walkable = [] }: FindOptions): string[] {
  const walls = [wall].flat();
  const floors = [walkable].flat().map((look) => NOT + look);
  // A word on borders alone says nothing of cells, so it leaves all other cells wall.
  return floors.length > 0 && walls.every(isBorderFlag)
    ? [ALSO + EVERYTHING, ...walls, ...floors]
    : [...walls, ...floors];
}

export function toldAbout(sheet: Sheet, options: FindOptions): Told {
  const isLabelFirst = hasEnds(options) && (options.byLabel || addressLabelsIn(sheet.values) === "padded");
  const spotOf = (text: string): Spot | string => {
    const { sheet: named = sheet.name, rest } = splitSheet(text);
    const spot = named === sheet.name && !isLabelFirst ? tryAddress(rest) : undefined;
    // Nothing is drawn so far out, so a label that is spelled the same must be meant.
    const isFarOut = spot !== undefined && !isWithin(grown(sheet.extent, 1), spot);
    return spot && !(isFarOut && sheet.values.some((value) => labelKey(value) === labelKey(text))) ? spot : text;
  };
  const placesOf = (names: string | readonly string[] = []): (Spot | string)[] =>
    [names].flat().flatMap((text) => (isActive(text) ? (sheet.activeCell ?? []) : spotOf(text)));
  const given = { start: placesOf(options.start), end: placesOf(options.end) };
  const ends = [...given.start, ...given.end];
  const labels = [...ends, ...placesOf(options.via?.filter(isName))].filter(isName);
  const names = [...labels, ...(options.listed?.names ?? [])];

  const roles = rolesGiven(options);
  const ruled = looksNamedBy(options);
  // A rule for all numbers or all arrows gives way to a wall that is named, but not to "everything".
  const sweeping: string[] = ruled.filter((look) => look === PRICES || look === ARROWS);
  // What should be within reach is floor, unless it is a class that takes in walls too, or the user says otherwise.
  const sought = (options.sought ?? []).filter((look) => !CLASSES.has(look.trim().toLowerCase()));
  const floors =
    roles[0] === ALSO + EVERYTHING
      ? [...ruled, ...sought, ...ends.filter(isName)]
      : ruled.filter((look) => !sweeping.includes(look));
  return {
    range: options.range === undefined ? namedLevel(sheet) : parseRange(options.range),
    walls: [...[...sweeping, ...sought].map((look) => NOT + look), ...roles, ...floors.map((look) => NOT + look)],
    boundary: options.boundary,
    faces: options.faces,
    given,
    ends: ends.filter((end): end is Spot => !isName(end)),
    // An arrow at a gap may still mark an end.
    ruled: ruled.filter((look) => look !== ARROWS),
    named: options.listed || names.length > 0 ? { ...options.listed, names } : undefined,
  };
}

export const hasBothEnds = ({ given }: Told): boolean => given.start.length > 0 && given.end.length > 0;
/** The user has said what the floor is, and no more. */
export const isAllElseWall = ({ walls }: Told): boolean => walls.includes(ALSO + EVERYTHING);
