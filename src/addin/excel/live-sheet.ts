import type { Rgb } from "../../basics/colors.js";
import { MazesheetError } from "../../basics/errors.js";
import { grouped } from "../../basics/words.js";
import type { Book } from "../../map/book.js";
import { bookOf } from "../../map/grid-sheet.js";
import {
  type Area,
  areaAt,
  cellCount,
  contains,
  grown,
  overlap,
  rangeOf,
  type Spot,
  spotsIn,
  topLeft,
  tryArea,
  union,
  WHOLE_SHEET,
} from "../../sheet/address.js";
import { applyRules } from "../../sheet/conditional/apply.js";
import type { Edit, Edits } from "../../sheet/edits.js";
import { isPaper } from "../../sheet/looks.js";
import { Sheet } from "../../sheet/sheet.js";
import { areaOfRange, BOUNDS, boxesRound } from "./ranges.js";
import { readCells } from "./read-cells.js";
import { type ListedRule, readRules } from "./read-rules.js";
import { TrailMemory } from "./trail-memory.js";
import { type CellWrite, writeCells, writesIn } from "./write-cells.js";
import { addRule, deleteRules } from "./write-rules.js";
import { setHeights, setWidths } from "./write-sizes.js";

/** Each cell's format is fetched from Excel, which is slow. */
const MOST_LIVE_CELLS = 100_000;
/** When the used range is too large, this many cells each way from the active one are read. */
const WINDOW_REACH = 150;

/** What a job changes. */
export type Needs = "fills" | "everything";

export function checkLiveSize(area: Area): Area {
  if (cellCount(area) <= MOST_LIVE_CELLS) return area;
  throw new MazesheetError(
    "too-large",
    `The add-in works on at most ${grouped(MOST_LIVE_CELLS)} cells. Select fewer, or use the mazesheet command.`,
  );
}

/** A sheet of a running Excel: read as a `Book`, and changed by `Edits`. */
export class LiveSheet {
  readonly selection: Area;
  readonly activeCell: Spot;
  private readonly live: Excel.Worksheet;
  private readonly used?: Area;
  private readonly memory: TrailMemory;
  /** Where the memory is kept, while there is any. */
  private setting?: Excel.Setting;
  /** Undefined until the rules have been read, and after a change has renumbered them. */
  private trailRules?: readonly ListedRule[];
  private lastRead?: Area;

  private constructor(live: Excel.Worksheet, ranges: Excel.Range[], setting: Excel.Setting) {
    const [selection, active, used] = ranges;
    this.live = live;
    this.selection = areaOfRange(selection);
    this.activeCell = topLeft(areaOfRange(active));
    this.used = used.isNullObject ? undefined : areaOfRange(used);
    this.setting = setting.isNullObject ? undefined : setting;
    this.memory = new TrailMemory(this.setting?.value);
  }

  /** The active sheet, unless another is named. Refuses one whose protection would stop the work half way. */
  static async open(
    { workbook }: Pick<Excel.RequestContext, "workbook">,
    needs: Needs,
    name?: string,
  ): Promise<LiveSheet> {
    const { worksheets } = workbook;
    const live = (name === undefined ? worksheets.getActiveWorksheet() : worksheets.getItem(name)).load("id,name");
    const protection = live.protection.load("protected,options");
    const ranges = [workbook.getSelectedRange(), workbook.getActiveCell(), live.getUsedRangeOrNullObject()].map(
      (range) => range.load(BOUNDS),
    );
    await live.context.sync();
    if (protection.protected && !(needs === "fills" && protection.options.allowFormatCells)) {
      throw new MazesheetError(
        "cannot-write",
        `Sheet "${live.name}" is protected. Choose Review > Unprotect Sheet, and try again.`,
      );
    }
    const setting = workbook.settings.getItemOrNullObject(TrailMemory.keyFor(live)).load("value");
    await live.context.sync();
    return new LiveSheet(live, ranges, setting);
  }

  get name(): string {
    return this.live.name;
  }

  async sheetNames(): Promise<string[]> {
    const sheets = this.live.context.workbook.worksheets.load("items/name");
    await this.live.context.sync();
    return sheets.items.map(({ name }) => name);
  }

  /** Another sheet of the same workbook, for painting on. */
  other(name: string): Promise<LiveSheet> {
    return LiveSheet.open(this.live.context, "fills", name);
  }

  /** The selection, when it is several cells and not whole rows, whole columns or the whole sheet. */
  get chosenArea(): Area | undefined {
    const { top, left, bottom, right } = this.selection;
    const isVast = bottom - top === WHOLE_SHEET.bottom || right - left === WHOLE_SHEET.right;
    return isVast || cellCount(this.selection) === 1 ? undefined : this.selection;
  }

  get chosenRange(): string | undefined {
    return this.chosenArea && rangeOf(this.chosenArea);
  }

  /** Reads what is drawn on the sheet. One that is too large is read around the selection alone. */
  async read(onProgress: (share: number) => void): Promise<Book> {
    const wanted = checkLiveSize(this.chosenArea ?? areaAt(this.activeCell));
    const choices = [union(this.used ?? wanted, wanted), this.used, grown(wanted, WINDOW_REACH), wanted].flatMap(
      (area) => (area && overlap(grown(area, 1), WHOLE_SHEET)) ?? [],
    );
    const area = choices.find((choice) => cellCount(choice) <= MOST_LIVE_CELLS) ?? wanted;
    const sheet = new Sheet(this.name);
    sheet.activeCell = this.activeCell;
    if (this.used && cellCount(this.used) > MOST_LIVE_CELLS)
      sheet.notes.push({
        code: "read-in-part",
        text: "The sheet is large, so only the cells around the selection were read.",
      });
    await readCells(this.live, area, sheet, this.memory, onProgress);
    this.lastRead = area;
    const lists = [this.live.context.workbook.names, this.live.names].map((list) =>
      list.load("items/name,items/formula"),
    );
    const { rules, trailRules, unread } = await readRules(this.live);
    this.trailRules = trailRules;
    const names = lists
      .flatMap(({ items }) => items)
      .map(({ name, formula }) => ({ name, formula: String(formula).replace(/^=/, "") }));
    for (const { name, formula } of names) {
      const [, owner, range = ""] = /^'?(.*?)'?!([^!]+)$/.exec(formula) ?? [];
      const named = owner?.replaceAll("''", "'") === this.name ? tryArea(range) : undefined;
      if (named) sheet.names.push({ name, area: named });
    }
    const definitionOf = (wantedName: string): string | undefined =>
      names.findLast(({ name }) => name.toLowerCase() === wantedName.toLowerCase())?.formula;
    if (rules.length > 0) await applyRules(sheet, rules, { sheetNamed: async () => undefined, definitionOf });
    if (unread.length > 0) {
      const { mayHideFills } = sheet;
      const unknown = unread.flatMap(({ areas }) => areas);
      sheet.notes.push(...unread.map(({ note }) => note));
      sheet.mayHideFills = (spot) =>
        mayHideFills?.(spot) || unknown.some((part) => contains(part, spot.row, spot.column));
    }
    return bookOf(sheet);
  }

  /** How many cells have a colour, a border, a value or a formula, even one that shows nothing. */
  async countTaken(area: Area, onProgress: (share: number) => void): Promise<number> {
    const sheet = new Sheet(this.name);
    await readCells(this.live, area, sheet, this.memory, onProgress);
    this.lastRead = area;
    return [...spotsIn(area)].filter(({ row, column }) => {
      const { fill, borders } = sheet.styles[sheet.styleIdAt(row, column)];
      return sheet.valueAt(row, column) !== null || !isPaper(fill) || borders.some(Boolean);
    }).length;
  }

  /** Keeps in the workbook what these cells look like, before they are painted in these colours. */
  async remember(spots: readonly Spot[], colors: readonly Rgb[]): Promise<void> {
    this.memory.cover(spots, colors);
    this.saveMemory();
    await this.live.context.sync();
  }

  private saveMemory(): void {
    const stored = this.memory.toStore();
    if (!stored) this.setting?.delete();
    this.setting = stored && this.live.context.workbook.settings.add(TrailMemory.keyFor(this.live), stored);
  }

  /** The write that gives a cell back the fill that it has without a trail. */
  restored(spot: Spot): CellWrite {
    const { fill, ...hatching } = this.memory.fillAt(spot);
    return { row: spot.row, column: spot.column, format: { fill }, ...hatching };
  }

  write(writes: readonly CellWrite[]): Promise<void> {
    return writeCells(this.live, writes);
  }

  /** Takes off the trail within an area, and any rule of it that reaches there. Returns how many cells had it. */
  async clearTrail(area: Area = WHOLE_SHEET): Promise<number> {
    const stored = this.memory.storedIn(area);
    const unseen = stored.filter(({ row, column }) => !(this.lastRead && contains(this.lastRead, row, column)));
    for (const box of boxesRound(unseen)) await readCells(this.live, box, new Sheet(this.name), this.memory);
    const rules = this.trailRules ?? (await readRules(this.live)).trailRules;
    const painted = this.memory.takePainted(stored);
    await this.write(painted.map((spot) => this.restored(spot)));
    const reaching = rules.filter(({ areas }) => areas.some((part) => overlap(part, area)));
    deleteRules(
      this.live,
      reaching.map(({ index }) => index),
    );
    this.trailRules = undefined;
    if (stored.length > 0) this.saveMemory();
    await this.live.context.sync();
    return painted.length;
  }

  async apply(edits: Edits): Promise<void> {
    for (const edit of edits) {
      await this.applyOne(edit);
      await this.live.context.sync();
    }
  }

  /** The edits that make and present sheets, names and controls are for files alone. */
  private async applyOne(edit: Edit): Promise<void> {
    switch (edit.op) {
      case "cells":
        return this.write(writesIn(edit.area, edit.changeAt));
      case "clear-trail":
        return void (await this.clearTrail(edit.area));
      case "size":
        if (edit.width !== undefined) await setWidths(this.live, edit.area, edit.width);
        if (edit.height !== undefined) await setHeights(this.live, edit.area, edit.height);
        return;
      case "rules":
        for (const rule of edit.rules.toReversed()) addRule(this.live, rule);
        this.trailRules = undefined;
        return;
      case "seal":
        // The pane asks before it draws over anything, so it needs no record of its own drawings.
        return;
      default:
        throw new RangeError(`The add-in does not apply "${edit.op}" edits.`);
    }
  }
}
