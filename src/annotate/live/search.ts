// A breadth-first search in formulas. Each hidden row takes one cell of a wave, which is all the cells at one distance
// from S. A neighbour is new unless it is in the wave before or already in the next, so three short texts are all
// that a row needs from the one above.

import { type Area, cellCount } from "../../sheet/address.js";
import { TRAIL_COLORS } from "../colors.js";
import type { Working } from "./formula-sheet.js";
import {
  beyond,
  columnOf,
  fixed,
  isOpen,
  type Method,
  numberIn,
  plus,
  rowOf,
  SIDE_STEPS,
  type Stage,
  twinIn,
  unlessEmpty,
} from "./layout.js";
import { NUMBER_FORMAT } from "./looks.js";

/** Six digits and a space. */
const ENTRY = 7;

export async function shortestRoute(stage: Stage): Promise<Method> {
  const { formulas, maze, numbers, working, end } = stage;
  const rows = cellCount(maze);
  const search = await formulas.addWorking(working, rows, searchOf(stage));
  const distanceOf = (number: string): string =>
    `IFERROR(INDEX(${fixed(search.distance)},MATCH(${number},${fixed(search.cell)},0)),"")`;
  await formulas.fill({
    area: numbers,
    formula: `IF(${twinIn(maze, numbers)}="#","",${distanceOf(numberIn(numbers))})`,
    format: NUMBER_FORMAT,
  });
  const length = await stage.addFact(unlessEmpty(end, distanceOf(end)));
  const route = await formulas.addWorking({ ...working, column: search.next.right + 1 }, rows, wayBack(stage, length));
  const isOnRoute = (area: Area): string =>
    `IFERROR(INDEX(${fixed(route.route)},MAX(${length}-${twinIn(numbers, area)},1))=${numberIn(area)},FALSE)`;
  return {
    title: "A maze that solves itself",
    usage: "Type # for a wall, S for the start and E for the end. Press Delete to clear a cell. The route follows.",
    caption: "Steps from S",
    numbersName: "LiveDistances",
    length: `IF(${length}="","There is no route from S to E. Delete a # to open one.",${length})`,
    rulesFor: (area) => [{ formula: isOnRoute(area), format: { fill: TRAIL_COLORS[0] } }],
    lastRow: search.cell.bottom,
  };
}

type SearchColumn = "place" | "distance" | "before" | "wave" | "cell" | "row" | "column" | "next";

function searchOf({ maze, start }: Stage): Working<SearchColumn> {
  return {
    // As if an empty wave had just been finished, with S in the next.
    first: {
      place: "0",
      distance: "-1",
      before: '""',
      wave: '""',
      cell: start,
      row: "0",
      column: "0",
      next: unlessEmpty(start, `${start}&" "`),
    },
    next(here, above) {
      const isNewWave = `${here.place}=1`;
      const going = (formula: string): string => unlessEmpty(here.place, formula);
      const newNeighbours = SIDE_STEPS.map((step, side) => {
        const neighbour = `(${plus(here.cell, step)})&" "`;
        const isNew = `ISERROR(FIND(${neighbour},${here.before}&${above.next}))`;
        return `IF(AND(${isOpen(maze, side, here.row, here.column)},${isNew}),${neighbour},"")`;
      });
      return {
        place: unlessEmpty(
          above.cell,
          `IF(${above.place}*${ENTRY}<LEN(${above.wave}),${above.place}+1,IF(${above.next}="","",1))`,
        ),
        distance: going(`${above.distance}+IF(${isNewWave},1,0)`),
        before: going(`IF(${isNewWave},${above.wave},${above.before})`),
        wave: going(`IF(${isNewWave},${above.next},${above.wave})`),
        cell: going(`VALUE(MID(${here.wave},${here.place}*${ENTRY}-${ENTRY - 1},${ENTRY - 1}))`),
        row: going(rowOf(here.cell)),
        column: going(columnOf(here.cell)),
        next: going([`IF(${isNewWave},"",${above.next})`, ...newNeighbours].join("&")),
      };
    },
  };
}

/** From E, each row steps to a neighbour that is one nearer to S. It stops short of S, whose 0 a blank cell would equal. */
function wayBack({ numbers, end }: Stage, length: string): Working<"left" | "route"> {
  return {
    first: { left: length, route: end },
    next(here, above) {
      const [row, column] = [rowOf(above.route), columnOf(above.route)];
      const step = SIDE_STEPS.slice(0, -1).reduceRight(
        (otherwise, sideStep, side) =>
          `IF(${beyond(numbers, side, row, column)}=${here.left},${sideStep},${otherwise})`,
        String(SIDE_STEPS.at(-1)),
      );
      return {
        left: `IF(N(${above.left})>1,${above.left}-1,"")`,
        route: unlessEmpty(here.left, `${above.route}+${step}`),
      };
    },
  };
}
