// The jobs of a floor plan: its places and lists, and the answers to a planner's questions.

import { allEdits } from "../../annotate/answer-edits.js";
import type { Note } from "../../basics/notes.js";
import type { Options } from "../../basics/options.js";
import { checkOptions } from "../../basics/options.js";
import { mazeJson } from "../../formats/maze-json.js";
import { isWorkbook } from "../../formats/open.js";
import { type Answer, answerOn, PLAN_OPTIONS } from "../../jobs/answer.js";
import { type ListColumn, listColumnsIn } from "../../jobs/lists/find-lists.js";
import { correctedBuilding } from "../../jobs/reading/building.js";
import type { DrawnMaze } from "../../map/drawn-maze.js";
import { type EndOptions, withEnds } from "../../map/ends.js";
import { Places } from "../../map/places.js";
import type { Report } from "../task.js";
import { bookIn } from "./file-jobs.js";
import { correctionsOf, type MazeFile } from "./maze-data.js";
import { type PlanScene, planScenesOf } from "./plan-scenes.js";

export interface PlanOrder {
  readonly file: MazeFile;
  /** Leaves out the floors that stairs join it to. */
  readonly isOneFloor?: boolean;
}

export interface PlanQuestion extends PlanOrder {
  readonly question: EndOptions & Options<typeof PLAN_OPTIONS>;
}

export interface ShownPlan {
  /** As a .maze.json, which holds floors. */
  readonly json: string;
  /** The sheets that stairs join, whether or not they were taken. */
  readonly floors: readonly string[];
  /** Of all its places, sorted. */
  readonly names: readonly string[];
  /** Of those that can be stood on, in reading order. */
  readonly floorNames: readonly string[];
  readonly columns: readonly ListColumn[];
  readonly canBeSaved: boolean;
}

export interface PlanAnswer {
  /** Of each thing that there is to show, such as each order. */
  readonly titles: readonly string[];
  readonly scene: PlanScene;
  readonly notes: readonly Note[];
}

/** The same work gives the same result until its input changes, as while the user steps through the orders. */
function keepingLast<Input, Result>(
  keyOf: (input: Input) => unknown,
  work: (input: Input) => Promise<Result>,
): (input: Input) => Promise<Result> {
  let last: { key: string; result: Promise<Result> } | undefined;
  return (input) => {
    const key = JSON.stringify(keyOf(input));
    if (last?.key !== key) last = { key, result: work(input) };
    return last.result;
  };
}

const keyOfPlan = ({ file, isOneFloor }: PlanOrder): unknown => [file.key, file.corrections, isOneFloor];

const buildingFor = keepingLast(keyOfPlan, async ({ file, isOneFloor }) =>
  correctedBuilding((await bookIn(file)).book, correctionsOf(file), isOneFloor),
);

const answerTo = keepingLast(
  (order: PlanQuestion) => [keyOfPlan(order), order.question],
  async (order): Promise<Answer> => {
    const { start, end, faces } = order.question;
    const question = { ...checkOptions(PLAN_OPTIONS, order.question, (name) => `The ${name}`), faces };
    const drawn: DrawnMaze = withEnds((await buildingFor(order)).drawn, { start, end, faces, byLabel: true });
    return answerOn((await bookIn(order.file)).book, drawn, question);
  },
);

export const PLAN_JOBS = {
  async plan(order: PlanOrder, report: Report): Promise<ShownPlan> {
    report("Reading the plan");
    const { drawn, floors } = await buildingFor(order);
    const { book, opened } = await bookIn(order.file);
    const places = new Places(drawn);
    const labels = places.labels();
    const doors = places.doorNames();
    const sorter = new Intl.Collator("en", { numeric: true });
    return {
      json: mazeJson(drawn),
      floors,
      names: [...labels.map(({ name }) => name), ...doors].sort(sorter.compare),
      floorNames: [...doors, ...labels.flatMap((label) => (places.isRack(label) ? [] : label.name))],
      columns: await listColumnsIn(book, drawn),
      canBeSaved: isWorkbook(opened),
    };
  },

  async planAnswer({ shown, ...order }: PlanQuestion & { shown: number }, report: Report): Promise<PlanAnswer> {
    report("Finding the ways");
    const answer = await answerTo(order);
    const { titles, sceneAt } = planScenesOf(answer);
    return { titles, scene: sceneAt(Math.min(shown, titles.length - 1)), notes: answer.notes };
  },

  async planWorkbook(
    order: PlanQuestion,
    report: Report,
  ): Promise<{ content: Uint8Array; extension: string; notes: readonly Note[] } | undefined> {
    report("Writing the workbook");
    const { opened } = await bookIn(order.file);
    if (!isWorkbook(opened)) return undefined;
    const { edits, notes } = await allEdits(opened, await answerTo(order));
    return { content: await opened.save(edits), extension: opened.extension, notes };
  },
};
