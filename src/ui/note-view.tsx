import type { JSX } from "preact";
import type { Note, Remedy } from "../basics/notes.js";
import { capitalised } from "../basics/words.js";
import { canFollow } from "../jobs/reading/remedies.js";
import { Notice } from "./fields.js";

interface RemedyProps {
  readonly remedies?: readonly Remedy[];
  onFollow(remedy: Remedy): void;
}

/** A button for each remedy that needs no more said. */
export function RemedyButtons({ remedies = [], onFollow }: RemedyProps): JSX.Element {
  return (
    <>
      {remedies.filter(canFollow).map((remedy) => (
        <button key={remedy.action} type="button" onClick={() => onFollow(remedy)}>
          {capitalised(remedy.action)}
        </button>
      ))}
    </>
  );
}

/** A warning and its remedies. */
export function NoteView({ note, onFollow }: { note: Note } & Pick<RemedyProps, "onFollow">): JSX.Element {
  return (
    <Notice kind="warning" hasRemedies>
      <span>{note.text}</span>
      <RemedyButtons remedies={note.remedies} onFollow={onFollow} />
    </Notice>
  );
}
