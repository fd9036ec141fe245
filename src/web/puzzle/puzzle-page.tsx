import type { JSX } from "preact";
import type { PuzzleKind } from "../../puzzles/kind.js";
import { Segments } from "../../ui/fields.js";
import { handOver } from "../hand-over.js";
import { bound, useKept } from "../kept.js";
import { useTask } from "../task.js";
import { useEncoding } from "../use-encoding.js";
import { useOffers } from "../use-offers.js";
import type { Offered } from "../worker/file-jobs.js";
import { job } from "../worker/job.js";
import { BoardEditor } from "./board-editor.js";
import { DailyGame } from "./daily-game.js";
import { gameOn } from "./game.js";
import { keptByKind, type PuzzleProps } from "./layout.js";
import { PracticeGame, startPractice } from "./practice-game.js";
import { RankedGame } from "./ranked-game.js";

const MODES = { ranked: RankedGame, daily: DailyGame, practice: PracticeGame, editor: BoardEditor };
type ModeName = keyof typeof MODES;

export const puzzlePages = keptByKind("puzzle-page.v1", () => ({ mode: "ranked" as ModeName }));

export function PuzzlePage({ kind }: { kind: PuzzleKind }): JSX.Element {
  const page = puzzlePages[kind.id];
  const Mode = MODES[useKept(page).mode];
  const reader = useTask();
  const open = (offered: Offered): void =>
    reader.run(encoding.watch(offered, job("openBoard", { kind: kind.id, offered })), (board) => {
      if ("page" in board) return handOver(offered, board.page);
      startPractice(kind, gameOn(board, true));
      page.set({ mode: "practice" });
    });
  const encoding = useEncoding(open);
  useOffers(open, kind.id);
  const layout: PuzzleProps["layout"] = ({ bar, above, board, remark, below, panel, quota }) => (
    <>
      <div class="stack play">
        {reader.notice}
        {encoding.choice}
        <div class="card stack">
          {bar && <div class="row spread">{bar}</div>}
          {above}
          <div class="board-frame">{board}</div>
          {remark}
          {bar && (
            <p class="quiet">
              {kind.mostStars(kind.sizes.most) > 1
                ? "Press once to cross a cell out, and again for a star. Drag to cross out many."
                : "Press for an X. Drag with a mouse to cross cells out."}
            </p>
          )}
        </div>
        {below}
      </div>
      <section class="card stack panel" aria-label="Options">
        <p>{kind.rules(quota)}</p>
        {panel}
      </section>
    </>
  );
  return (
    <main class="page narrow mazes">
      <div class="modes">
        <Segments label="Kind of game" options={Object.keys(MODES) as ModeName[]} {...bound(page, "mode")} />
      </div>
      <Mode kind={kind} layout={layout} onOffer={open} />
    </main>
  );
}
