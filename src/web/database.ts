// Large things that outlast a reload: mazes with their files, the photo, and what a book is made with.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { KeptMaze, MazeDocument, NamedFile } from "./worker/maze-data.js";
import { keptOf } from "./worker/maze-data.js";

/** What the list of kept mazes shows, apart from the mazes themselves so that listing them is quick. */
export interface ShelfLabel {
  readonly id?: number;
  readonly name: string;
  readonly kind: MazeDocument["kind"];
  readonly picture?: ImageData;
  readonly savedAt: number;
  /** Goes up with each write, which shows a tab that another has written since. */
  readonly revision: number;
}

export interface StoredFiles {
  readonly font: NamedFile;
  /** A theme of the user's own. */
  readonly "pictures.v1": readonly NamedFile[];
  /** `key` tells it from the next. */
  readonly "photo.v1": { readonly key: string; readonly file: File };
}

interface Schema extends DBSchema {
  labels: { key: number; value: ShelfLabel };
  mazes: { key: number; value: KeptMaze };
  files: { key: keyof StoredFiles; value: StoredFiles[keyof StoredFiles] };
}

/** A change to any of these shapes needs a new version, with a step in `upgrade`. */
const VERSION = 3;

/** Before version 3, the encoding of a text was guessed in this way each time that it was read. */
function guessedEncoding(bytes: Uint8Array): string {
  const head = bytes.subarray(0, 400);
  const oddZeros = head.reduce((sum, byte, index) => (byte === 0 ? sum + (index % 2 ? 1 : -1) : sum), 0);
  if (Math.abs(oddZeros) > head.length / 10) return oddZeros > 0 ? "utf-16le" : "utf-16be";
  return new TextDecoder().decode(bytes).includes("\ufffd") ? "windows-1252" : "utf-8";
}

/** Versions 1 and 2 kept the maze as it had been read, beside what it was read from. Only a file's maze had rules. */
function fromVersion2(document: MazeDocument): KeptMaze {
  const { file } = document;
  return keptOf(file ? { ...document, file: { ...file, encoding: guessedEncoding(file.bytes) } } : document);
}

let opening: Promise<IDBPDatabase<Schema>> | undefined;

/** It fails where the browser keeps nothing. */
export async function database(): Promise<IDBPDatabase<Schema>> {
  opening ??= openDB<Schema>("mazesheet", VERSION, {
    async upgrade(opened, before, _after, transaction) {
      if (before === 0) {
        opened.createObjectStore("labels", { keyPath: "id", autoIncrement: true });
        opened.createObjectStore("mazes");
        opened.createObjectStore("files");
      }
      for (let cursor = await transaction.objectStore("mazes").openCursor(); cursor; cursor = await cursor.continue())
        await cursor.update(fromVersion2(cursor.value));
    },
    // A later release in another tab cannot upgrade while this one holds on.
    blocking: () => opening?.then((opened) => opened.close()),
  });
  return opening;
}
