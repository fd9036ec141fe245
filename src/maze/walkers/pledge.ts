import type { Walker } from "./walker.js";

/**
 * Heads one way. At a wall it follows with one hand, counting its turns, and lets go when they add up to none.
 * That gets out of any maze to the outside, but the end need not be there, so it also stops on finding a loop.
 */
export function pledge(walker: Walker, hand: number): void {
  const course = walker.heading;
  /** The step at which each cell's wall was first met. */
  const metAt = new Map<number, number>();
  for (;;) {
    while (!walker.hasArrived && walker.canGo(course)) walker.go(course);
    const firstCell = walker.cell;
    walker.roundFrom = metAt.get(firstCell) ?? walker.steps;
    if (walker.hasArrived || metAt.has(firstCell)) return;
    metAt.set(firstCell, walker.steps);
    let side = course;
    let turns = 0;
    do {
      const canGo = walker.canGo(side);
      side = walker.feelOn(side, hand);
      turns += canGo ? -1 : 1;
      // If a full round of the same wall has not used up the turns, each further round only adds to them.
      if (walker.hasArrived || (turns !== 0 && walker.cell === firstCell && side === course)) return;
    } while (turns !== 0);
  }
}
