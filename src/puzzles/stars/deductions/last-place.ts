import { capitalised } from "../../../basics/words.js";
import type { StarsPosition } from "../position.js";
import { type Inference, type Technique, unitsToFill } from "./finding.js";

/** A unit has just as many cells left as it needs stars. */
export const lastPlace: Technique = (position) => {
  const unit = unitsToFill(position).find((candidate) => position.left[candidate] === position.needs[candidate]);
  return unit === undefined ? undefined : lastPlaceIn(position, unit);
};

export function lastPlaceIn(position: StarsPosition, unit: number): Inference {
  const stars = position.openIn(unit);
  const places = position.needs[unit] > 1 ? "are the last places" : "is the last place";
  return {
    stars,
    units: [unit],
    effort: 1,
    why: (words) => capitalised(`${words.cells(stars)} ${places} left in ${words.units([unit])}.`),
  };
}
