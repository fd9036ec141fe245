import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Order } from "../../puzzles/kind.js";
import { FileButton } from "../../ui/fields.js";
import { OrderFields } from "../../ui/order-fields.js";
import { historyOf } from "../history.js";
import { useKept } from "../kept.js";
import { useTask } from "../task.js";
import type { Offered } from "../worker/file-jobs.js";
import { job } from "../worker/job.js";
import { type Game, gameOn, HintedGame } from "./game.js";
import { LARGEST_BOARD } from "./largest-board.js";
import { keptByKind, type PuzzleProps } from "./layout.js";
import { isSolvedBy } from "./marking.js";

/** The order is that of the next board. */
export const practices = keptByKind<Game & Order>("practice.v1", () => ({
  size: 8,
  difficulty: "medium",
  marks: historyOf([]),
  spent: 0,
}));

export function PracticeGame({
  kind,
  layout,
  onOffer,
}: PuzzleProps & { onOffer(offered: Offered): void }): JSX.Element {
  const practice = practices[kind.id];
  const game = useKept(practice);
  const { rows, quota, marks } = game;
  const dealer = useTask();
  const deal = ({ size, difficulty, stars = 1 }: Order): void =>
    dealer.run(job("dealBoard", { kind: kind.id, size, difficulty, stars }), (board) => practice.set(gameOn(board)));
  // This runs before the page is painted. Any later, it could replace a deal that the player had asked for meanwhile.
  useLayoutEffect(() => void (rows || deal(game)), []);
  const isUnderWay = rows && marks.present.length > 0 && !isSolvedBy(kind.decode(rows, quota), marks);
  const order = (next: Order): void => {
    practice.set(next);
    if (!isUnderWay) deal(next);
  };
  const panel = (
    <>
      <OrderFields kind={kind} order={game} most={LARGEST_BOARD} onChange={order} />
      {isUnderWay && <p class="quiet">These are for the next board.</p>}
      <button type="button" class="primary" onClick={() => deal(game)}>
        New board
      </button>
      <p class="quiet">
        Stuck on a board from elsewhere? Paste or drop a screenshot of it for a hint. It never leaves this browser.
      </p>
      <FileButton label="Open a screenshot or file…" onChoose={(file) => onOffer({ file })} />
    </>
  );
  const welcome = "Practice games are not ranked. A hint gives the reason for the next step.";
  return <HintedGame {...{ kind, layout, game, welcome, panel }} notice={dealer.notice} onChange={practice.set} />;
}
