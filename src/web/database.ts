// Large things that outlast a reload: mazes with their files, and the book's font.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { MazeDocument } from "./worker/maze-data.js";

/** What the list of kept mazes shows, apart from the mazes themselves so that listing them is quick. */
export interface ShelfLabel {
  readonly id?: number;
  readonly name: string;
  readonly kind: MazeDocument["kind"];
  readonly savedAt: number;
  /** Goes up with each write, which shows a tab that another has written since. */
  readonly revision: number;
}

export interface NamedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

interface Schema extends DBSchema {
  labels: { key: number; value: ShelfLabel };
  mazes: { key: number; value: MazeDocument };
  files: { key: "font"; value: NamedFile };
}

/** A change to any of these shapes needs a new version, with a step in `upgrade`. */
const VERSION = 2;

let opening: Promise<IDBPDatabase<Schema>> | undefined;

/** It fails where the browser keeps nothing. */
export async function database(): Promise<IDBPDatabase<Schema>> {
  opening ??= openDB<Schema>("mazesheet", VERSION, {
    upgrade(own, before) {
      // Version 2 lets a maze have rules, and one from version 1 simply has none.
      if (before > 0) return;
      own.createObjectStore("labels", { keyPath: "id", autoIncrement: true });
      own.createObjectStore("mazes");
      own.createObjectStore("files");
    },
    // A later release in another tab cannot upgrade while this one holds on.
    blocking: () => opening?.then((own) => own.close()),
  });
  return opening;
}
