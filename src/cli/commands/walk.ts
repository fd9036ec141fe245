import type { Command } from "commander";
import type { WalkerOptions } from "../../jobs/routes/walk.js";
import { checkHasNoRules, handOf, WALK_OPTIONS, walk, wayOfWalker } from "../../jobs/routes/walk.js";
import { findMaze } from "../../read/find-maze.js";
import { MAP_OPTIONS } from "../../read/find-options.js";
import { flagOf } from "../flags.js";
import { addMazeOptions } from "../input.js";
import { addExamples, addOptions } from "../options.js";
import { addTripOptions, runTrip, type TripFlags } from "../trip-command.js";

export function register(program: Command): void {
  const command = program.command("walk").description("send a walker who sees only the walls beside it");
  addTripOptions(addOptions(addMazeOptions(command), WALK_OPTIONS));
  // It knows the rules of a map only to say why it cannot honour them.
  command.hook("preAction", () => checkHasNoRules(command.opts(), flagOf));
  addOptions(command, MAP_OPTIONS, true).action((file: string, flags: TripFlags & WalkerOptions) =>
    runTrip(file, flags, {
      find: (book) => findMaze(book, { ...flags, travel: wayOfWalker(flags) }),
      travel(drawn) {
        const trip = walk(drawn, { ...flags, record: flags.animate });
        return { drawn, trip, hand: flags.live ? handOf(flags) : undefined, notes: [...drawn.notes, ...trip.notes] };
      },
      needsCells: true,
    }),
  );
  addExamples(command, [
    "walk maze.xlsx --animate",
    "walk maze.xlsx --start C3 --color 33 -o walked.xlsx",
    "walk maze.xlsx --live -o walker.xlsx",
    "walk maze.xlsx --rule left-hand --on-loop stop",
  ]);
}
