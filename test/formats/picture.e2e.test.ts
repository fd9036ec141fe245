import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findMaze } from "../../src/index.js";
import { FONT } from "../drawings/font.js";
import { blank, open } from "../drawings/pictures.js";

describe("a picture of something else", () => {
  const chances = fc.sample(fc.nat(255), { numRuns: 9973, unbiased: true });
  const sketch = (work) => {
    const { canvas, pen } = blank(300, 300);
    let next = 0;
    pen.lineWidth = 2;
    work(pen, () => chances[next++ % chances.length]);
    pen.stroke();
    return canvas.toBuffer("image/png");
  };
  const pictures = {
    noise: sketch((pen, chance) => {
      const image = pen.createImageData(300, 300);
      image.data.set(image.data.map((_, index) => (index % 4 === 3 ? 255 : chance())));
      pen.putImageData(image, 0, 0);
    }),
    blobs: sketch((pen, chance) => {
      for (let blob = 0; blob < 80; blob++) {
        pen.fillStyle = `rgb(${chance()} ${chance()} ${chance()} / 0.6)`;
        pen.beginPath();
        pen.arc(chance(), chance(), chance() / 4, 0, 7);
        pen.fill();
      }
    }),
    "blank paper": sketch(() => undefined),
    "a page of text": sketch((pen) => {
      Object.assign(pen, { fillStyle: "black", font: `15px ${FONT}` });
      for (let y = 20; y < 290; y += 17)
        pen.fillText("Which of these words could be taken for a wall?".slice(y % 7), 8, y);
    }),
    "a table": sketch((pen) => {
      for (let cell = 0; cell < 81; cell++) pen.rect(15 + 30 * (cell % 9), 15 + 30 * Math.floor(cell / 9), 30, 30);
    }),
  };
  test.each(Object.keys(pictures))("is refused: %s", async (name) => {
    await expect(open(pictures[name]).then((book) => findMaze(book))).rejects.toThrow(/no maze in the picture/);
  });
});
