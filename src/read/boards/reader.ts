import { MazesheetError } from "../../basics/errors.js";
import { byGiving } from "../../basics/notes.js";
import { counted } from "../../basics/words.js";
import type { DrawnBoard } from "../../map/drawn-board.js";
import { type Area, grown, heightOf, rangeOf, ringOf, spotsIn, topLeft, widthOf } from "../../sheet/address.js";
import { isPaper } from "../../sheet/looks.js";
import type { Look, View } from "../../sheet/view.js";
import { EDGES, lineAt, withoutLine } from "../areas/margins.js";

/** Finds the boards of one kind of puzzle among cells. */
export interface BoardReader {
  /** What finishes "A board is …". */
  readonly looksLike: string;
  /** With `isExact`, each area is a board. `fault` is what is wrong with the likeliest, in case none is found. */
  boardsIn(
    views: readonly { view: View; area: Area }[],
    isExact: boolean,
  ): { found: { area: Area; read(stars?: number): DrawnBoard }[]; fault?: MazesheetError };
}

export function notSquare(area: Area, guess: string): MazesheetError {
  const size = `${counted(heightOf(area), "row")} and ${counted(widthOf(area), "column")}`;
  const text = `The board at ${rangeOf(area)} has ${size}, but it must be square. ${guess}`;
  return new MazesheetError("bad-board", text, {
    cells: [rangeOf(area)],
    remedies: [byGiving("give the whole board", "range")],
  });
}

/** Takes off outermost rows and columns for as long as one passes the test. */
export function peeled(view: View, whole: Area, isSpare: (line: Look[]) => boolean): Area {
  for (let area = whole; ; ) {
    const side = EDGES.find((edge) => isSpare(Array.from(spotsIn(lineAt(area, edge)), (spot) => view.lookAt(spot))));
    if (!side || Math.min(heightOf(area), widthOf(area)) < 3) return area;
    area = withoutLine(area, side);
  }
}

/** A board without the frame or canvas of one colour that goes all round it. With `needsPaper`, some white must be left. */
export function withoutSurround(view: View, whole: Area, needsPaper = true): Area {
  const { fill } = view.lookAt(topLeft(whole));
  const isRing = (area: Area): boolean =>
    Math.min(heightOf(area), widthOf(area)) > 4 && ringOf(area).every((spot) => view.lookAt(spot).fill === fill);
  if (isPaper(fill) || !isRing(whole)) return whole;
  // Whole rings go first, so that a black row of the board itself stays.
  let area = whole;
  while (isRing(area)) area = grown(area, -1);
  if (heightOf(area) !== widthOf(area)) area = peeled(view, area, (line) => line.every((look) => look.fill === fill));
  return !needsPaper || view.find(area, (look) => isPaper(look.fill)).length > 1 ? area : whole;
}
