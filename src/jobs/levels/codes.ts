// Gives each tile of some levels its code.

import { hexOf } from "../../basics/colors.js";
import { MazesheetError } from "../../basics/errors.js";
import { either, recordOf, TEXTS, taken, wholeFrom } from "../../basics/kinds.js";
import type { Options, OptionTable } from "../../basics/options.js";
import { remembering } from "../../basics/remembering.js";
import { isPaper, isSameFill, LIST_LOOKS, type LookTest, type Paint, tryLook, wholeIn } from "../../sheet/looks.js";
import { groupedTiles, isBare, mainOf, type TileGroup, type TileUse } from "./tile-kinds.js";

const CODE = wholeFrom(-(2 ** 31), 2 ** 32 - 1);

export const CODE_OPTION = {
  code: {
    kind: either(recordOf(CODE), TEXTS),
    placeholder: "look=number",
    repeats: true,
    help: "the code for cells of a colour, value or name",
  },
} as const satisfies OptionTable;

/** What one number in a level stands for. */
export interface TileCode {
  readonly code: number;
  /** From the sheet's legend, or else from its part or its look. Absent for a number that has no name but itself. */
  readonly name?: string;
  readonly isWall?: boolean;
  /** Its fill, as #RRGGBB. */
  readonly color?: string;
  /** What its cells hold, if that is not the code. */
  readonly value?: string | number | boolean;
}

/** @internal */
export type Codes = ReadonlyMap<TileUse, { readonly code: number; readonly group: TileGroup }>;

const FLOOR_CODE = 0;
const WALL_CODE = 1;

/** @internal */
export function codesOf(uses: readonly TileUse[], options: Options<typeof CODE_OPTION>): Codes {
  const groups = groupedTiles(uses);
  const paints = new Map(
    groups.flatMap(({ uses: alike, name }) => alike.map((use) => [use, { ...use, name }] as const)),
  );
  const present = [...paints.values()];
  const given = codesGiven(options).map(([look, code]) => ({ test: testFor(look, present), code }));
  const codes = new Map<TileUse, { code: number; group: TileGroup }>();
  const holders = new Map<number, TileUse[]>();
  const give = (group: TileGroup, some: readonly TileUse[], code: number | undefined): void => {
    if (code === undefined) return;
    for (const use of some) {
      codes.set(use, { code, group });
      if (!holders.get(code)?.push(use)) holders.set(code, [use]);
    }
  };
  const uncoded = (group: TileGroup): TileUse[] => group.uses.filter((use) => !codes.has(use));

  for (const group of groups) {
    for (const use of group.uses)
      give(group, [use], given.findLast(({ test }) => test(paints.get(use) as Paint))?.code ?? statedCode(use));
    // A wall whose number was left out is the same wall.
    const stated = new Set(group.uses.flatMap((use) => codes.get(use)?.code ?? []));
    if (stated.size === 1) give(group, uncoded(group), [...stated][0]);
  }
  const left = groups.filter((group) => uncoded(group).length > 0);
  const usual = [
    [FLOOR_CODE, mainOf(groups, false)],
    [WALL_CODE, mainOf(left, true)],
  ] as const;
  for (const [code, group] of usual)
    if (group && (holders.get(code) ?? []).every((holder) => mayShare(group.sample, holder)))
      give(group, uncoded(group), code);
  let free = WALL_CODE + 1;
  for (const group of left) {
    while (holders.has(free)) free++;
    give(group, uncoded(group), free);
  }
  return codes;
}

/** A number in a legend's sample stands for its colour, but not for a cell that holds another number. */
function statedCode({ entry, value }: TileUse): number | undefined {
  return entry?.code ?? wholeIn(value) ?? wholeIn(entry?.value ?? null);
}

/** An empty cell may take the code of numbered cells that it is like, as a blank floor takes that of a floor of 0s. */
function mayShare(use: TileUse, holder: TileUse): boolean {
  return use.isWall === holder.isWall && (isBare(use) || (use.value === null && isSameFill(use.fill, holder.fill)));
}

function codesGiven({ code = [] }: Options<typeof CODE_OPTION>): [look: string, code: number][] {
  if (typeof code !== "string" && !Array.isArray(code)) return Object.entries(code);
  return [code].flat().map((text) => {
    const [, look, number] = /^(.+)=([^=]+)$/s.exec(text) ?? [];
    if (look !== undefined) return [look, taken(`The code for "${look}"`, number, CODE)];
    throw new MazesheetError(
      "bad-option",
      `A code is a colour, value or name and a whole number, like blue=5, not "${text}".`,
    );
  });
}

/** Letter case counts where it tells tiles apart, as with a door A and its key a. */
function testFor(look: string, present: readonly Paint[]): LookTest {
  const isExact: LookTest = ({ value, name }) => value === look.trim() || name === look.trim();
  const test = present.some(isExact) ? isExact : tryLook(look, present);
  if (test) return test;
  throw new MazesheetError("bad-option", `No tile looks like "${look}", which was given a code.`, {
    remedies: [LIST_LOOKS],
  });
}

/** @internal What each code among some tiles stands for, the lowest first. */
export function legendOfCodes(uses: readonly TileUse[], codes: Codes): TileCode[] {
  const codeOf = (use: TileUse): number => codes.get(use)?.code as number;
  const commonest = new Map(uses.toSorted((a, b) => a.cells - b.cells).map((use) => [codeOf(use), use]));
  const named = new Map(
    uses
      .filter(({ entry }) => entry?.name)
      .reverse()
      .map((use) => [codeOf(use), use]),
  );
  const isOneCode = remembering(({ uses: alike }: TileGroup) => alike.every((use) => codeOf(use) === codeOf(alike[0])));
  return [...commonest]
    .sort(([a], [b]) => a - b)
    .map(([code, { fill, value, isWall }]) => {
      const use = named.get(code) ?? (commonest.get(code) as TileUse);
      const group = codes.get(use)?.group as TileGroup;
      // Walls that are numbered one by one are not each the Wall.
      const name = isOneCode(group) || use.entry?.code === code ? group.name : undefined;
      return {
        code,
        ...(name !== undefined && { name }),
        isWall,
        ...(!isPaper(fill) && { color: hexOf(fill as number) }),
        ...(value !== null && wholeIn(value) !== code && { value }),
      };
    });
}
