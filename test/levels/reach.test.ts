import { expect, test } from "vitest";
import { checkReach, findMaze, fromArray, openFile, solve } from "../../src/index.js";
import { drawnBook } from "../support/drawing.js";
import { FEATURES, naiveRules, randomMap } from "../support/naive-map.js";
import { expectValid } from "../support/validate.js";

const RULES = Object.keys(FEATURES).filter((name) => !["stops", "any order", "racks"].includes(name));

test.each(RULES)("the cells out of reach are those of a naive search, with %s", async (name) => {
  let lost = 0;
  for (let seed = 0; seed < 8; seed++) {
    const map = await randomMap(`reach ${name} ${seed}`, [name]);
    const { firsts, movesFrom } = naiveRules(map);
    const states = new Map(firsts.map((state) => [JSON.stringify(state), state]));
    for (const state of states.values())
      for (const [next] of movesFrom(state))
        if (!states.has(JSON.stringify(next))) states.set(JSON.stringify(next), next);
    const reached = new Set(Array.from(states.values(), ({ at }) => map.nameOf(at)));
    const bare = map.all.filter((spot) => !map.cellAt(spot).isWall && map.cellAt(spot).value === undefined);
    const { via, end, ...options } = map.options;
    const { unreachable } = await checkReach(map.book, { ...options, reach: "blank" });
    expect(unreachable).toEqual(bare.map(map.nameOf).filter((cell) => !reached.has(cell)));
    lost += unreachable.length;
  }
  expect(lost).toBeGreaterThan(0);
});

test("a key behind its own door is named, with the reason", async () => {
  const maze = fromArray(["S.*A.a*E"], { wall: "#", start: "S", end: "E" });
  const { unreachable, levels } = await checkReach(maze, { door: { A: "a" }, reach: ["*", "a"] });
  expect(unreachable).toEqual(["F1", "G1"]);
  expect(levels[0].sought).toMatchObject([
    { name: "*", count: 2, unreachable: ["G1"], reason: expect.stringContaining("D1") },
    { name: "a", count: 1, unreachable: ["F1"] },
  ]);
});

const VAULT = ["#########", "#S k  #k#", "# ### ###", "#k     E#", "#########"];
const KEYS = { key: { k: { format: { fill: 0xffd400 } } } };

test("by default all on the floor is checked, and the marks change no later answer", async () => {
  const book = await drawnBook(VAULT, KEYS);
  const { unreachable, edits } = await checkReach(book);
  expect(unreachable).toEqual(["I3"]);
  const marked = await book.save(edits);
  await expectValid(marked);
  const again = await openFile(marked);
  expect((await again.readSheet("Sheet1")).hasTrail()).toBe(true);
  expect((await checkReach(again, { reach: "#FFD400" })).unreachable).toEqual(["I3"]);
});

test("a stop that names several cells says that only one is visited", async () => {
  const { notes } = solve(await findMaze(await drawnBook(VAULT, KEYS)), { via: ["#FFD400"] });
  expect(notes.map(({ code }) => code)).toContain("one-of-several");
});
