import { readdirSync, readFileSync } from "node:fs";
import { createServer as createHttpsServer } from "node:https";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { createAdaptorServer } from "@hono/node-server";
import { Hono } from "hono";
import { getMimeType } from "hono/utils/mime";
import { MazesheetError } from "../basics/errors.js";
import { byGiving } from "../basics/notes.js";

export type Files = Map<string, Uint8Array<ArrayBuffer> | string>;

export interface Listening {
  readonly host: string;
  readonly port: number;
  readonly tls?: { readonly key: string; readonly cert: string };
}

export function filesIn(folder: string): Files {
  return new Map(readdirSync(folder).map((name) => [name, new Uint8Array(readFileSync(join(folder, name)))]));
}

/** Serves exactly these files, from memory, so no path can reach anything else. */
export function site(files: Files, policy: string, api?: Hono): Hono {
  const app = new Hono().use(async (context, next) => {
    await next();
    const headers = {
      "Content-Security-Policy": policy,
      "X-Content-Type-Options": "nosniff",
      "Referrer-Policy": "no-referrer",
      "Cache-Control": "no-cache",
    };
    for (const [name, value] of Object.entries(headers)) context.header(name, value);
  });
  if (api) app.route("/api", api);
  return app.get("*", (context) => {
    const name = context.req.path.slice(1) || "index.html";
    const content = files.get(name);
    return content === undefined
      ? context.notFound()
      : context.body(content, 200, { "Content-Type": getMimeType(name) ?? "text/plain" });
  });
}

/** Returns the address that it listens on. */
export function listen({ fetch }: Hono, { host, port, tls }: Listening): Promise<string> {
  const server = createAdaptorServer(tls ? { fetch, createServer: createHttpsServer, serverOptions: tls } : { fetch });
  const causes: Record<string, string> = {
    EADDRINUSE: `Port ${port} is in use. Stop what is using it, or choose another.`,
    EACCES: `Port ${port} needs special rights. Choose one above 1023.`,
  };
  return new Promise((resolve, reject) => {
    server.once("error", ({ code = "" }: NodeJS.ErrnoException) =>
      reject(
        new MazesheetError(
          "cannot-listen",
          causes[code] ?? `Cannot listen on ${host} (${code}). The host must be an address of this machine.`,
          { remedies: [causes[code] ? byGiving("name it", "port") : byGiving("name one", "host")] },
        ),
      ),
    );
    server.listen(port, host, () =>
      resolve(
        `http${tls ? "s" : ""}://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`,
      ),
    );
  });
}
