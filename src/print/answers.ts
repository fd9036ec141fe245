// The key: where each answer goes on its page.
import { batchesOf } from "../basics/batches.js";
import { MazesheetError } from "../basics/errors.js";
import type { Item } from "../render/scene.js";
import { bodyOf, cellsOf, heading, placed, text } from "./page-parts.js";
import { type Box, inset } from "./paper.js";
import { cellSizeIn, type Puzzle } from "./puzzle.js";
import type { Typeface } from "./typeface.js";

export interface KeyEntry {
  readonly puzzle: Puzzle;
  readonly label: string;
  readonly page: number;
}

/** An answer, and its place with its caption, from the top left of a page's body. */
export interface KeySlot {
  readonly index: number;
  readonly place: Box;
}

/** In points, as are the sizes below. */
const CAPTION_ROOM = 14;
const MESSAGE_ROOM = 11;
const GAP = 10;
/** With smaller cells, an answer's route cannot be told from its walls. */
const LEAST_CELL = 3.2;
/** From this size, a cell is easy on the eye. */
const EASY_CELL = 4.2;
/** An answer is no narrower than this. */
const LEAST_WIDTH = 140;
/** A row may be drawn this much smaller, to get it on to a page. */
const MOST_SQUEEZE = 0.8;

const aboveOf = ({ message }: Puzzle): number => CAPTION_ROOM + (message ? MESSAGE_ROOM : 0);
const cellIn = (place: Box, puzzle: Puzzle): number => cellSizeIn(inset(place, aboveOf(puzzle), 0), puzzle);

/** The slots of each page. Unless `perPage` says otherwise, a page takes rows of answers until it is full. */
export function keyOf(puzzles: readonly Puzzle[], box: Box, perPage?: number): KeySlot[][] {
  const body = { ...bodyOf(box), x: 0, y: 0 };
  if (perPage === undefined) return packed(puzzles, body);
  if (![4, 6, 9].includes(perPage))
    throw new MazesheetError("bad-option", `Answers go 4, 6 or 9 to a page, not ${perPage}.`);
  const leastIn = (places: readonly Box[], shown: readonly Puzzle[]): number =>
    Math.min(...shown.map((puzzle) => cellIn(places[0], puzzle)));
  const grids = (perPage === 6 ? [2, 3] : [Math.sqrt(perPage)]).map((columns) =>
    cellsOf(body, columns, perPage / columns, GAP),
  );
  if (perPage > 4 && grids.every((places) => leastIn(places, puzzles) < LEAST_CELL))
    throw new MazesheetError(
      "too-large",
      `At ${perPage} to a page, the finest answers would be too small to read. Choose ${perPage === 9 ? "6 or " : ""}4.`,
    );
  return batchesOf([...puzzles.keys()], perPage).map((indexes) => {
    const onPage = indexes.map((index) => puzzles[index]);
    const places = grids.reduce((best, grid) => (leastIn(grid, onPage) > leastIn(best, onPage) ? grid : best));
    return indexes.map((index, at) => ({ index, place: places[at] }));
  });
}

function packed(puzzles: readonly Puzzle[], body: Box): KeySlot[][] {
  const mostColumns = Math.min(puzzles.length, Math.max(2, Math.floor(body.width / LEAST_WIDTH)));
  const pages: { from: number; count: number; columns: number; height: number }[][] = [[]];
  const heightOf = (rows: (typeof pages)[number]): number => rows.reduce((sum, { height }) => sum + height + GAP, -GAP);
  for (let from = 0; from < puzzles.length; ) {
    let columns = mostColumns;
    const placeOf = (): Box => cellsOf(body, columns, 1, GAP)[0];
    while (
      columns > Math.min(2, mostColumns) &&
      puzzles.slice(from, from + columns).some((puzzle) => cellIn(placeOf(), puzzle) < EASY_CELL)
    )
      columns--;
    const inRow = puzzles.slice(from, from + columns);
    const row = {
      from,
      columns,
      count: inRow.length,
      height: Math.max(...inRow.map((puzzle) => aboveOf(puzzle) + puzzle.height * cellIn(placeOf(), puzzle))),
    };
    const rows = [...pages[pages.length - 1], row];
    const finest = Math.min(
      ...rows.flatMap((one) =>
        puzzles.slice(one.from, one.from + one.count).map((puzzle) => body.width / one.columns / puzzle.width),
      ),
    );
    if (rows.length > 1 && body.height < heightOf(rows) * Math.min(1, Math.max(MOST_SQUEEZE, EASY_CELL / finest)))
      pages.push([]);
    pages[pages.length - 1].push(row);
    from += inRow.length;
  }
  return pages.map((rows) => {
    const squeeze = Math.min(1, (body.height - GAP * (rows.length - 1)) / (heightOf(rows) - GAP * (rows.length - 1)));
    return rows.flatMap(({ from, count, columns, height }, at) => {
      const y = rows.slice(0, at).reduce((sum, above) => sum + above.height * squeeze + GAP, 0);
      return cellsOf({ ...body, y, height: height * squeeze }, columns, 1, GAP)
        .slice(0, count)
        .map((place, column) => ({ index: from + column, place }));
    });
  });
}

/** `box` is at least as large as the one that the slots were made for. */
export function answerPage(
  typeface: Typeface,
  slots: readonly KeySlot[],
  answers: readonly KeyEntry[],
  box: Box,
): Item[] {
  const body = bodyOf(box);
  return [
    ...heading("Answers", box),
    ...slots.flatMap(({ index, place: slotBox }) => {
      const { puzzle, label, page } = answers[index];
      const place = { ...slotBox, x: body.x + slotBox.x, y: body.y + slotBox.y };
      const middle = place.x + place.width / 2;
      const message = puzzle.message?.map((word) => word.join("")).join(" ");
      return [
        text(`${label}, page ${page}`, [middle, place.y + CAPTION_ROOM - 3], place.width < 110 ? 7 : 9, {
          align: "center",
          isBold: true,
        }),
        ...(message
          ? [
              text(typeface.clip(message, place.width, 8), [middle, place.y + aboveOf(puzzle) - 3], 8, {
                align: "center",
              }),
            ]
          : []),
        placed(puzzle, inset(place, aboveOf(puzzle), 0), true, 0),
      ];
    }),
  ];
}
