import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { REGION_COLORS } from "../../annotate/colors.js";
import { hexOf } from "../../basics/colors.js";
import { noteOf } from "../../basics/errors.js";
import { generateBoards } from "../../jobs/boards/generate-boards.js";
import { differenceOf, solveBoard, standingAfter } from "../../jobs/boards/solve-board.js";
import { drawnBoard } from "../../map/drawn-board.js";
import type { Square } from "../../puzzles/board.js";
import { Notice, NumberField } from "../../ui/fields.js";
import { PlayerBar, usePlayer } from "../../ui/player.js";
import { advanced, historyOf, UndoButtons, undoing } from "../history.js";
import { bound, useKept } from "../kept.js";
import { BoardGrid } from "./board-grid.js";
import { LARGEST_BOARD } from "./largest-board.js";
import { keptByKind, type PuzzleProps } from "./layout.js";
import { isAt } from "./marking.js";

const VERDICTS = { solved: "One answer.", ambiguous: "Several answers.", "no-solution": "No answer." };
const BLACK = "#";

/** `rows` may reach beyond `size`, so that a board that is made smaller and larger again loses nothing. */
interface Draft {
  readonly size: number;
  readonly rows: readonly string[];
  readonly quota?: number;
}

const editors = keptByKind("editor.v1", (kind) => {
  const { size, rows } = generateBoards({ kind: kind.id, size: 6, difficulty: "medium", seed: "editor" }).boards[0];
  return {
    drafts: historyOf<Draft>({ size, rows }),
    speed: undefined as number | undefined,
    brush: kind.paints(size)[0],
  };
});

function rowsOf(size: number, paintAt: (square: Square) => string): string[] {
  const places = [...Array(size).keys()];
  return places.map((row) => places.map((column) => paintAt({ row, column })).join(""));
}

export function BoardEditor({ kind, layout }: PuzzleProps): JSX.Element {
  const editor = editors[kind.id];
  const { drafts, brush: lastBrush } = useKept(editor);
  const { size, rows, quota: asked = 1 } = drafts.present;
  const paints = kind.paints(size);
  const chosen = lastBrush === BLACK || paints.includes(lastBrush) ? lastBrush : paints[0];
  const quota = Math.min(asked, kind.mostStars(size));
  const paintAt = ({ row, column }: Square): string => rows[row]?.[column] ?? paints[0];
  const shown = useMemo(() => rowsOf(size, paintAt), [size, rows]);
  const board = useMemo(() => kind.draft(shown, quota), [shown, quota]);
  const [answer, fault] = useMemo(() => {
    try {
      return [solveBoard(drawnBoard(kind.decode(shown, quota), "", { row: 0, column: 0 }))];
    } catch (error) {
      return [undefined, noteOf(error).text];
    }
  }, [board]);
  const player = usePlayer(
    undefined,
    answer ? Math.max(answer.steps.length, Math.sign(answer.squares.length)) : 0,
    bound(editor, "speed"),
    1,
  );
  const show = (next: typeof drafts): void => {
    player.seek(0);
    editor.set({ drafts: next });
  };
  const edit = (changes: Partial<Draft>): void => show(advanced(drafts, { ...drafts.present, ...changes }));
  // With only white and black there is nothing to choose, and a press turns a cell over.
  const hasBrushes = paints.length > 1;
  const paint = (squares: readonly Square[]): void => {
    const brush = hasBrushes ? chosen : paintAt(squares[0]) === BLACK ? paints[0] : BLACK;
    edit({
      rows: rowsOf(Math.max(size, rows.length), (square) =>
        squares.some((painted) => isAt(painted, square)) ? brush : paintAt(square),
      ),
    });
  };
  const { marks = [], crosses = [] } = answer && player.position > 0 ? standingAfter(answer, player.position) : {};
  const step = answer?.steps[player.position - 1];
  const details =
    answer &&
    {
      solved: `${answer.grade ? `It is ${answer.grade}. ` : ""}Press Play to see why.`,
      ambiguous: `Play shows one, and another has ${differenceOf(answer)}.`,
      "no-solution": answer.reason,
    }[answer.status];
  const fills =
    board.regions &&
    [...new Set(shown.join("").replaceAll(BLACK, ""))].map(
      (letter) => REGION_COLORS[letter.charCodeAt(0) - paints.charCodeAt(0)],
    );
  return layout({
    quota,
    remark: (
      <Notice kind={answer?.status === "solved" ? "plain" : "warning"}>
        <span>
          {answer && <b>{VERDICTS[answer.status]}</b>} {fault ?? answer?.explanation[player.position - 1] ?? details}
        </span>
      </Notice>
    ),
    board: (
      <BoardGrid
        board={{ ...board, fills, given: marks, crossed: crosses }}
        hint={step && { units: step.units, cells: [...step.marks, ...step.crosses] }}
        onPress={(square) => paint([square])}
        onDrag={paint}
      />
    ),
    above: <PlayerBar player={player} />,
    panel: (
      <>
        <p class="quiet">
          {hasBrushes
            ? "Choose a region, and click or drag to paint it."
            : "Click a cell to turn it black or white, and copy any board."}
        </p>
        {hasBrushes && (
          <fieldset class="brushes" aria-label="Region to paint">
            {[...paints, BLACK].map((letter, at) => (
              <label
                key={letter}
                class="brush"
                style={
                  letter === BLACK
                    ? { background: "#262626", color: "#ffffff" }
                    : { background: hexOf(REGION_COLORS[at]) }
                }
              >
                <input
                  type="radio"
                  class="unseen"
                  name="brush"
                  aria-label={letter === BLACK ? "Blocked" : `Region ${letter}`}
                  checked={letter === chosen}
                  onChange={() => editor.set({ brush: letter })}
                />
                {letter}
              </label>
            ))}
          </fieldset>
        )}
        <div class="pair">
          <NumberField
            label="Size"
            value={size}
            least={hasBrushes ? kind.sizes.least : 2}
            most={Math.min(LARGEST_BOARD, kind.sizes.most)}
            onChange={(next) => edit({ size: next })}
          />
          {kind.mostStars(size) > 1 && (
            <NumberField
              label="Stars to a row"
              value={quota}
              least={1}
              most={kind.mostStars(size)}
              onChange={(next) => edit({ quota: next })}
            />
          )}
          <UndoButtons {...undoing(drafts, show)} />
          {Object.entries(
            hasBrushes ? { "Start afresh": paints[0] } : { "All white": paints[0], "All black": BLACK },
          ).map(([label, letter]) => (
            <button key={label} type="button" onClick={() => edit({ rows: rowsOf(size, () => letter) })}>
              {label}
            </button>
          ))}
        </div>
      </>
    ),
  });
}
