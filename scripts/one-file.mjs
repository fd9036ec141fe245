// The whole web app as one page, which opens from a disk with no server and no network.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const dataAddress = (type, bytes) => `data:${type};base64,${bytes.toString("base64")}`;
const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** esbuild sees to it that no `</script` is in the code. */
async function bundled(entry, banner = "") {
  const options = { bundle: true, minify: true, format: "iife", write: false, legalComments: "none" };
  // The PDF writer makes an address from this as it loads, and never asks for it.
  const define = { "import.meta.url": '"file:///"' };
  const { outputFiles } = await build({ define, ...options, entryPoints: [entry], banner: { js: banner } });
  // In a script element, this would change how the closing tag is found.
  return outputFiles[0].text.replaceAll("<!--", "\\x3c!--");
}

/** `site` is the folder of the built web app, whose page, styles, fonts and pictures it takes. */
export async function oneFile(site) {
  const names = readdirSync(site);
  const read = (name) => readFileSync(join(site, name));
  const assets = names
    .filter((name) => /\.(ttf|json)$/.test(name))
    .map((name) => [name, dataAddress("application/gzip", gzipSync(read(name), { level: 9 }))]);
  const app = await bundled("src/web/app.tsx");
  const worker = await bundled(
    "src/web/worker/worker.ts",
    `const PACKED_ASSETS=${JSON.stringify(Object.fromEntries(assets))};`,
  );
  const styles = String(read("app.css"));
  const licences = names.filter((name) => name.endsWith(".txt")).map((name) => `${name}\n\n${read(name)}`);
  const policy = `default-src 'none'; script-src ${hashOf(app)}; style-src ${hashOf(styles)}; img-src data:; connect-src data:; worker-src blob:; base-uri 'none'; form-action 'none'`;
  const ending = [
    `<script type="text/plain" id="worker">${worker}</script>`,
    `<script>${app}</script>`,
    `<script type="text/plain" id="licences">\n${licences.join("\n\n")}</script>`,
  ];
  // Functions keep a `$` in the code from being taken for a pattern.
  return String(read("index.html"))
    .replace(/ *<script.*\n/g, "")
    .replace("<title>", () => `<meta http-equiv="Content-Security-Policy" content="${policy}" />\n<title>`)
    .replace("icon.svg", () => dataAddress("image/svg+xml", read("icon.svg")))
    .replace(/<link rel="stylesheet".*/, () => `<style>${styles}</style>`)
    .replace("</body>", () => `${ending.join("\n")}\n</body>`);
}
