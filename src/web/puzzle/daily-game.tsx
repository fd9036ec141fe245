import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { dailyOrder } from "../../jobs/boards/daily.js";
import { historyOf } from "../history.js";
import { useKept } from "../kept.js";
import { useResult } from "../task.js";
import { job } from "../worker/job.js";
import { type Game, gameOn, HintedGame } from "./game.js";
import { keptByKind, type PuzzleProps } from "./layout.js";

const NO_GAME: Game = { marks: historyOf([]), spent: 0 };

const dailies = keptByKind<Game & { day?: string }>("daily.v1", () => NO_GAME);

export function DailyGame({ kind, layout }: PuzzleProps): JSX.Element {
  const daily = dailies[kind.id];
  const game = useKept(daily);
  // A game that is on show at midnight goes on.
  const { day, ...order } = useMemo(() => dailyOrder(kind.id, new Date()), []);
  const isToday = game.day === day;
  const [board, notice] = useResult(useMemo(() => (isToday ? undefined : job("dealBoard", order)), [isToday]));
  useEffect(() => board && daily.set({ ...gameOn(board), day }), [board]);
  const date = new Date(day).toLocaleDateString("en-GB", { dateStyle: "full", timeZone: "UTC" });
  const panel = (
    <p class="quiet">
      Everyone gets the same board each day, from midnight UTC. They grow harder from Monday to Sunday.
    </p>
  );
  return (
    <HintedGame
      {...{ kind, layout, notice, panel }}
      game={isToday ? game : NO_GAME}
      welcome={`The board of ${date} is ${order.difficulty}.`}
      onChange={daily.set}
    />
  );
}
