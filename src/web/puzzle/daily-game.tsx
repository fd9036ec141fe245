import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { capitalised } from "../../basics/words.js";
import { dailyOrder } from "../../jobs/boards/daily.js";
import { dayOf, tableName } from "../../puzzles/ranked.js";
import { Notice } from "../../ui/fields.js";
import { historyOf } from "../history.js";
import { bound, useKept } from "../kept.js";
import { useTask } from "../task.js";
import { job } from "../worker/job.js";
import { type Game, gameOn, HintedGame, isUnderWay } from "./game.js";
import { keptByKind, type PuzzleProps } from "./layout.js";
import { isSolvedBy } from "./marking.js";
import { rankings } from "./ranked-game.js";
import { scoreTable } from "./score-table.js";
import { type TableEntry, useEntry } from "./use-entry.js";

interface DailyRound extends Game {
  readonly day?: string;
  /** The board is hidden until the player starts. */
  readonly isCovered?: boolean;
  /** Absent for a game that is not for the table. */
  readonly entry?: TableEntry;
}

const NO_GAME: Game = { marks: historyOf([]), spent: 0 };

/** `other` is the game of another day, which has been set aside. */
const dailies = keptByKind<DailyRound & { other?: DailyRound }>("daily.v1", () => NO_GAME);

export function DailyGame({ kind, layout }: PuzzleProps): JSX.Element {
  const daily = dailies[kind.id];
  const { other, ...round } = useKept(daily);
  useKept(rankings[kind.id]);
  const today = dayOf(Date.now());
  const isWorthKeeping = (game: DailyRound): boolean =>
    isUnderWay(kind, game) || (game.entry?.seen !== undefined && !game.entry.saved);
  const takeUp = (next: DailyRound): void => {
    const { other: _, ...left } = daily.get();
    daily.set({ entry: undefined, isCovered: false, ...next, other: isWorthKeeping(left) ? left : undefined });
  };
  const dealer = useTask();
  const openToday = (): void =>
    other?.day === today
      ? takeUp(other)
      : dealer.run(job("dealBoard", dailyOrder(kind.id, today)), (board) =>
          takeUp({ ...gameOn(board), day: today, isCovered: true }),
        );
  // A game of an earlier day goes on for as long as the player likes.
  useEffect(() => void (round.day !== today && !isWorthKeeping(round) && openToday()), []);

  const day = round.day ?? today;
  const order = dailyOrder(kind.id, day);
  const table = { kind: kind.id, size: order.size, day };
  const change = (changes: Partial<DailyRound>, rows: Game["rows"]): void => {
    const now = daily.get();
    if (now.other && now.other.rows === rows) daily.set({ other: { ...now.other, ...changes } });
    if (!rows || now.rows !== rows) return;
    const isWon = changes.marks && isSolvedBy(kind.decode(rows, now.quota), changes.marks);
    const won = isWon && now.entry && { entry: { ...now.entry, seen: Math.max(1, Date.now() - now.entry.startedAt) } };
    daily.set({ ...changes, ...won, ...(changes.hadHint && { entry: undefined }) });
  };
  const { above, below } = useEntry({
    table,
    entry: round.entry,
    marks: round.marks.present.filter(({ isCross }) => !isCross),
    nickname: bound(rankings[kind.id], "nickname"),
    update(id, changes) {
      const { entry, rows } = [daily.get(), daily.get().other].find((game) => game?.entry?.id === id) ?? {};
      if (entry) change({ entry: { ...entry, ...changes } }, rows);
    },
  });

  const starter = useTask(round.rows);
  const start = (): void =>
    starter.run(
      () => scoreTable().deal(table),
      ({ id }) => daily.set({ isCovered: false, entry: { id, startedAt: Date.now() } }),
    );
  const cover = (
    <div class="stack">
      <button type="button" class="primary" aria-disabled={starter.isBusy} onClick={day === today ? start : openToday}>
        Start today’s board
      </button>
      {starter.notice && (
        <button type="button" onClick={() => daily.set({ isCovered: false })}>
          Play it off the table
        </button>
      )}
    </div>
  );
  const panel = (
    <>
      {other && other.day !== today && (
        <button type="button" onClick={() => takeUp(other)}>
          Back to the last board
        </button>
      )}
      <p class="quiet">
        Everyone gets the same board each day, from midnight UTC. They grow harder from Monday to Sunday. Save your time
        each day under one nickname to build a streak. The table counts from Start, also while you are away.
      </p>
    </>
  );
  const aboutDay = day !== today && !round.isCovered && (
    <Notice>
      <span>A new day has begun. This board stays until you move on.</span>
      <button type="button" onClick={openToday}>
        Today’s board
      </button>
    </Notice>
  );
  const aboutTable = round.entry
    ? "A hint takes this game off the table."
    : round.isCovered
      ? ""
      : "This game is off the table.";
  return (
    <HintedGame
      {...{ kind, layout }}
      game={round}
      cover={round.isCovered ? cover : undefined}
      notice={dealer.notice ?? starter.notice}
      welcome={`${capitalised(tableName(table))} is ${order.difficulty}. ${aboutTable}`}
      parts={{ panel, below, above: [aboutDay, above] }}
      onChange={change}
    />
  );
}
