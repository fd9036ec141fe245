import type { JSX } from "preact";
import { isComplete, type Note, type Remedy } from "../basics/notes.js";
import { capitalised } from "../basics/words.js";
import { Notice } from "./fields.js";

interface Props {
  readonly note: Note;
  onRemedy(options: NonNullable<Remedy["options"]>): void;
}

/** A warning, with a button for each remedy that needs no more said. */
export function NoteView({ note: { text, remedies = [] }, onRemedy }: Props): JSX.Element {
  return (
    <Notice kind="warning" hasRemedies>
      <span>{text}</span>
      {remedies.filter(isComplete).map(({ action, options = {} }) => (
        <button key={action} type="button" onClick={() => onRemedy(options)}>
          {capitalised(action)}
        </button>
      ))}
    </Notice>
  );
}
