import { MazesheetError } from "../basics/errors.js";
import type { Note, Remedy } from "../basics/notes.js";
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
import { floorBeside } from "./faces.js";
import { type Label, LabelIndex, labelKey, patternOf, resemblesAddress } from "./labels.js";
import { cellsWhere, looksOf, type Mapped } from "./map-cells.js";
import { tileAt } from "./tiles.js";

/** A remedy lists no more stops than this. */
const MOST_STOPS_OFFERED = 12;

export const BY_LABEL: Remedy = { action: "take such names as labels", options: { byLabel: true } };

/** Turns what a user calls a place into the floor cells from which it is reached. */
export class Places {
  private readonly map: Mapped;
  private readonly isLabelFirst: boolean;
  // Each is worked out when it is first needed, since most names are plain addresses.
  private known?: LabelIndex;
  private byCell?: Map<number, Label>;
  private fills?: Paint[];
  private outside?: Map<string, number[]>;
  private twoWays?: Set<string>;

  /** With `isLabelFirst`, a rack that is labelled B12 comes before the cell B12. */
  constructor(map: Mapped, isLabelFirst = false) {
    this.map = map;
    this.isLabelFirst = isLabelFirst || floorsOf(map).some(({ placed }) => placed.source?.addressLabels === "padded");
  }

  /** `role` is what a message calls the place. */
  find(text: PlaceName, role: string): Place {
    const place = typeof text === "string" ? this.named(text, role) : [floorCell(this.map.placed, text, role)];
    if (typeof place !== "string") return place;
    throw new MazesheetError("bad-cell", place, { remedies: [LIST_LOOKS] });
  }

  /** Like `find`, but it gives a sentence on a name that it does not know. With `isLabel`, F15 is never an address. */
  named(text: string, role: string, isLabel = false): Place | string {
    const { sheet, rest } = splitSheet(text);
    const floor = floorsOf(this.map).find((candidate) => labelKey(candidate.sheet) === labelKey(sheet ?? ""));
    const name = floor ? rest : text;
    const isAddress = !isLabel && tryAddress(name) && !(this.isLabelFirst && this.index.called(name));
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

  /** Those of some names that are addresses, though most that look like them are labels: F15 among F-14 and F-16. */
  strayAddresses(names: readonly string[]): Set<string> {
    const lead = new Map<string | undefined, number>();
    for (const name of names.filter(resemblesAddress)) {
      const vote = tryAddress(name) ? -1 : this.index.called(name) ? 1 : 0;
      lead.set(patternOf(name), (lead.get(patternOf(name)) ?? 0) + vote);
    }
    return new Set(names.filter((name) => tryAddress(name) && (lead.get(patternOf(name)) ?? -1) >= 0));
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

  get notes(): Note[] {
    if (!this.twoWays) return [];
    const cells = [...this.twoWays];
    const text = `${listed(cells, "and", 5)} ${cells.length > 1 ? "were taken as addresses, but are also labels" : "was taken as an address, but is also a label"} in the maze.`;
    return [{ code: "address-or-label", cells, text, remedies: [BY_LABEL] }];
  }

  /** Floor is stood on. A wall, or a room with no way in, is reached from beside it. */
  reachedFrom(cells: readonly number[], subject: string): Place {
    const { grid, kinds, open } = this.map.placed.maze;
    const inside = new Set(cells);
    const leadsOut = (cell: number): boolean => {
      for (let sides = open[cell]; sides !== 0; sides &= sides - 1)
        if (!inside.has(grid.across(cell, firstSide(sides)))) return true;
      return false;
    };
    const stood = cells.filter((cell) => kinds[cell] === FLOOR);
    if (stood.some(leadsOut)) return stood;
    const isRack = (cell: number): boolean => open[cell] === 0 && this.labelAt(cell) !== undefined;
    const beside = floorBeside(this.map, cells, isRack);
    if (beside.length > 0 || stood.length > 0) return beside.length > 0 ? beside : stood;
    const address = addressAt(this.map.placed, cells[0]);
    throw new MazesheetError("bad-cell", `${subject} is at ${address}, on a wall with no floor beside it.`, {
      cells: [address],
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
    if (namesake && !namesake.cells.includes(cell))
      this.twoWays = (this.twoWays ?? new Set<string>()).add(address.trim().toUpperCase());
    const rack = placed.maze.kinds[cell] === BLOCK && !namesake && this.labelAt(cell);
    if (rack) return this.reachedFrom(rack.cells, `The ${role}, "${rack.name}",`);
    try {
      return [cellOfWhole(placed, floor, floorCell(floor.placed, address, role))];
    } catch (error) {
      if (!namesake || !(error instanceof MazesheetError)) throw error;
      throw new MazesheetError(error.code, `${error.note.text} It is also a label.`, {
        ...error.note,
        remedies: [BY_LABEL],
      });
    }
  }

  private labelAt(cell: number): Label | undefined {
    this.byCell ??= new Map(this.labels().flatMap((label) => label.cells.map((labelled) => [labelled, label])));
    return this.byCell.get(cell);
  }

  private get index(): LabelIndex {
    this.known ??= new LabelIndex(this.map);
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
        for (const { key, cell } of this.namesOutside(floor))
          if (!this.outside.get(key)?.push(cell)) this.outside.set(key, [cell]);
    }
    return this.outside.get(labelKey(name)) ?? [];
  }

  private namesOutside(floor: Floor): { key: string; cell: number }[] {
    const { source, maze } = floor.placed;
    if (!source) return [];
    const valueAt = (spot: Spot): CellValue => tileAt(source.tiles(), spot).value;
    const isOutside = (spot: Spot): boolean => (maze.kinds[cellAt(floor.placed, spot)] ?? OUTSIDE) === OUTSIDE;
    const edge = [...maze.kinds.keys()].filter((cell) => maze.kinds[cell] === FLOOR && outerSides(maze, cell) !== 0);
    return edge.flatMap((cell) =>
      neighboursOf(spotAt(floor.placed, cell))
        .filter((spot) => isOutside(spot) && valueAt(spot))
        .map((spot) => ({ key: labelKey(valueAt(spot)), cell: cellOfWhole(this.map.placed, floor, cell) })),
    );
  }

  private isOnePiece(cells: readonly number[]): boolean {
    return cells.length === 1 || groupsOf(cells.map((cell) => spotAt(this.map.placed, cell))).length === 1;
  }
}
