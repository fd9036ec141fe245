// Star boards: solving beside MiniSat, grading and dealing. STARS may name a file of graded boards, whose lines hold
// size, stars, grade and rows parted by slashes, with tabs between and a heading above.
import assert from "node:assert";
import { readFileSync } from "node:fs";
import { generateBoards } from "../dist/lib/index.js";
import { answersOf } from "../dist/lib/puzzles/stars/exact.js";
import { STARS } from "../dist/lib/puzzles/stars/index.js";
import { answersByMiniSat } from "../test/support/minisat.mjs";
import { printTable, ratio, time, timed } from "./measure.mjs";

/** Size, stars, and how many of each grade. */
const ORDERS = [
  [6, 1, 20],
  [9, 1, 20],
  [10, 2, 20],
  [14, 1, 5],
  [14, 3, 5],
];
const mean = (values) => values.reduce((a, b) => a + b) / values.length;

function dealt() {
  const lots = ORDERS.map(([size, stars, count]) =>
    STARS.difficulties.map((difficulty) =>
      timed(() => generateBoards({ kind: "stars", size, stars, difficulty, count, seed: "bench" }), 1),
    ),
  );
  printTable(
    ["Dealing one board", ...STARS.difficulties],
    ORDERS.map(([size, stars, count], at) => [
      `${size} x ${size}, ${stars} to a row`,
      ...lots[at].map(({ ms }) => time(ms / count)),
    ]),
  );
  return lots.flat().flatMap(({ result }) => result.boards);
}

function listedIn(path) {
  const lines = readFileSync(path, "utf8").trim().split("\n").slice(1);
  return lines
    .map((line) => line.split("\t"))
    .map(([size, stars, grade, rows]) => ({
      size: Number(size),
      stars: Number(stars),
      grade,
      rows: rows.trim().split("/"),
    }));
}

/** How often a board of the higher of a size's two grades takes more effort than one of the lower. */
function agreementOn(boards) {
  const [lower, higher] = STARS.difficulties
    .map((grade) => boards.filter((board) => board.grade === grade))
    .filter(({ length }) => length > 0)
    .slice(-2);
  if (!higher) return "";
  const [lows, highs] = [lower, higher].map((own) =>
    own.map(({ rows, stars }) => STARS.rate(STARS.decode(rows, stars)).effort),
  );
  const share = mean(highs.flatMap((high) => lows.map((low) => Number(high > low))));
  return `${higher[0].grade} over ${lower[0].grade}: ${(100 * share).toFixed(0)}%`;
}

export function benchStars() {
  const boards = process.env.STARS ? listedIn(process.env.STARS) : dealt();
  const nameOf = ({ size, stars }) => `${size} x ${size}, ${stars} to a row`;
  // Neither solver is timed while it is still being compiled.
  for (const { rows, stars } of boards.filter(({ size }) => size === 10))
    assert(answersByMiniSat(rows, stars) && answersOf(STARS.decode(rows, stars)));
  const rows = [...new Set(boards.map(nameOf))].map((name) => {
    const lot = boards.filter((board) => nameOf(board) === name);
    // Apart, so that neither is timed while the other's garbage is collected.
    const [mine, other] = [
      ({ rows, stars }) => answersOf(STARS.decode(rows, stars)),
      ({ rows, stars }) => answersByMiniSat(rows, stars),
    ].map((solver) => timed(() => lot.map(solver), lot[0].size > 14 ? 1 : 2));
    assert.deepStrictEqual(mine.result, other.result);
    const [ours, theirs] = [mine.ms / lot.length, other.ms / lot.length];
    return [name, lot.length, time(ours), time(theirs), ratio(theirs / ours), agreementOn(lot)];
  });
  printTable(
    ["Solved and proved unique", "Boards", "Mazesheet", "MiniSat", "Ratio", "Effort beside the file's grades"],
    rows,
  );
}
