import { expect, test } from "vitest";
import { Random } from "../../src/basics/random.js";
import { HELD_OUT } from "../drawings/camera.js";
import { PAGES, SHAPES } from "../drawings/photos.js";
import { gradeOf } from "../support/photos.js";

const COUNT = Number(process.env.PHOTOS ?? 210);

test("photos with faults that the reader was not tuned on", async () => {
  const counts = { right: 0, refused: 0, warned: 0, silent: 0 };
  for (let at = 0; at < COUNT; at++) {
    const random = new Random(`held out ${at}`);
    const faults = ["tilt", "perspective", "noise", ...random.shuffle([...HELD_OUT]).slice(0, 2)];
    counts[
      await gradeOf({
        shape: SHAPES[at % SHAPES.length],
        page: PAGES[at % PAGES.length],
        faults,
        seed: `measure ${at}`,
      })
    ]++;
  }
  console.log(`Photos: ${JSON.stringify(counts)}`);
  expect([counts.right >= 0.95 * COUNT, counts.silent]).toEqual([true, 0]);
});
