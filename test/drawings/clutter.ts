import { columnName } from "../../src/sheet/address.js";
import { pen, STEPS } from "./canvas.js";
import { PALES } from "./paints.js";
import { table } from "./tables.js";

// What stands around a maze of `rows` by `columns`. `room` is how far out each side is taken already.

const set = (cell, look) => Object.assign(cell, look);

/** By name: the share of drawings that have it, and how to draw it. They are drawn in this order. */
export const CLUTTER = {
  rulers: [
    0.28,
    (dice, canvas, { rows, columns, room, grid }) => {
      if (room.top + room.bottom + room.left + room.right > 0) return false;
      const [first, hasLetters, isAllRound] = [dice.below(2), dice.chance(0.2), dice.chance(0.12)];
      const fill = dice.one([null, null, null, 0xbfbfbf, ...PALES.slice(0, 2)]);
      for (const row of isAllRound ? [-1, rows] : [-1])
        canvas.box(row, 0, 1, columns, (cell, _, at) =>
          set(cell, { fill, value: hasLetters ? columnName(at) : at + first }),
        );
      for (const column of isAllRound ? [-1, columns] : [-1])
        canvas.box(0, column, rows, 1, (cell, at) => set(cell, { fill, value: at + first }));
      set(canvas.at(-1, -1), { fill, value: dice.one([null, null, "Row", "y/x"]) });
      if (grid && dice.chance(0.5)) canvas.rule(-1, -1, rows + 1, columns + 1, grid);
      // Where the drawing shows its own extent, some number only its rows or its columns, and not always to the end.
      const isShown = [canvas.at(0, 0), canvas.at(rows - 1, columns - 1)].every(
        (cell) => (cell.fill ?? cell.value) !== null,
      );
      if (isShown && !isAllRound && (rows + columns) % 3 === 0) {
        const [numbered, isLeft] = [rows % 3 ? 1 : 0.75, columns % 4 < 2];
        const rubOut = (cell) => set(cell, { fill: null, value: null, borders: [null, null, null, null] });
        canvas.box(
          -1,
          -1,
          1,
          columns + 1,
          (cell, _, at) => (isLeft || at === 0 || at > numbered * columns) && rubOut(cell),
        );
        canvas.box(0, -1, rows, 1, (cell, at) => (!isLeft || at >= numbered * rows) && rubOut(cell));
      }
      Object.assign(room, { top: 1, left: 1, bottom: Number(isAllRound), right: Number(isAllRound) });
    },
  ],
  "size line": [
    0.07,
    (_, canvas, { rows, columns, room }) => {
      room.top++;
      canvas.box(-room.top, 0, 1, 2, (cell, _row, at) => set(cell, { value: [columns, rows][at] }));
    },
  ],
  title: [
    0.35,
    (dice, canvas, { room, columns }) => {
      room.top += dice.between(1, 2);
      if (dice.chance(0.2)) canvas.box(-room.top, 0, 1, columns, (cell) => set(cell, { fill: 0xd9e1f2 }));
      canvas.at(-room.top, dice.below(2)).value = dice.one([
        "My first maze",
        "Level 3",
        "Find the way out",
        "Grid world",
      ]);
    },
  ],
  legend: [
    0.25,
    (dice, canvas, { columns, room, wallLook, hasKey }) => {
      if (hasKey) return false;
      const left = columns + room.right + dice.one([1, 1, 1, 2, 3]);
      const entries = [
        [wallLook, "Wall"],
        [{ fill: 0x00ff00, value: dice.one(["S", null]) }, "Start"],
        [{ fill: 0xff0000, value: dice.one(["E", null]) }, "End"],
        [{ fill: 0xffff00 }, "Path"],
      ];
      const top = dice.below(3);
      for (const [row, [look, text]] of entries.slice(0, dice.between(2, 4)).entries()) {
        set(canvas.at(top + row, left), look);
        canvas.at(top + row, left + 1).value = text;
      }
      room.right = left + 2 - columns;
    },
  ],
  "side table": [
    0.15,
    (dice, canvas, { columns, room }) => {
      const [left, width] = [columns + room.right + dice.between(1, 3), dice.between(2, 6)];
      table(dice, canvas, { top: dice.below(3), left, rows: dice.between(3, 30), columns: width });
      room.right = left + width - columns;
    },
  ],
  "scraps of working": [
    0.1,
    (dice, canvas, { rows, columns, room }) => {
      for (let count = dice.between(2, 8); count > 0; count--) {
        const at = dice.chance(0.5)
          ? [dice.below(rows), columns + room.right + dice.between(1, 4)]
          : [rows + room.bottom + dice.between(1, 3), dice.below(columns)];
        canvas.at(...at).value = dice.one([dice.below(99), "Up", "steps", dice.below(9), "open list"]);
      }
      Object.assign(room, { right: room.right + 5, bottom: room.bottom + 4 });
    },
  ],
  "notes below": [
    0.12,
    (dice, canvas, { rows, room }) => {
      const top = rows + room.bottom + dice.below(2);
      canvas.box(top, 0, dice.between(1, 3), 1, (cell) =>
        set(cell, { value: dice.one(["Use the arrow keys", "Moves so far:", "No diagonals"]) }),
      );
      room.bottom = top + 3 - rows;
    },
  ],
  "a block of totals": [
    0.1,
    (dice, canvas, { room }) => {
      room.left += dice.between(3, 4);
      canvas.box(1, -room.left, 4, 2, (cell, row, column) =>
        set(cell, {
          fill: column ? 0xfff2cc : 0xd9d9d9,
          value: column ? dice.below(200) : ["Rows", "Columns", "Steps", "Seconds"][row],
        }),
      );
      canvas.rule(1, -room.left, 4, 2, pen("thin"));
    },
  ],
  "instructions above": [
    0.08,
    (dice, canvas, { room }) => {
      room.top += dice.below(2);
      for (const value of ["Then press the button", "Paint the walls first"]) canvas.at(-++room.top, 0).value = value;
    },
  ],
  buttons: [
    0.08,
    (dice, canvas, { columns, room }) => {
      const [left, fill] = [columns + room.right + dice.between(1, 2), dice.one([0x4472c4, 0xbfbfbf, 0xed7d31])];
      for (const [at, value] of ["Solve", "Clear", "New maze"].entries()) {
        canvas.box(3 * at, left, 2, 3, (cell) => set(cell, { fill }));
        canvas.at(3 * at, left).value = value;
      }
      room.right = left + 3 - columns;
    },
  ],
  "a list of moves": [
    0.06,
    (dice, canvas, { columns, room }) => {
      const left = columns + room.right + dice.between(1, 2);
      canvas.box(0, left, dice.between(6, 30), 2, (cell, row, column) =>
        set(cell, {
          value: row === 0 ? ["Move", "Way"][column] : column ? dice.one(["up", "down", "left", "right"]) : row,
        }),
      );
      room.right = left + 2 - columns;
    },
  ],
  "a status line": [
    0.06,
    (dice, canvas, { rows, columns, room }) => {
      const [top, fill] = [rows + room.bottom + dice.between(1, 2), dice.one([null, ...PALES])];
      canvas.box(top, 0, 1, columns, (cell, _, at) =>
        set(cell, { fill, value: ["Lives", 3, null, "Time", 42][at] ?? null }),
      );
      room.bottom = top + 1 - rows;
    },
  ],
  "a pad of arrows": [
    0.04,
    (dice, canvas, { columns, room }) => {
      const [top, left] = [dice.between(1, 4), columns + room.right + dice.between(2, 4)];
      const fill = dice.one([null, 0xd9d9d9, 0x4472c4]);
      for (const [side, [down, across]] of STEPS.entries())
        set(canvas.at(top + down, left + across), { fill, value: "↑→↓←"[side] });
      room.right = left + 2 - columns;
    },
  ],
  "the ends in a table": [
    0.05,
    (dice, canvas, { rows, columns, room }) => {
      const [top, left] = [dice.below(3), columns + room.right + dice.between(1, 3)];
      const lines = [
        [null, "Row", "Column"],
        ...["Start", "Goal"].map((end) => [end, dice.below(rows), dice.below(columns)]),
      ];
      canvas.box(top, left, 3, 3, (cell, row, column) => set(cell, { value: lines[row][column] }));
      room.right = left + 3 - columns;
    },
  ],
  "a palette": [
    0.04,
    (dice, canvas, { rows, room, wallLook }) => {
      const [top, pitch] = [rows + room.bottom + dice.between(1, 2), dice.between(1, 2)];
      for (const [at, look] of [wallLook, { fill: 0x00ff00 }, { fill: 0xff0000 }, { fill: 0xffff00 }].entries())
        set(canvas.at(top, at * pitch), look);
      room.bottom = top + 1 - rows;
    },
  ],
  "a compass": [
    0.06,
    (dice, canvas, { columns, room }) => {
      const [top, left] = [dice.between(1, 3), columns + room.right + dice.between(2, 4)];
      for (const [side, [down, across]] of STEPS.entries()) canvas.at(top + down, left + across).value = "NESW"[side];
      room.right = left + 2 - columns;
    },
  ],
  "a queue": [
    0.06,
    (dice, canvas, { rows, columns, room }) => {
      const [left, fill] = [columns + room.right + dice.between(1, 3), dice.one([null, ...PALES])];
      canvas.box(0, left, dice.between(3, 14), 1, (cell, row) =>
        set(cell, { fill, value: row === 0 ? "Queue" : `${dice.below(rows)},${dice.below(columns)}` }),
      );
      room.right = left + 1 - columns;
    },
  ],
  "a scale bar": [
    0.06,
    (dice, canvas, { rows, room }) => {
      const [top, length] = [rows + room.bottom + dice.between(1, 2), dice.one([3, 5])];
      canvas.box(top, 0, 1, length, (cell, _, at) => set(cell, { fill: at % 2 ? 0xd9d9d9 : 0 }));
      canvas.at(top, length).value = `${length} m`;
      room.bottom = top + 1 - rows;
    },
  ],
  "best times below": [
    0.06,
    (dice, canvas, { rows, room }) => {
      const [top, fill, count] = [
        rows + room.bottom + dice.between(1, 2),
        dice.one([null, 0, ...PALES]),
        dice.between(3, 7),
      ];
      canvas.box(top, 0, count, 3, (cell, row, column) =>
        set(
          cell,
          row === 0 ? { fill, value: ["Try", "Steps", "Time"][column] } : { value: column ? dice.below(300) : row },
        ),
      );
      room.bottom = top + count - rows;
    },
  ],
};

/** A legend of `[look, name]` entries to the right, in one of the usual forms. */
export function drawKey(dice, canvas, { columns, room }, entries) {
  const [top, left] = [dice.below(3), columns + room.right + dice.between(1, 3)];
  const form = dice.one(["before", "before", "before", "joined", "after", "within"]);
  for (const [row, [{ fill = null, value = null }, name]] of entries.entries()) {
    const put = (column, look) => set(canvas.at(top + row, left + column), look);
    if (form === "within") put(0, { fill, value: value === null ? name : `${value} = ${name}` });
    else put(form === "after" ? 1 : 0, { fill, value });
    if (form === "joined") put(1, { value: "=" });
    if (form !== "within") put({ before: 1, joined: 2, after: 0 }[form], { value: name });
  }
  room.right = left + 3 - columns;
}
