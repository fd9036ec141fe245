import { type Grid, NO_CELL } from "./grid.js";
import { EAST, SOUTH, SquareGrid } from "./grids/square.js";
import { BLOCK, FLOOR, type Maze, mazeOfBlocks, OUTSIDE } from "./maze.js";
import { type Frame, PLAIN } from "./playback.js";
import { hasSide } from "./sides.js";

// Square rooms with thin walls, redrawn in blocks: a cell for each room, each side and each corner.

export function blockGridOf(rooms: Grid): SquareGrid {
  return new SquareGrid(2 * rooms.rows + 1, 2 * rooms.columns + 1);
}

export function blockOfRoom(rooms: Grid, room: number): number {
  return (2 * rooms.rowOf(room) + 1) * (2 * rooms.columns + 1) + 2 * rooms.columnOf(room) + 1;
}

export function toBlocks({ grid: rooms, open, kinds: roomKinds }: Maze): Maze {
  const grid = blockGridOf(rooms);
  const width = grid.columns;
  const isWhole = !roomKinds.includes(OUTSIDE);
  const kinds = new Uint8Array(grid.size).fill(isWhole ? BLOCK : OUTSIDE);
  for (let row = 0, room = 0; row < rooms.rows; row++) {
    for (let column = 0, cell = (2 * row + 1) * width + 1; column < rooms.columns; column++, room++, cell += 2) {
      if (roomKinds[room] === OUTSIDE) continue;
      if (!isWhole) wallAround(kinds, cell, width);
      const sides = open[room];
      const eastAndSouth = (1 << EAST) | (1 << SOUTH);
      kinds[cell] = roomKinds[room];
      kinds[cell + 1] = hasSide(sides, EAST) ? FLOOR : BLOCK;
      kinds[cell + width] = hasSide(sides, SOUTH) ? FLOOR : BLOCK;
      // A corner that no wall touches is part of an open hall.
      if ((sides & eastAndSouth) === eastAndSouth && hasSide(open[room + 1], SOUTH)) {
        if (hasSide(open[room + rooms.columns], EAST)) kinds[cell + width + 1] = FLOOR;
      }
    }
  }
  return mazeOfBlocks(grid, kinds);
}

function wallAround(kinds: Uint8Array, cell: number, width: number): void {
  for (let middle = cell - width; middle <= cell + width; middle += width) {
    for (let near = middle - 1; near <= middle + 1; near++) if (kinds[near] === OUTSIDE) kinds[near] = BLOCK;
  }
}

/** Shows a run on rooms as blocks. `finished` is the block maze that the run ends with. */
export function blockFrame(frame: Frame, finished: Maze): Frame {
  const rooms = frame.grid;
  const { grid } = finished;
  /** The room at a block, or the two that it joins; nothing for a wall. */
  const roomsAt = (cell: number): number[] => {
    const [row, column] = [grid.rowOf(cell), grid.columnOf(cell)];
    const room = rooms.cellAt((row - 1) >> 1, (column - 1) >> 1);
    if (room === NO_CELL || (row % 2 === 0 && column % 2 === 0)) return [];
    if (row % 2 === 1 && column % 2 === 1) return frame.kindAt(room) === FLOOR ? [room] : [];
    const side = row % 2 === 1 ? EAST : SOUTH;
    return hasSide(frame.openAt(room), side) ? [room, rooms.across(room, side)] : [];
  };
  return {
    grid,
    head: frame.head === NO_CELL ? NO_CELL : blockOfRoom(rooms, frame.head),
    heading: frame.heading,
    kindAt: (cell) => (finished.kinds[cell] === OUTSIDE ? OUTSIDE : roomsAt(cell).length > 0 ? FLOOR : BLOCK),
    openAt: (cell) => finished.open[cell],
    toneAt: (cell) => {
      const tones = roomsAt(cell).map((room) => frame.toneAt(room));
      return tones.length > 0 && tones[0] === tones.at(-1) ? tones[0] : PLAIN;
    },
  };
}
