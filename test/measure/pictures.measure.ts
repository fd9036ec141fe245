import { expect, test } from "vitest";
import { ROUTE_MIXES, readMixes } from "../drawings/pictures.js";

const COUNT = Number(process.env.PICTURES ?? 120);

test.each(ROUTE_MIXES.map((routes) => [routes]))("upright pictures in a mix of habits: %#", async (routes) => {
  const { wrong, refused } = await readMixes(routes, COUNT);
  console.log(`Pictures: ${COUNT} drawn, ${wrong.length} wrong, ${refused.length} refused`);
  expect(wrong).toEqual([]);
  expect(refused.length / COUNT).toBeLessThan(0.1);
});
