import type { Command } from "commander";
import { MazesheetError } from "../../basics/errors.js";
import { SWITCH } from "../../basics/kinds.js";
import type { Options } from "../../basics/options.js";
import { LEVEL_EXTENSIONS, LEVEL_FORMATS, NAME_OPTION } from "../../formats/levels/index.js";
import { EXPORT_OPTIONS, type LevelOptions, levelsIn } from "../../jobs/levels/export.js";
import { RULE_OPTIONS } from "../../map/rules/index.js";
import { outputFormat } from "../files.js";
import { addMazeOptions, openInput } from "../input.js";
import { presentLevels } from "../level-output.js";
import {
  addExamples,
  addOptionGroup,
  addOptions,
  addOutputOptions,
  type EncodingFlag,
  type OutputFlags,
  refuseUnused,
} from "../options.js";
import { nowAndOnSave } from "../watch.js";

const WATCH_OPTION = {
  watch: { kind: SWITCH, needs: "output", conflicts: ["json"], help: "write again whenever the file is saved" },
} as const;

type ExportFlags = LevelOptions & Options<typeof NAME_OPTION & typeof WATCH_OPTION> & OutputFlags & EncodingFlag;

export function register(program: Command): void {
  const command = addMazeOptions(
    program.command("export").description("give a level to a program, as tile codes"),
  ).action(run);
  addOutputOptions(addOptions(command, { ...EXPORT_OPTIONS, ...NAME_OPTION, ...WATCH_OPTION }), LEVEL_EXTENSIONS);
  addOptionGroup(command, "Map rules, for --distances:", RULE_OPTIONS);
  addExamples(command, [
    "export level.xlsx -o level.h",
    "export levels.xlsx --all --name dungeon --watch -o dungeon.py",
    "export level.xlsx --code blue=7 --code Pellet=2 -o level.json",
    "export micromouse.xlsx --distances --start I9:J10 -o flood.csv",
  ]);
}

async function run(file: string, flags: ExportFlags): Promise<void> {
  const format = flags.output === undefined ? undefined : LEVEL_FORMATS[outputFormat(flags.output, LEVEL_EXTENSIONS)];
  if (!format || !("hasVariable" in format))
    refuseUnused(flags, ["name"], "is for source code. Write .h, .py, .js or .ts.");
  if (!flags.distances)
    refuseUnused(flags, Object.keys(RULE_OPTIONS) as (keyof ExportFlags)[], "changes only distances. Add --distances.");
  if (flags.watch && file === "-")
    throw new MazesheetError("bad-option", "--watch needs a file, and not standard input.");
  const work = async (): Promise<void> => {
    const book = await openInput(file, flags);
    await presentLevels(await levelsIn(book, flags), book, flags);
  };
  await (flags.watch ? nowAndOnSave(file, work) : work());
}
