import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

/** The tests' maker of photos, which is TypeScript. */
export async function testPhotos() {
  const outfile = resolve("node_modules/.cache/photos.mjs");
  await build({
    entryPoints: ["test/drawings/photos.ts"],
    outfile,
    bundle: true,
    platform: "node",
    format: "esm",
    packages: "external",
  });
  return import(pathToFileURL(outfile));
}
