// OpenDocument's way to write addresses and formulas, in terms of Excel's.

import { type Area, absolute, addressOf, topLeft, tryArea } from "../../sheet/address.js";

const SHEET = "\\$?(?:'(?:[^']|'')*'|[^\\s.:'\\]]*)";
const RANGE = new RegExp(`(${SHEET})\\.([$\\w]+)(?::(?:${SHEET})\\.([$\\w]+))?`, "g");

export interface SheetArea {
  readonly sheet: string;
  readonly area: Area;
}

/** From a list such as `Plan.A1:Plan.C3 $'First floor'.$E$5`. */
export function areasListedIn(list = ""): SheetArea[] {
  return Array.from(list.matchAll(RANGE)).flatMap(([, sheet, first, last = first]) => {
    const area = tryArea(`${first}:${last}`);
    return area ? { sheet: sheet.replace(/^\$?'?|'$/g, "").replaceAll("''", "'"), area } : [];
  });
}

export function odsRange(sheet: string, area: Area): string {
  const corners = [topLeft(area), { row: area.bottom, column: area.right }];
  return corners.map((corner) => `$'${sheet.replaceAll("'", "''")}'.${absolute(addressOf(corner))}`).join(":");
}

export function odsCorner(sheet: string, area: Area): string {
  const range = odsRange(sheet, area);
  return range.slice(0, range.lastIndexOf(":$'"));
}

export function excelFormula(formula: string): string {
  const excelRange = (_: string, sheet: string, first: string, last?: string): string =>
    `${sheet.replace(/^\$/, "").replace(/.$/, "$&!")}${first}${last ? `:${last}` : ""}`;
  return formula.replace(/"[^"]*"|\[((?:'[^']*'|[^\]'])*)\]|;|COM\.MICROSOFT\./g, (token, reference?: string) => {
    if (reference !== undefined) return reference.replace(RANGE, excelRange);
    if (token === ";") return ",";
    return token.startsWith('"') ? token : "";
  });
}
