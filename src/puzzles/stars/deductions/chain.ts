// A supposition, one simple step at a time, as a person can follow it.
import { spotsIn } from "../cells.js";
import { StarsPosition } from "../position.js";
import { deadUnits, SIMPLE_CONFINEMENT } from "./contradiction.js";
import { type Inference, type Technique, unitsToFill } from "./finding.js";
import { lastPlaceIn } from "./last-place.js";
import { squeezed } from "./starving.js";

/** A star at `spot` leads by `links` to a position in which `dead` have too little room. */
export interface Chain {
  readonly spot: number;
  readonly links: readonly Inference[];
  readonly end: StarsPosition;
  readonly dead: readonly number[];
}

/** Of the chains as they first come out, this many of the shortest are pruned. */
const MOST_PRUNED = 12;

/** The shortest that is found, or nothing if no star leads to a dead end by simple steps. */
export function shortestChain(position: StarsPosition): Chain | undefined {
  const rough = spotsIn(position.open).flatMap((spot) => {
    const moves = movesToDeadEnd(starredAt(position, spot));
    return moves ? { spot, moves } : [];
  });
  const chains = rough
    .sort((a, b) => a.moves.length - b.moves.length)
    .slice(0, MOST_PRUNED)
    .map(({ spot, moves }) => pruned(position, spot, moves));
  return chains.sort((a, b) => a.links.length - b.links.length).at(0);
}

function starredAt(position: StarsPosition, spot: number): StarsPosition {
  const tried = new StarsPosition(position.board, position);
  tried.place(spot);
  return tried;
}

/** What one unit's room says. */
function lookingAt(unit: number): Technique {
  return (position) => {
    const need = position.needs[unit];
    if (need === 0) return undefined;
    if (position.left[unit] === need) return lastPlaceIn(position, unit);
    const group = { cells: position.openIn(unit), need };
    return squeezed(position, group, { units: [unit], effort: 0 }, (words) => words.units([unit]));
  };
}

/** The ways of looking that lead there in turn. It changes the position. A forced star comes first, since it says most. */
function movesToDeadEnd(position: StarsPosition): Technique[] | undefined {
  const moves: Technique[] = [];
  while (!deadUnits(position)) {
    const units = unitsToFill(position).sort((a, b) => position.left[a] - position.left[b]);
    const open = [SIMPLE_CONFINEMENT, ...units.map(lookingAt)].flatMap((move) => {
      const link = move(position);
      return link ? { move, link } : [];
    });
    const next = open.find(({ link }) => link.stars) ?? open.at(0);
    if (!next) return undefined;
    position.take(next.link);
    moves.push(next.move);
  }
  return moves;
}

/** Leaves out each move that the dead end can do without. */
function pruned(position: StarsPosition, spot: number, all: readonly Technique[]): Chain {
  let moves = all;
  for (let at = all.length - 1; at >= 0; at--) {
    const fewer = moves.toSpliced(at, 1);
    if (chainOf(position, spot, fewer)) moves = fewer;
  }
  return chainOf(position, spot, moves) as Chain;
}

function chainOf(position: StarsPosition, spot: number, moves: readonly Technique[]): Chain | undefined {
  const end = starredAt(position, spot);
  const links: Inference[] = [];
  for (const move of moves) {
    if (deadUnits(end)) break;
    const link = move(end);
    if (!link) continue;
    links.push(link);
    end.take(link);
  }
  const dead = deadUnits(end);
  return dead && { spot, links, end, dead };
}
