import { open, readFile, realpath, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { MazesheetError } from "../errors.js";
import { checkByteCount, MAX_FILE_BYTES } from "../limits.js";
import { listed } from "../words.js";
import { onInterrupt } from "./interrupt.js";

const CAUSES: Record<string, string> = {
  EACCES: "permission is denied",
  EPERM: "permission is denied, or another program has it open",
  EBUSY: "another program has it open. Close it there first",
  EISDIR: "it is a folder",
  ENOTDIR: "part of that path is not a folder",
  ENOSPC: "the disk is full",
  EROFS: "the disk is read-only",
};

function causeOf(error: unknown, ifMissing: string): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return code === "ENOENT" ? ifMissing : (CAUSES[code] ?? message);
}

/** Reads a file, or standard input for `-`. */
export async function readInput(path: string): Promise<Uint8Array> {
  try {
    if (path === "-") return await readStream(process.stdin, "Standard input");
    const facts = await stat(path);
    checkByteCount(facts.size, MAX_FILE_BYTES, path);
    if (facts.isFile() || facts.isDirectory()) return await readFile(path);
    return await readStream((await open(path)).createReadStream(), path);
  } catch (error) {
    if (error instanceof MazesheetError) throw error;
    const cause = causeOf(error, "there is no such file. Check the name and the folder");
    throw new MazesheetError("cannot-read", `Cannot read ${path}: ${cause}.`);
  }
}

async function readStream(stream: AsyncIterable<Buffer>, name: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    checkByteCount(size, MAX_FILE_BYTES, name);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Writes beside the file and then renames, so a failed or interrupted write leaves the old file whole. */
export async function writeOutput(path: string, content: Uint8Array | string, mode?: number): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const draft = join(
    dirname(target),
    `.${basename(target).slice(0, 100)}.${Math.random().toString(36).slice(2, 10)}.tmp`,
  );
  const removeDraft = (): Promise<void> => rm(draft, { force: true }).catch(() => undefined);
  const release = onInterrupt(removeDraft);
  try {
    const old = await stat(target).catch(() => undefined);
    // Renaming would get round the file's own protection.
    if (old) await (await open(target, "r+")).close();
    const file = await open(draft, "wx", mode);
    try {
      if (old) await file.chmod(old.mode);
      await file.writeFile(content);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(draft, target);
  } catch (error) {
    await removeDraft();
    throw new MazesheetError("cannot-write", `Cannot write ${path}: ${causeOf(error, "its folder does not exist")}.`);
  } finally {
    release();
  }
}

/** The extension of an output file, which must be one that the command can write. `rarer` ones are not advertised. */
export function outputFormat<Extension extends string>(
  path: string,
  usual: readonly Extension[],
  rarer: readonly Extension[] = [],
): Extension {
  const extension = [...usual, ...rarer].find((candidate) => path.toLowerCase().endsWith(candidate));
  if (extension) return extension;
  throw new MazesheetError("bad-option", `Cannot tell how to write ${path}. End its name with ${listed(usual, "or")}.`);
}

/** A file or folder that the build put beside the command. */
export function builtPath(name: string): string {
  return join(__dirname, "..", name);
}
