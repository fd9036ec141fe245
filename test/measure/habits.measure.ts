import { describe, expect, test } from "vitest";
import { ordinaryWorkbook, randomDrawing } from "../drawings/drawings.js";
import { gradeDrawing, gradeOrdinary } from "../drawings/grading.js";

const COUNT = Number(process.env.HABITS ?? 600);

/** The share of each grade. No seed here is one that the weights were fitted on. */
async function sharesOf(name, grade) {
  const counts = { right: 0, asked: 0, warned: 0, silent: 0, taken: 0 };
  for (let seed = 0; seed < COUNT; seed++) counts[(await grade(`check ${seed}`)).grade]++;
  console.log(`${name}: ${JSON.stringify(counts)}`);
  return Object.fromEntries(Object.entries(counts).map(([key, count]) => [key, count / COUNT]));
}

/** A rate, with room for the luck of a sample of this size. */
const atMost = (rate) => rate + 2 * Math.sqrt(rate / COUNT);

// These guard the rates against a change that makes them worse.
describe.each([
  ["habits that the fit saw", false, { right: 0.948, silent: 0.007, taken: 0.012 }],
  ["held-out habits", true, { right: 0.972, silent: 0.005, taken: 0.008 }],
])("%s", (name, isHeldOut, stated) => {
  test("a maze is read rightly or asked about", async () => {
    const { right, silent } = await sharesOf(`Mazes, ${name}`, (seed) => gradeDrawing(randomDrawing(seed, isHeldOut)));
    expect(1 - right).toBeLessThanOrEqual(atMost(1 - stated.right));
    expect(silent).toBeLessThanOrEqual(atMost(stated.silent));
  });

  test("an ordinary workbook has no maze", async () => {
    const { taken } = await sharesOf(`Others, ${name}`, (seed) => gradeOrdinary(ordinaryWorkbook(seed, isHeldOut)));
    expect(taken).toBeLessThanOrEqual(atMost(stated.taken));
  });
});
