import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { Random } from "../../basics/random.js";
import type { Square } from "../../puzzles/board.js";
import { rankedBoard, rankedRows, tableName } from "../../puzzles/ranked.js";
import { Segments } from "../../ui/fields.js";
import { Clock } from "../clock.js";
import { historyOf } from "../history.js";
import { bound, shared, useKept } from "../kept.js";
import { useTask } from "../task.js";
import { BoardGrid } from "./board-grid.js";
import { keptByKind, type PuzzleProps } from "./layout.js";
import { dragged, isSolvedBy, MarkButtons, type Marks, played, pressed } from "./marking.js";
import { type Deal, scoreTable } from "./score-table.js";
import { type TableEntry, useEntry } from "./use-entry.js";

interface Round extends Deal, TableEntry {
  readonly marks: Marks;
}

type BySize = Partial<Record<number, Round>>;

export const rankings = keptByKind("ranked.v1", (kind) => ({
  size: kind.ranked.sizes[0],
  nickname: shared.read("nickname") ?? "",
  /** By size, so that a look at another table ends no game. */
  rounds: {} as BySize,
  /** The last one that was left under way, or with its time unsaved. */
  previous: {} as BySize,
}));

export function RankedGame({ kind, layout }: PuzzleProps): JSX.Element {
  const ranked = rankings[kind.id];
  const { size, rounds, previous } = useKept(ranked);
  const update = (id: string, changes: Partial<Round>): void => {
    for (const list of ["rounds", "previous"] as const) {
      const all = ranked.get()[list];
      if (all[size]?.id === id) ranked.set({ [list]: { ...all, [size]: { ...all[size], ...changes } } });
    }
  };
  const takeUp = (next: Round): void => {
    const now = ranked.get();
    const left = now.rounds[size];
    const isWorthKeeping = left && !left.saved && left.marks.present.length > 0;
    const setAside = isWorthKeeping ? left : now.previous[size] === next ? undefined : now.previous[size];
    ranked.set({ rounds: { ...now.rounds, [size]: next }, previous: { ...now.previous, [size]: setAside } });
  };
  const round = rounds[size];
  const earlier = previous[size];
  const table = { kind: kind.id, size };
  const { id, rows, seen, milliseconds, saved } = round ?? {};
  const board = useMemo(() => rankedBoard(kind.id, rows ?? rankedRows(table, new Random("sample"))), [rows, size]);
  const shown = played(board, round?.marks.present ?? []);
  const nickname = bound(ranked, "nickname");
  const { above, below, hasExpired } = useEntry({ table, entry: round, marks: shown.given, nickname, update });
  const playing = hasExpired ? undefined : round;

  const dealer = useTask(id ?? size);
  const isJustDealt = useRef(false);
  const deal = (): void => {
    if (dealer.isBusy) return;
    isJustDealt.current = true;
    dealer.run(async () =>
      takeUp({ ...(await scoreTable().deal(table)), startedAt: Date.now(), marks: historyOf([]) }),
    );
  };
  useEffect(() => {
    if (!isJustDealt.current) return;
    isJustDealt.current = false;
    document.querySelector<HTMLElement>(".board [tabindex='0']")?.focus({ preventScroll: true });
    // The clock is running, and on a phone the board may reach below the screen.
    document.querySelector(".board-frame")?.scrollIntoView({ block: "nearest" });
  }, [id]);
  const mark = (marks: Marks | undefined): void => {
    if (!playing || !marks) return;
    update(playing.id, {
      marks,
      seen: isSolvedBy(board, marks) ? Math.max(1, Date.now() - playing.startedAt) : undefined,
    });
  };
  const press = (square: Square): void => mark(playing && pressed(board, playing.marks, square));
  const isRunning = playing !== undefined && seen === undefined;
  return layout({
    quota: board.quota,
    bar: (
      <>
        <Clock
          read={() => (isRunning ? Date.now() - playing.startedAt : (milliseconds ?? seen ?? 0))}
          isRunning={isRunning}
        />
        <div class="row">
          <MarkButtons marks={isRunning ? playing.marks : undefined} onChange={mark} />
          <button
            type="button"
            class={saved ? "primary" : ""}
            disabled={!round}
            aria-disabled={dealer.isBusy}
            onClick={deal}
          >
            New board
          </button>
        </div>
      </>
    ),
    board: (
      <>
        <BoardGrid
          board={shown}
          onDrag={(squares) => mark(playing && dragged(board, playing.marks, squares))}
          isSolved={seen !== undefined}
          onPress={playing && !dealer.isBusy ? press : undefined}
        />
        {!playing && (
          <div class="cover">
            <button type="button" class="primary" aria-disabled={dealer.isBusy} onClick={deal}>
              Start {tableName(table)}
            </button>
          </div>
        )}
      </>
    ),
    above: (
      <>
        {dealer.notice}
        {above}
      </>
    ),
    below,
    panel: (
      <>
        <Segments
          label="Size"
          options={kind.ranked.sizes}
          nameOf={(option) => tableName({ ...table, size: option }).replace(/ x \d+/, "")}
          {...bound(ranked, "size")}
        />
        {earlier && !earlier.saved && (
          <button type="button" onClick={() => takeUp(earlier)}>
            {earlier.seen === undefined ? "Back to the last board" : "Back to my unsaved time"}
          </button>
        )}
        <p class="quiet">{`${kind.ranked.fairness}, so times can be compared. The clock runs on while you are away.`}</p>
      </>
    ),
  });
}
