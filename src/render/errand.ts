import type { DrawnMaze } from "../map/drawn-maze.js";
import type { Item, Scene } from "./scene.js";
import { ART_SIZE, type Art, type Quest } from "./theme.js";

/** A picture's side, as a share of the longer side of its maze. */
export const ART_SHARE = 0.15;

export function artAt(scene: Scene, x: number, y: number, side: number, turn = 0): Item {
  return { scene, at: [x, y], scale: side / ART_SIZE, turn };
}

/** A maze's scene, margin and all, with one picture above its start and one below its end. */
export function withErrand(scene: Scene, { placed }: DrawnMaze, errand: Quest, medium: keyof Art): Scene {
  const { width, height } = scene;
  const side = ART_SHARE * Math.max(width, height);
  const { grid } = placed.maze;
  const leftAt = (cell: number): number =>
    Math.max(0, Math.min(width - side, grid.centre(cell)[0] + (width - grid.width - side) / 2));
  return {
    width,
    height: height + 2 * side,
    items: [
      { scene, at: [0, side], scale: 1 },
      artAt(errand.start[medium], leftAt(placed.start), 0, side),
      artAt(errand.goal[medium], leftAt(placed.goals[0]), side + height, side),
    ],
  };
}

/** The credit has room for this many letters of its own height across a picture. */
const CREDIT_LETTERS = 60;

/** The scene with a line under it that says whose the pictures are, as their licence asks. */
export function withCredit(scene: Scene, { credit }: Quest): Scene {
  if (credit === undefined) return scene;
  const size = scene.width / CREDIT_LETTERS;
  const at = [scene.width / 2, scene.height + 1.5 * size] as const;
  const line: Item = { text: credit, at, size, color: 0x767676, align: "center" };
  return { ...scene, height: scene.height + 2.5 * size, items: [...scene.items, line] };
}
