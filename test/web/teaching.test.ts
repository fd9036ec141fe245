import fc from "fast-check";
import { expect, test } from "vitest";
import { clearestOf } from "../../src/annotate/colors.js";
import { brightness, colorDistance, PALETTE } from "../../src/basics/colors.js";
import { findMaze, walk } from "../../src/index.js";
import { drawnBook } from "../support/drawing.js";

test("the loop of a circling walker leaves out its lead-in", async () => {
  const drawing = [
    "#########",
    "#       #",
    "#   S   #",
    "#       #",
    "#  #    #",
    "#     E #",
    "#       #",
    "#########",
  ];
  const { course, loopAt } = walk(await findMaze(await drawnBook(drawing)));
  const loop = [...course.cells.subarray(course.loopFrom, loopAt + 1)];
  expect(loop.at(-1)).toBe(loop[0]);
  expect(loop).not.toContain(course.cells[0]);
});

test("a trail is never the colour of the paper, of a wall or of the maze's own cells", () =>
  fc.assert(
    fc.property(fc.constantFrom(...PALETTE), fc.array(fc.nat(0xffffff), { maxLength: 4 }), (wanted, fills) => {
      const color = clearestOf([wanted, ...PALETTE], fills);
      expect(brightness(color)).toBeGreaterThanOrEqual(0.25);
      for (const other of [0xffffff, ...fills]) expect(colorDistance(color, other)).toBeGreaterThan(60);
    }),
  ));
