import { pen } from "./canvas.js";
import { BRIGHTS, DARKS, PALES } from "./paints.js";
import { anyFill, headings, matrix, THIN, word } from "./tables.js";

// More sheets with no maze: things that people keep track of.

const either = (dice, share, cell) => (dice.chance(share) ? cell : {});

export const RECORDS = {
  "mileage chart": [
    2,
    (dice, canvas) => {
      const [size, fill, isHalf] = [dice.between(5, 16), dice.one([0, 0xbfbfbf, null]), dice.chance(0.5)];
      matrix(dice, canvas, [size, size], (row, column) =>
        row === column
          ? { fill }
          : isHalf && column > row
            ? {}
            : { value: 10 + ((row * column * 37 + row + column) % 480) },
      );
      headings(dice, canvas, size, size);
    },
  ],
  "golf card": [
    2,
    (dice, canvas) => {
      const [holes, band] = [dice.one([9, 18]), dice.one(PALES)];
      const lines = ["Hole", "Yards", "Par", ...Array.from({ length: dice.between(1, 5) }, () => word(dice))];
      matrix(dice, canvas, [lines.length, holes + 2], (row, column) => {
        const last = row === 0 ? "Out" : dice.between(34, 52);
        const score = [column, dice.between(120, 520), dice.between(3, 5)][row] ?? dice.between(2, 8);
        return {
          value: column === 0 ? lines[row] : column > holes ? last : score,
          fill: [DARKS[2], band, band][row] ?? null,
        };
      });
    },
  ],
  "room bookings": [
    2,
    (dice, canvas) => {
      const [rooms, slots, fills] = [dice.between(4, 14), dice.between(10, 28), [anyFill(dice), anyFill(dice)]];
      for (let room = 0; room < rooms; room++)
        for (let slot = dice.below(5); slot < slots; slot += dice.between(4, 9)) {
          const fill = dice.one(fills);
          canvas.box(room, slot, 1, Math.min(dice.between(1, 4), slots - slot), (cell) =>
            Object.assign(cell, { fill }),
          );
          if (dice.chance(0.5)) canvas.at(room, slot).value = word(dice);
        }
      headings(
        dice,
        canvas,
        rooms,
        slots,
        (slot) => `${8 + (slot >> 1)}:${slot % 2 ? 30 : "00"}`,
        (room) => `Room ${room + 1}`,
      );
      return dice.one(["square", ""]);
    },
  ],
  "answer sheet": [
    2,
    (dice, canvas) => {
      const [size, isColored] = [[dice.between(6, 26), dice.between(8, 24)], dice.chance(0.6)];
      matrix(dice, canvas, size, (_, column) => {
        const [right, value] = ["ABCD"[(column * 7) % 4], dice.one([..."ABCD"])];
        return dice.chance(0.65)
          ? { value: right, fill: isColored ? 0xc6efce : null }
          : { value, fill: isColored && value !== right ? 0xffc7ce : null };
      });
      headings(dice, canvas, ...size, (column) => `Q${column + 1}`);
    },
  ],
  "drum pattern": [
    1,
    (dice, canvas) => {
      const [size, hit] = [
        [dice.between(4, 9), dice.one([16, 32])],
        dice.one([{ value: "x" }, { fill: dice.one([0, ...BRIGHTS]) }, { value: 1 }]),
      ];
      const beats = Array.from({ length: size[0] }, () => [dice.one([2, 4, 8]), dice.below(4)]);
      matrix(dice, canvas, size, (row, column) =>
        either(dice, (column + beats[row][1]) % beats[row][0] ? 0.06 : 0.95, hit),
      );
      headings(dice, canvas, ...size, (column) => (column % 4 ? null : column / 4 + 1));
      return "square";
    },
  ],
  "well plate": [
    1,
    (dice, canvas) => {
      const isRead = dice.chance(0.5);
      matrix(dice, canvas, [8, 12], (row, column) =>
        column % 11 === 0
          ? { value: isRead ? dice.below(90) / 1000 : "blank", fill: 0xd9d9d9 }
          : {
              value: isRead ? dice.below(2000) / 1000 : `S${row * 5 + ((column + 1) >> 1)}`,
              fill: PALES[(column >> 2) % PALES.length],
            },
      );
      headings(
        dice,
        canvas,
        8,
        12,
        (column) => column + 1,
        (row) => "ABCDEFGH"[row],
      );
      return dice.one(["square", ""]);
    },
  ],
  "responsibility chart": [
    2,
    (dice, canvas) => {
      const [size, fills] = [[dice.between(6, 20), dice.between(4, 9)], dice.one([[], dice.shuffle([...BRIGHTS])])];
      matrix(dice, canvas, size, () => {
        const role = dice.below(4);
        return either(dice, 0.6, { value: "RACI"[role], fill: fills[role] ?? null });
      });
      headings(dice, canvas, ...size);
    },
  ],
  "sheet of labels": [
    1,
    (dice, canvas) => {
      const [height, width, gap] = [dice.between(2, 4), dice.between(1, 3), dice.below(2)];
      const [across, down, line] = [
        dice.between(2, 4),
        dice.between(3, 7),
        dice.one([THIN, pen("medium"), pen("dashed")]),
      ];
      for (let label = 0; label < across * down; label++) {
        const [top, left] = [Math.floor(label / across) * (height + gap), (label % across) * (width + gap)];
        canvas.outline(top, left, height, width, line);
        canvas.box(top, left, height - 1, 1, (cell) => Object.assign(cell, { value: word(dice) }));
      }
    },
  ],
};
