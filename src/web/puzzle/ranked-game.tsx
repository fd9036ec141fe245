import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { Random } from "../../basics/random.js";
import { clockTime } from "../../basics/words.js";
import { inReadingOrder, type Square } from "../../puzzles/board.js";
import { isNickname, LONGEST_NICKNAME, rankedBoard, rankedRows, tableName } from "../../puzzles/ranked.js";
import { Notice, Segments, TextField } from "../../ui/fields.js";
import { Clock } from "../clock.js";
import { historyOf } from "../history.js";
import { bound, shared, useKept } from "../kept.js";
import { useResult, useTask } from "../task.js";
import { BestTimes, placeOf, useListing } from "./best-times.js";
import { BoardGrid } from "./board-grid.js";
import { keptByKind, type PuzzleProps } from "./layout.js";
import { dragged, isSolvedBy, MarkButtons, type Marks, played, pressed } from "./marking.js";
import { type Deal, type Saved, scoreTable } from "./score-table.js";

interface Round extends Deal {
  readonly startedAt: number;
  readonly marks: Marks;
  /** The time by this browser's clock, once it is solved. */
  readonly seen?: number;
  /** The time that counts. */
  readonly milliseconds?: number;
  readonly saved?: Saved;
}

const rankings = keptByKind("ranked.v1", (kind) => ({
  size: kind.ranked.sizes[0],
  nickname: shared.read("nickname") ?? "",
  /** By size, so that a look at another table ends no game. */
  rounds: {} as Partial<Record<number, Round>>,
}));

export function RankedGame({ kind, layout }: PuzzleProps): JSX.Element {
  const ranked = rankings[kind.id];
  /** A reply goes to the round that asked for it, however late, and never to one that has taken its place. */
  const update = (size: number, id: string | undefined, changes: Partial<Round>, isNew = false): void => {
    const { rounds } = ranked.get();
    if (rounds[size]?.id === id)
      ranked.set({ rounds: { ...rounds, [size]: { ...(isNew ? {} : rounds[size]), ...changes } as Round } });
  };
  const table = scoreTable();
  const { size, nickname, rounds } = useKept(ranked);
  const round = rounds[size];
  const list = { kind: kind.id, size };
  const { id, rows, seen, milliseconds, saved } = round ?? {};
  const board = useMemo(() => rankedBoard(kind.id, rows ?? rankedRows(list, new Random("sample"))), [rows, size]);
  const listing = useListing(list, saved);
  const place = placeOf(saved, listing);
  const request = useTask(id ?? size);
  const lastPressed = useRef<"deal" | "save">(undefined);
  const once = (action: "deal" | "save", work: () => Promise<void>): void => {
    if (request.isBusy) return;
    lastPressed.current = action;
    request.run(work);
  };

  const deal = (): void =>
    once("deal", async () =>
      update(size, id, { ...(await table.deal(list)), startedAt: Date.now(), marks: historyOf([]) }, true),
    );
  const mark = (marks: Marks | undefined): void => {
    if (round && marks)
      update(size, id, {
        marks,
        seen: isSolvedBy(board, marks) ? Math.max(1, Date.now() - round.startedAt) : undefined,
      });
  };
  const isFinishing = seen !== undefined && milliseconds === undefined;
  const finish = useMemo(() => {
    if (!round || !isFinishing) return undefined;
    const columns = inReadingOrder(played(board, round.marks.present).given).map(({ column }) => column);
    return async () => update(size, id, { milliseconds: await table.finish(round, columns, seen) });
  }, [id, isFinishing]);
  const [, finishNotice] = useResult(finish);
  const name = nickname.trim().normalize();
  const save = (event: Event): void => {
    event.preventDefault();
    if (round && milliseconds !== undefined)
      once("save", async () =>
        update(size, id, { saved: await table.save(list, round, { nickname: name, milliseconds }) }),
      );
  };

  useEffect(() => {
    if (lastPressed.current !== "deal") return;
    lastPressed.current = undefined;
    document.querySelector<HTMLElement>(".board [tabindex='0']")?.focus({ preventScroll: true });
    // The board is scrolled into view, since the clock is running and on a phone it lies below the screen.
    document.querySelector(".board-frame")?.scrollIntoView({ block: "nearest" });
  }, [id]);
  useEffect(() => {
    if (!document.activeElement?.matches("[type=radio]"))
      document.querySelector<HTMLElement>(".finished input")?.focus();
  }, [milliseconds]);
  useEffect(() => {
    if (lastPressed.current === "save") document.querySelector(".scores .mine")?.scrollIntoView({ block: "nearest" });
  }, [place > 0]);

  const isBusyWith = (action: "deal" | "save"): boolean => request.isBusy && lastPressed.current === action;
  const press = (square: Square): void => mark(round && pressed(board, round.marks, square));
  return layout({
    quota: board.quota,
    bar: (
      <>
        <Clock startedAt={round?.startedAt} milliseconds={milliseconds ?? seen} />
        <div class="row">
          <MarkButtons marks={seen === undefined ? round?.marks : undefined} onChange={mark} />
          <button
            type="button"
            class={saved ? "primary" : ""}
            disabled={!round}
            aria-disabled={request.isBusy}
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
          board={played(board, round?.marks.present ?? [])}
          onDrag={(squares) => mark(round && dragged(board, round.marks, squares))}
          isSolved={seen !== undefined}
          onPress={round && !isBusyWith("deal") ? press : undefined}
        />
        {!round && (
          <div class="cover">
            <button type="button" class="primary" aria-disabled={request.isBusy} onClick={deal}>
              Start {tableName(list)}
            </button>
          </div>
        )}
      </>
    ),
    above: (
      <>
        {request.notice}
        {isFinishing && <Notice>Solved! Your time is fixed when the answer reaches the score table.</Notice>}
        {finishNotice}
        {saved && <Notice>{`Saved. You are number ${place || saved.rank} at ${tableName(list)}.`}</Notice>}
        {milliseconds !== undefined && !saved && (
          <form class="pair finished" onSubmit={save}>
            <h2>Solved in {clockTime(milliseconds)}!</h2>
            <TextField
              label={name !== "" && !isNickname(name) ? `At most ${LONGEST_NICKNAME} characters` : "Your nickname"}
              {...bound(ranked, "nickname")}
            />
            <button type="submit" class="primary" disabled={!isNickname(name)} aria-disabled={request.isBusy}>
              {isBusyWith("save") ? "Saving…" : "Save my time"}
            </button>
          </form>
        )}
      </>
    ),
    below: <BestTimes table={list} listing={listing} place={place} />,
    panel: (
      <>
        <Segments
          label="Size"
          options={kind.ranked.sizes}
          nameOf={(option) => tableName({ ...list, size: option }).replace(/ x \d+/, "")}
          {...bound(ranked, "size")}
        />
        <p class="quiet">{kind.ranked.fairness} , so times can be compared. The clock runs on while you are away.</p>
      </>
    ),
  });
}
