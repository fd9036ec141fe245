import { BOARD_PIXELS, boardEdit, markBoard } from "../../draw/board.js";
import { generateBoards } from "../../jobs/generate-boards.js";
import { describeAnswer, solveBoard } from "../../jobs/solve-board.js";
import { findBoard } from "../../recognise/find-board.js";
import { areaAt, checkFitsSheet, rangeOf, topLeft } from "../../sheet/address.js";
import { type Action, claim, readSheet } from "./action.js";

export const fillInBoard: Action = async (job) => {
  const drawn = await findBoard(await readSheet(job), { range: job.live.chosenRange });
  const answer = solveBoard(drawn);
  await job.live.apply(markBoard(drawn, answer));
  return [describeAnswer(answer), ...drawn.notes.map(({ text }) => text)];
};

export const dealBoard: Action = async (job) => {
  const { live } = job;
  const { size, difficulty, seed } = job.choices;
  const [area, sheet] = [areaAt(live.activeCell, size, size), live.name];
  checkFitsSheet(area);
  const dealt = generateBoards({ size, difficulty, seed: seed || undefined });
  await claim(job, area);
  await live.apply([
    { op: "clear-trail", sheet, area },
    { op: "size", sheet, area, width: BOARD_PIXELS, height: BOARD_PIXELS },
    boardEdit(sheet, topLeft(area), dealt.boards[0].board),
  ]);
  return [`Dealt a board at ${rangeOf(area)}: ${difficulty}, from seed ${dealt.seed}.`];
};
