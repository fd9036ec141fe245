import { type Grid, NO_CELL } from "./grid.js";
import { EAST, SOUTH, SquareGrid } from "./grids/square.js";
import { BLOCK, FLOOR, type Maze, mazeOfBlocks, OUTSIDE, openSide } from "./maze.js";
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

/** A maze of blocks as rooms with thin walls, when its rooms, sides and corners alternate exactly. */
export function roomsOfBlocks({
  grid: blocks,
  kinds: blockKinds,
}: Maze): { maze: Maze; roomOf(cell: number): number } | undefined {
  // A maze with no frame has its first room in the corner.
  for (const [top, left] of [
    [1, 1],
    [0, 0],
    [0, 1],
    [1, 0],
  ]) {
    const rooms = new SquareGrid((blocks.rows + 1 - top) >> 1, (blocks.columns + 1 - left) >> 1);
    const roomAt = (row: number, column: number): number =>
      rooms.cellAt(
        Math.max(0, Math.min((row - top) >> 1, rooms.rows - 1)),
        Math.max(0, Math.min((column - left) >> 1, rooms.columns - 1)),
      );
    const roomOf = (cell: number): number => roomAt(blocks.rowOf(cell), blocks.columnOf(cell));
    const [open, kinds] = [new Uint8Array(rooms.size), new Uint8Array(rooms.size)];
    for (let room = 0; room < rooms.size; room++)
      kinds[room] = blockKinds[blocks.cellAt(top + 2 * rooms.rowOf(room), left + 2 * rooms.columnOf(room))];
    const fits = (kind: number, cell: number): boolean => {
      const [row, column] = [blocks.rowOf(cell), blocks.columnOf(cell)];
      const [down, across] = [(row + top) % 2, (column + left) % 2];
      if (kind !== FLOOR || down + across === 0) return true;
      const [before, after] = [roomAt(row - down, column - across), roomAt(row + down, column + across)];
      if (down + across === 2 || kinds[before] !== FLOOR || kinds[after] !== FLOOR) return false;
      if (before !== after) openSide(rooms, open, before, down ? SOUTH : EAST);
      return true;
    };
    if (rooms.size > 0 && blockKinds.every(fits)) return { maze: { grid: rooms, open, kinds }, roomOf };
  }
  return undefined;
}
