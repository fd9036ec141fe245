import type { Area, Spot } from "../../../src/sheet/address.js";

export interface Cell {
  value?: string | number | boolean;
  formula?: string;
  fill?: Pick<Excel.CellPropertiesFill, "color" | "pattern" | "patternColor">;
}

export interface Rule {
  type: Excel.ConditionalFormat["type"];
  ranges: string[];
  fill?: string;
  edges?: Excel.ConditionalRangeBorder["sideIndex"][];
  formula?: string;
  cellValue?: Excel.ConditionalCellValueRule;
  text?: Excel.ConditionalTextComparisonRule;
  preset?: Excel.ConditionalPresetCriteriaRule;
  scale?: Excel.ConditionalColorScaleCriteria;
  /** What Excel fails to load of it: its test and format, or anything at all. */
  unreadable?: "details" | "everything";
  /** The error that it fails with, if not ItemNotFound. */
  errorCode?: string;
}

/** The active sheet, and the state of the Excel around it. Plain data, so it can pass to and from a page. */
export interface Model {
  name: string;
  /** The other sheets, of which only what is on them counts. */
  others?: Model[];
  /** By address. */
  cells: Record<string, Cell>;
  /** By `edgeKey`. */
  edges: Record<string, Excel.CellBorder>;
  /** The first is on top. */
  rules: Rule[];
  names: Record<string, string>;
  settings: Record<string, string>;
  /** In points, by index. */
  widths: Record<number, number>;
  heights: Record<number, number>;
  hiddenColumns?: number[];
  hiddenRows?: number[];
  /** Between the areas of an address. It follows the user's region, and is a comma if absent. */
  listSeparator?: string;
  /** Null when several ranges are selected. */
  selection: Area | null;
  active: Spot;
  protection?: Excel.WorksheetProtectionOptions;
  /** Stands for formats on whole rows or columns. */
  used?: Area;
  isEditing?: boolean;
  /** The highest ExcelApi 1.x. */
  minorVersion: number;
  syncMilliseconds: number;
  syncs: number;
}

export const SIDES = ["top", "right", "bottom", "left"] as const;

/** Two neighbours have one edge between them. */
export function edgeKey({ row, column }: Spot, side: (typeof SIDES)[number]): string {
  return side === "top" || side === "bottom"
    ? `above ${row + Number(side === "bottom")},${column}`
    : `before ${row},${column + Number(side === "right")}`;
}
