import { MazesheetError } from "../errors.js";
import { outerSides } from "../maze/end-placing.js";
import { NO_CELL } from "../maze/grid.js";
import { BLOCK, FLOOR, OUTSIDE } from "../maze/maze.js";
import type { Place } from "../maze/moves/space.js";
import { firstSide } from "../maze/sides.js";
import type { Note, Remedy } from "../notes.js";
import { groupsOf, neighboursOf, onFloor, rangeOf, type Spot, splitSheet, tryAddress } from "../sheet/address.js";
import { waysOf } from "../sheet/arrows.js";
import { CLASSES, LIST_LOOKS, type Paint, tryLook } from "../sheet/looks.js";
import type { Sheet } from "../sheet/sheet.js";
import type { CellValue } from "../sheet/style.js";
import { isOneSlipApart, listed } from "../words.js";
import { listSheets } from "./book.js";
import {
  addressAt,
  areaOf,
  cellAt,
  cellOfWhole,
  cellOnFloor,
  type DrawnMaze,
  type Floor,
  floorCell,
  floorsOf,
  spotAt,
} from "./drawn-maze.js";
import { type EndOptions, type PlaceFinder, type PlaceName, withEndsBy } from "./ends.js";
import { cellsWhere, eachCell, looksOf, type Mapped } from "./map-cells.js";

export interface Label {
  readonly name: string;
  readonly cells: readonly number[];
}

export const BY_LABEL: Remedy = { action: "take such names as labels", options: { byLabel: true } };
/** A value that more walls hold than this, and more than this share of them, is how walls are drawn. */
const [MOST_WALLS, MOST_OF_THE_WALLS] = [8, 0.25];

export const labelKey = (value: CellValue): string =>
  String(value).normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();

/** Nobody writes an address as A01, so where racks are labelled so, A10 is a rack too. */
export function hasPaddedLabels({ values }: Sheet): boolean {
  return values.some((value) => typeof value === "string" && /^[a-z]{1,3}0\d+$/i.test(value));
}

/** Knows places by their labels and colours too. */
export class Places implements PlaceFinder {
  private readonly map: Mapped;
  private readonly isLabelFirst: boolean;
  // Each is worked out when it is first needed, since most names are plain addresses.
  private known?: Map<string, Label>;
  private byCell?: Map<number, Label>;
  private fills?: Paint[];
  private outside?: { readonly key: string; readonly cell: number }[];
  private hasAddressLabels?: boolean;
  private readonly twoWays = new Set<string>();

  /** With `isLabelFirst`, a rack that is labelled B12 comes before the cell B12. */
  constructor(map: Mapped, isLabelFirst = false) {
    this.map = map;
    this.isLabelFirst =
      isLabelFirst || floorsOf(map).some(({ placed }) => placed.source && hasPaddedLabels(placed.source.view.sheet));
  }

  find(text: PlaceName, role: string): Place {
    if (typeof text !== "string") return [floorCell(this.map.placed, text, role)];
    const { sheet, rest } = splitSheet(text);
    const floor = floorsOf(this.map).find((own) => labelKey(own.sheet) === labelKey(sheet ?? ""));
    const name = floor ? rest : text;
    const isAddress = tryAddress(name) && !(this.isLabelFirst && this.labelCalled(name));
    if (isAddress) return this.atAddress(name, floor, role);
    const cells = (this.labelCalled(name)?.cells ?? this.colored(name)).filter(
      (cell) => !floor || cellOnFloor(this.map.placed, floor, cell) !== NO_CELL,
    );
    const place = cells.length > 0 ? this.reachedFrom(cells, `The ${role}, "${text}",`) : this.besideTheMaze(name);
    if (place.length > 0) return place;
    const sheets = floorsOf(this.map).map((own) => own.sheet);
    const problem =
      sheet !== undefined && tryAddress(rest)
        ? `is not on ${listSheets(sheets, "or")}`
        : `is not a cell like C3, and no cell of ${this.map.placed.floors ? "the maze" : rangeOf(areaOf(this.map.placed))} has that label or colour`;
    const near = [...this.index()].filter(([key]) => isOneSlipApart(key, labelKey(name)));
    const guess = near.length === 1 ? ` Did you mean "${near[0][1].name}"?` : "";
    throw new MazesheetError("bad-cell", `The ${role}, "${text}", ${problem}.${guess}`, { remedies: [LIST_LOOKS] });
  }

  /** Each text that names one spot of the map, in reading order. */
  labels(): Label[] {
    return [...this.index().values()].filter(
      ({ name, cells }) => /[\p{L}\p{N}]/u.test(name) && waysOf(name) === 0 && this.isOnePiece(cells),
    );
  }

  get notes(): Note[] {
    if (this.twoWays.size === 0) return [];
    const cells = [...this.twoWays];
    const text = `${listed(cells, "and", 5)} ${cells.length > 1 ? "were taken as addresses, but are also labels" : "was taken as an address, but is also a label"} in the maze.`;
    return [{ code: "address-or-label", cells, text, remedies: [BY_LABEL] }];
  }

  /** Floor is stood on. A wall, or a room with no way in, is reached from beside it. */
  reachedFrom(cells: readonly number[], subject: string): Place {
    const { grid, kinds, open } = this.map.placed.maze;
    const own = new Set(cells);
    const around = (cell: number, set: number): number[] => {
      const others: number[] = [];
      for (let sides = set; sides !== 0; sides &= sides - 1) others.push(grid.across(cell, firstSide(sides)));
      return others.filter((other) => !own.has(other) && kinds[other] === FLOOR);
    };
    const stood = cells.filter((cell) => kinds[cell] === FLOOR);
    if (stood.some((cell) => around(cell, open[cell]).length > 0)) return stood;
    const isRack = (cell: number): boolean =>
      kinds[cell] === FLOOR && open[cell] === 0 && this.labelAt(cell) !== undefined;
    const beside = [...new Set(cells.flatMap((cell) => around(cell, grid.innerSides(cell))))].filter(
      (cell) => !isRack(cell),
    );
    if (beside.length > 0 || stood.length > 0) return beside.length > 0 ? beside : stood;
    const address = addressAt(this.map.placed, cells[0]);
    throw new MazesheetError("bad-cell", `${subject} is at ${address}, on a wall with no floor beside it.`, {
      cells: [address],
    });
  }

  private atAddress(address: string, named: Floor | undefined, role: string): Place {
    const { placed } = this.map;
    const [floor, ...others] = named ? [named] : floorsOf(this.map);
    if (others.length > 0)
      throw new MazesheetError("bad-cell", `Say which floor the ${role} is on, like ${onFloor(floor.sheet, address)}.`);
    const own = cellAt(floor.placed, tryAddress(address) ?? placed.origin);
    const cell = own === NO_CELL ? own : cellOfWhole(placed, floor, own);
    this.hasAddressLabels ??= floorsOf(this.map).some((each) =>
      each.placed.source?.view.sheet.values.some((value) => typeof value === "string" && tryAddress(value)),
    );
    const namesake = this.hasAddressLabels && this.labelCalled(address);
    if (namesake && !namesake.cells.includes(cell)) this.twoWays.add(namesake.name);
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

  private labelCalled(name: string): Label | undefined {
    return this.index().get(labelKey(name));
  }

  private labelAt(cell: number): Label | undefined {
    this.byCell ??= new Map(this.labels().flatMap((label) => label.cells.map((own) => [own, label])));
    return this.byCell.get(cell);
  }

  private index(): Map<string, Label> {
    if (this.known) return this.known;
    const labels = new Map<string, { name: string; cells: number[] }>();
    eachCell(
      this.map,
      ({ value }) => value !== null,
      (cell, value) => {
        const label = labels.get(labelKey(value)) ?? { name: String(value).trim(), cells: [] };
        if (label.cells.push(cell) === 1) labels.set(labelKey(value), label);
      },
    );
    const { kinds } = this.map.placed.maze;
    const most = Math.max(MOST_WALLS, MOST_OF_THE_WALLS * kinds.reduce((sum, kind) => sum + Number(kind === BLOCK), 0));
    const isPaint = ({ cells }: Label): boolean => cells.filter((cell) => kinds[cell] === BLOCK).length > most;
    this.known = new Map([...labels].filter(([, label]) => !isPaint(label)));
    return this.known;
  }

  /** A number is never a ColorIndex here, or a rack that the plan lacks could be every black cell. */
  private colored(name: string): number[] {
    if (/^[\d\s]*$/.test(name) || CLASSES.has(labelKey(name))) return [];
    this.fills ??= [...new Set(looksOf(this.map).map(({ fill }) => fill))].map((fill) => ({ fill, value: null }));
    const test = tryLook(name, this.fills);
    return test ? cellsWhere(this.map, test) : [];
  }

  /** A door's name is often written just outside it. */
  private besideTheMaze(name: string): Place {
    this.outside ??= floorsOf(this.map).flatMap((floor) => {
      const { source, maze } = floor.placed;
      const isOutside = (spot: Spot): boolean => (maze.kinds[cellAt(floor.placed, spot)] ?? OUTSIDE) === OUTSIDE;
      const edge = [...maze.kinds.keys()].filter((cell) => maze.kinds[cell] === FLOOR && outerSides(maze, cell) !== 0);
      return edge.flatMap((cell) =>
        neighboursOf(spotAt(floor.placed, cell))
          .filter((spot) => isOutside(spot) && source?.view.lookAt(spot).value)
          .map(({ row, column }) => ({
            key: labelKey(source?.view.sheet.valueAt(row, column) ?? null),
            cell: cellOfWhole(this.map.placed, floor, cell),
          })),
      );
    });
    return this.outside.flatMap(({ key, cell }) => (key === labelKey(name) ? cell : []));
  }

  private isOnePiece(cells: readonly number[]): boolean {
    return cells.length === 1 || groupsOf(cells.map((cell) => spotAt(this.map.placed, cell))).length === 1;
  }
}

export function withEnds(drawn: DrawnMaze, options: EndOptions & { readonly byLabel?: boolean }): DrawnMaze {
  return withEndsBy(new Places(drawn, options.byLabel), drawn, options);
}
