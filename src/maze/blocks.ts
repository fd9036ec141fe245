import { outerSides } from "./end-placing.js";
import { type Grid, NO_CELL } from "./grid.js";
import { SquareGrid } from "./grids/square.js";
import { BLOCK, FLOOR, type Maze, mazeOfBlocks, OUTSIDE, openSide } from "./maze.js";
import type { Frame } from "./playback.js";
import { EAST, hasSide, SOUTH } from "./sides.js";
import { PLAIN } from "./trace.js";

// Square rooms with thin walls, redrawn in blocks: a cell for each room, each side and each corner.

export function blockOfRoom(rooms: Grid, room: number): number {
  return (2 * rooms.rowOf(room) + 1) * (2 * rooms.columns + 1) + 2 * rooms.columnOf(room) + 1;
}

export function toBlocks({ grid: rooms, open, kinds: roomKinds }: Maze): Maze {
  const grid = new SquareGrid(2 * rooms.rows + 1, 2 * rooms.columns + 1);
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

/** The block of the frame that parts a floor cell from the outside. The sides are tried clockwise from `first`. */
export function gapBeside(maze: Maze, cell: number, first: number): number | undefined {
  const { grid, kinds } = maze;
  const sides = [0, 1, 2, 3].map((turn) => (first + turn) % 4);
  const isFrameAt = (side: number): boolean =>
    kinds[grid.across(cell, side)] === BLOCK && hasSide(outerSides(maze, grid.across(cell, side)), side);
  const side = sides.find(isFrameAt);
  return side === undefined ? undefined : grid.across(cell, side);
}

/** Shows a run on rooms as blocks. `finished` is the block maze that the run ends with. */
export function blockFrame(frame: Frame, finished: Maze): Frame {
  const { grid } = finished;
  const roomsAt = (cell: number): number[] => roomsAtBlock(frame, grid.rowOf(cell), grid.columnOf(cell));
  return {
    grid,
    head: frame.head === NO_CELL ? NO_CELL : blockOfRoom(frame.grid, frame.head),
    heading: frame.heading,
    kindAt: (cell) => {
      if (finished.kinds[cell] === OUTSIDE) return OUTSIDE;
      const isGap = finished.kinds[cell] === FLOOR && outerSides(finished, cell) !== 0;
      return isGap || roomsAt(cell).length > 0 ? FLOOR : BLOCK;
    },
    openAt: (cell) => finished.open[cell],
    toneAt: (cell) => {
      // A doorway takes a tone only when the rooms on both sides have it.
      const tones = roomsAt(cell).map((room) => frame.toneAt(room));
      return tones.length > 0 && tones[0] === tones.at(-1) ? tones[0] : PLAIN;
    },
  };
}

/** The room at a block, or the two that it joins; nothing for a wall. */
function roomsAtBlock(frame: Frame, row: number, column: number): number[] {
  const rooms = frame.grid;
  const room = rooms.cellAt((row - 1) >> 1, (column - 1) >> 1);
  const isRoomRow = row % 2 === 1;
  const isRoomColumn = column % 2 === 1;
  if (room === NO_CELL || (!isRoomRow && !isRoomColumn)) return [];
  if (isRoomRow && isRoomColumn) return frame.kindAt(room) === FLOOR ? [room] : [];
  const side = isRoomRow ? EAST : SOUTH;
  return hasSide(frame.openAt(room), side) ? [room, rooms.across(room, side)] : [];
}

interface Rooms {
  readonly maze: Maze;
  /** The room that stands for a cell of the block maze. */
  roomOf(cell: number): number;
}

/** A maze of blocks as rooms with thin walls, when its rooms, sides and corners alternate exactly. */
export function roomsOfBlocks(blocks: Maze): Rooms | undefined {
  // The first room lies inside the frame, or at the very edge where the maze has none.
  return roomsFrom(blocks, 1, 1) ?? roomsFrom(blocks, 0, 0) ?? roomsFrom(blocks, 0, 1) ?? roomsFrom(blocks, 1, 0);
}

/** Reads every second row and column as rooms, from the block at `top` and `left`. */
function roomsFrom({ grid: blocks, kinds: blockKinds }: Maze, top: number, left: number): Rooms | undefined {
  const rooms = new SquareGrid((blocks.rows + 1 - top) >> 1, (blocks.columns + 1 - left) >> 1);
  if (rooms.size === 0) return undefined;
  // Clamped, so that a gap in the frame belongs to the room beside it.
  const roomAt = (row: number, column: number): number =>
    rooms.cellAt(
      Math.max(0, Math.min((row - top) >> 1, rooms.rows - 1)),
      Math.max(0, Math.min((column - left) >> 1, rooms.columns - 1)),
    );
  const kinds = new Uint8Array(rooms.size);
  for (let room = 0; room < rooms.size; room++) {
    kinds[room] = blockKinds[blocks.cellAt(top + 2 * rooms.rowOf(room), left + 2 * rooms.columnOf(room))];
  }
  const open = new Uint8Array(rooms.size);
  for (let cell = 0; cell < blocks.size; cell++) {
    if (blockKinds[cell] !== FLOOR) continue;
    const row = blocks.rowOf(cell);
    const column = blocks.columnOf(cell);
    // Both offsets are 0 at a room and 1 at a corner. At a doorway they are the step to the room beyond.
    const down = (row + top) % 2;
    const across = (column + left) % 2;
    if (down === 0 && across === 0) continue;
    if (down === 1 && across === 1) return undefined;
    const before = roomAt(row - down, column - across);
    const after = roomAt(row + down, column + across);
    if (kinds[before] !== FLOOR || kinds[after] !== FLOOR) return undefined;
    if (before !== after) openSide(rooms, open, before, down === 1 ? SOUTH : EAST);
  }
  return { maze: { grid: rooms, open, kinds }, roomOf: (cell) => roomAt(blocks.rowOf(cell), blocks.columnOf(cell)) };
}
