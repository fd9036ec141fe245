import type { Command } from "commander";
import { builtPath } from "../files.js";
import { addExamples, addOptions, JSON_OPTION, portOption, SCORE_FILE_OPTION } from "../options.js";
import { report } from "../report.js";

interface ServeFlags {
  readonly port: number;
  readonly host: string;
  readonly data: string;
  readonly json?: boolean;
}

export function register(program: Command): void {
  const command = program
    .command("serve")
    .description("start the web app and its score table")
    .option("--host <address>", "0.0.0.0 lets other machines in", "127.0.0.1")
    .option(...SCORE_FILE_OPTION)
    .option(...JSON_OPTION)
    .action(async (flags: ServeFlags) => {
      const [{ NO_SCORES_HERE, ScoreStore }, { listen }, { webSite }] = await Promise.all([
        import("../../server/score-store.js"),
        import("../../server/site.js"),
        import("../../server/web-site.js"),
      ]);
      const store = await ScoreStore.open(flags.data);
      const url = await listen(webSite(builtPath("web"), store), flags);
      const warnings = store ? [] : [`${NO_SCORES_HERE} Best times stay in each player's browser.`];
      report(flags, {
        json: { url, data: store ? flags.data : null, warnings },
        lines: [`Mazesheet is at ${url}`, `${store ? `Scores are kept in ${flags.data}. ` : ""}Ctrl-C stops it.`],
        warnings,
      });
    });
  addOptions(command, { port: portOption(4560, "0 takes any free one") });
  addExamples(command, ["serve", "serve --host 0.0.0.0 --port 8080 --data class-4b.db"]);
}
