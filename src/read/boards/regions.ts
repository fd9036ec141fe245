// The ways in which the cells of a square can be parted into regions.
import { colorName } from "../../basics/color-names.js";
import { isBlack, type Rgb, WHITE } from "../../basics/colors.js";
import { Sets } from "../../maze/sets.js";
import { EAST, SOUTH } from "../../maze/sides.js";
import { type Area, heightOf, spotsIn } from "../../sheet/address.js";
import { isPaper, valueKey } from "../../sheet/looks.js";
import type { Look, View } from "../../sheet/view.js";
import { strokesIn } from "../areas/views.js";

export interface Parting {
  /** What finishes "by its …". */
  readonly by: "colours" | "values" | "borders";
  /** Cells with the same key are one region. A blocked cell has none. */
  readonly keys: readonly unknown[];
  readonly count: number;
  /** What a person would call a region, where the drawing says. */
  nameOf?(key: unknown): string | undefined;
}

const STAR = /^(\*|[★☆⭐🌟✶✱✳♛♕♚👑qo●]|star|queen)$/u;
const CROSS = /^[x×✕✗✘х·•∙.\-–]$/u;
/** A region's label, with a star or a cross beside it. */
const MARKED_LABEL = /^(.+?)\s*([*★⭐♛👑×·])$/u;

const textOf = ({ value }: Look): string => valueKey(value).replaceAll("\ufe0f", "");

export function labelIn({ value }: Look): string {
  return String(value ?? "").replace(MARKED_LABEL, "$1");
}

/** What a player has put in a cell. `isLabelled` says that its value is the name of its region. */
export function markIn(look: Look, isLabelled: boolean): "star" | "cross" | undefined {
  const text = isLabelled ? (MARKED_LABEL.exec(textOf(look))?.[2] ?? "") : textOf(look);
  return STAR.test(text) ? "star" : CROSS.test(text) ? "cross" : undefined;
}

/** The likelier first: colours, values, and then borders from the heaviest. */
export function partingsOf(view: View, area: Area): Parting[] {
  const looks = Array.from(spotsIn(area), (spot) => view.lookAt(spot));
  const isBlocked = looks.map((look) => (look.fill !== null && isBlack(look.fill)) || /^[#█■⬛]$/u.test(textOf(look)));
  const parting = (by: Parting["by"], all: readonly unknown[], nameOf?: Parting["nameOf"]): Parting => {
    const keys = all.map((key, cell) => (isBlocked[cell] ? undefined : key));
    return { by, keys, nameOf, count: new Set(keys).size - Number(isBlocked.includes(true)) };
  };
  const fills = looks.map(({ fill }) => (isPaper(fill) ? WHITE : (fill as Rgb)));
  const colourNames = [...new Set(fills)].map(colorName);
  const byColour = (fill: unknown): string | undefined =>
    colourNames.filter((name) => name === colorName(fill as Rgb)).length === 1
      ? `the ${colorName(fill as Rgb)} region`
      : undefined;
  const labels = looks.map((look) => labelIn(look).toLowerCase());
  const isAllLabelled = labels.every((label, cell) => label !== "" || isBlocked[cell]);
  // A region may run on behind a blocked cell, or may end there.
  const bordered = strokesIn(view, area)
    .toReversed()
    .flatMap((least) => [isBlocked, []].map((stops) => parting("borders", piecesOf(view, area, least, stops))));
  return [
    parting("colours", fills, byColour),
    ...(isAllLabelled ? [parting("values", labels, (label) => `region ${String(label).toUpperCase()}`)] : []),
    ...bordered,
  ];
}

/** For each cell, a number for the piece that lines of at least some weight enclose. */
function piecesOf(view: View, area: Area, least: number, stops: readonly boolean[]): number[] {
  const size = heightOf(area);
  const pieces = new Sets(size * size);
  for (const [cell, { row, column }] of [...spotsIn(area)].entries()) {
    const isOpen = (side: number, next: number): boolean =>
      !stops[cell] && !stops[next] && view.strokeAt(view.indexOf(row, column), side) < least;
    if (column < area.right && isOpen(EAST, cell + 1)) pieces.join(cell, cell + 1);
    if (row < area.bottom && isOpen(SOUTH, cell + size)) pieces.join(cell, cell + size);
  }
  return Array.from({ length: size * size }, (_, cell) => pieces.headOf(cell));
}
