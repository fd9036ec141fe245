// What all kinds of puzzle share: a square board, and the rule that its marks must keep.
import type { Rgb } from "../basics/colors.js";
import { addressOf, type Spot } from "../sheet/address.js";

export const KIND_IDS = ["x", "stars"] as const;
export type KindId = (typeof KIND_IDS)[number];

/** Rows and columns count from 0. */
export interface Square {
  readonly row: number;
  readonly column: number;
}

export const NO_REGION = -1;

export interface Board {
  readonly kind: KindId;
  readonly size: number;
  /** 1 for a cell that may take a mark, and 0 for a black one, row by row. */
  readonly white: Uint8Array;
  /** How many marks each row, column and region holds. */
  readonly quota: number;
  /** Each cell's region, numbered in reading order, or `NO_REGION`. On a board with regions, marks may not touch. */
  readonly regions?: Int8Array;
  /** What the user's own drawing calls each region, and how it colours it. */
  readonly names?: readonly (string | undefined)[];
  readonly fills?: readonly Rgb[];
  /** By cell, where its value is what names its region. A mark goes beside that. */
  readonly labels?: readonly string[];
  /** The marks already made. They may clash. */
  readonly given: readonly Square[];
  /** The cells that the player has ruled out. */
  readonly crossed?: readonly Square[];
  /** The unmarked cells that hold a formula or a note, which a mark would replace. */
  readonly written?: readonly Square[];
}

export function squareOf({ size }: Pick<Board, "size">, cell: number): Square {
  return { row: Math.floor(cell / size), column: cell % size };
}

export function cellOf({ size }: Pick<Board, "size">, { row, column }: Square): number {
  return row * size + column;
}

/** `origin` is where the board lies on its sheet. */
export function addressFrom(origin: Spot, { row, column }: Square): string {
  return addressOf({ row: origin.row + row, column: origin.column + column });
}

export function cellSetOf(board: Board, squares: readonly Square[] = []): Set<number> {
  return new Set(squares.map((square) => cellOf(board, square)));
}

export function inReadingOrder(squares: readonly Square[]): Square[] {
  return squares.toSorted((a, b) => a.row - b.row || a.column - b.column);
}

/** A unit is a row, a column or a region, numbered from 0 in that order. */
export function unitsAt(board: Board, square: Square): number[] {
  const region = board.regions?.[cellOf(board, square)] ?? NO_REGION;
  return [square.row, board.size + square.column, ...(region === NO_REGION ? [] : [2 * board.size + region])];
}

/** The marks so far, as far as they bear on other cells. */
export class Tally {
  private readonly board: Board;
  private readonly counts: Int32Array;
  private readonly cells: Set<number>;

  constructor(board: Board, marks: readonly Square[]) {
    this.board = board;
    this.counts = new Int32Array(3 * board.size);
    this.cells = cellSetOf(board, marks);
    for (const mark of marks) for (const unit of unitsAt(board, mark)) this.counts[unit]++;
  }

  has(square: Square): boolean {
    return this.cells.has(cellOf(this.board, square));
  }

  /** Whether a mark there breaks the rule, or would if it were made. */
  bars(square: Square): boolean {
    const { board } = this;
    const most = board.quota - Number(!this.has(square));
    const isCrowded = unitsAt(board, square).some((unit) => this.counts[unit] > most);
    return isCrowded || !board.white[cellOf(board, square)] || (!!board.regions && this.touches(square));
  }

  private touches({ row, column }: Square): boolean {
    const near = [-1, 0, 1].flatMap((down) =>
      [-1, 0, 1].map((across) => ({ row: row + down, column: column + across })),
    );
    const isOther = (other: Square, at: number): boolean =>
      at !== 4 && other.column >= 0 && other.column < this.board.size;
    return near.filter(isOther).some((other) => this.has(other));
  }
}

function clashes(board: Board, marks: readonly Square[]): Square[] {
  const tally = new Tally(board, marks);
  return marks.filter((mark) => tally.bars(mark));
}

export function isAnswer(board: Board, marks: readonly Square[]): boolean {
  const isOnBoard = ({ row, column }: Square): boolean =>
    Math.min(row, column) >= 0 && Math.max(row, column) < board.size;
  const wanted = board.size * board.quota;
  return (
    marks.length === wanted &&
    marks.every(isOnBoard) &&
    cellSetOf(board, marks).size === wanted &&
    clashes(board, marks).length === 0
  );
}

/** Clockwise from the top: whether a side of a cell is the edge of its region. */
export function edgesOf({ size, regions }: Board, { row, column }: Square): boolean[] {
  const regionAt = (y: number, x: number): number | undefined =>
    x < 0 || x >= size ? undefined : regions?.[y * size + x];
  const around = [
    regionAt(row - 1, column),
    regionAt(row, column + 1),
    regionAt(row + 1, column),
    regionAt(row, column - 1),
  ];
  return around.map((other) => other !== regionAt(row, column));
}
