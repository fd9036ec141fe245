// LibreOffice shows the stored result of a formula until something is typed, and an .ods has no way to ask for a
// fresh calculation. So the formulas that rest on a value of ours lose their results, and are worked out on opening.

import { type Area, areaAt, overlap, WHOLE_SHEET } from "../../sheet/address.js";
import { withArea } from "../../sheet/sheet.js";
import type { Element } from "../zipped/xml.js";
import { nameOf, type OdsDocument } from "./document.js";
import { areasListedIn, type SheetArea } from "./references.js";
import { CELLS, ROWS, runsIn } from "./runs.js";

interface Dependent extends SheetArea {
  readonly sources: readonly SheetArea[];
}

/** The cells whose formulas refer to any of the changed ones, directly or through other formulas. */
export function staleAfter(document: OdsDocument, changed: readonly SheetArea[]): SheetArea[] {
  const reached = new Map<string, Area[]>();
  const reach = ({ sheet, area }: SheetArea): void => void reached.set(sheet, withArea(reached.get(sheet) ?? [], area));
  const isReached = ({ sheet, area }: SheetArea): boolean =>
    reached.get(sheet)?.some((other) => overlap(other, area)) ?? false;
  for (const cells of changed) reach(cells);
  const stale: SheetArea[] = [];
  let waiting = changed.length > 0 ? formulasIn(document) : [];
  for (let before = -1; before < stale.length; ) {
    before = stale.length;
    // Turning round each time follows a chain in two passes, whichever way it runs.
    waiting = waiting.reverse().filter((formula) => {
      if (!formula.sources.some(isReached)) return true;
      reach(formula);
      stale.push(formula);
      return false;
    });
  }
  return stale;
}

function formulasIn(document: OdsDocument): Dependent[] {
  const everything = document.tables.map((table) => ({ sheet: nameOf(table), area: WHOLE_SHEET }));
  const named = new Map<string, readonly SheetArea[]>([
    ["indirect", everything],
    ["offset", everything],
  ]);
  for (const definition of [...document.definitions(), ...document.databases]) {
    const range = definition.get("cell-range-address") ?? definition.get("target-range-address");
    named.set(nameOf(definition).toLowerCase(), range ? areasListedIn(range) : everything);
  }
  const sourcesOf = (formula: string, home: string): SheetArea[] =>
    Array.from(formula.matchAll(/"[^"]*"|\[((?:'[^']*'|[^\]'])*)\]|[\p{L}_][\p{L}\d_.]*/gu)).flatMap(
      ([word, reference]) =>
        reference === undefined
          ? (named.get(word.toLowerCase()) ?? [])
          : areasListedIn(reference).map(({ sheet, area }) => ({ sheet: sheet || home, area })),
    );
  return document.tables.flatMap((table) => {
    const sheet = nameOf(table);
    return runsIn(table, ROWS).flatMap((row) =>
      runsIn(row.element, CELLS).flatMap(({ element, first, count }) => {
        const formula = formulaIn(element);
        if (formula === undefined) return [];
        return {
          sheet,
          area: areaAt({ row: row.first, column: first }, row.count, count),
          sources: sourcesOf(formula, sheet),
        };
      }),
    );
  });
}

function formulaIn({ attributes }: Element): string | undefined {
  return attributes["table:formula"]?.toString();
}
