import type { GeneratorName } from "../../maze/generators/index.js";
import type { SolverName } from "../../maze/solvers/index.js";
import type { WalkRule } from "../../maze/walkers/index.js";

/** A way through a maze. */
export type Method = WalkRule | SolverName;

const ALGORITHMS: Record<Method | GeneratorName, readonly [name: string, about: string]> = {
  "right-hand": [
    "Right hand",
    "The walker keeps its right hand on the wall and never lets go. That finds the end whenever the wall it holds leads there.",
  ],
  "left-hand": [
    "Left hand",
    "The walker keeps its left hand on the wall and never lets go. It is the mirror image of the right hand, and often takes the other way round.",
  ],
  pledge: [
    "Pledge",
    "The walker heads east, and at a wall follows it while counting its turns. When the turns add up to none it lets go, so an island cannot trap it.",
  ],
  tremaux: [
    "Trémaux",
    "The walker marks each passage and turns back on meeting its own marks. It walks no passage more than twice, and always finds a route if there is one.",
  ],
  bfs: [
    "Breadth first",
    "The search spreads like water: all cells one step away, then two, then three. The first time it touches the end, it has a shortest route.",
  ],
  astar: [
    "A*",
    "The search always goes on from the cell whose route looks shortest overall. It finds a shortest route while looking at fewer cells.",
  ],
  dijkstra: [
    "Dijkstra",
    "The search always goes on from the cell that is cheapest to reach. Where every step costs the same, it spreads evenly.",
  ],
  "dead-end-fill": [
    "Dead-end fill",
    "Every dead end is filled in, back to its junction, again and again. What is left unfilled is the way through.",
  ],
  "jump-point": [
    "Jump points",
    "It is A* that runs on in straight lines, and stops to look only where a wall ends. On open floor that leaves very few cells.",
  ],
  backtracker: [
    "Backtracker",
    "It digs on at random, keeping its way back on a stack, shown in yellow. When it is stuck it backs up until it can dig again, which makes long winding corridors.",
  ],
  "hunt-and-kill": [
    "Hunt and kill",
    "It digs on at random until it is stuck. Then it hunts for a carved cell beside uncarved ground, and starts again from there.",
  ],
  kruskal: [
    "Kruskal",
    "It takes all the walls in random order. A wall comes down only if the cells on its two sides are not yet connected.",
  ],
  prim: [
    "Prim",
    "The maze grows outwards from one cell. Each time, a random cell of the yellow frontier is joined to it, which makes many short dead ends.",
  ],
  wilson: [
    "Wilson",
    "A walk wanders at random until it meets the maze, and is then carved without its loops. Every possible maze is equally likely.",
  ],
  "aldous-broder": [
    "Aldous-Broder",
    "One walk wanders at random, and opens the way into each cell that it has not been in. It is slow to finish, but every possible maze is equally likely.",
  ],
  "growing-tree": [
    "Growing tree",
    "It keeps a list of cells that can still grow, shown in yellow. Mostly it digs on from the newest, and sometimes from any.",
  ],
  eller: [
    "Eller",
    "It works one row at a time, joining some cells that are not yet connected. Every connected group then goes down to the next row at least once.",
  ],
  sidewinder: [
    "Sidewinder",
    "It carves a run of cells eastwards along each row. Each run gets one opening to the north, so the top row is a single corridor.",
  ],
  "binary-tree": [
    "Binary tree",
    "Each cell tosses a coin to open north or east. Every route drifts towards the top right corner.",
  ],
  division: [
    "Division",
    "It starts with one open hall, and parts it with a wall that has one door. Then it does the same to each part.",
  ],
};

export function nameOf(algorithm: keyof typeof ALGORITHMS): string {
  return ALGORITHMS[algorithm][0];
}

export function aboutOf(algorithm: keyof typeof ALGORITHMS): string {
  return ALGORITHMS[algorithm][1];
}
