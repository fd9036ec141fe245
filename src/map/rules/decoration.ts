import type { Placed } from "../drawn-maze.js";
import type { Decoration } from "./applied.js";

/** How all the rules of a map show in a cell. Where two give it a fill or a symbol, the later rule's is seen. */
export function decorationAt({ rules }: Placed, cell: number): Decoration | undefined {
  let all: Decoration | undefined;
  if (!rules) return all;
  for (const rule of rules.list) {
    const next = rule.decorationAt?.(cell);
    if (next) all = all ? { ...all, ...next, glyphs: [...(all.glyphs ?? []), ...(next.glyphs ?? [])] } : next;
  }
  return all;
}
