import { MazesheetError } from "../../basics/errors.js";
import { grouped } from "../../basics/words.js";
import type { FreeWays } from "./count.js";

const MOST_FREE_STEPS = 5_000_000;

/** Free moves can go round in circles, so the ways back along them are tried one by one. */
export function freeWays(): FreeWays {
  let freeSteps = 0;
  return (last, into, use) => {
    const [onPath, stack] = [new Set<number>(), [last]];
    for (let state = stack.pop(); state !== undefined; state = stack.pop()) {
      if (state < 0 && onPath.delete(~state)) continue;
      onPath.add(state);
      stack.push(~state);
      use(state);
      into(state, (from, isFree) => {
        if (isFree && !onPath.has(from)) stack.push(from);
      });
      if (onPath.size > 1 && ++freeSteps > MOST_FREE_STEPS) throw tooFree();
    }
  };
}

function tooFree(): MazesheetError {
  const text = `So many cells that cost 0 lie together that counting would pass the limit of ${grouped(MOST_FREE_STEPS)} free steps. Give them a small price.`;
  return new MazesheetError("too-large", text, { remedies: [{ action: "get one route", options: { count: false } }] });
}
