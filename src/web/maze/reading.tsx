import type { JSX } from "preact";
import type { Remedy } from "../../basics/notes.js";
import { withRemedy } from "../../jobs/reading/remedies.js";
import { refusalOf } from "../../read/judge/doubts.js";
import { Select } from "../../ui/fields.js";
import { Legend } from "../../ui/legend.js";
import { NoteView } from "../../ui/note-view.js";
import type { Editor } from "./use-editor.js";

/** Which maze of the file this is, how it was read, and a legend that changes it. Plan says itself which rules it heeds. */
export function Reading({ editor, isPlanning }: { editor: Editor; isPlanning?: boolean }): JSX.Element {
  const { data, file, places = [], isSettled, correct } = editor;
  const chosen = places.findIndex(
    ({ sheet, place }) => sheet === file?.corrections.sheet && place === file.corrections.place,
  );
  const follow = (remedy: Remedy): void =>
    correct((before) => {
      const next = withRemedy(before, remedy);
      return { ...next, place: next.place ?? places.find(({ sheet }) => sheet === next.sheet)?.place };
    });
  return (
    <>
      {places.length > 1 && (
        <Select
          label="Which maze"
          value={chosen}
          options={[...places.keys()]}
          nameOf={(index) => places[index].name}
          onChange={(index) => correct(() => ({ sheet: places[index].sheet, place: places[index].place }))}
        />
      )}
      {isSettled && <p class="name reading">{data?.reading}</p>}
      {data?.notes
        .filter((note) => note !== refusalOf(data) && !(isPlanning && note.code === "rule-unheeded"))
        .map((note) => (
          <NoteView key={note.text} note={note} onFollow={follow} />
        ))}
      <Legend
        legend={editor.legend ?? []}
        corrections={file?.corrections ?? {}}
        sheets={file?.isPlan ? [] : editor.sheets}
        isRead={data !== undefined}
        correct={correct}
      />
    </>
  );
}
