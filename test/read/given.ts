// The recogniser's decisions with the scores given, so that no refit of the weights can change what a test reaches.
import { findingsAmong } from "../../src/read/decide.js";
import { doubtsAbout } from "../../src/read/doubts.js";
import { hypothesesOn, WEIGHTS } from "../../src/read/hypotheses.js";
import { layOut } from "../../src/read/lay-out.js";
import { surveyOf } from "../../src/read/survey.js";
import { parseRange } from "../../src/sheet/address.js";

/** The findings and the question for some readings of the first sheet, each a `range`, a `wall` and a `score`. */
export async function findingsGiven(book, readings, options = {}, isVouchedFor = false) {
  const sheet = await book.readSheet(book.searchOrder[0]);
  const { corrections, given } = surveyOf(sheet, options, true);
  const hypotheses = readings.map(({ range, wall, score, boundary = "area" }) => {
    const [hypothesis] = [
      ...hypothesesOn(sheet, { ...corrections, range: parseRange(range), walls: wall, boundary }),
    ].flat();
    return { ...hypothesis, corrections, score };
  });
  const question = { corrections, given, namesSheet: false, namesRange: false };
  return { findings: findingsAmong([hypotheses], isVouchedFor), question };
}

/** The maze of the best of some readings, and the doubts about it. */
export async function readingGiven(book, readings, options = {}) {
  const { findings, question } = await findingsGiven(book, readings, options, true);
  const drawn = layOut(findings[0].best, question.given);
  return { drawn, doubts: doubtsAbout(findings[0], drawn, question) };
}

/** Runs some work with these weights, and with 0 for every other feature. */
export async function withWeights(weights, work) {
  const fitted = { ...WEIGHTS };
  for (const name of Object.keys(fitted)) WEIGHTS[name] = weights[name] ?? 0;
  try {
    return await work();
  } finally {
    Object.assign(WEIGHTS, fitted);
  }
}
