import fc from "fast-check";
import { expect, test } from "vitest";
import { correctedMaze } from "../../src/jobs/reading/correct.js";
import { offerReadings } from "../../src/jobs/reading/offer-readings.js";
import { legendOf } from "../../src/read/legend.js";
import { drawnBook, TWO_WAYS } from "../support/drawing.js";
import { sampleOf } from "../support/samples.js";

const FILLS = { black: 0x000000, blue: 0x0070c0, yellow: 0xffff00 };
const key = { b: { format: { fill: FILLS.blue } }, y: { format: { fill: FILLS.yellow } } };
const DRAWING = ["#########", "#S b   y#", "# ### # #", "# yy#b  #", "# # # # #", "#  bb  E#", "#########"];

test("whatever is clicked in the legend, the last click wins, the sentence matches, and placed ends stay", async () => {
  const book = await drawnBook(DRAWING, { key });
  const entries = legendOf(await correctedMaze(book, {})).filter(({ name }) => name.split(" ")[0] in FILLS);
  expect(entries).toHaveLength(3);
  const clicks = fc.array(
    fc.record({ look: fc.constantFrom(...entries.map(({ look }) => look)), isWall: fc.boolean() }),
  );
  await fc.assert(
    fc.asyncProperty(clicks, async (roles) => {
      const drawn = await correctedMaze(book, { roles, start: "C5", end: "I5" });
      const [walls] = drawn.reading.split(/, and .* are floor|;/);
      for (const { look, name, role } of legendOf(drawn).filter((own) =>
        entries.some(({ look }) => look === own.look),
      )) {
        const last = roles.findLast((own) => own.look === look);
        if (last) expect(role, name).toBe(last.isWall ? "wall" : "floor");
        expect(walls.includes(name.split(" ")[0]), drawn.reading).toBe(role === "wall");
      }
      expect([drawn.start, drawn.ends]).toEqual(["C5", ["I5"]]);
    }),
    { numRuns: sampleOf(30) },
  );
});

test("an end that a new wall covers is set aside with a word, and comes back when the wall goes", async () => {
  const book = await drawnBook(DRAWING, { key });
  const withBlue = (isWall) => correctedMaze(book, { start: "E3", roles: [{ look: "#0070C0", isWall }] });
  expect((await withBlue(true)).warnings).toContainEqual(expect.stringContaining("E3, is a wall in this reading"));
  expect((await withBlue(false)).start).toBe("E3");
});

test("picking an offered reading gives the maze in its picture", async () => {
  const book = await drawnBook(TWO_WAYS.drawing, TWO_WAYS);
  const offers = offerReadings(await book.readSheet("Sheet1"), {});
  expect(offers.length).toBeGreaterThan(1);
  for (const { picked, drawn } of offers)
    expect((await correctedMaze(book, { picked })).placed.maze.kinds).toEqual(drawn.placed.maze.kinds);
});
