import { BLOCK, FLOOR } from "../../maze/maze.js";
import type { Area, Spot } from "../../sheet/address.js";
import { cellCount, contains, distance, groupsOf, neighboursOf } from "../../sheet/address.js";
import { isPaper } from "../../sheet/looks.js";
import { EDGES, lineAt } from "../areas/margins.js";
import { REACH } from "../areas/views.js";
import { kindAt, type WallBitmap } from "../judge/bitmap.js";
import type { Evidence } from "../judge/evidence.js";
import type { Outline } from "../judge/outline.js";
import { EITHER_END, labelText, ROLES, type Role, WORD } from "./labels.js";
import { type Mark, namedSpots } from "./marks.js";

/** The kinds of evidence for an end, the strongest first. */
export const SOURCES = ["word", "letter", "name", "arrow", "color", "code", "loneFill", "gap", "active"] as const;
export type EndEvidence = (typeof SOURCES)[number] | "given" | "centre" | "mark";
export type MarkedEnds = Partial<Record<Role, { readonly spots: readonly Spot[]; readonly source: EndEvidence }>>;

/** Finds the ends of an area under one reading of its walls and its boundary. */
export class EndFinder {
  private readonly evidence: Evidence;
  private readonly bitmap: WallBitmap;
  private readonly outline: Outline;
  private readonly inside: Area;
  private knownOpenings?: Spot[][];

  constructor(evidence: Evidence, bitmap: WallBitmap, outline: Outline, inside: Area) {
    this.evidence = evidence;
    this.bitmap = bitmap;
    this.outline = outline;
    this.inside = inside;
  }

  /** Takes each end from the first kind of evidence that gives it. */
  find(given: MarkedEnds = {}): MarkedEnds {
    const ends = { ...given };
    const active = this.evidence.view.sheet.activeCell;
    const shown = this.evidence.view.sheet.declared?.ends ?? {};
    for (const role of ROLES) {
      // Someone who starts where the picture ends means to go the other way.
      const shownEnd = [shown[role], shown[role === "start" ? "end" : "start"]].find(
        (end, at) => end && (at === 0 || shown[role]) && !isAmong(end.spots[0], ends.start ?? ends.end),
      );
      if (shownEnd && this.isFloor(shownEnd.spots[0])) ends[role] ??= shownEnd;
    }
    // Every sheet has an active cell, and it is A1 until someone clicks.
    const isClicked = active && active.row + active.column > 0 && this.isFloor(active);
    const finders: Record<(typeof SOURCES)[number], (role: Role) => readonly Spot[]> = {
      word: (role) => this.labelled(role, true),
      letter: (role) => this.labelled(role, false),
      name: (role) => this.spotsMeant(namedSpots(this.evidence.view, role), 1),
      color: (role) => this.colored(role),
      arrow: (role) => this.arrowed(role),
      code: (role) => oneOf(this.lone("isLoneValue"), role, ends, 0),
      loneFill: (role) => oneOf(this.lone("isLoneFill"), role, ends, 0),
      gap: (role) => oneOf(this.gaps(), role, ends, 1),
      active: (role) => (role === "start" && ends.end && isClicked ? oneOf([[active]], role, ends, 1) : []),
    };
    for (const source of SOURCES) {
      for (const role of ROLES) {
        const spots = ends[role] ? [] : finders[source](role);
        // A green exit is not the start as well. Only a label or a name can say that.
        const isTaken =
          ["color", "arrow"].includes(source) && spots.some((spot) => isAmong(spot, ends.start ?? ends.end));
        if (spots.length > 0 && !isTaken) ends[role] = { spots, source };
      }
    }
    return ends;
  }

  isFloor(spot: Spot): boolean {
    return kindAt(this.bitmap, spot) === FLOOR;
  }

  /** The floor cells that marks stand on. Failing those, the openings that they stand just outside. */
  spotsMeant(spots: readonly Spot[], reach: number): Spot[] {
    const inside = spots.filter((spot) => this.isFloor(spot));
    const outside = inside.length > 0 ? [] : spots.filter((spot) => kindAt(this.bitmap, spot) > BLOCK);
    return [...inside, ...new Set(outside.flatMap((spot) => this.doorBeside(spot, reach) ?? []))];
  }

  /** The floor at the edge, in groups that touch. With no frame all round, only in a side that is mostly wall. */
  openings(): Spot[][] {
    if (this.knownOpenings) return this.knownOpenings;
    const { walled } = this.outline;
    const doors = this.outline.doors();
    const inSide = (side: Area): Spot[][] => {
      const spots = doors.filter(({ row, column }) => contains(side, row, column));
      return spots.length <= 0.3 * cellCount(side) ? groupsOf(spots) : [];
    };
    this.knownOpenings = walled > 0.7 ? groupsOf(doors) : EDGES.flatMap((edge) => inSide(lineAt(this.inside, edge)));
    return this.knownOpenings;
  }

  private doorBeside(spot: Spot, reach: number): Spot | undefined {
    // With no frame, every floor cell on the edge is an opening, so a label must be right beside its own.
    let best: Spot | undefined;
    let least: number = (this.outline.walled > 0.7 ? reach : 1) + 1;
    const { view } = this.evidence;
    const isWritten = (at: Spot): boolean => /[\p{L}\d]/u.test(String(view.lookAt(at).value ?? ""));
    for (const door of this.outline.doors()) {
      const down = door.row - spot.row;
      const across = door.column - spot.column;
      const far = distance(door, spot) + Math.min(Math.abs(down), Math.abs(across)) / 2;
      if (far >= least) continue;
      // A word in a legend has its sample beside it, and one in a table has other words.
      const next = { row: spot.row + Math.sign(down), column: spot.column + Math.sign(across) };
      const isListed = !isPaper(view.lookAt(next).fill) || isWritten(next) || neighboursOf(spot).filter(isWritten)[1];
      if (Math.hypot(down, across) < 2 || !isListed) {
        best = door;
        least = far;
      }
    }
    return best;
  }

  private labelled(role: Role, isWord: boolean): Spot[] {
    const all = this.evidence.marks.flatMap(({ label, look, spot }) =>
      label ? { ...label, spot, text: labelText(String(look.value)) } : [],
    );
    const labels = all.filter(
      ({ needs }) => !needs || all.some(({ text, spot }) => text === needs && this.spotsMeant([spot], 1)[0]),
    );
    const isEither = ({ text }: (typeof labels)[number]): boolean => EITHER_END.includes(text);
    const isStart = labels.every(({ roles }) => !roles.includes("start")) && !labels.every(isEither);
    const usable = labels.filter(
      (label) =>
        (label.rank === WORD) === isWord &&
        (isStart && isEither(label) ? role === "start" : label.roles.includes(role)),
    );
    const spotsOf = (rank: number): Spot[] => usable.flatMap((label) => (label.rank === rank ? label.spot : []));
    const ranks = [...new Set(usable.map(({ rank }) => rank).sort())];
    return ranks.map((rank) => this.spotsMeant(spotsOf(rank), isWord ? REACH : 1)).find(({ length }) => length) ?? [];
  }

  private colored(role: Role): Spot[] {
    const colored = this.evidence.marks.flatMap((mark) => (mark.colorRole === role ? mark.spot : []));
    const spots = this.spotsMeant(colored, 1);
    return spots.every((spot) => distance(spot, spots[0]) <= 4) && groupsOf(spots).length === 1 ? spots : [];
  }

  /** An arrow in a gap, or just outside one, points in at the start and out at the end. */
  private arrowed(role: Role): Spot[] {
    const arrows = this.evidence.marks.filter(({ arrow }) => arrow !== undefined);
    const found = (arrows.length > 4 && this.outline.walled < 0.7 ? [] : arrows).flatMap(({ spot, arrow = 0 }) =>
      this.spotsMeant([spot], 2).filter(
        (door) => kindAt(this.bitmap, neighboursOf(door)[role === "start" ? arrow ^ 2 : arrow]) > BLOCK,
      ),
    );
    return found.every((door) => distance(door, found[0]) === 0) ? found.slice(0, 1) : [];
  }

  /** Of two codes the lower is the start. */
  private lone(kind: "isLoneValue" | "isLoneFill"): Spot[][] {
    const marks = this.evidence.marks.filter(
      (mark) => mark[kind] && this.isFloor(mark.spot) && !(mark.isLoneValue && String(mark.look.value).length > 4),
    );
    const codeOf = ({ look }: Mark): number => (kind === "isLoneValue" ? Number(look.value) || 0 : 0);
    return marks.sort((a, b) => codeOf(a) - codeOf(b)).map(({ spot }) => [spot]);
  }

  /** In reading order. A gap that takes in a corner of the frame is that corner. */
  private gaps(): Spot[][] {
    const { top, left, bottom, right } = this.inside;
    const openings = this.openings();
    // A nick in the outside of the frame leads nowhere.
    const leadsOn = (gap: Spot[]): boolean =>
      gap.flatMap(neighboursOf).some((next) => this.isFloor(next) && gap.every((spot) => distance(spot, next) > 0));
    const isCorner = ({ row, column }: Spot): boolean =>
      (row === top || row === bottom) && (column === left || column === right);
    const order = (a: Spot, b: Spot): number => a.row - b.row || a.column - b.column;
    return (openings.length > 2 ? openings.slice(0, 9).filter(leadsOn) : openings)
      .map((gap) =>
        this.bitmap.scale === 1 && gap.filter(isCorner).length === 1 ? gap.filter(isCorner) : gap.sort(order),
      )
      .sort((a, b) => order(a[0], b[0]));
  }
}

/** Of two places the first is the start. One is the missing end, when it is clear of the other. */
function oneOf(places: readonly Spot[][], role: Role, ends: MarkedEnds, clearance: number): Spot[] {
  const taken = ends.start ?? ends.end;
  const free = places.filter((place) => !place.some((spot) => isAmong(spot, taken, clearance)));
  return free.length === 2 || (free.length === 1 && taken) ? free[role === "start" ? 0 : free.length - 1] : [];
}

function isAmong(spot: Spot, end: MarkedEnds[Role], clearance = 0): boolean {
  return !!end?.spots.some((other) => distance(spot, other) <= clearance);
}
