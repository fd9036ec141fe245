import type { Command } from "commander";
import { INTO_OPTIONS } from "../annotate/into-options.js";
import { TEXT } from "../basics/kinds.js";
import { addOptions } from "./options.js";

/** `--into`, and the flags that say where in that workbook to draw. */
export function addIntoOptions(command: Command, help: string): Command {
  const entries = Object.entries(INTO_OPTIONS).map(([name, spec]) => [
    name,
    { ...spec, needs: "into", help: `with --into: ${spec.help}` },
  ]);
  return addOptions(command, {
    into: { kind: TEXT, placeholder: "file", conflicts: ["count"], help },
    ...Object.fromEntries(entries),
  });
}
