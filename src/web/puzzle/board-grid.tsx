import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { boardFill } from "../../annotate/colors.js";
import { hexOf, inkOn } from "../../basics/colors.js";
import { capitalised } from "../../basics/words.js";
import { type Board, cellOf, cellSetOf, edgesOf, type Square, Tally, unitsAt } from "../../puzzles/board.js";
import { kindOf } from "../../puzzles/index.js";
import type { Stage } from "../../puzzles/kind.js";
import { addressOf, columnName } from "../../sheet/address.js";
import { Check } from "../../ui/fields.js";
import { bound, kept, useKept } from "../kept.js";
import { DIRECTIONS } from "../maze/pointing.js";
import { useDrag } from "./use-drag.js";

interface Props {
  /** With the marks and crosses to show. */
  readonly board: Board;
  /** Its cells stand out, and so do the units of its reason. */
  readonly hint?: Pick<Stage, "units" | "cells" | "supposed">;
  readonly isSolved?: boolean;
  /** Without it the board is only for looking at. */
  onPress?(square: Square): void;
  onDrag?(squares: readonly Square[]): void;
}

/** A larger board than this has cells too small for a finger on a phone, and so scrolls there. */
const LARGEST_FITTED = 11;

const SIDES = ["top-edge", "right-edge", "bottom-edge", "left-edge"];

const view = kept("board-view.v1", () => ({ isWhole: false }));

/** One stop for the Tab key. Arrows move within it, and Space or Enter presses. */
export function BoardGrid({ board, hint, isSolved, onPress, onDrag }: Props): JSX.Element {
  const { size, white, regions } = board;
  const kind = kindOf(board);
  const drag = useDrag(onDrag);
  const [cursor, setCursor] = useState(0);
  const { isWhole } = useKept(view);
  const table = useRef<HTMLTableElement>(null);
  const hinted = cellSetOf(board, hint?.cells);
  useEffect(
    () => void table.current?.querySelector(".hint")?.scrollIntoView({ block: "nearest", inline: "nearest" }),
    [String([...hinted])],
  );
  const tally = new Tally(board, board.given);
  const supposed = cellSetOf(board, hint?.supposed?.marks);
  const supposedTally = new Tally(board, [...board.given, ...(hint?.supposed?.marks ?? [])]);
  const supposedCrosses = cellSetOf(board, hint?.supposed?.crosses);
  const crossed = cellSetOf(board, board.crossed);
  const passed = cellSetOf(board, drag.squares);
  const letters = regions && kind.encode(board).join("");
  const places = [...Array(size).keys()];
  const move = (event: KeyboardEvent & { currentTarget: HTMLTableElement }): void => {
    const direction = event.key.startsWith("Arrow") ? DIRECTIONS[event.key] : undefined;
    if (!direction) return;
    event.preventDefault();
    const buttons = [...event.currentTarget.querySelectorAll("button")];
    const from = buttons.indexOf(event.target as HTMLButtonElement);
    buttons[
      ((Math.floor(from / size) + direction[1] + size) % size) * size + ((from + direction[0] + size) % size)
    ].focus();
  };
  const cellAt = (square: Square): JSX.Element => {
    const cell = cellOf(board, square);
    const hasMark = tally.has(square);
    const hasClash = hasMark && tally.bars(square);
    const isBarred = !supposedTally.has(square) && (supposedTally.bars(square) || supposedCrosses.has(cell));
    const isReason = hint?.units.some((unit) => unitsAt(board, square).includes(unit));
    const looks = [
      !white[cell] ? "black" : hasClash ? "clash" : hinted.has(cell) ? "hint" : isBarred && !isSolved ? "closed" : "",
      hint?.units.length && !isReason && !hinted.has(cell) ? "aside" : "",
      passed.has(cell) ? "passed" : "",
    ];
    const ground = !white[cell] ? "black" : letters ? `region ${letters[cell]}` : "white";
    const content = hasMark ? kind.mark.noun : crossed.has(cell) ? "ruled out" : undefined;
    const label = [addressOf(square), ...(letters || !content ? [ground] : []), content, hasClash && "in conflict"]
      .filter(Boolean)
      .join(", ");
    const fill = boardFill(board, cell);
    const edges = regions ? edgesOf(board, square).flatMap((isEdge, side) => (isEdge ? SIDES[side] : [])) : [];
    return (
      <td key={square.column} class={edges.join(" ")} data-row={square.row} data-column={square.column}>
        <button
          type="button"
          class={looks.filter(Boolean).join(" ")}
          style={regions && { "--fill": hexOf(fill), "--ink": hexOf(inkOn(fill)) }}
          aria-label={label}
          tabIndex={cell === Math.min(cursor, size * size - 1) ? 0 : -1}
          onFocus={() => setCursor(cell)}
          onClick={(event) => drag.isTail(event) || onPress?.(square)}
        >
          {hasMark || supposed.has(cell) ? (
            <span class={hasMark ? undefined : "supposed"}>{kind.mark.symbol}</span>
          ) : (
            (crossed.has(cell) || supposedCrosses.has(cell)) && (
              <i class={crossed.has(cell) ? undefined : "supposed"}>×</i>
            )
          )}
        </button>
      </td>
    );
  };
  const mayScroll = size > LARGEST_FITTED;
  return (
    <>
      <div class={mayScroll && !isWhole && onPress ? "board-window scrolls" : "board-window"}>
        <table
          ref={table}
          class={["board", regions && "regions", isSolved && "solved"].filter(Boolean).join(" ")}
          style={{ "--size": size }}
          aria-label={capitalised(kind.noun)}
          inert={!onPress}
          onKeyDown={move}
          {...drag.handlers}
        >
          <tbody>
            <tr>
              <th scope="col">
                <span class="unseen">Row</span>
              </th>
              {places.map((column) => (
                <th key={column} scope="col">
                  {columnName(column)}
                </th>
              ))}
            </tr>
            {places.map((row) => (
              <tr key={row}>
                <th scope="row">{row + 1}</th>
                {places.map((column) => cellAt({ row, column }))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {mayScroll && (
        <div class="for-fingers">
          {!isWhole && regions && <p class="quiet">Move the board with two fingers, or by its letters and numbers.</p>}
          <Check label="Show the whole board, in smaller cells" {...bound(view, "isWhole")} />
        </div>
      )}
    </>
  );
}
