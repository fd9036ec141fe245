// Doubt is about the answer. Where the likely readings agree on it, nothing is said, however odd the sheet.

import { MazesheetError, unlessRefused } from "../../basics/errors.js";
import type { Note, Remedy } from "../../basics/notes.js";
import { counted, grouped, listed } from "../../basics/words.js";
import type { DrawnMaze } from "../../map/drawn-maze.js";
import { BLOCK } from "../../maze/maze.js";
import { addressOf } from "../../sheet/address.js";
import type { FindOptions } from "../find-options.js";
import { layOut } from "../lay-out.js";
import { nameWalls } from "../tiles/naming.js";
import { toldAbout } from "../told.js";
import { kindAt } from "./bitmap.js";
import { type Difference, differenceOf } from "./differences.js";
import type { Finding } from "./findings.js";
import { SURE } from "./findings.js";
import { endsOf, isAsLong, type Outcome } from "./outcomes.js";
import { endsOnWalls, type Reading, type Scored } from "./reading.js";
import { type Answered, Rivals } from "./rivals.js";
import { readingsOn } from "./search.js";

/** A rival this close, of about 5 to 4, is as good a reading, and the user must choose. */
export const TOO_CLOSE = 0.25;
/** The cells of a route that a note lists. */
const MOST_CELLS_NAMED = 20;
const AMBIGUOUS = "ambiguous-walls";

export interface DoubtContext {
  /** All that was asked. */
  readonly options: FindOptions;
  /** The sheet that a remedy must name so as to stay on it, if the user has not. */
  readonly sheet?: string;
  /** The sheet has other maps too, so a remedy must name the range. */
  readonly isOneOfSeveral?: boolean;
}

/** Every front end passes a maze through this before it gives an answer about it. */
export function decided(drawn: DrawnMaze): DrawnMaze {
  const doubt = refusalOf(drawn);
  if (doubt) throw new MazesheetError(AMBIGUOUS, doubt.text, doubt);
  return drawn;
}

/** The note that makes a maze too doubtful to answer for. */
export function refusalOf({ notes }: Pick<DrawnMaze, "notes">): Note | undefined {
  return notes.find(({ code }) => code === AMBIGUOUS);
}

/** A remedy's roles come after those that were given, which stay. */
function withRolesGiven(
  options: Difference["options"],
  { options: { wall = [] } }: DoubtContext,
): Difference["options"] {
  return options.wall ? { ...options, wall: [wall, options.wall].flat() } : options;
}

function remedyOf(action: string, { options }: Difference, context: DoubtContext): Remedy {
  return {
    action,
    options: { ...(context.sheet !== undefined && { sheet: context.sheet }), ...withRolesGiven(options, context) },
  };
}

/** The way from one reading to another. Each set of options is tried on the sheet, until its best reading `isWanted`. */
function wayBetween(
  from: Reading,
  to: Reading,
  isWanted: (reading: Scored) => boolean,
  context: DoubtContext,
): Difference {
  const { sheet } = to.evidence.view;
  return differenceOf(from, to, (options) => {
    if (context.isOneOfSeveral && options.range === undefined) return false;
    const told = toldAbout(sheet, { ...context.options, ...withRolesGiven(options, context) });
    const [best] = readingsOn(sheet, told, { isVouchedFor: true });
    return best !== undefined && isWanted(best);
  });
}

/** The maze of a finding. An end on a wall is a slip of the user's, but a near reading may have floor there. */
export function layOutBest(finding: Finding, context: DoubtContext): DrawnMaze {
  const { best, near } = finding;
  try {
    return layOut(best, finding);
  } catch (error) {
    const hasRoom = (reading: Reading): boolean => unlessRefused(() => layOut(reading)) !== undefined;
    const other = error instanceof MazesheetError && endsOnWalls(best).length > 0 && near.find(hasRoom);
    if (!other) throw error;
    const difference = wayBetween(best, other, hasRoom, context);
    const remedies = [remedyOf(`say that ${listed(difference.conditions)}`, difference, context)];
    const code = other.score > best.score - SURE || endsOnWalls(best).length > 1 ? AMBIGUOUS : error.code;
    throw new MazesheetError(code, `${error.note.text} The walls were taken to be ${nameWalls(best).words}.`, {
      ...error.note,
      remedies,
    });
  }
}

/** What there is to say against a finding's best reading, which is laid out as `drawn`. */
export function doubtsAbout(finding: Finding, drawn: DrawnMaze, context: DoubtContext): Note[] {
  const { best } = finding;
  const rivals = new Rivals(finding, drawn, context.options);
  const others = rivals.list();
  if (others.length === 0) return [];
  const { ours } = rivals;
  const wayTo = (to: Answered, from: Reading): Difference =>
    wayBetween(from, to.reading, (reading) => rivals.agreesWith(to, reading), context);
  const doubts = others.map((rival) => ({
    rival,
    way: wayTo(rival, best),
    result: consequence(ours.outcome, rival.outcome),
  }));
  const [first] = others;
  const isNearEven = first.reading.score > best.score - TOO_CLOSE;
  if (!isNearEven || !ours.outcome || !first.outcome || isAsLong(ours.outcome, first.outcome))
    return doubts.map((doubt) => warningOf(doubt, ours, drawn, context));

  const sentences = doubts.map(({ way, result }) => `If ${listed(way.conditions)}, ${result}.`);
  const text = `The map at ${drawn.range} can be read in ways that give different answers. ${sentences.join(" ")}`;
  const ways = [wayTo(ours, first.reading), ...doubts.map(({ way }) => way)];
  const remedies = ways.map((way) => remedyOf(`say that ${listed(way.conditions)}`, way, context));
  return [{ code: AMBIGUOUS, cells: [drawn.range], text, remedies }];
}

function warningOf(
  { rival, way, result }: { rival: Answered; way: Difference; result: string },
  { outcome }: Answered,
  { range }: DrawnMaze,
  context: DoubtContext,
): Note {
  const remedies = [remedyOf("read it that way", way, context)];
  const crossed = [
    ...new Set(outcome?.route.filter((spot) => kindAt(rival.reading.bitmap, spot) === BLOCK).map(addressOf)),
  ];
  if (crossed.length === 0 || !way.walledWords)
    return { code: "other-walls", cells: [range], text: `If ${listed(way.conditions)}, ${result}.`, remedies };
  const conditions = ["those are wall", ...way.conditions.slice(1)];
  const text = `The route crosses ${grouped(crossed.length)} of the ${way.walledWords}. If ${listed(conditions)}, ${result}.`;
  return { code: "other-walls", cells: crossed.slice(0, MOST_CELLS_NAMED), text, remedies };
}

/** What can follow "If the other reading is right,". */
function consequence(ours: Outcome | undefined, theirs: Outcome | undefined): string {
  if (!ours || !theirs) return "routes may differ";
  if (ours.differs) return ours.differs;
  const amount = ({ cost }: Outcome): string => grouped(Number(cost.toFixed(2)));
  const length = theirs.unit === "steps" ? `is ${counted(theirs.cost, "step")}` : `costs ${amount(theirs)}`;
  if (!Number.isFinite(theirs.cost))
    return Number.isFinite(ours.cost) ? "there is no route" : `the ends are ${endsOf(theirs)}`;
  if (!Number.isFinite(ours.cost)) return `there is a route, which ${length}`;
  if (endsOf(ours) !== endsOf(theirs)) return `the route is between ${endsOf(theirs)}, and ${length}`;
  return ours.cost === theirs.cost ? "the route goes another way" : `the route ${length}, not ${amount(ours)}`;
}
