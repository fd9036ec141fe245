import type { Note } from "../../basics/notes.js";
import { counted } from "../../basics/words.js";
import type { Corrections } from "../../jobs/reading/correct.js";
import type { Book } from "../../map/book.js";
import type { WallStyle } from "../../map/drawn-maze.js";
import type { GeneratorName } from "../../maze/generators/index.js";
import type { WalkRule } from "../../maze/walkers/index.js";
import type { KindId } from "../../puzzles/board.js";
import type { Order } from "../../puzzles/kind.js";
import { type Area, rangeOf } from "../../sheet/address.js";
import type { LiveSheet } from "../excel/live-sheet.js";
import type { Remote } from "../playing.js";

export interface Choices {
  readonly rule: WalkRule;
  /** A ColorIndex. */
  readonly color: number;
  readonly algorithm: GeneratorName;
  readonly style: WallStyle;
  readonly seed: string;
  /** The boards to deal. */
  readonly orders: Readonly<Record<KindId, Order>>;
  /** What the legend has made of the looks of one sheet. */
  readonly corrections?: Corrections;
}

export interface Job {
  readonly live: LiveSheet;
  readonly choices: Choices;
  readonly remote: Remote;
}

/** Does one job on the live sheet, and gives the sentences and notes that say how it went. */
export type Action = (job: Job) => Promise<readonly (string | Note)[]>;

/** The user called a job off before it had written anything. */
export class CalledOff extends Error {}

function readingProgress(remote: Remote): (share: number) => void {
  return (share) => {
    if (remote.isStopped) throw new CalledOff();
    remote.say("Reading the sheet…", share);
  };
}

export function readSheet({ live, remote }: Job): Promise<Book> {
  return live.read(readingProgress(remote));
}

/** Goes on only if the area is empty, or the user lets it be drawn over. */
export async function claim({ live, remote }: Job, area: Area): Promise<void> {
  const taken = await live.countTaken(area, readingProgress(remote));
  const question = `There is something in ${counted(taken, "cell")} of ${rangeOf(area)}. Draw over it?`;
  if (taken > 0 && !(await remote.ask(question))) throw new CalledOff();
  remote.say("Drawing…");
}
