import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Order, PuzzleKind } from "../../puzzles/kind.js";
import { FileButton } from "../../ui/fields.js";
import { OrderFields } from "../../ui/order-fields.js";
import { historyOf } from "../history.js";
import { useKept } from "../kept.js";
import { useTask } from "../task.js";
import type { Offered } from "../worker/file-jobs.js";
import { job } from "../worker/job.js";
import { type Game, gameOn, HintedGame, isUnderWay } from "./game.js";
import { LARGEST_BOARD } from "./largest-board.js";
import { keptByKind, type PuzzleProps } from "./layout.js";

/** The order is that of the next board. `previous` is the last game that was left unfinished. */
const practices = keptByKind<Game & Order & { previous?: Game }>("practice.v1", () => ({
  size: 8,
  difficulty: "medium",
  marks: historyOf([]),
  spent: 0,
}));

/** A game that is under way is set aside, and can be gone back to. */
export function startPractice(kind: PuzzleKind, next: Game): void {
  const { size, difficulty, stars, previous, ...game } = practices[kind.id].get();
  practices[kind.id].set({
    ...next,
    previous: isUnderWay(kind, game) ? game : previous === next ? undefined : previous,
  });
}

export function PracticeGame({
  kind,
  layout,
  onOffer,
}: PuzzleProps & { onOffer(offered: Offered): void }): JSX.Element {
  const practice = practices[kind.id];
  const game = useKept(practice);
  const { previous } = game;
  const dealer = useTask();
  const deal = ({ size, difficulty, stars = 1 }: Order): void =>
    dealer.run(job("dealBoard", { kind: kind.id, size, difficulty, stars }), (board) =>
      startPractice(kind, gameOn(board)),
    );
  // This runs before the page is painted. Any later, it could replace a deal that the player had asked for meanwhile.
  useLayoutEffect(() => void (game.rows || deal(game)), []);
  const order = (next: Order): void => {
    practice.set(next);
    if (!isUnderWay(kind, game)) deal(next);
  };
  const panel = (
    <>
      <OrderFields kind={kind} order={game} most={LARGEST_BOARD} onChange={order} />
      {isUnderWay(kind, game) && <p class="quiet">These are for the next board.</p>}
      <button type="button" class="primary" onClick={() => deal(game)}>
        New board
      </button>
      {previous && (
        <button type="button" onClick={() => startPractice(kind, previous)}>
          Back to the last board
        </button>
      )}
      <p class="quiet">
        Stuck on a board from elsewhere? Paste or drop a screenshot of it for a hint. It never leaves this browser.
      </p>
      <FileButton label="Open a screenshot or file…" onChoose={(file) => onOffer({ file })} />
    </>
  );
  const welcome = "Practice games are not ranked. A hint says where to look, then why, and then the move.";
  const change = (changes: Partial<Game>, rows: Game["rows"]): void => {
    const now = practice.get();
    if (now.rows === rows) practice.set(changes);
    else if (now.previous && now.previous.rows === rows) practice.set({ previous: { ...now.previous, ...changes } });
  };
  return <HintedGame {...{ kind, layout, game, welcome }} parts={{ panel }} notice={dealer.notice} onChange={change} />;
}
