import { gridOf, pen } from "./canvas.js";
import { BRIGHTS, DARKS, PALES } from "./paints.js";
import { anyFill, headings, matrix, THIN, word } from "./tables.js";

// More sheets with no maze: those that people draw in square cells.

const letter = (at) => String.fromCharCode(65 + at);
const number = (at) => at + 1;

export const CHARTS = {
  "seating plan": [
    3,
    (dice, canvas) => {
      const size = [dice.between(6, 14), dice.between(9, 22)];
      const [aisle, free, sold] = [dice.between(4, 7), dice.one([null, ...PALES]), dice.one([...DARKS, ...BRIGHTS])];
      matrix(dice, canvas, size, (_, seat) =>
        seat % aisle === aisle - 1 ? {} : { value: seat + 1, fill: dice.chance(0.3) ? sold : free },
      );
      canvas.box(0, -1, size[0], 1, (cell, row) => Object.assign(cell, { value: letter(row) }));
      canvas.at(-2, size[1] >> 1).value = "Stage";
      return "square";
    },
  ],
  battleships: [
    2,
    (dice, canvas) => {
      const fill = dice.one(DARKS);
      matrix(dice, canvas, [10, 10], () => ({ value: dice.chance(0.15) ? dice.one(["x", "o"]) : null }));
      for (const length of [5, 4, 3, 3, 2])
        canvas.box(dice.below(6), dice.below(6), ...dice.shuffle([1, length]), (cell) => Object.assign(cell, { fill }));
      headings(dice, canvas, 10, 10, letter, number);
      return "square";
    },
  ],
  "risk matrix": [
    2,
    (dice, canvas) => {
      const [size, isNumbered] = [dice.between(3, 6), dice.chance(0.6)];
      matrix(dice, canvas, [size, size], (row, column) => {
        const risk = (size - row) * (column + 1);
        const fill = [0x00b050, 0xffff00, 0xffc000, 0xff0000][Math.min(3, Math.floor((5 * risk) / size ** 2))];
        return { fill, value: isNumbered ? risk : null };
      });
      headings(dice, canvas, size, size, ...dice.one([[], [number, (row) => size - row]]));
      return dice.one(["square", ""]);
    },
  ],
  "piano roll": [
    2,
    (dice, canvas) => {
      const [size, fill] = [[dice.between(5, 14), dice.one([16, 32])], dice.one([...DARKS, ...BRIGHTS])];
      matrix(dice, canvas, size, () => ({}));
      for (let beat = 0, long = 1; beat < size[1] - 3; beat += long, long = dice.between(1, 4))
        canvas.box(dice.below(size[0]), beat, 1, long, (cell) => Object.assign(cell, { fill }));
      headings(
        dice,
        canvas,
        ...size,
        (beat) => (beat % 4) + 1,
        dice.one([undefined, (row) => `${"BAGFEDC"[row % 7]}4`]),
      );
      return "square";
    },
  ],
  "truth table": [
    2,
    (dice, canvas) => {
      const [inputs, outputs] = [dice.between(2, 5), dice.between(1, 4)];
      const [no, yes] = dice.one([
        [0, 1],
        [0, 1],
        [false, true],
        ["F", "T"],
      ]);
      matrix(dice, canvas, [2 ** inputs, inputs + outputs], (row, column) => ({
        value: (column < inputs ? (row >> (inputs - 1 - column)) & 1 : dice.chance(0.4)) ? yes : no,
      }));
      canvas.box(-1, 0, 1, inputs + outputs, (cell, _, at) =>
        Object.assign(cell, { value: at < inputs ? "pqrst"[at] : `Out ${at - inputs + 1}` }),
      );
    },
  ],
  "knitting chart": [
    2,
    (dice, canvas) => {
      const [tall, wide, fill] = [dice.between(3, 8), dice.between(2, 4), dice.one([...DARKS, ...BRIGHTS])];
      const repeat = gridOf(tall, wide + 1, () => dice.chance(0.35));
      const size = [tall * dice.between(2, 3), 2 * wide * dice.between(2, 4) + 1];
      matrix(dice, canvas, size, (row, column) =>
        repeat[row % tall][Math.abs((column % (2 * wide)) - wide)] ? { fill } : {},
      );
      if (dice.chance(0.6))
        headings(
          dice,
          canvas,
          ...size,
          (at) => size[1] - at,
          (at) => size[0] - at,
        );
      return "square";
    },
  ],
  "habit tracker": [
    3,
    (dice, canvas) => {
      const [size, fill] = [[dice.between(4, 12), dice.one([7, 14, 30])], anyFill(dice)];
      const [today, value] = [dice.between(4, size[1]), dice.one([null, "x", 1])];
      matrix(dice, canvas, size, (_, day) => (day < today && dice.chance(0.65) ? { fill, value } : {}));
      headings(dice, canvas, ...size, number);
      return "square";
    },
  ],
  "organisation chart": [
    2,
    (dice, canvas) => {
      const [boxes, fill] = [dice.between(2, 5), dice.one([null, ...PALES])];
      for (const [top, left] of [[0, 2 * boxes - 2], ...gridOf(1, boxes, (_, at) => [4, 4 * at])[0]]) {
        canvas.box(top, left, 2, 2, (cell) => Object.assign(cell, { fill }));
        canvas.outline(top, left, 2, 2, pen("medium"));
        canvas.at(top, left).value = word(dice);
        canvas.at(top ? 3 : 2, left).borders[1] = THIN;
      }
      canvas.box(3, 1, 1, 4 * boxes - 4, ({ borders }) => borders.splice(0, 1, THIN));
      return dice.one(["square", ""]);
    },
  ],
  "kanban board": [
    2,
    (dice, canvas) => {
      const lanes = dice.one([
        ["To do", "Doing", "Done"],
        ["Backlog", "Start", "Review", "Finished"],
      ]);
      for (const [lane, value] of lanes.entries()) {
        canvas.box(0, 2 * lane, 14, 1, (cell) => Object.assign(cell, { fill: 0xf2f2f2 }));
        Object.assign(canvas.at(0, 2 * lane), { value, fill: DARKS[4] });
        for (let card = dice.below(7); card > 0; card--)
          Object.assign(canvas.at(2 * card, 2 * lane), { value: word(dice), fill: dice.one(PALES) });
      }
    },
  ],
  "process steps": [
    2,
    (dice, canvas) => {
      const [steps, fill, isDown] = [dice.between(3, 7), anyFill(dice), dice.chance(0.5)];
      for (let step = 0; step <= 2 * steps; step++) {
        const value = step % 2 ? "→↓"[Number(isDown)] : step === 0 ? "Start" : step === 2 * steps ? "End" : word(dice);
        const cell = isDown ? canvas.at(step, 1) : canvas.at(1, step);
        Object.assign(cell, { value }, step % 2 ? {} : { fill, borders: [THIN, THIN, THIN, THIN] });
      }
    },
  ],
  "periodic table": [
    1,
    (dice, canvas) => {
      const fills = dice.shuffle([...BRIGHTS, ...PALES]);
      const isNumbered = dice.chance(0.5);
      let atom = 0;
      matrix(dice, canvas, [7, 18], (row, column) => {
        if (column > Number(row > 0) && column < [17, 12, 12, 0, 0, 0, 0][row]) return {};
        const symbol = letter(dice.below(26)) + dice.one(["", ..."aeilnr"]);
        return { value: isNumbered ? ++atom : symbol, fill: fills[[2, 12, 17, 18].findIndex((last) => column < last)] };
      });
      return "square";
    },
  ],
  "blood pressure log": [
    2,
    (dice, canvas) => {
      const size = [dice.between(6, 28), dice.between(4, 12)];
      matrix(dice, canvas, size, () => {
        const value = dice.between(70, 160);
        return dice.chance(0.1) ? {} : { value, fill: value > 135 ? dice.one([0xffc7ce, 0xff0000]) : null };
      });
      headings(dice, canvas, ...size, undefined, (day) => 45_000 + day);
    },
  ],
};
