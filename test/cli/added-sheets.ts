// What the two suites on the sheets that we add have in common.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openWorkbook } from "../../src/index.js";
import { mazesheet, scratchFolder } from "../support/command.js";

/** For each sheet that we add, the command that adds it to the warehouse. */
export const ADDERS = {
  Tour: "solve @ --start Dock --tour Picks!A:A",
  Tours: "solve @ --start Dock --tour Orders[Bay] --by Orders[Order]",
  Traffic: "solve @ --pairs Trips!A:B --traffic",
  Places: "solve @ --table",
  Distances: "solve @ --start Dock --end Pack --distances",
  Replay: "walk @ --start Dock --end Pack --animate",
};
export const WAREHOUSE = readFileSync("examples/warehouse.xlsx");

/** Gives a function that runs a command on some bytes, where `@` is the file. */
export function useRunner() {
  const cwd = scratchFolder();
  let count = 0;
  return async (line, input) => {
    const name = `${count++}.xlsx`;
    writeFileSync(join(cwd, name), input);
    const { exit, json } = await mazesheet(`${line.replace("@", name)} -o ${name} --json`, { cwd });
    const bytes = readFileSync(join(cwd, name));
    const kept = json.warnings?.filter((warning) => warning.includes("was kept"));
    return { exit, json, bytes, kept, sheets: (await openWorkbook(bytes)).sheetNames.slice(4) };
  };
}
