import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { beforeAll, expect, test } from "vitest";
import { scratchFolder } from "../support/command.js";

// An install with none of the heavy packages, so that a job which loads one fails.
const cwd = scratchFolder();
const node = (...args) => spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
const command = (line) => node("dist/bin/mazesheet.cjs", ...line.split(" "));

beforeAll(() => {
  for (const part of ["dist/bin", "dist/lib", "package.json", "examples"])
    cpSync(part, join(cwd, part), { recursive: true });
  mkdirSync(join(cwd, "node_modules"));
  for (const light of ["saxes", "@exodus"])
    symlinkSync(resolve("node_modules", light), join(cwd, "node_modules", light), "junction");
});

test("workbooks, text and SVG need none of them", () => {
  for (const line of ["solve examples/island.xlsx -o a.xlsx", "generate -o a.svg", "generate -o a.txt", "solve a.txt"])
    expect([line, command(line).status]).toEqual([line, 0]);
  const program = 'import { generate, mazeSvg } from "mazesheet"; console.log(mazeSvg(generate()))';
  expect(node("--input-type=module", "-e", program).stdout).toContain("<svg");
});

test.each([
  ["generate -o a.png", "npm install @napi-rs/canvas"],
  ["generate --animate -o a.gif", "npm install @napi-rs/canvas"],
  ["scores --data package.json", "npm install libsql"],
])("%s says what is missing", (line, advice) => {
  const { status, stderr } = command(line);
  expect([status, stderr]).toEqual([2, expect.stringContaining(advice)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("a browser bundle of generate and solve holds no reader of files", async () => {
  const stdin = { contents: 'export { generate, solve } from "mazesheet"', resolveDir: resolve(".") };
  const { metafile } = await build({ stdin, bundle: true, format: "esm", write: false, metafile: true });
  const [{ inputs }] = Object.values(metafile.outputs);
  const held = Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0);
  expect(held).toContain("dist/lib/maze/generators/backtracker.js");
  expect(held.filter((file) => /formats\/xlsx|recognise\/features/.test(file))).toEqual([]);
});
