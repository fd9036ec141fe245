import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { clockTime } from "../../basics/words.js";
import { type Ranking, type Score, tableName } from "../../puzzles/ranked.js";
import { isSameScore, type Saved, scoreTable } from "./score-table.js";

export interface Listing {
  /** Absent until a list has come. */
  readonly scores?: readonly Score[];
  /** Why the last request brought none. */
  readonly error?: string;
  /** What had been saved when the list was asked for. */
  readonly after?: Saved;
}

const REFRESH_MILLISECONDS = 5000;

/** The best times at a size, fetched again every few seconds while the page is seen, and whenever `saved` changes. */
export function useListing(table: Ranking, saved: Saved | undefined): Listing {
  const [listing, setListing] = useState<Listing & { name?: string }>({});
  const name = tableName(table);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isWanted: boolean = true;
    const show = (news: Listing): void => {
      if (isWanted) setListing((old) => ({ name, scores: old.name === name ? old.scores : undefined, ...news }));
    };
    const refresh = async (isFirst = false): Promise<void> => {
      if (isFirst || !document.hidden)
        await scoreTable()
          .best(table)
          .then(
            (scores) => show({ scores, after: saved }),
            ({ message }: Error) => show({ error: message }),
          );
      if (isWanted) timer = setTimeout(refresh, REFRESH_MILLISECONDS);
    };
    refresh(true);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [name, saved]);
  return listing.name === name ? listing : {};
}

/** Others may have done better since it was saved. 0 for a score that is not listed. */
export function placeOf(saved: Score | undefined, { scores = [] }: Listing): number {
  return scores.findIndex((score) => saved && isSameScore(score, saved)) + 1;
}

export function BestTimes({ table, listing, place }: { table: Ranking; listing: Listing; place: number }): JSX.Element {
  const { scores, error } = listing;
  const remark = error
    ? `${scores ? "These times may be out of date." : "The times could not be fetched."} ${error}`
    : !scores
      ? "Fetching the times…"
      : scores.length === 0 && "No times yet. Be the first.";
  return (
    <section class="card" aria-label="Best times">
      <table class="scores">
        <caption>{`Best times ${table.day ? "on" : "at"} ${tableName(table)}${scoreTable().isShared ? "" : ", in this browser"}`}</caption>
        <thead>
          <tr>
            {["Rank", "Nickname", "Time"].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {scores?.map(({ nickname, milliseconds }, index) => (
            <tr key={`${index + 1}`} class={index + 1 === place ? "mine" : ""}>
              <td>{index + 1}</td>
              <td>
                <bdi>{nickname}</bdi>
              </td>
              <td>{clockTime(milliseconds)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {remark && <p class={error ? "trouble" : "quiet"}>{remark}</p>}
    </section>
  );
}
