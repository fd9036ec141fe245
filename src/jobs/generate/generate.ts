import { MazesheetError } from "../../basics/errors.js";
import { withHidden } from "../../basics/fields.js";
import type { Note } from "../../basics/notes.js";
import { byGiving } from "../../basics/notes.js";
import { pickSeed, Random } from "../../basics/random.js";
import { counted } from "../../basics/words.js";
import type { DrawnMaze, Placed, PlaceName } from "../../map/drawn-maze.js";
import { addressAt, drawnMaze, floorCell } from "../../map/drawn-maze.js";
import { blockOfRoom, gapBeside, toBlocks } from "../../maze/blocks.js";
import { effortOf, gradeOfEffort } from "../../maze/difficulty.js";
import { placeEnds } from "../../maze/end-placing.js";
import { braid } from "../../maze/generators/braid.js";
import type { GeneratorName } from "../../maze/generators/index.js";
import { woven } from "../../maze/generators/weave.js";
import { WeaveGrid } from "../../maze/grids/weave.js";
import type { Maze } from "../../maze/maze.js";
import { FLOOR, mazeOfBlocks } from "../../maze/maze.js";
import { NORTH, SOUTH } from "../../maze/sides.js";
import { breadthFirst } from "../../maze/solvers/bfs.js";
import { traceFor } from "../../maze/trace.js";
import type { Recording } from "../routes/run.js";
import type { CarvedRooms, Carver } from "./carver.js";
import { aimed, carverFor } from "./carver.js";
import { lettersFor, wordsIn } from "./message.js";
import type { GenerateOptions } from "./options.js";
import { GENERATE_OPTIONS } from "./options.js";

export interface GeneratedMaze extends DrawnMaze {
  readonly seed: string;
  readonly algorithm: GeneratorName;
  /** @internal */
  readonly recording?: Recording;
}

/** One maze from one seed, before it is described. */
interface Attempt {
  readonly placed: Placed;
  readonly notes: readonly Note[];
  readonly recording?: Recording;
}

const USUAL_PLACE = { sheet: "Maze", origin: { row: 1, column: 1 } };
/** The search for a route that fits a message stops at whichever of these comes first. */
const MOST_TRIES = 400;
const MOST_ROOMS_TRIED = 2_000_000;
/** After this many tries, any route that is long enough will do. */
const CHOOSY_TRIES = 20;
/** The share of a route's cells that should have a letter, at least. */
const WELL_FILLED = 0.55;

/** @internal Carves a new maze. */
export function generate(options: GenerateOptions = {}): GeneratedMaze {
  const {
    weave,
    message,
    style: walls = GENERATE_OPTIONS.style.usual,
    algorithm = GENERATE_OPTIONS.algorithm.usual,
  } = options;
  const isSquare = (options.shape ?? "square") === "square";
  if (weave) refuseBeside("A weave", { shape: !isSquare, style: walls === "blocks", animate: options.record });
  if (message !== undefined) refuseBeside("A maze with a message", { braid: options.braid, animate: options.record });

  if (options.gaps && walls !== "blocks") {
    const remedies = [{ action: "draw it in blocks", options: { style: "blocks" } }];
    throw new MazesheetError("bad-option", "Only a frame of blocks has cells to open as gaps.", { remedies });
  }

  const seed = String(options.seed ?? pickSeed());
  const carver = carverFor(options);
  const attemptFrom = (from: string): Attempt => attempt(options, carver, from);
  const { placed, notes, recording } =
    message === undefined ? attemptFrom(seed) : withMessage(wordsIn(message).flat(), seed, attemptFrom);
  const { sheet } = options.place ?? USUAL_PLACE;
  const reading = `${weave ? "Woven" : "Carved"} by ${algorithm} from seed ${seed}.`;
  const drawn = drawnMaze(placed, { sheet, walls, reading, notes });
  return withHidden(Object.assign(drawn, { seed, algorithm }), { recording });
}

const CLASHES: Record<string, string> = {
  shape: "have cells of that shape",
  style: "be drawn in blocks",
  braid: "have loops",
  animate: "be shown step by step",
};

function refuseBeside(subject: string, others: Record<string, unknown>): void {
  const other = Object.keys(others).find((name) => others[name]);
  if (!other) return;
  const remedies = [{ action: "make it", options: { [other]: false } }];
  throw new MazesheetError("bad-option", `${subject} cannot ${CLASHES[other]}.`, { remedies });
}

function attempt(options: GenerateOptions, carver: Carver, seed: string): Attempt {
  const { difficulty, algorithm = GENERATE_OPTIONS.algorithm.usual } = options;
  const trace = traceFor(options);
  const best = difficulty && aimed(difficulty, seed, carver);
  const carved = best && !trace ? best : carver(best?.seed ?? seed, trace);
  const grade = difficulty && gradeOfEffort(effortOf(carved.rooms, carved.ends));
  const text = `No ${difficulty} maze turned up at this size. This one is ${grade}.`;
  const closed = placedFrom(options, carved, seed);
  const placed = options.gaps ? withGaps(closed) : closed;
  const blocks = options.style === "blocks" ? placed.maze : undefined;
  return {
    placed,
    notes: grade === difficulty ? [] : [{ code: "grade-missed", text }],
    recording: trace && { algorithm, before: carved.before, trace, blocks },
  };
}

function placedFrom(options: GenerateOptions, { rooms, ends }: CarvedRooms, seed: string): Placed {
  const { start, end, weave, place = USUAL_PLACE } = options;
  const isBlocks = options.style === "blocks";
  const maze = isBlocks ? toBlocks(rooms) : weave ? wovenFrom(rooms, options.braid ?? 0, seed) : rooms;
  const site = { maze, origin: rooms.grid.shape === "square" ? place.origin : { row: 0, column: 0 } };
  const areEndsFree = start === undefined && end === undefined;
  if (areEndsFree && options.isTopToBottom && maze.grid.shape !== "circle" && !options.record) {
    const canEnd = (kind: number, cell: number): boolean => kind === FLOOR && maze.grid.gateSides?.(cell) !== 0;
    const [first, last] = [maze.kinds.findIndex(canEnd), maze.kinds.findLastIndex(canEnd)];
    // A picture with gates at only one height, such as a sun on a stalk, is crossed sideways.
    const isTall = maze.grid.centre(last)[1] - maze.grid.centre(first)[1] >= 0.5 * maze.grid.height;
    return { ...site, ...(isTall || !maze.grid.gateSides ? { start: first, goals: [last] } : ends) };
  }
  if (areEndsFree && weave) return { ...site, ...placeEnds(maze, options.ends ?? GENERATE_OPTIONS.ends.usual) };
  const cellFor = (name: PlaceName | undefined, role: string, room: number): number => {
    if (name !== undefined) return floorCell(site, name, role);
    return isBlocks ? blockOfRoom(rooms.grid, room) : room;
  };
  return { ...site, start: cellFor(start, "start", ends.start), goals: [cellFor(end, "end", ends.goals[0])] };
}

function withGaps(placed: Placed): Placed {
  const [start, goal] = [placed.start, placed.goals[0]].map((end, at) => {
    // The way in is from above if it can be, and the way out from below.
    const gap = gapBeside(placed.maze, end, at === 0 ? NORTH : SOUTH);
    if (gap !== undefined) return gap;
    const address = addressAt(placed, end);
    const text = `${address} is not beside the frame, so it can have no gap. Put that end next to the frame.`;
    throw new MazesheetError("bad-cell", text, { cells: [address] });
  });
  const kinds = placed.maze.kinds.slice();
  kinds[start] = FLOOR;
  kinds[goal] = FLOOR;
  return { ...placed, maze: mazeOfBlocks(placed.maze.grid, kinds), start, goals: [goal] };
}

function wovenFrom(rooms: Maze, braidShare: number, seed: string): Maze {
  const site = woven(rooms, new Random(`${seed} weave`));
  braid(site, braidShare);
  return { grid: site.grid, open: site.open, kinds: site.kinds };
}

/** The first maze from a row of seeds whose route the message fills well, or else the one that it fills best. */
function withMessage(message: readonly string[], seed: string, attemptFrom: (seed: string) => Attempt): Attempt {
  let best: { made: Attempt; route: number[] } | undefined;
  let longest = 0;
  for (let tries = 0, rooms = 0; tries < MOST_TRIES && rooms < MOST_ROOMS_TRIED; tries++) {
    const made = attemptFrom(tries === 0 ? seed : `${seed}/message ${tries}`);
    const { maze } = made.placed;
    const route = [...(breadthFirst(maze, made.placed) ?? [])].slice(1, -1).filter((cell) => !isBridge(maze, cell));
    rooms += maze.grid.size;
    longest = Math.max(longest, route.length);
    if (route.length >= message.length && route.length < (best?.route.length ?? Number.POSITIVE_INFINITY))
      best = { made, route };
    if (best && (message.length >= WELL_FILLED * best.route.length || tries > CHOOSY_TRIES)) break;
  }
  if (!best) {
    const text = `The message has ${counted(message.length, "letter")}, and the longest route at that size had room for ${longest}.`;
    throw new MazesheetError("bad-option", text, { remedies: [byGiving("make the maze larger", "size")] });
  }
  const { placed } = best.made;
  const letters = lettersFor(placed, best.route, message, new Random(seed)).map((letter, cell) =>
    isBridge(placed.maze, cell) ? "" : letter,
  );
  return { ...best.made, placed: { ...placed, letters } };
}

/** A letter on a bridge could be taken for one of the passage below. */
function isBridge({ grid }: Maze, cell: number): boolean {
  return grid instanceof WeaveGrid && grid.bridges[cell] !== 0;
}
