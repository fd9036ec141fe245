import type { Command } from "commander";
import { checkHasNoRules, type WalkOptions, walk } from "../../jobs/routes/walk.js";
import { LOOP_CHOICES, WALK_RULES } from "../../maze/walkers/index.js";
import { addMazeOptions } from "../input.js";
import { addExamples, choice } from "../options.js";
import { addRuleOptions } from "../rule-options.js";
import { addTripOptions, runTrip, type TripFlags } from "../trip-command.js";

export function register(program: Command): void {
  const command = addMazeOptions(program.command("walk").description("send a walker who sees only the walls beside it"))
    .addOption(choice("--rule <rule>", "how it walks", WALK_RULES).default("right-hand"))
    .addOption(choice("--on-loop <action>", "when it finds that it is circling", LOOP_CHOICES).default("escape"))
    .action((file: string, flags: TripFlags & WalkOptions & { floor?: readonly string[] }) => {
      checkHasNoRules({ ...flags, floors: flags.floor });
      return runTrip(file, flags, (drawn) => ({ trip: walk(drawn, { ...flags, record: flags.animate }) }));
    });
  addExamples(addRuleOptions(addTripOptions(command), true), [
    "walk maze.xlsx --animate",
    "walk maze.xlsx --start C3 --color 33 -o walked.xlsx",
    "walk maze.xlsx --rule left-hand --on-loop stop",
  ]);
}
