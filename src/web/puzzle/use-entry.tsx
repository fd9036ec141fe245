// A game's way to the score table: it is finished, named and saved. Ranked and daily games share it.
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { clockTime, counted } from "../../basics/words.js";
import { inReadingOrder, type Square } from "../../puzzles/board.js";
import {
  isNickname,
  LONGEST_NICKNAME,
  lifetimeOf,
  type Ranking,
  SCORES_LISTED,
  tableName,
} from "../../puzzles/ranked.js";
import { Notice, TextField } from "../../ui/fields.js";
import { Setback } from "../setback.js";
import { type Control, useResult, useTask } from "../task.js";
import { BestTimes, type Listing, placeOf, useListing } from "./best-times.js";
import { type Saved, scoreTable } from "./score-table.js";

/** A game as the score table knows it. */
export interface TableEntry {
  readonly id: string;
  readonly startedAt: number;
  /** The time by this browser's clock, once it is solved. */
  readonly seen?: number;
  /** The time that counts. */
  readonly milliseconds?: number;
  readonly saved?: Saved;
}

interface Given {
  readonly table: Ranking;
  readonly entry?: TableEntry;
  readonly marks: readonly Square[];
  readonly nickname: { readonly value: string; onChange(value: string): void };
  /** A reply goes to the game that asked for it, however late. */
  update(id: string, changes: Partial<TableEntry>): void;
}

const RESEND_MILLISECONDS = 2000;
const EXPIRY_CHECK_MILLISECONDS = 1000;

/** `above` is what is to be said or asked about the game, and `below` the table. */
export function useEntry({ table, entry, marks, nickname, update }: Given): {
  above: JSX.Element;
  below: JSX.Element;
  hasExpired: boolean;
} {
  const { id, seen, milliseconds, saved } = entry ?? {};
  const listing = useListing(table, saved);
  const place = placeOf(saved, listing);
  const hasExpired = useExpiry(table, entry);
  const isFinishing = seen !== undefined && milliseconds === undefined && !hasExpired;
  const [, finishNotice] = useResult(
    useMemo(() => {
      if (!entry || !isFinishing) return undefined;
      return async (control: Control) => update(entry.id, { milliseconds: await finish(entry, marks, control) });
    }, [id, isFinishing]),
  );

  const saver = useTask(id);
  const name = nickname.value.trim().normalize();
  // "Try again" takes the nickname as it stands by then.
  const latestName = useRef(name);
  latestName.current = name;
  const isJustSaved = useRef(false);
  const save = (event: Event): void => {
    event.preventDefault();
    if (id === undefined || milliseconds === undefined || saver.isBusy) return;
    isJustSaved.current = true;
    saver.run(async () =>
      update(id, { saved: await scoreTable().save(table, id, { nickname: latestName.current, milliseconds }) }),
    );
  };
  useEffect(() => {
    if (!document.activeElement?.matches("[type=radio]"))
      document.querySelector<HTMLElement>(".finished input")?.focus();
  }, [milliseconds]);
  useEffect(() => {
    if (isJustSaved.current) document.querySelector(".scores .mine")?.scrollIntoView({ block: "nearest" });
  }, [place > 0]);

  const above = (
    <>
      {saver.notice}
      {hasExpired && <Notice kind="warning">This game began too long ago to go in the table.</Notice>}
      {isFinishing && <Notice>Solved! Your time is fixed when the answer reaches the score table.</Notice>}
      {finishNotice}
      {saved && <Notice>{standingOf(table, saved, listing)}</Notice>}
      {milliseconds !== undefined && !saved && !hasExpired && (
        <form class="pair finished" onSubmit={save}>
          <h2>Solved in {clockTime(milliseconds)}!</h2>
          <TextField
            label={name !== "" && !isNickname(name) ? `At most ${LONGEST_NICKNAME} characters` : "Your nickname"}
            {...nickname}
          />
          <button type="submit" class="primary" disabled={!isNickname(name)} aria-disabled={saver.isBusy}>
            {saver.isBusy ? "Saving…" : "Save my time"}
          </button>
        </form>
      )}
    </>
  );
  return { above, below: <BestTimes table={table} listing={listing} place={place} />, hasExpired };
}

/** Whether the server has forgotten a game that is not saved. */
function useExpiry(table: Ranking, entry: TableEntry | undefined): boolean {
  const mayExpire = entry !== undefined && !entry.saved && scoreTable().isShared;
  const hasExpired = (): boolean => mayExpire && Date.now() - entry.startedAt >= lifetimeOf(table);
  const [, show] = useState(false);
  useEffect(() => {
    const timer = setInterval(() => show(hasExpired()), EXPIRY_CHECK_MILLISECONDS);
    return () => clearInterval(timer);
  }, [entry?.id, mayExpire]);
  return hasExpired();
}

/** It is sent again and again until the table answers. */
async function finish(
  { id, startedAt, seen = 0 }: TableEntry,
  marks: readonly Square[],
  control: Control,
): Promise<number> {
  const columns = inReadingOrder(marks).map(({ column }) => column);
  for (;;) {
    try {
      return await scoreTable().finish(id, columns, seen, Date.now() - startedAt - seen);
    } catch (error) {
      if (!(error instanceof Setback) || control.signal.aborted) throw error;
      control.report("The score table does not answer. Trying again");
      await new Promise((resume) => setTimeout(resume, RESEND_MILLISECONDS));
    }
  }
}

function standingOf(table: Ranking, saved: Saved, listing: Listing): string {
  const { scores, after } = listing;
  const place = placeOf(saved, listing);
  if (place === 0 && scores && after === saved) {
    const isBeyondList =
      scores.length === SCORES_LISTED && saved.milliseconds >= scores[SCORES_LISTED - 1].milliseconds;
    if (!isBeyondList) return "Your time is no longer in the table.";
  }
  const rank = place || Math.max(saved.rank, after === saved ? SCORES_LISTED + 1 : 0);
  if (!table.day) return `Saved. You are number ${rank} at ${tableName(table)}.`;
  const players = Math.max(saved.players ?? 0, scores?.length ?? 0, rank);
  return `Saved. You are number ${rank} of ${players}. Your streak is ${counted(saved.streak ?? 1, "day")}.`;
}
