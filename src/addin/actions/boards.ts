import { BOARD_PIXELS, boardEdit, markBoard, writingUnder } from "../../annotate/board.js";
import { listed } from "../../basics/words.js";
import { checkBoard, hintFor } from "../../jobs/boards/coach.js";
import { generateBoards } from "../../jobs/boards/generate-boards.js";
import { describeAnswer, solveBoard } from "../../jobs/boards/solve-board.js";
import type { DrawnBoard } from "../../map/drawn-board.js";
import type { KindId } from "../../puzzles/board.js";
import { kindOf } from "../../puzzles/index.js";
import { findBoard } from "../../read/find-board.js";
import { areaAt, checkFitsSheet, rangeOf, topLeft } from "../../sheet/address.js";
import { type Action, CalledOff, claim, type Job, readSheet } from "./action.js";

export function boardActions(kind: KindId): Record<"solve" | "hint" | "check" | "deal", Action> {
  const onBoard =
    (act: (drawn: DrawnBoard, job: Job) => Promise<string> | string): Action =>
    async (job) => {
      const drawn = await findBoard(await readSheet(job), { kind, range: job.live.chosenRange });
      return [await act(drawn, job), ...drawn.notes.map(({ text }) => text)];
    };
  return {
    solve: onBoard(async (drawn, { live, remote }) => {
      const answer = solveBoard(drawn);
      const written = writingUnder(drawn, answer);
      const question = `The answer's marks would replace the text or formulas in ${listed(written)}. Draw over it?`;
      if (written.length > 0 && !(await remote.ask(question))) throw new CalledOff();
      await live.apply(markBoard(drawn, answer, true));
      return describeAnswer(answer);
    }),
    hint: onBoard((drawn) => hintFor(drawn).text),
    check: onBoard((drawn) => checkBoard(drawn).text),
    deal: (job) => dealBoard(kind, job),
  };
}

async function dealBoard(kind: KindId, job: Job): Promise<string[]> {
  const { live, choices } = job;
  const order = choices.orders[kind];
  const area = areaAt(live.activeCell, order.size, order.size);
  const sheet = live.name;
  checkFitsSheet(area);
  const { boards, seed } = generateBoards({ ...order, kind, seed: choices.seed || undefined });
  const { board } = boards[0];
  await claim(job, area);
  await live.apply([
    { op: "clear-trail", sheet, area },
    { op: "size", sheet, area, width: BOARD_PIXELS, height: BOARD_PIXELS },
    boardEdit(sheet, topLeft(area), board),
  ]);
  const { rules, howToType } = kindOf(board);
  const advice = howToType ? [`${rules(board.quota)} ${howToType}`] : [];
  return [`Dealt a board at ${rangeOf(area)}: ${order.difficulty}, from seed ${seed}.`, ...advice];
}
