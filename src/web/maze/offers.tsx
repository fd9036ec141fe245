import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { capitalised } from "../../basics/words.js";
import type { OfferedReadings } from "../worker/file-jobs.js";
import { drawnOf, type MazeData } from "../worker/maze-data.js";
import { SheetCanvas } from "./sheet-canvas.js";
import type { Editor } from "./use-editor.js";

function isSameMaze(a: MazeData, b: MazeData): boolean {
  const placeOf = ({ origin, rows, columns }: MazeData): string => `${origin.row} ${origin.column} ${rows} ${columns}`;
  return (
    placeOf(a) === placeOf(b) &&
    a.open.every((sides, cell) => sides === b.open[cell] && a.kinds[cell] === b.kinds[cell])
  );
}

/** The best few readings, as pictures to pick from. */
export function Offers({
  offers,
  editor: { data, isSettled, correct },
}: {
  offers: OfferedReadings["offers"];
  editor: Editor;
}): JSX.Element | null {
  const mazes = useMemo(() => offers.map((offer) => drawnOf(offer.data)), [offers]);
  const taken = useMemo(
    () => offers.findIndex((offer) => data && isSettled && isSameMaze(offer.data, data)),
    [offers, data],
  );
  if (offers.length === 0 || (offers.length === 1 && taken === 0)) return null;
  return (
    <fieldset>
      <legend>Pick the reading whose walls are yours</legend>
      <div class="offers">
        {offers.map(({ words, range, picked }, index) => (
          <button
            key={`${index + 1}`}
            type="button"
            aria-label={`Take ${words} ${range}`}
            aria-pressed={index === taken}
            onClick={() => correct((before) => ({ ...before, picked, roles: [] }))}
          >
            <SheetCanvas isSmall label={words} drawn={mazes[index]} look={{}} />
            <span class="name">
              {capitalised(words)} <span class="quiet">{range}</span>
            </span>
          </button>
        ))}
      </div>
    </fieldset>
  );
}
