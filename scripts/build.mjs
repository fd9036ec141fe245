// Builds the library (plain modules with types) and the command (one bundle, which starts faster).
import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { build } from "esbuild";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));

function buildLibrary() {
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  execFileSync(process.execPath, [tsc, "-p", "tsconfig.build.json"], { stdio: "inherit" });
}

async function buildCommand() {
  const { metafile } = await build({
    entryPoints: { mazesheet: "src/cli/main.ts" },
    outdir: "dist/bin",
    bundle: true,
    splitting: true,
    platform: "node",
    format: "esm",
    target: "node20",
    metafile: true,
    external: ["@napi-rs/canvas"],
    legalComments: "none",
    define: { MAZESHEET_VERSION: JSON.stringify(version) },
    // Bundled CommonJS packages still call require for Node's own modules.
    banner: {
      js: 'import { createRequire as $require } from "node:module"; const require = $require(import.meta.url);',
    },
  });
  chmodSync("dist/bin/mazesheet.js", 0o755);
  writeFileSync("dist/bin/THIRD-PARTY-LICENSES.txt", licencesOf(Object.keys(metafile.inputs)));
}

function licencesOf(bundledFiles) {
  const folders = new Set(bundledFiles.flatMap((file) => file.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
  const notices = [...folders].sort().map((folder) => {
    const { name, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} (${license})\n\n${file ? readFileSync(join(folder, file), "utf8") : ""}`;
  });
  return notices.join("\n\n");
}

rmSync("dist", { recursive: true, force: true });
if (!process.argv.includes("--command-only")) buildLibrary();
await buildCommand();
