import { checkCellCount } from "../../basics/limits.js";
import { type Area, areaAt, cellCount, overlap, spotsIn, WHOLE_SHEET } from "../../sheet/address.js";
import { Sheet } from "../../sheet/sheet.js";
import { Sizes } from "../../sheet/sizes.js";
import { type CellStyle, PLAIN_STYLE } from "../../sheet/style.js";
import { damaged } from "../zipped/damage.js";
import type { Element } from "../zipped/xml.js";
import { nameOf } from "./document.js";
import { DEFAULT_STYLE, type OdsStyles } from "./read-styles.js";
import { CELLS, COLUMNS, ROWS, type Run, runsIn } from "./runs.js";
import { hasFormula, valueIn } from "./values.js";

/** A sheet before its conditional formats are applied. */
export interface StoredSheet {
  readonly sheet: Sheet;
  /** The cells of each style that has conditions of its own. */
  readonly conditioned: ReadonlyMap<string, readonly Area[]>;
}

/** Cells side by side that are all alike. */
interface Stretch {
  readonly left: number;
  readonly right: number;
  readonly style: string;
  readonly cell: CellFacts;
}

interface CellFacts {
  readonly style?: string;
  readonly valueId: number;
  readonly isFormula: boolean;
  readonly span?: readonly [rows: number, columns: number];
}

/** A format that runs on for this many empty rows or columns, to the end, is on whole columns or rows. */
const ENDLESS_ROWS = 10_000;
const ENDLESS_COLUMNS = 200;
const MOST_STYLES = 65_000;

/** The style that an element gives the cells which name none. */
export function styleForCells(line: Element | undefined): string | undefined {
  return line?.get("default-cell-style-name");
}

export function readTable(table: Element, styles: OdsStyles): StoredSheet {
  return new TableReader(table, styles).read();
}

class TableReader {
  private readonly sheet: Sheet;
  private readonly styles: OdsStyles;
  private readonly columns: readonly Run[];
  private readonly rows: readonly Run[];
  private readonly conditioned = new Map<string, Area[]>();
  private readonly facts = new Map<Element, CellFacts>();
  private readonly styleIds = new Map<string, number>();
  private readonly lookIds = new Map([[JSON.stringify(PLAIN_STYLE), 0]]);
  /** The style of the empty cells below all else, from left to right. */
  private background: readonly Stretch[] = [];
  private cellsKept = 0;

  constructor(table: Element, styles: OdsStyles) {
    this.sheet = new Sheet(nameOf(table));
    this.styles = styles;
    this.columns = runsIn(table, COLUMNS);
    this.rows = runsIn(table, ROWS);
  }

  read(): StoredSheet {
    const { sheet } = this;
    const endless = this.rows.findLast((row) => row.count >= ENDLESS_ROWS && this.isEmpty(row.element));
    this.background = endless ? this.stretchesOf(endless.element) : [];
    for (const { left, right, style } of this.background) sheet.columnStyles.fill(this.styleId(style), left, right + 1);
    const last = this.background.at(-1);
    if (last && isEndless(last)) sheet.columnStyles.fill(this.styleId(last.style), last.left);
    for (const row of this.rows) this.readRow(row);
    for (const area of sheet.merges) this.spread(area);
    sheet.sizes = this.sizes();
    return { sheet, conditioned: this.conditioned };
  }

  private isEmpty(row: Element): boolean {
    return row.children().every((cell) => this.factsOf(cell).valueId === 0);
  }

  private readRow({ element, first: top, count }: Run): void {
    const { sheet } = this;
    const stretches = this.stretchesOf(element);
    const last = stretches.at(-1);
    const lastId = last && isEndless(last) ? this.styleId(last.style) : undefined;
    const rowId = last && lastId !== sheet.columnStyles[last.right] ? lastId : undefined;
    if (rowId !== undefined) for (let row = top; row < top + count; row++) sheet.rowStyles.set(row, rowId);
    for (const { left, right, style, cell } of stretches) {
      const area = { top, left, bottom: top + count - 1, right };
      const styleId = this.styleId(style);
      this.addConditioned(style, area);
      if (cell.span) sheet.merges.push(overlap(areaAt({ row: top, column: left }, ...cell.span), WHOLE_SHEET) as Area);
      if (cell.valueId === 0 && styleId === (rowId ?? sheet.columnStyles[left])) continue;
      this.countCells(area);
      for (let row = top; row <= area.bottom; row++) {
        for (let column = left; column <= right; column++) {
          sheet.setCell(row, column, styleId, cell.valueId);
          if (cell.isFormula) sheet.setFormula(row, column);
        }
      }
    }
  }

  /** A row's runs, split wherever the columns' own styles change. */
  private stretchesOf(row: Element): Stretch[] {
    const { columns, background } = this;
    const stretches: Stretch[] = [];
    const rowStyle = styleForCells(row);
    let column = 0;
    let below = 0;
    for (const { element, first, count } of runsIn(row, CELLS)) {
      const cell = this.factsOf(element);
      for (let left = first; left < first + count; ) {
        while (endOf(columns[column]) <= left) column++;
        while (background[below]?.right < left) below++;
        const right = Math.min(first + count, endOf(columns[column]), (background[below]?.right ?? CELLS.most) + 1) - 1;
        const style = cell.style ?? rowStyle ?? styleForCells(columns[column]?.element) ?? DEFAULT_STYLE;
        stretches.push({ left, right, style, cell });
        left = right + 1;
      }
    }
    return stretches;
  }

  private factsOf(cell: Element): CellFacts {
    let facts = this.facts.get(cell);
    if (!facts) {
      const [rows, columns] = ["rows", "columns"].map((axis) =>
        Math.max(1, Math.floor(cell.number(`number-${axis}-spanned`))),
      );
      facts = {
        style: cell.get("style-name"),
        valueId: this.sheet.valueId(valueIn(cell)),
        isFormula: hasFormula(cell),
        span: rows * columns > 1 ? [rows, columns] : undefined,
      };
      this.facts.set(cell, facts);
    }
    return facts;
  }

  private styleId(name: string): number {
    let id = this.styleIds.get(name);
    if (id === undefined) {
      id = this.lookId(this.styles.lookOf(name));
      this.styleIds.set(name, id);
      if (this.styles.named(name)?.child("map")) this.conditioned.set(name, []);
    }
    return id;
  }

  private lookId(look: CellStyle): number {
    const key = JSON.stringify(look);
    const id = this.lookIds.get(key) ?? this.sheet.styles.push(look) - 1;
    if (id > MOST_STYLES) throw damaged(`sheet "${this.sheet.name}" has more formats than a spreadsheet can hold`);
    this.lookIds.set(key, id);
    return id;
  }

  private addConditioned(style: string, area: Area): void {
    this.conditioned.get(style)?.push(area);
  }

  /** A few bytes can repeat a cell a billion times. */
  private countCells(area: Area): void {
    this.cellsKept += cellCount(area);
    checkCellCount(this.cellsKept, 1, `What sheet "${this.sheet.name}" holds`);
  }

  /** The first cell of a merged area has the fill and the outline of all of it. */
  private spread(area: Area): void {
    const { sheet } = this;
    const look = sheet.styles[sheet.styleIdAt(area.top, area.left)];
    const ids: number[] = [];
    this.countCells(area);
    for (const { row, column } of spotsIn(area)) {
      const isOuter = [row === area.top, column === area.right, row === area.bottom, column === area.left];
      const edges = isOuter.reduce((bits, isOn) => 2 * bits + Number(isOn), 0);
      ids[edges] ??= this.lookId({ ...look, borders: look.borders.map((pen, side) => (isOuter[side] ? pen : null)) });
      sheet.setCell(row, column, ids[edges], sheet.valueIdAt(row, column));
    }
  }

  private sizes(): Sizes {
    const sizes = new Sizes();
    const longest = this.rows.reduce<Run | undefined>(
      (best, run) => (best && best.count >= run.count ? best : run),
      undefined,
    );
    if (longest && longest.count >= ENDLESS_ROWS)
      sizes.usualHeight = this.styles.sizeOf(longest.element) ?? sizes.usualHeight;
    for (const { element, first, count } of this.rows) {
      const height = this.styles.sizeOf(element) ?? sizes.usualHeight;
      if (height !== sizes.usualHeight)
        for (let row = first; row < first + count; row++) sizes.heights.set(row, height);
    }
    for (const { element, first, count } of this.columns)
      sizes.widths.fill(this.styles.sizeOf(element) ?? sizes.widths[first], first, first + count);
    return sizes;
  }
}

function endOf(run: Run | undefined): number {
  return run ? run.first + run.count : Number.POSITIVE_INFINITY;
}

function isEndless({ left, right, cell }: Stretch): boolean {
  return cell.valueId === 0 && right - left >= ENDLESS_COLUMNS;
}
