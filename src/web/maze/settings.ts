import { clearestOf, standsOut } from "../../annotate/colors.js";
import { PALETTE, type Rgb, tryColor } from "../../basics/colors.js";
import type { Method } from "../../jobs/routes/algorithms.js";
import { kept } from "../kept.js";
import type { MazeDocument } from "../worker/maze-data.js";

export type ModeName = "correct" | "watch" | "carve" | "draw" | "race" | "play" | "level" | "plan";

interface Settings {
  readonly mode: ModeName;
  /** Where this tab's maze is kept. */
  readonly shelfId?: number;
  readonly method: Method;
  /** A ColorIndex. */
  readonly color: number;
  readonly racers: readonly Method[];
  readonly wantsTrail: boolean;
  readonly watchSpeed?: number;
  readonly carveSpeed?: number;
  readonly raceSpeed?: number;
}

export const settings = kept<Settings>("maze-page.v1", () => ({
  mode: "watch",
  method: "right-hand",
  color: 37,
  racers: ["right-hand", "tremaux", "bfs", "astar"],
  wantsTrail: true,
}));

/** Pale blue, gold, rose and lavender. */
const STAND_INS = [37, 44, 38, 39];

/** The user's trail colour, or another where theirs would be lost among the maze's own. */
export function trailFor({ legend = [] }: Pick<MazeDocument, "legend">): {
  index: number;
  color: Rgb;
  isBarred(color: Rgb): boolean;
} {
  const fills = legend.flatMap(({ color, kind }) => (kind === "tile" ? (tryColor(color ?? "") ?? []) : []));
  const wanted = settings.get().color;
  const color = clearestOf([...[wanted, ...STAND_INS].map((index) => PALETTE[index - 1]), ...PALETTE], fills);
  const index = color === PALETTE[wanted - 1] ? wanted : PALETTE.indexOf(color) + 1;
  return { index, color, isBarred: (other) => other !== color && !standsOut(other, fills) };
}
