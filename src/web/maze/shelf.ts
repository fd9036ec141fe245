// The mazes that this browser keeps. Opening another never takes the place of one.

import { database, type ShelfLabel } from "../database.js";
import type { Control } from "../task.js";
import { job } from "../worker/job.js";
import type { MazeDocument } from "../worker/maze-data.js";
import { drawnOf, keptOf } from "../worker/maze-data.js";
import { thumbnailOf } from "./thumbnail.js";

/** Where one maze is kept, through all its changes. It is filled in by the first write. */
export interface Slot {
  label?: ShelfLabel;
  document?: MazeDocument;
}

/** A file can be opened again, and a maze carved again. A drawing goes only when the user says. */
const MOST_KEPT = { drawing: Number.POSITIVE_INFINITY, file: 10, carved: 3 };

const waiting = new Map<Slot, MazeDocument>();
let writing: Promise<unknown> = Promise.resolve();

/** Newest first. */
export async function shelfLabels(): Promise<ShelfLabel[]> {
  return (await (await database()).getAll("labels")).sort((a, b) => b.savedAt - a.savedAt);
}

export async function takeDown(id: number, control: Control): Promise<Required<Slot> | undefined> {
  await writing;
  const transaction = (await database()).transaction(["labels", "mazes"]);
  const [label, kept] = await Promise.all([
    transaction.objectStore("labels").get(id),
    transaction.objectStore("mazes").get(id),
  ]);
  return label && kept && { label, document: await job("reopen", kept)(control) };
}

/** Of the changes that come while one is being written, as in a drag, only the last is written. */
export function shelve(slot: Slot, document: MazeDocument): Promise<void> {
  waiting.set(slot, document);
  const written = writing.then(async () => {
    const latest = waiting.get(slot);
    waiting.delete(slot);
    // Undo may bring back a maze that has been forgotten since.
    const isStored = latest === slot.document && (await (await database()).getKey("labels", slot.label?.id ?? 0));
    if (latest && !isStored) await write(slot, latest);
  });
  writing = written.catch(() => undefined);
  return written;
}

export async function forget(id: number): Promise<void> {
  const transaction = (await database()).transaction(["labels", "mazes"], "readwrite");
  await Promise.all([
    transaction.objectStore("labels").delete(id),
    transaction.objectStore("mazes").delete(id),
    transaction.done,
  ]);
}

async function write(slot: Slot, document: MazeDocument): Promise<void> {
  const { name, kind } = document;
  const kept = keptOf(document);
  const picture = document.data && thumbnailOf(drawnOf(document.data));
  const transaction = (await database()).transaction(["labels", "mazes"], "readwrite");
  const labels = transaction.objectStore("labels");
  const mazes = transaction.objectStore("mazes");
  const put = async (): Promise<ShelfLabel> => {
    const stored = (await labels.getAll()).sort((a, b) => b.savedAt - a.savedAt);
    // If another tab has changed it since, the two go their own ways from here.
    const current = stored.find(({ id, revision }) => id === slot.label?.id && revision === slot.label?.revision);
    const label = { ...current, name, kind, picture, savedAt: Date.now(), revision: (current?.revision ?? 0) + 1 };
    const id = await labels.put(label);
    const tooOld = stored.filter((other) => other !== current && other.kind === kind).slice(MOST_KEPT[kind] - 1);
    const removals = tooOld.flatMap((old) => [labels, mazes].map((store) => store.delete(old.id as number)));
    await Promise.all([mazes.put(kept, id), ...removals]);
    return { ...label, id };
  };
  const [label] = await Promise.all([put(), transaction.done]);
  Object.assign(slot, { label, document });
}
