// A person's corrections to how a file was read, as the clicks that they made.

import { MazesheetError } from "../../basics/errors.js";
import type { Note } from "../../basics/notes.js";
import type { Book } from "../../map/book.js";
import { addNotes, areaOf, cellAt, type DrawnMaze } from "../../map/drawn-maze.js";
import { withEnds } from "../../map/ends.js";
import { BLOCK, FLOOR } from "../../maze/maze.js";
import { ROLES, type Role } from "../../read/ends/labels.js";
import { findMazes } from "../../read/find-maze.js";
import type { FindOptions } from "../../read/find-options.js";
import { type Area, cellCount, overlap, parseAddress, parseRange, rangeOf } from "../../sheet/address.js";
import { NOT } from "../../sheet/looks.js";
import { floorFlagsOf, ruleOptionsOf, type Use, type Uses, withUses } from "./uses.js";

export interface Corrections extends Uses {
  /** It is read as a plan of labelled places, as it would be for a list. */
  readonly isPlan?: boolean;
  readonly sheet?: string;
  /** About where it is, of several mazes on the sheet. */
  readonly place?: string;
  readonly range?: string;
  /** One of the readings that were offered. */
  readonly picked?: Pick<FindOptions, "range" | "wall" | "boundary">;
  /** Looks, or "borders", in the order in which they were given a role. The later wins where two meet. */
  readonly roles?: readonly { readonly look: string; readonly isWall: boolean }[];
  /** The sheets that it is one floor of, from the lowest, and the looks that join them. */
  readonly storeys?: { readonly floors: readonly string[]; readonly stairs: readonly string[] };
  /** They stay while a wall covers them, and count again once it is gone. */
  readonly start?: string;
  readonly end?: string;
}

export const AS_A_PLAN: FindOptions = { isVouchedFor: true, listed: { names: [] } };

/** The maze as corrected. One that `findMaze` would ask about has that as a note. */
export async function correctedMaze(book: Book, corrections: Corrections): Promise<DrawnMaze> {
  const { sheet, place, range, picked, roles = [] } = corrections;
  const withFloors = (wall: FindOptions["wall"] = []): string[] => [...[wall].flat(), ...floorFlagsOf(corrections)];
  let options: FindOptions = {
    ...(corrections.isPlan && AS_A_PLAN),
    sheet,
    range,
    ...picked,
    ...ruleOptionsOf(corrections),
    wall: withFloors(picked?.wall),
  };
  let drawn = nearest(await findMazes(book, options), place === undefined ? undefined : parseRange(place));
  const { source } = drawn.placed;
  if (source?.cells && roles.length > 0) {
    // The other roles stay as they were shown, so that one click changes one thing.
    const wall = [...source.flags, ...roles.map(({ look, isWall }) => (isWall ? look : NOT + look))];
    options = { ...options, sheet: drawn.sheet, range: rangeOf(source.cells.area), wall: withFloors(wall) };
    drawn = nearest(await findMazes(book, options), areaOf(drawn.placed));
  }
  return withUses(await withPlacedEnds(book, { ...options, sheet: drawn.sheet }, drawn, corrections), corrections);
}

/** A look has one part to play, and an end comes from a look or from a click, whichever was last. */
export function withLookAs(before: Corrections, look: string, part: "wall" | "floor" | Omit<Use, "look">): Corrections {
  const use = typeof part === "string" ? undefined : { ...part, look };
  const isReplaced = (entry: Use): boolean =>
    entry.look === look || (entry.use === use?.use && ROLES.some((role) => role === entry.use));
  // A new price or key keeps its place in the list, by which doors and keys pair off.
  const isChanged = before.uses?.some((entry) => entry.look === look && entry.use === use?.use);
  const uses = (before.uses ?? []).flatMap((entry) => (isReplaced(entry) ? (isChanged && use) || [] : entry));
  const roles = (before.roles ?? []).filter((role) => role.look !== look);
  return {
    ...before,
    ...((use?.use === "start" || use?.use === "end") && { [use.use]: undefined }),
    roles: use ? roles : [...roles, { look, isWall: part === "wall" }],
    uses: use && !isChanged ? [...uses, use] : uses,
  };
}

/** The walls that were picked hold in the new area too. */
export function withArea(before: Corrections, range: string): Corrections {
  return { ...before, range, picked: before.picked && { wall: before.picked.wall, boundary: before.picked.boundary } };
}

export function withEndAt(before: Corrections, role: Role, address: string): Corrections {
  return { ...before, [role]: address, uses: before.uses?.filter(({ use }) => use !== role) };
}

function nearest(mazes: readonly DrawnMaze[], place: Area | undefined): DrawnMaze {
  const shared = ({ placed }: DrawnMaze): number => {
    const area = place && overlap(place, areaOf(placed));
    return area ? cellCount(area) : 0;
  };
  return mazes.reduce((best, maze) => (shared(maze) > shared(best) ? maze : best));
}

/** The ends go through the recogniser as the options `start` and `end` do, so that it has the same doubts, and says true things. */
async function withPlacedEnds(
  book: Book,
  options: FindOptions,
  drawn: DrawnMaze,
  wanted: Corrections,
): Promise<DrawnMaze> {
  const kindAt = ({ placed }: DrawnMaze, role: Role): number | undefined =>
    placed.maze.kinds[cellAt(placed, parseAddress(wanted[role] as string))];
  const placedRoles = ROLES.filter((role) => wanted[role] !== undefined);
  const endsOf = (roles: readonly Role[]): FindOptions => Object.fromEntries(roles.map((role) => [role, wanted[role]]));
  const onFloor = placedRoles.filter((role) => kindAt(drawn, role) === FLOOR);
  // With no frame, the maze may be read larger so as to take in an end that lies outside it.
  const offWalls = placedRoles.filter((role) => kindAt(drawn, role) !== BLOCK);
  let found: DrawnMaze | undefined;
  for (const roles of offWalls.length > onFloor.length ? [offWalls, onFloor] : [onFloor]) {
    if (found || roles.length === 0) break;
    const mazes = await findMazes(book, { ...options, ...endsOf(roles) }).catch(unlessOurs);
    const candidate = mazes && nearest(mazes, areaOf(drawn.placed));
    const isSameMaze = String(candidate?.placed.source?.flags) === String(drawn.placed.source?.flags);
    if (candidate && isSameMaze && roles.every((role) => kindAt(candidate, role) === FLOOR)) found = candidate;
  }
  const result = found ?? (onFloor.length > 0 ? withEnds(drawn, endsOf(onFloor)) : drawn);
  const notes = placedRoles.flatMap((role): Note[] => {
    const kind = kindAt(result, role);
    const cell = wanted[role] as string;
    const trouble = kind === BLOCK ? "is a wall in this reading" : `is outside the maze at ${result.range}`;
    return kind === FLOOR
      ? []
      : [
          {
            code: "end-unused",
            cells: [cell],
            text: `The ${role} that you placed, ${cell}, ${trouble}, so it is not used.`,
          },
        ];
  });
  addNotes(result, notes);
  return result;
}

function unlessOurs(error: unknown): undefined {
  if (error instanceof MazesheetError) return undefined;
  throw error;
}
