import { describe, expect, test } from "vitest";
import { generateBoards, solveBoard } from "../../src/index.js";
import { hintFor } from "../../src/jobs/boards/coach.js";
import { drawnBoard } from "../../src/map/drawn-board.js";
import { mazesheet } from "../support/command.js";

/** Each hint of a game that is played by hints alone. */
function* hintsOn({ board }) {
  const now = { ...board, given: [], crossed: [] };
  while (now.given.length < board.size * board.quota) {
    const hint = hintFor(drawnBoard({ ...now }, "", { row: 0, column: 0 }));
    yield hint;
    now.given = [...now.given, ...hint.step.marks];
    now.crossed = [...now.crossed, ...hint.step.crosses];
  }
}

describe.each([
  { kind: "stars", size: 8, difficulty: "expert" },
  { kind: "stars", size: 10, stars: 2, difficulty: "expert" },
  { kind: "stars", size: 10, stars: 2, difficulty: "hard" },
  { kind: "x", size: 8, difficulty: "hard" },
])("the hints on %o", (order) => {
  const [drawn] = generateBoards({ ...order, seed: "lesson" }).boards;
  const hints = [...hintsOn(drawn)];

  test("lead to the answer, each by where, why and the move, with every cell named", () => {
    const answer = solveBoard(drawnBoard(drawn.board, "", { row: 0, column: 0 })).marks;
    expect(hints.flatMap(({ place }) => place).toSorted()).toEqual(answer.toSorted());
    for (const { stages, place, cross, text } of hints) {
      expect(stages.map(({ part }) => part).join(" ")).toMatch(/^where( why)+ move$/);
      expect(stages.at(-1).text.match(/\b[A-J]\d+\b/g)).toEqual(expect.arrayContaining([...place, ...cross]));
      expect(text).not.toMatch(/\d more\b|would have too little room|the block of/);
    }
  });

  test.runIf(order.difficulty === "expert")("show a supposition step by step, with more on the board at each", () => {
    const chains = hints.filter(({ text }) => text.startsWith("Suppose")).map(({ step }) => step.stages.slice(0, -2));
    expect(chains.length).toBeGreaterThan(0);
    for (const links of chains) {
      const counts = links.map(({ supposed }) => supposed.marks.length + supposed.crosses.length);
      expect(counts).toEqual([...new Set(counts)].toSorted((a, b) => a - b));
    }
  });
});

test("the command gives a hint only as far as it is asked to", async () => {
  const said = async (stage) => (await mazesheet(`x solve examples/puzzle-x.xlsx --hint --stage ${stage}`)).stdout;
  expect(await said("where")).toMatch(/Look at [^.]+\.\nFor more, give --stage why\.\n$/);
  expect(await said("why")).not.toContain("Put an X");
  expect(await said("move")).toMatch(/Look at .*\n.*needs an X.*\nPut an X at/);
});

test.each([4, 5, 6, 7, 10])("no easy Puzzle X board of size %i is little more than its answer", (size) => {
  for (const { rows } of generateBoards({ size, difficulty: "easy", count: 40, seed: "bare" }).boards)
    expect(rows.join("").replaceAll("#", "").length).toBeGreaterThanOrEqual(1.5 * size);
});
