import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ShelfLabel } from "../database.js";
import { PixelPicture } from "../pixel-picture.js";
import { forget, shelfLabels } from "./shelf.js";
import type { Editor } from "./use-editor.js";
import { revealSheet } from "./viewport.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** The other mazes that this browser keeps. */
export function ShelfCard({ editor: { slot, reopen } }: { editor: Editor }): JSX.Element | null {
  const [labels, setLabels] = useState<readonly ShelfLabel[]>([]);
  const refresh = (): void => void shelfLabels().then(setLabels, () => setLabels([]));
  useEffect(() => {
    refresh();
    // Another tab may have added one.
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, [slot.label?.id]);
  const others = labels.filter(({ id }) => id !== slot.label?.id);
  const remove = ({ id, kind, name }: ShelfLabel): void => {
    if (kind !== "drawing" || confirm(`Delete "${name}" for good?`)) forget(id as number).then(refresh);
  };
  if (others.length === 0) return null;
  return (
    <section class="card stack" aria-labelledby="shelf">
      <h2 id="shelf">Kept in this browser</h2>
      <ul class="shelf">
        {others.map((label) => (
          <li key={label.id}>
            <button
              type="button"
              class="kept"
              onClick={() => {
                reopen(label.id as number);
                revealSheet();
              }}
            >
              {label.picture && <PixelPicture picture={label.picture} />}
              <span>
                <span class="name">{label.name}</span> <span class="quiet">{WHEN.format(label.savedAt)}</span>
              </span>
            </button>
            <button type="button" aria-label={`Forget ${label.name}`} onClick={() => remove(label)}>
              Forget
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
