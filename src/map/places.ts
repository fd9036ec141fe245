import { MazesheetError } from "../basics/errors.js";
import { choiceOf, type Kind, listOf, SWITCH } from "../basics/kinds.js";
import type { Note, Remedy } from "../basics/notes.js";
import type { Options, OptionTable } from "../basics/options.js";
import { remembering } from "../basics/remembering.js";
import { counted, listed } from "../basics/words.js";
import { outerSides } from "../maze/end-placing.js";
import { NO_CELL } from "../maze/grid.js";
import { BLOCK, FLOOR, OUTSIDE } from "../maze/maze.js";
import { firstSide } from "../maze/sides.js";
import type { Place } from "../maze/space/space.js";
import {
  addressOf,
  groupsOf,
  neighboursOf,
  onFloor,
  overlap,
  rangeOf,
  type Spot,
  splitSheet,
  spotsIn,
  tryAddress,
  tryArea,
} from "../sheet/address.js";
import { waysOf } from "../sheet/arrows.js";
import { CLASSES, LIST_LOOKS, type Paint, tryLook } from "../sheet/looks.js";
import type { CellValue } from "../sheet/style.js";
import { listSheets } from "./book.js";
import type { PlaceName } from "./drawn-maze.js";
import {
  addressAt,
  areaOf,
  cellAt,
  cellOfWhole,
  cellOnFloor,
  type Floor,
  floorCell,
  floorsOf,
  spotAt,
} from "./drawn-maze.js";
import { FACE_NAMES, type FaceName, floorBeside } from "./faces.js";
import { type Label, LabelIndex, labelKey, patternOf, resemblesAddress } from "./labels.js";
import { cellsWhere, looksOf, type Mapped } from "./map-cells.js";
import { tileAt } from "./tiles.js";

/** A remedy lists no more stops than this. */
const MOST_STOPS_OFFERED = 12;

const FACES: Kind<readonly FaceName[]> = {
  wanted: `some of ${listed(FACE_NAMES)}, like east,west`,
  take(given, path) {
    const names = typeof given === "string" ? given.toLowerCase().match(/[^\s,;]+/g) : given;
    const faces = listOf(choiceOf(FACE_NAMES)).take(names, path);
    return faces?.length ? faces : undefined;
  },
};

/** How the name of a place is taken. */
export const PLACE_OPTIONS = {
  byLabel: { kind: SWITCH, help: "a name such as B12 means the cell with that label, and not that address" },
  faces: {
    kind: FACES as Kind<string | readonly FaceName[]>,
    placeholder: "sides",
    help: "the sides from which a rack is reached, like east,west (default: any)",
  },
} as const satisfies OptionTable;

export type PlaceOptions = Options<typeof PLACE_OPTIONS>;

const BY_LABEL: Remedy = { action: "take such names as labels", options: { byLabel: true } };

/** @internal Turns what a user calls a place into the floor cells from which it is reached. */
export class Places {
  private readonly map: Mapped;
  /** A rack that is labelled B12 comes before the cell B12. */
  private readonly isLabelFirst: boolean;
  private readonly faces?: readonly FaceName[];
  // Each is worked out when it is first needed, since most names are plain addresses.
  private known?: LabelIndex;
  private byCell?: Map<number, Label>;
  private fills?: Paint[];
  private outside?: Map<string, number[]>;
  private twoWays?: Set<string>;

  constructor(map: Mapped, { byLabel, faces }: PlaceOptions = {}) {
    this.map = map;
    this.isLabelFirst = byLabel || floorsOf(map).some(({ placed }) => placed.source?.addressLabels === "padded");
    this.faces = faces === undefined ? undefined : FACES.take(faces, "faces");
  }

  /** `role` is what a message calls the place. */
  find(text: PlaceName, role: string): Place {
    const place = typeof text === "string" ? this.named(text, role) : [floorCell(this.map.placed, text, role)];
    if (typeof place !== "string") return place;
    throw new MazesheetError("bad-cell", place, { cells: [text as string], remedies: [LIST_LOOKS] });
  }

  /** Like `find`, but it gives a sentence on a name that it does not know. With `isLabel`, F15 is never an address. */
  named(text: string, role: string, isLabel = false): Place | string {
    const { sheet, rest } = splitSheet(text);
    const floor = floorsOf(this.map).find((candidate) => labelKey(candidate.sheet) === labelKey(sheet ?? ""));
    const name = floor ? rest : text;
    // Where there are several floors, an address must name its own.
    const isLabelFirst = this.isLabelFirst || (this.map.placed.floors !== undefined && !floor);
    const isAddress = !isLabel && tryAddress(name) && !(isLabelFirst && this.index.called(name));
    if (isAddress) return this.atAddress(name, floor, role);
    const cells = this.cellsCalled(name).filter(
      (cell) => !floor || cellOnFloor(this.map.placed, floor, cell) !== NO_CELL,
    );
    const place = cells.length > 0 ? this.reachedFrom(cells, `The ${role}, "${text}",`) : this.besideTheMaze(name);
    if (place.length > 0) return place;
    const near = this.index.near(name);
    return `The ${role}, "${text}", ${this.whyUnknown(text)}.${near.length === 1 ? ` Did you mean "${near[0].name}"?` : ""}`;
  }

  /** A word on a stop that names cells in several spots, since a route makes it at only one. */
  aboutStop(name: PlaceName): Note[] {
    if (typeof name !== "string" || tryArea(name)) return [];
    const spots = groupsOf(this.cellsCalled(name).map((cell) => spotAt(this.map.placed, cell)));
    if (spots.length < 2 || this.map.placed.floors) return [];
    const cells = spots.slice(0, MOST_STOPS_OFFERED).map(([first]) => addressOf(first));
    const text = `The stop "${name}" is in ${counted(spots.length, "place")}, and the route goes by only one of them.`;
    const visit = { action: "go by them all", options: { via: cells, anyOrder: true } };
    const check = { action: "see whether all can be reached", command: "check", options: { reach: name } };
    return [{ code: "one-of-several", cells, text, remedies: spots.length > cells.length ? [check] : [visit, check] }];
  }

  private cellsCalled(name: string): readonly number[] {
    return this.index.called(name)?.cells ?? this.inRange(name) ?? this.colored(name);
  }

  /** As for the four rooms in the middle of a micromouse maze. */
  private inRange(name: string): number[] | undefined {
    const { placed } = this.map;
    const range = /\d.*:/.test(name) && !placed.floors ? tryArea(name) : undefined;
    const part = range && overlap(range, areaOf(placed));
    return part && Array.from(spotsIn(part), (spot) => cellAt(placed, spot));
  }

  /** Those of some names that could be addresses, though most that look like them are labels: F15 among F-14 and F-16. */
  strayAddresses(names: readonly string[]): Set<string> {
    const distinct = [...new Set(names)].filter(resemblesAddress);
    const lead = new Map<string | undefined, number>();
    for (const name of distinct) {
      const vote =
        this.index.called(name) && (!tryAddress(name) || this.index.spelled(name)) ? 1 : tryAddress(name) ? -1 : 0;
      lead.set(patternOf(name), (lead.get(patternOf(name)) ?? 0) + vote);
    }
    return new Set(distinct.filter((name) => tryAddress(name) && (lead.get(patternOf(name)) ?? -1) >= 0));
  }

  /** The label that a finer name begins with, as A-01-03 does with A-01. Nothing for a name that is a label itself. */
  coarserLabel(name: string): string | undefined {
    return this.index.coarser(name)?.name;
  }

  /** Whether a name that is no place looks as if it was meant for one. */
  isSlip(name: string): boolean {
    return this.index.resembles(name);
  }

  /** Each text that names one spot of the map, in reading order. */
  labels(): Label[] {
    return this.index.all.filter(
      ({ name, cells }) => /[\p{L}\p{N}]/u.test(name) && waysOf(name) === 0 && this.isOnePiece(cells),
    );
  }

  /** The names that are written just outside it, as at a door. */
  doorNames(): string[] {
    const values = floorsOf(this.map).flatMap((floor) => this.namesOutside(floor).map(({ name }) => name));
    return [...new Set(values)].filter((name) => /\p{L}{3}/u.test(name));
  }

  get notes(): Note[] {
    if (!this.twoWays) return [];
    const cells = [...this.twoWays];
    const text = `${listed(cells, "and", 5)} ${cells.length > 1 ? "were taken as addresses, but are also labels" : "was taken as an address, but is also a label"} in the maze.`;
    return [{ code: "address-or-label", cells, text, remedies: [BY_LABEL] }];
  }

  /** Floor is stood on. A wall, or a room with no way in, is reached from beside it. */
  reachedFrom(cells: readonly number[], subject: string): Place {
    const { kinds } = this.map.placed.maze;
    const stood = cells.filter((cell) => kinds[cell] === FLOOR);
    if (this.leadOut(stood)) return stood;
    const beside = floorBeside(this.map, cells, (cell) => this.isRack(this.labelAt(cell)), this.faces);
    if (beside.length > 0 || (stood.length > 0 && !this.faces)) return beside.length > 0 ? beside : stood;
    const address = addressAt(this.map.placed, cells[0]);
    const problem = this.faces
      ? `with no floor to its ${listed(this.faces, "or")}`
      : "on a wall with no floor beside it";
    throw new MazesheetError("bad-cell", `${subject} is at ${address}, ${problem}.`, { cells: [address] });
  }

  /** The labelled thing that a cell is part of. */
  labelAt(cell: number): Label | undefined {
    if (!this.byCell) {
      this.byCell = new Map();
      for (const label of this.labels()) for (const labelled of label.cells) this.byCell.set(labelled, label);
    }
    return this.byCell.get(cell);
  }

  /** Whether a labelled thing cannot be walked into. */
  readonly isRack = remembering((label: Label | undefined) => label !== undefined && !this.leadOut(label.cells));

  private leadOut(cells: readonly number[]): boolean {
    const { grid, open } = this.map.placed.maze;
    const inside = new Set(cells);
    return cells.some((cell) => {
      for (let sides = open[cell]; sides !== 0; sides &= sides - 1)
        if (!inside.has(grid.across(cell, firstSide(sides)))) return true;
      return false;
    });
  }

  private whyUnknown(text: string): string {
    const { placed } = this.map;
    const { sheet, rest } = splitSheet(text);
    const sheets = floorsOf(this.map).map((floor) => floor.sheet);
    const maze = placed.floors ? "the maze" : rangeOf(areaOf(placed));
    if (!tryAddress(rest)) return `is not a cell like C3, and no cell of ${maze} has that label or colour`;
    if (sheet !== undefined) return `is not on ${listSheets(sheets, "or")}`;
    return `is no label in ${maze}, as the rest of its list are. For the cell, write ${onFloor(sheets[0], text)}`;
  }

  private atAddress(address: string, named: Floor | undefined, role: string): Place {
    const { placed } = this.map;
    const [floor, ...others] = named ? [named] : floorsOf(this.map);
    if (others.length > 0)
      throw new MazesheetError("bad-cell", `Say which floor the ${role} is on, like ${onFloor(floor.sheet, address)}.`);
    const onItsFloor = cellAt(floor.placed, tryAddress(address) ?? placed.origin);
    const cell = onItsFloor === NO_CELL ? onItsFloor : cellOfWhole(placed, floor, onItsFloor);
    const hasAddressLabels = floorsOf(this.map).some((each) => each.placed.source?.addressLabels);
    const namesake = hasAddressLabels && !named && this.index.called(address);
    const isFloor = placed.maze.kinds[cell] === FLOOR;
    // An address that is no floor cannot be what was meant, if a label is spelled the same.
    const rack = !isFloor && (namesake || (placed.maze.kinds[cell] === BLOCK && this.labelAt(cell)));
    if (rack) return this.reachedFrom(rack.cells, `The ${role}, "${rack.name}",`);
    if (namesake && !namesake.cells.includes(cell))
      this.twoWays = (this.twoWays ?? new Set<string>()).add(address.trim().toUpperCase());
    return [cellOfWhole(placed, floor, floorCell(floor.placed, address, role))];
  }

  private get index(): LabelIndex {
    this.known ??= LabelIndex.of(this.map);
    return this.known;
  }

  /** A number is never a ColorIndex here, or a rack that the plan lacks could be every black cell. */
  private colored(name: string): number[] {
    if (/^[\d\s]*$/.test(name) || CLASSES.has(labelKey(name))) return [];
    this.fills ??= [
      ...new Map(looksOf(this.map).map((look) => [`${look.fill} ${look.name}`, { ...look, value: null }])).values(),
    ];
    const test = tryLook(name, this.fills);
    return test ? cellsWhere(this.map, test) : [];
  }

  /** A door's name is often written just outside it. */
  private besideTheMaze(name: string): Place {
    if (!this.outside) {
      this.outside = new Map();
      for (const floor of floorsOf(this.map))
        for (const { name, cell } of this.namesOutside(floor))
          if (!this.outside.get(labelKey(name))?.push(cell)) this.outside.set(labelKey(name), [cell]);
    }
    return this.outside.get(labelKey(name)) ?? [];
  }

  private namesOutside(floor: Floor): { name: string; cell: number }[] {
    const { source, maze } = floor.placed;
    if (!source) return [];
    const valueAt = (spot: Spot): CellValue => tileAt(source.tiles(), spot).value;
    const isOutside = (spot: Spot): boolean => (maze.kinds[cellAt(floor.placed, spot)] ?? OUTSIDE) === OUTSIDE;
    const edge = [...maze.kinds.keys()].filter((cell) => maze.kinds[cell] === FLOOR && outerSides(maze, cell) !== 0);
    return edge.flatMap((cell) =>
      neighboursOf(spotAt(floor.placed, cell))
        .filter((spot) => isOutside(spot) && valueAt(spot))
        .map((spot) => ({ name: String(valueAt(spot)), cell: cellOfWhole(this.map.placed, floor, cell) })),
    );
  }

  private isOnePiece(cells: readonly number[]): boolean {
    return cells.length === 1 || groupsOf(cells.map((cell) => spotAt(this.map.placed, cell))).length === 1;
  }
}
