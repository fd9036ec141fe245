import { type BigIntStats, fstatSync } from "node:fs";
import { mkdir, open, readFile, readlink, realpath, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { getSystemErrorMap } from "node:util";
import { MazesheetError } from "../basics/errors.js";
import { checkByteCount, MAX_FILE_BYTES } from "../basics/limits.js";
import { listed } from "../basics/words.js";
import { onInterrupt } from "./interrupt.js";

const CAUSES: Record<string, string> = {
  EACCES: "permission is denied",
  EPERM: "permission is denied, or another program has it open",
  EBUSY: "another program has it open. Close it there first",
  EISDIR: "it is a folder",
  ENOTDIR: "part of that path is not a folder",
  ENOSPC: "the disk is full",
  EDQUOT: "your share of the disk is full",
  EFBIG: "it would be larger than the disk or your account allows a file to be",
  ELOOP: "its links go round in a circle",
  EROFS: "the disk is read-only",
};

function causeOf(error: unknown, ifMissing: string): string {
  const { code = "", errno = 0, message } = error as NodeJS.ErrnoException;
  return code === "ENOENT" ? ifMissing : (CAUSES[code] ?? getSystemErrorMap().get(errno)?.[1] ?? message);
}

/** What each file that this command has read held, whatever name or link leads to it. */
const inputs = new Map<string, Uint8Array>();

/** For a command that reads its input again. The system may give the old file's identity to another. */
export function forgetInputs(): void {
  inputs.clear();
}

function identityOf({ dev, ino }: BigIntStats): string {
  return `${dev} ${ino}`;
}

/** Reads a file, or standard input for `-`. */
export async function readInput(path: string): Promise<Uint8Array> {
  try {
    const facts = path === "-" ? fstatSync(0, { bigint: true }) : await stat(path, { bigint: true });
    checkByteCount(Number(facts.size), MAX_FILE_BYTES, path);
    const content = await readContent(path, facts);
    inputs.set(identityOf(facts), content);
    return content;
  } catch (error) {
    if (error instanceof MazesheetError) throw error;
    const cause = causeOf(error, "there is no such file. Check the name and the folder");
    throw new MazesheetError("cannot-read", `Cannot read ${path}: ${cause}.`);
  }
}

/** A file that another names by a path from itself. Undefined unless that is a plain file which can be read. */
export async function readLinked(from: string, name: string): Promise<Uint8Array | undefined> {
  // On Windows, a path that starts with two slashes would reach out to another machine.
  if (/^[\\/]{2}/.test(name)) return undefined;
  const path = resolve(dirname(from), name);
  const facts = await stat(path).catch(() => undefined);
  return facts?.isFile() ? readInput(path).catch(() => undefined) : undefined;
}

async function readContent(path: string, facts: BigIntStats): Promise<Uint8Array> {
  if (path === "-") return readStream(process.stdin, "Standard input");
  return facts.isFile() || facts.isDirectory()
    ? readFile(path)
    : readStream((await open(path)).createReadStream(), path);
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

export interface Writing {
  readonly mode?: number;
  /** Whether the new content has all that a file held. Without it, no input of the command is replaced. */
  keepsAllOf?(held: Uint8Array): boolean | Promise<boolean>;
}

export interface Output extends Writing {
  readonly path: string;
  readonly content: Uint8Array | string;
}

/** An output with its links followed, and the file beside it that is written first. */
interface Draft extends Output {
  readonly target: string;
  readonly draft: string;
  /** The same for two names of one file. */
  readonly identity: string;
}

/** Writes a file whole or not at all, and never over an input with less than it held. */
export function writeOutput(path: string, content: Uint8Array | string, writing: Writing = {}): Promise<void> {
  return writeOutputs([{ ...writing, path, content }]);
}

/** The same for files that belong together. Each is checked and written beside its place before any is renamed. */
export async function writeOutputs(outputs: readonly Output[]): Promise<void> {
  const drafts: Draft[] = [];
  for (const output of outputs) {
    const draft = await explained(output.path, draftFor(output));
    const twin = drafts.find(({ identity }) => identity === draft.identity);
    if (twin) {
      const text = `${draft.path} and ${twin.path} are the same file, so one would replace the other. Give each its own.`;
      throw new MazesheetError("would-overwrite", text);
    }
    drafts.push(draft);
  }
  const removeDrafts = async (): Promise<void> => {
    await Promise.allSettled(drafts.map(({ draft }) => rm(draft, { force: true })));
  };
  const release = onInterrupt(removeDrafts);
  try {
    for (const draft of drafts) await explained(draft.path, writeDraft(draft));
    for (const { path, draft, target } of drafts) await explained(path, rename(draft, target));
  } catch (error) {
    await removeDrafts();
    throw error;
  } finally {
    release();
  }
}

async function draftFor(output: Output): Promise<Draft> {
  const old = await stat(output.path, { bigint: true }).catch((error) =>
    error.code === "ENOENT" ? undefined : Promise.reject(error),
  );
  if (old) await checkMayReplace(output.path, old, output);
  const followed = await followLinks(output.path);
  const folder = await realpath(dirname(followed));
  const target = join(folder, basename(followed));
  return {
    ...output,
    mode: old ? Number(old.mode) : output.mode,
    target,
    draft: join(folder, `.${basename(target).slice(0, 100)}.${Math.random().toString(36).slice(2, 10)}.tmp`),
    // Many disks ignore letter case.
    identity: old ? identityOf(old) : target.toLowerCase(),
  };
}

async function explained<Result>(path: string, writing: Promise<Result>): Promise<Result> {
  try {
    return await writing;
  } catch (error) {
    if (error instanceof MazesheetError) throw error;
    throw new MazesheetError("cannot-write", `Cannot write ${path}: ${causeOf(error, "its folder does not exist")}.`);
  }
}

async function checkMayReplace(path: string, old: BigIntStats, { keepsAllOf }: Writing): Promise<void> {
  if (!old.isFile() && !old.isDirectory()) {
    throw new MazesheetError(
      "cannot-write",
      `Cannot write ${path}: it is a pipe or a device. Give the name of a file.`,
    );
  }
  const held = inputs.get(identityOf(old));
  if (held && !(await keepsAllOf?.(held))) {
    const text = `${path} is also the input, and what would replace it holds less than it does. Give -o another name.`;
    throw new MazesheetError("would-overwrite", text);
  }
  // Renaming would get round the file's own protection.
  await (await open(path, "r+")).close();
}

/** Where a link leads, even when there is no file there yet. */
async function followLinks(path: string): Promise<string> {
  const target = await readlink(path).catch(() => undefined);
  return target === undefined ? path : followLinks(resolve(await realpath(dirname(path)), target));
}

async function writeDraft({ draft, content, mode }: Draft): Promise<void> {
  const file = await open(draft, "wx", mode);
  try {
    // The process's umask may have cleared some of the permissions.
    if (mode !== undefined) await file.chmod(mode);
    await file.writeFile(content);
    await file.sync();
  } finally {
    await file.close();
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

export async function makeFolder(path: string): Promise<void> {
  await explained(path, mkdir(path, { recursive: true }));
}
