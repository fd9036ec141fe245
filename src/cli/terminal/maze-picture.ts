import { HEAD_COLOR, toneColors, UNCARVED_COLOR, WALL_COLOR } from "../../annotate/colors.js";
import { endMarks } from "../../annotate/maze.js";
import { inkOn, type Rgb, WHITE } from "../../basics/colors.js";
import { BOX_CHARACTERS } from "../../formats/text/box-characters.js";
import { areaOf, type DrawnMaze, spotAt } from "../../map/drawn-maze.js";
import type { Decoration } from "../../map/rules/applied.js";
import { NO_CELL } from "../../maze/grid.js";
import { BLOCK, OUTSIDE } from "../../maze/maze.js";
import { type Frame, NO_HEADING } from "../../maze/playback.js";
import { EAST, hasSide, NORTH, SOUTH, WEST } from "../../maze/sides.js";
import { PLAIN } from "../../maze/trace.js";
import { type Area, heightOf, widthOf } from "../../sheet/address.js";
import { dotPicture } from "./dot-picture.js";
import type { Characters } from "./glyphs.js";
import { blockPicture, stillWindow, type TerminalPicture } from "./picture.js";

export interface MazeColors {
  readonly trail?: Rgb | null;
  /** A colour for floor that has no trail on it. */
  readonly heat?: (cell: number) => Rgb | undefined;
  /** What a map's rules and stops put on a cell. */
  readonly decorationOf?: (cell: number) => Decoration | undefined;
}

/** For the row numbers and the frame. */
const GUTTER = 5;
const ARROWS = "▲►▼◄";
/** By tone, for a terminal with no colour. */
const TONE_MARKS = " •·+»K";

export function mazePicture(
  drawn: DrawnMaze,
  frame: Frame,
  { trail, heat, decorationOf }: MazeColors = {},
): TerminalPicture {
  const { placed } = drawn;
  const { grid } = frame;
  const marks = endMarks(placed);
  const tones = toneColors(trail);
  if (grid.shape !== "square") {
    return dotPicture(frame, frame.head === NO_CELL ? placed.start : frame.head, (cell) => {
      const mark = marks.get(cell);
      const tone = frame.toneAt(cell);
      if (cell === frame.head) return { symbol: "●", fill: HEAD_COLOR };
      if (mark) return { symbol: mark.text, fill: mark.color };
      const fill = tone === PLAIN ? heat?.(cell) : tones[tone];
      return fill === undefined ? undefined : { symbol: TONE_MARKS[tone], fill };
    });
  }
  const area = areaOf(placed);
  const focus = spotAt(placed, frame.head === NO_CELL ? Math.max(0, placed.start) : frame.head);
  const glyphAt = (cell: number, width: number): Characters => {
    const padded = (symbol: string): string =>
      width === 3 ? symbol.padStart(2).padEnd(3) : symbol.replace("/", "").slice(0, width).padEnd(width);
    const on = (fill: Rgb, symbol: string): Characters => ({ text: padded(symbol), fill, ink: inkOn(fill) });
    const kind = frame.kindAt(cell);
    if (kind === OUTSIDE) return { text: padded(" ") };
    if (cell === frame.head) return on(HEAD_COLOR, frame.heading === NO_HEADING ? "●" : ARROWS[frame.heading]);
    if (kind === BLOCK) {
      const isUncarved = drawn.walls === "borders" && placed.maze.kinds[cell] !== BLOCK;
      return { ...on(isUncarved ? UNCARVED_COLOR : WALL_COLOR, " "), plain: (isUncarved ? "░" : "█").repeat(width) };
    }
    const mark = marks.get(cell);
    if (mark) return on(mark.color, mark.text);
    const tone = frame.toneAt(cell);
    const decoration = decorationOf?.(cell);
    const symbol = decoration?.symbol;
    const fill = tone === PLAIN && (heat?.(cell) ?? decoration?.fill);
    const isTold = symbol && (tone === PLAIN || /\d/.test(symbol));
    return { ...on(fill || tones[tone], symbol ?? " "), plain: padded(isTold ? symbol : TONE_MARKS[tone]) };
  };
  if (drawn.walls === "blocks") return blockPicture(area, focus, (row, column) => glyphAt(grid.cellAt(row, column), 2));

  // Rooms are drawn narrow when wide ones would not all fit in the window.
  const room = 4 * grid.columns + GUTTER <= stillWindow().columns ? 3 : 1;
  /** The edge on one side of a cell, which may lie just off the grid. */
  const edgeAt = (row: number, column: number, side: typeof NORTH | typeof WEST): { isWall: boolean; fill?: Rgb } => {
    const cells = [
      grid.cellAt(row, column),
      side === NORTH ? grid.cellAt(row - 1, column) : grid.cellAt(row, column - 1),
    ];
    const inside = cells.filter((cell) => cell !== NO_CELL && frame.kindAt(cell) !== OUTSIDE);
    if (inside.length === 0) return { isWall: false };
    if (inside.length === 1 || !hasSide(frame.openAt(cells[0]), side)) return { isWall: true, fill: WHITE };
    const isOneTone = frame.toneAt(cells[0]) === frame.toneAt(cells[1]) && frame.toneAt(cells[0]) !== PLAIN;
    return { isWall: false, fill: isOneTone ? tones[frame.toneAt(cells[0])] : (heat?.(cells[0]) ?? WHITE) };
  };
  const pointAt = (y: number, x: number): Characters => {
    const row = y >> 1;
    const column = x >> 1;
    if (y % 2 === 1 && x % 2 === 1) return glyphAt(grid.cellAt(row, column), room);
    if (y % 2 === 1 || x % 2 === 1) {
      const { isWall, fill } = edgeAt(row, column, y % 2 ? WEST : NORTH);
      return { text: y % 2 ? (isWall ? "│" : " ") : (isWall ? "─" : " ").repeat(room), ink: WALL_COLOR, fill };
    }
    const edges = [
      edgeAt(row - 1, column, WEST),
      edgeAt(row, column, NORTH),
      edgeAt(row, column, WEST),
      edgeAt(row, column - 1, NORTH),
    ];
    const arms = [NORTH, EAST, SOUTH, WEST].reduce((set, side) => set | (Number(edges[side].isWall) << side), 0);
    return {
      text: BOX_CHARACTERS[arms][0],
      ink: WALL_COLOR,
      fill: edges.some(({ fill }) => fill !== undefined) ? WHITE : undefined,
    };
  };
  const draw = (part: Area): Characters[][] =>
    Array.from({ length: 2 * heightOf(part) + 1 }, (_, y) =>
      Array.from({ length: 2 * widthOf(part) + 1 }, (_, x) =>
        pointAt(2 * (part.top - area.top) + y, 2 * (part.left - area.left) + x),
      ),
    );
  return { area, focus, cellWidth: room + 1, cellHeight: 2, edge: 1, draw };
}
