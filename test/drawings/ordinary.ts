import { mixed } from "../../src/basics/colors.js";
import { Canvas, gridOf, pen } from "./canvas.js";
import { CHARTS } from "./charts.js";
import { BRIGHTS, DARKS, PALES } from "./paints.js";
import { RECORDS } from "./records.js";
import { SUMMARIES } from "./summaries.js";
import { anyFill, columnOf, headings, matrix, THIN, table, WORDS, word } from "./tables.js";

// Sheets with no maze. Each kind draws at the canvas's corner, and gives "square" if people square its cells.

export const ORDINARY = {
  table: [14, (dice, canvas) => table(dice, canvas)],
  "columns of numbers": [
    5,
    (dice, canvas) => {
      const most = dice.one([2, 4, 10, 100, 1000]);
      const makers = () => (most > 4 || dice.chance(0.5) ? columnOf(dice) : () => dice.below(most) + 1);
      table(dice, canvas, {
        rows: dice.between(15, 90),
        makers: dice.chance(0.5) ? makers : () => () => dice.below(most * 5),
      });
    },
  ],
  budget: [
    5,
    (dice, canvas) => {
      for (let [part, top] = [0, 0]; part < 3; part++, top += dice.between(6, 8))
        table(dice, canvas, { top, rows: 4, columns: 5, makers: () => () => dice.below(90_000) / 100 });
      canvas.box(0, -1, 20, 1, (cell) => Object.assign(cell, { value: word(dice) }));
    },
  ],
  form: [
    6,
    (dice, canvas) => {
      if (dice.chance(0.3)) canvas.box(0, 0, 26, 10, (cell) => Object.assign(cell, { fill: 0xf2f2f2 }));
      for (let count = dice.between(2, 14); count > 0; count--) {
        const [top, left, rows, columns] = [
          dice.below(20),
          dice.between(1, 6),
          dice.one([1, 1, 1, 3, 6]),
          dice.between(1, 5),
        ];
        const fill = dice.one([null, 0xffffff, anyFill(dice), dice.one(DARKS)]);
        canvas.box(top, left, rows, columns, (cell) => Object.assign(cell, { fill }));
        if (dice.chance(0.6)) canvas.outline(top, left, rows, columns, dice.one([THIN, pen("medium"), pen("double")]));
        canvas.at(top, left - dice.below(2)).value = word(dice);
      }
    },
  ],
  "odds and ends": [
    6,
    (dice, canvas) => {
      const [rows, columns] = [dice.between(1, 14), dice.between(1, 8)];
      const [styled, filled] = [dice.one([0, 0.2, 0.7]), dice.one([0.2, 0.5, 1])];
      const values = dice.one([
        ["a", "b", "c", "d", "e", 1, 2, 3],
        [1, 2, 3, 4, 5, 6],
        WORDS,
        [1.5, "foo", "bar", true, 42],
        ["A", "B", 1, 2],
      ]);
      canvas.box(0, 0, rows, columns, (cell) => {
        if (dice.chance(filled)) cell.value = dice.one(values);
        if (dice.chance(styled / 2)) cell.fill = dice.one([...DARKS, ...BRIGHTS]);
        if (dice.chance(styled / 2))
          cell.borders = cell.borders.map(() => dice.one([null, THIN, pen("thick"), pen("dashed", 0xff0000)]));
      });
    },
  ],
  timetable: [
    3,
    (dice, canvas) => {
      const [size, subjects] = [
        [dice.between(5, 12), dice.between(5, 7)],
        gridOf(1, dice.between(2, 6), () => ({ value: dice.one(WORDS), fill: anyFill(dice) }))[0],
      ];
      const free = dice.one([0, 0.3]);
      matrix(dice, canvas, size, () => (dice.chance(free) ? {} : dice.one(subjects)));
      headings(dice, canvas, ...size, undefined, (row) => `${8 + row}:00`);
    },
  ],
  "tick sheet": [
    3,
    (dice, canvas) => {
      const [size, [yes, no], fill] = [
        [dice.between(5, 20), dice.between(4, 16)],
        dice.one([
          ["x", null],
          [1, 0],
          ["P", "A"],
          ["✓", null],
          [1, null],
        ]),
        dice.one([null, anyFill(dice)]),
      ];
      const share = dice.one([0.2, 0.5, 0.8]);
      matrix(dice, canvas, size, () => (dice.chance(share) ? { value: yes, fill } : { value: no }));
      headings(dice, canvas, ...size, dice.one([undefined, (column) => column + 1]));
    },
  ],
  "heat map": [
    3,
    (dice, canvas) => {
      const [size, steps, isSmooth] = [
        [dice.between(5, 24), dice.between(5, 24)],
        dice.one([5, 10, 100]),
        dice.chance(0.5),
      ];
      matrix(dice, canvas, size, (row, column) => {
        const heat =
          Math.round(steps * (isSmooth ? (2 + Math.sin(row / 3) + Math.cos(column / 4)) / 4 : dice.fraction())) / steps;
        return {
          value: steps === 5 ? heat * 5 : heat,
          fill: heat < 0.5 ? mixed(0x63be7b, 0xffeb84, 2 * heat) : mixed(0xffeb84, 0xf8696b, 2 * heat - 1),
        };
      });
      if (dice.chance(0.5)) headings(dice, canvas, ...size);
      return dice.one(["square", ""]);
    },
  ],
  "reward table": [
    3,
    (dice, canvas) => {
      const [side, isColored] = [dice.between(3, 6), dice.chance(0.6)];
      matrix(dice, canvas, [side * side, side * side], (row, column) => {
        const value = [1, side].includes(Math.abs(row - column)) && dice.chance(0.7) ? (column === side ? 100 : 0) : -1;
        return { value, fill: isColored ? { "-1": 0xf8696b, 0: 0xfcfcff, 100: 0x5a8ac6 }[value] : null };
      });
      if (dice.chance(0.4))
        headings(
          dice,
          canvas,
          side * side,
          side * side,
          (at) => at,
          (at) => at,
        );
      return dice.one(["square", ""]);
    },
  ],
  "number table": [
    3,
    (dice, canvas) => {
      const at = dice.one([
        (row, column) => (row + 1) * (column + 1),
        (row, column) => row * 10 + column,
        () => dice.below(10),
        (row, column) => Number(row === column),
        (row, column) => (column <= row ? dice.below(99) : null),
        () => dice.fraction(),
        () => 0,
      ]);
      matrix(dice, canvas, [dice.between(3, 20), dice.between(3, 20)], (row, column) => ({ value: at(row, column) }));
      return dice.one(["square", ""]);
    },
  ],
  "chess board": [
    2,
    (dice, canvas) => {
      const [size, dark, light] = [
        dice.one([5, 6, 8, 8, 10]),
        dice.one([...DARKS, ...BRIGHTS]),
        dice.one([null, 0xffffff, ...PALES]),
      ];
      const kind = dice.below(4);
      matrix(dice, canvas, [size, size], (row, column) => {
        if (kind === 0)
          return dice.chance(0.35)
            ? { value: dice.below(4), fill: dice.one([0x8faadc, 0x8faadc, anyFill(dice)]) }
            : { value: 0 };
        return {
          fill: (row + column) % 2 ? dark : light,
          value: dice.chance(kind / 12) ? dice.one([..."♛♞QKRB"]) : null,
        };
      });
      if (dice.chance(0.6)) canvas.outline(0, 0, size, size, pen("medium"));
      if (dice.chance(0.3))
        headings(
          dice,
          canvas,
          size,
          size,
          (column) => "abcdefghij"[column],
          (row) => size - row,
        );
      return "square";
    },
  ],
  sprite: [
    3,
    (dice, canvas) => {
      const [size, isMirrored] = [dice.between(7, 18), dice.chance(0.7)];
      const fills = dice.shuffle([0, ...DARKS, ...BRIGHTS]).slice(0, dice.between(1, 4));
      const blobs = gridOf(1, dice.between(2, 8), (_, at) => ({
        y: dice.below(size),
        x: dice.below(size),
        reach: at === 0 ? size / 2 : dice.between(1, 3),
        fill: at > 0 && dice.chance(0.3) ? null : dice.one(fills),
        isRing: dice.chance(0.3),
      }))[0];
      Object.assign(blobs[0], { y: (size - 1) / 2, x: (size - 1) / 2, isRing: dice.chance(0.5) });
      const [paper, ink] = dice.one([[], [], [], [0, 1], [null, "x"]]);
      canvas.box(0, 0, size, size, (cell, row, column) => {
        const x = isMirrored ? Math.min(column, size - 1 - column) : column;
        const far = (blob) => blob.reach - Math.hypot(blob.y - row, blob.x - x);
        const fill = blobs.findLast((blob) => far(blob) > 0 && (!blob.isRing || far(blob) <= 1.2))?.fill ?? null;
        Object.assign(cell, ink ? { value: fill === null ? paper : ink } : { fill });
      });
      return "square";
    },
  ],
  swatches: [
    2,
    (dice, canvas) => {
      const fills = dice.shuffle([0, ...DARKS, ...BRIGHTS, ...PALES]).slice(0, dice.between(3, 20));
      const [filled, isNumbered] = [dice.one([0.4, 1]), dice.chance(0.5)];
      matrix(dice, canvas, [dice.between(2, 8), dice.between(2, 8)], (row, column) => ({
        fill: dice.chance(filled) ? dice.one(fills) : null,
        value: isNumbered ? (row * column) % 3 : null,
      }));
      if (dice.chance(0.4)) headings(dice, canvas, 8, 8, Number, Number);
      return dice.one(["square", ""]);
    },
  ],
  "knock-out draw": [
    1,
    (dice, canvas) => {
      const rounds = dice.between(2, 4);
      for (let round = 0; round < rounds; round++) {
        for (let top = 2 ** round; top < 2 ** (rounds + 1); top += 2 ** (round + 2)) {
          canvas.box(top, round, 2 ** (round + 1), 1, (cell, row) => {
            cell.borders = [row === 0 ? THIN : null, THIN, row === 2 ** (round + 1) - 1 ? THIN : null, null];
          });
          if (round === 0 || dice.chance(0.5)) canvas.at(top - 1, round).value = word(dice);
        }
      }
    },
  ],
  crossword: [
    1,
    (dice, canvas) => {
      const [size, isLattice, isFilledIn] = [dice.one([7, 9, 11, 13, 15]), dice.chance(0.5), dice.chance(0.4)];
      const half = gridOf(size, size, (row, column) => (isLattice && row & column & 1) || dice.chance(0.12));
      let clue = 0;
      matrix(dice, canvas, [size, size], (row, column) => {
        const isFirstHalf = 2 * (row * size + column) < size * size;
        if (isFirstHalf ? half[row][column] : half[size - 1 - row][size - 1 - column]) return { fill: 0 };
        return { value: isFilledIn ? dice.one([..."AEIOUNRSTLDM"]) : dice.chance(0.2) ? ++clue : null };
      });
      canvas.rule(0, 0, size, size, THIN);
      return "square";
    },
  ],
  "who knows whom": [
    2,
    (dice, canvas) => {
      const [size, share, no] = [dice.between(5, 16), dice.one([0.2, 0.35]), dice.one([0, 0, null])];
      const links = gridOf(size, size, (row, column) => row !== column && dice.chance(share));
      matrix(dice, canvas, [size, size], (row, column) => ({
        value: links[Math.min(row, column)][Math.max(row, column)] ? 1 : no,
      }));
      const name = dice.one([(at) => String.fromCharCode(65 + at), (at) => at + 1]);
      headings(dice, canvas, size, size, name, name);
      return dice.one(["square", ""]);
    },
  ],
  "small puzzle board": [
    2,
    (dice, canvas) => {
      const [size, shade] = [dice.between(3, 6), anyFill(dice)];
      matrix(dice, canvas, [size, size], () => ({ value: dice.chance(0.25) ? 1 : 0 }));
      const picked = [shade, shade, dice.one([0x00b050, 0xc6e0b4]), dice.one([0xff0000, 0xc00000]), anyFill(dice)];
      for (const fill of picked) canvas.at(dice.below(size), dice.below(size)).fill = fill;
      if (dice.chance(0.5)) headings(dice, canvas, size, size, Number, Number);
      return dice.one(["square", ""]);
    },
  ],
  calendar: [
    3,
    (dice, canvas) => {
      const [first, weekend] = [dice.below(7), dice.one([null, anyFill(dice)])];
      matrix(dice, canvas, [6, 7], (row, column) => {
        const day = 7 * row + column - first + 1;
        return {
          value: day > 0 && day < 31 ? day : null,
          fill: column > 4 ? weekend : dice.chance(0.1) ? anyFill(dice) : null,
        };
      });
      canvas.box(-1, 0, 1, 7, (cell, _, day) =>
        Object.assign(cell, { value: "Mon Tue Wed Thu Fri Sat Sun".split(" ")[day].slice(0, first % 2 ? 3 : 1) }),
      );
      return dice.one(["square", ""]);
    },
  ],
  "Gantt chart": [
    3,
    (dice, canvas) => {
      const [size, fills] = [
        [dice.between(5, 18), dice.between(12, 30)],
        [dice.one(DARKS), ...(dice.chance(0.5) ? [anyFill(dice)] : [])],
      ];
      const bars = gridOf(1, size[0], (_, row) => [
        Math.floor((0.8 * row * size[1]) / size[0]) + dice.between(-1, 2),
        dice.between(2, 7),
        dice.one(fills),
      ])[0];
      matrix(dice, canvas, size, (row, column) =>
        column >= bars[row][0] && column < bars[row][0] + bars[row][1] ? { fill: bars[row][2] } : {},
      );
      headings(dice, canvas, ...size, (column) => column + 1);
      return "square";
    },
  ],
  sudoku: [
    3,
    (dice, canvas) => {
      const [given, shade] = [dice.one([0.35, 1]), dice.one([null, null, 0xd9d9d9])];
      matrix(dice, canvas, [9, 9], (row, column) => ({
        value: dice.chance(given) ? 1 + ((3 * row + Math.floor(row / 3) + 4 * column) % 9) : null,
        fill: (Math.floor(row / 3) + Math.floor(column / 3)) % 2 ? shade : null,
      }));
      canvas.rule(0, 0, 9, 9, THIN);
      for (let box = 0; box < 9; box++) canvas.outline(3 * Math.floor(box / 3), 3 * (box % 3), 3, 3, pen("medium"));
      return "square";
    },
  ],
  "word search": [
    2,
    (dice, canvas) => {
      const size = dice.between(8, 16);
      matrix(dice, canvas, [size, size], () => ({ value: String.fromCharCode(65 + dice.below(26)) }));
      for (let found = dice.below(4); found > 0; found--)
        canvas.box(dice.below(size), dice.below(size - 5), 1, 5, (cell) => Object.assign(cell, { fill: 0xffff00 }));
      return "square";
    },
  ],
  "leave planner": [
    3,
    (dice, canvas) => {
      const [size, weekend, fills] = [
        [dice.between(5, 16), dice.between(20, 31)],
        dice.one([null, 0xd9d9d9, 0x7f7f7f]),
        dice.shuffle([...BRIGHTS]),
      ];
      const codes = dice.one([[null], ["H", "S", "T"], ["A", "B"], ["x"]]);
      matrix(dice, canvas, size, (_, day) => ({ fill: day % 7 > 4 ? weekend : null }));
      for (let count = dice.between(4, 20); count > 0; count--) {
        const [kind, days] = [dice.below(3), dice.between(1, 5)];
        canvas.box(dice.below(size[0]), dice.below(size[1] - days), 1, days, (cell) =>
          Object.assign(cell, { fill: fills[kind], value: codes[kind % codes.length] }),
        );
      }
      headings(dice, canvas, ...size, dice.one([(day) => day + 1, (day) => "MTWTFSS"[day % 7]]));
      return "square";
    },
  ],
  "numbered squares": [
    2,
    (dice, canvas) => {
      const [size, fills] = [dice.between(6, 10), [anyFill(dice), dice.one([null, anyFill(dice)])]];
      const isChequered = dice.chance(0.5);
      matrix(dice, canvas, [size, size], (row, column) => ({
        value: (size - 1 - row) * size + ((size - row) % 2 ? column + 1 : size - column),
        fill: fills[Number(isChequered ? (row + column) % 2 === 0 : dice.chance(0.9))],
      }));
      if (isChequered) [canvas.at(size - 1, 0).value, canvas.at(0, 0).value] = ["Start", "Finish"];
      return "square";
    },
  ],
  invoice: [
    3,
    (dice, canvas) => {
      const [fill, rows] = [dice.one([...DARKS, ...PALES]), dice.between(3, 14)];
      canvas.box(0, 0, 2, 5, (cell) => Object.assign(cell, { fill }));
      canvas.at(0, 0).value = "Invoice";
      canvas.box(3, 0, 3, 1, (cell) => Object.assign(cell, { value: word(dice) }));
      canvas.outline(3, 0, 3, 2, THIN);
      table(dice, canvas, { top: 7, rows, columns: 5 });
      canvas.box(rows + 9, 3, 3, 2, (cell, _, at) =>
        Object.assign(cell, { fill, value: at ? dice.below(9999) / 10 : word(dice) }),
      );
    },
  ],
  "bar chart": [
    3,
    (dice, canvas) => {
      const [size, fill, isUpright] = [
        [dice.between(6, 14), dice.between(8, 20)],
        dice.one([...DARKS, ...BRIGHTS]),
        dice.chance(0.5),
      ];
      const lengths = gridOf(1, 20, () => dice.between(1, size[Number(!isUpright)]))[0];
      const isBar = (row, column) =>
        isUpright ? column % 2 && size[0] - row <= lengths[column] : column < lengths[row];
      matrix(dice, canvas, size, (row, column) => (isBar(row, column) ? { fill } : {}));
      if (isUpright)
        headings(
          dice,
          canvas,
          ...size,
          (at) => (at % 2 ? word(dice) : null),
          (at) => size[0] - at,
        );
      else headings(dice, canvas, ...size, (at) => at + 1);
      return "square";
    },
  ],
  "bingo card": [
    2,
    (dice, canvas) => {
      const fill = anyFill(dice);
      matrix(dice, canvas, [5, 5], (_, column) => ({
        value: 15 * column + dice.between(1, 15),
        fill: dice.chance(0.25) ? fill : null,
      }));
      canvas.box(-1, 0, 1, 5, (cell, _, at) => Object.assign(cell, { value: "BINGO"[at], fill: DARKS[4] }));
      canvas.at(2, 2).value = "FREE";
      return "square";
    },
  ],
  "league results": [
    2,
    (dice, canvas) => {
      const [size, fill, results] = [
        dice.between(4, 14),
        dice.one(DARKS),
        dice.one([
          ["W", "L", "D"],
          [0, 1, 3],
          ["2-1", "0-0", "1-3", null],
        ]),
      ];
      matrix(dice, canvas, [size, size], (row, column) => (row === column ? { fill } : { value: dice.one(results) }));
      headings(dice, canvas, size, size, dice.one([undefined, (at) => at + 1]));
      return dice.one(["square", ""]);
    },
  ],
  "staff rota": [
    3,
    (dice, canvas) => {
      const [size, isColored] = [[dice.between(5, 16), dice.one([7, 14, 28])], dice.chance(0.7)];
      const shifts = [..."ELN"].map((value) => ({ value, fill: isColored ? anyFill(dice) : null }));
      matrix(dice, canvas, size, () => dice.one([...shifts, {}]));
      headings(dice, canvas, ...size, (day) => day + 1);
      return dice.one(["square", ""]);
    },
  ],
  ...CHARTS,
  ...RECORDS,
  ...SUMMARIES,
};

export function ordinarySheet(dice, kind, name) {
  const canvas = new Canvas(dice.one([0, 1, 1, 3]), dice.one([0, 1, 1, 2]));
  const isSquare = ORDINARY[kind][1](dice, canvas) === "square";
  // Headings that fell off the sheet would leave a pattern with nothing to say what it is.
  canvas.moveOntoSheet();
  // The best and the worst are often picked out.
  const written = [...canvas.cells.values()].filter(({ value }) => typeof value === "number");
  if (written.length > 1 && dice.chance(0.15))
    for (const fills of [
      [0x00b050, 0xc6e0b4],
      [0xff0000, 0xc00000],
    ])
      dice.one(written).fill = dice.one(fills);
  if (dice.chance(0.3)) canvas.at(-dice.between(1, 3), 0).value = "Monthly overview";
  if (isSquare && dice.chance(0.85)) canvas.sizes.widths.fill(dice.between(20, 28));
  else if (dice.chance(0.15)) canvas.sizes.widths.fill(dice.between(80, 140));
  else if (dice.chance(0.35)) canvas.sizes.widths.set(gridOf(1, 12, () => dice.between(40, 160))[0]);
  else if (dice.chance(0.25)) canvas.sizes = undefined;
  canvas.activeCell = canvas.spot([dice.below(6), dice.below(6)]);
  return canvas.toSheet(name);
}
