// The reader's decisions with the scores given, so that no refit of the weights can change what a test reaches.
import { doubtsAbout } from "../../src/read/judge/doubts.js";
import { findingsAmong } from "../../src/read/judge/findings.js";
import { WEIGHTS } from "../../src/read/judge/model.js";
import { readingsOn } from "../../src/read/judge/search.js";
import { layOut } from "../../src/read/lay-out.js";
import { toldAbout } from "../../src/read/told.js";

/** The findings for some readings of the first sheet, best first, each a `range`, a `wall` and a `score`. */
export async function findingsGiven(book, readings, options = {}, isVouchedFor = false) {
  const sheet = await book.readSheet(book.searchOrder[0]);
  const scored = readings.map(({ score, ...reading }) => {
    const told = toldAbout(sheet, { boundary: "area", ...options, ...reading });
    return { ...readingsOn(sheet, told, { isVouchedFor: true })[0], score };
  });
  return findingsAmong(scored, isVouchedFor);
}

/** The maze of the best of some readings, and the doubts about it. */
export async function readingGiven(book, readings, options = {}, found = undefined) {
  const finding = found ?? (await findingsGiven(book, readings, options, true))[0];
  const drawn = layOut(finding.best, finding);
  return { drawn, doubts: doubtsAbout(finding, drawn, { options }) };
}

/** Runs some work with other tables of weights. */
export async function withWeights(tables, work) {
  const fitted = { ...WEIGHTS };
  Object.assign(WEIGHTS, tables);
  try {
    return await work();
  } finally {
    Object.assign(WEIGHTS, fitted);
  }
}

/** Runs some work with every reading at this score, but for the rare kinds whose odds it goes against. */
export function withScore(score, work) {
  return withWeights({ area: { always: score }, choice: {}, layout: {}, least: { areaScore: -99, score: -99 } }, work);
}
