import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { expect, test } from "vitest";

// The build strips internal members but does not check what is left, and a user's compiler does.
test("the published declarations compile on their own", { timeout: 120_000 }, () => {
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  const options = "--ignoreConfig --noEmit --strict --module nodenext --target es2023".split(" ");
  const entries = ["dist/lib/index.d.ts", "dist/lib/book/index.d.ts"];
  const { stdout, status } = spawnSync(process.execPath, [tsc, ...options, ...entries], { encoding: "utf8" });
  expect({ stdout, status }).toEqual({ stdout: "", status: 0 });
});
