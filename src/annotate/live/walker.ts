// `followWall` in formulas, with a hidden row for each step. Sides count from 0, clockwise from the north.

import { WHITE } from "../../basics/colors.js";
import type { Hand } from "../../jobs/routes/walk.js";
import { EAST, WEST } from "../../maze/sides.js";
import { LEFT_HAND, RIGHT_HAND } from "../../maze/walkers/hand-rule.js";
import { type Area, areaAt, cellCount, heightOf, topLeft, widthOf } from "../../sheet/address.js";
import { type Edits, textEdit } from "../../sheet/edits.js";
import { HEAD_COLOR, TRAIL_COLORS } from "../colors.js";
import { INPUT_FORMAT } from "../driven-sheet.js";
import type { Working } from "./formula-sheet.js";
import {
  CONTROL_ROW,
  columnOf,
  fixed,
  fixedCell,
  isOpen,
  type Method,
  numberIn,
  rowOf,
  SIDE_STEPS,
  type Stage,
  twinIn,
  unlessEmpty,
} from "./layout.js";
import { LABEL_FORMAT, NUMBER_FORMAT } from "./looks.js";

const HANDS: Record<Hand, string> = { "right-hand": "Right", "left-hand": "Left" };
const HAND_BOX = areaAt({ row: CONTROL_ROW, column: 4 }, 1, 3);
const STEP_BOX = areaAt({ row: CONTROL_ROW, column: 10 }, 1, 3);
const SCROLL_BAR = areaAt({ row: CONTROL_ROW, column: 13 }, 1, 15);

export async function wallWalker(stage: Stage, rule: Hand, stepName: string): Promise<Method> {
  const { formulas, maze, numbers, working, end } = stage;
  // A corridor is walked twice and needs a wall beside it, so at most about two cells in three are corridor.
  const rows = Math.ceil((4 * cellCount(maze)) / 3) + 2 * (heightOf(maze) + widthOf(maze));
  formulas.put(HAND_BOX, ({ column }) => ({
    value: column === HAND_BOX.left ? HANDS[rule] : null,
    format: INPUT_FORMAT,
  }));
  formulas.put(STEP_BOX, () => ({ format: INPUT_FORMAT }));
  const hand = await stage.addFact(`IF(LEFT(${fixedCell(topLeft(HAND_BOX))},1)="L",${LEFT_HAND},${RIGHT_HAND})`);
  const heading = await stage.addFact(`IF(${hand}=${RIGHT_HAND},${EAST},${WEST})`);
  const walk = await formulas.addWorking(working, rows, walkOf(stage, hand, heading));
  const cells = fixed(walk.cell);
  await formulas.fill({
    area: numbers,
    formula: `IF(${twinIn(maze, numbers)}="#","",IFERROR(MATCH(${numberIn(numbers)},${cells},0)-1,""))`,
    format: NUMBER_FORMAT,
  });
  const last = await stage.addFact(`MAX(COUNT(${cells})-1,0)`);
  const typed = fixedCell(topLeft(STEP_BOX));
  const shown = await stage.addFact(`IF(ISNUMBER(${typed}),MAX(MIN(INT(${typed}),${last}),0),${last})`);
  const head = await stage.addFact(`INDEX(${cells},${shown}+1)`);
  const circling = `"The walker is circling after "&${last}&" steps, and will never reach E."`;
  const unfinished = `IF(${last}<${rows - 1},${circling},"The walk is too long for this sheet.")`;
  const isEntered = (area: Area): string => `ISNUMBER(${twinIn(numbers, area)}),${twinIn(numbers, area)}<=${shown}`;
  return {
    title: "A walker with one hand on the wall",
    usage:
      "Type # for a wall, S for the start and E for the end. Choose a step to watch, or clear it to see the whole walk.",
    caption: "The step at which it first comes",
    numbersName: "LiveVisits",
    length: `IF(INDEX(${cells},${last}+1)=${end},${last},${unfinished})`,
    rulesFor: (area) => [
      { formula: `${numberIn(area)}=${head}`, format: { fill: HEAD_COLOR, font: { color: WHITE } } },
      { formula: isEntered(area), format: { fill: TRAIL_COLORS[0] } },
    ],
    lastRow: walk.cell.bottom,
    controls: controlsOf(stage.sheet, stepName, rows - 1),
  };
}

function controlsOf(sheet: string, stepName: string, mostSteps: number): Edits {
  const link = topLeft(STEP_BOX);
  return [
    textEdit(sheet, { row: CONTROL_ROW, column: 1 }, "Hand", LABEL_FORMAT),
    textEdit(sheet, { row: CONTROL_ROW, column: STEP_BOX.left - 2 }, "Step", LABEL_FORMAT),
    { op: "merge", sheet, areas: [HAND_BOX, STEP_BOX] },
    { op: "choices", sheet, spot: topLeft(HAND_BOX), choices: Object.values(HANDS) },
    { op: "name", sheet, name: stepName, area: areaAt(link) },
    { op: "scroll-bar", sheet, area: SCROLL_BAR, link, most: mostSteps },
  ];
}

/** `met` is the cell where it met its first wall, `tried` the side that it tries first, and `turns` how often it turns from a wall. */
type WalkColumn = "cell" | "row" | "column" | "open" | "met" | "tried" | "turns" | "move";

function walkOf({ maze, start, end }: Stage, hand: string, heading: string): Working<WalkColumn> {
  const stepBy = (side: string): string => `CHOOSE(${side}+1,${SIDE_STEPS})`;
  return {
    // As if it were about to step onto S.
    first: {
      cell: unlessEmpty(start, `${start}-${stepBy(heading)}`),
      row: "0",
      column: "0",
      open: '""',
      met: '""',
      tried: "0",
      turns: "0",
      move: unlessEmpty(start, heading),
    },
    next(here, above) {
      const going = (formula: string): string => unlessEmpty(here.cell, formula);
      const canGo = (side: string): string => `MID(${here.open},${side}+1,1)="o"`;
      const sideAfter = (turns: number | string): string => `MOD(${here.tried}+${turns}*${hand},4)`;
      const turns = [0, 1, 2, 3].reduceRight((more, count) => `IF(${canGo(sideAfter(count))},${count},${more})`, "4");
      const feelsFirstWall = `AND(${above.met}=${here.cell},MOD((${heading}-${here.tried})*${hand},4)<${here.turns})`;
      return {
        cell: unlessEmpty(above.move, `${above.cell}+${stepBy(above.move)}`),
        row: going(rowOf(here.cell)),
        column: going(columnOf(here.cell)),
        open: going(
          SIDE_STEPS.map((_, side) => `IF(AND(${isOpen(maze, side, here.row, here.column)}),"o","x")`).join("&"),
        ),
        met: going(`IF(${above.met}<>"",${above.met},IF(${canGo(heading)},"",${here.cell}))`),
        tried: going(`IF(${above.met}="",${heading},MOD(${above.move}-${hand},4))`),
        turns: going(turns),
        move: going(`IF(OR(${here.cell}=${end},${here.turns}=4,${feelsFirstWall}),"",${sideAfter(here.turns)})`),
      };
    },
  };
}
