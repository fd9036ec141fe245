import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { findMaze, openFile, solve } from "../../src/index.js";
import { mazesheet, scratchFolder, startServer } from "../support/command.js";

const PAGES = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

async function runLine(line, cwd) {
  const [, command] = /\bmazesheet (.*)/.exec(line) ?? [];
  // The other lines are npm's own, and .ci/run runs those.
  if (command === undefined || line.startsWith("#")) return expect(line).toMatch(/^(#|npm |$)/);
  const args = command.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
  if (command === "serve" || command === "addin") {
    const server = await startServer(args, cwd);
    await server.stop();
    return expect(server.url).toMatch(/^https?:/);
  }
  const { exit, stderr } = await mazesheet(args, { cwd });
  expect({ line, exit, stderr }).toMatchObject({ exit: 0, stderr: "" });
  if (args.includes("-o")) expect(existsSync(join(cwd, args[args.indexOf("-o") + 1]))).toBe(true);
}

describe.each(PAGES)("%s", (page) => {
  const text = readFileSync(page, "utf8");
  const cwd = scratchFolder();
  const blocks = [...text.matchAll(/^```(sh|js|json)\n(.*?)^```/gms)];

  if (blocks.some(([, kind]) => kind === "sh"))
    test("has examples that run", async () => {
      cpSync("examples", join(cwd, "examples"), { recursive: true });
      for (const [, , code] of blocks.filter(([, kind]) => kind === "sh"))
        for (const line of code.split("\n")) await runLine(line, cwd);
    });

  for (const [index, [, kind, code]] of blocks.entries()) {
    if (kind === "json")
      test("has a .maze.json that opens", async () =>
        expect(solve(await findMaze(await openFile(Buffer.from(code)))).status).toBe("solved"));
    if (kind !== "js") continue;
    test(`has a program ${index + 1} that writes its files`, () => {
      const folder = join(cwd, String(index));
      mkdirSync(join(folder, "node_modules"), { recursive: true });
      symlinkSync(resolve("."), join(folder, "node_modules/mazesheet"), "junction");
      cpSync("examples", join(folder, "examples"), { recursive: true });
      execFileSync(process.execPath, ["--input-type=module", "-e", code], { cwd: folder });
      expect(readdirSync(folder)).toEqual(
        expect.arrayContaining(Array.from(code.matchAll(/writeFile\("(.*?)"/g), ([, name]) => name)),
      );
    });
  }

  test("has no link to a missing file", () => {
    const targets = Array.from(text.matchAll(/\]\((?!https?:|#)([^)#]+)/g), ([, target]) =>
      join(dirname(page), target),
    );
    expect(targets.filter((target) => !existsSync(target))).toEqual([]);
  });
});
