import type { JSX } from "preact";
import { colorsOf } from "../../annotate/levels.js";
import { hexOf, WHITE } from "../../basics/colors.js";
import { isGiven } from "../../basics/options.js";
import { counted } from "../../basics/words.js";
import type { TileCode } from "../../jobs/levels/codes.js";
import { valueLook } from "../../sheet/looks.js";
import { Swatch } from "../../ui/fields.js";

type Codes = Readonly<Record<string, number>>;

interface Props {
  readonly legend: readonly TileCode[];
  /** Those that the user has typed, by look. */
  readonly given?: Codes;
  onChange(given: Codes | undefined): void;
}

const MOST_SHOWN = 24;

/** A tile with no name is known by the number in its cells. */
function lookOf({ name, value, code }: TileCode): string {
  return name ?? valueLook(value ?? code);
}

/** Each kind of tile, with a code that can be typed over. */
export function CodeList({ legend, given, onChange }: Props): JSX.Element {
  const colors = colorsOf(legend);
  const shown = legend.slice(0, MOST_SHOWN);
  // The others are given their present codes too, or a number that was freed would go to one of them.
  const present = Object.fromEntries(shown.map((tile) => [lookOf(tile), tile.code]));
  return (
    <>
      <ul class="legend codes" aria-label="Codes">
        {shown.map((tile) => (
          <li key={lookOf(tile)}>
            <Swatch color={hexOf(colors.get(tile.code) ?? WHITE)} />
            <span class="name">{tile.name ?? `Cells that hold ${lookOf(tile)}`}</span>
            <input
              type="number"
              aria-label={`Code of ${lookOf(tile)}`}
              key={tile.code}
              defaultValue={tile.code}
              required
              onChange={({ currentTarget: input }) =>
                input.reportValidity() && onChange({ ...given, ...present, [lookOf(tile)]: input.valueAsNumber })
              }
            />
          </li>
        ))}
      </ul>
      {legend.length > shown.length && <p class="quiet">And {counted(legend.length - shown.length, "more code")}.</p>}
      {isGiven(given) && (
        <button type="button" onClick={() => onChange(undefined)}>
          Take back my codes
        </button>
      )}
    </>
  );
}
