import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { HEAD_COLOR } from "../../annotate/colors.js";
import { WHITE } from "../../basics/colors.js";
import { clockTime, counted, grouped } from "../../basics/words.js";
import { NO_CELL, type Point } from "../../maze/grid.js";
import type { Maze } from "../../maze/maze.js";
import { disc, polyline } from "../../maze/paths.js";
import { stillFrame } from "../../maze/playback.js";
import { routePath } from "../../render/maze-paths.js";
import type { Item } from "../../render/scene.js";
import { Notice } from "../../ui/fields.js";
import { Clock, useStopwatch } from "../clock.js";
import { kept, useKept } from "../kept.js";
import { type ModeProps, missingEnd, useJourneys } from "./mode.js";
import { cellUnder, DIRECTIONS } from "./pointing.js";
import { trailFor } from "./settings.js";
import { SheetCanvas } from "./sheet-canvas.js";
import { arrowsAt, led, steered } from "./steering.js";

interface Game {
  /** Of its maze. */
  readonly stamp: string;
  readonly path: readonly number[];
  /** In milliseconds. */
  readonly spent: number;
}

/** Unfinished games that the browser keeps. */
const MOST_GAMES = 5;

const play = kept("play.v1", () => ({ games: [] as readonly Game[] }));

/** On each cell next to the player, the arrow key that goes there. */
function keyHints(maze: Maze, path: readonly number[]): Item[] {
  const { grid } = maze;
  return [...arrowsAt(maze, path)].flatMap(([key, side]) => {
    const [x, y] = grid.centre(grid.across(path[path.length - 1], side));
    const [across, down] = DIRECTIONS[key] as Point;
    const at = (along: number, aside: number): Point => [
      x + along * across - aside * down,
      y + along * down + aside * across,
    ];
    const arrow = polyline(at(-0.13, 0), at(0.13, 0)) + polyline(at(0.02, -0.11), at(0.13, 0), at(0.02, 0.11));
    return [
      { path: disc([x, y], 0.21), fill: WHITE },
      { path: arrow, stroke: HEAD_COLOR, width: 0.06 },
    ];
  });
}

export function PlayMode(props: ModeProps): JSX.Element {
  const { drawn, view } = props.editor;
  if (!drawn.placed.rules) return <Playing {...props} />;
  return props.layout({
    notice: (
      <Notice kind="warning">
        Play knows only walls, and this map has rules. Watch it, or make their cells floor in the legend.
      </Notice>
    ),
    stage: <SheetCanvas label="The maze" drawn={drawn} view={view} look={{}} />,
    panel: <p class="quiet">The legend is with the file's name.</p>,
  });
}

function Playing({ editor, layout }: ModeProps): JSX.Element {
  const { drawn, stamp } = editor;
  const { maze, start, goals } = drawn.placed;
  const missing = missingEnd(drawn);
  const fresh = useMemo(() => ({ stamp, path: missing ? [] : [start], spent: 0 }), [stamp]);
  // Several keys may come between two renders.
  const current = (): Game => play.get().games.find((game) => game.stamp === stamp) ?? fresh;
  const keep = (game: Game): void =>
    play.set({ games: [game, ...play.get().games.filter((other) => other.stamp !== stamp)].slice(0, MOST_GAMES) });
  useKept(play);
  const { path, spent } = current();
  const [restarts, setRestarts] = useState(0);
  const steps = Math.max(0, path.length - 1);
  const here = path.at(-1) ?? NO_CELL;
  const isOver = steps > 0 && goals.includes(here);
  const isRunning = steps > 0 && !isOver;
  const readClock = useStopwatch(`${stamp} ${steps > 0}`, spent, isRunning, (time) => {
    const game = current();
    if (game.path.length > 1 && !goals.includes(game.path[game.path.length - 1])) keep({ ...game, spent: time });
  });
  const [journeys, notice] = useJourneys(editor, ["bfs"]);
  const shortest = journeys.at(0);
  const frame = useMemo(() => ({ ...stillFrame(maze, path), head: here }), [maze, path]);

  const go = (move: (before: readonly number[]) => readonly number[]): true => {
    const before = current().path;
    const after = missing || goals.includes(before[before.length - 1]) ? before : move(before);
    if (after !== before) keep({ stamp, path: after, spent: steps > 0 ? readClock() : 0 });
    return true;
  };
  const lead = (point: Point): true => go((before) => led(maze, before, point, goals));
  const extra = steps - (shortest?.steps ?? steps);
  const comparison =
    extra === 0 ? "That is the shortest route!" : `The shortest route, drawn in purple, is ${grouped(extra)} fewer.`;
  const isSquare = maze.grid.shape === "square";
  const task = missing
    ? `To play, the maze needs its ${missing}. Put one under Watch or Draw.`
    : shortest?.status === "no-route"
      ? "This maze has no way through. Open one under Draw."
      : `Get to the red dot. Drag with the mouse or a finger, or use the arrow keys${isSquare ? "" : " that are shown beside you"}.`;
  const route =
    isOver && shortest?.cells ? [{ path: routePath(maze.grid, shortest.cells), stroke: HEAD_COLOR, width: 0.14 }] : [];
  return layout({
    notice: notice ?? (
      <Notice>
        {isOver ? (
          <b>{`You took ${counted(steps, "step")} in ${clockTime(spent)}. ${shortest ? comparison : ""}`}</b>
        ) : (
          task
        )}
      </Notice>
    ),
    stage: (
      <>
        <SheetCanvas
          label="The maze to play. Arrow keys move you."
          drawn={drawn}
          view={editor.view}
          game={restarts}
          look={{ frame, trail: trailFor(editor).color }}
          moment={`play ${steps}`}
          extras={isOver || isSquare || missing ? route : keyHints(maze, path)}
          followed={missing ? undefined : here}
          onPick={(point) =>
            cellUnder(maze.grid, point) !== NO_CELL && lead(maze.grid.centre(cellUnder(maze.grid, point)))
          }
          onDrag={(point, phase) => phase === "move" && lead(point)}
          onArrow={(key) => go((before) => steered(maze, before, key))}
        />
        <div class="row spread">
          <Clock read={isRunning ? readClock : () => spent} isRunning={isRunning} />
          <span>{counted(steps, "step")}</span>
          <button
            type="button"
            onClick={() => {
              keep(fresh);
              setRestarts(restarts + 1);
            }}
          >
            Start again
          </button>
        </div>
      </>
    ),
    panel: (
      <p class="quiet">
        The clock starts with your first step, and stops while you are away. W, A, S and D work as arrows, and Q, E, Z
        and C go along the slant.
      </p>
    ),
  });
}
