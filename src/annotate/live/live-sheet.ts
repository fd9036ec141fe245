import { inkOn, type Rgb } from "../../basics/colors.js";
import { MazesheetError } from "../../basics/errors.js";
import { type Note, type Noted, noted, type Remedy } from "../../basics/notes.js";
import { grouped } from "../../basics/words.js";
import { asBlocks } from "../../jobs/generate/restyle.js";
import type { Trip } from "../../jobs/routes/trip.js";
import type { Hand } from "../../jobs/routes/walk.js";
import { type Book, freeName, slotFor } from "../../map/book.js";
import { checkIsOneFloor, type DrawnMaze } from "../../map/drawn-maze.js";
import { END_COLOR, START_COLOR } from "../../map/end-marks.js";
import { rulesOn } from "../../map/rules/index.js";
import { NO_CELL } from "../../maze/grid.js";
import { FLOOR, type Maze } from "../../maze/maze.js";
import { type Area, addressOf, areaAt, heightOf, rangeOf, topLeft, widthOf } from "../../sheet/address.js";
import {
  type ConditionalFormat,
  type Edits,
  LIVE_MAZE_NAME,
  OUR_RULE,
  STEP_NAME,
  textEdit,
} from "../../sheet/edits.js";
import { WALL_COLOR } from "../colors.js";
import { ENABLE_EDITING, HINT_FORMAT, TITLE_FORMAT } from "../driven-sheet.js";
import { FormulaSheet } from "./formula-sheet.js";
import {
  CONTROL_ROW,
  FIRST_NUMBER,
  fixed,
  fixedCell,
  type Layout,
  layoutFor,
  type Method,
  numberIn,
  RESULT_ROW,
  ROW_STEP,
  type Stage,
  twinIn,
} from "./layout.js";
import { LABEL_FORMAT, LIVE_PIXELS, MAZE_FORMAT, PALE_WALL, RESULT_FORMAT } from "./looks.js";
import { shortestRoute } from "./search.js";
import { wallWalker } from "./walker.js";

/** A sheet that answers by its own formulas. */
export interface LiveSheet extends Noted {
  readonly edits: Edits;
  readonly sheet: string;
  /** The cells to type in. */
  readonly range: string;
  /** The cell that shows the number of steps, or a sentence where there is none. */
  readonly length: string;
}

/** @internal */
export interface LiveOptions {
  /** Makes it a walker with this hand, in place of the shortest route. */
  readonly rule?: Hand;
  /** It says which of several ends is the E. */
  readonly trip?: Trip;
  readonly book?: Book;
}

/** A maze in blocks, with one start and one end at most. */
interface Blocks {
  readonly maze: Maze;
  readonly start: number;
  readonly end: number;
  readonly notes: readonly Note[];
}

/** Every change works out a hidden row for each cell. */
const MOST_CELLS = 101 * 101;
/** A cell's number has three digits for its row, and three for its column. */
const LONGEST_SIDE = 500;
const RESULT_BOX = areaAt({ row: RESULT_ROW, column: 4 }, 1, 24);
const NOT_LIVE: Remedy = { action: "get the plain result", options: { live: false } };

/** @internal */
export async function liveSheet(drawn: DrawnMaze, { rule, trip, book }: LiveOptions): Promise<LiveSheet> {
  const blocks = blocksOf(drawn, trip);
  const { sheet, replaces, notes } = await slotFor(book, "live");
  const taken = book?.namesInUse?.(sheet) ?? [];
  const nameFor = (wanted: string): string => freeName(wanted, taken, "_");
  const stage = stageOf(layoutFor(sheet, blocks.maze.grid.rows, blocks.maze.grid.columns), blocks);
  const { formulas, maze, numbers } = stage;
  const method = await (rule ? wallWalker(stage, rule, nameFor(STEP_NAME)) : shortestRoute(stage));
  const result = areaAt(topLeft(RESULT_BOX));
  await formulas.fill({ area: result, formula: resultOf(stage, method), format: RESULT_FORMAT });
  const names = { [LIVE_MAZE_NAME]: maze, [method.numbersName]: numbers, LiveLength: result };
  const edits: Edits = [
    { op: "add-sheet", sheet, replaces, role: "live" },
    ...formulas.edits,
    ...paperOf(stage, method),
    ...(method.controls ?? []),
    { op: "rules", sheet, rules: rulesOf(stage, method) },
    ...Object.entries(names).map(([name, area]) => ({ op: "name" as const, sheet, name: nameFor(name), area })),
  ];
  return {
    edits,
    sheet,
    range: rangeOf(maze),
    length: addressOf(topLeft(result)),
    ...noted([...blocks.notes, ...notes]),
  };
}

function blocksOf(drawn: DrawnMaze, trip: Trip | undefined): Blocks {
  if (drawn.grid.shape !== "square") {
    const text = `A live sheet has square cells on one level, so it cannot hold a ${drawn.grid.shape} maze.`;
    throw new MazesheetError("bad-option", text);
  }
  checkIsOneFloor(drawn, "A live sheet");
  const [rule] = rulesOn(trip?.course.placed ?? drawn.placed);
  if (rule) {
    const text = `A live sheet knows only walls, so it cannot honour this map's ${rule.words}.`;
    throw new MazesheetError("bad-option", text, { remedies: [NOT_LIVE] });
  }
  const isBorders = drawn.walls === "borders";
  const [rows, columns] = [drawn.grid.rows, drawn.grid.columns].map((side) => (isBorders ? 2 * side + 1 : side));
  if (rows * columns > MOST_CELLS || Math.max(rows, columns) > LONGEST_SIDE) {
    const limit = `A live sheet holds at most ${grouped(MOST_CELLS)} cells, which is 101 by 101, and ${LONGEST_SIDE} to a side.`;
    const text = `${limit} This maze needs ${rows} by ${columns}${isBorders ? ", since each wall takes a cell there" : ""}.`;
    throw new MazesheetError("too-large", text, { remedies: [NOT_LIVE] });
  }
  const inBlocks = asBlocks(drawn, trip);
  const { maze, start, goals } = inBlocks.drawn.placed;
  const way = trip?.status === "solved" ? inBlocks.trip?.course.cells : undefined;
  const notes: Note[] = [];
  if (isBorders) {
    const text = "On the live sheet each wall takes a cell of its own, so a route there has twice as many steps.";
    notes.push({ code: "addresses-differ", text });
  }
  if (way && trip?.loopAt !== null) {
    const text =
      "The live sheet's walker stops where it finds that it is circling, and does not break out as this one did.";
    notes.push({ code: "live-differs", text });
  }
  if (way?.length === 1)
    notes.push({ code: "live-differs", text: "The start is the end too, so the live sheet has no E. Type one." });
  if (goals.length > 1)
    notes.push({
      code: "one-of-several",
      text: `A live sheet has one E, so it shows one of the ${goals.length} ends.`,
    });
  return { maze, start: way?.[0] ?? start, end: way?.at(-1) ?? goals[0] ?? NO_CELL, notes };
}

/** Puts the maze on the sheet, with the formulas that find its ends. */
function stageOf(layout: Layout, { maze: { grid, kinds }, start, end }: Blocks): Stage {
  const formulas = new FormulaSheet(layout.sheet);
  const { maze, facts } = layout;
  const marks = new Map([
    [end, "E"],
    [start, "S"],
  ]);
  formulas.put(maze, ({ row, column }) => {
    const cell = grid.cellAt(row - maze.top, column - maze.left);
    return { value: marks.get(cell) ?? (kinds[cell] === FLOOR ? null : "#"), format: MAZE_FORMAT };
  });
  let factCount = 0;
  const nextFact = (): Area => areaAt({ ...facts, column: facts.column + factCount++ });
  const find = (mark: string, cell: number): string => {
    const area = nextFact();
    const range = fixed(maze);
    const formula = `IF(COUNTIF(${range},"${mark}")=1,IFERROR(SUMPRODUCT((${range}="${mark}")*${numberIn(maze, range)}),""),"")`;
    const isShown = cell !== NO_CELL && marks.get(cell) === mark;
    const value = isShown ? FIRST_NUMBER + ROW_STEP * (grid.rowOf(cell) + 1) + grid.columnOf(cell) + 1 : "";
    formulas.put(area, () => ({ formula, value }));
    return fixedCell(topLeft(area));
  };
  const addFact = async (formula: string): Promise<string> => {
    const area = nextFact();
    await formulas.fill({ area, formula });
    return fixedCell(topLeft(area));
  };
  return { ...layout, formulas, start: find("S", start), end: find("E", end), addFact };
}

/** The number of steps, unless something is amiss. */
function resultOf({ maze, start, end }: Stage, { length }: Method): string {
  const range = fixed(maze);
  const faults = [
    [
      `OR(ROWS(${range})<>${heightOf(maze)},COLUMNS(${range})<>${widthOf(maze)})`,
      "The maze has lost or gained a row or column. Undo that.",
    ],
    [`COUNTIF(${range},"S")=0`, "There is no start. Type S in a cell of the maze."],
    [`COUNTIF(${range},"S")>1`, "There is more than one S. Keep one."],
    [`COUNTIF(${range},"E")=0`, "There is no end. Type E in a cell of the maze."],
    [`COUNTIF(${range},"E")>1`, "There is more than one E. Keep one."],
    [`OR(${start}="",${end}="")`, "A cell of the maze holds an error. Clear it."],
  ];
  const checked = faults.reduceRight((otherwise, [test, sentence]) => `IF(${test},"${sentence}",${otherwise})`, length);
  return `IFERROR(${checked},"Some of this sheet's formulas were deleted or changed. Undo that.")`;
}

function paperOf({ sheet, maze, numbers, facts }: Stage, { title, usage, caption, lastRow }: Method): Edits {
  const { left } = maze;
  const page = { top: 0, left: 0, bottom: maze.bottom + 1, right: Math.max(numbers.right, RESULT_BOX.right) + 1 };
  return [
    textEdit(sheet, { row: 0, column: left }, title, TITLE_FORMAT),
    textEdit(sheet, { row: 1, column: left }, usage),
    textEdit(sheet, { row: RESULT_ROW, column: left }, "Steps", LABEL_FORMAT),
    textEdit(sheet, { row: CONTROL_ROW + 1, column: left }, ENABLE_EDITING, HINT_FORMAT),
    textEdit(sheet, { row: maze.top - 1, column: left }, "Type here", LABEL_FORMAT),
    textEdit(sheet, { row: maze.top - 1, column: numbers.left }, caption, LABEL_FORMAT),
    { op: "merge", sheet, areas: [RESULT_BOX] },
    { op: "size", sheet, area: page, width: LIVE_PIXELS, height: LIVE_PIXELS },
    { op: "size", sheet, area: { ...page, bottom: 0 }, height: 30 },
    { op: "size", sheet, area: { ...page, top: facts.row, bottom: lastRow }, height: 0 },
    { op: "present", sheet, landscape: true },
  ];
}

function rulesOf({ maze, numbers }: Stage, method: Method): ConditionalFormat[] {
  return [maze, numbers].flatMap((area) => {
    const holding = (mark: string, fill: Rgb, color = inkOn(fill)): Omit<ConditionalFormat, "areas"> => ({
      formula: `${twinIn(maze, area)}="${mark}"`,
      format: { fill, font: { color } },
    });
    const wall = area === maze ? WALL_COLOR : PALE_WALL;
    const rules = [
      holding("#", wall, wall),
      holding("S", START_COLOR),
      holding("E", END_COLOR),
      ...method.rulesFor(area),
    ];
    return rules.map(({ formula, format }) => ({ areas: [area], formula: `AND(${OUR_RULE},${formula})`, format }));
  });
}
