import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The path of a program that a suite needs. Without it the suite says so and skips, or fails under CI. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const path = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (path) return path;
  if (process.env.CI === "true") throw new Error(`CI needs ${names[0]}, which is not on PATH.`);
  process.stderr.write(`Skipping the tests that need ${names[0]}, which is not on PATH.\n`);
  return undefined;
}
