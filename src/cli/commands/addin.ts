import { createPrivateKey, X509Certificate } from "node:crypto";
import { mkdir, readFile, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Command } from "commander";
import { MazesheetError } from "../../basics/errors.js";
import { manifestFor } from "../../server/addin-manifest.js";
import { filesIn, listen, site } from "../../server/site.js";
import { builtPath, writeOutput } from "../files.js";
import { addExamples, addOptions, JSON_OPTION, portOption } from "../options.js";
import { report } from "../report.js";

interface AddinFlags {
  readonly port: number;
  readonly folder: string;
  readonly url?: string;
  readonly json?: boolean;
}

/** Office.js loads more scripts and styles of its own choosing, so only what we can be sure of is shut off. */
const POLICY = "object-src 'none'; base-uri 'none'";
const MAC_FOLDER = "~/Library/Containers/com.microsoft.Excel/Data/Documents/wef";
const DAY = 86_400_000;

export function register(program: Command): void {
  const command = program
    .command("addin")
    .description("set up and serve the Excel add-in")
    .option("--folder <path>", "where to write the manifest and the other files", "mazesheet-addin")
    .option("--url <https://…>", "serve nothing, and write the files for your own host at this address")
    .option(...JSON_OPTION)
    .action(run);
  addOptions(command, { port: portOption(4561, "on localhost") });
  addExamples(command, ["addin", "addin --url https://example.org/mazesheet/"]);
}

async function run(flags: AddinFlags): Promise<void> {
  const ownUrl = flags.url === undefined ? undefined : folderUrl(flags.url);
  const folder = resolve(flags.folder);
  const [manifest, certificate, shelf] = ["manifest/mazesheet.xml", "localhost.crt", "site"].map((name) =>
    join(folder, name),
  );
  // The manifest has a folder to itself because Windows shares that folder, and the key must not go with it.
  for (const path of [join(manifest, ".."), ...(ownUrl ? [shelf] : [])]) {
    await mkdir(path, { recursive: true }).catch(({ code }) =>
      Promise.reject(new MazesheetError("cannot-write", `Cannot make ${path} (${code}). Give --folder another place.`)),
    );
  }
  const files = filesIn(builtPath("addin"));
  for (const [name, content] of ownUrl ? files : []) await writeOutput(join(shelf, name), content);
  const tls = ownUrl ? undefined : await certificateAt(certificate, join(folder, "localhost.key"));
  const url =
    ownUrl ??
    (await listen(site(files, POLICY), { host: "127.0.0.1", port: flags.port, tls })).replace("127.0.0.1", "localhost");
  await writeOutput(manifest, manifestFor(url));
  const first = ownUrl
    ? [`1. Copy what is in ${shelf} to ${url}`]
    : [
        `The add-in is served at ${url} until you press Ctrl-C.`,
        "",
        "1. Trust its certificate, which is good for localhost alone. Mazesheet changes no trust store itself.",
        `   Windows: certutil -user -addstore Root "${certificate}"`,
        `   Mac:     security add-trusted-cert -r trustRoot -k ~/Library/Keychains/login.keychain-db "${certificate}"`,
      ];
  report(flags, {
    json: { url, manifest, ...(ownUrl ? { files: shelf } : { certificate }) },
    lines: [...first, ...sideloadingSteps(manifest, !ownUrl)],
  });
}

function sideloadingSteps(manifest: string, isLocal: boolean): string[] {
  return [
    `2. Give Excel the manifest, ${manifest}`,
    "   Windows: share its folder, add the share under File > Options > Trust Center > Trust Center Settings >",
    "            Trusted Add-in Catalogs, tick Show in Menu, restart Excel, then Home > Add-ins > Advanced > Shared Folder.",
    `   Mac:     mkdir -p ${MAC_FOLDER}`,
    `            cp "${manifest}" ${MAC_FOLDER}/`,
    "            Restart Excel, then Home > Add-ins.",
    "   Web:     Home > Add-ins > More Settings > Upload My Add-in.",
    ...(isLocal ? ["            If Chrome asks for Local Network Access, allow it, or the pane cannot load."] : []),
    "",
    "The add-in has not yet been run in real Excel. docs/excel.md has a five-minute checklist.",
  ];
}

function folderUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol === "https:" && !url.search && !url.hash) return (url.origin + url.pathname).replace(/\/?$/, "/");
  throw new MazesheetError(
    "bad-option",
    `--url takes the HTTPS address of a folder, like https://example.org/mazesheet/, not "${text}".`,
  );
}

/** The same one as last time while it lasts, so that it need be trusted only once. */
async function certificateAt(path: string, keyPath: string): Promise<{ key: string; cert: string }> {
  try {
    const cert = await readFile(path, "utf8");
    const key = await readFile(keyPath, "utf8");
    const parsed = new X509Certificate(cert);
    if (Date.parse(parsed.validTo) > Date.now() + DAY && parsed.checkPrivateKey(createPrivateKey(key)))
      return { cert, key };
  } catch {
    // There is none yet, or it is damaged.
  }
  const { generate } = await import("selfsigned");
  const { cert, private: key } = await generate([{ name: "commonName", value: "localhost" }], {
    algorithm: "sha256",
    notAfterDate: new Date(Date.now() + 365 * DAY),
    extensions: [
      { name: "basicConstraints", cA: false },
      { name: "keyUsage", digitalSignature: true, keyEncipherment: true },
      { name: "extKeyUsage", serverAuth: true },
      {
        name: "subjectAltName",
        altNames: [
          { type: 2, value: "localhost" },
          { type: 7, ip: "127.0.0.1" },
        ],
      },
    ],
  });
  // A file that is written over keeps its permissions. If this fails, the write says why.
  await rm(keyPath, { force: true }).catch(() => undefined);
  await writeOutput(keyPath, key, { mode: 0o600 });
  await writeOutput(path, cert);
  return { cert, key };
}
