import { WALL_COLOR } from "../../annotate/colors.js";
import { inkOn, type Rgb, WHITE } from "../../basics/colors.js";
import { NO_CELL, type Point } from "../../maze/grid.js";
import { OUTSIDE } from "../../maze/maze.js";
import type { Frame } from "../../maze/playback.js";
import { hasSide } from "../../maze/sides.js";
import { type Area, areaAt, heightOf, widthOf } from "../../sheet/address.js";
import type { Characters } from "./glyphs.js";
import type { TerminalPicture } from "./picture.js";

/** Braille characters have two by four dots. */
const DOTS_PER_UNIT = 9;
const DOT_BITS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];

/** A maze whose cells are not square, with its walls in dots. `markOf` gives what to show in the middle of a cell. */
export function dotPicture(
  frame: Frame,
  focusCell: number,
  markOf: (cell: number) => { symbol: string; fill: Rgb } | undefined,
): TerminalPicture {
  const { grid } = frame;
  const spotOf = ([x, y]: Point) => ({
    row: Math.round(y * DOTS_PER_UNIT) >> 2,
    column: Math.round(x * DOTS_PER_UNIT) >> 1,
  });
  const corner = spotOf([grid.width, grid.height]);
  const draw = (part: Area): Characters[][] => {
    const dots = Array.from({ length: heightOf(part) }, () => new Uint8Array(widthOf(part)));
    const marks = new Map<string, Characters>();
    const line = ([x, y]: Point, [toX, toY]: Point): void => {
      const steps = Math.ceil(Math.max(Math.abs(toX - x), Math.abs(toY - y)) * DOTS_PER_UNIT);
      for (let step = 0; step <= steps; step++) {
        const [across, down] = [x + ((toX - x) * step) / steps, y + ((toY - y) * step) / steps].map((at) =>
          Math.round(at * DOTS_PER_UNIT),
        );
        const row = dots[(down >> 2) - part.top];
        if (row) row[(across >> 1) - part.left] |= DOT_BITS[(down & 3) * 2 + (across & 1)];
      }
    };
    for (let cell = 0; cell < grid.size; cell++) {
      const { row, column } = spotOf(grid.centre(cell));
      if (frame.kindAt(cell) === OUTSIDE || row < part.top - 4 || row > part.bottom + 4) continue;
      for (let side = 0, count = grid.sideCount(cell); side < count; side++) {
        if (!hasSide(frame.openAt(cell), side)) line(grid.corner(cell, side), grid.corner(cell, (side + 1) % count));
      }
      const mark = markOf(cell);
      if (mark)
        marks.set(`${row - part.top} ${column - part.left}`, {
          text: mark.symbol[0],
          fill: mark.fill,
          ink: inkOn(mark.fill),
        });
    }
    return dots.map((row, y) =>
      Array.from(
        row,
        (bits, x) =>
          marks.get(`${y} ${x}`) ?? {
            text: bits ? String.fromCharCode(0x2800 + bits) : " ",
            ink: WALL_COLOR,
            fill: WHITE,
          },
      ),
    );
  };
  const area = areaAt({ row: 0, column: 0 }, corner.row + 1, corner.column + 1);
  return {
    area,
    focus: spotOf(grid.centre(focusCell === NO_CELL ? 0 : focusCell)),
    cellWidth: 1,
    cellHeight: 1,
    edge: 0,
    isBare: true,
    draw,
  };
}
