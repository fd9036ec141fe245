import { type Area, addressOf, topLeft, union } from "../../sheet/address.js";
import type { CellChange, ChangeAt, Edit } from "../../sheet/edits.js";
import type { Element } from "../zipped/xml.js";
import { styleForCells } from "./read-sheet.js";
import { DEFAULT_STYLE } from "./read-styles.js";
import { cannotHold } from "./refusal.js";
import { type Axis, CELLS, COLUMNS, cutsAround, ROWS, RunEditor, runsIn } from "./runs.js";
import { withValue } from "./values.js";
import type { OdsStyleWriter } from "./write-styles.js";

/** `inherited` is the style that the cell has if it names none. */
type CellEdit = (cell: Element, inherited: string, row: number, column: number) => Element;

const STYLE = "table:style-name";

/** Changes the cells, rows and columns of one table. */
export class CellWriter {
  /** The areas in which it has changed a value. */
  readonly rewritten = new Set<Area>();
  private readonly table: Element;
  private readonly styles: OdsStyleWriter;
  private readonly editor = new RunEditor();
  /** By the change, the stored cell and the inherited style. A maze has few of each. */
  private readonly changed = new WeakMap<CellChange, Map<Element, Map<string, Element>>>();

  constructor(table: Element, styles: OdsStyleWriter) {
    this.table = table;
    this.styles = styles;
  }

  change(area: Area, changeAt: ChangeAt): void {
    this.declareColumns(area.right);
    const cuts = { rows: cutsAround(area.top, area.bottom), columns: cutsAround(area.left, area.right) };
    this.editCells(area, cuts, (cell, inherited, row, column) => {
      const change = changeAt(row, column);
      if (change?.value !== undefined) this.rewritten.add(area);
      return change ? this.changedCell(cell, inherited, change) : cell;
    });
  }

  /** Takes the stored results from the formulas in these areas. */
  forgetResults(areas: readonly Area[]): void {
    if (areas.length === 0) return;
    const corners = new Set(areas.map((area) => addressOf(topLeft(area))));
    this.editCells(areas.reduce(union), { rows: [], columns: [] }, (cell, _inherited, row, column) =>
      corners.has(addressOf({ row, column }))
        ? withValue(cell, null).with({ "table:formula": cell.get("formula") })
        : cell,
    );
  }

  clearTrail(area: Area): void {
    const { reader } = this.styles;
    if (!reader.cellStyles.some((style) => reader.trailOf(style.get("name") ?? ""))) return;
    // A spreadsheet program may give a whole column the style of most of its cells, so the columns' edges are cuts too.
    const edges = runsIn(this.table, COLUMNS).map(({ first }) => first);
    const columns = [...edges, area.left, area.right + 1].sort((a, b) => a - b);
    this.editCells(area, { rows: [area.top, area.bottom + 1], columns }, (cell, inherited) => {
      const style = cell.get("style-name") ?? inherited;
      const restored = this.styles.withoutTrail(style);
      return restored === style ? cell : cell.with({ [STYLE]: restored === inherited ? undefined : restored });
    });
  }

  resize({ area, width, height }: Extract<Edit, { op: "size" }>): void {
    const resizeAlong = (axis: Axis, first: number, last: number, pixels: number): void =>
      this.editLines(axis, [first, last + 1], (line, index) =>
        index < first || index > last ? line : line.with({ [STYLE]: this.styles.resized(line, pixels) }),
      );
    if (width !== undefined) resizeAlong(COLUMNS, area.left, area.right, width);
    if (height !== undefined) resizeAlong(ROWS, area.top, area.bottom, height);
  }

  /** A program leaves out the cells of a column that the table does not declare. */
  private declareColumns(last: number): void {
    const run = runsIn(this.table, COLUMNS).at(-1);
    const declared = run ? run.first + run.count : 0;
    this.editLines(COLUMNS, [last + 1], (column, index) =>
      index < declared ? column : column.with({ "table:default-cell-style-name": DEFAULT_STYLE }),
    );
  }

  private editLines(axis: Axis, cuts: readonly number[], edit: (line: Element, first: number) => Element): void {
    this.table.nodes = this.editor.edited(this.table, axis, { cuts, edit }).nodes;
  }

  private editCells(area: Area, cuts: { rows: readonly number[]; columns: readonly number[] }, edit: CellEdit): void {
    const columnStyles = runsIn(this.table, COLUMNS).flatMap(({ element, count }) =>
      Array<string | undefined>(count).fill(styleForCells(element)),
    );
    this.editLines(ROWS, cuts.rows, (line, row) => {
      if (row < area.top || row > area.bottom) return line;
      const rowStyle = styleForCells(line);
      return this.editor.edited(line, CELLS, {
        cuts: cuts.columns,
        edit: (cell, column) =>
          column < area.left || column > area.right
            ? cell
            : edit(cell, rowStyle ?? columnStyles[column] ?? DEFAULT_STYLE, row, column),
      });
    });
  }

  private changedCell(cell: Element, inherited: string, change: CellChange): Element {
    const byCell = this.changed.get(change) ?? new Map<Element, Map<string, Element>>();
    const byStyle = byCell.get(cell) ?? new Map<string, Element>();
    const known = byStyle.get(inherited);
    if (known) return known;
    const { value, formula, format } = change;
    if (formula !== undefined) throw cannotHold("formulas of ours");
    const valued = value === undefined ? cell : withValue(cell, value);
    const changed = format
      ? valued.with({ [STYLE]: this.styles.restyle(cell.get("style-name") ?? inherited, format) })
      : valued;
    this.changed.set(change, byCell.set(cell, byStyle.set(inherited, changed)));
    return changed;
  }
}
