// Letters in a maze, of which those on the route spell a text.

import { MazesheetError } from "../../basics/errors.js";
import type { Random } from "../../basics/random.js";
import type { Placed } from "../../map/drawn-maze.js";
import { FLOOR } from "../../maze/maze.js";

/** In letters. Each needs a cell of the route. */
const LONGEST_MESSAGE = 300;
/** Each letter about as often as English has it. */
const DECOYS = "EEEEEETTTTAAAAOOOOIIINNNSSSHHHRRRDDLLCUMWFGYPBVK";

/** In capitals, with a list for each word. */
export function wordsIn(message: string): string[][] {
  const words = message
    .normalize()
    .toUpperCase()
    .split(/[\s\p{Cc}]+/u)
    .filter(Boolean);
  const letters = words.map((word) => Array.from(new Intl.Segmenter().segment(word), ({ segment }) => segment));
  const { length } = letters.flat();
  if (length >= 1 && length <= LONGEST_MESSAGE) return letters;
  throw new MazesheetError("bad-option", `A message has 1 to ${LONGEST_MESSAGE} letters, not ${length}.`);
}

/** `route` is the cells between the ends. Decoys lie as thick as the letters on it, so that they give nothing away. */
export function lettersFor(
  placed: Placed,
  route: readonly number[],
  message: readonly string[],
  random: Random,
): string[] {
  const alphanumerics = message.filter((letter) => /[\p{L}\p{N}]/u.test(letter));
  const decoys = [
    ...(alphanumerics.length > 0 ? alphanumerics : message),
    ...(alphanumerics.some((letter) => DECOYS.includes(letter)) ? DECOYS : []),
  ];
  const isTaken = new Set([...route, placed.start, ...placed.goals]);
  const letters = Array.from(placed.maze.kinds, (kind, cell) =>
    kind === FLOOR && !isTaken.has(cell) && random.fraction() < message.length / route.length
      ? decoys[random.below(decoys.length)]
      : "",
  );
  for (const [at, letter] of message.entries())
    letters[route[Math.floor(((at + 0.5) * route.length) / message.length)]] = letter;
  return letters;
}
