import { Setback } from "../setback.js";

/** Set by the build. For the app in one file it has each font and picture, gzipped, as a data address. */
declare const PACKED_ASSETS: Readonly<Record<string, string | undefined>>;

const PATIENCE_MILLISECONDS = 30_000;

const assets = new Map<string, Uint8Array>();

/** A font or the themes' pictures, by its file name. */
export async function readAsset(name: string): Promise<Uint8Array> {
  const asset = assets.get(name) ?? (await fetchAsset(name).catch(() => undefined));
  if (!asset) throw new Setback();
  assets.set(name, asset);
  return asset;
}

async function fetchAsset(name: string): Promise<Uint8Array | undefined> {
  const packed = PACKED_ASSETS[name];
  const { ok, body } = await fetch(packed ?? name, { signal: AbortSignal.timeout(PATIENCE_MILLISECONDS) });
  if (!ok || !body) return undefined;
  const content = packed ? body.pipeThrough(new DecompressionStream("gzip")) : body;
  return new Uint8Array(await new Response(content).arrayBuffer());
}
