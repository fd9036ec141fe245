import { mixed } from "../../src/basics/colors.js";
import { pen } from "./canvas.js";
import { BRIGHTS, DARKS, PALES } from "./paints.js";
import { anyFill, headings, matrix, THIN, WORDS, word } from "./tables.js";

// More sheets with no maze: those that show something at a glance.

const choose = (row, column) => (column === 0 ? 1 : (choose(row - 1, column - 1) * row) / column);

export const SUMMARIES = {
  "confusion matrix": [
    2,
    (dice, canvas) => {
      const [size, fill] = [dice.between(4, 12), dice.one(DARKS)];
      matrix(dice, canvas, [size, size], (row, column) => {
        const value = row === column ? dice.between(40, 99) : dice.chance(0.3) ? dice.below(12) : 0;
        return { value, fill: mixed(0xffffff, fill, value / 99) };
      });
      const name = dice.one([(at) => at, (at) => WORDS[at]]);
      headings(dice, canvas, size, size, name, name);
      return dice.one(["square", ""]);
    },
  ],
  "waffle chart": [
    1,
    (dice, canvas) => {
      const [fills, cuts] = [dice.shuffle([...BRIGHTS, ...DARKS]), [dice.between(10, 50), dice.between(50, 90)]];
      const isNumbered = dice.chance(0.5);
      canvas.box(0, 0, 10, 10, (cell, row, column) => {
        const share = 10 * (9 - row) + column + 1;
        cell.fill = share > cuts[1] ? 0xf2f2f2 : fills[Number(share > cuts[0])];
        cell.value = isNumbered ? share / 100 : null;
      });
      canvas.rule(0, 0, 10, 10, pen("medium", 0xffffff));
      return "square";
    },
  ],
  keyboard: [
    1,
    (dice, canvas) => {
      const [fill, picked] = [dice.one([null, ...DARKS, ...PALES]), anyFill(dice)];
      for (const [row, keys] of ["1234567890", "QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"].entries()) {
        canvas.box(row, row >> 1, 1, keys.length, (cell, _, at) =>
          Object.assign(cell, { value: keys[at], fill: dice.chance(0.2) ? picked : fill }),
        );
        canvas.rule(row, row >> 1, 1, keys.length, THIN);
      }
      canvas.outline(4, 3, 1, 5, THIN);
      return "square";
    },
  ],
  "pivot table": [
    2,
    (dice, canvas) => {
      const [size, group, fill] = [[dice.between(8, 30), dice.between(3, 12)], dice.between(3, 6), dice.one(PALES)];
      const holes = dice.one([0, 0.3, 0.6]);
      matrix(dice, canvas, size, (row, column) =>
        row % group === 0 || column === size[1] - 1
          ? { value: dice.below(900), fill }
          : { value: dice.chance(holes) ? null : dice.between(1, 9) },
      );
      headings(dice, canvas, ...size, (column) => 2010 + column);
    },
  ],
  "Pascal's triangle": [
    1,
    (dice, canvas) => {
      const [size, odd, pitch] = [dice.between(6, 16), dice.one([null, 0, anyFill(dice)]), dice.between(1, 2)];
      for (let row = 0; row < size; row++)
        for (let column = 0; column <= row; column++) {
          const value = Math.round(choose(row, column));
          const cell = canvas.at(row, pitch * column + (pitch - 1) * (size - 1 - row));
          Object.assign(cell, { value, fill: value % 2 ? odd : null });
        }
      return dice.one(["square", ""]);
    },
  ],
  "stem and leaf": [
    1,
    (dice, canvas) => {
      const [stems, most, fill] = [dice.between(5, 12), dice.between(6, 16), dice.one([null, null, anyFill(dice)])];
      for (let stem = 0; stem < stems; stem++) {
        const count = dice.between(0, 2) + Math.round(most * Math.sin((Math.PI * (stem + 0.5)) / stems) ** 2);
        Object.assign(canvas.at(stem, 0), { value: stem + 1, fill });
        const leaves = Array.from({ length: count }, () => dice.below(10)).sort();
        for (const [at, leaf] of leaves.entries()) canvas.at(stem, at + 1).value = leaf;
      }
      return dice.one(["square", ""]);
    },
  ],
  "a year of moods": [
    2,
    (dice, canvas) => {
      const [fills, days] = [dice.shuffle([...BRIGHTS, ...PALES]).slice(0, dice.between(3, 6)), dice.between(60, 372)];
      matrix(dice, canvas, [31, 12], (day, month) => {
        if (day >= [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month]) return { fill: 0 };
        return { fill: 31 * month + day < days ? dice.one(fills) : null };
      });
      headings(
        dice,
        canvas,
        31,
        12,
        (month) => "JFMAMJJASOND"[month],
        (day) => day + 1,
      );
      return "square";
    },
  ],
  "fixture grid": [
    2,
    (dice, canvas) => {
      const [size, played, isScored] = [dice.between(5, 16), dice.one([0.3, 0.6, 1]), dice.chance(0.5)];
      const fills = dice.one([[], [0xc6efce, 0xffeb9c, 0xffc7ce]]);
      matrix(dice, canvas, [size, size], (row, column) => {
        const [home, away] = [dice.below(4), dice.below(4)];
        const result = 1 + Math.sign(away - home);
        if (row === column) return { fill: 0x404040 };
        return dice.chance(played)
          ? { value: isScored ? `${home}-${away}` : "WDL"[result], fill: fills[result] ?? null }
          : {};
      });
      headings(dice, canvas, size, size, (column) => column + 1);
      return dice.one(["square", ""]);
    },
  ],
  "vegetable beds": [
    1,
    (dice, canvas) => {
      const [tall, wide, beds] = [dice.between(2, 4), dice.between(3, 8), dice.between(2, 6)];
      for (let bed = 0; bed < beds; bed++) {
        const [top, left] = [(bed >> 1) * (tall + 2), (bed % 2) * (wide + 1)];
        for (let column = 0; column < wide; column++) {
          const crop = { fill: anyFill(dice), value: dice.one(["Kale", "Peas", "Leek", "Beet", null]) };
          canvas.box(top + 1, left + column, tall, 1, (cell) => Object.assign(cell, crop));
        }
        canvas.outline(top + 1, left, tall, wide, pen("thick", 0x843c0c));
        canvas.at(top, left).value = word(dice);
      }
      return dice.one(["square", ""]);
    },
  ],
};
