import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { distinctName } from "../basics/color-names.js";
import { tryColor } from "../basics/colors.js";
import { capitalised, counted } from "../basics/words.js";
import { type Corrections, withLookAs } from "../jobs/reading/correct.js";
import { keyFor, looksUsedAs, USES, USUAL_PRICE, type Use } from "../jobs/reading/uses.js";
import type { LegendEntry } from "../read/legend.js";
import { waysOf } from "../sheet/arrows.js";
import { ARROWS, fillName, priceIn, valueName } from "../sheet/looks.js";
import { Check, Select, Swatch } from "./fields.js";
import { FloorFields } from "./floor-fields.js";
import { MovingFields } from "./moving-fields.js";

export interface LegendProps {
  readonly legend: readonly LegendEntry[];
  readonly corrections: Corrections;
  /** Those that may be floors of the maze. */
  readonly sheets?: readonly string[];
  /** False when the corrections leave no maze, and so no look has a role. */
  readonly isRead: boolean;
  correct(changes: (before: Corrections) => Corrections): void;
}

/** Rows, until the user asks for all of them. */
const MOST_SHOWN = 12;
/** A role that is less sure than this says how sure it is. */
const NEARLY_SURE = 0.95;

/** The values within a kind, such as its labels, each as a row of its own. */
function rowsWithin({ values = [], role, sure }: LegendEntry): LegendEntry[] {
  return values.map(({ look, cells }) => ({ kind: "tile", look, name: valueName(look), cells, role, sure }));
}

/** The kinds of tile and of border in a maze, each with the part that it plays. */
export function Legend(props: LegendProps): JSX.Element | null {
  const { legend, corrections, sheets = [], correct } = props;
  const [isWhole, setIsWhole] = useState(false);
  const within = legend.flatMap(rowsWithin).filter(({ look }) => legend.every((kind) => kind.look !== look));
  const rows = [...legend, ...new Map(within.map((row) => [row.look, row])).values()];
  const isUsed = ({ look }: LegendEntry): boolean => corrections.uses?.some((entry) => entry.look === look) ?? false;
  const isLabelledEnd = ({ role, color }: LegendEntry): boolean => (role === "start" || role === "end") && !color;
  const usual = legend
    .filter((entry) => !isLabelledEnd(entry))
    .filter((entry, at) => at < MOST_SHOWN || entry.kind === "border");
  const shown = rows.filter((entry) => isWhole || usual.includes(entry) || isUsed(entry));
  const unlisted = legend.reduce((count, { moreValues = 0 }) => count + moreValues, 0);
  const colors = legend.flatMap(({ color }) => tryColor(color ?? "") ?? []);
  const nameOf = (look: string): string => {
    const { color, name = look } = rows.find((entry) => entry.look === look) ?? {};
    const fill = tryColor(color ?? "");
    // The swatch shows the colour, so its digits are needed only to tell two shades apart.
    return fill === undefined ? name : name.replace(fillName(fill), distinctName(fill, colors));
  };
  const floorValues = rows.filter(({ role }) => role !== "wall").map(({ look }) => look);
  const switches = [
    ["arrows", "Arrows are one-way", floorValues.some((look) => look === ARROWS || waysOf(look))],
    [
      "numbersArePrices",
      "A number in a cell is its price",
      floorValues.filter((look) => priceIn(look) !== undefined).length > 1,
    ],
  ] as const;
  if (legend.length === 0) return null;
  return (
    <>
      <ul class="legend" aria-label="What each kind of tile is">
        {shown.map((entry) => (
          <Row key={`${entry.kind} ${entry.look}`} {...props} entry={entry} nameOf={nameOf} />
        ))}
      </ul>
      {isWhole && unlisted > 0 && (
        <p class="quiet">{`${counted(unlisted, "more value is", "more values are")} not listed.`}</p>
      )}
      {(isWhole || shown.length < rows.length) && (
        <Check label="Show every colour and value" value={isWhole} onChange={setIsWhole} />
      )}
      {switches.map(
        ([name, label, isOffered]) =>
          (isOffered || corrections[name]) && (
            <Check
              key={name}
              label={label}
              value={corrections[name] ?? false}
              onChange={(isOn) => correct((before) => ({ ...before, [name]: isOn }))}
            />
          ),
      )}
      <MovingFields value={corrections.moving} onChange={(moving) => correct((before) => ({ ...before, moving }))} />
      {sheets.length > 1 && (
        <FloorFields
          {...{ sheets, corrections }}
          looks={new Map(rows.filter(({ kind }) => kind === "tile").map(({ look }) => [look, nameOf(look)]))}
          onChange={(storeys) => correct((before) => ({ ...before, storeys }))}
        />
      )}
    </>
  );
}

function WallOrFloor({
  look,
  name,
  role,
  isRead,
  correct,
}: LegendProps & { look: string; name: string; role: string }): JSX.Element {
  return (
    <>
      {(["wall", "floor"] as const).map((part) => (
        <button
          key={part}
          type="button"
          aria-label={`${name} is ${part}`}
          aria-pressed={isRead && role === part}
          onClick={() => correct((before) => withLookAs(before, look, part))}
        >
          {capitalised(part)}
        </button>
      ))}
    </>
  );
}

function Row({
  entry,
  nameOf,
  ...props
}: LegendProps & { entry: LegendEntry; nameOf(look: string): string }): JSX.Element {
  const { corrections, correct } = props;
  const { look, kind, meaning, color, cells, role, sure } = entry;
  const name = nameOf(look);
  const chosenUse = corrections.uses?.find((use) => use.look === look);
  const part = chosenUse?.use ?? USES.find((use) => use === role);
  const make = (use: Omit<Use, "look">): void => correct((before) => withLookAs(before, look, use));
  const key = chosenUse?.use === "door" ? keyFor(corrections, chosenUse) : undefined;
  const facts = [
    ...(meaning ? [name] : []),
    counted(cells, kind === "tile" ? "cell" : "edge"),
    ...(sure < NEARLY_SURE ? [`${Math.round(100 * sure)}% sure`] : []),
  ];
  return (
    <li>
      <Swatch color={kind === "tile" && color ? color : "transparent"} />
      <span class="name">
        {meaning ?? name} <span class="quiet">{facts.join(", ")}</span>
      </span>
      <WallOrFloor {...props} look={look} name={name} role={part ?? role} />
      <select
        hidden={kind === "border"}
        class={part && "chosen"}
        aria-label={`Something else that ${name} is`}
        value={part ?? ""}
        onChange={({ currentTarget }) => make({ use: currentTarget.value as Use["use"] })}
      >
        <option value="" disabled>
          Other
        </option>
        {USES.map((use) => (
          <option key={use} value={use}>
            {capitalised(use)}
          </option>
        ))}
      </select>
      {chosenUse?.use === "price" && (
        <label class="field">
          {`Price of ${name}`}
          <input
            type="number"
            min={0}
            step="any"
            defaultValue={chosenUse.price ?? USUAL_PRICE}
            onChange={({ currentTarget }) => {
              if (currentTarget.valueAsNumber >= 0) make({ use: "price", price: currentTarget.valueAsNumber });
              else currentTarget.value = String(chosenUse.price ?? USUAL_PRICE);
            }}
          />
        </label>
      )}
      {key !== undefined && (
        <Select
          label={`Key for ${name}`}
          value={key}
          options={looksUsedAs(corrections, "key")}
          nameOf={nameOf}
          onChange={(next) => make({ use: "door", key: next })}
        />
      )}
    </li>
  );
}
