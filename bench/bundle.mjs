import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { printTable } from "./measure.mjs";

const IMPORTS = ["generate, solve", "fromArray, solve", "findMaze, openWorkbook, paintTrail, solve"];

export async function benchBundle() {
  const rows = IMPORTS.map(async (names) => {
    const stdin = { contents: `export { ${names} } from "../dist/lib/index.js"`, resolveDir: import.meta.dirname };
    const { outputFiles } = await build({ stdin, bundle: true, minify: true, format: "esm", write: false });
    return [`\`${names}\``, `${(gzipSync(outputFiles[0].contents).length / 1000).toFixed(1)} kB`];
  });
  printTable(["A browser bundle that imports", "Minified and gzipped"], await Promise.all(rows));
}
