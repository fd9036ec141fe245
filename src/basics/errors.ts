import { type ErrorCode, type Note, noteText } from "./notes.js";

/** Bad input. `code` is stable; `message` names the cell or cause, and what to do next. */
export class MazesheetError extends Error {
  override readonly name = "MazesheetError";
  readonly code: ErrorCode;
  /** The same as plain data, with its cells and remedies. */
  declare readonly note: Note;

  constructor(code: ErrorCode, text: string, details: Pick<Note, "cells" | "points" | "remedies"> = {}) {
    const note = { ...details, code, text };
    super(noteText(note));
    this.code = code;
    // It is not enumerable, so that an uncaught error does not print its message twice.
    Object.defineProperty(this, "note", { value: note });
  }
}

/** @internal Whatever was thrown, as a note. */
export function noteOf(error: unknown): Note {
  if (error instanceof MazesheetError) return error.note;
  return { code: "internal", text: error instanceof Error ? error.message : String(error) };
}

/** @internal What `work` gives, or nothing if it refuses its input. */
export function unlessRefused<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof MazesheetError) return undefined;
    throw error;
  }
}
